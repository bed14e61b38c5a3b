//! The lists in `lexicon/times.txt`, which says what each holds.

use std::sync::LazyLock;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use crate::findings::{Annual, Precision};
use crate::text::{WordList, entries};

const FILE: &str = include_str!("../../../lexicon/times.txt");

pub(super) static ABOUT: WordList = WordList::new(FILE, "about");

pub(super) static BEFORE_TIMES: WordList = WordList::new(FILE, "before times");
pub(super) static DELAYS: WordList = WordList::new(FILE, "delays");
pub(super) static DETERMINERS: WordList = WordList::new(FILE, "determiners");
pub(super) static FAMOUS_EVENTS: WordList = WordList::new(FILE, "famous events");
pub(super) static FUTURE: WordList = WordList::new(FILE, "future");
pub(super) static LABELS: WordList = WordList::new(FILE, "labels");
pub(super) static MAYBE_BEFORE_TIMES: WordList = WordList::new(FILE, "maybe before times");
pub(super) static MEASURES: WordList = WordList::new(FILE, "measures");
pub(super) static MODALS: WordList = WordList::new(FILE, "modals");
pub(super) static NAME_MONTHS: WordList = WordList::new(FILE, "name months");
pub(super) static NAMES: WordList = WordList::new(FILE, "names");
pub(super) static NOT_PAST: WordList = WordList::new(FILE, "not past");
pub(in crate::annotate) static PAST: WordList = WordList::new(FILE, "past");
pub(super) static PLANS: WordList = WordList::new(FILE, "plans");
pub(super) static PREPOSITIONS: WordList = WordList::new(FILE, "prepositions");
pub(super) static PRESENT: WordList = WordList::new(FILE, "present");
pub(super) static ROADS: WordList = WordList::new(FILE, "roads");
pub(super) static SPEECH: WordList = WordList::new(FILE, "speech");
pub(super) static TIMETABLE: WordList = WordList::new(FILE, "timetable");

/// What a token can mean in a date. Months, weekdays and seasons count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Month(i8),
    Weekday(i8),
    Season(i8),
    Unit(Precision),
    PartOfDay,
    /// "Yesterday" and its like, with their distance from today.
    NearDay(i8),
    /// The first word of a holiday's name.
    Holiday,
    /// Up to four digits.
    Digits(i16),
    NumberWord(i16),
    Ordinal(i16),
    /// "1980s", "80s" or "eighties".
    Plural(i16),
    /// Digits with marks among them: "1,200", "9/11", "4.6.1998".
    Figure,
    Other,
}

static KINDS: LazyLock<FxHashMap<&str, Kind>> = LazyLock::new(|| {
    use Precision::{Century, Day, Decade, Month, Week, Year};
    let mut kinds = FxHashMap::from_iter([
        ("yesterday", Kind::NearDay(-1)),
        ("today", Kind::NearDay(0)),
        ("tonight", Kind::NearDay(0)),
        ("tomorrow", Kind::NearDay(1)),
        ("weekend", Kind::Unit(Precision::Weekend)),
        ("quarter", Kind::Unit(Precision::Quarter)),
    ]);
    let mut add = |section, kind: fn(i8) -> Kind| {
        for (entry, place) in entries(FILE, section).zip(1..) {
            kinds.extend(entry.split('/').map(|word| (word, kind(place))));
        }
    };
    add("months", Kind::Month);
    add("weekdays", Kind::Weekday);
    add("seasons", Kind::Season);
    add("parts of the day", |_| Kind::PartOfDay);
    add("units", |place| Kind::Unit([Day, Week, Month, Year, Decade, Century][place as usize - 1]));
    add("numbers", |place| Kind::NumberWord(place.into()));
    add("tens", |place| Kind::NumberWord(i16::from(place) * 10));
    add("ordinals", |place| Kind::Ordinal(place.into()));
    add("decades", |place| Kind::Plural(i16::from(place) * 10 + 10));
    kinds.extend(HOLIDAYS.iter().map(|(words, _)| (words[0], Kind::Holiday)));
    kinds
});

/// The tokens of each holiday's name, and its day.
pub(super) static HOLIDAYS: LazyLock<Vec<(Vec<&str>, Annual)>> = LazyLock::new(|| {
    let read = |entry: &'static str| {
        let (date, name) = entry.split_once(' ')?;
        let (month, day) = date.split_once('-')?;
        let words =
            name.split(' ').flat_map(|word| word.strip_suffix("'s").map_or(vec![word], |stem| vec![stem, "'s"]));
        Some((words.collect(), Annual::Day { month: month.parse().ok()?, day: day.parse().ok()? }))
    };
    entries(FILE, "holidays").filter_map(read).collect()
});

pub(super) static FAMOUS_DAYS: LazyLock<Vec<Date>> =
    LazyLock::new(|| entries(FILE, "famous days").filter_map(|entry| entry.parse().ok()).collect());

/// The kind of a word or number in lower case.
pub(super) fn kind(word: &str) -> Kind {
    let digits = word.bytes().take_while(u8::is_ascii_digit).count();
    if digits == 0 {
        return KINDS.get(word).copied().unwrap_or(Kind::Other);
    }
    match (word[..digits].parse(), &word[digits..]) {
        (Ok(number @ ..=9999), "") => Kind::Digits(number),
        (Ok(number), "st" | "nd" | "rd" | "th") => Kind::Ordinal(number),
        (Ok(number), "s") => Kind::Plural(number),
        _ => Kind::Figure,
    }
}
