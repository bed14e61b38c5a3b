//! Two linear judges on top of the meanings: whether two passages are about one claim, and which side one takes.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Meaning;

static JUDGES: LazyLock<Judges> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../model/judges.json")).expect("the built-in weights are well formed")
});

#[derive(Deserialize)]
struct Judges {
    pair: Linear,
    stance: Linear,
}

#[derive(Deserialize)]
struct Linear {
    weight: Vec<Vec<f32>>,
    bias: Vec<f32>,
}

impl Linear {
    fn output(&self, row: usize, inputs: &[f32]) -> f32 {
        debug_assert_eq!(inputs.len(), self.weight[row].len());
        self.bias[row] + self.weight[row].iter().zip(inputs).map(|(weight, input)| weight * input).sum::<f32>()
    }
}

/// The chance that two passages are about one claim, from the features that `training/pairs.py` lists.
pub(crate) fn same_claim(features: &[f32]) -> f32 {
    1.0 / (1.0 + libm::expf(-JUDGES.pair.output(0, features)))
}

/// Scores for asserting, denying, declining and doubting, from a passage's meaning and what else is known of it.
pub(crate) fn stance_scores(meaning: &Meaning, features: &[f32]) -> [f32; 4] {
    let inputs = [meaning.values(), features].concat();
    std::array::from_fn(|row| JUDGES.stance.output(row, &inputs))
}
