//! Which of many Thursdays or Marches a writer means.

use jiff::civil::Date;

use super::expression::{Pointer, Weekly};
use super::tense::Tense;
use crate::findings::{Annual, Period, Precision};

pub(super) fn annual(annual: Annual, pointer: Pointer, tense: Tense, today: Date) -> Option<Period> {
    // How many days ahead a date may lie before last year's is the likelier. A day just ahead is seldom last
    // year's, whatever the verb, because a writer would then give the year.
    let is_day = matches!(annual, Annual::Day { .. });
    let horizon = match tense {
        Tense::Past if is_day => 30,
        Tense::Past => 0,
        Tense::LikelyPast if is_day => 75,
        Tense::LikelyPast => 31,
        Tense::Unclear | Tense::Present => 135,
        Tense::LikelyFuture => 200,
        Tense::Future => 290,
    };
    let candidates = (-1..=2).filter_map(|years| annual.of(today.year() + years));
    match (pointer, annual) {
        (Pointer::Step(0, _), Annual::Month(_)) if !tense.is_sure() => annual.of(today.year()),
        _ => choose(candidates, pointer, horizon, today),
    }
}

pub(super) fn weekly(weekly: Weekly, pointer: Pointer, tense: Tense, today: Date) -> Option<Period> {
    let horizon = match tense {
        Tense::Past => 0,
        Tense::Future => 6,
        _ if pointer != Pointer::None && tense != Tense::LikelyPast => 5,
        Tense::LikelyPast => 1,
        Tense::Unclear => 2,
        Tense::Present => 3,
        Tense::LikelyFuture => 4,
    };
    let candidates = (-1..=1).filter_map(|weeks| match weekly {
        Weekly::Day(weekday) => weekday_of_week(weekday, weeks, today),
        Weekly::Weekend => Period::counted(today, weeks, Precision::Weekend),
    });
    choose(candidates, pointer, horizon, today)
}

pub(super) fn weekday_of_week(weekday: i8, weeks: i32, today: Date) -> Option<Period> {
    let days = i32::from(weekday - today.weekday().to_monday_one_offset());
    Period::counted(today, weeks * 7 + days, Precision::Day)
}

/// The one that the pointer picks, or else the latest that lies within so many days ahead.
fn choose(
    mut candidates: impl DoubleEndedIterator<Item = Period>,
    pointer: Pointer,
    horizon: i64,
    today: Date,
) -> Option<Period> {
    match pointer {
        Pointer::Step(..=-1, _) => candidates.rfind(|period| period.last < today),
        Pointer::Step(1.., _) => candidates.find(|period| period.first > today),
        _ => candidates.rfind(|period| period.days_from(today) <= horizon),
    }
}

/// The latest that starts no later than a day.
pub(super) fn latest(annual: Annual, day: Date) -> Option<Period> {
    (-1..=1).filter_map(|years| annual.of(day.year() + years)).rfind(|period| period.first <= day)
}

/// The earliest that ends no earlier than a day.
pub(super) fn earliest(annual: Annual, day: Date) -> Option<Period> {
    (0..=1).filter_map(|years| annual.of(day.year() + years)).find(|period| period.last >= day)
}
