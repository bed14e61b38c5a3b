//! One thing that a search has found.

use serde::Serialize;

use crate::findings::{Act, Naming};
use crate::text::{Span, Text};

/// A statement or an article that matches.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The article's id in the case's brief.
    pub article: String,
    /// Its headline.
    pub title: Option<String>,
    /// Its outlet.
    pub outlet: Option<String>,
    /// Its date.
    pub date: Option<String>,
    /// The statement's [number](crate::TracedStatement::number) in the article. `None` where the hit is the article.
    pub statement: Option<usize>,
    /// The statement's speaker, by name or else as the article describes them.
    pub speaker: Option<String>,
    /// What the speaker does.
    pub act: Option<Act>,
    /// What kind of source the speaker is.
    pub naming: Option<Naming>,
    /// Where the passage stands in the article's text.
    #[serde(flatten)]
    pub span: Span,
    /// The statement, or the article's sentence with most of the words.
    pub passage: Text,
    /// Where the words that were found stand in the passage.
    pub found: Vec<Span>,
}
