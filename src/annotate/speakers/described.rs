//! Sources given by a description: "the minister" goes back to someone, and "a second official" is someone new.

use std::cmp::Reverse;

use super::noun_phrase::Description;
use super::reader::Reader;
use super::referents::{Prominence, Referent};
use crate::annotate::lexicon::SOURCES;
use crate::annotate::nouns::{DETERMINERS, Gender, ORGANISATIONS, SPOKESPEOPLE};
use crate::annotate::outlets::is_shown_to;
use crate::annotate::page::{Bytes, extent};
use crate::findings::Naming;
use crate::text::{Token, WordList, one_line};

static PARTIES: WordList = WordList::new(SOURCES, "parties");

/// How many references back "the company" may reach.
const LOOSE_REACH: usize = 20;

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
        let confidential = like.is_some_and(|like| like.speaker.confidential && description.is_new);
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
