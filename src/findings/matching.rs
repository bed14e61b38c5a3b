//! Takes anchored words for the statement or sentence that they mostly are, since a new model draws other bounds.

use super::statement::Statement;
use crate::text::Span;

/// The least [`coincidence`] at which two stretches of text are one statement or sentence.
const LEAST_COINCIDENCE: f32 = 0.4;
/// From here on, words are all of a statement, with its source and cue.
const WHOLE: f32 = 0.9;

/// The share of all that two spans cover that both do.
pub(crate) fn coincidence(a: Span, b: Span) -> f32 {
    let shared = Span { start: a.start.max(b.start), end: a.end.min(b.end) };
    shared.len() as f32 / a.join(b).len().max(1) as f32
}

/// The candidate that coincides best with a span, and the last of equals, if it does so well enough.
pub(crate) fn closest<T>(candidates: impl Iterator<Item = (T, Span)>, span: Span) -> Option<T> {
    let scored = candidates.map(|(candidate, its)| (candidate, coincidence(its, span)));
    let (best, _) = scored.filter(|&(_, score)| score >= LEAST_COINCIDENCE).max_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(best)
}

/// The index of the statement at a span. Words that are a rejected statement's are not taken for the one around it.
pub(crate) fn statement_at<'a>(
    statements: impl IntoIterator<Item = &'a Statement, IntoIter: Clone>,
    rejected: &[Span],
    span: Span,
) -> Option<usize> {
    let standing = statements.into_iter().enumerate().map(|(index, statement)| (Some(index), statement));
    let wholes = standing.clone().map(|(index, statement)| (index, statement.extent()));
    let wholes = wholes.filter(|&(_, extent)| coincidence(extent, span) >= WHOLE);
    let cores = standing.map(|(index, statement)| (index, statement.core()));
    // The cores come last and so win a tie: the whole of an inner statement is often the outer one's core.
    closest(wholes.chain(rejected.iter().map(|&span| (None, span))).chain(cores), span)?
}
