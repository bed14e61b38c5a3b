//! Finds the stretch of a text that some words are nearest to.

use std::ops::Range;

use crate::trace::prose::Word;

/// The part of `text` that the fewest added, cut or replaced words turn into `wanted`, and their number.
pub(super) fn nearest_stretch(wanted: &[Word], text: &[Word]) -> (Range<usize>, usize) {
    // For each end in the text: the edits so far, and where that stretch starts. Of equals the longest wins, so that
    // a changed first or last word reads as replaced and not as added.
    let mut row: Vec<(usize, usize)> = (0..=text.len()).map(|start| (0, start)).collect();
    let edited = |(edits, start): (usize, usize)| (edits + 1, start);
    for word in wanted {
        let mut diagonal = row[0];
        row[0] = edited(row[0]);
        for (at, other) in text.iter().enumerate() {
            let paired = if word.spelling == other.spelling { diagonal } else { edited(diagonal) };
            diagonal = row[at + 1];
            row[at + 1] = paired.min(edited(row[at])).min(edited(row[at + 1]));
        }
    }
    let stretches = row.into_iter().enumerate().map(|(end, (edits, start))| (start..end, edits));
    stretches.rev().min_by_key(|&(_, edits)| edits).unwrap_or_default()
}
