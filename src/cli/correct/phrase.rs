//! Finds words that a user has quoted, whatever their case, accents and punctuation.

use std::ops::Range;

use crate::text::{Token, tokens};

/// Runs of words, with anything between them where the user wrote an ellipsis.
pub(super) struct Phrase(Vec<Vec<String>>);

impl Phrase {
    pub(super) fn new(quoted: &str) -> Self {
        let runs = quoted.split("...").flat_map(|run| run.split('…'));
        let words = |run: &str| tokens(run, 0..run.len()).map(|token| token.folded().into_owned()).collect::<Vec<_>>();
        Phrase(runs.map(words).filter(|run| !run.is_empty()).collect())
    }

    pub(super) fn is_in(&self, text: &str) -> bool {
        !self.places(text).is_empty()
    }

    pub(super) fn is_all_of(&self, text: &str) -> bool {
        Phrase::new(text).0 == self.0
    }

    /// The bytes of each place where it stands. Of several that end together, the shortest.
    pub(super) fn places(&self, text: &str) -> Vec<Range<usize>> {
        let words: Vec<Token> = tokens(text, 0..text.len()).collect();
        let starts = |run: &Vec<String>| -> Vec<usize> {
            let is_run = |window: &[Token]| window.iter().zip(run).all(|(token, word)| token.folded() == *word);
            words.windows(run.len()).enumerate().filter(|(_, window)| is_run(window)).map(|(at, _)| at).collect()
        };
        let starts: Vec<Vec<usize>> = self.0.iter().map(starts).collect();
        let place = |&first: &usize| {
            let end = self.0.iter().zip(&starts).try_fold(first, |from, (run, starts)| {
                Some(starts.get(starts.partition_point(|&start| start < from))? + run.len())
            })?;
            Some(words[first].bytes.start..words[end - 1].bytes.end)
        };
        let mut places: Vec<Range<usize>> = starts.first().into_iter().flatten().rev().filter_map(place).collect();
        places.dedup_by_key(|bytes| bytes.end);
        places.reverse();
        places
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found<'a>(quoted: &str, text: &'a str) -> Vec<&'a str> {
        Phrase::new(quoted).places(text).into_iter().map(|bytes| &text[bytes]).collect()
    }

    #[test]
    fn only_the_words_count() {
        assert_eq!(found("zoe didn't go", "“Zoë didn’t,  go,” he said"), ["Zoë didn’t,  go"]);
        assert_eq!(found("ridge", "the bridge"), [""; 0]);
        assert_eq!(found("…", "the bridge…"), [""; 0]);
    }

    #[test]
    fn an_ellipsis_spans_as_little_as_it_can() {
        assert_eq!(found("the ... shut", "The ferry ran, and the bridge shut. It shut."), ["the bridge shut"]);
    }
}
