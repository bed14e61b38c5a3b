//! An article's place in its story, in a form that can be kept and given to its duplicates too.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::duplicates::Entry;
use super::remarks::words_key;
use super::rulings::Revision;
use crate::annotate::times;
use crate::article::without_folders;
use crate::findings::{Annotated, Reporting, Statement, TracedArticle, TracedStatement};
use crate::id::content_id;
use crate::text::Span;

#[derive(Serialize, Deserialize)]
pub(super) struct Placement {
    story: String,
    reporting: Reporting,
    copy_of: Option<String>,
    statements: Vec<PlacedStatement>,
    revised: Option<Revised>,
}

/// An article's statements as a person has corrected them.
#[derive(Serialize, Deserialize)]
struct Revised {
    /// The digest of the text that they count into, which a duplicate may have too.
    text: String,
    statements: Vec<Statement>,
    numbers: Vec<usize>,
    rejected: Vec<Span>,
}

#[derive(Serialize, Deserialize)]
struct PlacedStatement {
    /// Finds the statement again in a duplicate.
    words: u64,
    voice: Option<String>,
}

pub(super) fn place(mut entry: Entry, placements: &FxHashMap<String, Placement>) -> TracedArticle {
    let placement = &placements[entry.duplicate_of.as_ref().unwrap_or(&entry.annotated.article.id)];
    entry.annotated.article.file = without_folders(&entry.annotated.article.file);
    let text = entry.annotated.article.text.clone();
    let revised = placement.revised.as_ref().filter(|revised| revised.text == content_id("", [&*text]));
    if let Some(revised) = revised {
        entry.annotated.statements.clone_from(&revised.statements);
    }
    let annotated = entry.annotated.map_statements(|index, statement| {
        let own = placement.statements.get(index).filter(|_| entry.duplicate_of.is_none());
        let same_words = || placement.statements.iter().find(|placed| placed.words == words_key(&text, &statement));
        let voice = own.or_else(same_words).and_then(|placed| placed.voice.clone());
        let number = revised.and_then(|revised| revised.numbers.get(index).copied()).unwrap_or(index);
        TracedStatement { voice, ..TracedStatement::new(number, statement) }
    });
    TracedArticle {
        not_before: times::not_before(&annotated.times)
            .filter(|_| annotated.article.date.is_none())
            .and_then(|time| time.value.clone()),
        annotated,
        given_id: entry.given_id,
        story: placement.story.clone(),
        reporting: placement.reporting,
        duplicate_of: entry.duplicate_of,
        superseded: entry.is_superseded,
        copy_of: placement.copy_of.clone(),
        rejected: revised.map_or(Vec::new(), |revised| revised.rejected.clone()),
        confirmed_by: Vec::new(),
    }
}

impl Placement {
    /// `voice_of` gives the id of the voice of the statement with an index.
    pub(super) fn new(
        story: &str,
        annotated: &Annotated,
        reporting: Reporting,
        copy_of: Option<&str>,
        revision: Option<&Revision>,
        voice_of: impl Fn(usize) -> Option<String>,
    ) -> Self {
        let text = &annotated.article.text;
        let placed = |(index, statement)| PlacedStatement { words: words_key(text, statement), voice: voice_of(index) };
        Placement {
            story: story.to_owned(),
            reporting,
            copy_of: copy_of.map(str::to_owned),
            statements: annotated.statements.iter().enumerate().map(placed).collect(),
            revised: revision.map(|revision| Revised {
                text: content_id("", [&**text]),
                statements: annotated.statements.clone(),
                numbers: revision.numbers.clone(),
                rejected: revision.rejected.clone(),
            }),
        }
    }
}
