//! Joins an article's mentions of a name into one referent, and gathers how the article describes it.

use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::context::Context;
use super::descriptions;
use super::generations::{shared_surnames, with_generation};
use super::referents::Referent;
use crate::annotate::lexicon::SOURCES;
use crate::annotate::names::Mention;
use crate::annotate::nouns::{Gender, PEOPLE, PREPOSITIONS, SPOKESPEOPLE, TITLES, is_function_word};
use crate::annotate::page::Bytes;
use crate::findings::{NameKind, Naming};
use crate::text::{Token, WordList, entries, fold, is_generation, one_line, singular, tokens};

static KIN: WordList = WordList::new(SOURCES, "kin");
static COMMON_BODIES: WordList = WordList::new(SOURCES, "common bodies");
static SHORT_TITLES: LazyLock<Vec<(&str, &str)>> =
    LazyLock::new(|| entries(SOURCES, "short titles").filter_map(|entry| entry.split_once(' ')).collect());

/// More people than this with one surname cannot be told apart by it anyway.
const MOST_NAMESAKES: usize = 8;

/// The referents of an article.
#[derive(Default)]
pub(super) struct Register {
    pub(super) referents: Vec<Referent>,
    /// For each of the article's names, its referent.
    pub(super) of_mention: Vec<usize>,
    people_by_word: FxHashMap<String, Vec<usize>>,
    bodies_by_name: FxHashMap<String, usize>,
    outlets_by_name: FxHashMap<String, usize>,
    /// People introduced as someone's wife, son or the like, who do not own a shared surname.
    relatives: FxHashSet<usize>,
    /// The surnames whose bearers are told apart by "Jr." or the like.
    shared_surnames: FxHashSet<String>,
}

impl Register {
    pub(super) fn new(context: Context) -> Self {
        let (of_mention, shared_surnames) = (vec![0; context.names.len()], shared_surnames(context));
        let mut register = Register { of_mention, shared_surnames, ..Register::default() };
        // Full names first, so that a surname in a headline finds the person whom the text goes on to introduce.
        let mut order: Vec<usize> = (0..context.names.len()).collect();
        order.sort_by_key(|&index| !context.page.slice(&context.names[index].bytes).contains(' '));
        for index in order {
            let mention = &context.names[index];
            let referent = match mention.kind {
                NameKind::Person => register.person(context, &mention.bytes),
                _ => register.body(context.page.slice(&with_owner(context, &mention.bytes))),
            };
            register.of_mention[index] = referent;
            register.note_description(context, mention, referent);
        }
        register
    }

    pub(super) fn add(&mut self, referent: Referent) -> usize {
        self.referents.push(referent);
        self.referents.len() - 1
    }

    pub(super) fn knows_person(&self, word: &str) -> bool {
        self.people_by_word.contains_key(&*fold(word))
    }

    pub(super) fn person(&mut self, context: Context, name: &Bytes) -> usize {
        let name = &with_generation(context, name);
        let all: Vec<Token> = context.page.tokens(name).collect();
        let first = all.iter().find(|word| !TITLES.contains(&word.folded())).or(all.last());
        let start = first.map_or(name.start, |word| word.bytes.start);
        let written = one_line(&context.page.text[start..name.end]);
        let words = self.person_words(&written);
        let title = context.page.last_word_before(start).map(|word| fold(word.trim_end_matches('.')));
        let gender = title.and_then(|title| Gender::of_word(&title));

        let known = self.known_person(&written, &words, gender);
        let index = known.unwrap_or_else(|| self.add(Referent::new(Naming::Named, None)));
        let referent = &mut self.referents[index];
        let by_first_name = words.first().filter(|_| known.is_none()).and_then(|first| Gender::of_first_name(first));
        referent.gender = referent.gender.or(gender).or(by_first_name);
        let fullness = |name: &str| (name.contains(char::is_lowercase), name.split(' ').count());
        if referent.speaker.name.as_deref().is_none_or(|known| fullness(&written) > fullness(known)) {
            referent.speaker.name = Some(written);
        }
        for word in words {
            let sharing = self.people_by_word.entry(word).or_default();
            if sharing.len() < MOST_NAMESAKES && !sharing.contains(&index) {
                sharing.push(index);
            }
        }
        index
    }

    /// A generation is part of the surname where it tells people apart, and is otherwise left out.
    fn person_words(&self, name: &str) -> Vec<String> {
        let mut words = name_words(name);
        if let Some(generation) = words.pop_if(|last| is_generation(last))
            && let Some(surname) = words.last_mut().filter(|surname| self.shared_surnames.contains(*surname))
        {
            surname.push_str(&generation);
        }
        words
    }

    fn known_person(&self, written: &str, words: &[String], gender: Option<Gender>) -> Option<usize> {
        let name_of = |index: usize| self.referents[index].speaker.name.as_deref().unwrap_or("");
        let fitting = self.people_by_word.get(words.last()?)?.iter().copied().filter(|&index| {
            let is_other_gender = gender.zip(self.referents[index].gender).is_some_and(|(this, known)| this != known);
            !(words.len() == 1 && is_other_gender) && is_same_name(words, &self.person_words(name_of(index)))
        });
        fitting.min_by_key(|&index| (!name_of(index).ends_with(written), self.relatives.contains(&index), index))
    }

    /// An organisation, or a place that may speak as one. Its initials stand for it too.
    pub(super) fn body(&mut self, name: &str) -> usize {
        let written = one_line(name.trim_start_matches("The ").trim_start_matches("the "));
        let words = name_words(&written);
        if let Some(&index) = self.bodies_by_name.get(&words.concat()) {
            return index;
        }
        let capitals: String =
            written.split(' ').filter_map(|word| word.chars().next()).filter(|c| c.is_uppercase()).collect();
        let index = self.add(Referent::new(Naming::Organisation, Some(written)));
        self.referents[index].describe(words.iter().cloned());
        self.bodies_by_name.insert(words.concat(), index);
        if capitals.len() > 2 {
            self.bodies_by_name.entry(capitals.to_lowercase()).or_insert(index);
        }
        index
    }

    pub(super) fn outlet(&mut self, name: &str) -> usize {
        let next = self.referents.len();
        let index = *self.outlets_by_name.entry(name.to_owned()).or_insert(next);
        if index == next {
            self.add(Referent::new(Naming::Outlet, Some(name.to_owned())));
        }
        index
    }

    fn note_description(&mut self, context: Context, mention: &Mention, index: usize) {
        let Some(description) = descriptions::beside(context, &mention.bytes) else { return };
        let words: Vec<String> = context.page.tokens(&description).map(|word| singular(&fold(word.bare()))).collect();
        if mention.kind == NameKind::Person {
            self.note_role(context, index, &description, &words);
        }
        let in_full = SHORT_TITLES.iter().filter(|(short, _)| words.iter().any(|word| word == short));
        let in_full: Vec<String> = in_full.map(|&(_, noun)| noun.to_owned()).collect();
        self.referents[index].describe(words.into_iter().chain(in_full));
    }

    fn note_role(&mut self, context: Context, index: usize, description: &Bytes, words: &[String]) {
        let referent = &mut self.referents[index];
        let own_words = &words[..words.iter().position(|word| PREPOSITIONS.contains(word)).unwrap_or(words.len())];
        referent.gender = referent.gender.or(own_words.iter().rev().find_map(|word| Gender::of_word(word)));
        if own_words.iter().any(|word| KIN.contains(word)) {
            self.relatives.insert(index);
        }
        let speaker = &mut referent.speaker;
        if speaker.speaks_for.is_none() && own_words.iter().any(|word| SPOKESPEOPLE.contains(word)) {
            let owner = context.names_in(description).first();
            speaker.speaks_for = owner.map(|name| one_line(context.page.slice(&name.bytes)));
        }
        let is_only_a_title = words.iter().all(|word| TITLES.contains(word));
        let is_in_source = !context.sources_in(description).is_empty() && words.len() > 1 && !is_only_a_title;
        if speaker.description.is_none() && (is_in_source || words.iter().any(|word| PEOPLE.contains(word))) {
            speaker.description = descriptions::presentable(context.page, description);
        }
    }
}

/// Many countries have a "Foreign Ministry", so "Iran's" or "Iranian" before one is part of its name.
fn with_owner(context: Context, name: &Bytes) -> Bytes {
    let page = context.page;
    if !page.tokens(name).any(|word| COMMON_BODIES.contains(&word.folded())) {
        return name.clone();
    }
    let owner = page.words_before(name.start).pop().filter(|word| {
        word.is_capitalised() && !is_function_word(&word.folded()) && page.text[word.bytes.end..name.start] == *" "
    });
    let start = owner.map_or(name.start, |word| {
        context.names_in(&word.bytes).first().map_or(word.bytes.start, |place| place.bytes.start)
    });
    start..name.end
}

fn name_words(name: &str) -> Vec<String> {
    tokens(name, 0..name.len()).map(|word| fold(word.bare()).replace('.', "")).collect()
}

/// Whether the shorter name is the longer with words left out, or with its first name cut short.
fn is_same_name(a: &[String], b: &[String]) -> bool {
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    let is_clipped = || {
        short.len() > 1
            && short.last() == long.last()
            && (long[0].starts_with(&short[0]) || short[0].starts_with(&long[0]))
    };
    short.iter().all(|word| long.contains(word)) || is_clipped()
}
