//! The sentences that bear on a claim. All that is said of a claim is worked out from these.

use std::collections::BTreeSet;

use super::pile::Place;
use crate::findings::{Stance, TracedStatement};
use crate::model::Scores;

/// Two wordings are one claim if the sentences that assert them agree this far, as an F1.
const SAME_CLAIM: f32 = 0.5;

/// How one sentence bears on one claim. A sentence with two sources may have two.
#[derive(Clone, Copy)]
pub(super) struct Edge<'a> {
    pub(super) place: Place,
    pub(super) bearing: Bearing,
    /// The chance that it does. Above 1 where a person has said so, and the higher the later.
    pub(super) strength: f32,
    /// The statement that gives its source. `None` for the article's own voice.
    pub(super) statement: Option<&'a TracedStatement>,
    /// `None` if the judge has not read it.
    pub(super) scores: Option<Scores>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bearing {
    Takes(Stance),
    /// It may deny, doubt or decline, but that is too unsure to print as such.
    MayAnswer,
    Mentions,
}

#[derive(Clone, Default)]
pub(super) struct Evidence<'a>(pub(super) Vec<Edge<'a>>);

impl Edge<'_> {
    pub(super) fn stance(&self) -> Option<Stance> {
        if let Bearing::Takes(stance) = self.bearing { Some(stance) } else { None }
    }

    pub(super) fn asserts(&self) -> bool {
        self.stance() == Some(Stance::Asserts)
    }

    pub(super) fn is_against(&self) -> bool {
        matches!(self.stance(), Some(Stance::Denies | Stance::Doubts))
    }

    pub(super) fn is_ruled(&self) -> bool {
        self.strength > 1.0
    }

    pub(super) fn voice(&self) -> Option<&str> {
        self.statement?.voice.as_deref()
    }
}

impl<'a> Evidence<'a> {
    /// The edges that assert, deny, decline or doubt.
    pub(super) fn firm(&self) -> impl Iterator<Item = &Edge<'a>> {
        self.0.iter().filter(|edge| edge.stance().is_some())
    }

    pub(super) fn has(&self, place: Place) -> bool {
        self.firm().any(|edge| edge.place == place)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.firm().next().is_none()
    }

    /// The sentence that best stands for the claim.
    pub(super) fn strongest(&self) -> Option<&Edge<'a>> {
        let merit = |edge: &Edge| edge.strength + 10.0 * f32::from(edge.asserts());
        self.firm().min_by(|a, b| merit(b).total_cmp(&merit(a)))
    }

    pub(super) fn places(&self, is_wanted: impl Fn(&Edge<'a>) -> bool) -> BTreeSet<Place> {
        self.0.iter().filter(|edge| is_wanted(edge)).map(|edge| edge.place).collect()
    }

    /// From 0 to 1: how far the same sentences assert the two or, if none asserts either, are against them.
    pub(super) fn agreement(&self, other: &Evidence<'a>) -> f32 {
        let is_asserted = [self, other].iter().any(|evidence| evidence.0.iter().any(Edge::asserts));
        let [ours, theirs] =
            [self, other].map(|it| it.places(if is_asserted { Edge::asserts } else { Edge::is_against }));
        2.0 * ours.intersection(&theirs).count() as f32 / (ours.len() + theirs.len()).max(1) as f32
    }

    pub(super) fn is_much_the_same_as(&self, other: &Evidence<'a>) -> bool {
        self.agreement(other) >= SAME_CLAIM
    }

    /// Whether this wording is the other's claim again, or only puts its denial as a claim.
    pub(super) fn is_covered_by(&self, other: &Evidence<'a>) -> bool {
        let (asserting, against) = (self.places(Edge::asserts), other.places(Edge::is_against));
        let opposed = asserting.intersection(&against).count();
        self.is_much_the_same_as(other) || (opposed > 0 && 2 * opposed >= asserting.len())
    }
}

const SURE: f32 = 0.6;

/// A statement belongs to the first of the claims that it bears on, unless it bears on a later one far more surely or a
/// person has put it there.
pub(super) fn precedence(edge: &Edge) -> f32 {
    if edge.is_ruled() { edge.strength } else { edge.strength.min(SURE) }
}
