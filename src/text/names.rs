//! Names, compared as a reader would.

use super::tokens::{fold, tokens};

/// The same for spellings of a name that differ only in case, accents, spacing or a leading "the".
pub(crate) fn name_key(name: &str) -> String {
    let words = tokens(name, 0..name.len()).map(|token| token.folded().replace('.', ""));
    words.skip_while(|word| word == "the").collect::<Vec<_>>().join(" ")
}

/// Whether a text has some words in a row, whatever their case and accents.
pub(crate) fn holds_words(text: &str, words: &str) -> bool {
    let folded = |text| tokens(text, 0..str::len(text)).map(|token| fold(token.bare())).collect::<Vec<_>>();
    let wanted = folded(words);
    !wanted.is_empty() && folded(text).windows(wanted.len()).any(|run| run == wanted)
}
