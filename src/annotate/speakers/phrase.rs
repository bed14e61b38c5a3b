//! Reads a source's words: is it a pronoun, a name or a description, and of what?

use super::context::Context;
use super::noun_phrase::{Description, is_partitive};
use super::pronouns::Pronoun;
use crate::annotate::lexicon::SOURCES;
use crate::annotate::names::Mention;
use crate::annotate::nouns::{
    DETERMINERS, PEOPLE, PREPOSITIONS, RELATIVES, TITLES, is_count, is_function_word, is_known_noun, is_role,
};
use crate::annotate::outlets::is_shown_to;
use crate::annotate::page::{Bytes, extent};
use crate::findings::{NameKind, Naming};
use crate::text::{Patterns, Token, fold};

static PREAMBLES: Patterns = Patterns::new(SOURCES, "preambles");
static POLL_SHARES: Patterns = Patterns::new(SOURCES, "poll shares");

/// A source longer than this is a tagging error, and its start says all there is to know.
const MOST_WORDS: usize = 60;

#[derive(Debug)]
pub(super) enum Head {
    Pronoun(Pronoun),
    /// The index of a name that the tagger found.
    Name(usize),
    Outlet(String),
    /// Capitalised words that the tagger took for no name.
    Capitalised(Bytes),
    Description(Description),
    Nothing,
}

impl<'a> Context<'a> {
    pub(super) fn head(&self, source: &Bytes) -> Head {
        // "Emails to the mayor" stand for the mayor, and "emails leaked to the Ledger" for themselves.
        let is_shown = self.outlets_in(source).iter().any(|outlet| is_shown_to(self.page, outlet));
        let skipped = PREAMBLES.find(self.page.slice(source)).filter(|_| !is_shown).map_or(0, |found| found.end());
        let source = source.start + skipped..source.end;
        if POLL_SHARES.is_match(self.page.slice(&source)) {
            return Head::Nothing;
        }
        let segments = self.segments(&source);
        let Some(core) = segments.first() else { return Head::Nothing };
        let is_relative = matches!(core[0].word, "who" | "which");
        let stands_alone = is_relative || core.get(1).is_none_or(|next| next.word.ends_with("self"));
        if let Some(pronoun) = Pronoun::of(&core[0].folded()).filter(|_| stands_alone) {
            return Head::Pronoun(pronoun);
        }
        let person = self.heading_person(core).or_else(|| self.apposed_person(&segments, &source));
        person.map_or_else(|| self.thing(core), |person| self.name(person))
    }

    /// The words that "who" or "which" follows, unless they are a name: "a man" in "a man who says".
    pub(super) fn before_relative(&self, at: usize) -> Option<Bytes> {
        const LONGEST: usize = 5;
        let words = self.page.words_before(at);
        let noun =
            words.last().filter(|last| is_known_noun(&last.folded()) && self.names_in(&last.bytes).is_empty())?;
        let opener = words.iter().rev().take(LONGEST).find(|word| is_function_word(&word.folded()));
        Some(opener.filter(|word| DETERMINERS.contains(&word.folded())).unwrap_or(noun).bytes.start..noun.bytes.end)
    }

    fn name(&self, name: &Mention) -> Head {
        self.first_name_in(&name.bytes).map_or(Head::Nothing, Head::Name)
    }

    /// The source's words, parted at commas, brackets and relative clauses.
    fn segments(&self, source: &Bytes) -> Vec<Vec<Token<'a>>> {
        let words: Vec<Token> = self.page.tokens(source).take(MOST_WORDS).collect();
        let go_together = |a: &Token, b: &Token| {
            !self.page.text[a.bytes.end..b.bytes.start].contains([',', '(', '—', '–', ':'])
                && !RELATIVES.contains(b.word)
        };
        words.chunk_by(go_together).map(<[Token]>::to_vec).collect()
    }

    /// The person whom the words are about: not the one in "an aide to Ana Ruiz" or "Ruiz's lawyer".
    fn heading_person(&self, words: &[Token]) -> Option<&'a Mention> {
        let mut people = self.names_in(&extent(words)).iter().filter(|name| name.kind == NameKind::Person);
        people.find(|name| {
            let earlier = &words[..words.partition_point(|word| word.bytes.end <= name.bytes.start)];
            let next = words.iter().find(|word| word.bytes.start >= name.bytes.end);
            // Where the words end with "Ruiz's", what she owns is the cue: "Ruiz's claim that".
            let is_owner = next.is_some() && self.page.text[name.bytes.end..].starts_with(['\'', '’']);
            let is_modifier = next.is_some_and(|next| is_known_noun(&fold(next.bare())));
            !is_owner && !is_modifier && !is_governed(earlier) && self.outlets_in(&name.bytes).is_empty()
        })
    }

    /// The name in "the head teacher, Moira Kent", which the tagger may have left just outside the source.
    fn apposed_person(&self, segments: &[Vec<Token<'a>>], source: &Bytes) -> Option<&'a Mention> {
        let Head::Description(role) = self.thing(&segments[0]) else { return None };
        let after = self.page.after(source.end);
        let outside = if after.starts_with(", ") { source.end..source.end + after.len() } else { 0..0 };
        let apposition = segments.get(1).cloned().or_else(|| self.segments(&outside).into_iter().next())?;
        let is_one = !role.is_plural || (is_partitive(&segments[0]) && segments[0][0].folded() == "one");
        let person = self.heading_person(&apposition).filter(|_| role.naming == Naming::Unnamed && is_one)?;
        let is_bare = !RELATIVES.contains(apposition[0].word) && extent(&apposition).end <= person.bytes.end;
        is_bare.then_some(person)
    }

    fn thing(&self, core: &[Token]) -> Head {
        let words = self.up_to_noun(core);
        let last = &words[words.len() - 1];
        let is_common_noun = |name: &Mention| is_known_noun(&fold(self.page.slice(&name.bytes)));
        let name = self
            .names_in(&last.bytes)
            .last()
            .filter(|name| name.kind != NameKind::Person && name.bytes.end >= last.bytes.start + last.bare().len());
        if let Some(mention) = self.outlets_in(&last.bytes).last() {
            Head::Outlet(mention.outlet.clone())
        } else if let Some(name) = name.filter(|name| words.len() == 1 || !is_common_noun(name)) {
            self.name(name)
        } else if words.iter().all(|word| is_function_word(&word.folded()) && !is_count(&word.folded())) {
            Head::Nothing
        } else {
            self.untagged_name(words)
                .map_or_else(|| Head::Description(Description::new(core, words)), Head::Capitalised)
        }
    }

    /// "The senior officials" in "two of the senior officials at the port".
    fn up_to_noun<'w, 't>(&self, core: &'w [Token<'t>]) -> &'w [Token<'t>] {
        let words = if is_partitive(core) { &core[2..] } else { core };
        let in_name = |word: &Token| !self.names_in(&word.bytes).is_empty() || !self.outlets_in(&word.bytes).is_empty();
        let first = |ends: &dyn Fn(&str) -> bool| {
            words.iter().skip(1).position(|word| !in_name(word) && ends(word.word)).map_or(words.len(), |at| at + 1)
        };
        let (phrase, and) = (&words[..first(&|word| PREPOSITIONS.contains(word))], first(&|word| word == "and"));
        match phrase.split_at_checked(and) {
            Some((before, [_, after @ ..])) if !share_a_noun(before, after) => before,
            _ => phrase,
        }
    }

    fn untagged_name(&self, words: &[Token]) -> Option<Bytes> {
        let is_in_name = |word: &&Token| {
            word.is_capitalised() && !is_known_noun(&word.folded()) && !DETERMINERS.contains(&word.folded())
        };
        let name = &words[words.len() - words.iter().rev().take_while(is_in_name).count()..];
        let last = name.last().filter(|last| !is_count(&last.folded()))?;
        let is_a_people = last.word.ends_with("ans") && name.len() == 1;
        let may_be_plural = is_a_people
            || (words.len() == 1 && last.word.ends_with('s') && self.page.before(last.bytes.start).is_empty());
        (!may_be_plural).then(|| extent(name))
    }
}

/// Whether the two sides of an "and" are one source, as in "British and American officials" and not in
/// "Orsay and its lawyers".
fn share_a_noun(before: &[Token], after: &[Token]) -> bool {
    let ends_in_noun = |words: &[Token]| words.last().is_some_and(|last| is_known_noun(&last.folded()));
    let starts_anew = after.first().is_some_and(|word| is_function_word(&word.folded()) || is_count(&word.folded()));
    let is_common_noun = after.last().is_some_and(|last| !last.is_capitalised());
    !ends_in_noun(before) && ends_in_noun(after) && is_common_noun && !starts_anew
}

/// Whether a name after these words is the object of a preposition, as in "the spokesman for Mayor Ana Ruiz".
/// It is not in "Secretary of State Ana Ruiz" or "University of Leeds professor Ana Ruiz".
fn is_governed(earlier: &[Token]) -> bool {
    let Some(at) = earlier.iter().rposition(|word| PREPOSITIONS.contains(word.word)) else { return false };
    let between = &earlier[at + 1..];
    let is_after_person = earlier[..at].last().is_some_and(|noun| {
        let is_in_title = earlier[at].word == "of" && noun.is_capitalised();
        PEOPLE.contains_noun(&noun.folded()) && !is_in_title
    });
    between.iter().all(|word| TITLES.contains(&word.folded()))
        || matches!(&*earlier[0].folded(), "a" | "an" | "one")
        || (is_after_person && between.last().is_some_and(|word| is_role(&word.folded())))
}
