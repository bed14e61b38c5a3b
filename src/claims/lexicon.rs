//! The word lists and patterns that the steps share.

pub(super) const LEXICON: &str = include_str!("../../lexicon/claims.txt");
