//! Joins sources that have one name.

use rustc_hash::FxHashMap;

use super::groups::Groups;
use super::sources::Source;
use crate::annotate::outlet_key;
use crate::findings::{Naming, Voice};
use crate::text::{fold, tokens};
use crate::trace::lexicon::is_nickname;

/// Within one story, more bearers of a surname than this are not compared.
const MOST_NAMESAKES: usize = 16;

pub(super) fn join(sources: &[Source], groups: &mut Groups) {
    let named = |naming: Naming| names_of(sources, naming);
    let mut outlets: FxHashMap<String, usize> = FxHashMap::default();
    for (index, name) in named(Naming::Outlet) {
        groups.join_by_name(*outlets.entry(outlet_key(name)).or_insert(index), index);
    }
    let people = Directory::new(named(Naming::Named), are_one_person);
    let bodies = Directory::new(named(Naming::Organisation), are_one_body);
    for (directory, naming) in [(&people, Naming::Named), (&bodies, Naming::Organisation)] {
        for (index, name) in named(naming) {
            groups.join_by_name(directory.find(name).unwrap_or(index), index);
        }
    }
    // An organisation's unnamed spokesperson and its statement are its voice.
    let mut unheard: FxHashMap<Vec<String>, usize> = FxHashMap::default();
    for (index, source) in sources.iter().enumerate().filter(|(_, source)| source.speaker.name.is_none()) {
        let is_statement = source.speaker.description.as_deref().is_some_and(|words| words.contains("statement"));
        if let Some(body) =
            source.speaker.speaks_for.as_deref().filter(|_| source.speaker.naming != Naming::Document || is_statement)
        {
            groups.join(bodies.find(body).unwrap_or_else(|| *unheard.entry(words(body)).or_insert(index)), index);
        }
    }
}

/// An organisation's named spokesperson is its voice too, if it is also heard under its own name.
pub(super) fn join_spokespeople(sources: &[Source], groups: &mut Groups) {
    let bodies = Directory::new(names_of(sources, Naming::Organisation), are_one_body);
    for (index, _) in names_of(sources, Naming::Named) {
        if let Some(body) = sources[index].speaker.speaks_for.as_deref().and_then(|body| bodies.find(body)) {
            groups.join_to_body(index, body);
        }
    }
}

fn names_of<'a>(sources: &'a [Source], naming: Naming) -> impl Iterator<Item = (usize, &'a str)> {
    let of_kind = sources.iter().enumerate().filter(move |(_, source)| source.speaker.naming == naming);
    of_kind.filter_map(|(index, source)| Some((index, source.speaker.name.as_deref()?)))
}

/// Whether a word of one name is, but for a slip in its spelling, a word of the other. That is evidence only
/// together with something else, such as a shared quotation.
pub(in crate::trace) fn resemble(a: &str, b: &str) -> bool {
    let is_near = |ours: &String, theirs: &String| {
        let opening = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
        let ending = ours.chars().rev().zip(theirs.chars().rev()).take_while(|(a, b)| a == b).count();
        let longest = ours.chars().count().max(theirs.chars().count());
        longest > 2 && opening + ending + longest / 5 >= longest
    };
    words(a).iter().any(|ours| words(b).iter().any(|theirs| is_near(ours, theirs)))
}

/// Whether each word of the shorter name resembles one of the longer. Relatives differ in one.
pub(super) fn is_variant(a: &str, b: &str) -> bool {
    [(a, b), (b, a)].iter().any(|(short, long)| words(short).iter().all(|word| resemble(word, long)))
}

/// For each voice, the first voice of the organisation or person that it speaks for, or else itself.
pub(super) fn parties(voices: &[Voice]) -> Vec<usize> {
    let principals = voices.iter().enumerate().filter_map(|(index, voice)| {
        Some((index, voice.speaks_for.as_deref().or(voice.name.as_deref()).filter(|_| voice.naming != Naming::Outlet)?))
    });
    let principals: Vec<(usize, &str)> = principals.collect();
    let directory = Directory::new(principals.iter().copied(), are_one_body);
    let mut party: Vec<usize> = (0..voices.len()).collect();
    for (index, name) in principals {
        party[index] = directory.find(name).unwrap_or(index);
    }
    party
}

/// The fullest forms of some names, by their last word and by their initials.
struct Directory {
    entries: FxHashMap<String, Vec<(Vec<String>, usize)>>,
    are_one: fn(&[String], &[String]) -> bool,
}

impl Directory {
    fn new<'a>(names: impl Iterator<Item = (usize, &'a str)>, are_one: fn(&[String], &[String]) -> bool) -> Self {
        let mut names: Vec<(Vec<String>, usize)> = names.map(|(index, name)| (exact_words(name), index)).collect();
        names.sort_by_key(|(words, _)| std::cmp::Reverse(words.len()));
        let mut directory = Directory { entries: FxHashMap::default(), are_one };
        for (words, index) in names {
            if directory.matching(&words).len() != 1
                && !directory.matching(&words).iter().any(|(known, _)| *known == words)
            {
                for key in words.last().cloned().into_iter().chain((words.len() > 2).then(|| initials(&words))) {
                    let namesakes = directory.entries.entry(key).or_default();
                    namesakes.extend((namesakes.len() < MOST_NAMESAKES).then(|| (words.clone(), index)));
                }
            }
        }
        directory
    }

    fn matching(&self, words: &[String]) -> Vec<&(Vec<String>, usize)> {
        let namesakes = words.last().and_then(|last| self.entries.get(last)).into_iter().flatten();
        namesakes.filter(|(known, _)| (self.are_one)(known, words)).collect()
    }

    /// A short form that fits two names is neither's.
    fn find(&self, name: &str) -> Option<usize> {
        let words = exact_words(name);
        match self.matching(&words)[..] {
            [(_, only)] => Some(*only),
            ref several => several.iter().find(|(known, _)| *known == words).map(|(_, index)| *index),
        }
    }
}

pub(crate) fn words(name: &str) -> Vec<String> {
    let words =
        tokens(name, 0..name.len()).flat_map(|token| token.bare().split('-')).map(|word| fold(word).replace('.', ""));
    words
        .filter(|word| !["the", "of", "for", "and", "inc", "corp", "ltd", "jr", "al"].contains(&word.as_str()))
        .collect()
}

/// With "Jr." as part of the surname: a son's words must not become his father's.
fn exact_words(name: &str) -> Vec<String> {
    let mut words = words(name);
    let is_junior = tokens(name, 0..name.len()).any(|token| token.folded() == "jr");
    if is_junior && let Some(surname) = words.last_mut() {
        surname.push_str(" jr");
    }
    words
}

fn initials(words: &[String]) -> String {
    words.iter().filter_map(|word| word.chars().next()).collect()
}

/// The same surname, and first names of which one is short for the other ("Stew" and "Stewart", "Dick" and "Richard").
pub(crate) fn are_one_person(a: &[String], b: &[String]) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let starts_alike =
        |a: &String, b: &String| a.starts_with(b) || b.starts_with(a) || is_nickname(a, b) || is_nickname(b, a);
    short.last() == long.last()
        && (short.len() <= 1 || long[..long.len() - 1].iter().any(|given| starts_alike(given, &short[0])))
}

/// "Port Authority" and "Harbour Port Authority"; "DHS" and its three words.
pub(crate) fn are_one_body(full: &[String], name: &[String]) -> bool {
    full.ends_with(name) || (name.len() == 1 && full.len() > 2 && name[0] == initials(full))
}
