//! The judge's answers, as they are kept.

use serde::{Deserialize, Serialize};

/// Scores are rounded to this many steps for each unit of log odds, so that they are kept in a byte each.
pub(super) const STEPS: f32 = 12.0;

/// What the judge is asked of each sentence. The last five are of one that asserts the claim: how its source would know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Output {
    Asserts,
    Denies,
    Declines,
    Doubts,
    Mentions,
    TookPart,
    Record,
    Briefed,
    NoneShown,
    OwnVoice,
}

/// The judge's answers for one sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scores(pub(super) [i8; 10]);

impl Scores {
    /// Those of a sentence that has nothing to do with the claim.
    pub(crate) const NOTHING: Self = Scores([i8::MIN; _]);

    pub(crate) fn log_odds(self, output: Output) -> f32 {
        f32::from(self.0[output as usize]) / STEPS
    }

    pub(crate) fn chance(self, output: Output) -> f32 {
        1.0 / (1.0 + libm::expf(-self.log_odds(output)))
    }

    #[cfg(test)]
    pub(crate) fn sure_of(outputs: &[Output]) -> Self {
        let mut scores = Scores::NOTHING;
        outputs.iter().for_each(|&output| scores.0[output as usize] = i8::MAX);
        scores
    }
}
