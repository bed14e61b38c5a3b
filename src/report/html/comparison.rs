//! Two versions of a passage, word against word.

use std::ops::Range;

use askama::Template;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::excerpt::Excerpt;
use crate::text::{fold, tokens};

/// Comparing costs the product of the lengths, so longer passages are marked whole.
const MOST_WORDS: usize = 400;

#[derive(Template)]
#[template(path = "comparison.html")]
pub(crate) struct Comparison<'a> {
    was: Version<'a>,
    now: Version<'a>,
}

struct Version<'a> {
    excerpt: Excerpt<'a>,
    /// The excerpt's words in pieces, each with whether the other version lacks it.
    pieces: Vec<(&'a str, bool)>,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(was: Excerpt<'a>, now: Excerpt<'a>) -> Self {
        let [removed, added] = differences(was.words, now.words);
        Comparison {
            was: Version { pieces: pieces(was.words, &removed), excerpt: was },
            now: Version { pieces: pieces(now.words, &added), excerpt: now },
        }
    }
}

/// Two versions without the words that both begin with, so that a short excerpt of each shows the change.
pub(super) fn from_first_difference(versions: [&str; 2]) -> [&str; 2] {
    let [was, now] = versions.map(|text| tokens(text, 0..text.len()));
    let differing = was.zip(now).find(|(was, now)| was.folded() != now.folded());
    differing.map_or(versions, |(was, now)| [&versions[0][was.bytes.start..], &versions[1][now.bytes.start..]])
}

/// The bytes of each text that the other does not have. Case and punctuation are no difference.
fn differences(was: &str, now: &str) -> [Vec<Range<usize>>; 2] {
    let words = [was, now].map(|text| tokens(text, 0..text.len()).collect::<Vec<_>>());
    let [old, new] = words.each_ref().map(|words| words.iter().map(|token| fold(token.word)).collect::<Vec<_>>());
    if old.len().max(new.len()) > MOST_WORDS {
        return [was, now].map(|text| std::iter::once(0..text.len()).collect());
    }
    let mut found = [Vec::new(), Vec::new()];
    for change in capture_diff_slices(Algorithm::Myers, &old, &new).iter().filter(|op| op.tag() != DiffTag::Equal) {
        for (side, changed) in [change.old_range(), change.new_range()].into_iter().enumerate() {
            if !changed.is_empty() {
                found[side].push(words[side][changed.start].bytes.start..words[side][changed.end - 1].bytes.end);
            }
        }
    }
    found
}

/// A text cut at some ranges, each piece with whether it is one of them. A range out of order is passed over.
pub(crate) fn pieces<'a>(text: &'a str, marked: &[Range<usize>]) -> Vec<(&'a str, bool)> {
    let (mut pieces, mut done) = (Vec::new(), 0);
    for bytes in marked.iter().filter(|bytes| !bytes.is_empty()) {
        if bytes.start < done {
            continue;
        }
        pieces.extend([(&text[done..bytes.start], false), (&text[bytes.clone()], true)]);
        done = bytes.end;
    }
    pieces.push((&text[done..], false));
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_words_that_differ_are_marked() {
        let (was, now) = ("“The bridge may need repairs,” Zoë said", "the bridge must close, Zoë said today");
        let [removed, added] = differences(was, now);
        assert_eq!(removed.into_iter().map(|bytes| &was[bytes]).collect::<Vec<_>>(), ["may need repairs"]);
        assert_eq!(added.into_iter().map(|bytes| &now[bytes]).collect::<Vec<_>>(), ["must close", "today"]);
        assert_eq!(from_first_difference([was, now]), ["may need repairs,” Zoë said", "must close, Zoë said today"]);
    }
}
