//! The doubts that counts of origins hang on, as questions for a person.
//!
//! None asks whether an unnamed source is some named person.

mod attributions;
mod independence;
mod joins;
mod names;
mod question;

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

pub use question::Question;

use crate::findings::{
    Brief, CastMember, Claim, Confidence, Correction, Link, Passage, Position, TracedStatement, Voice,
};
use crate::id::content_id;

impl Brief {
    /// The uncertain statements, merges and links that bear on a count of origins.
    ///
    /// Those on claims that a person has kept or corrected come first. Then come those on widely carried claims,
    /// which weigh up to twice as much as their confidence falls.
    pub fn questions(&self) -> Vec<Question> {
        let mut claims: Vec<&Claim> = self.claims.iter().filter(|claim| claim.origins[1] > 0).collect();
        claims.sort_by_key(|claim| Reverse((is_cared_for(claim), claim.articles.len())));
        let mut queue = Queue::new(self);
        for claim in claims {
            let counted = claim.positions.iter().filter(|position| position.is_counted());
            let counted: Vec<Counted> = counted
                .filter_map(|position| Some(Counted { position, voice: queue.voices.get(position.voice.as_deref()?)? }))
                .collect();
            queue.ask_independence(claim, &counted);
            queue.ask_names(claim, &counted);
            counted.iter().for_each(|source| queue.ask_joins(claim, source));
            counted.iter().for_each(|&source| queue.ask_attribution(claim, source));
        }
        queue.questions.sort_by(|a, b| b.is_cared_for.cmp(&a.is_cared_for).then(b.urgency.total_cmp(&a.urgency)));
        queue.questions.into_iter().map(|asked| asked.question).collect()
    }
}

fn is_cared_for(claim: &Claim) -> bool {
    claim.kept || !claim.confirmed_by.is_empty()
}

struct Queue<'a> {
    brief: &'a Brief,
    voices: FxHashMap<&'a str, &'a Voice>,
    /// By the ids of their voices, the members of the cast whose names may be another's misspelt.
    doubtful: FxHashMap<&'a str, &'a CastMember>,
    /// By the article at either end.
    links: FxHashMap<&'a str, Vec<&'a Link>>,
    questions: Vec<Asked>,
    asked: FxHashMap<String, usize>,
}

struct Asked {
    question: Question,
    is_cared_for: bool,
    urgency: f64,
}

/// A source in a claim's count.
#[derive(Clone, Copy)]
struct Counted<'a> {
    voice: &'a Voice,
    position: &'a Position,
}

struct Doubt {
    text: String,
    passages: Vec<Passage>,
    yes: Correction,
    no: Correction,
}

impl<'a> Queue<'a> {
    fn new(brief: &'a Brief) -> Self {
        let voices = brief.voices.iter().map(|voice| (voice.id.as_str(), voice)).collect();
        let mut links: FxHashMap<&str, Vec<&Link>> = FxHashMap::default();
        for link in &brief.links {
            [&link.from, &link.to].into_iter().for_each(|end| links.entry(end).or_default().push(link));
        }
        let doubtful = brief.cast.iter().filter(|member| !member.maybe_same_as.is_empty());
        let doubtful = doubtful.flat_map(|member| member.voices.iter().map(move |id| (id.as_str(), member))).collect();
        Queue { brief, voices, doubtful, links, questions: Vec::new(), asked: FxHashMap::default() }
    }

    /// Asks once about two things, however many claims hang on them.
    fn ask(&mut self, claim: &Claim, mut about: [&str; 2], doubt: impl FnOnce(&Brief) -> Option<Doubt>) {
        about.sort_unstable();
        let id = content_id("q", about);
        if let Some(&asked) = self.asked.get(&id) {
            let claims = &mut self.questions[asked].question.claims;
            claims.extend((claims.last() != Some(&claim.id)).then(|| claim.id.clone()));
        } else if let Some(Doubt { text, passages, yes, no }) = doubt(self.brief) {
            self.asked.insert(id.clone(), self.questions.len());
            let (story, claims) = (claim.story.clone(), vec![claim.id.clone()]);
            let confidence = passages.iter().filter_map(|passage| self.confidence(passage)).min().unwrap_or_default();
            let urgency = claim.articles.len() as f64 * (2.0 - confidence.chance());
            let question = Question { id, story, text, claims, passages, confidence, yes, no };
            self.questions.push(Asked { question, is_cared_for: is_cared_for(claim), urgency });
        }
    }

    /// That of the innermost statement in a passage. What a person has looked at is certain.
    fn confidence(&self, passage: &Passage) -> Option<Confidence> {
        let statements = &self.brief.article(&passage.article)?.statements;
        let statement = statements.iter().rfind(|statement| statement.core().overlaps(passage.span))?;
        statement.confirmed_by.is_empty().then(|| statement.whole_confidence())
    }
}

impl Counted<'_> {
    /// Its statement in one of its passages.
    fn statement<'b>(self, brief: &'b Brief, passage: &Passage) -> Option<&'b TracedStatement> {
        brief.article(&passage.article)?.statements.iter().find(|statement| {
            statement.voice.as_ref() == Some(&self.voice.id) && statement.core().overlaps(passage.span)
        })
    }

    /// As in “an inspector” (Daily Ledger).
    fn described(self, brief: &Brief) -> String {
        let heard_in = self.position.passages.first().map(|passage| publisher(brief, &passage.article));
        match (&self.voice.name, self.voice.via.as_deref().or(heard_in)) {
            (Some(name), _) => name.clone(),
            (None, Some(outlet)) => format!("“{}” ({outlet})", self.voice.label()),
            (None, None) => format!("“{}”", self.voice.label()),
        }
    }
}

/// An article's outlet, or else its id.
fn publisher<'a>(brief: &'a Brief, article: &'a str) -> &'a str {
    brief.article(article).and_then(|traced| traced.article.outlet.as_deref()).unwrap_or(article)
}
