//! Collects the runs of text that a parser meets into paragraphs.

use std::mem;

use super::prose::{Gap, Link, Paragraph, tidy};

#[derive(Default)]
pub(super) struct Writer {
    /// Whether the text being written is a heading or bold.
    pub(super) prominent: bool,
    done: Vec<Paragraph>,
    current: Paragraph,
    /// What is to follow the current paragraph.
    waiting: Vec<Paragraph>,
    space_is_due: bool,
    link: Option<String>,
    link_has_begun: bool,
}

impl Writer {
    pub(super) fn write(&mut self, run: &str) {
        for (index, word) in tidy(run).split(' ').enumerate() {
            self.space_is_due |= index > 0;
            if !word.is_empty() {
                self.write_word(word);
            }
        }
    }

    fn write_word(&mut self, word: &str) {
        let Paragraph { text, links, prominent, .. } = &mut self.current;
        *prominent = self.prominent && (*prominent || text.is_empty());
        if mem::take(&mut self.space_is_due) && !text.is_empty() {
            text.push(' ');
        }
        let bytes = text.len()..text.len() + word.len();
        text.push_str(word);
        match (&self.link, links.last_mut()) {
            (Some(_), Some(link)) if self.link_has_begun => link.bytes.end = bytes.end,
            (Some(target), _) => links.push(Link { bytes, target: target.clone() }),
            (None, _) => {}
        }
        self.link_has_begun = true;
    }

    /// How many paragraphs have begun.
    pub(super) fn count(&self) -> usize {
        self.done.len() + usize::from(!self.current.text.is_empty())
    }

    /// Sets where the text from here on leads.
    pub(super) fn link(&mut self, target: Option<&str>) {
        const LONGEST_URL: usize = 2048;
        let target = target.filter(|target| target.len() <= LONGEST_URL);
        if self.link.as_deref() != target {
            (self.link, self.link_has_begun) = (target.map(str::to_owned), false);
        }
    }

    /// For what stands beside the text, as a text box does.
    pub(super) fn add_after_paragraph(&mut self, paragraphs: Vec<Paragraph>) {
        if self.current.text.is_empty() { &mut self.done } else { &mut self.waiting }.extend(paragraphs);
    }

    /// Ends the paragraph, as a key press does: twice makes a blank line.
    pub(super) fn press(&mut self, gap: Gap) {
        self.end(if self.current.text.is_empty() { Gap::BlankLine } else { gap });
    }

    /// Ends the paragraph, if one has begun.
    pub(super) fn end(&mut self, gap: Gap) {
        if self.current.text.is_empty() {
            self.current.gap = self.current.gap.max(gap);
        } else {
            self.done.push(mem::replace(&mut self.current, Paragraph { gap, ..Paragraph::default() }));
        }
        self.done.append(&mut self.waiting);
    }

    pub(super) fn finish(mut self) -> Vec<Paragraph> {
        self.end(Gap::Paragraph);
        self.done
    }
}
