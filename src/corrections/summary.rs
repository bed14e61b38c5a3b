//! A correction in a line of words.

use std::fmt;

use crate::findings::{
    Anchor, Attribution, Brief, Claim, Correction, CorrectionRecord, LinkKind, Locations, Stance, Subject, statement_at,
};
use crate::id::json_name;
use crate::text::{clipped, one_line};

const MOST_QUOTED: usize = 60;

impl fmt::Display for Correction {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.summary(&|_| None, &|_| None))
    }
}

impl Brief {
    /// A correction's summary, with the speakers and headlines that this brief knows.
    pub(crate) fn in_words(&self, correction: &Correction) -> String {
        let locations = Locations::in_brief(&[correction], self);
        let found = |anchor: &Anchor| locations.of(anchor).find_map(|it| Some((self.article(&it.article)?, it.span)));
        let speaker = |anchor: &Anchor| {
            let (traced, span) = found(anchor)?;
            let at = statement_at(traced.statements.iter().map(|it| &it.statement), &traced.rejected, span)?;
            traced.statements[at].speaker.label().map(|label| clipped(label, MOST_QUOTED))
        };
        correction.summary(&speaker, &|anchor| found(anchor)?.0.article.title.as_deref().map(quoted))
    }
}

type Lookup<'a> = &'a dyn Fn(&Anchor) -> Option<String>;

impl Correction {
    fn summary(&self, speaker: Lookup, headline: Lookup) -> String {
        let named = |article: &Anchor| with_outlet(headline(article).unwrap_or(article.article().to_owned()), article);
        let source = |words: &Anchor| match speaker(words) {
            Some(label) => with_outlet(label, words),
            None => format!("the source of {}", cited(words)),
        };
        let subject = |about: &Subject| match about {
            Subject::Case => "the case".to_owned(),
            Subject::Article(article) => named(article),
            Subject::Statement(statement) => cited(statement),
            Subject::Voice(voice) => source(voice),
            Subject::Claim(claim) => format!("the claim {}", wording(claim)),
            Subject::Person(name) => name.clone(),
        };
        match self {
            Self::RejectStatement { statement } => format!("{} is no statement", cited(statement)),
            Self::ConfirmStatement { statement } => format!("{} is rightly attributed", cited(statement)),
            Self::AddStatement { words, speaker, act } => {
                format!("{} is a statement by {} ({})", cited(words), label(speaker), json_name(act))
            }
            Self::AddStatementTo { words, speaker, claim, stance, .. } => {
                let filed = claim.as_ref().map(|claim| format!("{} {}", json_name(stance), wording(claim)));
                let filed = filed.as_deref().unwrap_or("is on no claim");
                format!("{} is a statement by {}, and {filed}", cited(words), label(speaker))
            }
            Self::SetSpeaker { statement, speaker } => format!("{} is said by {}", cited(statement), label(speaker)),
            Self::SetAct { statement, act } => format!("the speaker of {} {}", cited(statement), json_name(act)),
            Self::SetStance { statement, stance, claim } => {
                let claim = claim.as_ref().map_or("its claim".to_owned(), wording);
                format!("{} {} {claim}", cited(statement), json_name(stance))
            }
            Self::SetEvidence { passage, claim, stance } => {
                format!(
                    "{} {} {}",
                    cited(passage),
                    stance.map_or("does not bear on".to_owned(), json_name),
                    wording(claim)
                )
            }
            Self::KeepClaim { text } => format!("the claim “{text}” is kept"),
            Self::SetOrigin { statement, is_origin } => {
                let standing = if *is_origin { "is an independent origin" } else { "is no origin" };
                format!("{} {standing}", source(statement))
            }
            Self::MergePeople { names: [a, b] } => format!("{a} and {b} are one, called {a}"),
            Self::SplitPeople { names: [a, b] } => format!("{a} and {b} are not one"),
            Self::MergeVoices { voices: [a, b] } => format!("{} and {} are one source", source(a), source(b)),
            Self::SplitVoice { part, from } => format!("{} and {} are separate sources", source(part), source(from)),
            Self::MergeClaims { claims: [a, b] } => format!("{} and {} are one claim", wording(a), wording(b)),
            Self::SplitClaim { part, from } => format!("{} and {} are separate claims", cited(part), wording(from)),
            Self::RewordClaim { claim, text } => format!("the claim {} reads “{text}”", wording(claim)),
            Self::ConfirmLink { from, to, link, .. } => {
                format!("{} {} {}", named(from), verb(*link)[0], named(to))
            }
            Self::RejectLink { from, to, link } => {
                format!("{} does not {} {}", named(from), verb(*link)[1], named(to))
            }
            Self::SetDate { article, date: Some(date) } => format!("{} is dated {date}", named(article)),
            Self::SetDate { article, date: None } => format!("{} has no known date", named(article)),
            Self::SetTitle { article, title } => format!("{} has the headline “{title}”", named(article)),
            Self::SetOutlet { article, outlet } => format!("{} is from {outlet}", named(article)),
            Self::Note { about, text } => format!("note on {}: {text}", subject(about)),
            Self::Unreadable => "a correction that this release cannot read".to_owned(),
        }
    }
}

fn label(speaker: &Attribution) -> &str {
    if speaker.label.is_empty() { "someone unknown" } else { &speaker.label }
}

/// As in "it copies" and "to copy".
pub(super) fn verb(link: LinkKind) -> [&'static str; 2] {
    match link {
        LinkKind::Copies => ["copies", "copy"],
        LinkKind::Cites => ["cites", "cite"],
        LinkKind::Retells => ["retells", "retell"],
        LinkKind::SharesSource => ["shares a source with", "share a source with"],
    }
}

fn cited(anchor: &Anchor) -> String {
    format!("{} ({})", quoted_or_removed(anchor.words()), outlet(anchor).unwrap_or(anchor.article()))
}

fn wording(claim: &Anchor) -> String {
    quoted_or_removed(claim.claim().unwrap_or(claim.words()))
}

fn quoted_or_removed(words: &str) -> String {
    if words.is_empty() { "[words removed]".to_owned() } else { quoted(words) }
}

fn with_outlet(name: String, anchor: &Anchor) -> String {
    outlet(anchor).map_or(name.clone(), |outlet| format!("{name} ({outlet})"))
}

fn outlet(anchor: &Anchor) -> Option<&str> {
    anchor.excerpts.first()?.outlet.as_deref()
}

/// The opening of some words, in quotation marks.
pub(crate) fn quoted(words: &str) -> String {
    let words = one_line(words.trim_matches(['"', '“', '”', ',', '.']));
    format!("“{}”", clipped(&words, MOST_QUOTED))
}

impl Brief {
    /// The stance and the claim that an added statement has come to have, where its correction does not say.
    pub(crate) fn filing_of(&self, record: &CorrectionRecord) -> Option<(Stance, &Claim)> {
        let is_added = matches!(record.correction, Correction::AddStatement { .. });
        let mut statements = self.articles.iter().flat_map(|traced| &traced.statements);
        let added = statements.find(|statement| is_added && statement.confirmed_by.contains(&record.id))?;
        Some((added.stance?, self.claims.iter().find(|claim| added.claim.as_ref() == Some(&claim.id))?))
    }
}
