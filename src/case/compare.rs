//! What changed between two versions of an article, word by word.

use std::ops::Range;
use std::time::{Duration, Instant};

use serde::Serialize;
use similar::{Algorithm, DiffTag};

use super::Case;
use super::articles::{self, CaseArticle};
use super::error::{CaseError, Result};
use crate::read::Field;
use crate::text::{Span, Text};

/// After this long, what is left of two long and unlike texts is given as one change.
const PATIENCE: Duration = Duration::from_secs(10);
/// Two changes with fewer words than this between them read better as one.
const LEAST_GAP: usize = 2;

/// Two articles and how they differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    /// The article that is compared from.
    pub old: CaseArticle,
    /// The article that is compared to.
    pub new: CaseArticle,
    /// The fields that differ, then the changes to the text in its order. Spaces and line breaks are not compared.
    pub changes: Vec<Change>,
}

/// One difference between two articles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Change {
    /// The field that differs.
    pub field: Field,
    /// The old words. Empty where words were added.
    pub was: String,
    /// The new words. Empty where words were cut.
    pub now: String,
    /// For a change to the text, where the old words stand.
    pub old_span: Option<Span>,
    /// For a change to the text, where the new words stand.
    pub new_span: Option<Span>,
}

impl Case {
    /// Compares the articles with these [numbers](CaseArticle::number).
    pub fn compare(&self, old: u64, new: u64) -> Result<Comparison, CaseError> {
        let (old, new) = self.read(|database| Ok((articles::get(database, old)?, articles::get(database, new)?)))?;
        let pairs = fields(&old).into_iter().zip(fields(&new)).filter(|(old, new)| old != new);
        let mut changes: Vec<Change> =
            pairs.map(|((field, was), (_, now))| Change { field, was, now, old_span: None, new_span: None }).collect();
        changes.extend(changed_words(&old.article.text, &new.article.text));
        Ok(Comparison { old, new, changes })
    }
}

fn fields(CaseArticle { article, .. }: &CaseArticle) -> [(Field, String); 5] {
    let known = |value: &Option<String>| value.clone().unwrap_or_default();
    [
        (Field::Title, known(&article.title)),
        (Field::Date, known(&article.date)),
        (Field::Outlet, known(&article.outlet)),
        (Field::Url, known(&article.url)),
        (Field::Authors, article.authors.join(", ")),
    ]
}

fn changed_words(old: &Text, new: &Text) -> Vec<Change> {
    let [old_words, new_words] = [old, new].map(|text| text.split_whitespace().collect::<Vec<_>>());
    let deadline = Some(Instant::now() + PATIENCE);
    let mut changed: Vec<(Range<usize>, Range<usize>)> = Vec::new();
    for step in similar::capture_diff_slices_deadline(Algorithm::Patience, &old_words, &new_words, deadline) {
        match (step.as_tag_tuple(), changed.last_mut()) {
            ((DiffTag::Equal, ..), _) => {}
            ((_, was, now), Some(last)) if was.start < last.0.end + LEAST_GAP => {
                *last = (last.0.start..was.end, last.1.start..now.end);
            }
            ((_, was, now), _) => changed.push((was, now)),
        }
    }
    let change = |(was, now)| {
        let (was, now) = (span_of(old, &old_words, was), span_of(new, &new_words, now));
        Change {
            field: Field::Text,
            was: old.slice(was).to_owned(),
            now: new.slice(now).to_owned(),
            old_span: Some(was),
            new_span: Some(now),
        }
    };
    changed.into_iter().map(change).collect()
}

/// Where some of a text's words stand, or, if there are none, where they would.
fn span_of(text: &Text, words: &[&str], which: Range<usize>) -> Span {
    let start_of = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
    let start = words.get(which.start).map_or(text.len(), |word| start_of(word));
    text.span(start..words[which].last().map_or(start, |word| start_of(word) + word.len()))
}
