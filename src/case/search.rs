//! Ranked full-text search of statements and articles.

use std::ops::Range;

use rusqlite::{Connection, params_from_iter};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::error::Result;
use super::{Case, CaseError, Query, derived, index};
use crate::text::sentences;
use crate::{Act, Naming, Span, Text};

/// What FTS5 is asked to put before and after each word that it found.
const MARK: char = '\u{1}';

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Matches {
    /// The best statements, best first.
    pub statements: Vec<Hit>,
    /// How many statements match in all.
    pub statement_count: usize,
    /// The best articles, best first. None where the query filters by speaker, act or naming.
    pub articles: Vec<Hit>,
    /// How many articles match in all.
    pub article_count: usize,
}

/// A statement or an article that matches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hit {
    /// The article's id in the case's brief.
    pub article: String,
    /// Its headline.
    pub title: Option<String>,
    /// Its outlet.
    pub outlet: Option<String>,
    /// Its date.
    pub date: Option<String>,
    /// The statement's index among the article's. `None` where the hit is the article.
    pub statement: Option<usize>,
    /// The statement's speaker, by name or else as the article describes them.
    pub speaker: Option<String>,
    /// What the speaker does.
    pub act: Option<Act>,
    /// What kind of source the speaker is.
    pub naming: Option<Naming>,
    /// Where the passage stands in the article's text.
    #[serde(flatten)]
    pub span: Span,
    /// The statement, or the article's sentence with most of the words.
    pub passage: Text,
    /// Where the words that were found stand in the passage.
    pub found: Vec<Span>,
}

/// The statements or the articles, as SQL.
struct Collection {
    words: &'static str,
    /// Joins `w`, a row of words, to `a`, its article.
    joins: &'static str,
    /// The statement's index, start, speaker, act and naming.
    statement: &'static str,
    /// How much a word in the second column counts against one in the text.
    weight: f64,
}

const STATEMENTS: Collection = Collection {
    words: "statement_words",
    joins: "CROSS JOIN indexed_statements s ON s.row = w.rowid CROSS JOIN indexed_articles a ON a.row = s.article",
    statement: "s.statement, s.start, s.speaker, s.act, s.naming",
    weight: 0.5,
};

const ARTICLES: Collection = Collection {
    words: "article_words",
    joins: "CROSS JOIN indexed_articles a ON a.row = w.rowid",
    statement: "NULL, 0, NULL, NULL, NULL",
    weight: 3.0,
};

impl Case {
    /// Searches the statements and articles as they stand after corrections. Duplicates are left out.
    pub fn search(&self, query: &Query) -> Result<Matches, CaseError> {
        let current =
            |database: &Connection| derived::is_current(database)?.then(|| search(database, query)).transpose();
        if let Some(matches) = self.read(current)? {
            return Ok(matches);
        }
        let brief = self.brief()?;
        self.read(|database| match current(database)? {
            Some(matches) => Ok(matches),
            // The case is read-only or has changed again. Temporary tables hide those of the same name.
            None => {
                index::create(database, "temp")?;
                index::update(database, &brief, "")?;
                search(database, query)
            }
        })
    }
}

fn search(database: &Connection, query: &Query) -> Result<Matches> {
    let mut matches = Matches::default();
    (matches.statements, matches.statement_count) = STATEMENTS.search(database, query)?;
    if !query.is_for_statements_only() {
        (matches.articles, matches.article_count) = ARTICLES.search(database, query)?;
    }
    Ok(matches)
}

impl Collection {
    /// The best hits, and the number of all.
    fn search(&self, database: &Connection, query: &Query) -> Result<(Vec<Hit>, usize)> {
        let Collection { words, joins, weight, .. } = self;
        let (mut filters, expression) = (query.filters()?, query.expression());
        let mut score = "0.0".to_owned();
        if let Some(expression) = &expression {
            filters.push(&format!("{words} MATCH ?"), [expression.clone()]);
            score = format!("bm25({words}, 1.0, {weight})");
        }
        let conditions = filters.conditions.iter().fold("TRUE".to_owned(), |all, one| format!("{all} AND {one}"));
        let mut ranking =
            database.prepare(&format!("SELECT {score}, a.id, w.rowid FROM {words} w {joins} WHERE {conditions}"))?;
        let rows = ranking.query_map(params_from_iter(&filters.values), |row| row.try_into())?;
        let mut rows: Vec<(f64, String, i64)> = rows.collect::<Result<_, _>>()?;
        // Ties go by id, so that the order of adding makes no difference. An article's rows are in its own order.
        rows.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then_with(|| (&a.1, a.2).cmp(&(&b.1, b.2))));
        let hits = rows.iter().take(query.limit).map(|&(_, _, row)| self.hit(database, row, expression.as_deref()));
        Ok((hits.collect::<Result<_>>()?, rows.len()))
    }

    fn hit(&self, database: &Connection, row: i64, expression: Option<&str>) -> Result<Hit> {
        let Collection { words, joins, statement, .. } = self;
        let (text, matching) = match expression {
            Some(_) => (format!("highlight({words}, 0, '{MARK}', '{MARK}')"), format!("{words} MATCH ?2")),
            None => ("w.text".to_owned(), "?2 IS NULL".to_owned()),
        };
        let columns = format!("a.id, a.title, a.outlet, a.date, {statement}, {text}");
        let sql = format!("SELECT {columns} FROM {words} w {joins} WHERE w.rowid = ?1 AND {matching}");
        let (article, title, outlet, date, statement, start, speaker, act, naming, marked): Stored =
            database.prepare_cached(&sql)?.query_row((row, expression), |row| row.try_into())?;
        let (text, found) = unmarked(&marked);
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
