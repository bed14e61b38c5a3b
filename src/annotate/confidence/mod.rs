//! How likely a statement and its speaker are to be right: two logistic regressions on the [`signs`] of each.

#[cfg(test)]
mod fit;
mod signs;

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Act, Naming, Statement};
use crate::model::{Chances, logistic};
use crate::text::Text;

/// Below this, what was found is nearly always an action or a scrap, and no speech.
const LEAST: Confidence = Confidence(20);

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../model/confidence.json")).expect("the built-in weights are well formed")
});

/// The chance that a finding is right, in hundredths. In JSON it is a number from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Confidence(u8);

impl Confidence {
    /// That of what a person has set. The models never give it.
    pub const CERTAIN: Self = Confidence(100);

    /// From 0 to 1.
    pub fn chance(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    pub(crate) fn percent(self) -> usize {
        self.0.into()
    }

    /// Whether the finding is more likely wrong than right.
    pub(crate) fn is_unsure(self) -> bool {
        self.0 < 50
    }

    fn estimated(weights: &[f32], signs: &[f32]) -> Self {
        Confidence::from(f64::from(logistic(weights, signs))).clamp(Confidence(1), Confidence(99))
    }
}

impl Default for Confidence {
    fn default() -> Self {
        Confidence::CERTAIN
    }
}

impl From<f64> for Confidence {
    /// Rounds a chance, and holds it between 0 and 1.
    fn from(chance: f64) -> Self {
        Confidence((chance.clamp(0.0, 1.0) * 100.0).round() as u8)
    }
}

impl From<Confidence> for f64 {
    fn from(confidence: Confidence) -> Self {
        confidence.chance()
    }
}

impl fmt::Display for Confidence {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}%", self.0)
    }
}

#[derive(Serialize, Deserialize)]
struct Weights {
    statement: Vec<f32>,
    speaker: Vec<f32>,
}

pub(super) fn estimate(text: &Text, chances: &[Chances], statement: &mut Statement) {
    let signs = signs::Signs::of(text, chances, statement);
    statement.confidence = Confidence::estimated(&WEIGHTS.statement, &signs.statement);
    statement.speaker.confidence = Confidence::estimated(&WEIGHTS.speaker, &signs.speaker);
}

/// A denial, a refusal and the source behind an outlet stay however unlikely: to lose one costs more than one too many.
pub(super) fn without_unlikely(statements: Vec<Statement>) -> Vec<Statement> {
    let (mut kept, mut new_index): (Vec<Statement>, Vec<Option<usize>>) = (Vec::new(), Vec::new());
    for mut statement in statements {
        statement.within = statement.within.and_then(|outer| new_index[outer]);
        let is_relayed = statement.within.is_some_and(|outer| kept[outer].speaker.naming == Naming::Outlet);
        let stays = statement.confidence >= LEAST || is_relayed || !matches!(statement.act, Act::Says | Act::Thinks);
        new_index.push(stays.then_some(kept.len()));
        kept.extend(stays.then_some(statement));
    }
    kept
}
