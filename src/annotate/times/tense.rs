//! Whether a sentence puts a date in the past or in the future, judged by the nearest verb.

use super::tokens::Cursor;
use super::words::{DELAYS, DETERMINERS, FUTURE, MODALS, NOT_PAST, PAST, PLANS, PREPOSITIONS, TIMETABLE};

/// How many tokens from a date its verb may stand.
const REACH: isize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tense {
    Past,
    Future,
    Unclear,
}

/// The tense of the date between two cursors.
pub(super) fn tense(start: Cursor, end: Cursor) -> Tense {
    let lead = if start.word(-1) == "the" { start.moved(-1) } else { start };
    let is_delayed = || (-8..0).any(|at| DELAYS.contains(lead.word(at)));
    match (lead.word(-2), lead.word(-1), start.word(0)) {
        (_, "since", _) | (_, _, "earlier") => return Tense::Past,
        (_, "until" | "till" | "to", _) if is_delayed() && lead.word(-3) != "from" => return Tense::Future,
        (_, "upcoming" | "starting" | "effective", _) if !is_history(lead) => return Tense::Future,
        _ => {}
    }
    let reach = REACH.min(start.at as isize);
    let before = (1..=reach).map(|back| start.moved(-back)).take_while(|at| at.word(0) != ";");
    let after = (0..REACH).map(|on| end.moved(on)).take_while(|at| !matches!(at.word(0), "" | ";"));
    // In "police said Monday's march will go on", the date belongs to the clause that it opens.
    let is_subject = end.word(0) == "'s" && (lead.word(-1) == "that" || verb(lead.moved(-1)).is_some());
    let ahead = || after.clone().find_map(verb);
    let found = if is_subject { ahead() } else { None }.or_else(|| before.clone().find_map(verb)).or_else(ahead);
    match found {
        // A past verb says little of a deadline: "they were told to leave by Friday".
        Some(Tense::Past) if matches!(lead.word(-1), "by" | "until" | "for" | "through" | "before") => Tense::Unclear,
        Some(Tense::Past) | None if (lead.word(-2), lead.word(-1)) == ("ahead", "of") => Tense::Future,
        found => found.unwrap_or(Tense::Unclear),
    }
}

/// Whether "starting" follows a past verb closely, as in "it rained starting Monday".
fn is_history(lead: Cursor) -> bool {
    (2..=3).any(|back| lead.at >= back as usize && verb(lead.moved(-back)) == Some(Tense::Past))
}

/// The tense that the word at a cursor shows, if it shows one.
fn verb(at: Cursor) -> Option<Tense> {
    let (word, before, after) = (at.word(0), at.word(-1), at.word(1));
    if at.peek(0).capital && at.peek(-1).is_word() {
        return None;
    }
    let is_adjective = DETERMINERS.contains(before) || before == "-" && at.peek(0).glued;
    if FUTURE.contains(word) && !(word == "will" && is_adjective) || word.ends_with("'ll") || word.ends_with("’ll") {
        return Some(Tense::Future);
    }
    if MODALS.contains(word) {
        return Some(if after == "have" { Tense::Past } else { Tense::Future });
    }
    if PLANS.contains(word) && (after == "to" || after == "for" && !matches!(word, "is" | "are")) {
        let was_given_up = matches!(before, "been" | "originally" | "initially" | "had");
        let is_cause = word == "due" && after == "to" && !matches!(before, "is" | "are" | "was" | "were");
        return (!is_cause).then_some(if was_given_up { Tense::Unclear } else { Tense::Future });
    }
    if is_adjective || PREPOSITIONS.contains(before) {
        return None;
    }
    if TIMETABLE.contains(word) && !matches!(after, "of" | "to") && at.peek(1).is_word() {
        return (1..=4).any(|on| at.peek(on).capital).then_some(Tense::Future);
    }
    if !is_past_form(word) {
        return None;
    }
    let auxiliary = if before.ends_with("ly") { -2 } else { -1 };
    match at.word(auxiliary) {
        "be" if at.word(auxiliary - 1) == "to" => None,
        "be" | "being" | "get" | "is" | "are" | "remain" => None,
        _ => Some(Tense::Past),
    }
}

fn is_past_form(word: &str) -> bool {
    let is_regular = word.len() > 4 && word.ends_with("ed") && !word.ends_with("eed");
    is_regular && !NOT_PAST.contains(word) || PAST.contains(word)
}
