//! Entries that may be one, for the user to decide: names a slip of the keys apart, namesakes, and a bare surname.

use std::collections::BTreeSet;
use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::name::Name;
use crate::findings::NameKind;

/// In a shorter word one letter makes another name: "Mark", "Mary".
const FEWEST_LETTERS: usize = 5;
const MOST_SUGGESTIONS: usize = 3;

/// For each name, the earlier names that it may be a misspelling of, or short for.
pub(super) fn find(names: &[Option<Name>]) -> Vec<BTreeSet<usize>> {
    let mut holders: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    let mut by_surname: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    let earlier = |(index, name): (usize, &Option<Name>)| {
        let mut alike = BTreeSet::new();
        for key in name.iter().filter(|name| name.words.len() > 1 && !name.is_plain()).flat_map(near_spellings) {
            let holders = holders.entry(key).or_default();
            alike.extend(holders.iter().copied().filter(|&other| other != index));
            holders.extend((holders.len() < MOST_SUGGESTIONS).then_some(index));
        }
        if let Some(name) = name.as_ref().filter(|name| name.kind == NameKind::Person) {
            let bearers = by_surname.entry(name.last().to_owned()).or_default();
            alike.extend(bearers.iter().filter(|_| name.is_one_word_person()));
            bearers.extend((bearers.len() < MOST_SUGGESTIONS).then_some(index));
        }
        alike.into_iter().take(MOST_SUGGESTIONS).collect()
    };
    names.iter().enumerate().map(earlier).collect()
}

/// Hashes of the name, and of it without any one letter. Names that are a letter or a swap apart share one.
fn near_spellings(name: &Name) -> Vec<u64> {
    let hash = |words: &[String]| FxBuildHasher.hash_one((name.kind, name.country, &name.generation, words));
    let mut hashes = vec![hash(&name.words)];
    let mut words = name.words.clone();
    for (index, word) in name.words.iter().enumerate().filter(|(_, word)| word.chars().count() >= FEWEST_LETTERS) {
        // A slip seldom falls on the first letter, where it would make "Jason" of "Mason".
        for (at, _) in word.char_indices().skip(1) {
            words[index].remove(at);
            hashes.push(hash(&words));
            words[index].clone_from(word);
        }
    }
    hashes
}
