//! Files with one article to a row or record.

pub(super) mod columns;
pub(super) mod csv;
pub(super) mod json;
mod queue;
mod record;
mod rows;
pub(super) mod workbook;
