//! Adds one case to another.

use std::sync::Arc;

use rusqlite::{Connection, params_from_iter};
use rustc_hash::FxHashSet;

use super::add::Adding;
use super::error::{CaseError, Result};
use super::shelf::{ANNOTATIONS, Shelf};
use super::{Case, originals};
use crate::article::{Article, Original, Provenance};

/// A correction's row, but for its id. It is copied as it is, whether or not this release can read it.
type CorrectionRow = [Option<String>; 5];

impl Case {
    pub(super) fn merge(&self, other: &Case, adding: &mut Adding) -> Result<(), CaseError> {
        let corrections = other.read(corrections)?;
        // These can be made again, so damage to them does not keep the rest from being saved.
        if let Ok(annotations) = other.read(|database| Shelf::all(database, ANNOTATIONS)) {
            self.write(|database| annotations.into_new().save(database))?;
        }
        let mut original: Option<Arc<Original>> = None;
        for held in other.articles()? {
            if original.as_ref().map(|last| &last.sha256) != held.sha256.as_ref() {
                let get = |sha256: String| other.read(|database| originals::get(database, &sha256)).map(Arc::new);
                original = held.sha256.map(get).transpose()?;
            }
            let provenance = Some(Provenance { place: held.place, original: original.clone() });
            adding.push(Article { provenance, ..held.article }).map_err(|problem| self.error(problem))?;
        }
        adding.commit().map_err(|problem| self.error(problem))?;
        self.write(|database| insert_new(database, &corrections))
    }
}

fn corrections(database: &Connection) -> Result<Vec<CorrectionRow>> {
    let mut all =
        database.prepare("SELECT made_at, author, body, undone_at, undone_by FROM corrections ORDER BY id")?;
    let rows = all.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?]))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

fn insert_new(database: &Connection, rows: &[CorrectionRow]) -> Result {
    let held = corrections(database)?;
    // Whether a correction has been undone since does not make it another one.
    let held: FxHashSet<_> = held.iter().map(|row| &row[..3]).collect();
    let mut insert = database
        .prepare("INSERT INTO corrections (made_at, author, body, undone_at, undone_by) VALUES (?, ?, ?, ?, ?)")?;
    for row in rows.iter().filter(|row| !held.contains(&row[..3])) {
        insert.execute(params_from_iter(row))?;
    }
    Ok(())
}
