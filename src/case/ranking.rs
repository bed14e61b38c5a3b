//! Asks the index for the best statements or articles, and cuts out their passages.

use std::ops::Range;

use rusqlite::{Connection, params_from_iter};
use serde::de::DeserializeOwned;

use super::error::Result;
use super::hit::Hit;
use super::query::{Filters, Query, dotted};
use crate::text::{Span, Text, sentences};

/// What FTS5 is asked to put before and after each word that it found.
const MARK: char = '\u{1}';

/// The statements or the articles, as SQL.
pub(super) struct Collection {
    words: &'static str,
    /// The tables that [`Filters`] speak of.
    tables: &'static str,
    /// Their column that is the row of `words`.
    row: &'static str,
    /// The statement's number, start, speaker, act and naming.
    statement: &'static str,
    second_column: &'static str,
    /// How much a word in the second column counts against one in the text.
    weight: f64,
}

pub(super) const STATEMENTS: Collection = Collection {
    words: "statement_words",
    tables: "indexed_statements s CROSS JOIN indexed_articles a ON a.row = s.article",
    row: "s.row",
    statement: "s.statement, s.start, s.speaker, s.act, s.naming",
    second_column: "speaker",
    weight: 0.5,
};

pub(super) const ARTICLES: Collection = Collection {
    words: "article_words",
    tables: "indexed_articles a",
    row: "a.row",
    statement: "NULL, 0, NULL, NULL, NULL",
    second_column: "title",
    weight: 3.0,
};

impl Collection {
    /// The best hits, and the number of all.
    pub(super) fn search(&self, database: &Connection, query: &Query) -> Result<(Vec<Hit>, usize)> {
        let expression = query.expression();
        let mut filters = query.filters()?;
        for acronym in query.acronyms() {
            let words = format!("' ' || w.text || ' ' || coalesce(w.{}, '') || ' '", self.second_column);
            let spelled = [acronym.to_owned(), dotted(acronym)].map(|it| format!("*[^A-Za-z]{it}[^A-Za-rt-z]*"));
            filters.push(&format!("({words} GLOB ? OR {words} GLOB ?)"), spelled);
        }
        let mut rows = self.scores(database, filters, expression.as_deref())?;
        let count = rows.len();
        rows.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut best = Vec::new();
        for equals in rows.chunk_by(|a, b| a.0 == b.0) {
            if best.len() >= query.limit {
                break;
            }
            best.extend(self.newest(
                database,
                equals.iter().map(|&(_, row)| row).collect(),
                query.limit - best.len(),
            )?);
        }
        let hits = best.into_iter().map(|row| self.hit(database, row, query, expression.as_deref()));
        Ok((hits.collect::<Result<_>>()?, count))
    }

    /// Every row that matches, with its score. Lower is better.
    fn scores(&self, database: &Connection, mut filters: Filters, expression: Option<&str>) -> Result<Vec<(f64, i64)>> {
        let Collection { words, tables, row, weight, .. } = self;
        let ranked = format!("bm25({words}, 1.0, {weight}), w.rowid FROM {words} w");
        let rows = match expression {
            None => format!("0.0, {row} FROM {tables}"),
            Some(_) if filters.conditions.is_empty() => ranked,
            Some(_) => {
                filters.push(&format!("{row} = w.rowid"), []);
                format!("{ranked} CROSS JOIN {tables}")
            }
        };
        if let Some(expression) = expression {
            filters.push(&format!("{words} MATCH ?"), [expression.to_owned()]);
        }
        let conditions = filters.conditions.iter().fold("TRUE".to_owned(), |all, one| format!("{all} AND {one}"));
        let mut scoring = database.prepare(&format!("SELECT {rows} WHERE {conditions}"))?;
        Ok(scoring.query_map(params_from_iter(&filters.values), |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    /// Breaks a tie in a way that the order of adding has no part in. An article's own rows are in its order.
    fn newest(&self, database: &Connection, rows: Vec<i64>, limit: usize) -> Result<Vec<i64>> {
        let Collection { tables, row, .. } = self;
        let mut ordering = database.prepare_cached(&format!(
            "SELECT {row} FROM json_each(?) CROSS JOIN {tables} WHERE {row} = value ORDER BY a.date DESC, a.id, {row} LIMIT ?"
        ))?;
        let values = (serde_json::to_string(&rows)?, limit.min(rows.len()) as i64);
        Ok(ordering.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    fn hit(&self, database: &Connection, row: i64, query: &Query, expression: Option<&str>) -> Result<Hit> {
        let Collection { words, tables, row: key, statement, .. } = self;
        let (text, matching) = match expression {
            Some(_) => (format!("highlight({words}, 0, '{MARK}', '{MARK}')"), format!("{words} MATCH ?2")),
            None => ("w.text".to_owned(), "?2 IS NULL".to_owned()),
        };
        let columns = format!("a.id, a.title, a.outlet, a.date, {statement}, {text}");
        let sql = format!(
            "SELECT {columns} FROM {words} w CROSS JOIN {tables} WHERE w.rowid = ?1 AND {key} = ?1 AND {matching}"
        );
        let (article, title, outlet, date, statement, start, speaker, act, naming, marked): Stored =
            database.prepare_cached(&sql)?.query_row((row, expression), |row| row.try_into())?;
        let (text, mut found) = unmarked(&marked);
        if query.acronyms().count() == query.text.split_whitespace().count() {
            found.retain(|bytes| !text[bytes.clone()].trim_end_matches('s').contains(char::is_lowercase));
        }
        let within = text.span(if statement.is_some() { 0..text.len() } else { best_sentence(&text, &found) });
        let found = found.into_iter().map(|bytes| text.span(bytes)).filter(|span| within.overlaps(*span));
        let in_passage = |at: usize| at.clamp(within.start, within.end) - within.start;
        Ok(Hit {
            article,
            title,
            outlet,
            date,
            statement: statement.map(|index| index as usize),
            speaker,
            act: act.map(variant).transpose()?,
            naming: naming.map(variant).transpose()?,
            span: Span { start: start as usize + within.start, end: start as usize + within.end },
            passage: text.slice(within).into(),
            found: found.map(|span| Span { start: in_passage(span.start), end: in_passage(span.end) }).collect(),
        })
    }
}

type Known = Option<String>;
type Stored = (String, Known, Known, Known, Option<u32>, u32, Known, Known, Known, String);

fn variant<T: DeserializeOwned>(name: String) -> Result<T> {
    Ok(serde_json::from_value(name.into())?)
}

/// A text without its marks, and the bytes that were between them.
fn unmarked(marked: &str) -> (Text, Vec<Range<usize>>) {
    let (mut text, mut found) = (String::new(), Vec::new());
    for (part, is_found) in marked.split(MARK).zip([false, true].into_iter().cycle()) {
        found.extend(is_found.then_some(text.len()..text.len() + part.len()));
        text.push_str(part);
    }
    (text.into(), found)
}

/// The first of the sentences in which most was found.
fn best_sentence(text: &str, found: &[Range<usize>]) -> Range<usize> {
    let before = |byte: usize| found.partition_point(|word| word.start < byte);
    let found_in = |sentence: &Range<usize>| before(sentence.end) - before(sentence.start);
    sentences(text).into_iter().rev().max_by_key(found_in).unwrap_or_default()
}
