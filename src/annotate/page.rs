//! An article's text with what every rule wants to know about it: sentences, quotations and what is not prose.

use std::ops::Range;

use super::furniture::furniture;
use crate::text::{Quotation, Token, is_headline, quotations, sentences, tokens};

/// No rule looks further than this many bytes from a word, so that a text without stops costs no more than another.
const REACH: usize = 600;

pub(super) type Bytes = Range<usize>;

pub(super) struct Page<'a> {
    pub(super) text: &'a str,
    pub(super) sentences: Vec<Bytes>,
    pub(super) quotations: Vec<Quotation>,
    pub(super) lines: Vec<Bytes>,
    furniture: Vec<Bytes>,
}

impl<'a> Page<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let start = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let lines = lines.map(|line| start(line)..start(line) + line.len()).collect();
        Page { text, sentences: sentences(text), quotations: quotations(text), lines, furniture: furniture(text) }
    }

    pub(super) fn slice(&self, bytes: &Bytes) -> &'a str {
        &self.text[bytes.clone()]
    }

    pub(super) fn tokens(&self, bytes: &Bytes) -> impl Iterator<Item = Token<'a>> + use<'a> {
        tokens(self.text, bytes.clone())
    }

    pub(super) fn line_number(&self, at: usize) -> usize {
        self.lines.partition_point(|line| line.end <= at)
    }

    pub(super) fn sentence_number(&self, at: usize) -> usize {
        self.sentences.partition_point(|sentence| sentence.end <= at)
    }

    /// The sentence around a position, as far as a rule may look.
    pub(super) fn sentence(&self, at: usize) -> Bytes {
        let sentence = self.sentences.get(self.sentence_number(at)).cloned().unwrap_or(at..at);
        let near = self.text.floor_char_boundary(at.saturating_sub(REACH))..self.text.floor_char_boundary(at + REACH);
        sentence.start.clamp(near.start, at)..sentence.end.clamp(at, near.end)
    }

    pub(super) fn is_in_headline(&self, at: usize) -> bool {
        is_headline(self.slice(&self.sentence(at)))
    }

    /// The start of the sentence, up to a position.
    pub(super) fn before(&self, at: usize) -> &'a str {
        &self.text[self.sentence(at).start..at]
    }

    pub(super) fn words_before(&self, at: usize) -> Vec<Token<'a>> {
        self.tokens(&(self.sentence(at).start..at)).collect()
    }

    pub(super) fn last_word_before(&self, at: usize) -> Option<&'a str> {
        self.before(at).split_whitespace().next_back()
    }

    pub(super) fn follows_the(&self, at: usize) -> bool {
        self.last_word_before(at)
            .is_some_and(|word| word.trim_start_matches(['"', '“', '(']).eq_ignore_ascii_case("the"))
    }

    /// The rest of the sentence, from the end of some words.
    pub(super) fn after(&self, end: usize) -> &'a str {
        let last = self.text.floor_char_boundary(end.saturating_sub(1));
        &self.text[end..self.sentence(last).end.max(end)]
    }

    pub(super) fn quotation_at(&self, at: usize) -> Option<&Quotation> {
        overlapping(&self.quotations, &(at..at + 1), |quotation| &quotation.bytes).first()
    }

    pub(super) fn furniture_in(&self, bytes: &Bytes) -> &[Bytes] {
        overlapping(&self.furniture, bytes, |furniture| furniture)
    }

    /// The bytes without the spaces and joining marks at their ends.
    pub(super) fn trimmed(&self, bytes: Bytes) -> Bytes {
        let is_filler = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '-' | '–' | '—');
        let kept = self.slice(&bytes).trim_start_matches(is_filler);
        let start = bytes.end - kept.len();
        start..start + kept.trim_end_matches(is_filler).len()
    }
}

/// Those of some sorted, disjoint items that overlap `bytes`.
pub(super) fn overlapping<'a, T>(items: &'a [T], bytes: &Bytes, place: impl Fn(&T) -> &Bytes) -> &'a [T] {
    let rest = &items[items.partition_point(|item| place(item).end <= bytes.start)..];
    &rest[..rest.partition_point(|item| place(item).start < bytes.end)]
}

/// From the first of some words to the last.
pub(super) fn extent(words: &[Token]) -> Bytes {
    words.first().zip(words.last()).map_or(0..0, |(first, last)| first.bytes.start..last.bytes.end)
}

pub(super) fn overlaps(a: &Bytes, b: &Bytes) -> bool {
    a.start < b.end && b.start < a.end
}
