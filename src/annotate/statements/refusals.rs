//! Refusals and non-replies. The tagger's training data seldom marks them, and a fact-checker needs every one.

use super::{Draft, SPEECH};
use crate::annotate::page::{Bytes, Page, overlapping, overlaps};
use crate::text::Patterns;

pub(in crate::annotate) static REFUSALS: Patterns = Patterns::new(SPEECH, "refusals");
static NOT_PEOPLE: Patterns = Patterns::new(SPEECH, "unresponsive things");

const JOINERS: [&str; 9] = ["but", "and", "though", "although", "while", "because", "however", "as", "yet"];

/// Whether the cue is, or begins, the narrator's words for a refusal.
pub(super) fn is_refusal(page: &Page, draft: &Draft) -> bool {
    draft.cue.as_ref().is_some_and(|cue| REFUSALS.is_match(page.slice(cue)))
}

/// Takes drafts in the order of their cues.
pub(super) fn add(page: &Page, drafts: &mut Vec<Draft>) {
    let cues: Vec<Bytes> = drafts.iter().filter_map(|draft| draft.cue.clone()).collect();
    for refusal in REFUSALS.find_iter(page.text).map(|found| found.range()) {
        let is_narrated = page.quotation_at(refusal.start).is_none() && page.furniture_in(&refusal).is_empty();
        if !is_narrated || NOT_PEOPLE.is_match(page.after(refusal.end)) {
            continue;
        }
        let sentence = page.sentence(refusal.start);
        let first = cues.partition_point(|cue| cue.end <= sentence.start);
        let nearby = &mut drafts[first..first + overlapping(&cues, &sentence, |cue| cue).len()];
        let rest = rest_of_clause(page, &refusal);

        if let Some(tagged) = nearby.iter_mut().find(|draft| draft.cue.iter().any(|cue| overlaps(cue, &refusal))) {
            if tagged.content.is_empty() {
                tagged.content.extend(rest);
                tagged.cue = Some(refusal.clone());
            }
            tagged.source = tagged.source.take().or_else(|| subject(page, &refusal));
        } else if !nearby.iter().flat_map(|draft| &draft.content).any(|content| overlaps(content, &refusal)) {
            let earlier = nearby.iter().filter_map(|draft| draft.source.clone()).rfind(|at| at.end <= refusal.start);
            let source = subject(page, &refusal).or(earlier);
            let is_taken =
                |rest: &Bytes| nearby.iter().flat_map(|d| d.cue.iter().chain(&d.content)).any(|b| overlaps(b, rest));
            let content = rest.filter(|rest| !is_taken(rest)).into_iter().collect();
            drafts.push(Draft { source, cue: Some(refusal), content, within: None });
        }
    }
}

/// The words between the start of the clause and the refusal.
fn subject(page: &Page, refusal: &Bytes) -> Option<Bytes> {
    let lead = page.sentence(refusal.start).start..refusal.start;
    let words: Vec<_> = page.tokens(&lead).collect();
    let follows_comma = |at: usize| page.text[..at].trim_end().ends_with([',', ';']);
    let opens_clause = |index: usize| {
        let word = words[index].folded();
        let is_list = word == "and" && !follows_comma(words[index].bytes.start) && index + 1 < words.len();
        JOINERS.contains(&&*word) && !is_list
    };
    let after_joiner = (0..words.len()).rfind(|&index| opens_clause(index)).map(|index| words[index].bytes.end);
    let mut subject = page.trimmed(after_joiner.unwrap_or(lead.start)..lead.end);
    // "Asked about it on Monday, the mayor": a comma that no second one answers ends an introduction.
    if let Some(comma) = page.slice(&subject).rfind(", ")
        && !follows_comma(refusal.start)
        && !page.slice(&subject)[comma..].starts_with(", who")
    {
        subject = page.trimmed(subject.start + comma..subject.end);
    }
    let mut words: Vec<_> = page.tokens(&subject).collect();
    while words.pop_if(|last| ["has", "have", "had", "also", "so", "far"].contains(&last.word)).is_some() {}
    words.last().map(|last| subject.start..last.bytes.end)
}

fn rest_of_clause(page: &Page, refusal: &Bytes) -> Option<Bytes> {
    let after = page.after(refusal.end).trim_end_matches('.');
    let rest = page.trimmed(refusal.end..refusal.end + after.find([',', ';']).unwrap_or(after.len()));
    page.tokens(&rest).next().map(|_| rest)
}
