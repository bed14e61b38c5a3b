//! Which side a remark takes.

use super::Stance;
use crate::annotate::Act;
use crate::model::{Meaning, stance_scores};
use crate::trace::remarks::Remark;

const ACTS: [Act; 6] = [Act::Says, Act::Confirms, Act::Denies, Act::Declines, Act::Doubts, Act::Thinks];
const STANCES: [Stance; 4] = [Stance::Asserts, Stance::Denies, Stance::Declines, Stance::Doubts];

/// The act settles it where the wording is plain. The model adds denials such as "he is alive and well".
pub(super) fn of(remark: &Remark, meaning: &Meaning) -> Stance {
    match remark.act() {
        Act::Denies => Stance::Denies,
        Act::Declines => Stance::Declines,
        act => {
            let scores = stance_scores(meaning, &ACTS.map(|known| f32::from(known == act)));
            let best = STANCES.into_iter().zip(scores).max_by(|a, b| a.1.total_cmp(&b.1));
            best.map_or(Stance::Asserts, |(stance, _)| stance)
        }
    }
}
