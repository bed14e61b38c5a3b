//! Whether two sentences are about one thing. Shared words do not show that, so the judge is asked.

use crate::model::{Support, Trial, support};

const SURE: f32 = 0.5;

pub(super) fn follows(sentence: &str, evidence: &str) -> bool {
    Support::from(support(&Trial { evidence, sentence })).supports >= SURE
}

/// The clause around some bytes of a sentence, with other words in their place.
pub(super) fn clause_with(sentence: &str, bytes: std::ops::Range<usize>, words: &str) -> String {
    const JOINTS: [&str; 8] = [", ", "; ", ": ", " — ", " – ", " that ", " but ", " after "];
    const FEWEST_WORDS: usize = 4;
    let (before, after) = (&sentence[..bytes.start], &sentence[bytes.end..]);
    let is_enough = |words: &str, fewest: usize| words.split_whitespace().count() >= fewest;
    let joints = |text| JOINTS.iter().flat_map(move |joint| str::match_indices(text, joint));
    let start = joints(before).map(|(at, joint)| at + joint.len()).filter(|&at| is_enough(&before[at..], 1)).max();
    let end = joints(after).map(|(at, _)| at).filter(|&at| is_enough(&after[..at], FEWEST_WORDS)).min();
    let parts = [&before[start.unwrap_or(0)..], words, &after[..end.unwrap_or(after.len())]];
    crate::text::one_line(&parts.concat())
}
