//! The rules of the grammar for dates that are counted from another.

use super::expression::{Expression, Origin, Phrase, Pointer, Weekly};
use super::figures;
use super::terminals::{pointer, take};
use super::tokens::Cursor;
use super::words::{ABOUT, Kind};
use crate::findings::{Part, Precision};

fn counted(count: i32, unit: Precision, from: Origin) -> Option<Phrase> {
    Some(Expression::Counted { count, unit, from }.into())
}

/// "Yesterday morning", "the day after tomorrow".
pub(super) fn near_day(cursor: &mut Cursor) -> Option<Phrase> {
    let further = cursor.attempt(|cursor| {
        cursor.eat(&["the"])?;
        cursor.eat(&["day"])?;
        cursor.eat(&["before", "after"]).map(|word| if word == "after" { 1 } else { -1 })
    });
    let days = take!(cursor, Kind::NearDay(days) => i32::from(days))?;
    take!(cursor, Kind::PartOfDay => ());
    counted(days + further.unwrap_or(0), Precision::Day, Origin::Now)
}

/// "Last year", "that night", "the following day", "over the weekend".
pub(super) fn pointed_unit(cursor: &mut Cursor) -> Option<Phrase> {
    if matches!(cursor.word(-1), "over" | "at" | "during") && (cursor.word(0), cursor.word(1)) == ("the", "weekend") {
        cursor.at += 2;
        return Some(Expression::Weekly(Weekly::Weekend, Pointer::None).into());
    }
    let (step, from) = pointer(cursor)?;
    cursor.eat(&["fiscal", "financial", "calendar"]);
    let is_plural = cursor.word(0).ends_with('s');
    // "The same day as the vote" and "this year-long inquiry" belong to something else.
    let is_tied = matches!(cursor.word(1), "as" | "that") && cursor.word(-1) == "same"
        || cursor.word(1) == "-" && cursor.peek(1).glued && cursor.peek(2).is_word();
    match cursor.take(|token| Some(token.kind)).filter(|_| !is_plural && !is_tied)? {
        Kind::PartOfDay => counted(step, Precision::Day, from),
        Kind::Unit(Precision::Weekend) => Some(Expression::Weekly(Weekly::Weekend, Pointer::Step(step, from)).into()),
        Kind::Unit(Precision::Day) if from == Origin::Now => None,
        Kind::Unit(unit) => counted(step, unit, from),
        _ => None,
    }
}

/// The rest of "the end of the month" or "earlier in the week", and "year-end".
pub(super) fn current_unit(cursor: &mut Cursor, part: Option<Part>) -> Option<Phrase> {
    let is_led = matches!(cursor.word(-1), "by" | "at" | "before" | "until" | "around");
    if part.is_none() && cursor.eat(&["year"]).is_some() {
        cursor.eat(&["-", "'s"]);
        cursor.eat(&["end"]).filter(|_| is_led)?;
        return Some(Phrase { part: Some(Part::Late), ..counted(0, Precision::Year, Origin::Now)? });
    }
    if part.is_none() {
        matches!(cursor.word(-1), "earlier" | "later").then_some(())?;
        cursor.eat(&["in"])?;
    }
    cursor.eat(&["the"])?;
    match take!(cursor, Kind::Unit(unit) => unit).filter(|_| !cursor.word(-1).ends_with('s'))? {
        Precision::Day if part.is_none() => counted(0, Precision::Day, Origin::DateBefore),
        unit @ (Precision::Week | Precision::Month | Precision::Year) => counted(0, unit, Origin::Now),
        _ => None,
    }
}

/// "Year-earlier" profit, "week-ago" prices.
pub(super) fn comparison(cursor: &mut Cursor) -> Option<Phrase> {
    let unit = take!(cursor, Kind::Unit(unit) => unit)?;
    cursor.eat(&["-"])?;
    cursor.eat(&["ago", "earlier"]).and_then(|_| counted(-1, unit, Origin::Now))
}

/// "Three years ago", "a day later", "two weeks after".
pub(super) fn distance(cursor: &mut Cursor) -> Option<Phrase> {
    let approximate = ABOUT.contains(cursor.word(-1));
    let is_fraction = matches!(cursor.word(-1), "half" | "of");
    let count = match cursor.eat(&["a", "the"]) {
        Some("a") if !is_fraction => 1,
        Some("the") if cursor.word(0) == "day" && !matches!(cursor.peek(2).kind, Kind::NearDay(_)) => 1,
        Some(_) => return None,
        None => i32::from(figures::number(cursor)?),
    };
    let unit = take!(cursor, Kind::Unit(unit) => unit).filter(|&unit| unit != Precision::Century)?;
    let approximate = approximate || (cursor.word(0), cursor.word(1)) == ("or", "so");
    cursor.attempt(|cursor| cursor.eat(&["or"]).and_then(|_| cursor.eat(&["so"])));
    let (sign, from) = match cursor.eat(&["ago", "earlier", "previously", "later", "before", "after", "from"])? {
        _ if cursor.word(0) == "than" => return None,
        "ago" => (-1, Origin::Now),
        "from" => cursor.eat(&["now"]).map(|_| (1, Origin::Now))?,
        "later" => (1, Origin::DateBefore),
        "before" if matches!(cursor.word(0), "" | "." | ",") => (-1, Origin::DateBefore),
        "before" => (-1, Origin::DateAfter),
        "after" => (1, Origin::DateAfter),
        _ => (-1, Origin::DateBefore),
    };
    Some(Phrase { approximate: approximate || unit == Precision::Decade, ..counted(sign * count, unit, from)? })
}
