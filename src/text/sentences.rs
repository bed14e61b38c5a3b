//! Sentence boundaries as news text marks them.

use std::ops::Range;

use super::WordList;

static ABBREVIATIONS: WordList = WordList::new(super::ENGLISH, "abbreviations");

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

fn parts_sentences(word: &str, next: &str) -> bool {
    if next.starts_with(char::is_lowercase) {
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
    fn abbreviations_and_quotation_marks_do_not_mislead() {
        let text =
            "Dr. Ana J. Ruiz left the U.S. on Nov. 3. “Why?” she asked. “It's late.” It was in the U.S. He knew\nEnd";
        let found: Vec<&str> = sentences(text).into_iter().map(|range| &text[range]).collect();
        let expected =
            ["Dr. Ana J. Ruiz left the U.S. on Nov. 3.", "“Why?” she asked.", "“It's late.”", "It was in the U.S."];
        assert_eq!(found, [&expected[..], &["He knew", "End"]].concat());
    }
}
