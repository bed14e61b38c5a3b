//! How a statement is made: its form, its act and whether it is hedged.

use super::lexicon::{SPEAKING_CUES, SPEECH};
use super::page::{Bytes, Page, overlapping, overlaps};
use super::statements::{Draft, REFUSALS};
use crate::findings::{Act, Form};
use crate::text::Patterns;

static SPOKEN_REFUSALS: Patterns = Patterns::new(SPEECH, "spoken refusals");
static DENYING_CUES: Patterns = Patterns::new(SPEECH, "denying cues");
static REJECTING_CUES: Patterns = Patterns::new(SPEECH, "rejecting cues");
static ACCOUNTS: Patterns = Patterns::new(SPEECH, "accounts");
static DENIALS: Patterns = Patterns::new(SPEECH, "denials");
static CONDITIONS: Patterns = Patterns::new(SPEECH, "conditions");
static DOUBTING_CUES: Patterns = Patterns::new(SPEECH, "doubting cues");
static DOUBTS: Patterns = Patterns::new(SPEECH, "doubts");
static CONFIRMING_CUES: Patterns = Patterns::new(SPEECH, "confirming cues");
static SPOKEN_CONFIRMATIONS: Patterns = Patterns::new(SPEECH, "spoken confirmations");
static THINKING_CUES: Patterns = Patterns::new(SPEECH, "thinking cues");
pub(crate) static NEGATIONS: Patterns = Patterns::new(SPEECH, "negations");
pub(crate) static HEDGES: Patterns = Patterns::new(SPEECH, "hedges");
static HEDGING_CUES: Patterns = Patterns::new(SPEECH, "hedging cues");

pub(super) fn form(page: &Page, draft: &Draft) -> Form {
    let words = draft.content.iter().flat_map(|content| page.tokens(content));
    let (quoted, plain): (Vec<_>, Vec<_>) = words.partition(|token| page.quotation_at(token.bytes.start).is_some());
    // One mark of a pair may be lost, and then the other stands at the content's edge.
    let has_lone_mark = |content: &Bytes| {
        let words = page.slice(content);
        let is_marked = words.starts_with(['"', '“']) || words.ends_with(['"', '”']);
        is_marked && overlapping(&page.quotations, content, |quotation| &quotation.bytes).is_empty()
    };
    match (quoted.is_empty(), plain.is_empty()) {
        (false, true) => Form::Direct,
        (false, false) => Form::Mixed,
        (true, _) if draft.content.iter().any(has_lone_mark) => Form::Direct,
        (true, _) => Form::Indirect,
    }
}

/// `inner` is the first statement nested in this one.
pub(super) fn act(page: &Page, draft: &Draft, inner: Option<&Draft>) -> Act {
    let cue = draft.cue.as_ref().map_or("", |cue| page.slice(cue));
    let contents = own_contents(page, draft, inner);
    let content_has = |patterns: &Patterns| contents.iter().any(|words| has_without_condition(words, patterns));
    let is_negated = NEGATIONS.is_match(cue);

    if cue_refuses(page, draft) || (is_negated && (DENYING_CUES.is_match(cue) || CONFIRMING_CUES.is_match(cue))) {
        Act::Declines
    } else if DENYING_CUES.is_match(cue) || (REJECTING_CUES.is_match(cue) && content_has(&ACCOUNTS)) {
        Act::Denies
    } else if DOUBTING_CUES.is_match(cue) && !is_negated {
        Act::Doubts
    } else if content_has(&DENIALS) {
        Act::Denies
    } else if CONFIRMING_CUES.is_match(cue) || content_has(&SPOKEN_CONFIRMATIONS) {
        Act::Confirms
    } else if content_has(&SPOKEN_REFUSALS) || content_has(&REFUSALS) {
        Act::Declines
    } else if content_has(&DOUBTS) {
        Act::Doubts
    } else if THINKING_CUES.is_match(cue) && !SPEAKING_CUES.is_match(cue) {
        Act::Thinks
    } else {
        Act::Says
    }
}

/// What the content says from the start of an inner statement on is that one's doing.
fn own_contents<'a>(page: &Page<'a>, draft: &Draft, inner: Option<&Draft>) -> Vec<&'a str> {
    let end = inner.map_or(usize::MAX, |inner| inner.cue.as_ref().map_or(0, |cue| cue.start).min(inner.position()));
    draft.content.iter().map(|content| &page.text[content.start..end.clamp(content.start, content.end)]).collect()
}

fn has_without_condition(words: &str, patterns: &Patterns) -> bool {
    let clause_before = |at: usize| words[..at].rsplit(['.', ',', ';']).next().unwrap_or("");
    patterns.find(words).is_some_and(|found| !CONDITIONS.is_match(clause_before(found.start())))
}

/// The tagger may end a cue after "declined" and leave "to comment" to the content.
fn cue_refuses(page: &Page, draft: &Draft) -> bool {
    let Some(cue) = &draft.cue else { return false };
    let sentence = page.sentence(cue.start);
    let mut refusals = REFUSALS.find_iter(page.slice(&sentence));
    refusals.any(|found| overlaps(cue, &(sentence.start + found.start()..sentence.start + found.end())))
}

pub(super) fn is_hedged(page: &Page, draft: &Draft) -> bool {
    let attribution = || draft.source.iter().chain(&draft.cue);
    attribution().chain(&draft.content).any(|part| HEDGES.is_match(page.slice(part)))
        // In "there are unconfirmed reports that", the hedge may fall just outside the statement.
        || attribution().filter_map(|part| page.last_word_before(part.start)).any(|word| HEDGES.is_match(word))
        || draft.cue.as_ref().is_some_and(|cue| HEDGING_CUES.is_match(page.slice(cue)))
}
