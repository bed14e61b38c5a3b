//! Applies the corrections to statements, in their articles and in every copy.

use super::revision::Revision;
use super::twins::Twins;
use super::{Place, Rulings};
use crate::findings::{Anchor, Correction};
use crate::text::Span;
use crate::trace::prose::Prose;

impl Rulings<'_> {
    /// `originals` gives for each article the one that stands for its text.
    pub(in crate::trace) fn revise_statements(&mut self, originals: fn(&[Prose], &Rulings) -> Vec<usize>) {
        let mut twins = None;
        for (turn, correction) in self.corrections.clone().into_iter().enumerate() {
            let Some(anchor) = revised_by(correction) else { continue };
            let twins = twins.get_or_insert_with(|| Twins::new(&self.given, |articles| originals(articles, self)));
            let with_twins = |anchor| self.places(anchor).flat_map(|place| twins.with(place)).collect::<Vec<Place>>();
            let places = with_twins(anchor);
            if let Correction::SplitVoice { from, .. } = correction {
                self.part(&places, &with_twins(from));
            } else {
                places.iter().for_each(|&(article, span)| revise(self.revision_mut(article), span, correction));
            }
            self.moved.insert(turn, places);
        }
    }

    fn part(&mut self, leaving: &[Place], staying: &[Place]) {
        for article in 0..self.given.len() {
            let spans = |places: &[Place]| -> Vec<Span> {
                places.iter().filter(|place| place.0 == article).map(|place| place.1).collect()
            };
            let (leaving, staying) = (spans(leaving), spans(staying));
            if !leaving.is_empty() && !staying.is_empty() {
                self.revision_mut(article).part(&leaving, &staying);
            }
        }
    }

    fn revision_mut(&mut self, article: usize) -> &mut Revision {
        self.revisions.entry(article).or_insert_with(|| Revision::of(self.given[article]))
    }
}

fn revised_by(correction: &Correction) -> Option<&Anchor> {
    match correction {
        Correction::RejectStatement { statement }
        | Correction::AddStatement { words: statement, .. }
        | Correction::AddStatementTo { words: statement, .. }
        | Correction::SetSpeaker { statement, .. }
        | Correction::SetAct { statement, .. }
        | Correction::SplitVoice { part: statement, .. } => Some(statement),
        _ => None,
    }
}

fn revise(revision: &mut Revision, span: Span, correction: &Correction) {
    match correction {
        Correction::RejectStatement { .. } => revision.reject(span),
        Correction::AddStatement { speaker, act, .. } | Correction::AddStatementTo { speaker, act, .. } => {
            revision.add(span, speaker, *act);
        }
        Correction::SetSpeaker { speaker, .. } => revision.set_speaker(span, speaker),
        Correction::SetAct { act, .. } => revision.statement(span).into_iter().for_each(|found| found.act = *act),
        _ => {}
    }
}
