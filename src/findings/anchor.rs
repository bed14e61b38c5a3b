//! Points at something by its words, and finds those words again.

use serde::{Deserialize, Serialize};

use crate::article::Article;
use crate::id::content_id;
use crate::text::{Span, Text};

/// This many characters are kept on each side of an excerpt, to tell its repeats apart.
const CONTEXT: usize = 32;
/// Words this long are not in another version of an article by chance.
const TELLING: usize = 40;

/// Points at an article, a statement, a voice or a claim by passages of text. It holds while any of them is found.
///
/// A claim is known by its wording, and its passages only say which story it is in. Any other anchor, given as a claim,
/// stands for the claim that its first passage makes.
///
/// [`Brief::anchor_statement`](crate::Brief::anchor_statement) and its siblings make one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Anchor {
    pub(crate) excerpts: Vec<Excerpt>,
}

/// Some words of one article, with what is needed to find them in another version of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Excerpt {
    /// The id that the article came with.
    pub(crate) article: String,
    /// Its outlet at the time, by which a reader knows it.
    pub(crate) outlet: Option<String>,
    /// Of the text that `span` counts into.
    pub(crate) digest: String,
    #[serde(flatten)]
    pub(crate) span: Span,
    pub(crate) words: String,
    pub(crate) before: String,
    pub(crate) after: String,
    /// In an anchor on a claim, the first excerpt has the claim's wording.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) claim: Option<String>,
    /// If that is a person's rewording, which may be undone, the wording before any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) reworded_from: Option<String>,
}

impl Anchor {
    /// The words of its first passage.
    pub fn words(&self) -> &str {
        self.excerpts.first().map_or("", |excerpt| &excerpt.words)
    }

    /// The id of the article that its first passage is in.
    pub fn article(&self) -> &str {
        self.excerpts.first().map_or("", |excerpt| &excerpt.article)
    }

    /// The wording of the claim that it points at.
    pub(crate) fn claim(&self) -> Option<&str> {
        self.excerpts.first()?.claim.as_deref()
    }

    /// That claim's wording before anyone reworded it.
    pub(crate) fn first_wording(&self) -> Option<&str> {
        self.excerpts.first()?.reworded_from.as_deref().or(self.claim())
    }

    pub(crate) fn of(excerpts: impl IntoIterator<Item = Excerpt>) -> Option<Self> {
        let excerpts: Vec<Excerpt> = excerpts.into_iter().collect();
        (!excerpts.is_empty()).then_some(Anchor { excerpts })
    }
}

impl Excerpt {
    pub(crate) fn of(article: &Article, span: Span) -> Self {
        let text = &article.text;
        let span = text.span(text.byte_range(span));
        Excerpt {
            article: article.id.clone(),
            outlet: article.outlet.clone(),
            digest: digest(text),
            span,
            words: text.slice(span).to_owned(),
            before: text.slice(Span { start: span.start.saturating_sub(CONTEXT), end: span.start }).to_owned(),
            after: text.slice(Span { start: span.end, end: span.end + CONTEXT }).to_owned(),
            claim: None,
            reworded_from: None,
        }
    }

    /// Where the words stand in a text. Of repeats, the one whose surroundings fit best; `None` if that leaves a tie.
    pub(crate) fn find_in(&self, text: &Text) -> Option<Span> {
        if digest(text) == self.digest {
            return Some(self.span);
        }
        if self.words.is_empty() {
            return None;
        }
        let fit = |start: usize| {
            let (before, after) = (&text[..start], &text[start + self.words.len()..]);
            in_common(before.bytes().rev(), self.before.bytes().rev()) + in_common(after.bytes(), self.after.bytes())
        };
        let mut found: Vec<(usize, usize)> = text.match_indices(&self.words).map(|(at, _)| (fit(at), at)).collect();
        found.sort_unstable();
        let (fit, start) = found.pop()?;
        let is_alone = found.last().is_none_or(|&(next_best, _)| next_best < fit);
        (is_alone && self.words.len() + fit >= TELLING).then(|| text.span(start..start + self.words.len()))
    }
}

fn in_common(a: impl Iterator<Item = u8>, b: impl Iterator<Item = u8>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

pub(crate) fn digest(text: &Text) -> String {
    content_id("", [&**text])
}
