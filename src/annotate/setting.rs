//! What stands around an article's names and dates. The cast and the timeline ask for it when they need it, so it is
//! no part of an article's record.

use super::names::{Mention, Name};
use super::page::{Bytes, PICTURE_CREDITS, Page, overlapping};
use super::speakers;
use super::times::PAST;
use crate::text::{Patterns, Span, Text};

const CAPTIONS: &str = include_str!("../../lexicon/captions.txt");
static MARKS: Patterns = Patterns::new(CAPTIONS, "marks");
static SCENES: Patterns = Patterns::new(CAPTIONS, "scenes");
static DATED_IN_FULL: Patterns = Patterns::new(CAPTIONS, "dated in full");
static PROSE: Patterns = Patterns::new(CAPTIONS, "prose");

/// In bytes. A longer line is prose, whatever it holds.
const LONGEST_CAPTION: usize = 420;

pub(crate) struct Setting<'a> {
    text: &'a Text,
    page: Page<'a>,
}

/// The lines of an article that are captions, in order.
pub(crate) struct Captions<'a>(&'a Text, Vec<Bytes>);

impl<'a> Setting<'a> {
    pub(crate) fn new(text: &'a Text) -> Self {
        Setting { text, page: Page::new(text) }
    }

    /// Whether some words are in a picture credit, a byline or a promotion.
    pub(crate) fn is_furniture(&self, span: Span) -> bool {
        !self.page.furniture_in(&self.text.byte_range(span)).is_empty()
    }

    /// For each name, the words beside it that say who or what it is.
    pub(crate) fn roles(&self, names: &[Name]) -> Vec<Option<Span>> {
        let mention = |name: &Name| Mention { bytes: self.text.byte_range(name.span), kind: name.kind };
        let mentions: Vec<Mention> = names.iter().map(mention).collect();
        speakers::roles(&self.page, &mentions).map(|role| role.map(|bytes| self.text.span(bytes))).collect()
    }

    pub(crate) fn captions(&self) -> Captions<'a> {
        let lines = &self.page.lines;
        let is_credit =
            |line: Option<&Bytes>| line.is_some_and(|line| credit_in(self.page.slice(line)) == Some(["", ""]));
        let is_caption = |&(number, line): &(usize, &Bytes)| {
            let words = self.page.slice(line);
            if words.len() > LONGEST_CAPTION {
                return false;
            }
            let is_timeless = || !PROSE.is_match(words) && !self.page.tokens(line).any(|word| PAST.contains(word.word));
            let is_beside_credit = || is_credit(lines.get(number + 1)) || is_credit(lines[..number].last());
            let is_scene = SCENES.is_match(words) && !words.contains(['"', '“']);
            MARKS.is_match(words)
                || credit_in(words).is_some_and(|around| around.contains(&""))
                || (is_scene && is_timeless() && DATED_IN_FULL.is_match(words))
                || (is_beside_credit() && (is_scene || is_timeless()))
        };
        Captions(self.text, lines.iter().enumerate().filter(is_caption).map(|(_, line)| line.clone()).collect())
    }
}

/// What a line has before and after its picture credit.
fn credit_in(line: &str) -> Option<[&str; 2]> {
    let credit = PICTURE_CREDITS.find(line)?;
    Some([&line[..credit.start()], &line[credit.end()..]].map(|rest| rest.trim_matches([' ', '.'])))
}

impl Captions<'_> {
    pub(crate) fn hold(&self, span: Span) -> bool {
        !overlapping(&self.1, &self.0.byte_range(span), |line| line).is_empty()
    }
}
