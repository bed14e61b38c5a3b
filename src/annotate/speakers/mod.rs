//! Who each statement's source is, as far as the article itself says.

mod people;
mod phrase;
mod pronouns;
mod referents;
mod resolve;
mod roles;

use crate::text::WordList;

pub(super) use resolve::resolve;
pub(super) use roles::roles;

const SOURCES: &str = include_str!("../../../lexicon/sources.txt");
const ENGLISH: &str = include_str!("../../../lexicon/english.txt");

pub(super) static ORGANISATIONS: WordList = WordList::new(SOURCES, "organisations");
static PEOPLE: WordList = WordList::new(SOURCES, "people");
static DOCUMENTS: WordList = WordList::new(SOURCES, "documents");
static SPOKESPEOPLE: WordList = WordList::new(SOURCES, "spokespeople");
static TITLES: WordList = WordList::new(SOURCES, "titles");
static PREPOSITIONS: WordList = WordList::new(ENGLISH, "prepositions");
static DETERMINERS: WordList = WordList::new(ENGLISH, "determiners");

/// Whether a lower-case word names a job or an office.
pub(super) fn is_role(word: &str) -> bool {
    PEOPLE.contains(word) || TITLES.contains(word)
}

pub(super) fn is_first_name(word: &str) -> bool {
    referents::Gender::of_first_name(word).is_some()
}

/// Whether a lower-case word is a noun for people or for a document.
pub(super) fn is_source_noun(word: &str) -> bool {
    PEOPLE.contains_noun(word) || DOCUMENTS.contains_noun(word)
}
