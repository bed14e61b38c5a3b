//! The rules of the grammar for dates that are written as numbers.

use super::expression::{Expression, Phrase, Year};
use super::terminals::take;
use super::tokens::Cursor;
use super::words::Kind;
use crate::findings::{Annual, Period, Precision};

/// A year of two digits below this is of the 2000s, and any other of the 1900s.
const CENTURY_PIVOT: i16 = 40;

/// "12", "twelve", "twenty-five".
pub(super) fn number(cursor: &mut Cursor) -> Option<i16> {
    if let Some(number) = take!(cursor, Kind::Digits(number) => number) {
        return Some(number);
    }
    let number = take!(cursor, Kind::NumberWord(number) => number)?;
    let units = cursor.attempt(|cursor| {
        cursor.eat(&["-"]);
        take!(cursor, Kind::NumberWord(units @ 1..=9) => units).filter(|_| number >= 20)
    });
    Some(number + units.unwrap_or(0))
}

/// "1998", "nineteen ninety-eight", the year "two thousand".
pub(super) fn year(cursor: &mut Cursor) -> Option<i16> {
    if cursor.eat(&["nineteen"]).is_some() {
        return number(cursor).filter(|number| (10..100).contains(number)).map(|number| 1900 + number);
    }
    if (cursor.word(-1), cursor.word(0), cursor.word(1)) == ("year", "two", "thousand") {
        cursor.at += 2;
        let rest = cursor.attempt(|cursor| {
            cursor.eat(&["and"]);
            number(cursor).filter(|&number| number < 100)
        });
        return Some(2000 + rest.unwrap_or(0));
    }
    take!(cursor, Kind::Digits(year @ 1000..=2200) => year)
}

/// "1998", "1980-88", "2019/20".
pub(super) fn years(cursor: &mut Cursor) -> Option<Phrase> {
    let (first, last) = if cursor.peek(0).kind == Kind::Figure {
        let (first, last) = cursor.take(|token| token.word.split_once('/'))?;
        let first = first.parse().ok().filter(|year| (1800..=2200).contains(year))?;
        (first, Some(range_end(first, last).filter(|&last| last == first + 1)?))
    } else {
        let first = year(cursor)?;
        let last = cursor.attempt(|cursor| {
            cursor.eat(&["-"])?;
            cursor.take(|token| range_end(first, token.word))
        });
        (first, last)
    };
    let expression = Expression::Annual(Annual::Year, Year::Stated(first));
    Some(Phrase { until: last.map(|_| Annual::Year), until_year: last, ..expression.into() })
}

fn range_end(first: i16, digits: &str) -> Option<i16> {
    let number: i16 = digits.parse().ok()?;
    match digits.len() {
        2 => Some(first + (number - first).rem_euclid(100)).filter(|last| (1..=50).contains(&(last - first))),
        4 => Some(number).filter(|last| (first + 1..=2200).contains(last)),
        _ => None,
    }
}

/// "The 1980s", "the '80s", "the eighties". "The 80s" alone may be ages or temperatures.
pub(super) fn decade(cursor: &mut Cursor) -> Option<Phrase> {
    let definite = cursor.eat(&["the"]).is_some() || cursor.word(-2) == "the";
    let clipped = cursor.eat(&["'"]).is_some();
    let spelt = cursor.peek(0).is_word();
    let number = take!(cursor, Kind::Plural(number) => number).or_else(|| {
        let number = take!(cursor, Kind::Digits(number) => number)?;
        cursor.eat(&["'s"]).filter(|_| definite).map(|_| number)
    })?;
    let year = match number {
        1100..=2100 => number,
        20..=90 if clipped || spelt && definite => 1900 + number,
        _ => return None,
    };
    let precision = if year % 100 == 0 && year != 2000 { Precision::Century } else { Precision::Decade };
    let period = Period::around(Annual::Year.of(year)?.first, precision)?;
    (year % 10 == 0).then(|| Expression::Fixed(period).into())
}

/// "1998-06-04", "4/6/1998", "6/4/98", "4.6.1998".
pub(super) fn date(cursor: &mut Cursor) -> Option<Phrase> {
    let word = cursor.word(0);
    word.starts_with(|first: char| first.is_ascii_digit()).then_some(())?;
    let fields: [&str; 3] = if (cursor.word(1), cursor.word(3)) == ("-", "-") {
        cursor.at += 5;
        [word, cursor.word(-3), cursor.word(-1).split('t').next()?]
    } else {
        take!(cursor, Kind::Figure => ())?;
        word.split(['/', '.']).take(4).collect::<Vec<_>>().try_into().ok()?
    };
    let year = |field: &str| field.parse().ok().filter(|year| (1800..=2200).contains(year));
    if let Some(year) = year(fields[0]) {
        let day = Annual::Day { month: fields[1].parse().ok()?, day: fields[2].parse().ok()? };
        return day.of(year).map(|_| Expression::Annual(day, Year::Stated(year)).into());
    }
    // With dots or dashes, three short numbers are more often a version or a score.
    let short_year = fields[2].parse::<u8>().ok().filter(|_| fields[2].len() == 2 && word.contains('/')).map(i16::from);
    let year = year(fields[2]).or(short_year.map(|year| year + if year < CENTURY_PIVOT { 2000 } else { 1900 }))?;
    let (first, second) = (fields[0].parse().ok()?, fields[1].parse().ok()?);
    let stated = |month, day| Some(Annual::Day { month, day }).filter(|day| day.of(year).is_some());
    match (stated(first, second), stated(second, first)) {
        (Some(_), Some(_)) if first != second => Some(Expression::Figures { first, second, year }.into()),
        (month_first, day_first) => Some(Phrase {
            day_first: (first != second).then_some(day_first.is_some()),
            ..Expression::Annual(month_first.or(day_first)?, Year::Stated(year)).into()
        }),
    }
}
