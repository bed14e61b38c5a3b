//! Ranked full-text search of statements and articles.

use rusqlite::Connection;
use serde::Serialize;

use super::error::{CaseError, Result};
use super::hit::Hit;
use super::query::Query;
use super::ranking::{ARTICLES, STATEMENTS};
use super::{Case, derived, index};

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
