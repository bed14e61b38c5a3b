//! What the words of a description show about a source.

use super::lexicon::SOURCES;
use crate::findings::Naming;
use crate::text::{ENGLISH, WordList, singular, tokens};

pub(super) static ORGANISATIONS: WordList = WordList::new(SOURCES, "organisations");
pub(super) static PEOPLE: WordList = WordList::new(SOURCES, "people");
pub(super) static DOCUMENTS: WordList = WordList::new(SOURCES, "documents");
pub(super) static SPOKESPEOPLE: WordList = WordList::new(SOURCES, "spokespeople");
pub(crate) static TITLES: WordList = WordList::new(SOURCES, "titles");
pub(super) static PREPOSITIONS: WordList = WordList::new(ENGLISH, "prepositions");
pub(super) static DETERMINERS: WordList = WordList::new(ENGLISH, "determiners");
pub(super) static RELATIVES: WordList = WordList::new(ENGLISH, "relatives");
static FUNCTION_WORDS: WordList = WordList::new(SOURCES, "other function words");
static NEWS: WordList = WordList::new(SOURCES, "news");
static COUNTS: WordList = WordList::new(SOURCES, "counts");
static PLURALS: WordList = WordList::new(SOURCES, "plurals without an s");

/// Whether a phrase has a noun for people or for a document near its start.
pub(crate) fn describes_a_source(phrase: &str) -> bool {
    const HEAD_REACH: usize = 6;
    let mut words = tokens(phrase, 0..phrase.len()).take(HEAD_REACH).map(|word| word.folded());
    words.any(|word| PEOPLE.contains_noun(&word) || DOCUMENTS.contains_noun(&word))
}

// The rest take words in lower case.

/// Whether a word names a job or an office.
pub(super) fn is_role(word: &str) -> bool {
    PEOPLE.contains(word) || TITLES.contains(word)
}

pub(super) fn is_first_name(word: &str) -> bool {
    Gender::of_first_name(word).is_some()
}

pub(super) fn naming_of(noun: &str) -> Option<Naming> {
    // One report is a document; "reports" are other people's news.
    if noun == "reports" {
        return Some(Naming::Outlet);
    }
    let lists = [
        (&PEOPLE, Naming::Unnamed),
        (&NEWS, Naming::Outlet),
        (&DOCUMENTS, Naming::Document),
        (&ORGANISATIONS, Naming::Organisation),
    ];
    lists.into_iter().find(|(list, _)| list.contains_noun(noun)).map(|(_, naming)| naming)
}

pub(super) fn is_known_noun(word: &str) -> bool {
    naming_of(word).is_some()
}

pub(super) fn is_count(word: &str) -> bool {
    COUNTS.contains_noun(word) || (word.starts_with(|c: char| c.is_ascii_digit()) && !word.ends_with("old"))
}

pub(super) fn is_plural(noun: &str) -> bool {
    singular(noun) != noun || PLURALS.contains(noun)
}

pub(super) fn sounds_like_person(noun: &str) -> bool {
    ["er", "or", "ist", "ian", "ant", "ent", "man", "friend", "-old"].iter().any(|ending| noun.ends_with(ending))
}

/// Whether a word says nothing of who is meant.
pub(super) fn is_function_word(word: &str) -> bool {
    DETERMINERS.contains(word) || PREPOSITIONS.contains(word) || FUNCTION_WORDS.contains(word)
}

static MALE: WordList = WordList::new(SOURCES, "male");
static FEMALE: WordList = WordList::new(SOURCES, "female");
static MALE_NAMES: WordList = WordList::new(SOURCES, "male names");
static FEMALE_NAMES: WordList = WordList::new(SOURCES, "female names");

/// Which pronoun a referent takes. It serves to follow "he" and "she", and is never reported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gender {
    He,
    She,
}

impl Gender {
    pub(super) fn of_word(word: &str) -> Option<Gender> {
        MALE.contains(word).then_some(Gender::He).or(FEMALE.contains(word).then_some(Gender::She))
    }

    pub(super) fn of_first_name(name: &str) -> Option<Gender> {
        MALE_NAMES.contains(name).then_some(Gender::He).or(FEMALE_NAMES.contains(name).then_some(Gender::She))
    }
}
