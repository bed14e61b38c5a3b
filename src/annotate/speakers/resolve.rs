//! Reads an article's sources in order, keeping track of who has been mentioned.

use rustc_hash::FxHashMap;

use super::people::Register;
use super::phrase::{Context, Description, Head, Pronoun};
use super::pronouns::{MEMORY, antecedent};
use super::referents::{Gender, Prominence, Reference, Referent};
use super::{DETERMINERS, DOCUMENTS, PEOPLE, PREPOSITIONS, SOURCES, SPOKESPEOPLE};
use crate::annotate::names::{Mention, NameKind};
use crate::annotate::outlets::OutletMention;
use crate::annotate::page::{Bytes, Page, overlapping};
use crate::annotate::statement::{Naming, Speaker};
use crate::annotate::statements::Draft;
use crate::text::{Patterns, one_line};

static WITHHELD: Patterns = Patterns::new(SOURCES, "withheld");
static ANONYMITY: Patterns = Patterns::new(SOURCES, "anonymity");

/// What a reader meets on the way through the text.
enum Event {
    Name(usize),
    /// A person or a document that the narrator mentions without a name.
    Aside(Bytes),
    Statement(usize),
}

struct Reader<'a> {
    context: Context<'a>,
    register: Register,
    references: Vec<Reference>,
    outlets: FxHashMap<String, usize>,
}

/// The speaker of each draft.
pub(in crate::annotate) fn resolve(
    page: &Page,
    names: &[Mention],
    outlets: &[OutletMention],
    drafts: &[Draft],
) -> Vec<Speaker> {
    let context = Context { page, names, outlets };
    let mut reader =
        Reader { context, register: Register::new(context), references: Vec::new(), outlets: FxHashMap::default() };
    let mut said: Vec<Bytes> =
        drafts.iter().filter(|draft| draft.within.is_none()).flat_map(|draft| draft.content.clone()).collect();
    said.sort_by_key(|bytes| bytes.start);
    let is_said =
        |at: usize| !overlapping(&said, &(at..at + 1), |bytes| bytes).is_empty() || page.quotation_at(at).is_some();

    let mut by_source: FxHashMap<Bytes, usize> = FxHashMap::default();
    let mut referents = vec![0; drafts.len()];
    for (at, event) in events(context, drafts) {
        match event {
            Event::Name(index) => reader.meet_name(index, is_said(at)),
            Event::Aside(bytes) if !is_said(at) => reader.meet_aside(&bytes),
            Event::Aside(_) => {}
            Event::Statement(index) => {
                referents[index] = match &drafts[index].source {
                    Some(source) => *by_source
                        .entry(source.clone())
                        .or_insert_with(|| reader.source(source, drafts[index].within.is_some())),
                    None => reader.unattributed(&drafts[index]),
                };
            }
        }
    }

    let mut numbers: FxHashMap<usize, usize> = FxHashMap::default();
    let speakers = referents.into_iter().map(|referent| {
        let next = numbers.len();
        Speaker {
            number: *numbers.entry(referent).or_insert(next),
            ..reader.register.referents[referent].speaker.clone()
        }
    });
    speakers.collect()
}

/// A source counts from its end, so that it is more recent than the names inside it.
fn events(context: Context, drafts: &[Draft]) -> Vec<(usize, Event)> {
    let page = context.page;
    let mut sources: Vec<Bytes> = drafts.iter().filter_map(|draft| draft.source.clone()).collect();
    sources.sort_by_key(|bytes| bytes.start);
    let names = context.names.iter().enumerate().map(|(index, name)| (name.bytes.start, Event::Name(index)));
    let statements = drafts.iter().enumerate().map(|(index, draft)| {
        (draft.source.as_ref().map_or(draft.position(), |source| source.end), Event::Statement(index))
    });
    let asides = page.sentences.iter().flat_map(|sentence| asides(context, sentence));
    let asides = asides.filter(|bytes| overlapping(&sources, bytes, |source| source).is_empty());
    let mut events: Vec<_> =
        names.chain(asides.map(|bytes| (bytes.start, Event::Aside(bytes)))).chain(statements).collect();
    events.sort_by_key(|(at, _)| *at);
    events
}

/// "A neighbour" opening a sentence, and "their report" anywhere in it.
fn asides(context: Context, sentence: &Bytes) -> Vec<Bytes> {
    let words: Vec<_> = context.page.tokens(sentence).collect();
    let is_determiner = |index: usize| DETERMINERS.contains(&words[index].folded());
    let subject = words.iter().take(4).position(|word| PEOPLE.contains_noun(word.word)).filter(|&at| {
        let is_title = words.get(at + 1).is_some_and(|next| next.is_capitalised() || PEOPLE.contains(next.word));
        is_determiner(0) && !is_title && !words[..at].iter().any(|word| PREPOSITIONS.contains(word.word))
    });
    let documents = (1..words.len()).filter(|&at| DOCUMENTS.contains(words[at].word));
    let documents =
        documents.filter_map(|at| Some(((at.saturating_sub(3)..at).rfind(|&index| is_determiner(index))?, at)));
    subject
        .map(|at| (0, at))
        .into_iter()
        .chain(documents)
        .map(|(first, last)| words[first].bytes.start..words[last].bytes.end)
        .collect()
}

impl Reader<'_> {
    fn refer(&mut self, at: usize, referent: usize, prominence: Prominence) -> usize {
        self.references.push(Reference { at, referent, prominence });
        referent
    }

    fn recent(&self) -> impl Iterator<Item = (&Reference, &Referent)> {
        self.references
            .iter()
            .rev()
            .take(3 * MEMORY)
            .map(|reference| (reference, &self.register.referents[reference.referent]))
    }

    fn meet_name(&mut self, index: usize, is_said: bool) {
        let (page, name) = (self.context.page, &self.context.names[index]);
        let earlier = page.before(name.bytes.start);
        let clause = earlier.rsplit([',', ';', '—']).next().unwrap_or(earlier);
        let is_object = clause
            .split_whitespace()
            .rev()
            .take(2)
            .any(|word| PREPOSITIONS.contains(word) || matches!(word, "told" | "and"));
        let opens_clause = clause
            .split_whitespace()
            .all(|word| !word.ends_with("ed") && !DETERMINERS.contains(word) && !PREPOSITIONS.contains(word));
        let is_first = self.references.last().is_none_or(|last| {
            last.prominence < Prominence::Subject
                || page.sentence_number(last.at) < page.sentence_number(name.bytes.start)
        });
        let prominence = match () {
            () if is_said || !page.furniture_in(&name.bytes).is_empty() => Prominence::Quoted,
            () if opens_clause && is_first && !is_object => Prominence::Subject,
            () if name.kind == NameKind::Place => return,
            () => Prominence::Passing,
        };
        let referent = match self.context.outlets_in(&name.bytes).first() {
            Some(mention) => self.outlet(&mention.outlet),
            None => self.register.of_mention[index],
        };
        self.refer(name.bytes.start, referent, prominence);
    }

    fn meet_aside(&mut self, bytes: &Bytes) {
        if let Head::Description(description) = self.context.head(bytes) {
            let prominence = if self.context.page.before(bytes.start).is_empty() {
                Prominence::Subject
            } else {
                Prominence::Passing
            };
            let referent = self.described(&description, bytes);
            self.refer(bytes.start, referent, prominence);
        }
    }

    fn source(&mut self, source: &Bytes, is_nested: bool) -> usize {
        let page = self.context.page;
        let index = match self.context.head(source) {
            Head::Name(name) => {
                self.register.of_mention
                    [self.context.names.partition_point(|other| other.bytes.start < name.bytes.start)]
            }
            Head::Outlet(outlet) => self.outlet(&outlet),
            Head::Capitalised(name) => self.untagged_name(&name),
            Head::Description(description) => self.described(&description, source),
            Head::Pronoun(pronoun) => self.pronoun(pronoun, source),
            Head::Nothing => self.stranger(Naming::Unknown, source),
        };
        let referent = &mut self.register.referents[index];
        if referent.speaker.naming == Naming::Unnamed {
            let is_spokesperson = referent.described_as.iter().any(|word| SPOKESPEOPLE.contains(word));
            referent.speaker.confidential |= (WITHHELD.is_match(page.slice(source)) && !is_spokesperson)
                || ANONYMITY.is_match(page.slice(&page.sentence(source.start)));
        }
        self.refer(source.start, index, if is_nested { Prominence::Passing } else { Prominence::Source })
    }

    /// A quotation with no source goes on from whoever has the floor.
    fn unattributed(&mut self, draft: &Draft) -> usize {
        let (page, at) = (self.context.page, draft.position());
        let is_near = |reference: &Reference| page.line_number(at).saturating_sub(page.line_number(reference.at)) <= 1;
        let holder = self.recent().take_while(|(reference, _)| is_near(reference)).find(|(reference, referent)| {
            reference.prominence == Prominence::Source
                || (reference.prominence == Prominence::Subject && referent.is_one_person())
        });
        let is_quotation = draft.content.first().is_some_and(|content| page.quotation_at(content.start).is_some());
        match holder.filter(|_| is_quotation).map(|(reference, _)| reference.referent) {
            Some(referent) => self.refer(at, referent, Prominence::Source),
            None => self.register.add(Referent::default()),
        }
    }

    fn outlet(&mut self, name: &str) -> usize {
        *self
            .outlets
            .entry(name.to_owned())
            .or_insert_with(|| self.register.add(Referent::new(Naming::Outlet, Some(name.to_owned()))))
    }

    fn untagged_name(&mut self, name: &Bytes) -> usize {
        let words: Vec<_> = self.context.page.tokens(name).collect();
        let is_person = words.iter().any(|word| self.register.knows_person(word.word))
            || words.first().is_some_and(|first| Gender::of_first_name(&first.folded()).is_some());
        if is_person {
            self.register.person(self.context, name)
        } else {
            self.register.body(self.context.page.slice(name))
        }
    }

    fn pronoun(&mut self, pronoun: Pronoun, source: &Bytes) -> usize {
        let found = antecedent(self.context.page, pronoun, source.start, &self.references, &self.register.referents);
        let naming = if matches!(pronoun, Pronoun::It | Pronoun::Relative) { Naming::Unknown } else { Naming::Unnamed };
        let index = found.unwrap_or_else(|| self.stranger(naming, source));
        let referent = &mut self.register.referents[index];
        match pronoun {
            Pronoun::He => referent.gender = Some(Gender::He),
            Pronoun::She => referent.gender = Some(Gender::She),
            _ => {}
        }
        index
    }

    fn stranger(&mut self, naming: Naming, words: &Bytes) -> usize {
        let mut referent = Referent::new(naming, None);
        referent.speaker.description =
            Some(one_line(self.context.page.slice(&self.context.page.trimmed(words.clone()))));
        self.register.add(referent)
    }

    fn described(&mut self, description: &Description, words: &Bytes) -> usize {
        if description.naming == Naming::Outlet || description.naming == Naming::Document {
            if let Some(mention) = self.context.outlets_in(words).first() {
                return self.outlet(&mention.outlet);
            }
        }
        let index = self.already_met(description, words).unwrap_or_else(|| self.introduce(description, words));
        let referent = &mut self.register.referents[index];
        if referent.speaker.name.is_none() {
            referent.describe(description.modifiers.iter().cloned());
        }
        index
    }

    /// The referent that "the minister", "the officials" or "the company" goes back to.
    fn already_met(&self, description: &Description, words: &Bytes) -> Option<usize> {
        let page = self.context.page;
        let noun = description.noun.as_str();
        let is_member =
            matches!(description.modifiers.first().map_or(noun, String::as_str), "one" | "") && !description.is_plural;
        if description.is_new {
            // "Two officials confirmed it, one saying…"
            let (reference, group) = self.recent().find(|(reference, _)| reference.prominence == Prominence::Source)?;
            let is_same_sentence = page.sentence_number(reference.at) == page.sentence_number(words.start);
            let is_of_group = group.is_plural && is_same_sentence && (noun.is_empty() || group.is_described_as(noun));
            return (is_member && is_of_group).then_some(reference.referent);
        }
        let agrees = |referent: &Referent| match description.naming {
            Naming::Unnamed if description.is_plural => {
                referent.is_plural && referent.speaker.naming == Naming::Unnamed
            }
            // A name is never put to "the official" or "the source": the article would have used it.
            Naming::Unnamed if matches!(noun, "official" | "source" | "person") => {
                referent.speaker.naming == Naming::Unnamed
            }
            Naming::Unnamed => referent.is_one_person() && description.is_definite,
            naming => referent.speaker.naming == naming,
        };
        let shared =
            |referent: &Referent| description.modifiers.iter().filter(|word| referent.is_described_as(word)).count();
        let own_names =
            || page.tokens(words).skip(usize::from(description.is_definite)).filter(|word| word.is_capitalised());
        let fitting = self.recent().filter(|(_, referent)| agrees(referent) && referent.is_described_as(noun));
        let fitting = fitting.filter(|(_, referent)| {
            own_names().all(|word| referent.is_described_as(&word.folded()))
                || (referent.speaker.naming == Naming::Named && shared(referent) > 0)
        });
        let best = fitting.enumerate().min_by_key(|&(age, (_, referent))| (std::cmp::Reverse(shared(referent)), age));
        best.map(|(_, (reference, _))| reference.referent).or_else(|| self.in_other_words(description, words))
    }

    /// "The company", "the newspaper" and "the 41-year-old" need not repeat a word of what they stand for.
    fn in_other_words(&self, description: &Description, words: &Bytes) -> Option<usize> {
        let is_bare = description.is_definite && !description.is_plural && self.context.names_in(words).is_empty();
        let wanted = match description.noun.as_str() {
            "paper" | "site" | "website" | "agency" if self.last_source_is(Naming::Outlet) => Naming::Outlet,
            "report" if self.last_source_is(Naming::Outlet) => Naming::Outlet,
            "company" | "group" | "firm" | "agency" | "organization" | "organisation" | "giant" | "charity" => {
                Naming::Organisation
            }
            age if age.ends_with("-old") => Naming::Named,
            _ if description.naming == Naming::Outlet => Naming::Outlet,
            _ => return None,
        };
        let least = if wanted == Naming::Outlet { Prominence::Passing } else { Prominence::Subject };
        let mut fitting = self
            .recent()
            .take(MEMORY / 3)
            .filter(|(reference, referent)| referent.speaker.naming == wanted && reference.prominence >= least);
        fitting.next().filter(|_| is_bare).map(|(reference, _)| reference.referent)
    }

    fn last_source(&self) -> Option<(&Reference, &Referent)> {
        self.recent().find(|(reference, _)| reference.prominence == Prominence::Source)
    }

    fn last_source_is(&self, naming: Naming) -> bool {
        self.last_source().is_some_and(|(_, referent)| referent.speaker.naming == naming)
    }

    fn introduce(&mut self, description: &Description, words: &Bytes) -> usize {
        let page = self.context.page;
        let is_near =
            |reference: &Reference| page.line_number(words.start).saturating_sub(page.line_number(reference.at)) <= 1;
        let previous = self.last_source().filter(|(reference, _)| is_near(reference)).map(|(_, referent)| referent);
        // "A third" is one more of whatever came before.
        let like =
            previous.filter(|previous| description.noun.is_empty() || previous.is_described_as(&description.noun));
        let confidential = like.is_some_and(|like| like.speaker.confidential && !description.is_definite);

        let represents = SPOKESPEOPLE.contains(&description.noun)
            || matches!(description.naming, Naming::Document | Naming::Organisation);
        let named = self.context.names.partition_point(|name| name.bytes.end <= words.start);
        let named =
            self.context.names_in(words).first().map(|_| &self.register.referents[self.register.of_mention[named]]);
        let implied = previous.filter(|previous| {
            (SPOKESPEOPLE.contains(&description.noun) && previous.speaker.naming == Naming::Organisation)
                || description.noun == "statement"
        });
        let speaks_for = named
            .or(implied)
            .filter(|_| represents)
            .and_then(|owner| owner.speaker.speaks_for.clone().or(owner.speaker.name.clone()));

        let index = self.stranger(description.naming, words);
        let referent = &mut self.register.referents[index];
        (referent.speaker.confidential, referent.speaker.speaks_for) = (confidential, speaks_for);
        (referent.is_plural, referent.gender) = (description.is_plural, Gender::of_word(&description.noun));
        referent.describe([description.noun.clone()]);
        index
    }
}
