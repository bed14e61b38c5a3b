//! Words to the word pieces that the models know.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

/// Their embeddings as signed bytes.
pub(super) static PIECE_TABLE: &[u8] = include_bytes!("../../model/pieces.data");

pub(super) const OPEN: i32 = 101;
pub(super) const CLOSE: i32 = 102;
const UNKNOWN: i32 = 100;
const LONGEST_WORD: usize = 40;

/// Keyed by whether the piece continues a word, and by its letters.
static PIECES: LazyLock<FxHashMap<(bool, &str), i32>> = LazyLock::new(|| {
    let lines = include_str!("../../model/vocabulary.txt").lines();
    lines.map(|piece| piece.strip_prefix("##").map_or((false, piece), |rest| (true, rest))).zip(0..).collect()
});

/// The pieces of a folded word, longest first. There is always at least one.
pub(super) fn pieces(word: &str) -> Vec<i32> {
    let fits = !word.is_empty() && word.chars().nth(LONGEST_WORD).is_none();
    fits.then(|| longest_first(word)).flatten().unwrap_or_else(|| vec![UNKNOWN])
}

fn longest_first(mut rest: &str) -> Option<Vec<i32>> {
    let mut found = Vec::new();
    while !rest.is_empty() {
        let mut ends = rest.char_indices().rev().map(|(at, c)| at + c.len_utf8());
        let (piece, end) = ends.find_map(|end| Some((*PIECES.get(&(!found.is_empty(), &rest[..end]))?, end)))?;
        found.push(piece);
        rest = &rest[end..];
    }
    Some(found)
}
