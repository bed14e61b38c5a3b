//! The sentences of a draft that need no source. A doubt goes to checking them.

use super::lexicon::DRAFTS;
use super::saying::{is_sourced, statements_at};
use crate::findings::{Act, Statement};
use crate::text::{Patterns, Span};
use crate::trace::prose::Prose;

static OPINIONS: Patterns = Patterns::new(DRAFTS, "opinions");

const MOST_WORDS_IN_A_HEADING: usize = 16;

pub(super) enum Kind {
    /// Or a byline, or a line without words.
    Heading,
    Question,
    Opinion,
}

pub(super) fn kind(draft: &Prose, number: usize) -> Option<Kind> {
    let sentence = &draft.sentences[number];
    let words = draft.slice(sentence.span);
    let is_reported = |it: &Statement| is_sourced(it) && it.act != Act::Thinks;
    let has_facts = statements_at(draft, sentence.span).any(is_reported)
        || words.contains(char::is_numeric)
        || draft.annotated.times.iter().any(|time| time.span.overlaps(sentence.span));
    if sentence.words.is_empty() || is_heading(draft, number) {
        Some(Kind::Heading)
    } else if words.ends_with('?') {
        Some(Kind::Question)
    } else {
        (OPINIONS.is_match(words) && !has_facts).then_some(Kind::Opinion)
    }
}

/// A short line without a stop, that prose follows. The items of a list are facts, though they have no stops either.
fn is_heading(draft: &Prose, number: usize) -> bool {
    const MOST_LINES_ABOVE_PROSE: usize = 4;
    let is_bare_line = |number: usize| {
        let sentence = &draft.sentences[number];
        let before = number.checked_sub(1).map(|before| draft.sentences[before].span.end);
        let words = draft.slice(sentence.span).trim_end_matches(['"', '”', '’', '\'', ')']);
        before.is_none_or(|start| draft.slice(Span { start, end: sentence.span.start }).contains('\n'))
            && sentence.words.len() <= MOST_WORDS_IN_A_HEADING
            && !words.ends_with(['.', '!', ',', ';'])
            && !words.starts_with(['-', '*', '•'])
    };
    let Some(prose) = (number..draft.sentences.len()).find(|&next| !is_bare_line(next)) else { return false };
    let first = (0..number).rfind(|&before| !is_bare_line(before)).map_or(0, |before| before + 1);
    // At the top stand a headline, a standfirst and a byline. Further down, a heading stands alone.
    prose > number && prose - first <= if first == 0 { MOST_LINES_ABOVE_PROSE } else { 1 }
}
