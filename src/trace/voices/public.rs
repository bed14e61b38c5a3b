//! Joins the sources that every reporter can hear: the police, an indictment, a person's own published statement.

use super::groups::Groups;
use super::names;
use super::sources::Source;
use crate::findings::Naming;
use crate::text::{WordList, singular, tokens};

const SOURCES: &str = include_str!("../../../lexicon/sources.txt");
static PUBLIC: WordList = WordList::new(SOURCES, "one to a story");
static OWN_WORDS: WordList = WordList::new(SOURCES, "one's own words");

/// "Nashville police" has the noun "police" and the owner "nashville".
struct Public {
    source: usize,
    noun: String,
    owner: Vec<String>,
}

pub(super) fn join(sources: &[Source], groups: &mut Groups) {
    let all: Vec<Public> = sources.iter().enumerate().filter_map(|(index, source)| Public::of(index, source)).collect();
    let mut nouns: Vec<&str> = all.iter().map(|it| it.noun.as_str()).collect();
    nouns.sort_unstable();
    nouns.dedup();
    for noun in nouns {
        let alike: Vec<&Public> = all.iter().filter(|it| it.noun == noun).collect();
        let Some(fullest) = alike.iter().max_by_key(|it| it.owner.len()) else { continue };
        // With two forces or two rulings in the story, a bare "police" could be either.
        if alike.iter().all(|it| it.owner.iter().all(|word| fullest.owner.contains(word))) {
            alike.iter().for_each(|it| groups.join(fullest.source, it.source));
        }
    }
    for (index, source) in sources.iter().enumerate().filter(|(_, it)| it.speaker.naming == Naming::Document) {
        let is_own = nouns_of(source).any(|noun| OWN_WORDS.contains(&noun));
        let author = source.speaker.speaks_for.as_deref().filter(|_| is_own).map(names::words);
        let is_author = |other: &Source| {
            let name = other.speaker.name.as_deref().filter(|_| other.speaker.naming == Naming::Named);
            name.zip(author.as_ref()).is_some_and(|(name, author)| names::words(name) == *author)
        };
        if let Some(person) = author.as_ref().and_then(|_| sources.iter().position(is_author)) {
            groups.join_to_author(index, person);
        }
    }
}

impl Public {
    fn of(index: usize, source: &Source) -> Option<Self> {
        let speaker = source.speaker;
        let description = speaker.description.as_deref().filter(|_| speaker.name.is_none() && !speaker.confidential)?;
        let noun = nouns_of(source).last().filter(|noun| PUBLIC.contains(noun))?;
        let owner = tokens(description, 0..description.len()).filter(|word| word.is_capitalised());
        let owner = owner.map(|word| singular(&word.folded())).filter(|word| *word != noun && word != "the");
        Some(Public { source: index, owner: owner.collect(), noun })
    }
}

fn nouns_of<'a>(source: &Source<'a>) -> impl Iterator<Item = String> + 'a {
    let description = source.speaker.description.as_deref().unwrap_or_default();
    tokens(description, 0..description.len()).map(|word| singular(&word.folded()))
}
