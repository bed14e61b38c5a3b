//! Cuts a long sentence into the clauses that each say something.

use super::lexicon::DRAFTS;
use super::sources::Place;
use crate::claims::has_verb;
use crate::text::{Patterns, Span};

static BREAKS: Patterns = Patterns::new(DRAFTS, "clause breaks");

const FEWEST_WORDS: usize = 6;

/// The sentence alone, if it has no two that could stand by themselves.
pub(super) fn of(sentence: Place) -> Vec<Place> {
    let text = &sentence.prose.annotated.article.text;
    let first_byte = text.byte_range(sentence.span).start;
    let stands = |place: Place| place.words().count() >= FEWEST_WORDS && has_verb(place.text());
    let (mut clauses, mut rest) = (Vec::new(), sentence);
    for found in BREAKS.find_iter(sentence.text()) {
        let joint = text.span(first_byte + found.start()..first_byte + found.end());
        let before = Place { span: Span { end: joint.start, ..rest.span }, ..rest };
        let after = Place { span: Span { start: joint.end + 1, ..rest.span }, ..rest };
        let is_in_quotation =
            after.words().next().is_some_and(Place::is_quoted) && before.words().last().is_some_and(Place::is_quoted);
        if stands(before) && stands(after) && !is_in_quotation {
            clauses.push(before);
            rest = after;
        }
    }
    clauses.push(rest);
    clauses
}
