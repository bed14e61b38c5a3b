//! A sentence that states flatly what every source for it marks as a maybe.

use regex::Regex;

use super::finding::{Difference, Finding, Verdict};
use super::lexicon::DRAFTS;
use super::saying::{gist, is_sourced, statements_at};
use super::sources::{Near, Place, Sources};
use crate::annotate::HEDGES;
use crate::findings::DriftKind;
use crate::text::{Patterns, Span};

static MAYBES: Patterns = Patterns::new(DRAFTS, "maybes");
static CAUTIONS: Patterns = Patterns::new(DRAFTS, "cautions");

/// A flat sentence bears the draft out if it has this share of the words that the best match has.
const AS_GOOD: f32 = 0.75;
/// With less of its words than this in the hedged sentence, the judge is asked first.
const SAME_WORDS: f32 = 0.7;
/// In words.
const REACH: usize = 4;

pub(super) fn check(sentence: Place, sources: &Sources) -> Option<Finding> {
    let hedges = hedges_that_it_lacks(sentence)?;
    let mut accounts = sources.near(&gist(sentence.prose, &[sentence.span]));
    accounts.retain(|near| sources.drift(DriftKind::Hedge, near.place).is_none());
    let best = accounts.first().filter(|best| best.is_close() && best.coverage >= SAME_WORDS)?;
    let is_flat = |near: &&Near| !hedges.is_match(near.place.text()) && !CAUTIONS.is_match(near.place.text());
    let is_stated = accounts.iter().filter(is_flat).any(|near| near.coverage >= AS_GOOD * best.coverage);
    dropped_from(sentence, [best.place]).filter(|_| !is_stated)
}

/// The first hedge in some places that stands before words of the sentence, if that has none.
pub(super) fn dropped_from<'a>(sentence: Place, places: impl IntoIterator<Item = Place<'a>>) -> Option<Finding> {
    let (hedges, wanted) = (hedges_that_it_lacks(sentence)?, gist(sentence.prose, &[sentence.span]));
    let (place, dropped) =
        places.into_iter().find_map(|place| Some((place, place.governing(&wanted, hedges, REACH)?)))?;
    let reason = format!("The source has “{}”; the draft states it as fact.", place.prose.slice(dropped));
    let finding = Finding::new(sentence.span, Verdict::HedgeDropped, reason, Some(place.passage()));
    let nowhere = Span { start: sentence.span.start, end: sentence.span.start };
    Some(Finding { differences: vec![Difference { draft: nowhere, source: dropped }], ..finding })
}

/// `None` if the sentence quotes, or keeps its distance.
fn hedges_that_it_lacks(sentence: Place) -> Option<&'static Regex> {
    let words = sentence.widened(0, 0).text();
    let is_flat = !sentence.is_quoted() && !HEDGES.is_match(words) && !CAUTIONS.is_match(words);
    // "Police said" does the work of "reportedly", and not that of "may".
    is_flat.then(|| if statements_at(sentence.prose, sentence.span).any(is_sourced) { &*MAYBES } else { &*HEDGES })
}
