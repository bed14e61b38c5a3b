//! Marks on an article's text. They overlap and nest as they like, so they are painted on and read off as runs.

use super::wording::Words;
use crate::findings::Naming;
use crate::text::{Span, Text};

/// The marks on one code point.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Ink {
    /// The kind of source that said it.
    pub(super) said_by: Option<Naming>,
    pub(super) is_speaker: bool,
    pub(super) is_changed: bool,
    /// Whether it is in the passage that the reader came for.
    pub(super) is_chosen: bool,
}

impl Ink {
    pub(super) fn classes(self) -> String {
        let marks = [self.is_speaker.then_some("speaker"), self.is_changed.then_some("changed")];
        let said = self.said_by.into_iter().flat_map(|naming| ["said", naming.words()]);
        said.chain(marks.into_iter().flatten()).collect::<Vec<_>>().join(" ")
    }
}

pub(super) struct Canvas<'a> {
    text: &'a Text,
    inks: Vec<Ink>,
}

/// Words that are marked alike.
pub(super) struct Run<'a> {
    pub(super) words: &'a str,
    pub(super) ink: Ink,
    /// Whether the chosen passage starts here.
    pub(super) is_target: bool,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(text: &'a Text) -> Self {
        Canvas { text, inks: vec![Ink::default(); text.chars().count()] }
    }

    pub(super) fn paint(&mut self, span: Span, mark: impl FnMut(&mut Ink)) {
        self.inks.iter_mut().take(span.end).skip(span.start).for_each(mark);
    }

    pub(super) fn runs(&self, span: Span) -> Vec<Run<'a>> {
        let mut start = span.start;
        let run = |inks: &[Ink]| {
            let follows_chosen = start > 0 && self.inks[start - 1].is_chosen;
            let words = self.text.slice(Span { start, end: start + inks.len() });
            start += inks.len();
            Run { words, ink: inks[0], is_target: inks[0].is_chosen && !follows_chosen }
        };
        self.inks[span.start..span.end].chunk_by(Ink::eq).map(run).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_marks_part_a_text_into_runs() {
        let text = Text::from("Zoë said so");
        let mut canvas = Canvas::new(&text);
        canvas.paint(Span { start: 0, end: 3 }, |ink| ink.is_speaker = true);
        canvas.paint(Span { start: 2, end: 99 }, |ink| ink.is_chosen = true);
        let runs = canvas.runs(Span { start: 0, end: 11 });
        let read: Vec<_> = runs.iter().map(|run| (run.words, run.ink.is_speaker, run.is_target)).collect();
        assert_eq!(read, [("Zo", true, false), ("ë", true, true), (" said so", false, false)]);
    }
}
