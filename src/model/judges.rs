//! Two small networks on top of the meanings: whether two passages are about one claim, and which side one takes.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Meaning;

static JUDGES: LazyLock<Judges> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../model/judges.json")).expect("the built-in weights are well formed")
});

#[derive(Deserialize)]
struct Judges {
    pair_hidden: Dense,
    pair_output: Dense,
    stance: Dense,
}

#[derive(Deserialize)]
struct Dense {
    weight: Vec<Vec<f32>>,
    bias: Vec<f32>,
}

impl Dense {
    fn outputs(&self, inputs: &[f32]) -> impl Iterator<Item = f32> {
        self.weight.iter().zip(&self.bias).map(move |(row, bias)| bias + dot(row, inputs.iter().copied()))
    }
}

fn dot(row: &[f32], inputs: impl Iterator<Item = f32>) -> f32 {
    row.iter().zip(inputs).map(|(weight, input)| weight * input).sum()
}

/// The chance that two passages are about one claim, from the features that `training/pairs.py` lists.
pub(crate) fn same_claim(features: &[f32]) -> f32 {
    let hidden = JUDGES.pair_hidden.outputs(features).map(|sum| sum.max(0.0));
    let odds = JUDGES.pair_output.bias[0] + dot(&JUDGES.pair_output.weight[0], hidden);
    1.0 / (1.0 + libm::expf(-odds))
}

/// Scores for asserting, denying, declining and doubting, from a passage's meaning and what else is known of it.
pub(crate) fn stance_scores(meaning: &Meaning, features: &[f32]) -> Vec<f32> {
    JUDGES.stance.outputs(&[meaning.values(), features].concat()).collect()
}
