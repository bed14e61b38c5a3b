//! Looks in the sources for what a draft attributes without quotation marks.

use rayon::prelude::*;

use super::sources::{Near, Place, Sources};
use super::speakers::{self, is_or_speaks_for};
use super::{DENIALS, Finding, NEGATIONS, Verdict, gist, is_sourced};
use crate::annotate::{Act, Form, Statement};
use crate::model::meanings;
use crate::text::Span;
use crate::trace::prose::Prose;
use crate::trace::rarity::Bag;

/// With fewer words of its own than this, a statement only leads in to a quotation or to another statement.
const FEWEST_OWN_WORDS: usize = 4;
/// Where no sentence has a paraphrase's words, this many are compared with it by meaning.
const MOST_COMPARED: usize = 24;
/// Of the coverage of words and the likeness of meaning together: enough to be the same, and to be worth comparing.
const SAME: f32 = 0.65;
const NEAR: f32 = 0.36;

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
    let agrees = |place: &Place| is_negative(place.text()) == is_negative(draft.slice(span));
    let (score, place) = match close.iter().find(|place| agrees(place)).or(close.first()) {
        Some(&place) => (1.0, Some(place)),
        None => nearest_in_meaning(draft.slice(said), &wanted, &near, &by_speaker),
    };
    match place {
        Some(place) if score >= SAME && agrees(&place) => {
            finding(Verdict::Paraphrased, "A source says much the same.", Some(place))
        }
        Some(_) if score >= SAME => {
            finding(Verdict::Unclear, "A source has much the same words, and only one of the two is negated.", place)
        }
        Some(_) if score >= NEAR => finding(Verdict::Unclear, "A source has something near it.", place),
        _ => finding(Verdict::NotFound, "No source was found that says this.", None),
    }
}

fn is_negative(words: &str) -> bool {
    NEGATIONS.is_match(words) || DENIALS.is_match(words)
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
fn nearest_in_meaning<'a>(
    said: &str,
    wanted: &Bag,
    near: &[Near<'a>],
    by_speaker: &[(Place<'a>, &Statement)],
) -> (f32, Option<Place<'a>>) {
    let by_words = near.iter().map(|near| near.place).take(MOST_COMPARED / 2);
    let places: Vec<Place> = by_words.chain(by_speaker.iter().map(|&(place, _)| place)).take(MOST_COMPARED).collect();
    let texts: Vec<&str> = std::iter::once(said).chain(places.iter().map(|place| place.text())).collect();
    let meanings = meanings(&texts);
    let scored = places.iter().zip(&meanings[1..]).map(|(&place, meaning)| {
        let coverage = wanted.covered_by(&place.prose.bag(&[place.widened(1, 1).span]));
        (coverage.midpoint(meaning.likeness(&meanings[0])), Some(place))
    });
    scored.rev().max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
}
