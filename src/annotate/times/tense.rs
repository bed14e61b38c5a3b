//! Whether a sentence puts a date in the past or in the future, judged by the nearest verb.

use super::tokens::Cursor;
use super::words::{
    DELAYS, DETERMINERS, FUTURE, MODALS, NOT_PAST, PAST, PLANS, PREPOSITIONS, PRESENT, SPEECH, TIMETABLE,
};

/// How many tokens from a date its verb may stand.
const REACH: usize = 30;
/// A verb further off than this may belong to another event.
const SURE_REACH: usize = 10;

/// From the surest past to the surest future.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tense {
    Past,
    LikelyPast,
    Unclear,
    Present,
    LikelyFuture,
    Future,
}

impl Tense {
    pub(super) fn is_sure(self) -> bool {
        matches!(self, Tense::Past | Tense::Future)
    }

    fn weakened(self) -> Tense {
        match self {
            Tense::Past => Tense::LikelyPast,
            Tense::Future => Tense::LikelyFuture,
            _ => Tense::Unclear,
        }
    }
}

/// The tense of the date between two cursors.
pub(super) fn tense(start: Cursor, end: Cursor) -> Tense {
    let lead = if start.word(-1) == "the" { start.moved(-1) } else { start };
    if let Some(tense) = shown_by_lead(lead, start).or_else(|| shown_by_next_word(end)) {
        return tense;
    }
    // In "police said Monday's march will go on", the date belongs to the clause that it opens.
    let is_subject = end.word(0) == "'s" && (lead.word(-1) == "that" || verb(lead.moved(-1)).is_some());
    let found = if is_subject { verb_after(end) } else { None };
    let found = found.or_else(|| verb_before(start)).or_else(|| verb_after(end)).unwrap_or(Tense::Unclear);
    let is_deadline = matches!(lead.word(-1), "by" | "until" | "for" | "through" | "before");
    // "Sunday's attack" and "a March hearing" keep their own time, whatever is done about them.
    let describes_noun = end.word(0) == "'s" || DETERMINERS.contains(start.word(-1)) && end.peek(0).is_word();
    match found {
        Tense::Past | Tense::LikelyPast if is_deadline => Tense::Unclear,
        _ if describes_noun => found.weakened(),
        _ => found,
    }
}

/// "Since Monday", "put off until Monday".
fn shown_by_lead(lead: Cursor, start: Cursor) -> Option<Tense> {
    let is_delayed = || (-8..0).any(|at| DELAYS.contains(lead.word(at))) && (-4..0).all(|at| lead.word(at) != "from");
    match (lead.word(-2), lead.word(-1), start.word(0)) {
        (_, "since", _) | (_, _, "earlier") | ("back", "in", _) => Some(Tense::Past),
        (_, "upcoming" | "payable", _) => Some(Tense::Future),
        (_, "until" | "till" | "to", _) if is_delayed() => Some(Tense::Future),
        ("ahead", "of", _) | (_, "starting", _) => Some(Tense::LikelyFuture),
        _ => None,
    }
}

/// "The Senate on Tuesday narrowly passed it".
fn shown_by_next_word(end: Cursor) -> Option<Tense> {
    let at = end.moved(isize::from(end.word(0).ends_with("ly")));
    let is_main_verb = at.word(0).ends_with("ed") && !matches!(at.word(1), "by" | "at") && verb_before_is_far(end);
    verb(at).filter(|_| is_main_verb || at.word(0) == "will")
}

/// Whether no verb stands so close before a date that it must be the date's own.
fn verb_before_is_far(end: Cursor) -> bool {
    (2..=end.at.min(5)).all(|back| verb(end.moved(-(back as isize))).is_none())
}

fn verb_before(start: Cursor) -> Option<Tense> {
    let mut is_sure = true;
    for back in 1..=REACH.min(start.at) {
        let at = start.moved(-(back as isize));
        match verb(at) {
            Some(Tense::Future) if is_in_closed_report(at, start) => return Some(Tense::LikelyPast),
            Some(tense) if is_sure && back <= SURE_REACH => return Some(tense),
            Some(tense) => return Some(tense.weakened()),
            None if at.word(0) == ";" => break,
            // What someone agreed to do may not be done yet.
            None => is_sure &= !is_infinitive(at) || verb(at.moved(-1)) == Some(Tense::Future),
        }
    }
    None
}

/// In "said that it should close, at a meeting on Thursday", the date is that of the saying.
fn is_in_closed_report(verb: Cursor, date: Cursor) -> bool {
    let between = (1..(date.at - verb.at) as isize).map(|on| verb.moved(on));
    let opens_setting = |at: &Cursor| at.word(0) == "," && matches!(at.word(1), "in" | "at" | "during" | "speaking");
    let mut earlier = (1..=verb.at.min(REACH) as isize).map(|back| verb.word(-back));
    between.into_iter().any(|at| opens_setting(&at)) && earlier.any(|word| SPEECH.contains(word) && is_past_form(word))
}

fn verb_after(end: Cursor) -> Option<Tense> {
    let ahead = (0..REACH).map(|on| end.moved(on as isize)).take_while(|at| !matches!(at.word(0), "" | ";"));
    let (at, tense) = ahead.into_iter().find_map(|at| Some((at, verb(at)?)))?;
    // "Is" may only be the start of "is expected to".
    let tense = if tense == Tense::Present { verb(at.moved(1)).unwrap_or(tense) } else { tense };
    Some(if at.at - end.at <= SURE_REACH { tense } else { tense.weakened() })
}

fn is_infinitive(at: Cursor) -> bool {
    at.word(0) == "to" && at.peek(1).is_word() && !at.peek(1).capital && !DETERMINERS.contains(at.word(1))
}

/// The tense that the word at a cursor shows, if it shows one.
fn verb(at: Cursor) -> Option<Tense> {
    let (word, before, after) = (at.word(0), at.word(-1), at.word(1));
    if !at.peek(0).is_word() || at.peek(0).capital && at.peek(-1).is_word() {
        return None;
    }
    let is_adjective = DETERMINERS.contains(before) || before == "-" && at.peek(0).glued;
    if FUTURE.contains(word) && !(word == "will" && is_adjective) || word.ends_with("'ll") || word.ends_with("’ll") {
        return Some(Tense::Future);
    }
    if MODALS.contains(word) {
        let looks_back = after == "have" || (word, after) == ("could", "not");
        return Some(if looks_back { Tense::LikelyPast } else { Tense::Future });
    }
    if PLANS.contains(word) && (after == "to" || after == "for" && !PRESENT.contains(word) && !is_adjective) {
        let was_given_up = matches!(before, "been" | "originally" | "initially" | "had");
        let is_cause = word == "due" && after == "to" && !matches!(before, "is" | "are" | "was" | "were");
        return (!is_cause).then_some(if was_given_up { Tense::Unclear } else { Tense::Future });
    }
    if (before, word) == ("to", "be") && !PLANS.contains(at.word(-2)) {
        return Some(Tense::LikelyFuture);
    }
    if is_adjective || PREPOSITIONS.contains(before) {
        return None;
    }
    if TIMETABLE.contains(word) && (1..=4).any(|on| at.peek(on).capital) && !matches!(after, "of" | ",") {
        return Some(Tense::LikelyFuture);
    }
    if PRESENT.contains(word) && !MODALS.contains(before) && before != "will" {
        return Some(Tense::Present);
    }
    let auxiliary = at.word(if before.ends_with("ly") { -2 } else { -1 });
    let is_passive = matches!(auxiliary, "be" | "being" | "get" | "is" | "are" | "remain");
    (is_past_form(word) && !is_passive).then_some(Tense::Past)
}

pub(crate) fn is_past_form(word: &str) -> bool {
    let is_regular = word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed");
    is_regular && !NOT_PAST.contains(word) || PAST.contains(word)
}
