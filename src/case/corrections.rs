//! A case's log of corrections. No correction is ever taken out of it: undoing one is recorded too.

use rusqlite::{Connection, Row, params};

use super::Case;
use super::error::{CaseError, Problem, Result};
use crate::corrections::check_name;
use crate::findings::{Brief, Correction, CorrectionRecord, now};

impl Case {
    /// Records a correction. The next [`brief`](Case::brief) has it applied, or says why it could not be.
    ///
    /// ```no_run
    /// # fn main() -> Result<(), firsthand::CaseError> {
    /// let case = firsthand::Case::open("bridge.firsthand")?;
    /// if let Some(statement) = case.brief()?.anchor_statement("ledger", 0) {
    ///     let made = case.correct(firsthand::Correction::RejectStatement { statement }, "Ana Ruiz")?;
    ///     case.undo(made.id, "Ana Ruiz")?;
    /// }
    /// # Ok(())
    /// # }
    /// ```
    pub fn correct(&self, correction: Correction, author: &str) -> Result<CorrectionRecord, CaseError> {
        self.write(|database| {
            correction.check().and(check_name("the author", author)).map_err(Problem::Invalid)?;
            let record = CorrectionRecord::new(0, author, correction);
            let insert = "INSERT INTO corrections (made_at, author, body) VALUES (?, ?, ?) RETURNING id";
            let values = params![record.made_at, author, serde_json::to_string(&record.correction)?];
            Ok(CorrectionRecord { id: database.query_row(insert, values, |row| row.get(0))?, ..record })
        })
    }

    /// [`correct`](Case::correct), unless that would change nothing in the case's brief.
    pub(crate) fn correct_in(
        &self,
        brief: &Brief,
        correction: Correction,
        author: &str,
    ) -> Result<CorrectionRecord, CaseError> {
        correction.check().map_err(|fault| self.error(Problem::Invalid(fault)))?;
        let objection = match brief.has_no_need_of(&correction, author) {
            None => self.would_lose(&correction)?,
            needless => needless,
        };
        match objection {
            Some(reason) => Err(self.error(Problem::Invalid(format!("that would change nothing: {reason}")))),
            None => self.correct(correction, author),
        }
    }

    /// Undoes the correction with this number. Later ones stay in force.
    pub fn undo(&self, id: u32, author: &str) -> Result<CorrectionRecord, CaseError> {
        self.write(|database| {
            check_name("the author", author).map_err(Problem::Invalid)?;
            let record = all(database)?.into_iter().find(|record| record.id == id).ok_or(Problem::NoCorrection(id))?;
            if record.undone_at.is_some() {
                return Err(Problem::Invalid(format!("correction {id} is already undone")));
            }
            let undone_at = now();
            let update = "UPDATE corrections SET undone_at = ?, undone_by = ? WHERE id = ?";
            database.execute(update, params![undone_at, author, id])?;
            Ok(CorrectionRecord { undone_at: Some(undone_at), undone_by: Some(author.to_owned()), ..record })
        })
    }

    /// Every correction ever made, oldest first, with those that were undone. The brief says which are lost.
    pub fn corrections(&self) -> Result<Vec<CorrectionRecord>, CaseError> {
        self.read(all)
    }
}

pub(super) fn all(database: &Connection) -> Result<Vec<CorrectionRecord>> {
    let select = "SELECT id, made_at, author, body, undone_at, undone_by FROM corrections ORDER BY id";
    Ok(database.prepare(select)?.query_map([], record)?.collect::<Result<_, _>>()?)
}

fn record(row: &Row) -> rusqlite::Result<CorrectionRecord> {
    Ok(CorrectionRecord {
        id: row.get("id")?,
        made_at: row.get("made_at")?,
        author: row.get("author")?,
        correction: serde_json::from_str(&row.get::<_, String>("body")?).unwrap_or(Correction::Unreadable),
        undone_at: row.get("undone_at")?,
        undone_by: row.get("undone_by")?,
        lost: None,
    })
}
