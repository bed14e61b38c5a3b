//! Stretches of the calendar, their arithmetic and their TIMEX3 spelling.

use std::fmt;
use std::ops::RangeInclusive;

use jiff::civil::{Date, ISOWeekDate, Weekday};
use serde::{Deserialize, Serialize};

const SEASONS: [&str; 4] = ["WI", "SP", "SU", "FA"];

/// A day, a month, a year or another whole unit of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Period {
    pub(crate) first: Date,
    pub(crate) last: Date,
    pub(crate) precision: Precision,
}

/// A stretch that comes round every year. Quarters and seasons count from 1, and winter is the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Annual {
    Day { month: i8, day: i8 },
    Month(i8),
    Quarter(i8),
    Season(i8),
    Year,
}

impl Annual {
    pub(crate) fn of(self, year: i16) -> Option<Period> {
        let (precision, month, day) = match self {
            Annual::Day { month, day } => (Precision::Day, month, day),
            Annual::Month(month) => (Precision::Month, month, 1),
            Annual::Quarter(quarter) => (Precision::Quarter, quarter.checked_mul(3)?, 1),
            Annual::Season(season) => (Precision::Season, season * 3 - 2, 1),
            Annual::Year => (Precision::Year, 1, 1),
        };
        Period::around(Date::new(year, month, day).ok()?, precision)
    }
}

impl Period {
    /// The period that holds a day. A working day belongs to the weekend that ends its week.
    pub(crate) fn around(day: Date, precision: Precision) -> Option<Period> {
        let months_back = |months: i8| add(day.first_of_month(), -i32::from(months), Precision::Month);
        let round_year = |years: i16| Date::new(day.year() / years * years, 1, 1).ok();
        let weekday = i32::from(day.weekday().to_monday_zero_offset());
        let first = match precision {
            Precision::Day => day,
            Precision::Weekend => add(day, 5 - weekday, Precision::Day)?,
            Precision::Week => add(day, -weekday, Precision::Day)?,
            Precision::Month => day.first_of_month(),
            Precision::Quarter => months_back((day.month() - 1) % 3)?,
            Precision::Season => months_back(day.month() % 3)?,
            Precision::Year => round_year(1)?,
            Precision::Decade => round_year(10)?,
            Precision::Century => round_year(100)?,
        };
        let last = match precision {
            Precision::Weekend => first.tomorrow().ok()?,
            _ => add(first, 1, precision)?.yesterday().ok()?,
        };
        // Earlier years would be spelt like decades and centuries.
        (first.year() >= 1000).then_some(Period { first, last, precision })
    }

    /// The period that lies a number of units from a day.
    pub(crate) fn counted(day: Date, count: i32, unit: Precision) -> Option<Period> {
        Period::around(add(day, count, unit)?, unit)
    }

    /// Reads a TIMEX3 value, or an ISO 8601 date with or without a time.
    pub(crate) fn parse(value: &str) -> Option<Period> {
        let date = value.trim().split([' ', 't']).next()?;
        let fields: Vec<&str> = date.split('T').next()?.split('-').take(4).collect();
        let year: i16 = fields[0].parse().ok()?;
        let week = |field: &str, precision| {
            let monday = ISOWeekDate::new(year, field.strip_prefix('W')?.parse().ok()?, Weekday::Monday).ok()?;
            Period::around(monday.date(), precision)
        };
        match fields[1..] {
            [] if fields[0].len() == 2 => Period::around(Date::new(year * 100, 1, 1).ok()?, Precision::Century),
            [] if fields[0].len() == 3 => Period::around(Date::new(year * 10, 1, 1).ok()?, Precision::Decade),
            [] => Annual::Year.of(year),
            [field] => match SEASONS.iter().zip(1..).find(|(name, _)| **name == field) {
                Some((_, season)) => Annual::Season(season).of(year),
                None if field.starts_with('W') => week(field, Precision::Week),
                None if field.starts_with('Q') => Annual::Quarter(field[1..].parse().ok()?).of(year),
                None => Annual::Month(field.parse().ok()?).of(year),
            },
            [field, "WE"] => week(field, Precision::Weekend),
            [month, day] => Annual::Day { month: month.parse().ok()?, day: day.parse().ok()? }.of(year),
            _ => None,
        }
    }

    /// How many days this lies after a day: negative if before it, and zero if it holds the day.
    pub(crate) fn days_from(self, day: Date) -> i64 {
        day.clamp(self.first, self.last).duration_since(day).as_hours() / 24
    }
}

fn add(day: Date, count: i32, unit: Precision) -> Option<Date> {
    let (span, count) = (jiff::Span::new(), i64::from(count));
    let span = match unit {
        Precision::Day => span.try_days(count),
        Precision::Weekend | Precision::Week => span.try_days(count * 7),
        Precision::Month => span.try_months(count),
        Precision::Quarter | Precision::Season => span.try_months(count * 3),
        Precision::Year => span.try_years(count),
        Precision::Decade => span.try_years(count * 10),
        Precision::Century => span.try_years(count * 100),
    };
    day.checked_add(span.ok()?).ok()
}

impl fmt::Display for Period {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, week) = (self.last.year(), self.last.month(), self.last.iso_week_date());
        match self.precision {
            Precision::Day => write!(formatter, "{}", self.last),
            Precision::Weekend => write!(formatter, "{}-W{:02}-WE", week.year(), week.week()),
            Precision::Week => write!(formatter, "{}-W{:02}", week.year(), week.week()),
            Precision::Month => write!(formatter, "{year}-{month:02}"),
            Precision::Quarter => write!(formatter, "{year}-Q{}", month / 3),
            Precision::Season => write!(formatter, "{year}-{}", SEASONS[month as usize / 3]),
            Precision::Year => write!(formatter, "{year}"),
            Precision::Decade => write!(formatter, "{}", year / 10),
            Precision::Century => write!(formatter, "{}", year / 100),
        }
    }
}

/// The stretch of the calendar that a date names, from the shortest to the longest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Precision {
    /// `2011-11-12`
    Day,
    /// `2011-W45-WE`, a Saturday and Sunday.
    Weekend,
    /// `2011-W45`, an ISO week.
    Week,
    /// `2011-11`
    Month,
    /// `2011-Q4`
    Quarter,
    /// `2011-WI`, `2011-SP`, `2011-SU` or `2011-FA`. A winter starts in the December before its year.
    Season,
    /// `2011`
    Year,
    /// `201`
    Decade,
    /// `20`, the years 2000 to 2099.
    Century,
}

/// The first and the last day of a TIMEX3 value or an ISO 8601 date.
pub(crate) fn days_of(date: &str) -> Option<RangeInclusive<Date>> {
    Period::parse(date).map(|period| period.first..=period.last)
}

/// The month of an ISO 8601 date, if it is precise enough to have one.
pub(crate) fn month_of(date: &str) -> Option<String> {
    let period = Period::parse(date).filter(|period| period.precision <= Precision::Month)?;
    Some(Period::around(period.first, Precision::Month)?.to_string())
}
