//! Whether the text uses a name as an outlet's.

use rustc_hash::FxHashSet;

use super::candidates::{Candidate, is_domain};
use super::catalogue::listed;
use super::lexicon::{CITED_BEFORE, NAME_WORDS, OUTLETS, SPOKEN_TO};
use crate::annotate::names::Mention;
use crate::annotate::nouns::{ORGANISATIONS, is_first_name, is_role};
use crate::annotate::page::{Bytes, Page, overlapping};
use crate::findings::NameKind;
use crate::text::{Patterns, WordList, fold, singular};

static NOT_OUTLETS: WordList = WordList::new(OUTLETS, "not outlets");
static MASTHEAD_WORDS: WordList = WordList::new(OUTLETS, "masthead words");
static DESCRIBED_BEFORE: Patterns = Patterns::new(OUTLETS, "described before");
static DESCRIBED_AFTER: Patterns = Patterns::new(OUTLETS, "described after");
static REPORTING_BEFORE: Patterns = Patterns::new(OUTLETS, "reporting before");
static REPORTING_AFTER: Patterns = Patterns::new(OUTLETS, "reporting after");
static PERSON_BEFORE: Patterns = Patterns::new(OUTLETS, "person before");
static PERSON_AFTER: Patterns = Patterns::new(OUTLETS, "person after");
static NOT_NEWS: Patterns = Patterns::new(OUTLETS, "not news");
static CITED_AFTER: Patterns = Patterns::new(OUTLETS, "cited after");

/// How the words around a name use it. Each says more than the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Usage {
    Plain,
    /// As any source may be: "according to X".
    Cited,
    /// As few but outlets are: "told X", "X reports".
    Reporting,
    /// "The newspaper X".
    Described,
}

pub(super) struct Evidence<'a> {
    page: &'a Page<'a>,
    names: &'a [Mention],
    /// The words of people's full names.
    personal: FxHashSet<&'a str>,
}

impl<'a> Evidence<'a> {
    pub(super) fn new(page: &'a Page, names: &'a [Mention]) -> Self {
        let people = names.iter().filter(|name| name.kind == NameKind::Person).map(|name| page.slice(&name.bytes));
        let people: FxHashSet<&str> = people.collect();
        // The tagger takes some outlets for people, but only a person has a first name or is called by a surname.
        let is_full_name = |name: &&&str| {
            let (Some((first, _)), Some((_, last))) = (name.split_once(' '), name.rsplit_once(' ')) else {
                return false;
            };
            first != "The" && (is_first_name(&fold(first)) || people.contains(last))
        };
        let personal = people.iter().filter(is_full_name).flat_map(|name| name.split(' ')).collect();
        Evidence { page, names, personal }
    }

    pub(super) fn shows_outlet(&self, candidate: &Candidate) -> bool {
        match listed(self.page.slice(&candidate.name)) {
            Some(listed) => !listed.is_ambiguous || self.means_the_listed_one(&candidate.bytes),
            None => self.is_unlisted_outlet(&candidate.bytes),
        }
    }

    fn means_the_listed_one(&self, bytes: &Bytes) -> bool {
        // Not "the People" of "the People's Party".
        let is_whole_name = |name: &Mention| name.kind == NameKind::Organisation && name.bytes.end <= bytes.end;
        let is_titled = self.page.follows_the(bytes.start)
            && overlapping(self.names, bytes, |name| &name.bytes).last().is_some_and(is_whole_name);
        let usage = self.usage(bytes);
        usage == Usage::Described || is_titled || (usage >= Usage::Cited && !self.is_personal(bytes))
    }

    fn is_unlisted_outlet(&self, bytes: &Bytes) -> bool {
        let (page, written, usage) = (self.page, self.page.slice(bytes), self.usage(bytes));
        let folded = fold(written);
        let words: Vec<&str> = folded.split(' ').collect();
        let is_bare = folded.len() <= 2 || (NAME_WORDS.contains(&folded) && !page.follows_the(bytes.start));
        if is_bare || NOT_OUTLETS.contains(&folded) || (is_institution(&words) && usage < Usage::Described) {
            return false;
        }
        (is_masthead(&words) && (usage >= Usage::Cited || page.follows_the(bytes.start)))
            || (usage >= Usage::Cited && (is_domain(written) || is_call_sign(written)))
            || (usage >= Usage::Cited && !self.is_personal(bytes) && self.is_used_as_one(bytes, usage))
    }

    /// The less a name looks like an outlet's, the more plainly it must be used as one.
    fn is_used_as_one(&self, bytes: &Bytes, usage: Usage) -> bool {
        let written = self.page.slice(bytes);
        let has_name_word = fold(written).split([' ', '-']).any(|word| NAME_WORDS.contains(word));
        let is_one_word = !written.contains(' ');
        let needed = match self.kind(bytes) {
            _ if has_name_word => Usage::Cited,
            kind if is_coined(written) && kind != Some(NameKind::Person) => Usage::Cited,
            Some(NameKind::Place) => return false,
            // Any word is capitalised at the start of a sentence: "Gunfire reported at the station".
            None if is_one_word && self.page.before(bytes.start).is_empty() => return false,
            Some(NameKind::Person) if is_one_word && !is_coined(written) => Usage::Described,
            _ if !written.contains(char::is_lowercase) => Usage::Described,
            _ => Usage::Reporting,
        };
        usage >= needed
    }

    fn usage(&self, bytes: &Bytes) -> Usage {
        let (before, after) = (self.page.before(bytes.start), self.page.after(bytes.end));
        if DESCRIBED_BEFORE.is_match(before) || DESCRIBED_AFTER.is_match(after) {
            Usage::Described
        } else if REPORTING_BEFORE.is_match(before) || (REPORTING_AFTER.is_match(after) && !NOT_NEWS.is_match(after)) {
            Usage::Reporting
        } else if CITED_BEFORE.is_match(before) || SPOKEN_TO.is_match(before) || CITED_AFTER.is_match(after) {
            Usage::Cited
        } else {
            Usage::Plain
        }
    }

    fn kind(&self, bytes: &Bytes) -> Option<NameKind> {
        overlapping(self.names, bytes, |name| &name.bytes).last().map(|name| name.kind)
    }

    fn is_personal(&self, bytes: &Bytes) -> bool {
        let words: Vec<&str> = self.page.slice(bytes).split(' ').collect();
        let has_title =
            PERSON_BEFORE.is_match(self.page.before(bytes.start)) || PERSON_AFTER.is_match(self.page.after(bytes.end));
        let has_first_name = words.len() == 2 && is_first_name(&fold(words[0]));
        (has_title || has_first_name || words.iter().any(|word| self.personal.contains(word)))
            && !self.page.follows_the(bytes.start)
    }
}

/// "Saltmere Gazette", "Estuary Express-News".
fn is_masthead(words: &[&str]) -> bool {
    let [_, .., last] = words else { return false };
    last.rsplit('-').next().is_some_and(|last| MASTHEAD_WORDS.contains(last))
}

/// "Press Office" and "Radio Spokesman Ana Ruiz" are no outlets, but "Army Times" and "Saltmere News Service" are.
fn is_institution(words: &[&str]) -> bool {
    let is_outlet = words.contains(&"news")
        || words.ends_with(&["press", "agency"])
        || words.last().is_some_and(|last| NAME_WORDS.contains(last));
    let is_official = |word: &&str| ORGANISATIONS.contains_noun(word) || is_role(&singular(word));
    !is_outlet && words.iter().filter(|word| !NAME_WORDS.contains(word)).any(is_official)
}

/// Words run together, as websites like them: "TechWire".
fn is_coined(name: &str) -> bool {
    let is_joint = |pair: &[u8]| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase();
    !name.contains(' ') && !name.starts_with("Mc") && name.as_bytes().windows(2).any(is_joint)
}

/// An American station: "KHOU", "WVFN-AM".
fn is_call_sign(name: &str) -> bool {
    let letters = name.split(|c: char| !c.is_alphabetic()).next().unwrap_or(name);
    (3..=4).contains(&letters.len())
        && letters.starts_with(['K', 'W'])
        && letters.bytes().all(|byte| byte.is_ascii_uppercase())
}
