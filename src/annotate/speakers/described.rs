//! Sources given by a description: "the minister" goes back to someone, and "a second official" is someone new.

use std::cmp::Reverse;

use super::nouns::{
    DETERMINERS, ORGANISATIONS, PREPOSITIONS, SPOKESPEOPLE, is_count, is_known_noun, is_plural, naming_of,
    sounds_like_person,
};
use super::phrase::is_partitive;
use super::reader::Reader;
use super::referents::{Gender, Prominence, Referent};
use crate::annotate::outlets::is_shown_to;
use crate::annotate::page::{Bytes, extent};
use crate::annotate::statement::Naming;
use crate::text::{Token, WordList, fold, one_line, singular};

static PARTIES: WordList = WordList::new(super::SOURCES, "parties");

/// How many references back "the company" may reach.
const LOOSE_REACH: usize = 20;

#[derive(Debug)]
pub(super) struct Description {
    pub(super) naming: Naming,
    pub(super) is_plural: bool,
    /// Singular and in lower case. Empty where it is left out, as in "a third".
    noun: String,
    /// Its other words, in lower case.
    modifiers: Vec<String>,
    /// Begins with "the": something already introduced.
    is_definite: bool,
    /// Begins with "a", "another" or a number: something new.
    is_new: bool,
}

impl Description {
    /// From a phrase, and the part of it that ends with its noun.
    pub(super) fn new(phrase: &[Token], up_to_noun: &[Token]) -> Self {
        let known = up_to_noun.iter().rfind(|word| is_known_noun(&word.folded()));
        let noun = fold(known.unwrap_or(&up_to_noun[up_to_noun.len() - 1]).bare());
        let is_elided = known.is_none() && is_count(&noun);
        let is_people = is_elided || is_plural(&noun) || sounds_like_person(&noun);
        let is_modifier = |word: &String| *word != noun && !DETERMINERS.contains(word) && !PREPOSITIONS.contains(word);
        let modifiers: Vec<String> = phrase.iter().map(|word| word.folded().into_owned()).filter(is_modifier).collect();
        let is_news_source = singular(&noun) == "source" && up_to_noun.iter().any(|word| word.word == "news");
        let naming = naming_of(&noun).unwrap_or(if is_people { Naming::Unnamed } else { Naming::Unknown });
        let opener = phrase[0].folded();
        let is_definite =
            is_partitive(phrase) || matches!(&*opener, "the" | "that" | "this" | "those" | "these" | "all" | "both");
        Description {
            naming: if is_news_source { Naming::Outlet } else { naming },
            is_plural: is_plural(&noun),
            noun: if is_elided { String::new() } else { singular(&noun) },
            modifiers,
            is_definite,
            is_new: !is_definite && (matches!(&*opener, "a" | "an") || is_count(&opener)),
        }
    }

    fn agrees_with(&self, referent: &Referent) -> bool {
        let is_unnamed = referent.speaker.naming == Naming::Unnamed;
        match self.naming {
            Naming::Unnamed if self.is_plural => referent.is_plural && is_unnamed,
            // A name is never put to "the official" or "the source": the article would have used it.
            Naming::Unnamed if matches!(&*self.noun, "official" | "source" | "person") => is_unnamed,
            Naming::Unnamed => referent.is_one_person() && self.is_definite,
            naming => referent.speaker.naming == naming,
        }
    }
}

impl Reader<'_> {
    pub(super) fn described(&mut self, description: &Description, words: &Bytes) -> usize {
        let context = self.context;
        if matches!(description.naming, Naming::Outlet | Naming::Document)
            && let Some(mention) = context.outlets_in(words).first()
            && !is_shown_to(context.page, mention)
        {
            return self.register.outlet(&mention.outlet);
        }
        let met = if description.is_new {
            self.group_of(description, words)
        } else {
            self.in_the_same_words(description, words).or_else(|| self.in_other_words(description, words))
        };
        let index = met.unwrap_or_else(|| self.introduce(description, words));
        let referent = &mut self.register.referents[index];
        if referent.speaker.name.is_none() {
            referent.describe(description.modifiers.iter().cloned());
        }
        index
    }

    /// "Two officials confirmed it, one saying…"
    fn group_of(&self, description: &Description, words: &Bytes) -> Option<usize> {
        let (page, noun) = (self.context.page, description.noun.as_str());
        let is_member =
            matches!(description.modifiers.first().map_or(noun, String::as_str), "one" | "") && !description.is_plural;
        let (reference, group) = self.last_source()?;
        let is_same_sentence = page.sentence_number(reference.at) == page.sentence_number(words.start);
        let is_of_group = group.is_plural && is_same_sentence && (noun.is_empty() || group.is_described_as(noun));
        (is_member && is_of_group).then_some(reference.referent)
    }

    /// The latest referent with this noun and the most of these modifiers.
    fn in_the_same_words(&self, description: &Description, words: &Bytes) -> Option<usize> {
        let shared =
            |referent: &Referent| description.modifiers.iter().filter(|word| referent.is_described_as(word)).count();
        let after_opener = self.context.page.tokens(words).skip(usize::from(description.is_definite));
        let names: Vec<Token> =
            after_opener.filter(|word| word.is_capitalised() && !PARTIES.contains(&word.folded())).collect();
        let fits = |referent: &Referent| {
            let has_names = names.iter().all(|word| referent.is_described_as(&word.folded()))
                || (referent.speaker.naming == Naming::Named && shared(referent) > 0);
            description.agrees_with(referent) && referent.is_described_as(&description.noun) && has_names
        };
        let fitting = self.recent().filter(|(_, referent)| fits(referent));
        fitting.min_by_key(|(_, referent)| Reverse(shared(referent))).map(|(reference, _)| reference.referent)
    }

    /// "The company", "the newspaper" and "the 41-year-old" need not repeat a word of what they stand for.
    fn in_other_words(&self, description: &Description, words: &Bytes) -> Option<usize> {
        let is_bare = description.is_definite && !description.is_plural && self.context.names_in(words).is_empty();
        let follows_outlet = self.last_source().is_some_and(|(_, source)| source.speaker.naming == Naming::Outlet);
        let (wanted, least) = match description.noun.as_str() {
            "paper" | "agency" | "report" if follows_outlet => (Naming::Outlet, Prominence::Passing),
            "press" | "media" => return None,
            "site" | "website" => (Naming::Outlet, Prominence::Passing),
            "company" | "group" | "firm" | "agency" | "organization" | "organisation" | "giant" | "charity" => {
                (Naming::Organisation, Prominence::Subject)
            }
            age if age.ends_with("-old") => (Naming::Named, Prominence::Subject),
            _ if description.naming == Naming::Outlet => (Naming::Outlet, Prominence::Passing),
            _ => return None,
        };
        let mut fitting = self.recent().take(LOOSE_REACH).filter(|(reference, referent)| {
            referent.speaker.naming == wanted && reference.prominence >= least && !referent.is_plural
        });
        fitting.next().filter(|_| is_bare).map(|(reference, _)| reference.referent)
    }

    fn introduce(&mut self, description: &Description, words: &Bytes) -> usize {
        let previous = self.last_source().filter(|(reference, _)| self.is_near(reference, words.start));
        let previous = previous.map(|(_, referent)| referent);
        // "A third" is one more of whatever came before.
        let like =
            previous.filter(|previous| description.noun.is_empty() || previous.is_described_as(&description.noun));
        let confidential = like.is_some_and(|like| like.speaker.confidential && !description.is_definite);
        let speaks_for = self.owner(description, words, previous);

        let index = self.stranger(description.naming, words);
        let referent = &mut self.register.referents[index];
        (referent.speaker.confidential, referent.speaker.speaks_for) = (confidential, speaks_for);
        (referent.is_plural, referent.gender) = (description.is_plural, Gender::of_word(&description.noun));
        referent.describe([description.noun.clone()]);
        index
    }

    /// Whose spokesperson, document or office it is: someone in its own words, or else the source before it.
    fn owner(&self, description: &Description, words: &Bytes, previous: Option<&Referent>) -> Option<String> {
        let is_spokesperson = description.naming == Naming::Unnamed && SPOKESPEOPLE.contains(&description.noun);
        if !is_spokesperson && !matches!(description.naming, Naming::Document | Naming::Organisation) {
            return None;
        }
        let is_owner = |&name: &usize| {
            let outlets = self.context.outlets_in(&self.context.names[name].bytes);
            !outlets.iter().any(|outlet| is_shown_to(self.context.page, outlet))
        };
        let named = self
            .context
            .first_name_in(words)
            .filter(is_owner)
            .map(|name| self.referent(self.register.of_mention[name]));
        // An outlet reports a statement far more often than it makes one.
        let implied = previous.filter(|previous| match previous.speaker.naming {
            Naming::Outlet => false,
            naming => description.noun == "statement" || (is_spokesperson && naming == Naming::Organisation),
        });
        let owner = named.or(implied).and_then(|owner| owner.speaker.speaks_for.clone().or(owner.speaker.name.clone()));
        self.body_before_spokesperson(words).or(owner)
    }

    /// "Iraqi health ministry" in "an Iraqi health ministry spokesman", where the only name is the country's.
    fn body_before_spokesperson(&self, words: &Bytes) -> Option<String> {
        let words: Vec<Token> = self.context.page.tokens(words).collect();
        let end = words.iter().position(|word| SPOKESPEOPLE.contains(word.word))?;
        let body = &words[words[..end].iter().position(Token::is_capitalised)?..end];
        let body = if DETERMINERS.contains(&body[0].folded()) { &body[1..] } else { body };
        let is_described =
            body.len() > 1 && body[0].is_capitalised() && ORGANISATIONS.contains(body[body.len() - 1].word);
        is_described.then(|| one_line(self.context.page.slice(&extent(body))))
    }
}
