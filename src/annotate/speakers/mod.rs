//! Who each statement's source is, as far as the article itself says.

mod context;
mod described;
mod descriptions;
mod events;
mod generations;
mod noun_phrase;
mod phrase;
mod pronouns;
mod reader;
mod referents;
mod register;
mod roles;
mod withheld;

use rustc_hash::FxHashMap;

pub(super) use pronouns::is_pronoun;
pub(crate) use roles::LOOSE_ENDS;
pub(super) use roles::roles;

use super::names::Mention;
use super::outlets::OutletMention;
use super::page::{Bytes, Page};
use super::statements::Draft;
use crate::findings::Speaker;
use context::Context;
use events::{Event, events};
use reader::Reader;

/// The speaker of each draft.
pub(super) fn resolve(page: &Page, names: &[Mention], outlets: &[OutletMention], drafts: &[Draft]) -> Vec<Speaker> {
    let sources = in_order(drafts.iter().filter_map(|draft| draft.source.as_ref()));
    let contents = in_order(drafts.iter().filter(|draft| draft.within.is_none()).flat_map(|draft| &draft.content));
    let context = Context { page, names, outlets, sources: &sources, contents: &contents };

    let mut reader = Reader::new(context);
    let mut referents = vec![0; drafts.len()];
    for event in events(context, drafts) {
        match event {
            Event::Name(index) => reader.meet_name(index),
            Event::Aside(words) => reader.meet_aside(&words),
            Event::Statement(index) => referents[index] = reader.meet_statement(&drafts[index]),
        }
    }

    let mut numbers: FxHashMap<usize, usize> = FxHashMap::default();
    let speakers = referents.into_iter().map(|referent| {
        let next = numbers.len();
        Speaker { number: *numbers.entry(referent).or_insert(next), ..reader.referent(referent).speaker.clone() }
    });
    speakers.collect()
}

fn in_order<'a>(places: impl Iterator<Item = &'a Bytes>) -> Vec<Bytes> {
    let mut places: Vec<Bytes> = places.cloned().collect();
    places.sort_by_key(|bytes| bytes.start);
    places
}
