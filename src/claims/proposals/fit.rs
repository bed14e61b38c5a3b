//! Fits `model/proposals.json`. It is a test so as to see the signs, which are private. `training/train.py` runs it.

use rayon::prelude::*;

use super::signs::Signs;
use super::{Proposal, Weights, main_texts, with_signs};
use crate::claims::labelled::{self, Labels};
use crate::claims::pile::Pile;
use crate::findings::Brief;
use crate::model::regression;
use crate::text::Bag;

const SHRINKAGE: f32 = 1.0;
/// A proposal words a labelled claim if its sentence asserts that, and its words are this like the labeller's.
const LEAST_LIKENESS: f32 = 0.5;

#[test]
#[ignore = "writes model/proposals.json from the labelled stories in the file FIRSTHAND_STORIES"]
fn fit() {
    let rows: Vec<_> = labelled::stories().par_iter().flat_map_iter(|(brief, claims)| rows_of(brief, claims)).collect();
    let fitted = |is_so: fn(Option<usize>) -> bool| {
        regression(&rows.iter().map(|&(signs, claim)| (signs, is_so(claim))).collect::<Vec<_>>(), SHRINKAGE)
    };
    let (promise, lead) = rayon::join(|| fitted(|claim| claim.is_some()), || fitted(|claim| claim == Some(0)));
    labelled::write("proposals.json", &Weights { promise, lead });
}

/// For each proposal, which of the claims it words. The main one is the first.
fn rows_of(brief: &Brief, claims: &[Labels]) -> Vec<(Signs, Option<usize>)> {
    let pile = Pile::new(brief);
    let words = |proposal: &Proposal, claim: &Labels| {
        claim.at(&pile, proposal.place).any(|label| label.stance == "asserts")
            && proposal.bag.likeness(&Bag::of(&claim.text)) >= LEAST_LIKENESS
    };
    let proposals =
        brief.stories.iter().flat_map(|story| with_signs(&pile, &main_texts(&pile, &pile.articles_of(story))));
    proposals.map(|(proposal, signs)| (signs, claims.iter().position(|claim| words(&proposal, claim)))).collect()
}
