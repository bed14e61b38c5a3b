//! A text and spans into it. A [`Span`] counts code points, as the JSON does; a `Range<usize>` counts bytes.

use std::fmt;
use std::ops::{Deref, Range};

use serde::{Deserialize, Serialize, Serializer};

/// A stretch of a [`Text`], in Unicode code points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Span {
    /// The first code point.
    pub start: usize,
    /// One past the last code point.
    pub end: usize,
}

impl Span {
    pub(crate) fn len(self) -> usize {
        self.end.saturating_sub(self.start)
    }

    pub(crate) fn overlaps(self, other: Span) -> bool {
        self.start < other.end && other.start < self.end
    }

    pub(crate) fn contains(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// The shortest span that holds both.
    pub(crate) fn join(self, other: Span) -> Span {
        Span { start: self.start.min(other.start), end: self.end.max(other.end) }
    }
}

/// A string that can be sliced by [`Span`] without walking it.
#[derive(Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "String")]
pub struct Text {
    string: String,
    /// The position just after each multi-byte character. Between two of them, bytes and code points keep step.
    landmarks: Box<[Position]>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Position {
    byte: usize,
    code_point: usize,
}

impl Text {
    /// The words of a span. The part of a span that lies past the end is empty.
    pub fn slice(&self, span: Span) -> &str {
        &self.string[self.byte_range(span)]
    }

    pub(crate) fn byte_range(&self, span: Span) -> Range<usize> {
        let byte_of = |code_point: usize| {
            let landmark = self.last_landmark(|at| at.code_point <= code_point);
            landmark.byte.saturating_add(code_point - landmark.code_point).min(self.string.len())
        };
        byte_of(span.start)..byte_of(span.end.max(span.start))
    }

    pub(crate) fn span(&self, bytes: Range<usize>) -> Span {
        let code_point_of = |byte: usize| {
            let landmark = self.last_landmark(|at| at.byte <= byte);
            landmark.code_point + byte - landmark.byte
        };
        Span { start: code_point_of(bytes.start), end: code_point_of(bytes.end) }
    }

    fn last_landmark(&self, reached: impl FnMut(&Position) -> bool) -> Position {
        self.landmarks[..self.landmarks.partition_point(reached)].last().copied().unwrap_or_default()
    }
}

impl From<String> for Text {
    fn from(string: String) -> Self {
        let wide = string.char_indices().enumerate().filter(|(_, (_, c))| !c.is_ascii());
        let landmarks = wide.map(|(i, (byte, c))| Position { byte: byte + c.len_utf8(), code_point: i + 1 }).collect();
        Text { string, landmarks }
    }
}

impl From<&str> for Text {
    fn from(string: &str) -> Self {
        string.to_owned().into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.string
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.string.fmt(formatter)
    }
}

impl fmt::Debug for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.string.fmt(formatter)
    }
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.string.serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_count_code_points() {
        let text = Text::from("“Zoë” 🌉 said é");
        let characters: Vec<char> = text.chars().collect();
        for start in 0..=characters.len() {
            for end in start..=characters.len() {
                let span = Span { start, end };
                assert_eq!(text.slice(span), characters[start..end].iter().collect::<String>());
                assert_eq!(text.span(text.byte_range(span)), span);
            }
        }
    }

    #[test]
    fn a_span_out_of_range_is_cut() {
        let text = Text::from("née");
        assert_eq!(text.slice(Span { start: 2, end: usize::MAX }), "e");
        assert_eq!(text.slice(Span { start: 2, end: 1 }), "");
    }
}
