//! The tagger's statements, repaired and with the refusals that it misses.

use super::draft::Draft;
use super::{link, quoted, refusals, repair, spurious};
use crate::annotate::page::Page;
use crate::model::Part;

pub(super) fn outermost(page: &Page, parts: Vec<Part>) -> Vec<Draft> {
    let parts: Vec<Part> = parts.into_iter().filter_map(|part| spurious::outside_furniture(page, part)).collect();
    let parts = quoted::complete(page, parts);
    let mut drafts = link::link(page, &parts);
    for draft in &mut drafts {
        repair::repair(page, &parts, draft);
        draft.content.retain(|content| !spurious::is_named_work(page, content));
    }
    drafts.retain(|draft| !spurious::is_not_speech(page, draft));
    refusals::add(page, &mut drafts);
    drafts.retain(|draft| !draft.content.is_empty() || refusals::is_refusal(page, draft));
    drafts
}
