//! The corrections that bear on one story, in terms of its articles' indices.
//!
//! Each kind enters at its own joint: dates and outlets before the [`pile`] is sorted, [`statements`] before the story
//! is traced, and links and voices in a `ruled` module of their stage, once the models have had their say.

mod outcome;
pub(super) mod pile;
mod revision;
mod statements;
mod targets;
mod twins;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

pub(super) use outcome::report_outcomes;
pub(super) use revision::Revision;

use crate::findings::{Anchor, Annotated, Correction, Locations, statement_at};
use crate::text::{Span, name_key};

/// Words of one of the story's articles.
type Place = (usize, Span);
/// The index of an article, and of a statement in it.
pub(super) type StatementAt = (usize, usize);

pub(super) struct Rulings<'a> {
    /// Oldest first. A correction's index here is its turn.
    pub(super) corrections: Vec<&'a Correction>,
    locations: &'a Locations<'a>,
    given: Vec<&'a Annotated>,
    indices: FxHashMap<&'a str, usize>,
    revisions: FxHashMap<usize, Revision>,
    /// For each turn, the statements that it gave to another source, with their twins in copies.
    moved: FxHashMap<usize, Vec<Place>>,
}

impl<'a> Rulings<'a> {
    pub(super) fn new(articles: Vec<&'a Annotated>, all: &[&'a Correction], locations: &'a Locations<'a>) -> Self {
        let indices = articles.iter().enumerate().map(|(index, annotated)| (&*annotated.article.id, index)).collect();
        let (revisions, moved) = Default::default();
        let mut rulings = Rulings { corrections: Vec::new(), locations, given: articles, indices, revisions, moved };
        let is_here = |correction: &Correction| {
            changes_tracing(correction) && correction.anchors().iter().any(|anchor| rulings.article(anchor).is_some())
        };
        // Names are ruled on in chains, so a story needs all such corrections or none.
        let needs_names = all.iter().any(|correction| is_here(correction)) || rulings.has_speaker_named_in(all);
        let bears = |correction: &&Correction| is_here(correction) || (needs_names && correction.names().is_some());
        rulings.corrections = all.iter().copied().filter(bears).collect();
        rulings
    }

    /// All that the story is traced from.
    pub(super) fn inputs(&self) -> impl Serialize {
        let anchors = self.corrections.iter().flat_map(|correction| correction.anchors());
        let places: Vec<Vec<Place>> = anchors.map(|anchor| self.places(anchor).collect()).collect();
        (&self.given, &self.corrections, places)
    }

    /// The story's articles, with their statements as corrected so far.
    pub(super) fn articles(&self) -> impl ExactSizeIterator<Item = &Annotated> {
        (0..self.given.len()).map(|article| self.annotated(article))
    }

    pub(super) fn revision(&self, article: usize) -> Option<&Revision> {
        self.revisions.get(&article)
    }

    /// The passages of an anchor that are in this story.
    pub(super) fn places(&self, anchor: &Anchor) -> impl Iterator<Item = Place> {
        self.locations.of(anchor).filter_map(|passage| Some((*self.indices.get(&*passage.article)?, passage.span)))
    }

    pub(super) fn article(&self, anchor: &Anchor) -> Option<usize> {
        self.places(anchor).next().map(|(article, _)| article)
    }

    pub(super) fn statement(&self, (article, span): Place) -> Option<StatementAt> {
        let rejected = self.revision(article).map_or(&[][..], |revision| &revision.rejected);
        Some((article, statement_at(&self.annotated(article).statements, rejected, span)?))
    }

    /// The statements that a turn gave to another source.
    pub(super) fn moved_in(&self, turn: usize) -> impl Iterator<Item = StatementAt> {
        self.moved.get(&turn).into_iter().flatten().filter_map(|&place| self.statement(place))
    }

    /// The statements that have had another speaker given to them since a turn, and no longer stand for its voices.
    pub(super) fn reattributed_after(&self, turn: usize) -> FxHashSet<StatementAt> {
        let later = self.corrections.iter().enumerate().skip(turn + 1);
        let later = later.filter(|(_, correction)| correction.speaker().is_some());
        later.flat_map(|(turn, _)| self.moved_in(turn)).collect()
    }

    fn annotated(&self, article: usize) -> &Annotated {
        self.revision(article).map_or(self.given[article], |revision| &revision.annotated)
    }

    fn has_speaker_named_in(&self, corrections: &[&Correction]) -> bool {
        let names = corrections.iter().filter_map(|correction| correction.names()).flatten();
        let names: FxHashSet<String> = names.map(|name| name_key(name)).collect();
        let statements = self.given.iter().flat_map(|annotated| &annotated.statements);
        let mut speakers = statements.filter_map(|statement| statement.speaker.name.as_deref());
        !names.is_empty() && speakers.any(|name| names.contains(&name_key(name)))
    }
}

/// Dates and outlets are in the articles by now, and what bears on claims alone is applied to the traced brief.
fn changes_tracing(correction: &Correction) -> bool {
    use Correction::{AddStatement, AddStatementTo, ConfirmStatement, Note, SetAct, SetDate, SetOutlet, SetTitle};
    match correction {
        AddStatement { .. } | AddStatementTo { .. } | SetAct { .. } => true,
        ConfirmStatement { .. } | Note { .. } | SetDate { .. } | SetOutlet { .. } | SetTitle { .. } => false,
        other => !other.bears_on_claims(),
    }
}
