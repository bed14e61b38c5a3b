//! A passage within the sentences that it stands in.

use super::site::Site;
use super::wording::Byline;
use crate::findings::Passage;
use crate::text::{Span, Text, sentences};

/// How many code points of its sentence are shown on each side of a passage, at most.
const MOST_CONTEXT: usize = 240;

#[derive(Default)]
pub(crate) struct Excerpt<'a> {
    pub(crate) before: &'a str,
    pub(crate) words: &'a str,
    pub(crate) after: &'a str,
    pub(crate) href: String,
    pub(crate) byline: Byline,
}

impl<'a> Site<'a> {
    pub(crate) fn excerpt(&self, passage: &Passage) -> Excerpt<'a> {
        let Some(traced) = self.catalogue.article(&passage.article) else { return Excerpt::default() };
        let (href, byline) = (self.to_passage(passage), self.byline(&passage.article));
        Excerpt { href, byline, ..Excerpt::within(&traced.article.text, passage.span) }
    }
}

impl<'a> Excerpt<'a> {
    /// Of a text that is not in the brief, and so has no page.
    pub(crate) fn within(text: &'a Text, span: Span) -> Self {
        let near = Span { start: span.start.saturating_sub(MOST_CONTEXT), end: span.end.saturating_add(MOST_CONTEXT) };
        let (near, words) = (text.byte_range(near), text.byte_range(span));
        let mut whole = words.clone();
        for sentence in sentences(&text[near.clone()]) {
            let (start, end) = (near.start + sentence.start, near.start + sentence.end);
            if start < words.end && words.start < end {
                whole = whole.start.min(start)..whole.end.max(end);
            }
        }
        Excerpt {
            before: &text[whole.start..words.start],
            after: &text[words.end..whole.end],
            words: &text[words],
            ..Excerpt::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_passage_is_shown_in_its_sentence() {
        let text = Text::from("Zoë left. She found 14 cracks there. Then she wrote.");
        let excerpt = Excerpt::within(&text, Span { start: 20, end: 22 });
        assert_eq!([excerpt.before, excerpt.words, excerpt.after], ["She found ", "14", " cracks there."]);
    }
}
