//! Everything that could be an outlet's name: listed names, and runs of capitalised words.
//!
//! The tagger's names will not do. It learned from few outlets, and takes many for people or splits them.

use super::catalogue::listed;
use super::lexicon::{NAME_WORDS, OUTLETS};
use crate::annotate::page::{Bytes, Page};
use crate::text::{Patterns, Token, WordList, fold};

static CONNECTORS: WordList = WordList::new(OUTLETS, "connectors");
static NOT_IN_NAMES: WordList = WordList::new(OUTLETS, "not in names");
static EDITIONS: WordList = WordList::new(OUTLETS, "editions");
static DOMAIN_ENDINGS: WordList = WordList::new(OUTLETS, "domain endings");
static ADJECTIVES: Patterns = Patterns::new(OUTLETS, "adjectives");

const MOST_WORDS: usize = 6;

pub(super) struct Candidate {
    pub(super) bytes: Bytes,
    /// The name without its edition: "BBC" of "BBC Hausa".
    pub(super) name: Bytes,
}

pub(super) fn candidates(page: &Page) -> Vec<Candidate> {
    let words: Vec<Token> = page.tokens(&(0..page.text.len())).collect();
    let (mut found, mut rest) = (Vec::new(), &words[..]);
    while !rest.is_empty() {
        let length = run_length(page, rest);
        if (1..=MOST_WORDS).contains(&length) && !is_in_address(page, &rest[..length]) {
            found.extend(listed_in(page, &rest[..length]).or_else(|| unlisted(page, &rest[..length])));
        }
        rest = &rest[length.max(1)..];
    }
    found
}

/// How many of the first words could be one name.
fn run_length(page: &Page, words: &[Token]) -> usize {
    if !can_be_in_name(&words[0]) && !opens_name(page, words) {
        return 0;
    }
    let mut length = 1;
    while let Some(more) = listed_continuation(page, &words[length - 1..]).or_else(|| step(page, &words[length - 1..]))
    {
        length += more;
    }
    length
}

/// "Stars and Stripes", "Re/code" and "E! Online" hold what would end another name.
fn listed_continuation(page: &Page, words: &[Token]) -> Option<usize> {
    (1..words.len().min(3)).rfind(|&more| {
        let name = page.slice(&name_of(&words[..=more]));
        let may_end_name = words[more].is_capitalised() || name.contains('/');
        may_end_name && !name.contains(['\n', ',', '.', '(']) && listed(name).is_some()
    })
}

/// How many words a name goes on for after the first of these: one, two with a connector, or none.
fn step(page: &Page, words: &[Token]) -> Option<usize> {
    let adjoins =
        |at: usize| matches!(&page.text[words[at - 1].bytes.end..words[at].bytes.start], " " | "\u{a0}" | " & ");
    let next = words.get(1).filter(|_| adjoins(1) && words[0].bare() == words[0].word)?;
    let is_connected =
        CONNECTORS.contains(next.word) && words.get(2).is_some_and(|then| adjoins(2) && can_be_in_name(then));
    (can_be_in_name(next) || is_channel_number(next)).then_some(1).or(is_connected.then_some(2))
}

/// "Sunday Times", "9 News" and "al Sabah" begin with words that are no name alone.
fn opens_name(page: &Page, words: &[Token]) -> bool {
    let [first, next, ..] = words else { return false };
    let is_before_name_word =
        (first.word == "Sunday" || is_channel_number(first)) && NAME_WORDS.contains(&next.folded());
    (is_before_name_word || matches!(first.word, "al" | "el"))
        && next.is_capitalised()
        && page.text[first.bytes.end..next.bytes.start] == *" "
}

fn is_channel_number(word: &Token) -> bool {
    word.word.len() <= 2 && word.word.bytes().all(|byte| byte.is_ascii_digit())
}

fn can_be_in_name(word: &Token) -> bool {
    let is_listed_with_digit = || word.word.contains(|c: char| c.is_ascii_digit()) && listed(word.bare()).is_some();
    (word.word.contains(char::is_uppercase) || is_domain(word.bare()) || is_listed_with_digit())
        && !NOT_IN_NAMES.contains(&fold(word.bare()))
}

pub(super) fn is_domain(word: &str) -> bool {
    word.rsplit_once('.').is_some_and(|(name, ending)| name.len() > 2 && DOMAIN_ENDINGS.contains(&fold(ending)))
}

/// Whether the words are part of a handle, a hashtag or a URL.
fn is_in_address(page: &Page, run: &[Token]) -> bool {
    let (before, after) = (&page.text[..run[0].bytes.start], &page.text[name_of(run).end..]);
    before.ends_with(['@', '#', '.'])
        || ["//", ".com/", ".co/"].iter().any(|address| before.ends_with(address))
        || (after.starts_with('/') && is_domain(run[0].word))
}

/// The longest listed name in a run: "Reuters" in "Reuters Tuesday Briefing".
fn listed_in(page: &Page, run: &[Token]) -> Option<Candidate> {
    let is_listed = |words: &[Token]| listed(page.slice(&name_of(words))).is_some_and(|listed| !listed.is_ambiguous);
    let mut longest_first =
        (1..=run.len()).rev().flat_map(|size| (0..=run.len() - size).map(move |from| from..from + size));
    let found = longest_first.find(|words| is_listed(&run[words.clone()]))?;
    let end = found.end + edition_length(&run[found.end..]);
    Some(Candidate { bytes: name_of(&run[found.start..end]), name: name_of(&run[found]) })
}

fn edition_length(words: &[Token]) -> usize {
    words.iter().take_while(|word| EDITIONS.contains(&fold(word.bare()))).count()
}

/// A run without the adjective before it: "Le Soir" in "Belgian Le Soir", but all of "Belgian Times".
fn unlisted(page: &Page, run: &[Token]) -> Option<Candidate> {
    let is_title = listed(page.slice(&name_of(run))).is_some()
        || run.iter().skip(1).any(|word| NAME_WORDS.contains(&fold(word.bare())));
    let adjective = run.iter().take(2).rposition(|word| ADJECTIVES.is_match(word.word)).filter(|_| !is_title);
    let words = &run[adjective.map_or(0, |at| at + 1)..];
    let mut bytes = (!words.is_empty()).then(|| name_of(words))?;
    if page.text[bytes.end..].starts_with(" magazine") {
        bytes.end += " magazine".len();
    }
    Some(Candidate { name: bytes.clone(), bytes })
}

/// Of one word or more, without a closing "'s".
fn name_of(words: &[Token]) -> Bytes {
    let last = &words[words.len() - 1];
    words[0].bytes.start..last.bytes.start + last.bare().len()
}
