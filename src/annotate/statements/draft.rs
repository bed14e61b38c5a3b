//! A statement's place in the text.

use crate::annotate::lexicon::SPEECH;
use crate::annotate::page::{Bytes, Page};
use crate::text::Patterns;

static PASSIVE_CUES: Patterns = Patterns::new(SPEECH, "passive cues");

/// A statement's place in the text, before anything is known of its speaker.
#[derive(Clone, Debug, Default)]
pub(in crate::annotate) struct Draft {
    pub(in crate::annotate) source: Option<Bytes>,
    pub(in crate::annotate) cue: Option<Bytes>,
    pub(in crate::annotate) content: Vec<Bytes>,
    /// The index of an earlier draft.
    pub(in crate::annotate) within: Option<usize>,
    /// Whether the layout shows its source, so that the tagger's doubts do not count.
    pub(in crate::annotate) is_signed: bool,
}

impl Draft {
    /// Where it stands in the text. A source or cue may be borrowed from another paragraph, so the content decides.
    pub(in crate::annotate) fn position(&self) -> usize {
        self.content.first().or(self.cue.as_ref()).map_or(0, |bytes| bytes.start)
    }

    /// In "it is thought", "she was told" and "a man said to be armed", what looks like the source is not.
    pub(in crate::annotate) fn is_hearsay(&self, page: &Page) -> bool {
        let Some((source, cue)) = self.source.as_ref().zip(self.cue.as_ref()) else { return false };
        let is_subject = page.text.get(source.end..cue.start).is_some_and(|between| between.trim().is_empty());
        is_subject && PASSIVE_CUES.is_match(page.after(source.end))
    }
}
