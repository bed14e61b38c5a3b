//! The signs that the regressions weigh, at their passages, for `training/regressions.py` to label and fit.

use serde_json::{Value, json};

use super::attribution::Wanted;
use super::backing::Backing;
use super::dossier::hear_everywhere;
use super::judge::Judge;
use super::pile::Pile;
use super::positions::backings;
use super::proposals::{Proposal, main_texts, with_signs};
use super::weighing::{signs, sources, weigh_by};
use crate::findings::{Brief, Naming, Stance};
use crate::text::Bag;

/// Each with its likeness to each of some claims.
pub(crate) fn proposals(brief: &Brief, claims: &[String]) -> Vec<Value> {
    let pile = Pile::new(brief);
    let of_story = |story| with_signs(&pile, &main_texts(&pile, &pile.articles_of(story)));
    let example = |(proposal, signs): (Proposal, [f32; _])| {
        let likeness: Vec<f32> = claims.iter().map(|claim| proposal.bag.likeness(&Bag::of(claim))).collect();
        json!({ "passages": [pile.passage(proposal.place)], "likeness": likeness, "signs": signs[..] })
    };
    brief.stories.iter().flat_map(of_story).map(example).collect()
}

/// The sentences that are read for a claim.
pub(crate) fn sentences(brief: &Brief, claim: &str) -> Vec<Value> {
    let pile = Pile::new(brief);
    let read = signs::of_all(&pile, &Wanted::new(claim), &hear_everywhere(&pile, claim, &Judge::default()));
    read.iter().map(|(place, _, signs)| json!({ "passages": [pile.passage(*place)], "signs": signs[..] })).collect()
}

/// The sources that assert a claim, if sentences are weighed by these weights.
pub(crate) fn sources(brief: &Brief, claim: &str, sides: &signs::Sides<Vec<f32>>) -> Vec<Value> {
    let (pile, wanted) = (Pile::new(brief), Wanted::new(claim));
    let evidence = weigh_by(sides, &pile, claim, &hear_everywhere(&pile, claim, &Judge::default()));
    let may_count =
        |it: &&Backing| it.stance == Stance::Asserts && it.voice.is_some_and(|it| it.naming != Naming::Outlet);
    let example = |backing: &Backing| {
        let passages: Vec<_> = backing.edges.iter().map(|edge| pile.passage(edge.place)).collect();
        json!({ "passages": passages, "signs": sources::of(backing, &wanted, &evidence)[..] })
    };
    backings(&pile, &wanted, &evidence).iter().filter(may_count).map(example).collect()
}
