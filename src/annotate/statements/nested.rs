//! Statements inside others: "the Ledger reported that an inspector said it failed".
//!
//! The tagger learned only outermost statements, so a content that may hold another is shown to it again, alone.

use super::draft::Draft;
use super::outermost::outermost;
use super::refusals;
use crate::annotate::lexicon::SPEECH;
use crate::annotate::nouns::describes_a_source;
use crate::annotate::page::{Bytes, Page};
use crate::model::tag;
use crate::text::Patterns;

static NESTING_CUES: Patterns = Patterns::new(SPEECH, "nesting cues");

static CITING: Patterns = Patterns::new(SPEECH, "citing");

const DEEPEST: usize = 2;

pub(super) fn insert(page: &Page, outer: Vec<Draft>) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for draft in outer {
        push_with_inner(page, draft, 0, &mut drafts);
    }
    drafts
}

fn push_with_inner(page: &Page, draft: Draft, depth: usize, drafts: &mut Vec<Draft>) {
    let may_nest = depth < DEEPEST
        && !draft.cue.as_ref().is_some_and(|cue| CITING.is_match(page.slice(cue)))
        && !refusals::is_refusal(page, &draft);
    let mut inner: Vec<Draft> =
        draft.content.iter().filter(|_| may_nest).flat_map(|bytes| inside(page, bytes)).collect();
    if depth == 0 && inner.is_empty() {
        inner.extend(cited(page, &draft));
    }
    let within = Some(drafts.len());
    drafts.push(draft);
    for draft in inner {
        push_with_inner(page, Draft { within, ..draft }, depth + 1, drafts);
    }
}

/// In "it failed, the Ledger reported, citing an inspector", the inspector says what the Ledger reports.
fn cited(page: &Page, draft: &Draft) -> Option<Draft> {
    let cue = draft.cue.as_ref().filter(|cue| !CITING.is_match(page.slice(cue)))?;
    let sentence = page.sentence(cue.start);
    let found = CITING.find(page.slice(&sentence))?;
    let citing = sentence.start + found.start()..sentence.start + found.end();
    let rest = page.after(citing.end).trim_end_matches('.');
    let length = [",", ";", " as saying", " that "].iter().filter_map(|end| rest.find(end)).min().unwrap_or(rest.len());
    let source = page.trimmed(citing.end..citing.end + length);
    let is_outside = !draft.content.iter().any(|content| content.contains(&citing.start));
    (is_outside && describes_a_source(page.slice(&source))).then(|| Draft {
        source: Some(source),
        cue: Some(citing),
        content: draft.content.clone(),
        ..Draft::default()
    })
}

fn inside(page: &Page, content: &Bytes) -> Vec<Draft> {
    let is_one_quotation = page.quotation_at(content.start).is_some_and(|quoted| quoted.bytes.end >= content.end);
    let marks: &[char] = if is_one_quotation { &['"', '“', '”'] } else { &[] };
    let unquoted = page.slice(content).trim_start_matches(marks);
    let (offset, text) = (content.end - unquoted.len(), unquoted.trim_end_matches(marks));
    if !NESTING_CUES.is_match(text) {
        return Vec::new();
    }

    let is_reported_speech = |draft: &Draft| {
        let (Some(source), Some(cue)) = (&draft.source, &draft.cue) else { return false };
        let is_conversation = ["i", "we", "you"].iter().any(|word| text[source.clone()].eq_ignore_ascii_case(word));
        let clause = source.start.min(cue.start)..source.end.max(cue.end);
        !is_conversation && NESTING_CUES.is_match(&text[clause])
    };
    let shifted = |bytes: Bytes| offset + bytes.start..offset + bytes.end;
    let found = outermost(&Page::new(text), tag(text).parts).into_iter().filter(is_reported_speech);
    found
        .map(|draft| Draft {
            source: draft.source.map(shifted),
            cue: draft.cue.map(shifted),
            content: draft.content.into_iter().map(shifted).collect(),
            ..Draft::default()
        })
        .collect()
}
