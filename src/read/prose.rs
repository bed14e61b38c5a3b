//! Paragraphs with their links: what every document format is reduced to.

use std::borrow::Cow;
use std::mem;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::pattern;
use crate::text::one_line;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Paragraph {
    /// Never empty, and without line breaks or space at its ends.
    pub(super) text: String,
    pub(super) links: Vec<Link>,
    pub(super) gap: Gap,
    /// A heading, or all in bold.
    pub(super) prominent: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Link {
    pub(super) bytes: Range<usize>,
    pub(super) target: String,
}

/// What parts a paragraph from the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    Line,
    #[default]
    Paragraph,
    BlankLine,
}

impl Paragraph {
    pub(super) fn append(&mut self, joint: &str, next: Paragraph) {
        self.text.push_str(joint);
        let shift = self.text.len();
        for (index, link) in next.links.into_iter().enumerate() {
            let bytes = link.bytes.start + shift..link.bytes.end + shift;
            match self.links.last_mut() {
                Some(last) if index == 0 && last.target == link.target && last.bytes.end + 1 >= bytes.start => {
                    last.bytes.end = bytes.end;
                }
                _ => self.links.push(Link { bytes, ..link }),
            }
        }
        self.text.push_str(&next.text);
    }

    pub(super) fn truncate(&mut self, length: usize) {
        self.text.truncate(length);
        while self.links.pop_if(|link| link.bytes.start >= length).is_some() {}
        if let Some(link) = self.links.last_mut() {
            link.bytes.end = link.bytes.end.min(length);
        }
    }

    /// The name and value of a line such as "Date: 14 March 2024".
    pub(super) fn labelled(&self) -> Option<(&str, &str)> {
        let colon = self.text.bytes().take(40).position(|byte| byte == b':')?;
        Some((self.text[..colon].trim_end(), self.text[colon + 1..].trim_start()))
    }

    pub(super) fn without_label(&self) -> Option<Paragraph> {
        let value = self.labelled().map(|(_, value)| value).filter(|value| !value.is_empty())?;
        let cut = self.text.len() - value.len();
        let links = self.links.iter().filter(|link| link.bytes.end > cut);
        let links = links
            .map(|link| Link { bytes: link.bytes.start.saturating_sub(cut)..link.bytes.end - cut, ..link.clone() });
        Some(Paragraph { text: value.to_owned(), links: links.collect(), ..*self })
    }

    pub(super) fn words(&self) -> usize {
        self.text.split_whitespace().count()
    }

    /// Whether it is links and little else, as a menu or a teaser for another page is.
    pub(super) fn is_all_links(&self) -> bool {
        self.links.iter().map(|link| link.bytes.len()).sum::<usize>() * 10 >= self.text.len() * 7
    }
}

/// One text, with a blank line between paragraphs.
pub(super) fn join(paragraphs: impl IntoIterator<Item = Paragraph>) -> Paragraph {
    paragraphs.into_iter().fold(Paragraph::default(), |mut whole, next| {
        let joint = if next.gap == Gap::Line { "\n" } else { "\n\n" };
        whole.append(if whole.text.is_empty() { "" } else { joint }, next);
        whole
    })
}

pub(super) fn ends_sentence(text: &str) -> bool {
    text.trim_end_matches(['"', '\'', '”', '’', ')', ']', '»']).ends_with(['.', '?', '!', '…'])
}

/// The lines of plain text, with any line ends. Spacing within a line is left as it was typed.
pub(super) fn lines(text: &str) -> Vec<Paragraph> {
    let mut lines: Vec<Paragraph> = Vec::new();
    let (mut gap, mut last_indent) = (Gap::BlankLine, 0);
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    for line in text.split(['\n', '\r', '\x0b', '\x0c', '\u{85}', '\u{2028}', '\u{2029}']).map(tidy) {
        if line.trim().is_empty() {
            gap = Gap::BlankLine;
            continue;
        }
        let indent = line.len() - line.trim_start().len();
        if indent > last_indent && lines.last().is_some_and(|last| ends_sentence(&last.text)) {
            gap = Gap::BlankLine;
        }
        lines.push(Paragraph { text: line.trim().to_owned(), gap, ..Paragraph::default() });
        (gap, last_indent) = (Gap::Line, indent);
    }
    lines
}

/// Composed accents, ordinary spaces, no ligatures, and nothing invisible.
fn tidy(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        return Cow::Borrowed(text);
    }
    let text =
        if text.contains('\x1b') { pattern!(r"\x1b\[[0-9;?]*[A-Za-z]").replace_all(text, "") } else { text.into() };
    let mut tidy = String::with_capacity(text.len());
    for c in text.nfc() {
        match c {
            '\u{ad}' | '\u{200b}' | '\u{2060}' | '\u{feff}' => {}
            '\u{fb00}'..='\u{fb06}' => tidy.extend(c.nfkc()),
            c if c.is_whitespace() => tidy.push(' '),
            c if c.is_control() => {}
            c => tidy.push(c),
        }
    }
    Cow::Owned(tidy)
}

/// A title, a name or a message: tidy and with single spaces.
pub(super) fn tidy_line(text: &str) -> String {
    one_line(&tidy(text))
}

/// Collects the runs of text that a parser meets into paragraphs.
#[derive(Default)]
pub(super) struct Writer {
    /// Whether the text being written is a heading or bold.
    pub(super) prominent: bool,
    done: Vec<Paragraph>,
    current: Paragraph,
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
    }

    pub(super) fn finish(mut self) -> Vec<Paragraph> {
        self.end(Gap::Paragraph);
        self.done
    }
}
