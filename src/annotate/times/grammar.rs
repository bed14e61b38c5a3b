//! The ways of writing a date. Each rule reads from a cursor, and may leave it anywhere when it fails.

use super::expression::{Expression, Origin, Phrase, Pointer, Weekly, Year};
use super::terminals::{pointer, take};
use super::tokens::Cursor;
use super::words::{HOLIDAYS, Kind, MEASURES};
use super::{figures, relative};
use crate::findings::{Annual, Part, Period, Precision};

type Rule = fn(&mut Cursor) -> Option<Phrase>;

/// Where two rules can match at one place, the longer reading comes first.
const RULES: [Rule; 13] = [
    weekday,
    week_then_weekday,
    calendar_day,
    figures::date,
    relative::distance,
    relative::comparison,
    month_or_season,
    quarter,
    relative::near_day,
    figures::decade,
    century,
    relative::pointed_unit,
    figures::years,
];

/// Reads the date that starts at the cursor.
pub(super) fn phrase(cursor: &mut Cursor) -> Option<Phrase> {
    if cursor.peek(0).kind == Kind::Other && !can_open(cursor.word(0)) {
        return None;
    }
    let part = cursor.attempt(part);
    if part.is_none() {
        cursor.eat(&["earlier", "later"]);
    }
    let phrase = RULES.iter().find_map(|rule| cursor.attempt(rule)).or_else(|| relative::current_unit(cursor, part))?;
    Some(Phrase { part: phrase.part.or(part), ..phrase })
}

fn can_open(word: &str) -> bool {
    matches!(word, "the" | "a" | "last" | "this" | "next" | "that" | "early" | "mid" | "late" | "earlier" | "later")
        || matches!(word, "start" | "beginning" | "middle" | "end" | "'" | "q1" | "q2" | "q3" | "q4")
}

fn part(cursor: &mut Cursor) -> Option<Part> {
    cursor.eat(&["the"]);
    let word = cursor.eat(&["early", "start", "beginning", "mid", "middle", "late", "end"])?;
    if matches!(word, "early" | "mid" | "late") {
        cursor.eat(&["-", "in"]);
    } else {
        cursor.eat(&["of"])?;
    }
    Some(match word {
        "mid" | "middle" => Part::Mid,
        "late" | "end" => Part::Late,
        _ => Part::Early,
    })
}

fn optional_pointer(cursor: &mut Cursor) -> Pointer {
    cursor.attempt(pointer).map_or(Pointer::None, |(step, from)| Pointer::Step(step, from))
}

/// "Thursday night", "last Friday", "Monday, March 3", "Tuesday of last week".
fn weekday(cursor: &mut Cursor) -> Option<Phrase> {
    let pointer = optional_pointer(cursor);
    let weekday = take!(cursor, Kind::Weekday(weekday) => weekday)?;
    take!(cursor, Kind::PartOfDay => ());
    let dated = cursor.attempt(|cursor| {
        let bracket = cursor.eat(&[",", "("]) == Some("(");
        let phrase = cursor.attempt(calendar_day)?;
        if bracket {
            cursor.eat(&[")"]);
        }
        Some(phrase)
    });
    let of_week = |cursor: &mut Cursor| {
        cursor.eat(&["of"]);
        let (weeks, from) = self::pointer(cursor)?;
        cursor.eat(&["week"])?;
        (from == Origin::Now).then(|| Expression::WeekdayOfWeek { weekday, weeks }.into())
    };
    dated
        .or_else(|| cursor.attempt(listed_day))
        .or_else(|| cursor.attempt(of_week))
        .or(Some(Expression::Weekly(Weekly::Day(weekday), pointer).into()))
}

/// "Last week on Tuesday", "a week ago on Monday".
fn week_then_weekday(cursor: &mut Cursor) -> Option<Phrase> {
    let weeks = if [0, 1, 2].map(|at| cursor.word(at)) == ["a", "week", "ago"] {
        cursor.at += 3;
        -1
    } else {
        let (weeks, _) = pointer(cursor).filter(|&(_, from)| from == Origin::Now)?;
        cursor.eat(&["week"]).map(|_| weeks)?
    };
    cursor.eat(&[","]);
    cursor.eat(&["on"])?;
    take!(cursor, Kind::Weekday(weekday) => Expression::WeekdayOfWeek { weekday, weeks }.into())
}

/// The "22" of "Monday 22, Tuesday 23 and Wednesday 24 April", which has its month from the end of the list.
fn listed_day(cursor: &mut Cursor) -> Option<Phrase> {
    const LONGEST_LIST: usize = 7;
    let (day, _) = days(cursor)?;
    let mut ahead = *cursor;
    for _ in 0..LONGEST_LIST {
        ahead.eat(&[","]);
        ahead.eat(&["and", "or", "to", "until", "-"]);
        take!(ahead, Kind::Weekday(_) => ())?;
        if let Some(last) = ahead.attempt(calendar_day) {
            let Expression::Annual(Annual::Day { month, day: last_day }, year) = last.expression else { return None };
            let month = if day > last_day { (month + 10) % 12 + 1 } else { month };
            return Some(Expression::Annual(Annual::Day { month, day }, year).into());
        }
        days(&mut ahead)?;
    }
    None
}

/// "March 3", "3rd of March 2010", "March 3-5", "Christmas Eve".
fn calendar_day(cursor: &mut Cursor) -> Option<Phrase> {
    let pointer = optional_pointer(cursor);
    if let Some(annual) = cursor.attempt(holiday) {
        return Some(Expression::Annual(annual, year(cursor, pointer)).into());
    }
    let month_first = cursor.attempt(|cursor| {
        let month = month(cursor)?;
        if matches!(cursor.peek(1).kind, Kind::Ordinal(_)) && !cursor.peek(1).is_word() {
            cursor.eat(&["the"]);
        }
        Some((month, days(cursor)?))
    });
    let (month, (day, last_day)) = month_first.or_else(|| {
        cursor.eat(&["the"]);
        let spelt = cursor.peek(0).is_word();
        let days = days(cursor)?;
        (cursor.eat(&["of"]).is_some() || !spelt).then_some(())?;
        Some((month(cursor)?, days))
    })?;
    let annual = Annual::Day { month, day };
    let leap_year = 2000;
    annual.of(leap_year)?;
    Some(Phrase {
        until: last_day.map(|day| Annual::Day { month, day }),
        day_first: Some(month_first.is_none()),
        ..Expression::Annual(annual, year(cursor, pointer)).into()
    })
}

fn holiday(cursor: &mut Cursor) -> Option<Annual> {
    (cursor.peek(0).kind == Kind::Holiday && cursor.peek(0).capital).then_some(())?;
    let (words, annual) =
        HOLIDAYS.iter().find(|(words, _)| words.iter().zip(0..).all(|(w, i)| cursor.word(i) == *w))?;
    cursor.at += words.len();
    Some(*annual)
}

/// A day of the month, and the last day if it starts a range.
fn days(cursor: &mut Cursor) -> Option<(i8, Option<i8>)> {
    let day = |cursor: &mut Cursor| {
        let day = take!(cursor, Kind::Digits(day @ 1..=31) | Kind::Ordinal(day @ 1..=31) => day as i8)?;
        let unit = cursor.word(isize::from(cursor.word(0) == "-"));
        let is_amount = matches!(unit, "%" | "year" | "quarter") || MEASURES.contains(unit) && !cursor.peek(0).capital;
        (!is_amount).then_some(day)
    };
    let first = day(cursor)?;
    let last = cursor.attempt(|cursor| {
        cursor.eat(&["-", "to", "and", "through"])?;
        day(cursor).filter(|&last| last > first)
    });
    Some((first, last))
}

fn month(cursor: &mut Cursor) -> Option<i8> {
    let token = cursor.peek(0);
    let month = take!(cursor, Kind::Month(month) => month).filter(|_| token.capital)?;
    if is_short_month(token.word) && !cursor.word(1).is_empty() {
        cursor.eat(&["."]);
    }
    Some(month)
}

pub(super) fn is_short_month(word: &str) -> bool {
    word == "sept" || word.len() == 3 && word != "may"
}

/// The year after a day, a month or a season: ", 2010", "of that year".
fn year(cursor: &mut Cursor, pointer: Pointer) -> Year {
    let stated = |cursor: &mut Cursor| {
        cursor.eat(&[",", "of"]);
        figures::year(cursor).filter(|_| !MEASURES.contains(cursor.word(0))).map(Year::Stated)
    };
    let counted = |cursor: &mut Cursor| {
        cursor.eat(&["of"]);
        let (count, from) = self::pointer(cursor)?;
        cursor.eat(&["year"]).map(|_| Year::Counted(count, from))
    };
    cursor.attempt(stated).or_else(|| cursor.attempt(counted)).unwrap_or(Year::Unstated(pointer))
}

/// "March", "last June", "November of that year", "the summer of 2010".
fn month_or_season(cursor: &mut Cursor) -> Option<Phrase> {
    let led = matches!(cursor.word(-1), "in" | "over" | "during" | "by" | "since" | "until" | "early" | "late" | "of");
    let pointer = optional_pointer(cursor);
    if let Some(month) = cursor.attempt(month) {
        return Some(Expression::Annual(Annual::Month(month), year(cursor, pointer)).into());
    }
    let definite = cursor.eat(&["the"]).is_some();
    let season = take!(cursor, Kind::Season(season) => season)?;
    let year = year(cursor, pointer);
    // Not "the fall of the city", "in the winter Olympics" or "prices that fall".
    let stands_alone = match year {
        Year::Unstated(Pointer::None) => led && definite && !cursor.peek(0).is_word() && cursor.word(0) != "-",
        Year::Unstated(Pointer::Step(0, Origin::DateBefore)) => !matches!(cursor.word(-1), "fall" | "spring") || led,
        _ => true,
    };
    stands_alone.then(|| Expression::Annual(Annual::Season(season), year).into())
}

/// "The third quarter of 2010", "Q3 2010". Without a year it may as well be part of a match.
fn quarter(cursor: &mut Cursor) -> Option<Phrase> {
    cursor.eat(&["the"]);
    let quarter = match cursor.eat(&["q1", "q2", "q3", "q4"]) {
        Some(word) => word[1..].parse().ok()?,
        None => {
            let quarter = take!(cursor, Kind::Ordinal(quarter @ 1..=4) => quarter as i8)?;
            cursor.eat(&["-"]);
            cursor.eat(&["quarter"]).map(|_| quarter)?
        }
    };
    match year(cursor, Pointer::None) {
        Year::Unstated(_) => None,
        year => Some(Expression::Annual(Annual::Quarter(quarter), year).into()),
    }
}

/// "The 19th century".
fn century(cursor: &mut Cursor) -> Option<Phrase> {
    cursor.eat(&["the"]);
    let century = take!(cursor, Kind::Ordinal(century @ 11..=22) => century)?;
    cursor.eat(&["-"]);
    cursor.eat(&["century"]).filter(|_| !cursor.peek(-1).capital)?;
    let first_year = Annual::Year.of((century - 1) * 100)?;
    Some(Expression::Fixed(Period::around(first_year.first, Precision::Century)?).into())
}
