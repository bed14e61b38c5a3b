//! Whether a sentence negates what its evidence affirms or the reverse, or reports a denial that is not in it.

use super::evidence::Evidence;
use super::finding::Verdict;
use super::lexicon::{DENIALS, DRAFTS, NEGATIONS};
use super::objection::Objection;
use super::saying::{claim_in, gist, is_sourced, statements_at};
use super::sources::{Place, Sources};
use super::speakers;
use crate::claims::REFUSALS;
use crate::findings::{Act, Statement};
use crate::model::Output;
use crate::text::{Patterns, Span};

static NON_DENIALS: Patterns = Patterns::new(DRAFTS, "failures to deny");
static SPELLED_OUT: Patterns = Patterns::new(DRAFTS, "denials that say what is denied");

/// Of the words of what is denied.
const SAME_MATTER: f32 = 0.3;
const SURE: f32 = 0.8;
/// Two sentences with less in common may negate different things.
const SAME_WORDS: f32 = 0.7;

pub(super) fn compare(sentence: Place, evidence: &Evidence, sources: &Sources) -> Vec<Objection> {
    let replies = statements_at(sentence.prose, sentence.span).filter(|it| is_sourced(it));
    let replies = replies.filter_map(|statement| unfounded_reply(sentence, statement, evidence, sources));
    reversal(sentence, evidence.best()).into_iter().chain(replies).collect()
}

/// One negates a word that both have, and the other has no negative word at all.
fn reversal(ours: Place, theirs: Place) -> Option<Objection> {
    if ours.bag().covered_by(&theirs.bag()).min(2.0 * theirs.bag().covered_by(&ours.bag())) < SAME_WORDS {
        return None;
    }
    let is_negative = |place: Place| [&*NEGATIONS, &DENIALS, &REFUSALS].iter().any(|it| it.is_match(place.text()));
    let negation =
        |this: Place, other: Place| this.governing(&other.bag(), &NEGATIONS, 2).filter(|_| !is_negative(other));
    let nowhere = |place: Place| Span { start: place.span.start, end: place.span.start };
    let (reason, draft, source) = match (negation(ours, theirs), negation(theirs, ours)) {
        (Some(span), _) => {
            (format!("The draft has “{}”, and the source does not.", ours.prose.slice(span)), span, nowhere(theirs))
        }
        (_, Some(span)) => {
            (format!("The source has “{}”, and the draft does not.", theirs.prose.slice(span)), nowhere(ours), span)
        }
        _ => return None,
    };
    let objection = Objection::differs(Verdict::Contradicted, reason, draft, Place { span: source, ..theirs });
    Some(Objection { source: Some(theirs.passage()), ..objection })
}

/// The evidence must have this party deny or decline, and not something else.
fn unfounded_reply(sentence: Place, ours: &Statement, evidence: &Evidence, sources: &Sources) -> Option<Objection> {
    let noun = match ours.act {
        Act::Denies if DENIALS.is_match(sentence.text()) && !NON_DENIALS.is_match(sentence.text()) => "denial",
        Act::Declines => "refusal",
        _ => return None,
    };
    let is_theirs = |place: &Place| {
        ours.speaker.name.as_deref().is_none_or(|name| speakers::is_heard_in(*place, &ours.speaker, name))
    };
    let replies = |place: &Place| {
        let words = place.text();
        let is_negative =
            statements_at(place.prose, place.span).any(|it| it.act == ours.act) || NEGATIONS.is_match(words);
        match ours.act {
            Act::Denies => (is_negative || DENIALS.is_match(words)) && !NON_DENIALS.is_match(words),
            _ => is_negative || REFUSALS.is_match(words),
        }
    };
    let denied = gist(sentence.prose, &ours.content);
    let is_of_another_thing = |place: &Place| {
        let spells_it_out = |it: Place| SPELLED_OUT.is_match(it.text());
        spells_it_out(sentence)
            && spells_it_out(*place)
            && denied.covered_by(&place.bag()) < SAME_MATTER
            && sources.chance(Output::Denies, &claim_in(sentence), *place) < SURE
    };
    let is_founded = evidence.places().any(|it| is_theirs(&it) && replies(&it) && !is_of_another_thing(&it));
    (!is_founded).then(|| {
        Objection::doubt(format!(
            "The nearest passage has no such {noun} by {}.",
            ours.speaker.label().unwrap_or("them")
        ))
    })
}
