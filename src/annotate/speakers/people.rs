//! Joins an article's mentions of a name into one referent, and gathers how the article describes it.

use rustc_hash::FxHashMap;

use super::phrase::Context;
use super::referents::{Gender, Referent};
use super::{DETERMINERS, PEOPLE, PREPOSITIONS, SOURCES, SPOKESPEOPLE, TITLES};
use crate::annotate::names::{Mention, NameKind};
use crate::annotate::page::Bytes;
use crate::annotate::statement::Naming;
use crate::text::{Token, WordList, fold, one_line, singular, tokens};

static KIN: WordList = WordList::new(SOURCES, "kin");

static COMMON_BODIES: WordList = WordList::new(SOURCES, "common bodies");

/// More people than this with one surname cannot be told apart by it anyway.
const MOST_NAMESAKES: usize = 8;

/// The named referents of an article.
#[derive(Default)]
pub(super) struct Register {
    pub(super) referents: Vec<Referent>,
    /// For each of the article's names, its referent.
    pub(super) of_mention: Vec<usize>,
    people_by_word: FxHashMap<String, Vec<usize>>,
    bodies_by_name: FxHashMap<String, usize>,
    /// People introduced as someone's wife, son or the like, who do not own a shared surname.
    relatives: rustc_hash::FxHashSet<usize>,
}

impl Register {
    pub(super) fn new(context: Context) -> Self {
        let mut register = Register { of_mention: vec![0; context.names.len()], ..Register::default() };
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
        let all: Vec<Token> = context.page.tokens(name).collect();
        let titles =
            all.iter().take(all.len().saturating_sub(1)).take_while(|word| TITLES.contains(&word.folded())).count();
        let start = all.get(titles).map_or(name.start, |word| word.bytes.start);
        let written = one_line(&context.page.text[start..name.end]);
        let words = name_words(&written);
        let title =
            context.page.before(start).split_whitespace().next_back().map(|word| fold(word.trim_end_matches('.')));
        let gender = title.and_then(|title| Gender::of_word(&title));

        let namesakes = words.last().and_then(|last| self.people_by_word.get(last)).map_or(&[][..], Vec::as_slice);
        let fitting = namesakes.iter().copied().filter(|&index| {
            let known = &self.referents[index];
            let other_gender = words.len() == 1 && gender.is_some() && known.gender.is_some() && gender != known.gender;
            !other_gender && is_same_name(&words, &name_words(known.speaker.name.as_deref().unwrap_or("")))
        });
        let is_surname_of =
            |index: usize| self.referents[index].speaker.name.as_ref().is_some_and(|name| name.ends_with(&written));
        let found = fitting.min_by_key(|&index| (!is_surname_of(index), self.relatives.contains(&index), index));

        let index = found.unwrap_or_else(|| self.add(Referent::new(Naming::Named, None)));
        let referent = &mut self.referents[index];
        referent.gender = referent
            .gender
            .or(gender)
            .or(words.first().filter(|_| found.is_none()).and_then(|first| Gender::of_first_name(first)));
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

    fn note_description(&mut self, context: Context, mention: &Mention, index: usize) {
        let page = context.page;
        let Some(description) = [apposition(context, &mention.bytes), leading_words(context, &mention.bytes)]
            .into_iter()
            .flatten()
            .max_by_key(Bytes::len)
        else {
            return;
        };
        let words: Vec<String> = page.tokens(&description).map(|word| singular(&fold(word.bare()))).collect();
        let referent = &mut self.referents[index];
        if mention.kind == NameKind::Person {
            let own_words = || words.iter().take_while(|word| !PREPOSITIONS.contains(word));
            referent.gender = referent.gender.or(own_words().filter_map(|word| Gender::of_word(word)).last());
            if own_words().any(|word| KIN.contains(word)) {
                self.relatives.insert(index);
            }
            if referent.speaker.speaks_for.is_none() && own_words().any(|word| SPOKESPEOPLE.contains(word)) {
                referent.speaker.speaks_for =
                    context.names_in(&description).first().map(|name| one_line(page.slice(&name.bytes)));
            }
            let says_a_role = words.iter().any(|word| PEOPLE.contains(word));
            if says_a_role && referent.speaker.description.is_none() {
                referent.speaker.description = Some(one_line(page.slice(&description)));
            }
        }
        referent.describe(words);
    }
}

/// Many countries have a "Foreign Ministry", so "Iran's" or "Iranian" before one is part of its name.
fn with_owner(context: Context, name: &Bytes) -> Bytes {
    let page = context.page;
    let is_common = page.tokens(name).any(|word| COMMON_BODIES.contains(&word.folded()));
    let owner = page.tokens(&(page.sentence(name.start).start..name.start)).last().filter(|word| {
        let folded = word.folded();
        let is_function_word =
            DETERMINERS.contains(&folded) || PREPOSITIONS.contains(&folded) || matches!(&*folded, "but" | "and");
        is_common && word.is_capitalised() && !is_function_word && page.text[word.bytes.end..name.start] == *" "
    });
    let start = owner.map_or(name.start, |word| {
        context.names_in(&word.bytes).first().map_or(word.bytes.start, |place| place.bytes.start)
    });
    start..name.end
}

fn name_words(name: &str) -> Vec<String> {
    let words = tokens(name, 0..name.len()).map(|word| fold(word.bare()).replace('.', ""));
    words.filter(|word| !["jr", "sr", "ii", "iii"].contains(&word.as_str())).collect()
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

/// ", a hydrologist at the University of Leeds," after a name.
pub(super) fn apposition(context: Context, name: &Bytes) -> Option<Bytes> {
    let after = context.page.after(name.end);
    let mut start = name.end + after.strip_prefix(", ").map(|_| 2)?;
    let end = name.end + after.len();
    let age =
        context.page.text[start..end].split_once(", ").filter(|(age, _)| age.len() <= 3 && age.parse::<u8>().is_ok());
    start += age.map_or(0, |(age, _)| age.len() + 2);
    let rest = &context.page.text[start..end];
    let length = rest.find([',', ';', ':', '“', '"']).unwrap_or(rest.trim_end_matches('.').len());
    let words: Vec<Token> = context.page.tokens(&(start..start + length)).collect();
    let opener = words.first()?.folded();
    let names_a_role = words.iter().take(4).any(|word| PEOPLE.contains(&word.folded()));
    let is_description = DETERMINERS.contains(&opener) || (names_a_role && !PREPOSITIONS.contains(&opener));
    let is_another_person = context.names_in(&(start..start + length)).last().is_some_and(|other| {
        other.kind == NameKind::Person
            && !words.iter().any(|word| PREPOSITIONS.contains(word.word) || word.bare() != word.word)
    });
    (is_description && !is_another_person).then(|| context.page.trimmed(start..start + length))
}

/// "water chief" or "Secretary of State" before a name, or "the head teacher," with its comma.
pub(super) fn leading_words(context: Context, name: &Bytes) -> Option<Bytes> {
    const MOST_WORDS: usize = 7;
    let page = context.page;
    let words: Vec<Token> = page.tokens(&(page.sentence(name.start).start..name.start)).collect();
    let last = words.last()?;
    let is_role = |word: &Token| super::is_role(&word.folded()) || super::ORGANISATIONS.contains(&word.folded());
    let gap = page.text[last.bytes.end..name.start].trim();
    if !(is_role(last) && matches!(gap, "" | "." | ",") || last.is_capitalised() && gap.is_empty()) {
        return None;
    }
    let mut start = last.bytes.start;
    for pair in words.windows(2).rev().take(MOST_WORDS) {
        let (word, next) = (&pair[0], &pair[1]);
        let is_joined = matches!(page.text[word.bytes.end..next.bytes.start].trim(), "" | ".");
        let is_in_title = word.word == "of" && next.is_capitalised();
        let is_modifier = ["al", "ic", "ive", "ce", "ty", "gn"].iter().any(|ending| word.word.ends_with(ending))
            || word.word.contains('-');
        let opens_sentence = word.bytes.start == words[0].bytes.start
            && (PREPOSITIONS.contains(&word.folded()) || matches!(word.word, "But" | "And" | "Said"));
        if !is_joined || opens_sentence || !(word.is_capitalised() || is_role(word) || is_in_title || is_modifier) {
            break;
        }
        start = if is_in_title { start } else { word.bytes.start };
    }
    Some(start..last.bytes.end + usize::from(gap == "."))
}
