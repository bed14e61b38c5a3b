//! What an outlet corrected between two versions of its article, and who still carries the old words.

use std::ops::Range;

use jiff::civil::Date;
use rustc_hash::FxHashSet;
use similar::{Algorithm, DiffTag, capture_diff_slices};

use super::prose::{Prose, Sentence, hash_of};
use super::versions::{compare_dates, share_much};
use crate::annotate::NEGATIONS;
use crate::findings::{Act, Amendment, Annotated, Brief, Drift, DriftKind, Passage, Statement, TracedArticle};
use crate::text::{Span, clipped, numeral};

/// In sentences.
const MOST_CUT_BY_A_CORRECTION: usize = 4;
/// A new sentence that is this much like one that is gone is that one, edited.
const EDITED: f32 = 0.5;
/// Another article's sentence is about the same thing if it has this share of the old one's weight.
const CARRIES: f32 = 0.35;
/// Anything shorter is a time stamp or a credit, and anything longer is a table.
const WORDS_IN_A_SENTENCE: Range<usize> = 5..400;
const MOST_QUOTED: usize = 60;

struct Edit<'p> {
    /// Empty on the side that has no such words.
    was: Span,
    now: Span,
    what: String,
    old_sentence: Option<&'p Sentence>,
}

/// Adds the amendments to the drift. An article that kept to the old words did not change them, and is not said to have.
pub(super) fn add_to(brief: &mut Brief) {
    let mut found: Vec<Drift> = Vec::new();
    for old in brief.articles.iter().filter(|traced| traced.superseded) {
        let Some(new) = old.duplicate_of.as_ref().and_then(|id| brief.article(id)) else { continue };
        if new.article.language.is_none() && share_much(&old.article.text, &new.article.text) {
            let mut between = between(brief, old, new);
            let words = |drift: &Drift| (drift.passage.clone(), drift.was.as_ref().map(|was| brief.quote(was)));
            between.retain(|drift| !found.iter().any(|known| words(known) == words(drift)));
            found.extend(between);
        }
    }
    let is_explained = |drift: &Drift| {
        let sides = || drift.was.iter().chain([&drift.passage]);
        found.iter().any(|corrected| {
            let still_in = corrected.amendment.iter().flat_map(|amendment| &amendment.still_in);
            sides().any(|side| side.overlaps(&corrected.passage))
                && still_in.into_iter().any(|old| sides().any(|side| side.overlaps(old)))
        })
    };
    brief.drift.retain(|drift| !is_explained(drift));
    brief.drift.splice(0..0, found);
}

fn between(brief: &Brief, old: &TracedArticle, new: &TracedArticle) -> Vec<Drift> {
    let versions = [old, new].map(TracedArticle::alone);
    let [before, after] = versions.each_ref().map(Prose::new);
    let edits = edits(&before, &after);
    let others = brief.counted_articles().filter(|it| it.story == new.story && it.article.id != new.article.id);
    let others: Vec<Annotated> = others.filter(|_| !edits.is_empty()).map(TracedArticle::alone).collect();
    let others: Vec<Prose> = others.iter().map(Prose::new).collect();
    let describe = |edit: &Edit| {
        let date = edit.date(brief, old, new);
        let day = date.as_deref().and_then(|date| date.get(..10)?.parse::<Date>().ok());
        let when = day.map_or_else(String::new, |day| day.strftime(" on %-d %B").to_string());
        let still_in = others.iter().filter_map(|other| edit.still_in(other, &before, &after)).collect();
        Drift {
            passage: after.passage(edit.now),
            kind: DriftKind::Corrected,
            was: Some(before.passage(edit.was)),
            omitted_by: Vec::new(),
            amendment: Some(Amendment { date, summary: format!("corrected{when}: {}", edit.what), still_in }),
            claim: None,
            story: new.story.clone(),
        }
    };
    edits.iter().map(describe).collect()
}

fn edits<'p>(before: &'p Prose, after: &'p Prose) -> Vec<Edit<'p>> {
    let (mut gone, mut edits) = (only_in(before, after), Vec::new());
    // A story that is rewritten as the day goes on drops quotations for room, and withdraws none by that.
    let is_rewritten = gone.len() > MOST_CUT_BY_A_CORRECTION;
    for new in only_in(after, before) {
        let likeness = |at: &usize| gone[*at].bag.likeness(&new.bag);
        let likest = (0..gone.len()).max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        let old = likest.filter(|at| likeness(at) >= EDITED).map(|at| gone.remove(at));
        match (old, denial_in(after, new)) {
            (Some(old), denial) if denial.is_none() || denial_in(before, old).is_some() => {
                edits.extend(changed_words(before, old, after, new));
                edits.extend(taken_out(before, old).filter(|_| denial.is_none() && denial_in(before, old).is_some()));
            }
            (old, Some(denial)) => edits.push(Edit {
                was: old.map(|old| old.span).unwrap_or_default(),
                now: new.span,
                what: format!("a denial{} was added", by_whom(denial)),
                old_sentence: None,
            }),
            _ => {}
        }
    }
    gone.retain(|old| !is_rewritten || denial_in(before, old).is_some());
    edits.extend(gone.into_iter().filter_map(|old| taken_out(before, old)));
    edits
}

fn only_in<'p>(this: &'p Prose, other: &Prose) -> Vec<&'p Sentence> {
    let key = |prose: &Prose, it: &Sentence| hash_of(&prose.words[it.words.clone()]);
    let theirs: FxHashSet<u64> = other.sentences.iter().map(|sentence| key(other, sentence)).collect();
    let sentences = this.sentences.iter().filter(|sentence| WORDS_IN_A_SENTENCE.contains(&sentence.words.len()));
    sentences.filter(|sentence| !theirs.contains(&key(this, sentence))).collect()
}

/// The changes to figures, negations and quoted words. Any other is taken for one of style.
fn changed_words<'p>(before: &Prose, old: &'p Sentence, after: &Prose, new: &Sentence) -> Vec<Edit<'p>> {
    let [old_words, new_words] = [(before, old), (after, new)].map(|(prose, it)| spellings(prose, it.words.clone()));
    let steps = capture_diff_slices(Algorithm::Myers, &old_words, &new_words);
    let edit = |step: &similar::DiffOp| {
        let is_replaced = step.tag() == DiffTag::Replace;
        let [was, now] = [(before, old, step.old_range()), (after, new, step.new_range())].map(|(prose, it, words)| {
            let words = it.words.start + words.start..it.words.start + words.end;
            let is_quoted = prose.words[words.clone()].iter().any(|word| word.is_quoted);
            let changed = if words.is_empty() { "" } else { prose.slice(prose.span_of(words.clone())) };
            let matters = is_quoted || has_figure(changed) || NEGATIONS.is_match(changed);
            // Words that were only put in or cut are shown between their neighbours.
            let margin = usize::from(!is_replaced);
            let shown = words.start.saturating_sub(margin).max(it.words.start)..(words.end + margin).min(it.words.end);
            (prose.span_of(shown), matters)
        });
        let shown = |words: &str| match has_figure(words) && !words.contains(' ') {
            true => words.to_owned(),
            false => format!("“{}”", clipped(words, MOST_QUOTED)),
        };
        let what = format!("{} became {}", shown(before.slice(was.0)), shown(after.slice(now.0)));
        (was.1 || now.1).then_some(Edit { was: was.0, now: now.0, what, old_sentence: Some(old) })
    };
    steps.iter().filter(|step| step.tag() != DiffTag::Equal).filter_map(edit).collect()
}

fn taken_out<'p>(before: &Prose, old: &'p Sentence) -> Option<Edit<'p>> {
    let is_quotation = |it: &&Statement| {
        let words = it.content.iter().filter(|span| span.overlaps(old.span)).map(|&span| before.words_in(span));
        words.flatten().any(|word| before.words[word].is_quoted)
    };
    let quotation = || before.annotated.statements.iter().find(is_quotation).map(|it| ("quotation", it));
    let (noun, statement) = denial_in(before, old).map(|it| ("denial", it)).or_else(quotation)?;
    let what = format!("a {noun}{} was taken out", by_whom(statement));
    Some(Edit { was: old.span, now: Span::default(), what, old_sentence: Some(old) })
}

impl Edit<'_> {
    fn date(&self, brief: &Brief, old: &TracedArticle, new: &TracedArticle) -> Option<String> {
        let text = &new.article.text;
        let with_context = text.slice(Span { start: self.now.start.saturating_sub(20), end: self.now.end + 20 });
        let has_it = |it: &&TracedArticle| {
            it.duplicate_of == old.duplicate_of && self.now.len() > 0 && it.article.text.contains(with_context)
        };
        let dates = brief.articles.iter().filter(has_it).chain([new]).filter_map(|it| it.article.date.as_ref());
        let is_later = |date: &&String| old.article.date.as_ref().is_none_or(|old| compare_dates(date, old).is_gt());
        dates.filter(is_later).min_by(|a, b| compare_dates(a, b)).cloned()
    }

    fn still_in(&self, other: &Prose, before: &Prose, after: &Prose) -> Option<Passage> {
        let old = self.old_sentence?;
        let (was, now) = (spellings(before, before.words_in(self.was)), spellings(after, after.words_in(self.now)));
        let mut alike = other.sentences.iter().filter(|sentence| old.bag.covered_by(&sentence.bag) >= CARRIES);
        alike.find_map(|sentence| {
            let words = spellings(other, sentence.words.clone());
            let find = |run: &[u64]| words.windows(run.len().max(1)).position(|found| found == run);
            let span = match find(&was) {
                Some(at) => other.span_of(sentence.words.start + at..sentence.words.start + at + was.len()),
                None => Some(sentence.span).filter(|_| now.is_empty() && old.bag.likeness(&sentence.bag) >= EDITED)?,
            };
            find(&now).is_none().then(|| other.passage(span))
        })
    }
}

fn spellings(prose: &Prose, words: Range<usize>) -> Vec<u64> {
    prose.words[words].iter().map(|word| word.spelling).collect()
}

fn denial_in<'a>(prose: &Prose<'a>, sentence: &Sentence) -> Option<&'a Statement> {
    prose.annotated.statements.iter().find(|it| it.act == Act::Denies && it.core().overlaps(sentence.span))
}

fn by_whom(statement: &Statement) -> String {
    statement.speaker.label().map_or_else(String::new, |label| format!(" by {}", clipped(label, MOST_QUOTED)))
}

fn has_figure(words: &str) -> bool {
    let is_figure = |word: &str| numeral(&word.to_lowercase()).is_some() || word.ends_with("illion");
    words.contains(char::is_numeric) || words.split([' ', '-']).any(is_figure)
}
