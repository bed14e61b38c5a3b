//! Ranked full-text search of statements and articles.

use rusqlite::Connection;
use serde::Serialize;

use super::error::Result;
use super::ranking::{ARTICLES, STATEMENTS};
use super::{Case, CaseError, Query, derived, index};
use crate::{Act, Naming, Span, Text};

/// What a search found.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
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
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// The statement's [number](crate::TracedStatement::number) in the article. `None` where the hit is the article.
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

impl Case {
    /// Searches the statements and articles as they stand after corrections. Duplicates are left out.
    pub fn search(&self, query: &Query) -> Result<Matches, CaseError> {
        let current =
            |database: &Connection| derived::is_current(database)?.then(|| search(database, query)).transpose();
        if let Some(matches) = self.read(current)? {
            return Ok(matches);
        }
        let brief = self.traced()?;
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
