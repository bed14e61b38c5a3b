//! Finds the dates of a text, with what their surroundings say about them.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::expression::{Expression, Origin, Phrase, Year};
use super::grammar;
use super::lookalikes::Lookalikes;
use super::tense::{Tense, tense};
use super::tokens::{Cursor, Tokenizer};
use super::words::{FAMOUS_EVENTS, SPEECH};
use crate::text::sentences;

/// How many tokens may part "three days after" from the date that it counts from.
const ORIGIN_REACH: usize = 4;

pub(super) struct Mention {
    pub(super) bytes: Range<usize>,
    pub(super) phrase: Phrase,
    pub(super) tense: Tense,
    pub(super) paragraph: usize,
    pub(super) sentence: usize,
    pub(super) quoted: bool,
    /// It says when something was said: "she wrote in 1998".
    pub(super) dates_speech: bool,
    /// It says when something happens, as "in 2030" does and "a 2030 target" does not.
    pub(super) dates_event: bool,
    /// It can be the name of an event: "the Sept. 11 attacks".
    pub(super) names_event: bool,
    /// It heads an entry of a chronology: "March 3: The mine floods."
    pub(super) heads_entry: bool,
    /// How it is tied to the mention before.
    pub(super) tie: Option<Tie>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Tie {
    /// "From March to June".
    Range,
    /// "In March and June".
    List,
    /// "Three days after the June 4 vote".
    Origin,
}

pub(super) fn mentions(text: &str) -> Vec<Mention> {
    let lower = text.to_ascii_lowercase();
    let mut tokenizer = Tokenizer::new(text, &lower);
    let mut lookalikes = Lookalikes::default();
    let mut found: Vec<Mention> = Vec::new();
    let (mut paragraph, mut read) = (0, 0);
    for (sentence, bytes) in sentences(text).into_iter().enumerate() {
        if text[read..bytes.start].contains('\n') {
            paragraph += 1;
            tokenizer.start_paragraph();
        }
        read = bytes.end;
        let mut cursor = Cursor::new(tokenizer.read(bytes));
        let mut previous: Option<(Phrase, Cursor, Cursor)> = None;
        while !cursor.word(0).is_empty() {
            let start = cursor;
            let Some(phrase) = cursor.attempt(grammar::phrase) else {
                cursor.at += 1;
                continue;
            };
            let tense = tense(start, cursor);
            if !lookalikes.is_date(&phrase, tense, start, cursor) {
                continue;
            }
            found.push(Mention {
                bytes: start.peek(0).start..cursor.peek(-1).end,
                phrase,
                tense,
                paragraph,
                sentence,
                quoted: start.peek(0).quoted,
                dates_speech: !start.peek(0).quoted && dates_speech(start, cursor),
                dates_event: matches!(start.word(-1), "in" | "on" | "since" | "during" | "from" | "between"),
                names_event: FAMOUS_EVENTS.contains(cursor.word(0)) || matches!(start.word(-2), "post" | "pre"),
                heads_entry: start.at <= 1
                    && !start.peek(-1).is_word()
                    && matches!(cursor.word(0), "" | ":" | "-" | "—" | "_"),
                tie: previous.and_then(|previous| tie(previous, start)),
            });
            previous = Some((phrase, start, cursor));
        }
    }
    share_tenses(&mut found);
    found
}

/// An article's "Tuesday" is mostly one day, so the mentions with a sure tense settle the others.
fn share_tenses(mentions: &mut [Mention]) {
    let mut sure: FxHashMap<Expression, Option<Tense>> = FxHashMap::default();
    let recurs = |mention: &&mut Mention| {
        matches!(mention.phrase.expression, Expression::Weekly(..) | Expression::Annual(_, Year::Unstated(_)))
    };
    for mention in mentions.iter_mut().filter(recurs).filter(|mention| mention.tense.is_sure()) {
        let agreed = sure.entry(mention.phrase.expression).or_insert(Some(mention.tense));
        *agreed = agreed.filter(|&tense| tense == mention.tense);
    }
    for mention in mentions.iter_mut().filter(recurs) {
        mention.tense = sure.get(&mention.phrase.expression).copied().flatten().unwrap_or(mention.tense);
    }
}

fn dates_speech(start: Cursor, end: Cursor) -> bool {
    let is_speech = |word| SPEECH.contains(word);
    let clause =
        (1..=5).map(|back| start.word(-back)).take_while(|word| !matches!(*word, "that" | "he" | "she" | "it"));
    let opens_sentence = start.at <= 1 && end.word(0) == ",";
    clause.clone().any(is_speech) || (0..if opens_sentence { 5 } else { 2 }).any(|on| is_speech(end.word(on)))
}

fn tie((phrase, start, end): (Phrase, Cursor, Cursor), next: Cursor) -> Option<Tie> {
    let gap = next.at - end.at;
    if phrase.expression.origin() == Some(Origin::DateAfter) {
        // In "a week after he quit on June 4" the date is still the origin, but not past a comma.
        let unbroken = || (0..gap as isize).all(|on| end.peek(on).is_word() || end.word(on) == "'s");
        return (gap <= ORIGIN_REACH && unbroken()).then_some(Tie::Origin);
    }
    let has_comma = end.word(0) == ",";
    match next.word(-1) {
        _ if gap != 1 + usize::from(has_comma) => None,
        "and" if start.word(-1) == "between" => Some(Tie::Range),
        "-" | "to" | "through" | "until" | "till" => Some(Tie::Range),
        "and" | "or" => Some(Tie::List),
        _ => None,
    }
}
