//! The parts of a sentence that may be claims.

use crate::annotate::SPEAKING_CUES;
use crate::claims::attribution::{is_idle, stance_of};
use crate::claims::lexicon::LEXICON;
use crate::claims::paper::Paper;
use crate::claims::wording::{count_words, wordings};
use crate::findings::{Act, Form, Name, NameKind, Naming, TracedStatement, relays};
use crate::text::{Patterns, Span};
use crate::trace::is_doubtful;

static REPORTS_THAT: Patterns = Patterns::new(LEXICON, "reports that");
static CAUSES: Patterns = Patterns::new(LEXICON, "causes");
pub(super) static PRONOUNS: Patterns = Patterns::new(LEXICON, "pronouns");
static SUBJECTS: Patterns = Patterns::new(LEXICON, "subjects");

pub(in crate::claims) struct Offer {
    pub(in crate::claims) text: String,
    /// The words that it is cut from.
    pub(super) span: Span,
    pub(super) cut: Cut,
}

impl Offer {
    pub(super) fn names<'a>(&self, paper: &Paper<'a>) -> impl Iterator<Item = &'a Name> {
        paper
            .traced
            .names
            .iter()
            .filter(|name| self.span.overlaps(name.span) && self.text.contains(paper.text.slice(name.span)))
    }
}

/// What a wording is cut from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cut {
    /// What a source says.
    Content,
    /// What a source denies, or what "reports" say.
    Allegation,
    /// A sentence in the article's own voice.
    Sentence,
    /// A sentence with its attribution.
    Speech,
    /// What a sentence says that something came after.
    Cause,
}

/// What its sources say comes first.
pub(in crate::claims) fn offers(paper: &Paper, sentence: usize) -> Vec<Offer> {
    let worded = |(cut, span, clause): (Cut, Span, String)| {
        wordings(&clause).into_iter().map(move |text| Offer { text, span, cut })
    };
    let mut offers: Vec<Offer> = clauses(paper, sentence).into_iter().flat_map(worded).collect();
    offers.retain(|offer| !leans_on_context(paper, offer));
    // The news is what was said, and a wording with "said that" loses its denials. An opening may report the saying.
    let is_the_news = |offer: &Offer| {
        let is_a_clause = paper.text.slice(offer.span).starts_with("that ");
        offer.cut == Cut::Content && (is_a_clause || !paper.opens_with(sentence))
    };
    if offers.iter().any(is_the_news) {
        offers.retain(|offer| offer.cut != Cut::Speech);
    }
    offers
}

/// Whether it has a pronoun, and little for that to stand for.
fn leans_on_context(paper: &Paper, offer: &Offer) -> bool {
    PRONOUNS.find(&offer.text).is_some_and(|pronoun| pronoun.start() < 20) && offer.names(paper).next().is_none()
}

fn clauses(paper: &Paper, sentence: usize) -> Vec<(Cut, Span, String)> {
    let whole = paper.sentences[sentence].span;
    let words = paper.text.slice(whole);
    if !words.ends_with(['.', '!', '"', '”', '’', '\'', ')']) {
        return Vec::new();
    }
    let stated: Vec<_> = paper.statements_in(sentence).map(|(_, it)| it).filter(|it| !is_doubtful(it)).collect();
    let mut clauses: Vec<_> = stated.iter().filter_map(|statement| content_of(paper, statement, whole)).collect();
    let start = paper.text.byte_range(whole).start;
    let rest = |cut: Cut, at: usize| (cut, paper.text.span(start + at..start + words.len()), words[at..].to_owned());
    clauses.extend(REPORTS_THAT.find_iter(words).map(|opener| rest(Cut::Allegation, opener.end())));
    let sourced: Vec<_> = stated.iter().filter(|it| it.speaker.naming != Naming::Unknown).collect();
    let is_an_answer = stated.iter().any(|it| stance_of(it.act).is_some());
    let is_in_quotation = stated.iter().any(|it| it.form == Form::Direct);
    // That a named person said it can be the news. That "officials" did is only its sourcing.
    let is_mere_sourcing =
        !clauses.is_empty() && !sourced.is_empty() && sourced.iter().all(|it| it.speaker.naming != Naming::Named);
    if !(is_an_answer || is_in_quotation || is_mere_sourcing) {
        let is_speech = sourced.iter().any(|it| is_reported(paper, it));
        clauses.push((if is_speech { Cut::Speech } else { Cut::Sentence }, whole, words.to_owned()));
        let causes = CAUSES.find_iter(words).map(|opener| opener.end());
        let has_a_name = |&at: &usize| words[at..].starts_with(char::is_uppercase);
        clauses.extend(causes.filter(has_a_name).map(|at| rest(Cut::Cause, at)));
    }
    clauses
}

/// Whether two parts read on without what stands between them: "reportedly" or ", she said,", but not "is thought".
fn is_aside(paper: &Paper, before: Span, after: Span) -> bool {
    let between = paper.text.slice(Span { start: before.end, end: after.start.max(before.end) });
    count_words(between) < 2 || between.contains(',') || paper.text.slice(before).ends_with([',', '"', '”'])
}

fn is_reported(paper: &Paper, statement: &TracedStatement) -> bool {
    statement.cue.iter().any(|&cue| SPEAKING_CUES.is_match(paper.text.slice(cue)))
}

/// What a statement says, if that is a clause within the sentence.
fn content_of(paper: &Paper, statement: &TracedStatement, sentence: Span) -> Option<(Cut, Span, String)> {
    let parts = statement.content.iter().filter(|part| part.overlaps(sentence));
    let parts: Vec<Span> =
        parts.map(|it| Span { start: it.start.max(sentence.start), end: it.end.min(sentence.end) }).collect();
    let span = parts.iter().copied().reduce(Span::join)?;
    let words = parts.iter().map(|&part| paper.text.slice(part).trim_end_matches(',')).collect::<Vec<_>>().join(" ");
    let has_subject = span.start == sentence.start || (is_reported(paper, statement) && SUBJECTS.is_match(&words));
    // The tagger may stop in the middle of a clause.
    let after = paper.text.slice(Span { start: span.end, ..sentence });
    let is_whole = !after.trim_start().starts_with(char::is_alphanumeric)
        || words.ends_with(['"', '”'])
        || after.starts_with(" and ")
        || after.starts_with(" but ");
    let is_unbroken = parts.array_windows().all(|[before, after]| is_aside(paper, *before, *after));
    let is_clause = (words.starts_with("that ") || has_subject) && is_whole && is_unbroken;
    let holds_another = paper.traced.statements.iter().any(|inner| {
        inner.within.is_some_and(|outer| std::ptr::eq(&paper.traced.statements[outer], statement)) && !relays(inner)
    });
    match statement.act {
        _ if !is_clause || is_idle(paper, statement) || (holds_another && relays(statement)) => None,
        Act::Says | Act::Confirms | Act::Thinks => Some((Cut::Content, span, words)),
        Act::Denies if words.starts_with("that ") => {
            Some((Cut::Allegation, span, with_denier(paper, statement, sentence, &words)))
        }
        Act::Denies | Act::Declines | Act::Doubts => None,
    }
}

/// "Moll denied that she took it" is about Moll, if the sentence names nobody else before that.
fn with_denier(paper: &Paper, statement: &TracedStatement, sentence: Span, content: &str) -> String {
    let before = Span { end: statement.core().start, ..sentence };
    let people = paper.traced.names.iter().filter(|name| name.kind == NameKind::Person && before.contains(name.span));
    let name = statement.speaker.name.as_deref().filter(|_| statement.speaker.naming == Naming::Named);
    let name = name.filter(|name| people.into_iter().all(|person| name.ends_with(paper.text.slice(person.span))));
    let rest = ["that he ", "that she "].iter().find_map(|opener| content.strip_prefix(opener));
    name.zip(rest).map_or_else(|| content.to_owned(), |(name, rest)| format!("{name} {rest}"))
}
