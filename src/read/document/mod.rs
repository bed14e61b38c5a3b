//! Files that hold one text. Each format is reduced to paragraphs, which may turn out to be a database export.

pub(super) mod markdown;
pub(super) mod ocr;
pub(super) mod office;
pub(super) mod opening;
pub(super) mod pdf;
pub(super) mod plain;
pub(super) mod rtf;
mod transcript;
pub(super) mod wrap;

use super::draft::Drafts;
use super::export;
use super::prose::Paragraph;

fn drafts(paragraphs: Vec<Paragraph>) -> Drafts {
    export::split(&paragraphs).unwrap_or_else(|| vec![opening::draft(paragraphs)])
}
