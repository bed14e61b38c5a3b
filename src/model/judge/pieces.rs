//! Text to the judge's word pieces: of all ways to spell a word with them, the likeliest.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

pub(super) const OPEN: i32 = 1;
pub(super) const CLOSE: i32 = 2;
const UNKNOWN: i32 = 3;
/// Less than the log probability of any piece.
const UNKNOWN_SCORE: f32 = -30.0;
/// In characters.
const LONGEST_PIECE: usize = 19;

/// Each piece's number and log probability. The marks that frame a window are left out, so that no text spells one.
static PIECES: LazyLock<FxHashMap<&str, (i32, f32)>> = LazyLock::new(|| {
    let lines = include_str!("../../../model/judge/vocabulary.txt").split('\n').zip(0..);
    let entry = |(line, number): (&'static str, i32)| {
        let (piece, score) = line.split_once('\t')?;
        Some((piece, (number, score.parse().ok()?)))
    };
    lines.filter(|&(_, number)| number > UNKNOWN).filter_map(entry).collect()
});

pub(super) fn pieces(text: &str) -> Vec<i32> {
    let straight = text.nfkc().map(|character| match character {
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        other => other,
    });
    straight.collect::<String>().split_whitespace().flat_map(|word| spelling(&format!("▁{word}"))).collect()
}

fn spelling(word: &str) -> Vec<i32> {
    let bounds: Vec<usize> = word.char_indices().map(|(at, _)| at).chain([word.len()]).collect();
    // For each bound: the score of the best spelling up to it, where its last piece starts, and that piece.
    let mut best = vec![(0.0, 0, UNKNOWN)];
    for end in 1..bounds.len() {
        let known = (end.saturating_sub(LONGEST_PIECE)..end).filter_map(|start| {
            let &(piece, score) = PIECES.get(&word[bounds[start]..bounds[end]])?;
            Some((best[start].0 + score, start, piece))
        });
        let unknown = (best[end - 1].0 + UNKNOWN_SCORE, end - 1, UNKNOWN);
        best.push(known.fold(unknown, |so_far, next| if next.0 > so_far.0 { next } else { so_far }));
    }
    let ends = std::iter::successors(Some(bounds.len() - 1), |&end| Some(best[end].1).filter(|&start| start > 0));
    let mut pieces: Vec<i32> = ends.map(|end| best[end].2).collect();
    pieces.dedup_by(|a, b| (*a, *b) == (UNKNOWN, UNKNOWN));
    pieces.reverse();
    pieces
}
