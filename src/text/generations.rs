//! "Jr." and "III", which may be all that tells a son from his father.

use super::lexicon::{ENGLISH, WordList};
use super::tokens::{fold, tokens};

static GENERATIONS: WordList = WordList::new(ENGLISH, "generations");

pub(crate) fn is_generation(word: &str) -> bool {
    GENERATIONS.contains(&fold(word))
}

/// Where a generation ends, if one follows the name that ends here.
pub(crate) fn generation_after(text: &str, end: usize) -> Option<usize> {
    let near = text.floor_char_boundary(end + ", III ".len());
    let next = tokens(text, end..near).next()?;
    let is_next = matches!(&text[end..next.bytes.start], " " | ", ");
    (is_next && next.is_capitalised() && is_generation(next.word)).then_some(next.bytes.end)
}
