//! A brief in the forms that people and other programs read.

mod catalogue;
mod escaping;
pub(crate) mod export;
pub(crate) mod html;
pub(crate) mod listing;
pub(crate) mod memo;
pub(crate) mod news;
pub(crate) mod origins;
mod route;
pub(crate) mod study;
pub(crate) mod terminal;
pub(crate) mod word;

pub(crate) use catalogue::Catalogue;
pub use export::{ColumnValues, Export, ExportColumn, ExportFormat, ExportTable, Selection};
pub use html::{html_report, html_report_with_notes};
