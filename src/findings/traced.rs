//! An article and its statements, with their places in the pile.

use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::annotated::Annotated;
use super::claim::Stance;
use super::statement::Statement;
use crate::article::without_folders;
use crate::text::Span;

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
    pub(crate) fn new(number: usize, statement: Statement) -> Self {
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
