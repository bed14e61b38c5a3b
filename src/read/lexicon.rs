//! The word lists of the readers.

pub(super) const LEXICON: &str = include_str!("../../lexicon/reading.txt");
