//! Makes and undoes corrections. Each is a plain form, opened from where the mistake is seen.

pub(super) mod forms;
mod orders;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};

use super::refusal::Refusal;
use super::visit::{Answer, Visit};
use crate::findings::Correction;
use crate::report::html::address;

pub(super) fn make(visit: &Visit) -> Answer {
    require_unchanged(visit)?;
    let corrections = orders::corrections(visit)?;
    let is_merge = matches!(corrections[..], [Correction::MergeClaims { .. }, ..]);
    let mut made = Vec::new();
    for correction in corrections {
        made.push(visit.room.case.correct_in(&visit.edition.catalogue, correction, &visit.room.author)?.id.to_string());
    }
    visit.room.refresh()?;
    match is_merge {
        true => Ok(Redirect::to(&address("./claim", &[("done", &made.join(" "))])).into_response()),
        false => visit.go_back(("done", &made.join(" "))),
    }
}

pub(super) fn undo(visit: &Visit) -> Answer {
    let ids = visit.fields.raw("id");
    for id in ids.split(' ') {
        visit.room.case.undo(id.parse().map_err(|_| Refusal::not_found("correction"))?, &visit.room.author)?;
    }
    visit.room.refresh()?;
    visit.go_back(("undone", ids))
}

/// A form names things by ids and numbers, which could mean other things in a case that has changed since.
fn require_unchanged(visit: &Visit) -> Result<(), Refusal> {
    if visit.fields.raw("revision") == visit.edition.revision {
        return Ok(());
    }
    let message = "The case has changed since this was opened, so nothing was done. Reload the page and try again.";
    Err(Refusal::new(StatusCode::CONFLICT, message))
}
