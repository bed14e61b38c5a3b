//! Joins tagged sources and contents to their cues.

use super::draft::Draft;
use crate::annotate::page::{Bytes, Page};
use crate::model::{Part, Role};

/// One draft for each cue, in order. A source or content with no cue near it is left out.
pub(super) fn link(page: &Page, parts: &[Part]) -> Vec<Draft> {
    let cues: Vec<&Bytes> = parts.iter().filter(|part| part.role == Role::Cue).map(|part| &part.bytes).collect();
    let mut drafts: Vec<Draft> = cues.iter().map(|&cue| Draft { cue: Some(cue.clone()), ..Draft::default() }).collect();
    for part in parts.iter().filter(|part| part.role != Role::Cue) {
        let Some(index) = cue_of(page, part, &cues) else { continue };
        let draft = &mut drafts[index];
        if part.role == Role::Content {
            draft.content.push(part.bytes.clone());
        } else if draft.source.as_ref().is_none_or(|held| gap(&part.bytes, cues[index]) < gap(held, cues[index])) {
            draft.source = Some(part.bytes.clone());
        }
    }
    share_sources(page, &mut drafts);
    drafts
}

/// The nearest cue on the side that the tagger expects it, or else on the other.
fn cue_of(page: &Page, part: &Part, cues: &[&Bytes]) -> Option<usize> {
    let next = cues.partition_point(|cue| cue.start < part.bytes.start);
    let (earlier, later) = (next.checked_sub(1), (next < cues.len()).then_some(next));
    let sides = if part.cue_follows { [later, earlier] } else { [earlier, later] };
    sides.into_iter().flatten().find(|&index| {
        let (cue, at) = (cues[index], part.bytes.start);
        let same_line = page.line_number(cue.start) == page.line_number(at);
        let introduces = || {
            let sentence = page.sentence(cue.start);
            page.slice(&sentence).ends_with(':') && page.sentence_number(at) == page.sentence_number(cue.start) + 1
        };
        match part.role {
            Role::Source => page.sentence_number(cue.start) == page.sentence_number(at) || gap(cue, &part.bytes) < 4,
            _ => same_line || introduces(),
        }
    })
}

fn gap(a: &Bytes, b: &Bytes) -> usize {
    a.start.max(b.start).saturating_sub(a.end.min(b.end))
}

/// In "she said it was late, adding that it was dark" and "calling it late, she said…", one source has both cues.
fn share_sources(page: &Page, drafts: &mut [Draft]) {
    let sentence_of = |draft: &Draft| draft.cue.as_ref().map(|cue| page.sentence_number(cue.start));
    for sentence in drafts.chunk_by_mut(|a, b| sentence_of(a) == sentence_of(b)) {
        let first_source = sentence.iter().find_map(|draft| draft.source.clone());
        let mut last_source = None;
        for draft in sentence {
            if let (None, Some(cue)) = (&draft.source, &draft.cue) {
                let is_participle = page.tokens(cue).take(2).any(|token| token.word.ends_with("ing"));
                let mut last_words = page.before(cue.start).split_whitespace().rev().take(2);
                if is_participle && page.before(cue.start).is_empty() && !page.slice(cue).starts_with("According") {
                    draft.source.clone_from(&first_source);
                } else if is_participle || last_words.any(|word| matches!(word, "and" | "but" | "then" | "or" | "yet"))
                {
                    draft.source.clone_from(&last_source);
                }
            }
            last_source = draft.source.clone().or(last_source);
        }
    }
}
