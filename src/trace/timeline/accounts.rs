//! The passages of an article that date something.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::annotate::times::is_past_form;
use crate::findings::{Time, days_of};
use crate::text::{Bag, Patterns, Span};
use crate::trace::prose::{Prose, Sentence};
use crate::trace::voices::Voices;

const TIMES: &str = include_str!("../../../lexicon/times.txt");
static HYPOTHESES: Patterns = Patterns::new(TIMES, "hypotheses");
static AHEAD: Patterns = Patterns::new(TIMES, "looking ahead");

const LONGEST_HEADING: usize = 16;
/// With fewer words beside its date, a passage is a dateline or a heading.
const FEWEST_WORDS: usize = 3;
/// Of a sentence that never ends, this many words on each side of a date are its account.
const MOST_WORDS: usize = 60;
/// Where a sentence with two dates may be cut in two, the surest place first.
const JOINTS: [&str; 9] = ["; ", ", and ", ", but ", ", while ", " and ", " but ", ", before ", ", after ", ", which "];

/// An account before it is joined to others.
pub(super) struct Dated<'a> {
    pub(super) article: usize,
    pub(super) sentence: Span,
    /// The sentence, or the part of it that belongs to this date.
    pub(super) span: Span,
    pub(super) time: &'a Time,
    pub(super) days: Option<RangeInclusive<Date>>,
    /// What happened, without when and without who says so.
    pub(super) bag: Bag,
    /// The voice that gives the date.
    pub(super) voice: Option<usize>,
    /// Whether the date is that of someone's speaking, and not of what they speak of.
    pub(super) dates_speech: bool,
}

pub(super) fn of<'a>(articles: &[Prose<'a>], voices: &Voices, article: usize) -> Vec<Dated<'a>> {
    let prose = &articles[article];
    let annotated = prose.annotated;
    if annotated.times.is_empty() {
        return Vec::new();
    }
    let times = annotated.times.iter().filter(|time| !time.ends_range);
    let times: Vec<(&Time, &Sentence)> = times
        .filter_map(|time| Some((time, prose.sentence_at(time.span.start).filter(|it| !it.is_furniture)?)))
        .collect();

    let roles = WordRoles::new(prose);
    let mut found = Vec::new();
    for own in times.chunk_by(|a, b| a.1.span == b.1.span) {
        let sentence = own[0].1.span;
        for (index, &(time, _)) in own.iter().enumerate() {
            let cut = |pair: &[(&Time, &Sentence)]| joint(prose, pair[0].0.span, pair[1].0.span);
            let start = own[..=index].windows(2).last().and_then(cut).map_or(sentence.start, |joint| joint.end);
            let end = own[index..].windows(2).next().and_then(cut).map_or(sentence.end, |joint| joint.start);
            let span = near(prose, Span { start, end }, time.span);
            let Some(&word) = roles.0.get(prose.words_in(time.span).start) else { continue };
            let dates_speech = word.said_in.is_none() && roles.is_beside_cue(prose, time.span);
            let told =
                prose.words_in(span).filter(|&at| !roles.0[at].is_date && (dates_speech || !roles.0[at].attributes));
            let told: Vec<usize> = told.collect();
            if told.len() >= FEWEST_WORDS && is_event(prose, sentence, span, time) {
                let voice = word.said_in.and_then(|statement| voices.of(article, statement));
                let bag = Bag::new(told.iter().map(|&at| prose.words[at].term));
                found.push(Dated { article, sentence, span, time, days: time.days(), bag, voice, dates_speech });
            }
        }
    }
    found
}

/// Not a fragment, a question or a hypothesis, and not something past that is dated after its article.
fn is_event(prose: &Prose, sentence: Span, account: Span, time: &Time) -> bool {
    let (whole, up_to_date) = (prose.slice(sentence), prose.slice(Span { end: time.span.start, ..account }));
    let is_sentence = whole.trim_end_matches(['"', '”', '’', '\'', ')']).ends_with(['.', '!', ':', ','])
        || prose.words_in(sentence).len() > LONGEST_HEADING;
    let words = || prose.words[prose.words_in(account)].iter().map(|word| prose.slice(word.span));
    let published = prose.annotated.article.day().and_then(days_of);
    let is_later =
        time.days().zip(published).is_some_and(|(days, now)| now.end().tomorrow().is_ok_and(|it| it < *days.start()));
    let is_all_past = words().any(is_past_form) && !AHEAD.is_match(prose.slice(account));
    is_sentence
        && words().any(|word| word.starts_with(char::is_lowercase))
        && !HYPOTHESES.is_match(up_to_date)
        && !(is_later && is_all_past)
}

/// The words that join the clauses of two dates.
fn joint(prose: &Prose, first: Span, second: Span) -> Option<Span> {
    let text = &prose.annotated.article.text;
    let between = text.byte_range(Span { start: first.end, end: second.start });
    // "In May and June" is one clause.
    let has_clause = prose.words_in(text.span(between.clone())).len() > FEWEST_WORDS;
    let found =
        JOINTS.iter().filter(|_| has_clause).find_map(|joint| Some((text[between.clone()].find(joint)?, joint.len())));
    found.map(|(at, length)| text.span(between.start + at..between.start + at + length))
}

fn near(prose: &Prose, clause: Span, time: Span) -> Span {
    let (all, own) = (prose.words_in(clause), prose.words_in(time));
    let kept = own.start.saturating_sub(MOST_WORDS).max(all.start)..(own.end + MOST_WORDS).min(all.end);
    if kept == all || kept.is_empty() { clause } else { prose.span_of(kept) }
}

/// What each word of an article does.
struct WordRoles(Vec<WordRole>);

#[derive(Clone, Copy, Default)]
struct WordRole {
    is_date: bool,
    /// Whether it is in a statement's source or cue.
    attributes: bool,
    is_cue: bool,
    /// The innermost statement whose content it is in.
    said_in: Option<usize>,
}

impl WordRoles {
    fn new(prose: &Prose) -> Self {
        let mut words = vec![WordRole::default(); prose.words.len()];
        let mut mark = |spans: &[Span], change: &dyn Fn(&mut WordRole)| {
            spans.iter().for_each(|&span| words[prose.words_in(span)].iter_mut().for_each(change));
        };
        prose.annotated.times.iter().for_each(|time| mark(&[time.span], &|word| word.is_date = true));
        for (index, statement) in prose.annotated.statements.iter().enumerate() {
            mark(&statement.source, &|word| word.attributes = true);
            mark(&statement.cue, &|word| (word.attributes, word.is_cue) = (true, true));
            mark(&statement.content, &|word| word.said_in = Some(index));
        }
        WordRoles(words)
    }

    /// "Told the Daily Ledger on Tuesday", "On Tuesday the mayor said".
    fn is_beside_cue(&self, prose: &Prose, time: Span) -> bool {
        const REACH: usize = 8;
        let own = prose.words_in(time);
        let sentence = prose.sentence_at(time.start).map_or(own.clone(), |sentence| sentence.words.clone());
        let around = own.start.saturating_sub(REACH).max(sentence.start)..(own.end + REACH).min(sentence.end);
        around.into_iter().any(|at| self.0[at].is_cue)
    }
}
