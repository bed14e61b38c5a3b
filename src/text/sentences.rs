//! Sentence boundaries as news text marks them.

use std::ops::Range;

use super::lexicon::{ENGLISH, WordList};
use super::tokens::{Token, tokens};

static ABBREVIATIONS: WordList = WordList::new(ENGLISH, "abbreviations");
static SMALL_WORDS: WordList = WordList::new(ENGLISH, "small words");

const CLOSING_MARKS: [char; 6] = ['"', '”', '\'', '’', ')', ']'];

/// The byte ranges of the sentences, in order and without the space around them. A line's end ends a sentence.
pub(crate) fn sentences(text: &str) -> Vec<Range<usize>> {
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut previous = "";
    for word in text.split_whitespace() {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        match found.last_mut() {
            Some(open) if !text[open.end..start].contains('\n') && !parts_sentences(previous, word) => {
                open.end = start + word.len();
            }
            _ => found.push(start..start + word.len()),
        }
        previous = word;
    }
    found
}

/// Whether a sentence Is Written Like This, so that its capitals show no names or titles.
pub(crate) fn is_headline(sentence: &str) -> bool {
    const FEWEST_CAPITALS: usize = 6;
    let mut telling = tokens(sentence, 0..sentence.len()).filter(|token| !SMALL_WORDS.contains(token.word));
    let is_lower = |token: &Token| token.word.starts_with(char::is_lowercase);
    telling.try_fold(0, |count, token| (!is_lower(&token)).then_some(count + 1)) >= Some(FEWEST_CAPITALS)
}

fn parts_sentences(word: &str, next: &str) -> bool {
    let is_numbering = matches!(word.trim_start_matches(['(', '"', '“']), "No." | "Nos." | "Vol.")
        && next.starts_with(|c: char| c.is_ascii_digit());
    if is_numbering || next.starts_with(char::is_lowercase) {
        return false;
    }
    let unquoted = word.trim_end_matches(CLOSING_MARKS);
    match unquoted.strip_suffix('.') {
        Some(stem) => unquoted.len() < word.len() || !is_abbreviation(stem) || opens_sentence(next),
        None => unquoted.ends_with(['?', '!']),
    }
}

fn is_abbreviation(stem: &str) -> bool {
    let last = stem.rsplit(|c: char| !c.is_alphanumeric() && c != '\'' && c != '’').next().unwrap_or(stem);
    let is_initial = last.len() == 1 && last.starts_with(char::is_alphabetic);
    is_initial || ABBREVIATIONS.contains(&last.to_lowercase())
}

/// Words that start a sentence even after "U.S." or "Inc.".
fn opens_sentence(word: &str) -> bool {
    matches!(word, "The" | "He" | "She" | "It" | "They" | "But" | "In" | "This" | "That") || word.starts_with('“')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_is_an_abbreviation_only_before_a_number() {
        assert_eq!(sentences("She is the No. 2 at the port.").len(), 1);
        assert_eq!(sentences("Is it safe? No. Two cables broke.").len(), 3);
    }

    #[test]
    fn abbreviations_and_quotation_marks_do_not_mislead() {
        let text =
            "Dr. Ana J. Ruiz left the U.S. on Nov. 3. “Why?” she asked. “It's late.” It was in the U.S. He knew\nEnd";
        let found: Vec<&str> = sentences(text).into_iter().map(|range| &text[range]).collect();
        let expected =
            ["Dr. Ana J. Ruiz left the U.S. on Nov. 3.", "“Why?” she asked.", "“It's late.”", "It was in the U.S."];
        assert_eq!(found, [&expected[..], &["He knew", "End"]].concat());
    }
}
