//! What has been found in an article so far, for looking up by position.

use crate::annotate::names::Mention;
use crate::annotate::outlets::OutletMention;
use crate::annotate::page::{Bytes, Page, overlapping};

#[derive(Clone, Copy)]
pub(super) struct Context<'a> {
    pub(super) page: &'a Page<'a>,
    pub(super) names: &'a [Mention],
    pub(super) outlets: &'a [OutletMention],
    pub(super) sources: &'a [Bytes],
    /// Those of the outermost statements.
    pub(super) contents: &'a [Bytes],
}

impl<'a> Context<'a> {
    pub(super) fn names_in(&self, bytes: &Bytes) -> &'a [Mention] {
        overlapping(self.names, bytes, |name| &name.bytes)
    }

    /// The index of the first name that `bytes` overlap.
    pub(super) fn first_name_in(&self, bytes: &Bytes) -> Option<usize> {
        let index = self.names.partition_point(|name| name.bytes.end <= bytes.start);
        self.names.get(index).is_some_and(|name| name.bytes.start < bytes.end).then_some(index)
    }

    pub(super) fn outlets_in(&self, bytes: &Bytes) -> &'a [OutletMention] {
        overlapping(self.outlets, bytes, |outlet| &outlet.bytes)
    }

    pub(super) fn sources_in(&self, bytes: &Bytes) -> &'a [Bytes] {
        overlapping(self.sources, bytes, |source| source)
    }

    /// Whether a position is in someone's words, and not the narrator's.
    pub(super) fn is_said(&self, at: usize) -> bool {
        !overlapping(self.contents, &(at..at + 1), |content| content).is_empty() || self.page.quotation_at(at).is_some()
    }
}
