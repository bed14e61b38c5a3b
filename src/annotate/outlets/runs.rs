//! Runs of capitalised words: everything that could be an outlet's name.
//!
//! The tagger's names will not do. It learned from few outlets, and takes many for people or splits them.

use super::catalogue::listed;
use super::{NAME_WORDS, OUTLETS};
use crate::annotate::page::{Bytes, Page};
use crate::text::{Token, WordList};

static CONNECTORS: WordList = WordList::new(OUTLETS, "connectors");
static NOT_IN_NAMES: WordList = WordList::new(OUTLETS, "not in names");

const MOST_WORDS: usize = 6;

/// Each run as its words' places, the last without its "'s".
pub(super) fn runs(page: &Page) -> Vec<Vec<Bytes>> {
    let words: Vec<Token> = page.tokens(&(0..page.text.len())).collect();
    let mut runs: Vec<Vec<Bytes>> = Vec::new();
    let mut index = 0;
    while index < words.len() {
        let start = index;
        index += 1;
        if !can_be_in_name(&words[start]) && !opens_name(page, &words[start..]) {
            continue;
        }
        while let Some(step) = continuation(page, &words[index - 1..]) {
            index += step;
        }
        if index - start <= MOST_WORDS {
            runs.push(
                words[start..index].iter().map(|word| word.bytes.start..word.bytes.start + word.bare().len()).collect(),
            );
        }
    }
    runs
}

/// How many words the name goes on for after the first of these: one, two with a connector, or none.
fn continuation(page: &Page, words: &[Token]) -> Option<usize> {
    let adjoins =
        |at: usize| matches!(&page.text[words[at - 1].bytes.end..words[at].bytes.start], " " | "\u{a0}" | " & ");
    let next = words.get(1).filter(|_| adjoins(1) && words[0].bare() == words[0].word)?;
    let is_listed =
        |then: &Token| listed(&page.text[words[0].bytes.start..then.bytes.start + then.bare().len()]).is_some();
    if words.get(2).is_some_and(|then| !next.is_capitalised() && then.is_capitalised() && is_listed(then)) {
        return Some(2);
    }
    let is_connected =
        CONNECTORS.contains(next.word) && words.get(2).is_some_and(|then| adjoins(2) && can_be_in_name(then));
    let is_channel_number = next.word.len() <= 2 && next.word.bytes().all(|byte| byte.is_ascii_digit());
    (can_be_in_name(next) || is_channel_number).then_some(1).or(is_connected.then_some(2))
}

/// "Sunday Times", "9 News" and "al Sabah" begin with words that are no name alone.
fn opens_name(page: &Page, words: &[Token]) -> bool {
    let [first, next, ..] = words else { return false };
    let is_before_name_word = (first.word == "Sunday" || (first.word.len() <= 2 && first.word.parse::<u8>().is_ok()))
        && NAME_WORDS.contains(&next.folded());
    (is_before_name_word || matches!(first.word, "al" | "el"))
        && next.is_capitalised()
        && page.text[first.bytes.end..next.bytes.start] == *" "
}

fn can_be_in_name(word: &Token) -> bool {
    (word.word.contains(char::is_uppercase) || is_domain(word.bare()))
        && !NOT_IN_NAMES.contains(&crate::text::fold(word.bare()))
}

pub(super) fn is_domain(word: &str) -> bool {
    const ENDINGS: [&str; 14] =
        ["com", "org", "net", "info", "uk", "au", "nz", "ca", "ie", "in", "fr", "de", "es", "tv"];
    word.rsplit_once('.').is_some_and(|(name, ending)| name.len() > 2 && ENDINGS.contains(&ending))
}
