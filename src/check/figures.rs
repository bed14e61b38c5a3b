//! A figure that the sources give differently.

use super::sources::{Place, Sources};
use super::{Difference, DraftSentence, Finding, Verdict};
use crate::text::{Quantity, Span, quantities};
use crate::trace::DriftKind;
use crate::trace::prose::Prose;

/// A sentence can bear a figure out if it has this share of the words that the best match has.
const LIKE_ENOUGH: f32 = 0.6;

/// Figures inside quotation marks are left to the check of quotations.
pub(super) fn check(draft: &Prose, sentence: &DraftSentence, sources: &Sources) -> Vec<Finding> {
    let all_ours = figures(Place { prose: draft, span: sentence.span });
    let is_quoted = |span: Span| draft.words[draft.words_in(span)].iter().any(|word| word.is_quoted);
    let judge = |(span, ours): &(Span, Quantity)| {
        if is_quoted(*span) || is_borne_out(ours, sentence, sources) {
            return None;
        }
        // A figure that the draft has as well is about something else.
        let conflicts = |(_, theirs): &(Span, Quantity)| {
            theirs.counts_the_same(ours) && !all_ours.iter().any(|(_, other)| other.agrees_with(theirs))
        };
        let mut close = sentence.near.iter().filter(|near| near.is_close()).map(|near| near.place);
        let (place, (theirs, _)) =
            close.find_map(|place| Some((place, figures(place).into_iter().find(conflicts)?)))?;
        let reason = format!("The draft has “{}” for “{}”.", draft.slice(*span), place.prose.slice(theirs));
        let finding = Finding::new(sentence.span, Verdict::Altered, reason, Some(place.passage()));
        Some(Finding { differences: vec![Difference { draft: *span, source: theirs }], ..finding })
    };
    all_ours.iter().filter_map(judge).collect()
}

/// Whether a sentence like the draft's, or one close by, has the figure.
fn is_borne_out(ours: &Quantity, sentence: &DraftSentence, sources: &Sources) -> bool {
    let best = sentence.near.first().map_or(0.0, |best| best.coverage);
    sentence.near.iter().filter(|near| near.coverage >= LIKE_ENOUGH * best).any(|near| {
        figures(near.place.widened(2, 2)).into_iter().any(|(span, theirs)| {
            theirs.agrees_with(ours)
                && (near.place.span.contains(span) || theirs.counts_the_same(ours))
                && !was_changed(&theirs, near.place, sources)
        })
    })
}

/// Whether a retelling brought a figure in, be it this one or the one that it credits.
fn was_changed(figure: &Quantity, place: Place, sources: &Sources) -> bool {
    let changed = sources.changed_words(DriftKind::Number, place.prose.id());
    let mut changed = changed.into_iter().flat_map(|words| quantities(words, 0..words.len()));
    changed.any(|changed| changed.agrees_with(figure) && changed.counts_the_same(figure))
}

fn figures(place: Place) -> Vec<(Span, Quantity)> {
    let text = &place.prose.annotated.article.text;
    let found = quantities(text, text.byte_range(place.span));
    found.into_iter().map(|figure| (text.span(figure.bytes.clone()), figure)).collect()
}
