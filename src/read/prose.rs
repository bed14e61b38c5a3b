//! Paragraphs with their links: what every document format is reduced to.

use std::borrow::Cow;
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
pub(super) fn tidy(text: &str) -> Cow<'_, str> {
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
