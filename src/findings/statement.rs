//! A statement: who said what, and in what manner.

use serde::{Deserialize, Serialize};

use super::confidence::Confidence;
use crate::text::Span;

/// Something that an article attributes to a source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Statement {
    /// The words that stand for the source, such as "a senior official" or "she". May be empty.
    #[serde(with = "as_pairs")]
    pub source: Vec<Span>,
    /// The words that attribute it, such as "said" or "according to". May be empty.
    #[serde(with = "as_pairs")]
    pub cue: Vec<Span>,
    /// What was said. Empty for a bare refusal.
    #[serde(with = "as_pairs")]
    pub content: Vec<Span>,
    /// The index of the statement that this one is nested in.
    pub within: Option<usize>,
    /// Whether it is quoted or paraphrased.
    pub form: Form,
    /// What the source does by it.
    pub act: Act,
    /// Whether the text marks it as unconfirmed, rumoured, alleged or conditional.
    pub hedged: bool,
    /// Who the source is, as far as this article says.
    pub speaker: Speaker,
    /// The outlet that it was said to or reported by, where its sentence names one. That may be the article's own.
    pub via: Option<String>,
    /// The chance that the text attributes this content to this source.
    pub confidence: Confidence,
}

impl Statement {
    /// From the first of its words to the last.
    pub fn extent(&self) -> Span {
        self.source.iter().chain(&self.cue).chain(&self.content).copied().reduce(Span::join).unwrap_or_default()
    }

    /// The words by which it is anchored: what was said. Several statements may share a source and a cue.
    pub(crate) fn core(&self) -> Span {
        let parts = if self.content.is_empty() { &self.cue } else { &self.content };
        parts.iter().copied().reduce(Span::join).unwrap_or_else(|| self.extent())
    }

    /// The chance that both it and its speaker are right.
    pub(crate) fn whole_confidence(&self) -> Confidence {
        (self.confidence.chance() * self.speaker.confidence.chance()).into()
    }
}

/// How a statement's words are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Form {
    /// All in quotation marks.
    Direct,
    /// All in the article's words.
    Indirect,
    /// Some of each.
    Mixed,
}

/// What a source does by a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// Says it, and no more.
    Says,
    /// Confirms or admits it.
    Confirms,
    /// Calls something false.
    Denies,
    /// Gives no comment or no reply, or will neither confirm nor deny.
    Declines,
    /// Questions something, or sees no evidence for it.
    Doubts,
    /// Believes, wishes or plans it, rather than says it.
    Thinks,
}

/// A source as one article presents it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Speaker {
    /// The fullest name that the article gives, without titles. `None` for an unnamed source.
    pub name: Option<String>,
    /// What kind of source it is.
    pub naming: Naming,
    /// Whether its name is withheld, as a spokesperson's or a bystander's is not.
    pub confidential: bool,
    /// The article's own words for it: "two people familiar with the talks", "the airline's lawyer".
    pub description: Option<String>,
    /// Whom a spokesperson speaks for, or whose document it is.
    pub speaks_for: Option<String>,
    /// The same for all statements of one source in this article.
    pub number: usize,
    /// The chance that this is who makes the statement, if it is one.
    pub confidence: Confidence,
}

impl Speaker {
    /// Its name, or else its description.
    pub(crate) fn label(&self) -> Option<&str> {
        self.name.as_deref().or(self.description.as_deref())
    }
}

/// The kinds of source.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Naming {
    /// A person with a name.
    Named,
    /// People known only by description.
    Unnamed,
    /// A company, government or other body.
    Organisation,
    /// A report, filing, recording or the like.
    Document,
    /// A news outlet, or unspecified news reports.
    Outlet,
    /// The text does not show who.
    #[default]
    Unknown,
}

/// Spans as `[start, end]`.
mod as_pairs {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::text::Span;

    pub(crate) fn serialize<S: Serializer>(spans: &[Span], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(spans.iter().map(|span| [span.start, span.end]))
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Span>, D::Error> {
        // Copied, since a list that has grown has room to spare, and a pile has three for each statement.
        Ok(Vec::<[usize; 2]>::deserialize(deserializer)?.iter().map(|&[start, end]| Span { start, end }).collect())
    }
}

/// Whether a statement only passes on the one inside it.
pub(crate) fn relays(statement: &Statement) -> bool {
    matches!(statement.speaker.naming, Naming::Outlet | Naming::Unknown)
}
