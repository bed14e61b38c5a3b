//! How likely a statement and its speaker are to be right: two logistic regressions on the [`signs`] of each.

mod signs;

use std::sync::LazyLock;

use serde::Deserialize;

pub(super) use signs::Signs;

use crate::findings::{Act, Confidence, Naming, Statement};
use crate::model::{Chances, logistic};
use crate::text::Text;

/// Below this, what was found is nearly always an action or a scrap, and no speech.
const LEAST_PERCENT: usize = 20;

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../model/confidence.json")).expect("the built-in weights are well formed")
});

#[derive(Deserialize)]
struct Weights {
    statement: Vec<f32>,
    speaker: Vec<f32>,
}

pub(super) fn estimate(text: &Text, chances: &[Chances], statement: &mut Statement) -> Signs {
    let signs = Signs::of(text, chances, statement);
    statement.confidence = estimated(&WEIGHTS.statement, &signs.statement);
    statement.speaker.confidence = estimated(&WEIGHTS.speaker, &signs.speaker);
    signs
}

fn estimated(weights: &[f32], signs: &[f32]) -> Confidence {
    f64::from(logistic(weights, signs)).clamp(0.01, 0.99).into()
}

/// A denial, a refusal and the source behind an outlet stay however unlikely: to lose one costs more than one too many.
pub(super) fn without_unlikely(statements: Vec<Statement>) -> Vec<Statement> {
    let (mut kept, mut new_index): (Vec<Statement>, Vec<Option<usize>>) = (Vec::new(), Vec::new());
    for mut statement in statements {
        statement.within = statement.within.and_then(|outer| new_index[outer]);
        let is_relayed = statement.within.is_some_and(|outer| kept[outer].speaker.naming == Naming::Outlet);
        let stays = statement.confidence.percent() >= LEAST_PERCENT
            || is_relayed
            || !matches!(statement.act, Act::Says | Act::Thinks);
        new_index.push(stays.then_some(kept.len()));
        kept.extend(stays.then_some(statement));
    }
    kept
}
