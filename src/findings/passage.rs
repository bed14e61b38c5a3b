//! Words of an article, by its id and their place.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::text::Span;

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
