//! What to search for, and the SQL that asks for it. The user's words only ever reach SQLite as values.

use std::collections::BTreeSet;

use super::error::{Problem, Result};
use super::index::{day_range, words_of};
use crate::annotate::outlet_key;
use crate::findings::{Act, Naming};
use crate::id::json_name;
use crate::text::{STROKED, fold};

/// What to [search](super::Case::search) for. Every part that is given must hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Query {
    /// Words, in any order and any inflection, and phrases in double quotation marks. Any text is valid.
    /// If it is blank, the filters alone decide.
    pub text: String,
    /// Words of the speaker's name or description, or of the body that they speak for.
    pub speaker: Option<String>,
    /// What the speaker does.
    pub act: Option<Act>,
    /// What kind of source the speaker is.
    pub naming: Option<Naming>,
    /// The article's outlet, or words of its name.
    pub outlet: Option<String>,
    /// The earliest date of publication: `2024`, `2024-03` or `2024-03-14`.
    pub since: Option<String>,
    /// The latest date of publication, written in the same way.
    pub until: Option<String>,
    /// The most statements, and the most articles, to give. 20 unless it is changed.
    pub limit: usize,
}

/// SQL conditions on `a`, an indexed article, and `s`, an indexed statement, with the values for their `?`s.
#[derive(Default)]
pub(super) struct Filters {
    pub(super) conditions: Vec<String>,
    pub(super) values: Vec<String>,
}

impl Query {
    /// A search for some words, with no filters.
    pub fn new(text: impl Into<String>) -> Self {
        let text = text.into();
        Query { text, speaker: None, act: None, naming: None, outlet: None, since: None, until: None, limit: 20 }
    }

    pub(super) fn is_for_statements_only(&self) -> bool {
        self.speaker.is_some() || self.act.is_some() || self.naming.is_some()
    }

    /// The text for FTS5, with each word and phrase quoted so that none is an operator. `None` if the text is blank.
    pub(super) fn expression(&self) -> Option<String> {
        let text = self.text.replace(char::is_control, " ");
        let mut terms = BTreeSet::new();
        for (part, is_phrase) in text.split(['"', '“', '”']).zip([false, true].into_iter().cycle()) {
            terms.extend(part.split(|c: char| !is_phrase && c.is_whitespace()));
        }
        terms.retain(|term| term.contains(char::is_alphanumeric));
        let any_of = |term: &str| format!("(\"{}\")", spellings(term).join("\" OR \""));
        let all =
            if terms.is_empty() { any_of("") } else { terms.into_iter().map(any_of).collect::<Vec<_>>().join(" AND ") };
        (!text.trim().is_empty()).then_some(all)
    }

    /// The words such as "US" or "WHO", which are not meant in lower case or as a stem.
    pub(super) fn acronyms(&self) -> impl Iterator<Item = &str> {
        self.text.split([' ', '"', '“', '”']).filter(|word| is_acronym(word))
    }

    pub(super) fn filters(&self) -> Result<Filters> {
        let mut filters = Filters::default();
        if let Some(speaker) = &self.speaker {
            filters.push(&has_words("s.speaker_words"), word_list(speaker)?);
        }
        if let Some(act) = self.act {
            filters.push("s.act = ?", [json_name(act)]);
        }
        if let Some(naming) = self.naming {
            filters.push("s.naming = ?", [json_name(naming)]);
        }
        if let Some(outlet) = &self.outlet {
            let outlets = format!("a.outlet_key = ? OR {}", has_words("a.outlet_words"));
            let condition = format!("a.row IN (SELECT row FROM indexed_articles a WHERE {outlets})");
            filters.push(&condition, [outlet_key(outlet)].into_iter().chain(word_list(outlet)?));
        }
        if let Some(since) = &self.since {
            filters.push("a.first_day >= ?", [days(since)?.0]);
        }
        if let Some(until) = &self.until {
            filters.push("a.last_day <= ?", [days(until)?.1]);
        }
        Ok(filters)
    }
}

impl Filters {
    pub(super) fn push(&mut self, condition: &str, values: impl IntoIterator<Item = String>) {
        self.conditions.push(condition.to_owned());
        self.values.extend(values);
    }
}

fn is_acronym(word: &str) -> bool {
    (2..=3).contains(&word.len()) && word.bytes().all(|byte| byte.is_ascii_uppercase())
}

/// "US" as "U.S".
pub(super) fn dotted(acronym: &str) -> String {
    acronym.chars().map(String::from).collect::<Vec<_>>().join(".")
}

/// The index takes accents off, but not the strokes of "ø" and "ł", so a word is looked for with and without them.
fn spellings(term: &str) -> Vec<String> {
    const MOST: usize = 64;
    if is_acronym(term) {
        return vec![term.to_owned(), dotted(term)];
    }
    let mut all = vec![String::new()];
    for letter in fold(term).chars().filter(|&letter| letter != '"') {
        let stroked = STROKED.iter().filter(|(_, plain)| *plain == letter && all.len() < MOST);
        let forms: Vec<char> = std::iter::once(letter).chain(stroked.map(|(stroked, _)| *stroked)).collect();
        all = forms.iter().flat_map(|form| all.iter().map(move |start| format!("{start}{form}"))).collect();
    }
    all.push(term.to_owned());
    all
}

/// Holds if a column has every word of a [`word_list`].
fn has_words(column: &str) -> String {
    format!("instr({column}, ?) AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr({column}, value))")
}

/// The first word, which rules out most rows quickly, and all as JSON. No text without words is in any column.
fn word_list(text: &str) -> Result<[String; 2]> {
    let words = words_of(text);
    let words: Vec<String> = words.trim().split(' ').map(|word| format!(" {word} ")).collect();
    Ok([words[0].clone(), serde_json::to_string(&words)?])
}

fn days(date: &str) -> Result<(String, String)> {
    day_range(date.trim()).ok_or_else(|| {
        Problem::Invalid(format!("cannot search by the date \"{date}\"; write it as 2024, 2024-03 or 2024-03-14"))
    })
}
