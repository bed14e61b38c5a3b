//! The result of tracing a pile: what `firsthand brief --json` prints.

use std::collections::BTreeSet;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::{CastMember, Claim, Drift, Event, Link, MissingReport, Stance, Voice};
use crate::annotate::{Annotated, Statement};
use crate::article::without_folders;
use crate::corrections::{CorrectionRecord, Note};
use crate::text::Span;

/// Who says what in a pile of articles, and on whose word.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Brief {
    /// Every article given, in the order of their ids.
    pub articles: Vec<TracedArticle>,
    /// The stories that they tell, largest first.
    pub stories: Vec<Story>,
    /// How articles derive from each other.
    pub links: Vec<Link>,
    /// Reports that are credited and are not in the pile.
    pub missing: Vec<MissingReport>,
    /// The first-hand sources.
    pub voices: Vec<Voice>,
    /// The claims, story by story. Within a story, those that a person keeps come first, and then its main claim.
    pub claims: Vec<Claim>,
    /// What changed on the way.
    pub drift: Vec<Drift>,
    /// The corrections in force, oldest first, with those that could not be applied.
    pub corrections: Vec<CorrectionRecord>,
    /// People's notes, oldest first.
    pub notes: Vec<Note>,
    /// The people and organisations, those in most articles first.
    pub cast: Vec<CastMember>,
    /// The events of all stories, in the order of their dates.
    pub timeline: Vec<Event>,
}

impl Brief {
    /// The article with this id. Where it was given more than once, the one that is counted.
    pub fn article(&self, id: &str) -> Option<&TracedArticle> {
        self.position(id).map(|index| &self.articles[index])
    }

    /// The articles that are in counts: all but the duplicates.
    pub(crate) fn counted_articles(&self) -> impl Iterator<Item = &TracedArticle> {
        self.articles.iter().filter(|traced| traced.duplicate_of.is_none())
    }

    /// An article that is not analysed is a story of its own, with its exact copies.
    pub(crate) fn is_analysed(&self, story: &Story) -> bool {
        story.articles.iter().filter_map(|id| self.article(id)).any(TracedArticle::is_analysed)
    }

    pub(crate) fn position(&self, id: &str) -> Option<usize> {
        let first = self.articles.partition_point(|traced| traced.article.id.as_str() < id);
        self.articles.get(first).is_some_and(|traced| traced.article.id == id).then_some(first)
    }

    /// The words of a passage.
    pub fn quote(&self, passage: &Passage) -> &str {
        self.article(&passage.article).map_or("", |traced| traced.article.text.slice(passage.span))
    }
}

/// Articles about one event.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Story {
    /// Its id.
    pub id: String,
    /// The headline or first sentence of its most central article.
    pub title: String,
    /// Its articles, duplicates left out.
    pub articles: Vec<String>,
    /// Groups of articles that credit each other in a circle.
    pub circular: Vec<Vec<String>>,
    /// Whether its claims have been worked out.
    pub judged: bool,
}

/// An article and its place in the pile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TracedArticle {
    /// What the article says by itself.
    #[serde(flatten)]
    pub annotated: Annotated<TracedStatement>,
    /// The id that it came with, if a different article had the same one and this one had to take another.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given_id: Option<String>,
    /// For an article without a date, the latest date that it treats as past, as a TIMEX3 value.
    pub not_before: Option<String>,
    /// The id of its story.
    pub story: String,
    /// Whether it has reporting of its own.
    pub reporting: Reporting,
    /// The article that this is a second reading or an earlier version of. A duplicate is in no count.
    pub duplicate_of: Option<String>,
    /// Whether it is a duplicate with other words than the version that is counted.
    pub superseded: bool,
    /// The article that stands for this one's text, where several articles are one text.
    pub copy_of: Option<String>,
    /// The words that were taken for statements and that a person has rejected.
    pub rejected: Vec<Span>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

impl TracedArticle {
    /// An article that has no place in any pile.
    pub(crate) fn untraced(mut annotated: Annotated) -> Self {
        annotated.article.file = without_folders(&annotated.article.file);
        TracedArticle {
            annotated: annotated.map_statements(TracedStatement::new),
            given_id: None,
            not_before: None,
            story: String::new(),
            reporting: Reporting::Unclear,
            duplicate_of: None,
            superseded: false,
            copy_of: None,
            rejected: Vec::new(),
            confirmed_by: Vec::new(),
        }
    }

    /// Without its place in the pile.
    pub(crate) fn alone(&self) -> Annotated {
        self.annotated.clone().map_statements(|_, traced| traced.statement)
    }

    /// Its statement with this [number](TracedStatement::number).
    pub fn statement(&self, number: usize) -> Option<&TracedStatement> {
        self.statements.iter().find(|statement| statement.number == number)
    }

    pub(crate) fn is_analysed(&self) -> bool {
        self.article.language.is_none()
    }
}

impl Deref for TracedArticle {
    type Target = Annotated<TracedStatement>;

    fn deref(&self) -> &Self::Target {
        &self.annotated
    }
}

/// A statement and its place in the pile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TracedStatement {
    /// The statement as its article gives it.
    #[serde(flatten)]
    pub statement: Statement,
    /// Its index among its article's statements before any was rejected or added. One that was added has a higher one.
    pub number: usize,
    /// The id of the claim that it bears on most.
    pub claim: Option<String>,
    /// Its stance toward that claim.
    pub stance: Option<Stance>,
    /// The id of the first-hand source at the end of its chain.
    pub voice: Option<String>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

impl TracedStatement {
    pub(super) fn new(number: usize, statement: Statement) -> Self {
        TracedStatement { statement, number, claim: None, stance: None, voice: None, confirmed_by: Vec::new() }
    }
}

impl Deref for TracedStatement {
    type Target = Statement;

    fn deref(&self) -> &Statement {
        &self.statement
    }
}

/// Where an article's information comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reporting {
    /// Someone spoke to it, or it saw or obtained something.
    Own,
    /// All that it has comes from other outlets or from public statements.
    Relays,
    /// The text does not show which.
    Unclear,
}

/// Some words of one article.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Passage {
    /// The article's id.
    pub article: String,
    /// Where they stand in its text.
    #[serde(flatten)]
    pub span: Span,
}

impl Passage {
    /// These words of the article with this id.
    pub fn new(article: impl Into<String>, span: Span) -> Self {
        Passage { article: article.into(), span }
    }

    pub(crate) fn overlaps(&self, other: &Passage) -> bool {
        self.article == other.article && self.span.overlaps(other.span)
    }

    /// The ids of the articles that some passages are in, sorted.
    pub(crate) fn articles(passages: &[Passage]) -> Vec<String> {
        let ids: BTreeSet<&String> = passages.iter().map(|passage| &passage.article).collect();
        ids.into_iter().cloned().collect()
    }
}
