//! Adds one case to another.

use std::sync::Arc;

use rusqlite::{Connection, params_from_iter};

use super::add::Adding;
use super::error::Result;
use super::shelf::{ANNOTATIONS, Shelf};
use super::{Case, CaseError, originals};
use crate::Article;
use crate::read::{Original, Provenance};

/// A correction's row, but for its id. It is copied as it is, whether or not this release can read it.
type CorrectionRow = [Option<String>; 5];

impl Case {
    pub(super) fn merge(&self, other: &Case, adding: &mut Adding) -> Result<(), CaseError> {
        let (annotations, corrections) =
            other.read(|database| Ok((Shelf::all(database, ANNOTATIONS)?.into_new(), corrections(database)?)))?;
        self.write(|database| annotations.save(database))?;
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
        self.write(|database| corrections.iter().try_for_each(|row| insert_if_new(database, row)))
    }
}

fn corrections(database: &Connection) -> Result<Vec<CorrectionRow>> {
    let mut all =
        database.prepare("SELECT made_at, author, body, undone_at, undone_by FROM corrections ORDER BY id")?;
    let rows = all.query_map([], |row| Ok([row.get(0)?, row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?]))?;
    Ok(rows.collect::<Result<_, _>>()?)
}

fn insert_if_new(database: &Connection, row: &CorrectionRow) -> Result {
    let insert = "INSERT INTO corrections (made_at, author, body, undone_at, undone_by) SELECT ?1, ?2, ?3, ?4, ?5
        WHERE NOT EXISTS (SELECT 1 FROM corrections WHERE made_at IS ?1 AND author IS ?2 AND body IS ?3)";
    database.prepare_cached(insert)?.execute(params_from_iter(row))?;
    Ok(())
}
