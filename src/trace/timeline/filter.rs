//! Chooses events by name and by period.

use std::ops::RangeInclusive;
use std::str::FromStr;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use crate::findings::{Account, Brief, Event, Passage, days_of};
use crate::text::{Span, holds_words};

/// What an event must meet to be listed. The default takes all.
#[derive(Clone, Debug, Default)]
pub(crate) struct EventFilter {
    /// An account holds these words, or names or quotes someone in the cast who answers to them.
    pub(crate) name: Option<String>,
    /// An account's date may be in or after this.
    pub(crate) from: Option<Days>,
    /// An account's date may be in or before this.
    pub(crate) to: Option<Days>,
}

/// A year, month or day that a user wrote.
#[derive(Clone, Debug)]
pub(crate) struct Days(RangeInclusive<Date>);

impl FromStr for Days {
    type Err = &'static str;

    fn from_str(date: &str) -> Result<Self, Self::Err> {
        let has_year = date.bytes().take_while(u8::is_ascii_digit).count() == 4;
        days_of(date).filter(|_| has_year).map(Days).ok_or("write a date as in 2024, 2024-05 or 2024-05-10")
    }
}

impl Days {
    /// Whether a date is not before them.
    pub(crate) fn starts_by(&self, date: &str) -> bool {
        days_of(date).is_some_and(|days| self.0.start() <= days.start())
    }
}

impl EventFilter {
    /// The events of a brief that meet the filter, in order.
    pub(crate) fn apply<'a>(&self, brief: &'a Brief) -> Vec<&'a Event> {
        let mut events: Vec<&Event> = brief.timeline.iter().filter(|event| self.is_in_period(event)).collect();
        if let Some(name) = &self.name {
            let appearances = appearances(brief, name);
            let involves = |passage: &Passage| {
                let mut spans = appearances.get(passage.article.as_str()).into_iter().flatten();
                spans.any(|span| span.overlaps(passage.span)) || holds_words(brief.quote(passage), name)
            };
            events.retain(|event| event.accounts.iter().any(|account| involves(&account.passage)));
        }
        events
    }

    /// Whether the period ends before it starts.
    pub(crate) fn is_backwards(&self) -> bool {
        self.from.as_ref().zip(self.to.as_ref()).is_some_and(|(from, to)| to.0.end() < from.0.start())
    }

    fn is_in_period(&self, event: &Event) -> bool {
        let mut dates = event.accounts.iter().filter_map(|account| account.time.days());
        let overlaps = |days: RangeInclusive<Date>| {
            self.from.as_ref().is_none_or(|from| from.0.start() <= days.end())
                && self.to.as_ref().is_none_or(|to| days.start() <= to.0.end())
        };
        (self.from.is_none() && self.to.is_none()) || dates.any(overlaps)
    }
}

/// For each article, where those who answer to a name are named or speak.
fn appearances<'a>(brief: &'a Brief, name: &str) -> FxHashMap<&'a str, Vec<Span>> {
    let mut spans: FxHashMap<&str, Vec<Span>> = FxHashMap::default();
    for member in brief.cast.iter().filter(|member| member.answers_to(name)) {
        for passage in member.mentions.iter().chain(&member.said) {
            spans.entry(&passage.article).or_default().push(passage.span);
        }
    }
    spans
}

impl Event {
    /// Its words before those that date it, those, and the rest.
    pub(crate) fn around_date<'a>(&self, brief: &'a Brief) -> [&'a str; 3] {
        let Some(Account { passage, time, .. }) = self.accounts.first() else { return [""; 3] };
        let (whole, date) = (passage.span, time.span);
        [(whole.start, date.start), (date.start, date.end), (date.end, whole.end)]
            .map(|(start, end)| brief.quote(&Passage::new(&passage.article, Span { start, end: end.max(start) })))
    }
}
