//! Finds the source, cue and content of each statement: the tagger first, then rules for what it misses.

mod draft;
mod link;
mod nested;
mod outermost;
mod quoted;
mod refusals;
mod repair;
mod signed;
mod spurious;
mod subjects;

pub(super) use draft::Draft;
pub(super) use refusals::REFUSALS;

use super::page::Page;
use crate::model::Part;
use outermost::outermost;

/// The statements in the order of the text, each followed by those nested in it.
pub(super) fn find(page: &Page, parts: Vec<Part>) -> Vec<Draft> {
    let mut drafts = outermost(page, parts);
    quoted::add_untagged(page, &mut drafts);
    signed::add(page, &mut drafts);
    drafts.sort_by_key(Draft::position);
    nested::insert(page, drafts)
}
