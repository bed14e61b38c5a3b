//! Reads a source's words: is it a pronoun, a name or a description, and of what?

use super::{DETERMINERS, DOCUMENTS, ENGLISH, ORGANISATIONS, PEOPLE, PREPOSITIONS, SOURCES, SPOKESPEOPLE, TITLES};
use crate::annotate::names::{Mention, NameKind};
use crate::annotate::outlets::OutletMention;
use crate::annotate::page::{Bytes, Page, overlapping};
use crate::annotate::statement::Naming;
use crate::text::{Patterns, Token, WordList, singular};

static NEWS: WordList = WordList::new(SOURCES, "news");
static COUNTS: WordList = WordList::new(SOURCES, "counts");
static RELATIVES: WordList = WordList::new(ENGLISH, "relatives");
static ATTEMPTS_TO_REACH: Patterns = Patterns::new(SOURCES, "attempts to reach");

/// A source longer than this is a tagging error, and its start says all there is to know.
const MOST_WORDS: usize = 60;

/// The names in an article, for looking up by position.
#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) page: &'a Page<'a>,
    pub(super) names: &'a [Mention],
    pub(super) outlets: &'a [OutletMention],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pronoun {
    He,
    She,
    It,
    They,
    /// "who" or "which": whatever was mentioned last.
    Relative,
}

#[derive(Debug)]
pub(super) enum Head {
    Pronoun(Pronoun),
    /// A name that the tagger found.
    Name(Mention),
    Outlet(String),
    /// Capitalised words that the tagger took for no name.
    Capitalised(Bytes),
    Description(Description),
    Nothing,
}

#[derive(Debug)]
pub(super) struct Description {
    pub(super) naming: Naming,
    /// Singular and in lower case. Empty where it is left out, as in "a third".
    pub(super) noun: String,
    /// Its other words, in lower case.
    pub(super) modifiers: Vec<String>,
    pub(super) is_plural: bool,
    /// Begins with "the": something already introduced.
    pub(super) is_definite: bool,
    /// Begins with "a", "another" or a number: something new.
    pub(super) is_new: bool,
}

impl<'a> Context<'a> {
    pub(super) fn head(&self, source: &Bytes) -> Head {
        let skipped = ATTEMPTS_TO_REACH.find(self.page.slice(source)).map_or(0, |found| found.end());
        let source = source.start + skipped..source.end;
        let segments = self.segments(&source);
        let Some(core) = segments.first() else { return Head::Nothing };
        if let Some(pronoun) = pronoun(&core[0].folded()).filter(|_| core.len() == 1 || core[1].word.ends_with("self"))
        {
            return pronoun.map_or(Head::Nothing, Head::Pronoun);
        }
        if let Some(person) = self.heading_person(core).or_else(|| self.apposed_person(&segments, &source)) {
            return Head::Name(person.clone());
        }
        self.thing(core)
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

    pub(super) fn names_in(&self, bytes: &Bytes) -> &'a [Mention] {
        overlapping(self.names, bytes, |name| &name.bytes)
    }

    pub(super) fn outlets_in(&self, bytes: &Bytes) -> &'a [OutletMention] {
        overlapping(self.outlets, bytes, |outlet| &outlet.bytes)
    }

    /// The person whom the words are about: not the one in "an aide to Ana Ruiz" or "Ruiz's lawyer".
    fn heading_person(&self, words: &[Token]) -> Option<&'a Mention> {
        let mut people = self.names_in(&extent(words)?).iter().filter(|name| name.kind == NameKind::Person);
        people.find(|name| {
            let earlier = &words[..words.partition_point(|word| word.bytes.end <= name.bytes.start)];
            let next = words.iter().find(|word| word.bytes.start >= name.bytes.end).map(Token::folded);
            let is_owner = self.page.text[name.bytes.end..].starts_with(['\'', '’']);
            let is_modifier = next.is_some_and(|next| next.starts_with(char::is_alphabetic) && is_noun(&next));
            !is_owner && !is_modifier && !is_governed(earlier) && self.outlets_in(&name.bytes).is_empty()
        })
    }

    /// The name in "the head teacher, Moira Kent", which the tagger may have left just outside the source.
    fn apposed_person(&self, segments: &[Vec<Token<'a>>], source: &Bytes) -> Option<&'a Mention> {
        let is_person =
            matches!(self.thing(&segments[0]), Head::Description(d) if d.naming == Naming::Unnamed && !d.is_plural);
        let after = self.page.after(source.end);
        let outside = (segments.len() == 1 && after.starts_with(", "))
            .then(|| self.segments(&(source.end..source.end + after.len())));
        let apposition = segments.get(1).or(outside.as_ref().and_then(|segments| segments.first()))?;
        let person = self.heading_person(apposition).filter(|_| is_person)?;
        let is_bare = !RELATIVES.contains(apposition[0].word) && apposition.last()?.bytes.end <= person.bytes.end;
        is_bare.then_some(person)
    }

    fn thing(&self, core: &[Token]) -> Head {
        let is_partitive = |words: &[Token]| words.len() > 2 && words[1].word == "of" && is_count(&words[0].folded());
        let words = if is_partitive(core) { &core[2..] } else { core };
        let in_name = |word: &Token| !self.names_in(&word.bytes).is_empty() || !self.outlets_in(&word.bytes).is_empty();
        let ends = |word: &Token| !in_name(word) && (PREPOSITIONS.contains(word.word) || word.word == "and");
        let words = &words[..words.iter().skip(1).position(ends).map_or(words.len(), |at| at + 1)];
        let last = &words[words.len() - 1];

        if let Some(outlet) = self.outlets_in(&last.bytes).last() {
            return Head::Outlet(outlet.outlet.clone());
        }
        let name = self.names_in(&last.bytes).last().filter(|name| name.kind != NameKind::Person);
        if let Some(name) = name.filter(|name| name.bytes.end >= last.bytes.start + last.bare().len()) {
            return Head::Name(name.clone());
        }
        let known = words.iter().rposition(|word| naming_of(&word.folded()).is_some());
        let is_known = known == Some(words.len() - 1) || is_count(&last.folded());
        if !is_known
            && last.is_capitalised()
            && (words.len() > 1 || !self.page.before(last.bytes.start).is_empty() || !last.word.ends_with('s'))
        {
            let first = words.iter().rposition(|word| {
                !word.is_capitalised() || is_noun(&word.folded()) || DETERMINERS.contains(&word.folded())
            });
            return Head::Capitalised(
                words.get(first.map_or(0, |at| at + 1)).unwrap_or(last).bytes.start..last.bytes.end,
            );
        }
        let noun = known.map_or(last, |at| &words[at]).folded();
        let opener = core[0].folded();
        let is_elided = known.is_none() && is_count(&noun);
        let is_plural = singular(&noun) != noun || ["police", "staff", "children"].contains(&&*noun);
        let guessed =
            if is_elided || is_plural || sounds_like_person(&noun) { Naming::Unnamed } else { Naming::Unknown };
        let modifiers = core.iter().map(|word| word.folded().into_owned());
        Head::Description(Description {
            naming: naming_of(&noun).unwrap_or(guessed),
            modifiers: modifiers
                .filter(|word| *word != noun && !DETERMINERS.contains(word) && !PREPOSITIONS.contains(word))
                .collect(),
            noun: if is_elided { String::new() } else { singular(&noun) },
            is_plural,
            is_definite: matches!(&*opener, "the" | "that" | "this" | "those" | "these" | "all" | "both")
                || is_partitive(core),
            is_new: !is_partitive(core)
                && (matches!(&*opener, "a" | "an")
                    || (is_count(&opener) && !matches!(&*opener, "all" | "both" | "those"))),
        })
    }
}

/// `Some(None)` for a pronoun that points out of the text.
fn pronoun(word: &str) -> Option<Option<Pronoun>> {
    Some(match word.split('\'').next()? {
        "he" | "his" | "him" => Some(Pronoun::He),
        "she" | "her" => Some(Pronoun::She),
        "it" | "its" => Some(Pronoun::It),
        "they" | "their" | "them" => Some(Pronoun::They),
        "who" | "which" | "that" | "whose" => Some(Pronoun::Relative),
        "i" | "we" | "you" | "my" | "our" | "your" | "me" | "this" => None,
        _ => return None,
    })
}

/// Whether a name after these words is the object of a preposition. "Secretary of State Ana Ruiz" is not.
fn is_governed(earlier: &[Token]) -> bool {
    let Some(at) = earlier.iter().rposition(|word| PREPOSITIONS.contains(word.word)) else { return false };
    let only_titles_between = earlier[at + 1..].iter().all(|word| TITLES.contains(&word.folded()));
    only_titles_between
        || matches!(&*earlier[0].folded(), "a" | "an" | "one")
        || SPOKESPEOPLE.contains_noun(&earlier[at.max(1) - 1].folded()) && earlier.len() == at + 1
}

fn naming_of(noun: &str) -> Option<Naming> {
    let lists = [
        (&PEOPLE, Naming::Unnamed),
        (&NEWS, Naming::Outlet),
        (&DOCUMENTS, Naming::Document),
        (&ORGANISATIONS, Naming::Organisation),
    ];
    // One report is a document; "reports" are other people's news.
    let found = lists.into_iter().find(|(list, _)| list.contains_noun(noun)).map(|(_, naming)| naming);
    if noun == "reports" { Some(Naming::Outlet) } else { found }
}

fn is_noun(word: &str) -> bool {
    naming_of(word).is_some()
}

fn is_count(word: &str) -> bool {
    COUNTS.contains_noun(word) || word.starts_with(|c: char| c.is_ascii_digit()) && !word.ends_with("old")
}

fn sounds_like_person(noun: &str) -> bool {
    ["er", "or", "ist", "ian", "ant", "ent", "man", "-old"].iter().any(|ending| noun.ends_with(ending))
}

fn extent(words: &[Token]) -> Option<Bytes> {
    Some(words.first()?.bytes.start..words.last()?.bytes.end)
}
