//! Which side a remark takes.

use super::Stance;
use crate::annotate::{Act, SPEECH};
use crate::model::{Meaning, stance_scores};
use crate::text::Patterns;
use crate::trace::remarks::Remark;

static OPPOSITION: Patterns = Patterns::new(SPEECH, "opposition");

const ACTS: [Act; 6] = [Act::Says, Act::Confirms, Act::Denies, Act::Declines, Act::Doubts, Act::Thinks];
/// How far the model's score for a denial or a doubt must lie above that for an assertion. It raises many false
/// alarms, and each one marks a claim as contested.
const MARGIN: f32 = 1.5;

/// The act settles it where the wording is plain. The model adds denials such as "he is alive and well",
/// which stand only if a claim is found that they answer.
pub(super) fn of(remark: &Remark, meaning: &Meaning) -> Stance {
    let act = remark.act();
    let [asserts, denies, _, doubts] = stance_scores(meaning, &ACTS.map(|known| f32::from(known == act)));
    let may_oppose = || act != Act::Thinks && remark.attributed().is_some() && opposes(remark);
    match act {
        Act::Denies => Stance::Denies,
        Act::Declines => Stance::Declines,
        Act::Doubts if denies > doubts.max(asserts + MARGIN) => Stance::Denies,
        Act::Doubts => Stance::Doubts,
        _ if denies.max(doubts) <= asserts + MARGIN || !may_oppose() => Stance::Asserts,
        _ if denies > doubts => Stance::Denies,
        _ => Stance::Doubts,
    }
}

/// Whether it has a word of negation or contradiction.
pub(super) fn opposes(remark: &Remark) -> bool {
    OPPOSITION.is_match(&remark.text)
}
