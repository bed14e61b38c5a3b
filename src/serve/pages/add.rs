//! The start: files in, and how that went.

use askama::Template;

use crate::serve::upload;
use crate::serve::uploads::{Stage, Upload};
use crate::serve::visit::{Answer, Visit};
use crate::text::counted;

#[derive(Template)]
#[template(path = "room/add.html")]
struct AddPage<'a> {
    visit: &'a Visit,
    /// The latest first.
    uploads: Vec<Upload>,
    is_running: bool,
}

pub(in crate::serve) fn start(visit: &Visit) -> Answer {
    let uploads: Vec<Upload> = visit.room.uploads().iter().rev().cloned().collect();
    let is_running = uploads.iter().any(Upload::is_running);
    visit.show("add", "Add articles", &AddPage { visit, uploads, is_running })
}
