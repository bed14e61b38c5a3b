//! Refusals and non-replies. The tagger's training data seldom marks them, and a fact-checker needs every one.

use super::draft::Draft;
use super::subjects::subject;
use crate::annotate::lexicon::SPEECH;
use crate::annotate::page::{Bytes, Page, overlapping, overlaps};
use crate::text::Patterns;

pub(crate) static REFUSALS: Patterns = Patterns::new(SPEECH, "refusals");
static NOT_PEOPLE: Patterns = Patterns::new(SPEECH, "unresponsive things");

/// Whether the cue is, or begins, the narrator's words for a refusal.
pub(super) fn is_refusal(page: &Page, draft: &Draft) -> bool {
    draft.cue.as_ref().is_some_and(|cue| REFUSALS.is_match(page.slice(cue)))
}

/// Takes drafts in the order of their cues.
pub(super) fn add(page: &Page, drafts: &mut Vec<Draft>) {
    let cues: Vec<Bytes> = drafts.iter().filter_map(|draft| draft.cue.clone()).collect();
    for refusal in REFUSALS.find_iter(page.text).map(|found| found.range()).filter(|words| is_narrated(page, words)) {
        let sentence = page.sentence(refusal.start);
        let first = cues.partition_point(|cue| cue.end <= sentence.start);
        let nearby = &mut drafts[first..first + overlapping(&cues, &sentence, |cue| cue).len()];
        match nearby.iter_mut().find(|draft| draft.cue.iter().any(|cue| overlaps(cue, &refusal))) {
            Some(tagged) => complete(page, tagged, refusal),
            None => {
                let missed = untagged(page, nearby, refusal);
                drafts.extend(missed);
            }
        }
    }
}

fn is_narrated(page: &Page, refusal: &Bytes) -> bool {
    page.quotation_at(refusal.start).is_none()
        && page.furniture_in(refusal).is_empty()
        && !NOT_PEOPLE.is_match(page.after(refusal.end))
}

fn complete(page: &Page, tagged: &mut Draft, refusal: Bytes) {
    tagged.source = tagged.source.take().or_else(|| subject(page, &refusal));
    if tagged.content.is_empty() {
        tagged.content.extend(rest_of_clause(page, &refusal));
        tagged.cue = Some(refusal);
    }
}

/// The refusal as a statement of its own, unless it is what a statement in its sentence says.
fn untagged(page: &Page, nearby: &[Draft], refusal: Bytes) -> Option<Draft> {
    let contents = || nearby.iter().flat_map(|draft| &draft.content);
    if contents().any(|content| overlaps(content, &refusal)) {
        return None;
    }
    let earlier = nearby.iter().filter_map(|draft| draft.source.clone()).rfind(|source| source.end <= refusal.start);
    let is_free =
        |rest: &Bytes| !contents().chain(nearby.iter().flat_map(|draft| &draft.cue)).any(|taken| overlaps(taken, rest));
    let content = rest_of_clause(page, &refusal).filter(is_free).into_iter().collect();
    Some(Draft { source: subject(page, &refusal).or(earlier), cue: Some(refusal), content, ..Draft::default() })
}

fn rest_of_clause(page: &Page, refusal: &Bytes) -> Option<Bytes> {
    let after = page.after(refusal.end).trim_end_matches('.');
    let rest = page.trimmed(refusal.end..refusal.end + after.find([',', ';']).unwrap_or(after.len()));
    page.tokens(&rest).next().map(|_| rest)
}
