//! Holds each of a draft's quotations against the sources, word for word.

use std::ops::Range;

use rayon::prelude::*;

use super::finding::{Difference, Finding, Verdict};
use super::reversals;
use super::saying::{gist, is_sourced, statements_at};
use super::sources::{Place, Sources};
use super::speakers::{self, Fit};
use super::verbatim::{Concordance, Version};
use crate::findings::{DriftKind, Form, Naming, Passage, Statement};
use crate::text::{Span, one_line};
use crate::trace::prose::{Prose, Word};

/// Fewer words than this are a term or a catchphrase: anyone may have used them, and nobody need have.
const FEWEST_TELLING_WORDS: usize = 4;
/// A longer sentence is looked for in parts.
const LONGEST_RUN: usize = 100;

pub(super) fn check(draft: &Prose, sources: &Sources) -> Vec<Finding> {
    let concordance = Concordance::new(sources);
    let quotations = draft.quotations.par_iter().enumerate().filter_map(|(number, words)| {
        let statement = draft.quoting_statement(number).map(|index| &draft.annotated.statements[index]);
        let quotation = Quotation { draft, words: words.clone(), statement };
        quotation.is_speech().then(|| quotation.judge(&concordance, sources))
    });
    quotations.flatten_iter().collect()
}

/// Whether the findings on a sentence's quotations say all that there is to say of it.
pub(super) fn account_for(sentence: Place, findings: &[&Finding], sources: &Sources) -> bool {
    if findings.iter().any(|finding| finding.verdict.needs_a_look()) {
        return true;
    }
    let Some(source) = findings.first().and_then(|finding| sources.place_of(finding.source.as_ref()?)) else {
        return false;
    };
    let statements = || statements_at(sentence.prose, sentence.span).filter(|statement| is_sourced(statement));
    let is_theirs = |ours: &Statement| matches!(speakers::fit(sentence.prose, ours, source, sources), Fit::Same);
    let is_covered = |word: Place| {
        let is_cue = statements().flat_map(|it| &it.cue).any(|cue| cue.overlaps(word.span));
        let is_source = statements().flat_map(|it| &it.source).any(|source| source.overlaps(word.span));
        let is_known =
            || word.weight() == 0.0 || word.text().len() <= "they".len() || source.prose.has_word(word.text());
        let is_merged = || {
            statements()
                .any(|it| it.speaker.name.as_deref().is_some_and(|name| sources.brief.merged_into(name).is_some()))
        };
        findings.iter().any(|finding| finding.span.overlaps(word.span))
            || is_cue
            || (is_source && (is_known() || is_merged()))
    };
    let is_dated = sentence.prose.annotated.times.iter().any(|time| {
        sentence.span.contains(time.span) && !findings.iter().any(|finding| finding.span.overlaps(time.span))
    });
    statements().all(is_theirs) && sentence.words().all(is_covered) && !is_dated
}

struct Quotation<'a> {
    draft: &'a Prose<'a>,
    words: Range<usize>,
    statement: Option<&'a Statement>,
}

impl Quotation<'_> {
    fn span(&self) -> Span {
        let words = self.draft.span_of(self.words.clone());
        let has =
            |start: usize, bracket: &str| usize::from(self.draft.slice(Span { start, end: start + 1 }) == bracket);
        Span {
            start: words.start.saturating_sub(has(words.start.saturating_sub(1), "[")),
            end: words.end + has(words.end, "]"),
        }
    }

    /// Titles, nicknames and scare quotes are nobody's words.
    fn is_speech(&self) -> bool {
        let words = || self.draft.words[self.words.clone()].iter().map(|word| self.draft.slice(word.span));
        let is_capitalised = |word: &str| !word.starts_with(char::is_lowercase);
        let is_title = words().next().is_some_and(is_capitalised)
            && words().next_back().is_some_and(is_capitalised)
            && words().filter(|word| word.len() > 3).all(is_capitalised);
        match self.statement {
            Some(statement) if statement.form == Form::Direct => true,
            Some(statement) if is_sourced(statement) => !is_title,
            _ => !is_title && self.words.len() >= FEWEST_TELLING_WORDS,
        }
    }

    /// The stretches that must each stand in a source: its sentences, parted again at marked cuts and insertions.
    fn runs(&self) -> Vec<&[Word]> {
        let between = |a: &Word, b: &Word| self.draft.slice(Span { start: a.span.end, end: b.span.start });
        let sentence = |word: &Word| self.draft.sentence_at(word.span.start).map(|sentence| sentence.span);
        let runs_on = |a: &Word, b: &Word| {
            let gap = between(a, b);
            sentence(a) == sentence(b) && !gap.contains(['…', '[', ']', '(', ')']) && gap.matches('.').count() < 2
        };
        let mut is_open = false;
        let mut runs = Vec::new();
        for run in self.draft.words[self.words.clone()].chunk_by(runs_on) {
            let text = &self.draft.annotated.article.text;
            let bytes = text.byte_range(run[0].span.join(run[run.len() - 1].span));
            let (before, after) = (&text[..bytes.start], &text[bytes.end..]);
            is_open |= before.ends_with(['[', '(']);
            // A bracket around part of a word, as in "[T]he" or "close[s]", takes the whole word with it.
            let own = usize::from(before.ends_with(']'))..run.len() - usize::from(after.starts_with('['));
            runs.extend(run.get(own).filter(|_| !is_open).unwrap_or_default().chunks(LONGEST_RUN));
            is_open &= !after.chars().take_while(|c| !c.is_alphanumeric()).any(|c| matches!(c, ']' | ')'));
        }
        runs
    }

    fn judge(&self, concordance: &Concordance, sources: &Sources) -> Option<Finding> {
        let runs = self.runs();
        let versions: Vec<Vec<Version>> = runs.iter().map(|run| concordance.versions(self.draft, run)).collect();
        let Some(number) = (0..runs.len()).filter(|&run| !versions[run].is_empty()).max_by_key(|&run| runs[run].len())
        else {
            return (!runs.is_empty()).then(|| self.not_found(sources));
        };
        let (longest, places) = (runs[number], &versions[number]);
        let missing = runs.iter().zip(&versions).find(|(_, versions)| versions.is_empty());
        if missing.is_some() && longest.len() < FEWEST_TELLING_WORDS {
            return Some(self.not_found(sources));
        }

        let is_theirs = |version: &&Version| {
            self.statement.is_some_and(|it| matches!(speakers::fit(self.draft, it, version.place, sources), Fit::Same))
        };
        let altered = versions.iter().filter_map(|versions| versions.first()).find(|version| is_altered(version));
        let shown = altered.or_else(|| places.iter().find(is_theirs)).unwrap_or(&places[0]);
        let (place, differences) = joined(shown, &versions);
        let finding = |verdict, reason: String| Finding::new(self.span(), verdict, reason, Some(place.passage()));
        let is_telling = longest.len() >= FEWEST_TELLING_WORDS;
        let all: Vec<Place> = places.iter().map(|version| version.place).collect();
        let misattributed = self
            .statement
            .filter(|statement| is_telling && is_sourced(statement))
            .and_then(|statement| speakers::misattribution(self.draft, statement, &all, sources));
        let reversed = || {
            let reversals = all.iter().map(|&place| reversals::find(self.draft, &runs, number, place));
            reversals.collect::<Option<Vec<_>>>()?.into_iter().next()
        };
        Some(if let Some(objection) = misattributed.or_else(reversed) {
            Finding {
                differences: objection.differences,
                ..Finding::new(self.span(), objection.verdict, objection.reason, objection.source)
            }
        } else if let Some((run, _)) = missing {
            let words = self.draft.slice(run[0].span.join(run[run.len() - 1].span));
            finding(Verdict::Altered, format!("No source has the words “{}”.", one_line(words)))
        } else if !differences.is_empty() {
            let changes: Vec<String> = differences.iter().map(|change| self.describe(change, place.prose)).collect();
            Finding { differences, ..finding(Verdict::Altered, format!("The draft {}.", changes.join(", and "))) }
        } else if let Some(original) = versions.iter().find_map(|versions| changed_from(versions, sources)) {
            let reason = "Only a retelling has these words; the report that it draws on has others.";
            Finding::new(self.span(), Verdict::Altered, reason, Some(original))
        } else if is_telling && self.quotes_a_person() && places.iter().all(is_paraphrase) {
            finding(Verdict::Altered, "The source has these words as a paraphrase, not in quotation marks.".to_owned())
        } else {
            finding(Verdict::AsWritten, "A source has these words.".to_owned())
        })
    }

    fn not_found(&self, sources: &Sources) -> Finding {
        let near = sources.near(&gist(self.draft, &[self.span()]));
        let nearest = near.iter().find(|near| near.is_close()).map(|near| near.place.passage());
        Finding::new(self.span(), Verdict::NotFound, "No source has these words.", nearest)
    }

    fn quotes_a_person(&self) -> bool {
        self.statement.is_some_and(|statement| matches!(statement.speaker.naming, Naming::Named | Naming::Unnamed))
    }

    fn describe(&self, difference: &Difference, source: &Prose) -> String {
        match [self.draft.slice(difference.draft), source.slice(difference.source)].map(one_line) {
            [ours, theirs] if theirs.is_empty() => format!("adds “{ours}”"),
            [ours, theirs] if ours.is_empty() => format!("cuts “{theirs}” without a mark"),
            [ours, theirs] => format!("has “{ours}” for “{theirs}”"),
        }
    }
}

/// The original words, if every place that has the draft's is a retelling that changed them.
fn changed_from(versions: &[Version], sources: &Sources) -> Option<Passage> {
    let before = |version: &Version| match sources.drift(DriftKind::Quote, version.place) {
        Some(drift) => drift.was.clone(),
        None => sources
            .before_change(DriftKind::Corrected, version.place, |_| false)
            .map(|(now, _)| now.widened(0, 0).passage()),
    };
    versions.iter().map(before).collect::<Option<Vec<_>>>()?.into_iter().next()
}

fn is_altered(version: &Version) -> bool {
    !version.differences.is_empty()
}

/// One run's place, grown by the other runs where its article has them close by, and how they all differ.
fn joined<'a>(first: &Version<'a>, runs: &[Vec<Version<'a>>]) -> (Place<'a>, Vec<Difference>) {
    let around = first.place.widened(runs.len(), runs.len());
    let is_close_by =
        |other: &&Version| other.place.prose.id() == around.prose.id() && around.span.contains(other.place.span);
    let close_by: Vec<&Version> = runs.iter().filter_map(|versions| versions.iter().find(is_close_by)).collect();
    let span = close_by.iter().fold(first.place.span, |span, version| span.join(version.place.span));
    (Place { span, ..first.place }, close_by.iter().flat_map(|version| version.differences.clone()).collect())
}

/// Whether the words follow "he said" without quotation marks. After a colon they may be a block quotation.
fn is_paraphrase(version: &Version) -> bool {
    let sentence = version.place.widened(0, 0);
    let is_indirect = |statement: &Statement| {
        statement.form == Form::Indirect && statement.cue.iter().any(|&cue| sentence.span.contains(cue))
    };
    !version.is_quoted
        && !sentence.text().contains([':', '"', '“', '”'])
        && statements_at(version.place.prose, version.place.span).any(is_indirect)
}
