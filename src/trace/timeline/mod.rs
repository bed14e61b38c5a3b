//! One entry for each event of a story, however many articles date it.

mod accounts;
mod cluster;
mod disagreements;
mod filter;

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use jiff::civil::Date;
use rustc_hash::FxHashMap;

pub(crate) use filter::{Days, EventFilter};

use super::lineage::Lineage;
use super::prose::Prose;
use super::voices::Voices;
use crate::findings::{Account, Basis, Event, Part, Passage, Reporting, Time, days_of};
use crate::id::content_id;
use crate::text::one_line;
use accounts::Dated;

/// The events of one story.
pub(super) fn find(
    story: &str,
    articles: &[Prose],
    lineage: &Lineage,
    reporting: &[Reporting],
    voices: &Voices,
) -> Vec<Event> {
    let all: Vec<Dated> = (0..articles.len()).flat_map(|article| accounts::of(articles, voices, article)).collect();
    let events = cluster::group(articles, &all).into_iter();
    let described = events.map(|own| {
        describe(story, articles, lineage, reporting, voices, own.into_iter().map(|index| &all[index]).collect())
    });
    let mut events: Vec<Event> = described.collect();
    sort(&mut events);
    events
}

fn describe(
    story: &str,
    articles: &[Prose],
    lineage: &Lineage,
    reporting: &[Reporting],
    voices: &Voices,
    mut accounts: Vec<&Dated>,
) -> Event {
    rank(lineage, reporting, &mut accounts);
    let account = |dated: &&Dated| Account {
        passage: articles[dated.article].passage(dated.span),
        time: dated.time.clone(),
        voice: dated.voice.map(|voice| voices.all[voice].id.clone()),
    };
    let all: Vec<Account> = accounts.iter().map(account).collect();
    let (first, prose) = (accounts[0], &articles[accounts[0].article]);
    Event {
        id: content_id("e", [prose.id(), &first.time.span.start.to_string()]),
        story: story.to_owned(),
        date: first.time.value.clone(),
        when: first.time.in_words().unwrap_or_else(|| one_line(prose.slice(first.time.span))),
        text: one_line(prose.slice(first.span)),
        articles: Passage::articles(&all.iter().map(|account| account.passage.clone()).collect::<Vec<_>>()),
        disagreements: disagreements::find(articles, &accounts),
        accounts: all,
    }
}

/// Puts first the date that most texts allow, at its most precise, and of its accounts the nearest to first hand.
fn rank(lineage: &Lineage, reporting: &[Reporting], accounts: &mut [&Dated]) {
    let mut support = FxHashMap::default();
    for days in accounts.iter().filter_map(|account| account.days.as_ref()) {
        support.entry(days.clone()).or_insert_with(|| {
            let holds = |own: &RangeInclusive<Date>| own.contains(days.start()) && own.contains(days.end());
            let allowing = accounts.iter().filter(|other| other.days.as_ref().is_some_and(holds));
            lineage.count_texts(allowing.map(|other| other.article))
        });
    }
    accounts.sort_by_key(|account| {
        (
            Reverse(account.days.as_ref().map(|days| support[days])),
            account.time.precision,
            account.time.basis != Basis::Stated,
            reporting[account.article] != Reporting::Own,
            lineage.original[account.article] != account.article,
            (account.article, account.span),
        )
    });
}

/// Puts the events of one story in the order of their dates, a longer period before the shorter ones in it, and the undated last.
fn sort(events: &mut [Event]) {
    events.sort_by_cached_key(|event| {
        let days = event.time().and_then(|time| Some((earliest_day(time)?, Reverse(*time.days()?.end()))));
        (days.is_none(), days, event.accounts.first().map(|account| account.passage.clone()))
    });
}

/// "Late 2010" is placed two thirds of the way through the year.
fn earliest_day(time: &Time) -> Option<Date> {
    let days = days_of(time.value.as_deref()?)?;
    let thirds = match time.part {
        Some(Part::Mid) => 1,
        Some(Part::Late) => 2,
        _ => 0,
    };
    days.start().checked_add(days.end().duration_since(*days.start()) * thirds / 3).ok()
}
