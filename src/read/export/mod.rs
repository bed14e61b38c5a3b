//! Exports of news databases. They are recognised and split by their words, so each works in any document format.

mod factiva;
mod lines;
mod nexis;
mod proquest;

use super::draft::Drafts;
use super::prose::Paragraph;

/// The articles of a document that is an export.
pub(super) fn split(lines: &[Paragraph]) -> Option<Drafts> {
    [nexis::split_uni, nexis::split_classic, factiva::split, proquest::split].iter().find_map(|split| split(lines))
}
