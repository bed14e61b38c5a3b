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

pub(crate) use quotes::is_house_style;

use super::lineage::published_before;
use super::story::Findings;
use crate::findings::{Drift, DriftKind, Reporting};
use crate::text::Span;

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
