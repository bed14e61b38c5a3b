//! The corrections that bear on one story, in terms of its articles' indices.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::annotate::Annotated;
use crate::corrections::{Anchor, Correction, Locations};
use crate::text::Span;

pub(super) struct Rulings<'a> {
    /// Oldest first.
    pub(super) corrections: Vec<&'a Correction>,
    locations: &'a Locations<'a>,
    indices: FxHashMap<&'a str, usize>,
}

impl<'a> Rulings<'a> {
    pub(super) fn new(articles: &[&'a Annotated], all: &[&'a Correction], locations: &'a Locations<'a>) -> Self {
        let indices = articles.iter().enumerate().map(|(index, annotated)| (&*annotated.article.id, index)).collect();
        let mut rulings = Rulings { corrections: Vec::new(), locations, indices };
        let is_here = |correction: &Correction| {
            changes_tracing(correction) && correction.anchors().iter().any(|anchor| rulings.article(anchor).is_some())
        };
        rulings.corrections = all.iter().copied().filter(|correction| is_here(correction)).collect();
        rulings
    }

    /// The passages of an anchor that are in this story.
    pub(super) fn places(&self, anchor: &Anchor) -> impl Iterator<Item = (usize, Span)> {
        self.locations.of(anchor).filter_map(|passage| Some((*self.indices.get(&*passage.article)?, passage.span)))
    }

    pub(super) fn article(&self, anchor: &Anchor) -> Option<usize> {
        self.places(anchor).next().map(|(article, _)| article)
    }

    /// Everything here that tracing can see.
    pub(super) fn as_located(&self) -> impl Serialize {
        let anchors = self.corrections.iter().flat_map(|correction| correction.anchors());
        let places: Vec<Vec<(usize, Span)>> = anchors.map(|anchor| self.places(anchor).collect()).collect();
        (&self.corrections, places)
    }
}

/// Dates and outlets are in the articles by now, and notes and wordings are added to the finished brief.
fn changes_tracing(correction: &Correction) -> bool {
    use Correction::{ConfirmStatement, Note, RewordClaim, SetDate, SetOutlet};
    !matches!(
        correction,
        ConfirmStatement { .. } | Note { .. } | RewordClaim { .. } | SetDate { .. } | SetOutlet { .. }
    )
}
