//! Makes and undoes corrections. Each is a plain form, opened from where the mistake is seen.

pub(super) mod forms;
mod orders;

use axum::http::StatusCode;

use super::Refusal;
use super::visit::{Answer, Visit};

pub(super) fn make(visit: &Visit) -> Answer {
    require_unchanged(visit)?;
    let record =
        visit.room.case.correct_in(&visit.edition.catalogue, orders::correction(visit)?, &visit.room.author)?;
    visit.room.refresh()?;
    visit.go_back(("done", &record.id.to_string()))
}

pub(super) fn undo(visit: &Visit) -> Answer {
    let id = visit.fields.raw("id");
    visit.room.case.undo(id.parse().map_err(|_| Refusal::not_found("correction"))?, &visit.room.author)?;
    visit.room.refresh()?;
    visit.go_back(("undone", id))
}

/// A form names things by ids and numbers, which could mean other things in a case that has changed since.
fn require_unchanged(visit: &Visit) -> Result<(), Refusal> {
    if visit.fields.raw("revision") == visit.edition.revision {
        return Ok(());
    }
    let message = "The case has changed since this was opened, so nothing was done. Reload the page and try again.";
    Err(Refusal::new(StatusCode::CONFLICT, message))
}
