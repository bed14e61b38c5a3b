//! What changed on the way from one article to another.
//!
//! A change is laid at the door of the article that derives from the other or, where nothing shows that, of the one
//! that has less behind its version: no citations, fewer texts, no reporting of its own.

mod ages;
mod attributions;
mod hedges;
mod numbers;
mod quotes;
mod sameness;

use serde::{Deserialize, Serialize};

use super::lineage::published_before;
use super::story::Findings;
use super::{Amendment, Passage, Reporting};
use crate::text::Span;
pub(crate) use quotes::is_house_style;

/// A difference between an article and its source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Drift {
    /// The changed words. For an omission, the denial or caveat in the article that has it.
    #[serde(flatten)]
    pub passage: Passage,
    /// What kind of change it is.
    pub kind: DriftKind,
    /// The words as the source, or most other articles, have them. `None` for an omission.
    pub was: Option<Passage>,
    /// For an omission, the articles that leave the passage out.
    pub omitted_by: Vec<String>,
    /// For an outlet's correction of its own article, what it came to.
    pub amendment: Option<Amendment>,
    /// The id of the claim that the passage is about, if any.
    pub claim: Option<String>,
    /// The id of the story.
    pub story: String,
}

impl Drift {
    /// The changed words, those that they replace, and the same in articles that have not followed a correction.
    pub(crate) fn passages(&self) -> impl Iterator<Item = &Passage> {
        std::iter::once(&self.passage).chain(&self.was).chain(self.amendment.iter().flat_map(|it| &it.still_in))
    }
}

/// The ways in which a retelling differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DriftKind {
    /// Another figure, beyond rounding.
    Number,
    /// Other words inside quotation marks.
    Quote,
    /// A maybe became a fact.
    Hedge,
    /// The words are given to someone else.
    Attribution,
    /// A denial, refusal or doubt is left out.
    Omission,
    /// The outlet changed a figure, a quotation or a denial in a later version of its own article.
    Corrected,
}

/// Words of one of the story's articles, by its index.
type Place = (usize, Span);

struct Change {
    kind: DriftKind,
    now: Place,
    was: Place,
    /// Whether only a small word differs, and the meaning stays.
    is_slight: bool,
}

/// Changes of meaning first. Omissions are of a claim, and are found with it.
pub(super) fn find(findings: &Findings) -> Vec<Drift> {
    let passage = |(article, span): Place| findings.articles[article].passage(span);
    let changes =
        [numbers::find, ages::find, quotes::find, hedges::find, attributions::find].map(|find| find(findings));
    let mut changes: Vec<Change> = changes.into_iter().flatten().collect();
    // Of the articles that a change could be shown against, its own source comes first, then a first-hand report.
    changes.sort_by_key(|Change { now, was, .. }| {
        (!findings.lineage.derives(now.0, was.0), findings.reporting[was.0] != Reporting::Own)
    });
    let mut kept: Vec<Change> = Vec::new();
    for change in changes {
        let is_known =
            |it: &Change| it.kind == change.kind && it.now.0 == change.now.0 && it.now.1.overlaps(change.now.1);
        if !kept.iter().any(is_known) {
            kept.push(change);
        }
    }
    kept.sort_by_key(|change| (change.is_slight, change.kind, change.now));
    let described = kept.into_iter().map(|Change { kind, now, was, .. }| Drift {
        passage: passage(now),
        kind,
        was: Some(passage(was)),
        omitted_by: Vec::new(),
        amendment: None,
        claim: None,
        story: findings.id.clone(),
    });
    described.collect()
}

/// Whether `article` changed what `other` has, given the number of distinct texts that have each one's version.
fn is_the_change(findings: &Findings, article: usize, other: usize, [ours, theirs]: [usize; 2]) -> bool {
    let lineage = &findings.lineage;
    if lineage.derives(article, other) != lineage.derives(other, article) {
        return lineage.derives(article, other);
    }
    // The earlier text cannot have changed the later, though it may be the odd one out among several.
    if published_before(&findings.articles[article], &findings.articles[other]) && theirs <= ours {
        return false;
    }
    // In half texts: a report that is first-hand counts for a little more, and much more if others cite it.
    let weight = |article: usize, texts: usize| match findings.reporting[article] {
        Reporting::Own => 2 * texts + if lineage.is_cited(article) { 9 } else { 1 },
        _ => 2 * texts,
    };
    weight(other, theirs) > weight(article, ours)
}
