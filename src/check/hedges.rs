//! A sentence that states flatly what every source for it marks as a maybe.

use regex::Regex;

use super::sources::{Near, Sources};
use super::{DRAFTS, Difference, DraftSentence, Finding, Verdict, gist, is_sourced, statements_at};
use crate::annotate::HEDGES;
use crate::text::{Patterns, Span};
use crate::trace::DriftKind;
use crate::trace::prose::Prose;

static MAYBES: Patterns = Patterns::new(DRAFTS, "maybes");
static CAUTIONS: Patterns = Patterns::new(DRAFTS, "cautions");

/// A flat sentence bears the draft out if it has this share of the words that the best match has.
const AS_GOOD: f32 = 0.75;

pub(super) fn check(draft: &Prose, sentence: &DraftSentence, sources: &Sources) -> Option<Finding> {
    let words = draft.slice(sentence.span);
    let has_quotation = draft.words[draft.words_in(sentence.span)].iter().any(|word| word.is_quoted);
    if has_quotation || words.ends_with('?') || HEDGES.is_match(words) || CAUTIONS.is_match(words) {
        return None;
    }
    // "Police said" does the work of "reportedly", and not that of "may".
    let hedges: &Regex = if statements_at(draft, sentence.span).any(is_sourced) { &MAYBES } else { &HEDGES };
    let wanted = gist(draft, &[sentence.span]);

    let accounts: Vec<&Near> =
        sentence.near.iter().filter(|near| sources.drift(DriftKind::Hedge, near.place).is_none()).collect();
    let best = *accounts.first().filter(|best| best.is_close())?;
    let dropped = best.place.governing(&wanted, hedges)?;
    let is_flat = |near: &&&Near| !hedges.is_match(near.place.text()) && !CAUTIONS.is_match(near.place.text());
    if accounts.iter().filter(is_flat).any(|near| near.coverage >= AS_GOOD * best.coverage) {
        return None;
    }
    let reason = format!("The source has “{}”; the draft states it as fact.", best.place.prose.slice(dropped));
    let finding = Finding::new(sentence.span, Verdict::HedgeDropped, reason, Some(best.place.passage()));
    let nowhere = Span { start: sentence.span.start, end: sentence.span.start };
    Some(Finding { differences: vec![Difference { draft: nowhere, source: dropped }], ..finding })
}
