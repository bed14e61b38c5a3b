//! Reads an article's sources in order, keeping track of who has been mentioned.

use rustc_hash::FxHashMap;

use super::context::Context;
use super::descriptions;
use super::phrase::Head;
use super::pronouns::{Pronoun, antecedent};
use super::referents::{Prominence, Reference, Referent};
use super::register::Register;
use super::withheld::{self, ANONYMITY};
use crate::annotate::lexicon::SOURCES;
use crate::annotate::nouns::{DETERMINERS, PREPOSITIONS, SPOKESPEOPLE, is_first_name};
use crate::annotate::page::Bytes;
use crate::annotate::statements::Draft;
use crate::findings::{NameKind, Naming};
use crate::text::WordList;

static SPOKEN: WordList = WordList::new(SOURCES, "what only people do");

/// How many earlier references a description may go back to.
const MEMORY: usize = 180;

/// Referents are known by their index in the register.
pub(super) struct Reader<'a> {
    pub(super) context: Context<'a>,
    pub(super) register: Register,
    references: Vec<Reference>,
    /// Several statements may share the words of one source.
    by_source: FxHashMap<Bytes, usize>,
}

impl<'a> Reader<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        Reader { context, register: Register::new(context), references: Vec::new(), by_source: FxHashMap::default() }
    }

    pub(super) fn referent(&self, index: usize) -> &Referent {
        &self.register.referents[index]
    }

    /// The latest first.
    pub(super) fn recent(&self) -> impl Iterator<Item = (&Reference, &Referent)> {
        self.references.iter().rev().take(MEMORY).map(|reference| (reference, self.referent(reference.referent)))
    }

    pub(super) fn last_source(&self) -> Option<(&Reference, &Referent)> {
        self.recent().find(|(reference, _)| reference.prominence == Prominence::Source)
    }

    /// Whether a reference is in the paragraph of a position, or the one before.
    pub(super) fn is_near(&self, reference: &Reference, at: usize) -> bool {
        self.context.page.line_number(at) <= self.context.page.line_number(reference.at) + 1
    }

    pub(super) fn meet_name(&mut self, index: usize) {
        let (context, name) = (self.context, &self.context.names[index]);
        let prominence = if context.is_said(name.bytes.start) || !context.page.furniture_in(&name.bytes).is_empty() {
            Prominence::Quoted
        } else if self.is_subject(name.bytes.start) {
            Prominence::Subject
        } else {
            Prominence::Passing
        };
        // A place is "it" or "they" only once it has spoken.
        if name.kind != NameKind::Place {
            let referent = match context.outlets_in(&name.bytes).first() {
                Some(mention) => self.register.outlet(&mention.outlet),
                None => self.register.of_mention[index],
            };
            self.refer(name.bytes.start, referent, prominence);
        }
    }

    pub(super) fn meet_aside(&mut self, words: &Bytes) {
        if let Head::Description(description) = self.context.head(words) {
            let is_subject = self.context.page.before(words.start).is_empty();
            let referent = self.described(&description, words);
            self.refer(words.start, referent, if is_subject { Prominence::Subject } else { Prominence::Passing });
        }
    }

    pub(super) fn meet_statement(&mut self, draft: &Draft) -> usize {
        let Some(source) = &draft.source else { return self.without_source(draft) };
        if draft.is_hearsay(self.context.page) {
            return self.register.add(Referent::default());
        }
        if let Some(&known) = self.by_source.get(source) {
            return known;
        }
        let referent = self.source(source);
        // Whatever a "deckhand" is, it speaks.
        let is_spoken = draft.cue.as_ref().is_some_and(|cue| SPOKEN.contains(self.context.page.slice(cue)));
        let Referent { speaker, is_plural, .. } = &mut self.register.referents[referent];
        let is_introduced = |words: &str| ["a ", "an ", "one ", "another "].iter().any(|it| words.starts_with(it));
        if speaker.naming == Naming::Unknown
            && is_spoken
            && !*is_plural
            && speaker.description.as_deref().is_some_and(is_introduced)
        {
            speaker.naming = Naming::Unnamed;
        }
        self.note_anonymity(referent, source, draft.cue.as_ref());
        self.by_source.insert(source.clone(), referent);
        self.refer(
            source.start,
            referent,
            if draft.within.is_some() { Prominence::Passing } else { Prominence::Source },
        )
    }

    /// A new referent, known only by these words.
    pub(super) fn stranger(&mut self, naming: Naming, words: &Bytes) -> usize {
        let mut referent = Referent::new(naming, None);
        referent.speaker.description = descriptions::presentable(self.context.page, words);
        self.register.add(referent)
    }

    fn refer(&mut self, at: usize, referent: usize, prominence: Prominence) -> usize {
        self.references.push(Reference { at, referent, prominence });
        referent
    }

    fn is_subject(&self, at: usize) -> bool {
        let page = self.context.page;
        let clause = page.before(at).rsplit([',', ';', '—']).next().unwrap_or("");
        let is_object = clause.split_whitespace().rev().take(2).any(|word| matches!(word, "told" | "and"));
        let opens_clause = clause
            .split_whitespace()
            .all(|word| !word.ends_with("ed") && !DETERMINERS.contains(word) && !PREPOSITIONS.contains(word));
        let is_first = self.references.last().is_none_or(|last| {
            last.prominence < Prominence::Subject || page.sentence_number(last.at) < page.sentence_number(at)
        });
        opens_clause && is_first && !is_object
    }

    fn source(&mut self, source: &Bytes) -> usize {
        match self.context.head(source) {
            Head::Name(index) => self.register.of_mention[index],
            Head::Outlet(outlet) => self.register.outlet(&outlet),
            Head::Capitalised(name) => self.untagged_name(&name),
            Head::Description(description) => self.described(&description, source),
            Head::Pronoun(pronoun) => self.pronoun(pronoun, source.start),
            Head::Nothing => self.register.add(Referent::default()),
        }
    }

    fn note_anonymity(&mut self, index: usize, source: &Bytes, cue: Option<&Bytes>) {
        let (page, referent) = (self.context.page, &mut self.register.referents[index]);
        let is_spokesperson = referent.described_as.iter().any(|word| SPOKESPEOPLE.contains(word));
        let speaker = &mut referent.speaker;
        if speaker.name.is_none() && withheld::is_withheld(page, source, cue, speaker.naming, is_spokesperson) {
            (speaker.naming, speaker.confidential) = (Naming::Unnamed, true);
        }
    }

    fn without_source(&mut self, draft: &Draft) -> usize {
        match self.implied_subject(draft).or_else(|| self.holder_of_the_floor(draft)) {
            Some(referent) => self.refer(draft.position(), referent, Prominence::Source),
            None => self.register.add(Referent::default()),
        }
    }

    /// In "Ruiz resigned, saying" and "Ruiz resigned and said", the sentence's subject speaks.
    fn implied_subject(&self, draft: &Draft) -> Option<usize> {
        let (page, cue) = (self.context.page, draft.cue.as_ref()?);
        let (before, verb) = (page.before(cue.start).trim_end(), page.tokens(cue).next()?.word);
        let is_participle = before.ends_with(',') && verb.ends_with("ing") && verb != "according";
        let is_passive = matches!(verb, "is" | "are" | "was" | "were") || page.slice(cue).contains("been");
        let shares_subject = is_participle || (!is_passive && (before.ends_with(" and") || before.ends_with(" but")));
        let start = page.sentence(cue.start).start;
        let in_sentence = self.recent().take_while(|(reference, _)| reference.at >= start);
        let subjects = in_sentence.filter(|(it, _)| it.prominence >= Prominence::Subject && it.at < cue.start);
        subjects.last().filter(|_| shares_subject && draft.within.is_none()).map(|(subject, _)| subject.referent)
    }

    /// A quotation with no source goes on from whoever spoke last.
    fn holder_of_the_floor(&self, draft: &Draft) -> Option<usize> {
        let (page, at) = (self.context.page, draft.position());
        let holder = self.recent().take_while(|(reference, _)| self.is_near(reference, at)).find(|(reference, who)| {
            reference.prominence == Prominence::Source
                || (reference.prominence == Prominence::Subject && who.is_one_person())
        });
        let is_quotation = draft.content.first().is_some_and(|content| page.quotation_at(content.start).is_some());
        // A source that was missed may be an unnamed one, and must not get its neighbour's name.
        let is_withheld = |cue: &Bytes| ANONYMITY.is_match(page.slice(&page.sentence(cue.start)));
        holder
            .filter(|_| is_quotation && !draft.cue.as_ref().is_some_and(is_withheld))
            .map(|(reference, _)| reference.referent)
    }

    fn untagged_name(&mut self, name: &Bytes) -> usize {
        let words: Vec<_> = self.context.page.tokens(name).collect();
        let is_person = words.iter().any(|word| self.register.knows_person(word.word))
            || words.first().is_some_and(|first| is_first_name(&first.folded()));
        if is_person {
            self.register.person(self.context, name)
        } else {
            self.register.body(self.context.page.slice(name))
        }
    }

    fn pronoun(&mut self, pronoun: Pronoun, at: usize) -> usize {
        if matches!(pronoun, Pronoun::Who | Pronoun::Which)
            && let Some(words) = self.context.before_relative(at)
            && let Head::Description(description) = self.context.head(&words)
        {
            let just_met = self.references.last().filter(|last| last.at == words.start).map(|last| last.referent);
            return just_met.unwrap_or_else(|| self.described(&description, &words));
        }
        let found = antecedent(self.context.page, pronoun, at, self.recent());
        let index = found.unwrap_or_else(|| self.register.add(Referent::new(pronoun.naming(), None)));
        let referent = &mut self.register.referents[index];
        referent.gender = pronoun.gender().or(referent.gender);
        referent.is_plural |= found.is_none() && pronoun == Pronoun::They;
        index
    }
}
