//! How articles derive from each other, and from reports that are not given.

use serde::{Deserialize, Serialize};

use super::passage::Passage;
use crate::text::Span;

/// How one article stands to another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The id of the article that derives from the other.
    pub from: String,
    /// The id of the other.
    pub to: String,
    /// How.
    pub kind: LinkKind,
    /// False where nothing shows which came first, and `from` and `to` could as well be swapped.
    pub directed: bool,
    /// Why the link is drawn.
    pub reason: String,
    /// The passages that show it.
    pub evidence: Vec<Evidence>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

/// The ways in which articles are linked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LinkKind {
    /// One text, reprinted or lightly edited.
    Copies,
    /// One credits or links to the other.
    Cites,
    /// One rewrites passages of the other.
    Retells,
    /// Both quote one source.
    SharesSource,
}

/// A passage that shows a link.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Evidence {
    /// In the link's `from` article.
    pub from: Span,
    /// Its counterpart in the `to` article, if it has one.
    pub to: Option<Span>,
}

/// A report that articles credit and that is not in the pile: the next thing to fetch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct MissingReport {
    /// The id of the story.
    pub story: String,
    /// The outlet that is credited.
    pub outlet: String,
    /// Its address, where a credit links to one.
    pub url: Option<String>,
    /// The first credit in each article that gives one.
    pub credited_by: Vec<Passage>,
}
