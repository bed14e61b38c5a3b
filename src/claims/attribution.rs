//! Whose word a sentence is, as far as it bears on a claim.

use super::lexicon::LEXICON;
use super::paper::Paper;
use super::wording::dateline;
use crate::annotate::{SPEAKING_CUES, SPEECH};
use crate::findings::{Act, Form, Naming, Stance, TracedStatement, relays};
use crate::model::{Output, Scores};
use crate::text::{Bag, Patterns, Span};
use crate::trace::{is_attributed, is_doubtful, name_words};

static AT_SECOND_HAND: Patterns = Patterns::new(LEXICON, "at second hand");
static IDLE_CUES: Patterns = Patterns::new(SPEECH, "idle cues");

/// A statement is passed over if it has less than this share of what its sentence has of the claim's words, and the
/// judge hears the article's own voice.
const LEAST_SHARE: f32 = 0.5;

/// A claim's wording, as it is held against sentences.
pub(super) struct Wanted {
    pub(super) bag: Bag,
    words: Vec<String>,
}

impl Wanted {
    pub(super) fn new(wording: &str) -> Self {
        Wanted { bag: Bag::of(wording), words: name_words(wording) }
    }

    /// Whether the wording names a statement's speaker, who is then what the claim is about.
    pub(super) fn names(&self, statement: &TracedStatement) -> bool {
        let name = statement.speaker.name.as_deref().filter(|_| statement.speaker.naming != Naming::Outlet);
        name.and_then(|name| name_words(name).pop()).is_some_and(|surname| self.words.contains(&surname))
    }
}

/// The statement by which a sentence takes a stance. `None` if it does so in the article's own voice.
pub(super) fn statement_for<'a>(
    paper: &Paper<'a>,
    sentence: usize,
    stance: Stance,
    wanted: &Wanted,
    scores: Option<Scores>,
) -> Option<&'a TracedStatement> {
    let whole = &paper.sentences[sentence];
    let share = |statement: &TracedStatement| {
        let inside = |part: &Span| Span { start: part.start.max(whole.span.start), end: part.end.min(whole.span.end) };
        let parts = statement.source.iter().chain(&statement.content).map(|part| paper.text.slice(inside(part)));
        let words = parts.collect::<Vec<_>>().join(" ");
        (wanted.bag.covered_by(&Bag::of(&words)) + 0.05) / (wanted.bag.covered_by(&whole.bag) + 0.05)
    };
    let chance = |output: Output| scores.map_or(0.0, |scores| scores.chance(output));
    let is_another_word = |statement: &TracedStatement| {
        let is_hearsay = statement.hedged
            || statement.within.is_some()
            || chance(Output::Briefed) > 0.6
            || (statement.act != Act::Confirms && AT_SECOND_HAND.is_match(paper.text.slice(whole.span)));
        // The subject of "X reportedly said" is not its source.
        (wanted.names(statement) && is_hearsay && statement.speaker.naming == Naming::Named)
            || (share(statement) < LEAST_SHARE && chance(Output::OwnVoice) > 0.3)
            || matches!(statement.act, Act::Denies | Act::Declines)
            || (is_idle(paper, statement) && statement.confirmed_by.is_empty())
            || (statement.act == Act::Thinks && chance(Output::OwnVoice) > 0.5)
    };
    let merit = |statement: &TracedStatement| {
        let outer = statement.within.map(|outer| &paper.traced.statements[outer]);
        let is_second_hand = outer.is_some_and(|outer| !relays(outer));
        let is_a_source = statement.voice.is_some() && !relays(statement);
        2.0 * f32::from(stance_of(statement.act) == Some(stance)) + share(statement) + 0.3 * f32::from(is_a_source)
            - 0.6 * f32::from(is_second_hand)
    };
    // The tagger may take the town in a dateline for the speaker. A name before a colon is one.
    let dateline = Some(dateline(paper.text.slice(whole.span))).filter(|it| !it.contains(':')).unwrap_or_default();
    let is_dateline = |it: &TracedStatement| {
        let opens_sentence = it.source.first().is_some_and(|source| source.start == whole.span.start);
        opens_sentence && it.speaker.name.as_ref().is_some_and(|name| dateline.starts_with(name))
    };
    // A doubtful statement will do where the judge too hears a source.
    let counts = |it: &TracedStatement| {
        let is_heard = scores.is_some() && chance(Output::OwnVoice) < 0.2 && it.act != Act::Thinks;
        !it.confirmed_by.is_empty() || (is_attributed(it) && !is_dateline(it) && (is_heard || !is_doubtful(it)))
    };
    let stated = paper.statements_in(sentence).map(|(_, statement)| statement).filter(|it| counts(it));
    let eligible = stated.filter(|statement| stance != Stance::Asserts || !is_another_word(statement));
    eligible.min_by(|a, b| merit(b).total_cmp(&merit(a)))
}

/// Whether it only asks, demands, judges or decides. That anything is so is then the article's word.
pub(super) fn is_idle(paper: &Paper, statement: &TracedStatement) -> bool {
    let cue_has = |patterns: &Patterns| statement.cue.iter().any(|&cue| patterns.is_match(paper.text.slice(cue)));
    statement.form == Form::Indirect && cue_has(&IDLE_CUES) && !cue_has(&SPEAKING_CUES)
}

/// The stance that an act takes by itself.
pub(super) fn stance_of(act: Act) -> Option<Stance> {
    match act {
        Act::Denies => Some(Stance::Denies),
        Act::Declines => Some(Stance::Declines),
        Act::Doubts => Some(Stance::Doubts),
        Act::Says | Act::Confirms | Act::Thinks => None,
    }
}
