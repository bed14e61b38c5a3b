//! A sentence's dates against those of its evidence, each resolved against its own article's.

use jiff::civil::Date;

use super::evidence::Evidence;
use super::objection::Objection;
use super::sources::Place;
use crate::findings::Time;
use crate::text::{Span, tokens};

const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
/// An article dates an event once, and goes on telling of it for this many sentences.
const REACH: usize = 4;

/// The weekday, day, month and year, as far as they are known.
#[derive(Clone, Copy, Default, PartialEq)]
struct Parts([Option<i16>; 4]);

#[derive(Clone, Copy)]
struct Dated<'a> {
    place: Place<'a>,
    parts: Parts,
}

pub(super) fn compare(sentence: Place, evidence: &Evidence) -> Vec<Objection> {
    let all_ours = in_draft(sentence);
    let judge = |ours: &Dated| {
        let is_same = |theirs: &Dated| ours.parts.is_shown_by(theirs.parts);
        // A date that the draft has as well is of something else.
        let conflicts = |theirs: &Dated| {
            ours.parts.differs_from(theirs.parts) && !all_ours.iter().any(|it| it.parts.is_shown_by(theirs.parts))
        };
        let closest = in_source(evidence.best());
        if closest.iter().any(is_same) {
            return None;
        }
        let altered = |theirs: Dated| Objection::altered(ours.place, theirs.place);
        let is_in_evidence = evidence.places().flat_map(in_source).any(|theirs| is_same(&theirs));
        if let Some(theirs) = closest.into_iter().find(|theirs| conflicts(theirs) && !is_in_evidence) {
            return Some(altered(theirs));
        }
        let opening = Place { span: Span::default(), ..evidence.best() }.widened(0, 2);
        let around = [evidence.best().widened(REACH, 1), opening].into_iter().flat_map(in_source);
        let published = evidence.prose.annotated.article.day().map(Parts::of_value).unwrap_or_default();
        if is_in_evidence || around.into_iter().any(|theirs| is_same(&theirs)) || ours.parts.is_shown_by(published) {
            return None;
        }
        let theirs = evidence.places().flat_map(in_source).find(conflicts);
        Some(theirs.map_or_else(|| Objection::lacks(ours.place, evidence), altered))
    };
    all_ours.iter().filter_map(judge).collect()
}

/// The draft's dates that the evidence has in other words, with those words. The judge knows no calendar.
pub(super) fn in_its_words<'a>(sentence: Place, evidence: &Evidence<'a>) -> Vec<(Span, &'a str)> {
    let theirs: Vec<Dated> = evidence.places().flat_map(in_source).collect();
    let reworded = |ours: Dated| {
        let same: Vec<&Dated> = theirs.iter().filter(|theirs| ours.parts.is_shown_by(theirs.parts)).collect();
        let is_spelled_out = same.iter().any(|theirs| ours.parts.is_shown_by(Parts::of_words(theirs.place.text())));
        Some((ours.place.span, same.first().filter(|_| !is_spelled_out)?.place.text()))
    };
    in_draft(sentence).into_iter().filter_map(reworded).collect()
}

/// Only what the writer spelled out, or the day of a "yesterday". Dates in quotations are left to the check of those.
fn in_draft(sentence: Place) -> Vec<Dated> {
    let parts = |time: &Time, words: &str| match Parts::of_words(words) {
        spelled if spelled == Parts::default() => time.value.as_deref().map(Parts::of_value).unwrap_or_default(),
        spelled => spelled,
    };
    let mut dated = dated(sentence, parts);
    dated.retain(|it| !it.place.is_quoted());
    dated
}

fn in_source(place: Place) -> Vec<Dated> {
    dated(place, |time, words| {
        let (Parts(spelled), Parts(resolved)) =
            (Parts::of_words(words), time.value.as_deref().map(Parts::of_value).unwrap_or_default());
        Parts(std::array::from_fn(|part| spelled[part].or(resolved[part])))
    })
}

fn dated(within: Place, parts: impl Fn(&Time, &str) -> Parts) -> Vec<Dated> {
    let times = within.prose.annotated.times.iter().filter(|time| within.span.overlaps(time.span));
    let dated = times.map(|time| Dated {
        place: Place { span: time.span, ..within },
        parts: parts(time, within.prose.slice(time.span)),
    });
    dated.filter(|it| it.parts != Parts::default()).collect()
}

impl Parts {
    fn of_words(words: &str) -> Self {
        let mut parts = [None; 4];
        for token in tokens(words, 0..words.len()) {
            let word = token.bare();
            let among = |names: &[&str]| {
                names.iter().zip(1..).find(|(name, _)| word.len() > 2 && name.starts_with(word)).map(|it| it.1)
            };
            let number: Option<i16> =
                word.trim_end_matches(['s', 't', 'n', 'r', 'd', 'h']).parse().ok().filter(|_| !word.ends_with("0s"));
            let found = [
                among(&WEEKDAYS),
                number.filter(|day| (1..=31).contains(day)),
                among(&MONTHS),
                number.filter(|&year| year > 999),
            ];
            parts = std::array::from_fn(|part| parts[part].or(found[part]));
        }
        // A number without a month is an hour or a length of time.
        parts[1] = parts[1].filter(|_| parts[2].is_some());
        Parts(parts)
    }

    /// Of a TIMEX3 value.
    fn of_value(value: &str) -> Self {
        let number = |at: std::ops::Range<usize>| value.get(at)?.parse().ok();
        let day: Option<Date> = value.get(..10).and_then(|day| day.parse().ok());
        let weekday = day.map(|day| day.weekday().to_monday_one_offset().into());
        Parts([weekday, day.map(|day| day.day().into()), number(5..7), number(0..4)])
    }

    /// The year may go unsaid.
    fn is_shown_by(self, theirs: Parts) -> bool {
        let is_unsaid_year = |part: usize| part == 3 && theirs.0[part].is_none() && self.0[2].is_some();
        (0..4).all(|part| self.0[part].is_none() || self.0[part] == theirs.0[part] || is_unsaid_year(part))
    }

    /// A day and a year are not dates of one thing.
    fn differs_from(self, theirs: Parts) -> bool {
        let is_a_day = |parts: Parts| parts.0[0].or(parts.0[1]).is_some();
        is_a_day(self) == is_a_day(theirs)
            && self.0.iter().zip(theirs.0).any(|(ours, theirs)| ours.zip(theirs).is_some_and(|(a, b)| a != b))
    }
}
