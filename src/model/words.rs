//! Text to words and windows, exactly as `training/words.py` cut the text that the models learned from.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::vocabulary;
use crate::text::fold;

const WINDOW_PIECES: usize = 190;
const CONTINUATION_SHAPE: i32 = 24;
const EDGE_SHAPE: i32 = 25;

/// A run of letters and digits, or one other mark.
pub(super) struct Word {
    pub(super) bytes: Range<usize>,
    pub(super) opens_line: bool,
    opens_sentence: bool,
    pub(super) pieces: Vec<i32>,
    /// The word's case and the spaces around it, which its pieces do not show.
    shape: i32,
}

/// What a model is given for one window.
pub(super) struct Input {
    pub(super) pieces: Vec<i32>,
    pub(super) shapes: Vec<i32>,
    /// Where each word starts among the pieces.
    pub(super) firsts: Vec<usize>,
}

pub(super) fn split(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut after_stop = false;
    for bytes in word_ranges(text) {
        let word = &text[bytes.clone()];
        let gap = &text[words.last().map_or(0, |last| last.bytes.end)..bytes.start];
        let opens_line = words.is_empty() || gap.contains('\n');
        let space_before = if opens_line { 2 } else { i32::from(!gap.is_empty()) };
        let space_after = text[bytes.end..].chars().next().is_none_or(char::is_whitespace);
        let folded = fold(word);
        words.push(Word {
            bytes,
            opens_line,
            opens_sentence: after_stop && !gap.is_empty() && !word.starts_with(char::is_lowercase),
            pieces: vocabulary::pieces(&folded),
            shape: case_of(word) * 6 + space_before * 2 + i32::from(space_after),
        });
        let is_closing_mark = gap.is_empty() && matches!(&*folded, "\"" | "'" | ")");
        after_stop = matches!(word, "." | "?" | "!") || (after_stop && is_closing_mark);
    }
    words
}

fn word_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_invisible = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let mut characters = text.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, first) = characters.find(|&(_, c)| !c.is_whitespace() && !is_invisible(c))?;
        let continues = |&(_, c): &(usize, char)| c.is_alphanumeric() || is_combining_mark(c);
        while first.is_alphanumeric() && characters.next_if(continues).is_some() {}
        Some(start..characters.peek().map_or(text.len(), |&(end, _)| end))
    })
}

fn case_of(word: &str) -> i32 {
    match word.chars().filter(|c| c.is_uppercase()).count() {
        0 => 0,
        1 if word.starts_with(char::is_uppercase) => 1,
        _ if word.chars().any(char::is_lowercase) => 3,
        _ => 2,
    }
}

/// Runs of words that fit a model, cut at a line's start if possible, else at a sentence's.
pub(super) fn windows(mut rest: &[Word]) -> impl Iterator<Item = &[Word]> {
    std::iter::from_fn(move || {
        let mut size = 0;
        let overflow = rest.iter().position(|word| {
            size += word.pieces.len();
            size > WINDOW_PIECES
        });
        let end = overflow.map_or(rest.len(), |limit| {
            let last_where = |opens: fn(&Word) -> bool| (1..=limit).rev().find(|&i| opens(&rest[i]));
            last_where(|word| word.opens_line).or_else(|| last_where(|word| word.opens_sentence)).unwrap_or(limit)
        });
        rest.split_off(..end).filter(|window| !window.is_empty())
    })
}

impl Input {
    pub(super) fn new(window: &[Word]) -> Self {
        let mut input = Input { pieces: vec![vocabulary::OPEN], shapes: vec![EDGE_SHAPE], firsts: Vec::new() };
        for word in window {
            input.firsts.push(input.pieces.len());
            input.pieces.extend(&word.pieces);
            input.shapes.push(word.shape);
            input.shapes.resize(input.pieces.len(), CONTINUATION_SHAPE);
        }
        input.pieces.push(vocabulary::CLOSE);
        input.shapes.push(EDGE_SHAPE);
        input
    }
}
