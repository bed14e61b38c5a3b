//! Holds a sentence against its evidence in each way that code can.

use super::evidence::Evidence;
use super::finding::Verdict;
use super::objection::Objection;
use super::sources::{Place, Sources};
use super::{dates, figures, names, negations, speakers};

/// The gravest first.
pub(super) fn all(ours: Place, evidence: &Evidence, sources: &Sources) -> Vec<Objection> {
    let mut found = figures::compare(ours, evidence, sources);
    found.extend(dates::compare(ours, evidence));
    found.extend(speakers::compare(ours, evidence, sources));
    found.extend(names::compare(ours, evidence, sources));
    found.extend(negations::compare(ours, evidence, sources));
    found.sort_by_key(|objection| objection.verdict == Verdict::Unclear);
    found
}
