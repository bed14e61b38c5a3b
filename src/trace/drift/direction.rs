//! Which of two articles made a change.
//!
//! It is laid at the door of the article that derives from the other or, where nothing shows that, of the one that has
//! less behind its version: no citations, fewer texts, no reporting of its own.

use crate::findings::Reporting;
use crate::trace::lineage::{Lineage, published_before};
use crate::trace::prose::Prose;

pub(super) struct Direction<'a> {
    articles: &'a [Prose<'a>],
    lineage: &'a Lineage,
    reporting: &'a [Reporting],
}

impl<'a> Direction<'a> {
    pub(super) fn new(articles: &'a [Prose], lineage: &'a Lineage, reporting: &'a [Reporting]) -> Self {
        Direction { articles, lineage, reporting }
    }

    /// Whether `article` changed what `other` has, given the number of distinct texts that have each one's version.
    pub(super) fn is_the_change(&self, article: usize, other: usize, [ours, theirs]: [usize; 2]) -> bool {
        let Direction { articles, lineage, reporting } = self;
        if lineage.derives(article, other) != lineage.derives(other, article) {
            return lineage.derives(article, other);
        }
        // The earlier text cannot have changed the later, though it may be the odd one out among several.
        if published_before(&articles[article], &articles[other]) && theirs <= ours {
            return false;
        }
        // In half texts: a report that is first-hand counts for a little more, and much more if others cite it.
        let weight = |article: usize, texts: usize| match reporting[article] {
            Reporting::Own => 2 * texts + if lineage.is_cited(article) { 9 } else { 1 },
            _ => 2 * texts,
        };
        weight(other, theirs) > weight(article, ours)
    }
}
