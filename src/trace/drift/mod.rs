//! What changed on the way from one article to another.

mod ages;
mod attributions;
mod change;
mod direction;
mod hedges;
mod numbers;
mod quotes;
mod sameness;

pub(crate) use quotes::is_house_style;

use super::lineage::Lineage;
use super::prose::Prose;
use super::voices::Voices;
use crate::findings::{Drift, Reporting};
use change::{Change, Place};
use direction::Direction;

/// Changes of meaning first. Omissions are of a claim, and are found with it.
pub(super) fn find(
    story: &str,
    articles: &[Prose],
    lineage: &Lineage,
    reporting: &[Reporting],
    voices: &Voices,
) -> Vec<Drift> {
    let passage = |(article, span): Place| articles[article].passage(span);
    let direction = &Direction::new(articles, lineage, reporting);
    let changes = [
        numbers::find(articles, lineage, direction),
        ages::find(articles, lineage, direction),
        quotes::find(articles, lineage, direction),
        hedges::find(articles, lineage, direction),
        attributions::find(articles, lineage, voices, direction),
    ];
    let mut changes: Vec<Change> = changes.into_iter().flatten().collect();
    // Of the articles that a change could be shown against, its own source comes first, then a first-hand report.
    changes.sort_by_key(|Change { now, was, .. }| (!lineage.derives(now.0, was.0), reporting[was.0] != Reporting::Own));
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
        story: story.to_owned(),
    });
    described.collect()
}
