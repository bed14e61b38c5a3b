//! What stands around an article's names. The cast asks for it when it needs it, so it is no part of an article's record.

use super::names::Mention;
use super::page::Page;
use super::speakers;
use crate::findings::Name;
use crate::text::{Span, Text};

pub(crate) struct Setting<'a> {
    text: &'a Text,
    page: Page<'a>,
}

impl<'a> Setting<'a> {
    pub(crate) fn new(text: &'a Text) -> Self {
        Setting { text, page: Page::new(text) }
    }

    /// Whether some words are in a caption, a byline or a promotion.
    pub(crate) fn is_furniture(&self, span: Span) -> bool {
        !self.page.furniture_in(&self.text.byte_range(span)).is_empty()
    }

    /// For each name, the words beside it that say who or what it is.
    pub(crate) fn roles(&self, names: &[Name]) -> Vec<Option<Span>> {
        let mention = |name: &Name| Mention { bytes: self.text.byte_range(name.span), kind: name.kind };
        let mentions: Vec<Mention> = names.iter().map(mention).collect();
        speakers::roles(&self.page, &mentions).map(|role| role.map(|bytes| self.text.span(bytes))).collect()
    }
}
