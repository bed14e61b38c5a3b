//! Which side a remark takes.

use super::Stance;
use crate::annotate::Act;
use crate::model::{Meaning, stance_scores};
use crate::trace::remarks::Remark;

const ACTS: [Act; 6] = [Act::Says, Act::Confirms, Act::Denies, Act::Declines, Act::Doubts, Act::Thinks];
/// How far the model's score for a denial or a doubt must lie above that for an assertion. It raises many false
/// alarms, and each one marks a claim as contested.
const MARGIN: f32 = 1.5;

/// The act settles it where the wording is plain. The model adds denials such as "he is alive and well".
pub(super) fn of(remark: &Remark, meaning: &Meaning) -> Stance {
    let act = remark.act();
    let [asserts, denies, _, doubts] = stance_scores(meaning, &ACTS.map(|known| f32::from(known == act)));
    match act {
        Act::Denies => Stance::Denies,
        Act::Declines => Stance::Declines,
        _ if denies > doubts.max(asserts + MARGIN) => Stance::Denies,
        Act::Doubts => Stance::Doubts,
        _ if doubts > asserts + MARGIN => Stance::Doubts,
        _ => Stance::Asserts,
    }
}
