//! The articles in a document's paragraphs: many if it is an export, and otherwise one.

use super::opening;
use crate::read::draft::Drafts;
use crate::read::export;
use crate::read::prose::Paragraph;

pub(super) fn drafts(paragraphs: Vec<Paragraph>) -> Drafts {
    export::split(&paragraphs).unwrap_or_else(|| vec![opening::draft(paragraphs)])
}
