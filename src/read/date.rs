//! Dates as files spell them, to ISO 8601.

use std::ops::Range;

use jiff::civil::{Date, Time, date};
use jiff::{Timestamp, ToSpan};

use super::options::DateOrder;
use super::{LEXICON, pattern};
use crate::text::{WordList, entries};

static DATE_WORDS: WordList = WordList::new(LEXICON, "date words");

/// Longer than any date with its time, weekday and edition.
const LONGEST: usize = 200;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Unclear {
    Ambiguous,
    Unreadable,
}

/// The first date in `text`, with its time and offset if it has them.
pub(super) fn parse(text: &str, order: Option<DateOrder>) -> Result<String, Unclear> {
    let text = text.trim();
    if is_plain(text) {
        return Ok(text.to_owned());
    }
    let Some((place, day)) = find(text, order) else {
        return figures(text).or_else(|| month_and_year(text)).ok_or(Unclear::Unreadable);
    };
    let clock = clock(&text[place.end..]).or_else(|| clock(&text[..place.start]));
    Ok(format!("{}{}", day?, clock.unwrap_or_default()))
}

/// Whether a date is written as `2024-03-14`, and so needs no pattern to be compiled.
pub(super) fn is_plain(text: &str) -> bool {
    text.len() == 10 && text.parse::<Date>().is_ok_and(|day| day.year() >= 1500 && day.to_string() == text)
}

/// Where the first date is.
pub(super) fn locate(text: &str) -> Option<Range<usize>> {
    find(text, None).filter(|(_, day)| *day != Err(Unclear::Unreadable)).map(|(place, _)| place)
}

/// Whether a line gives a date of publication and nothing else.
pub(super) fn stands_alone(line: &str) -> bool {
    let is_filler = |word: &str| word.is_empty() || DATE_WORDS.contains(&word.to_lowercase()) || zone(word).is_some();
    let is_all_filler =
        |text: &str| text.split(|c: char| !c.is_alphabetic()).all(|word| word == "T" || is_filler(word));
    line.len() <= LONGEST
        && locate(line).is_some_and(|at| is_all_filler(&line[..at.start]) && is_all_filler(&line[at.end..]))
}

/// The order that a date in figures must be in, if only one gives a real date.
pub(super) fn order_shown_by(text: &str) -> Option<DateOrder> {
    let found = in_figures().captures(text)?;
    match (found[1].parse::<u8>().ok()?, found[2].parse::<u8>().ok()?) {
        (13..=31, 1..=12) => Some(DateOrder::DayFirst),
        (1..=12, 13..=31) => Some(DateOrder::MonthFirst),
        _ => None,
    }
}

fn in_figures() -> &'static regex::Regex {
    pattern!(r"(?-u)\b(\d{1,2})[-/.] ?(\d{1,2})[-/.] ?(\d{4}|\d{2})\b")
}

fn find(text: &str, order: Option<DateOrder>) -> Option<(Range<usize>, Result<Date, Unclear>)> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    if let Some(found) = pattern!(r"(?-u)\b(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})").captures(text) {
        let day = civil(&found[1], found[2].parse().ok(), &found[3]);
        return Some((found.get(0)?.range(), day.ok_or(Unclear::Unreadable)));
    }
    let named = [
        pattern!(
            r"(?<day>[0-9]{1,2})(?:st|nd|rd|th|er)?\.? ?(?:of |de )?(?<month>\pL{3,10})\.?,? ?(?:de )?(?<year>[0-9]{4})"
        ),
        pattern!(r"(?<month>\pL{3,10})\.? ?(?<day>[0-9]{1,2})(?:st|nd|rd|th)?(?:, ?| )(?<year>[0-9]{4})"),
        pattern!(r"(?-u)\b(?<day>\d{1,2})[-/](?<month>[A-Za-z]{3,9})[-/](?<year>\d{4}|\d{2})\b"),
    ];
    let spelled = named.iter().flat_map(|pattern| pattern.captures_iter(text)).filter_map(|found| {
        let month = month(&found["month"])?;
        Some((found.get(0)?.range(), civil(&found["year"], Some(month), &found["day"]).ok_or(Unclear::Unreadable)))
    });
    spelled.min_by_key(|(place, _)| place.start).or_else(|| {
        let found = in_figures().captures(text)?;
        let day_first = civil(&found[3], found[2].parse().ok(), &found[1]);
        let month_first = civil(&found[3], found[1].parse().ok(), &found[2]);
        let day = match (day_first, month_first, order) {
            (Some(day), _, Some(DateOrder::DayFirst)) | (_, Some(day), Some(DateOrder::MonthFirst)) => Ok(day),
            (Some(one), Some(other), None) if one != other => Err(Unclear::Ambiguous),
            _ => day_first.or(month_first).ok_or(Unclear::Unreadable),
        };
        Some((found.get(0)?.range(), day))
    })
}

fn civil(year: &str, month: Option<i8>, day: &str) -> Option<Date> {
    let year = match (year.parse().ok()?, year.len()) {
        (year @ 0..69, 2) => year + 2000,
        (year, 2) => year + 1900,
        (year @ 1500..2200, _) => year,
        _ => return None, // A placeholder, such as the year 1.
    };
    Date::new(year, month?, day.parse().ok()?).ok()
}

fn month(name: &str) -> Option<i8> {
    let name = name.to_lowercase();
    entries(LEXICON, "months")
        .find(|names| names.split(' ').any(|known| known == name))?
        .split(' ')
        .next()?
        .parse()
        .ok()
}

fn zone(name: &str) -> Option<&'static str> {
    let mut zones = entries(LEXICON, "time zones").filter_map(|entry| entry.split_once(' '));
    zones.find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, offset)| offset)
}

/// `T`, the time that `text` starts with (after a weekday or an "at"), and its offset.
fn clock(text: &str) -> Option<String> {
    let found = pattern!(
        r"(?xi)^[^0-9]{0,24}?(?<hour>[0-9]{1,2})(?:[:.](?<minute>[0-9]{2}))?(?::(?<second>[0-9]{2})(?<fraction>\.[0-9]{1,9})?)?
          (?:\ ?(?<half>[ap])\.?m(?-u:\b)\.?)?\ ?(?<zone>[a-z]{1,4}(?-u:\b))?\ ?(?:(?<offset>[+-][0-9]{1,2}):?(?<minutes>[0-9]{2})?(?-u:\b))?"
    )
    .captures(text)?;
    let part = |name: &str| found.name(name).map(|part| part.as_str());
    let number = |name: &str| part(name).and_then(|digits| digits.parse::<i8>().ok());
    let hour = match (number("hour")?, part("half")) {
        (hour @ 1..=12, Some("p" | "P")) => hour % 12 + 12,
        (hour @ 1..=12, Some(_)) => hour % 12,
        (hour, _) => part("minute").and(Some(hour))?,
    };
    let time = Time::new(hour, number("minute").unwrap_or(0), number("second").unwrap_or(0), 0).ok()?;
    let mut clock = time.strftime(if part("second").is_some() { "T%H:%M:%S" } else { "T%H:%M" }).to_string();
    clock.push_str(part("fraction").unwrap_or_default());
    match part("offset").zip(number("offset").filter(|hours| hours.abs() <= 14)) {
        Some((signed, hours)) => {
            clock += &format!("{}{:02}:{}", &signed[..1], hours.abs(), part("minutes").unwrap_or("00"))
        }
        None => clock += part("zone").and_then(zone).unwrap_or_default(),
    }
    Some(clock)
}

/// A year, a month, `20240314`, a spreadsheet's day number or a Unix time.
fn figures(text: &str) -> Option<String> {
    if let Some(found) =
        pattern!(r"(?-u)^((?:19|20)\d\d)(\d\d)(\d\d)(?:T?(\d\d)(\d\d)(\d\d)(Z|[+-]\d{4})?)?$").captures(text)
    {
        let day = civil(&found[1], found[2].parse().ok(), &found[3])?;
        let zone = found.get(7).map_or("", |zone| zone.as_str());
        let time = found.get(4).and_then(|_| clock(&format!("{}:{}:{}{zone}", &found[4], &found[5], &found[6])));
        return Some(format!("{day}{}", time.unwrap_or_default()));
    }
    if pattern!(r"(?-u)^(?:1[5-9]|20)\d\d(?:-(?:0[1-9]|1[0-2]))?$").is_match(text) {
        return Some(text.to_owned());
    }
    let number: f64 = text.parse().ok()?;
    match number {
        20_000.0..70_000.0 => {
            let moment =
                date(1899, 12, 30).at(0, 0, 0, 0).checked_add(((number * 86_400.0).round() as i64).seconds()).ok()?;
            Some(if number.fract() == 0.0 { moment.date().to_string() } else { moment.to_string() })
        }
        1e8..4e9 => Some(Timestamp::from_second(number as i64).ok()?.to_string()),
        1e11..4e12 => Some(Timestamp::from_millisecond(number as i64).ok()?.to_string()),
        1e17..4e18 => Some(Timestamp::from_nanosecond(text.parse().ok()?).ok()?.to_string()),
        _ => None,
    }
}

fn month_and_year(text: &str) -> Option<String> {
    // The order of `date` and of Twitter: "Thu Mar 14 09:30:00 +0000 2024".
    if let Some(found) = pattern!(r"(?-u)([A-Za-z]{3}) +(\d{1,2}) (\d\d:\d\d[ :+A-Z0-9-]*) (\d{4})$").captures(text) {
        let day = civil(&found[4], month(&found[1]), &found[2])?;
        return Some(format!("{day}{}", clock(&found[3]).unwrap_or_default()));
    }
    let (name, year) = text.split_once(' ').filter(|(_, year)| year.len() == 4)?;
    Some(civil(year, month(name.trim_end_matches(['.', ','])), "1")?.strftime("%Y-%m").to_string())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn spellings_keep_their_precision() {
        for (written, iso) in [
            ("2024", "2024"),
            ("March 2024", "2024-03"),
            ("20240314", "2024-03-14"),
            ("45365", "2024-03-14"),
            ("14-Mar-24", "2024-03-14"),
            ("3/14/24", "2024-03-14"),
            ("02/02/2024", "2024-02-02"),
            ("14. März 2024", "2024-03-14"),
            ("March 14th, 2024, Thursday, Edition 2", "2024-03-14"),
            ("March 14, 2024 Thursday 9:20 PM GMT", "2024-03-14T21:20Z"),
            ("12:05 a.m. EDT, March 14, 2024", "2024-03-14T00:05-04:00"),
            ("14 March 2024 at 9.20am BST", "2024-03-14T09:20"),
            ("Thu, 14 Mar 2024 09:20:00 +0530", "2024-03-14T09:20:00+05:30"),
            ("Thu Mar 14 09:20:00 +0000 2024", "2024-03-14T09:20:00+00:00"),
            ("2024-03-14 09:20:00 -00:30", "2024-03-14T09:20:00-00:30"),
            ("2024-03-14T09:20:00.250Z", "2024-03-14T09:20:00.250Z"),
            ("1710408000", "2024-03-14T09:20:00Z"),
            ("1710408000000000000", "2024-03-14T09:20:00Z"),
        ] {
            assert_eq!(parse(written, None).as_deref(), Ok(iso), "{written}");
        }
    }

    #[test]
    fn nothing_is_guessed() {
        assert_eq!(parse("01/02/2024", None), Err(Unclear::Ambiguous));
        assert_eq!(parse("01/02/2024", Some(DateOrder::DayFirst)).unwrap(), "2024-02-01");
        for written in ["2024-02-30", "yesterday", "March 14", "0001-01-01T00:00:00Z", "31/31/2024", "7"] {
            assert_eq!(parse(written, None), Err(Unclear::Unreadable), "{written}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_day_survives_any_spelling(days in 0..40_000_i32) {
            let day = date(1950, 1, 1) + days.days();
            for format in ["%F", "%Y/%-m/%-d", "%-d %B %Y", "%b. %-d, %Y", "%A, %d-%b-%Y", "%d.%m.%Y"] {
                let written = day.strftime(format).to_string();
                prop_assert_eq!(parse(&written, Some(DateOrder::DayFirst)), Ok(day.to_string()));
            }
        }

        #[test]
        fn what_comes_out_reads_as_itself(written in "(20[0-9]{2}|[0-9]{1,2}|Mar|pm|[-/.:T Z+é]){1,14}") {
            if let Ok(iso) = parse(&written, None) {
                prop_assert_eq!(parse(&iso, None), Ok(iso));
            }
        }
    }
}
