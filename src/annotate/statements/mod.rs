//! Finds the source, cue and content of each statement: the tagger first, then rules for what it misses.

mod link;
mod nested;
mod quoted;
mod refusals;
mod repair;
mod signed;
mod spurious;
mod subjects;

use super::page::{Bytes, Page};
use crate::model::Part;
use crate::text::Patterns;

pub(crate) use refusals::REFUSALS;

pub(crate) const SPEECH: &str = include_str!("../../../lexicon/speech.txt");

pub(crate) static SPEAKING_CUES: Patterns = Patterns::new(SPEECH, "speaking cues");
pub(super) static ACTIVE_CUES: Patterns = Patterns::new(SPEECH, "active cues");
static PASSIVE_CUES: Patterns = Patterns::new(SPEECH, "passive cues");

/// A statement's place in the text, before anything is known of its speaker.
#[derive(Clone, Debug, Default)]
pub(super) struct Draft {
    pub(super) source: Option<Bytes>,
    pub(super) cue: Option<Bytes>,
    pub(super) content: Vec<Bytes>,
    /// The index of an earlier draft.
    pub(super) within: Option<usize>,
    /// Whether the layout shows its source, so that the tagger's doubts do not count.
    pub(super) is_signed: bool,
}

impl Draft {
    /// Where it stands in the text. A source or cue may be borrowed from another paragraph, so the content decides.
    pub(super) fn position(&self) -> usize {
        self.content.first().or(self.cue.as_ref()).map_or(0, |bytes| bytes.start)
    }

    /// In "it is thought", "she was told" and "a man said to be armed", what looks like the source is not.
    pub(super) fn is_hearsay(&self, page: &Page) -> bool {
        let Some((source, cue)) = self.source.as_ref().zip(self.cue.as_ref()) else { return false };
        let is_subject = page.text.get(source.end..cue.start).is_some_and(|between| between.trim().is_empty());
        is_subject && PASSIVE_CUES.is_match(page.after(source.end))
    }
}

/// The statements in the order of the text, each followed by those nested in it.
pub(super) fn find(page: &Page, parts: Vec<Part>) -> Vec<Draft> {
    let mut drafts = outermost(page, parts);
    quoted::add_untagged(page, &mut drafts);
    signed::add(page, &mut drafts);
    drafts.sort_by_key(Draft::position);
    nested::insert(page, drafts)
}

fn outermost(page: &Page, parts: Vec<Part>) -> Vec<Draft> {
    let parts: Vec<Part> = parts.into_iter().filter_map(|part| spurious::outside_furniture(page, part)).collect();
    let parts = quoted::complete(page, parts);
    let mut drafts = link::link(page, &parts);
    for draft in &mut drafts {
        repair::repair(page, &parts, draft);
        draft.content.retain(|content| !spurious::is_named_work(page, content));
    }
    drafts.retain(|draft| !spurious::is_not_speech(page, draft));
    refusals::add(page, &mut drafts);
    drafts.retain(|draft| !draft.content.is_empty() || refusals::is_refusal(page, draft));
    drafts
}
