//! An article of the pile, and the one that is counted for it.

use crate::findings::{Annotated, Link, LinkKind, Reading};

pub(in crate::trace) struct Entry {
    pub(in crate::trace) annotated: Annotated,
    pub(in crate::trace) given_id: Option<String>,
    pub(in crate::trace) duplicate_of: Option<String>,
    /// A duplicate with other words than the version that is counted.
    pub(in crate::trace) is_superseded: bool,
    /// A duplicate by its text alone: nothing shows whether it is the same article or another outlet's copy.
    pub(super) is_uncertain: bool,
}

impl Entry {
    pub(in crate::trace) fn possible_copy(&self) -> Option<Link> {
        let original =
            self.duplicate_of.as_ref().filter(|&id| self.is_uncertain && *id != self.annotated.article.id)?;
        let reason = "the same text, with no outlet to tell a copy from a second reading".to_owned();
        let (from, to) = (self.annotated.article.id.clone(), original.clone());
        Some(Link {
            from,
            to,
            kind: LinkKind::Copies,
            directed: false,
            reason,
            evidence: Vec::new(),
            confirmed_by: Vec::new(),
        })
    }
}

/// Each entry as corrections see it.
pub(in crate::trace) fn readings(entries: &[Entry]) -> impl Iterator<Item = Reading<'_>> {
    entries.iter().map(|entry| {
        let article = &entry.annotated.article;
        let counted =
            entry.duplicate_of.as_ref().map_or(article, |id| &entries[position(entries, id)].annotated.article);
        Reading { given_id: entry.given_id.as_ref().unwrap_or(&article.id), article, counted }
    })
}

/// The index of the counted entry with an id, of which there must be one.
pub(in crate::trace) fn position(entries: &[Entry], id: &str) -> usize {
    entries.partition_point(|entry| entry.annotated.article.id.as_str() < id)
}
