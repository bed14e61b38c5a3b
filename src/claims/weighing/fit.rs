//! Fits `model/judge/weighing.json`. It is a test so as to see the signs, which are private. `training/train.py` runs it.

use rayon::prelude::*;

use super::signs::{self, Sides};
use super::{Weights, sources, weigh_by};
use crate::claims::attribution::Wanted;
use crate::claims::backing::Backing;
use crate::claims::dossier::hear_everywhere;
use crate::claims::hearing::Readings;
use crate::claims::judge::Judge;
use crate::claims::labelled::{self, Label, Labels};
use crate::claims::pile::Pile;
use crate::claims::positions::backings;
use crate::findings::{Brief, Naming, Stance};
use crate::model::regression;

const SHRINKAGE: f32 = 2.0;
const STANCES: Sides<&[&str]> = [&["asserts"], &["denies", "doubts"], &["declines"]];

/// A labelled claim, and what the judge makes of it.
struct Trial<'a> {
    pile: Pile<'a>,
    labels: &'a Labels,
    readings: Readings,
}

#[test]
#[ignore = "writes model/judge/weighing.json from the labelled stories in the file FIRSTHAND_STORIES"]
fn fit() {
    let stories = labelled::stories();
    let claims = stories.par_iter().flat_map_iter(|(brief, claims)| claims.iter().map(move |labels| (brief, labels)));
    let trials: Vec<Trial> = claims.map(|(brief, labels)| Trial::new(brief, labels)).collect();

    let sentences: Vec<_> = trials.iter().flat_map(Trial::sentences).collect();
    let sides = std::array::from_fn(|side| {
        let rows: Vec<_> = sentences.iter().filter_map(|(signs, sides)| Some((*signs, sides[side]?))).collect();
        regression(&rows, SHRINKAGE)
    });
    let knowing = regression(&trials.iter().flat_map(|trial| trial.sources(&sides)).collect::<Vec<_>>(), SHRINKAGE);
    labelled::write("judge/weighing.json", &Weights { sides, knowing });
}

impl<'a> Trial<'a> {
    fn new(brief: &'a Brief, labels: &'a Labels) -> Self {
        let pile = Pile::new(brief);
        Trial { readings: hear_everywhere(&pile, &labels.text, &Judge::default()), pile, labels }
    }

    /// Whether each takes each side. What a labeller was unsure of is under `mentions`, and teaches nothing.
    fn sentences(&self) -> Vec<(signs::Signs, Sides<Option<bool>>)> {
        let row = |(place, _, signs)| {
            let has =
                |stances: &[&str]| self.labels.at(&self.pile, place).any(|label| stances.contains(&&*label.stance));
            (signs, STANCES.map(|stances| Some(has(stances)).filter(|&has_it| has_it || !has(&["mentions"]))))
        };
        signs::of_all(&self.pile, &Wanted::new(&self.labels.text), &self.readings).into_iter().map(row).collect()
    }

    /// Whether each that is found to assert the claim does so, and is in a position to know.
    fn sources(&self, weights: &Sides<Vec<f32>>) -> Vec<(sources::Signs, bool)> {
        let (wanted, evidence) =
            (Wanted::new(&self.labels.text), weigh_by(weights, &self.pile, &self.labels.text, &self.readings));
        let knows = |label: &Label| {
            let basis = label.voice.as_ref().and_then(|voice| self.labels.basis.get(voice));
            label.stance == "asserts" && basis.is_some_and(|basis| basis != "none_shown")
        };
        let row = |backing: &Backing| {
            let knows = backing.edges.iter().any(|edge| self.labels.at(&self.pile, edge.place).any(knows));
            (sources::of(backing, &wanted, &evidence), knows)
        };
        let may_count =
            |it: &&Backing| it.stance == Stance::Asserts && it.voice.is_some_and(|it| it.naming != Naming::Outlet);
        backings(&self.pile, &wanted, &evidence).iter().filter(may_count).map(row).collect()
    }
}
