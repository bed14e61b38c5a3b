//! Looks in the sources for what a draft attributes without quotation marks.

use rayon::prelude::*;
use regex::Regex;

use super::sources::{Place, Sources};
use super::speakers::{self, is_or_speaks_for};
use super::{DENIALS, Finding, NEGATIONS, Verdict, gist, is_sourced};
use crate::annotate::{Act, Form, Naming, Statement};
use crate::model::{self, Output, Query};
use crate::text::Span;
use crate::trace::prose::{Prose, Word};
use crate::trace::rarity::Bag;

/// With fewer words of its own than this, a statement only leads in to a quotation or to another statement.
const FEWEST_OWN_WORDS: usize = 4;
/// Where no sentence has a paraphrase's words, this many are put to the judge.
const MOST_COMPARED: usize = 12;
/// Of the coverage of words and the judge's chance together: enough to be the same, and to be worth comparing.
const SAME: f32 = 0.65;
const NEAR: f32 = 0.36;
/// The judge passes over changed details, so a sentence that is the same must have this share of the words too.
const LEAST_COVERAGE: f32 = 0.3;
/// A free paraphrase brings a synonym or two. It takes this many words that no source has to make it something new.
const FEWEST_NEW_TERMS: usize = 3;
/// That of a word in one article in five. Commoner ones count for nothing new.
const TELLING_WEIGHT: f32 = 1.6;

pub(super) fn check(draft: &Prose, sources: &Sources) -> Vec<Finding> {
    let statements = &draft.annotated.statements;
    let relays =
        |index: usize| statements.get(index + 1).is_some_and(|inner| inner.within == Some(index) && is_sourced(inner));
    let paraphrases =
        statements.par_iter().enumerate().filter(|&(index, it)| is_paraphrase(draft, it) && !relays(index));
    paraphrases.map(|(_, statement)| judge(draft, statement, sources)).collect()
}

fn is_paraphrase(draft: &Prose, statement: &Statement) -> bool {
    let words = statement.content.iter().flat_map(|&span| &draft.words[draft.words_in(span)]);
    let has_own_words = words.filter(|word| !word.is_quoted).count() >= FEWEST_OWN_WORDS;
    let is_reply = is_reply(statement) && statement.form == Form::Indirect;
    is_sourced(statement) && statement.act != Act::Thinks && (has_own_words || is_reply)
}

/// A denial or a refusal says little in its own words.
fn is_reply(statement: &Statement) -> bool {
    matches!(statement.act, Act::Denies | Act::Declines)
}

fn judge(draft: &Prose, statement: &Statement, sources: &Sources) -> Finding {
    let span = statement.extent();
    let finding = |verdict, reason: &str, place: Option<Place>| {
        Finding::new(span, verdict, reason, place.map(|place| place.widened(0, 0).passage()))
    };
    let wanted = if is_reply(statement) { draft.bag(&[span]) } else { gist(draft, &statement.content) };
    let near = sources.near(&wanted);
    let by_speaker = said_by(statement, &wanted, sources);
    let same_act = by_speaker.iter().find(|(_, theirs)| is_reply(statement) && theirs.act == statement.act);
    if let Some(&(place, _)) = same_act {
        let act = if statement.act == Act::Denies { "a denial" } else { "a refusal to comment" };
        return finding(Verdict::Paraphrased, &format!("A source has {act} by this speaker."), Some(place));
    }

    let close: Vec<Place> = near.iter().filter(|near| near.is_close()).map(|near| near.place).collect();
    let similar: Vec<Place> = near.iter().map(|near| near.place).collect();
    if let Some(misattributed) = speakers::check(draft, statement, &close, &similar, sources) {
        return misattributed;
    }
    let said = statement.content.iter().copied().reduce(Span::join).filter(|_| !is_reply(statement)).unwrap_or(span);
    let ours = Place { prose: draft, span: said };
    let may_be_theirs = |place: &&Place| {
        let name = statement.speaker.name.as_deref().filter(|_| statement.speaker.naming == Naming::Named);
        name.is_none_or(|name| speakers::may_be_by(**place, &statement.speaker, name))
    };
    if let Some(&place) = close.iter().filter(may_be_theirs).find(|&&place| !are_opposed(ours, place)) {
        return finding(Verdict::Paraphrased, "A source says much the same.", Some(place));
    }
    let by_words = similar.iter().copied().take(MOST_COMPARED / 2);
    let compared: Vec<Place> = by_words.chain(by_speaker.iter().map(|&(place, _)| place)).take(MOST_COMPARED).collect();
    let (verdict, reason, place) = judge_by_meaning(ours, &wanted, &compared);
    finding(verdict, reason, place)
}

fn judge_by_meaning<'a>(ours: Place, wanted: &Bag, places: &[Place<'a>]) -> (Verdict, &'static str, Option<Place<'a>>) {
    let nearest = nearest_in_meaning(ours.text(), wanted, places);
    let is_new = |key: u64| {
        let is_telling = |word: &Word| word.term.key == key && word.term.weight >= TELLING_WEIGHT;
        ours.prose.words[ours.prose.words_in(ours.span)].iter().any(is_telling)
            && !places.iter().any(|place| place.prose.words.iter().any(|word| word.term.key == key))
    };
    let is_news = || wanted.terms().iter().filter(|term| is_new(term.key)).count() >= FEWEST_NEW_TERMS;
    match nearest {
        Some((score, place)) if score >= SAME && are_opposed(ours, place) => {
            (Verdict::Unclear, "A source has much the same words, and only one of the two is negated.", Some(place))
        }
        Some((score, place)) if score >= SAME && wanted.covered_by(&place.bag()) >= LEAST_COVERAGE => {
            (Verdict::Paraphrased, "A source says much the same.", Some(place))
        }
        Some((score, place)) if score >= NEAR || !is_news() => {
            (Verdict::Unclear, "No source clearly says this; here is the nearest passage.", Some(place))
        }
        _ => (Verdict::NotFound, "No source was found that says this.", None),
    }
}

/// Whether one negates words that both have, and the other's sentence negates nothing.
fn are_opposed(a: Place, b: Place) -> bool {
    let negates = |this: Place, other: Place| {
        let (shared, sentence) = (other.bag(), other.widened(0, 0).text());
        let patterns: [&Regex; 2] = [&NEGATIONS, &DENIALS];
        patterns.iter().any(|pattern| this.governing(&shared, pattern).is_some())
            && !patterns.iter().any(|pattern| pattern.is_match(sentence))
    };
    negates(a, b) || negates(b, a)
}

/// What the sources attribute to the draft's speaker, that with most of the wanted words first.
fn said_by<'a>(ours: &Statement, wanted: &Bag, sources: &'a Sources) -> Vec<(Place<'a>, &'a Statement)> {
    let described_as = ours.speaker.description.as_deref().filter(|_| ours.speaker.name.is_none());
    let is_theirs = |theirs: &&Statement| {
        let descriptions = theirs.speaker.description.as_deref().zip(described_as);
        is_or_speaks_for(&theirs.speaker, &ours.speaker)
            || descriptions.is_some_and(|(theirs, ours)| speakers::mentions(theirs, ours))
    };
    let mut found = Vec::new();
    for prose in &sources.articles {
        for theirs in prose.annotated.statements.iter().filter(is_theirs) {
            let span = theirs.content.iter().copied().reduce(Span::join).unwrap_or_else(|| theirs.extent());
            found.push((wanted.covered_by(&prose.bag(&[theirs.extent()])), Place { prose, span }, theirs));
        }
    }
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, place, theirs)| (place, theirs)).collect()
}

/// A paraphrase may gather the words of several sentences, so those around a place count towards its coverage.
fn nearest_in_meaning<'a>(said: &str, wanted: &Bag, places: &[Place<'a>]) -> Option<(f32, Place<'a>)> {
    let query = |place: &Place<'a>| {
        let (whole, start) = (place.widened(0, 0), place.widened(1, 0).span.start);
        let before = place.prose.slice(Span { start, end: whole.span.start });
        Query { claim: said, lead: "", before, sentences: vec![whole.text()] }
    };
    let queries: Vec<Query> = places.iter().map(query).collect();
    let scored = places.iter().zip(model::judge(&queries.iter().collect::<Vec<_>>())).map(|(&place, scores)| {
        let coverage = wanted.covered_by(&place.bag()).midpoint(wanted.covered_by(&place.widened(1, 1).bag()));
        (coverage.midpoint(scores[0].chance(Output::Asserts)), place)
    });
    scored.rev().max_by(|a, b| a.0.total_cmp(&b.0))
}
