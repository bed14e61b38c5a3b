//! A cut or an insertion that turns a quotation round.

use super::finding::Verdict;
use super::lexicon::{DENIALS, NEGATIONS};
use super::objection::Objection;
use super::sources::Place;
use crate::text::{Span, one_line};
use crate::trace::prose::{Prose, Word};

/// A negation bears on the words after it if it stands within this many, with no mark between...
const REACH: usize = 3;
/// ...and on both sides of a cut of at most this many.
const SHORT_CUT: usize = 6;
/// How far from the longest run the others are looked for, in words.
const AROUND: usize = 60;

/// `runs` are the stretches of a quotation between its marks, and `found` is where a source has the longest.
pub(super) fn find(draft: &Prose, runs: &[&[Word]], longest: usize, found: Place) -> Option<Objection> {
    let starts = starts(runs, longest, found);
    (0..runs.len()).find_map(|run| {
        let (prose, start, first) = (found.prose, starts[run]?, runs[run].first()?.span);
        let previous = run.checked_sub(1).and_then(|it| Some((starts[it]? + runs[it].len(), runs[it].last()?.span)));
        let skipped = match previous {
            Some((end, _)) if start.saturating_sub(end) <= SHORT_CUT => end.min(start),
            _ => clause_start(prose, start),
        };
        let gap_start = prose.words.get(skipped).filter(|_| skipped < start).unwrap_or(&prose.words[start]).span.start;
        let theirs = Place { prose, span: Span { start: gap_start, end: prose.words[start].span.start } };
        let sentence = Place { prose: draft, span: first }.widened(0, 0).span;
        let ours = Place {
            prose: draft,
            span: Span { start: previous.map_or(sentence.start, |it| it.1.end), end: first.start },
        };
        let inserted = ours
            .text()
            .rsplit_once('[')
            .is_some_and(|(_, words)| NEGATIONS.is_match(words.split(']').next().unwrap_or(words)));
        let is_negated = NEGATIONS.is_match(ours.text()) || DENIALS.is_match(ours.text());
        let reason = match NEGATIONS.find(theirs.text()) {
            Some(cut) if !is_negated => format!("The draft cuts “{}”, which reverses it.", cut.as_str()),
            None if inserted && !NEGATIONS.is_match(found.widened(0, 0).text()) => {
                let bracket = ours.text().rfind('[').map_or("", |at| &ours.text()[at..]);
                format!("The draft puts in “{}”, which reverses it.", one_line(bracket))
            }
            _ => return None,
        };
        let ours = if previous.is_some() { ours.span } else { Span { start: first.start, end: first.start } };
        Some(Objection::differs(Verdict::Altered, reason, ours, theirs))
    })
}

/// The index of the source's word at which each run starts, going outwards from the longest.
fn starts(runs: &[&[Word]], longest: usize, found: Place) -> Vec<Option<usize>> {
    let (words, anchor) = (&found.prose.words, found.prose.words_in(found.span));
    let is_at = |run: &[Word], at: usize| {
        words
            .get(at..at + run.len())
            .is_some_and(|it| it.iter().map(|it| it.spelling).eq(run.iter().map(|it| it.spelling)))
    };
    let mut starts = vec![None; runs.len()];
    starts[longest] = Some(anchor.start).filter(|_| !anchor.is_empty());
    let (mut before, mut after) = (anchor.start, anchor.end);
    for run in (0..longest).rev() {
        starts[run] = (before.saturating_sub(AROUND)..(before + 1).saturating_sub(runs[run].len()))
            .rfind(|&at| is_at(runs[run], at));
        before = starts[run].unwrap_or(before);
    }
    for run in longest + 1..runs.len() {
        starts[run] = (after..after + AROUND).find(|&at| is_at(runs[run], at));
        after = starts[run].map_or(after, |start| start + runs[run].len());
    }
    starts
}

/// The first of the few words before this one that no mark parts from it.
fn clause_start(prose: &Prose, word: usize) -> usize {
    let is_parted = |at: &usize| {
        let between = prose.slice(Span { start: prose.words[at - 1].span.end, end: prose.words[*at].span.start });
        between != " " || ["and", "but", "so", "because"].contains(&prose.slice(prose.words[*at].span))
    };
    let earliest = word.saturating_sub(REACH);
    (earliest + 1..=word).rfind(is_parted).unwrap_or(earliest)
}
