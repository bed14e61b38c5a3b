//! Dates as news writes them.
//!
//! `mentions` walks the text: `grammar` reads each date, `lookalikes` drops names and amounts, and `tense` judges its
//! verb. `resolve` then works out what each means. `docs/dates.md` gives the rules.

mod expression;
mod figures;
mod grammar;
mod lookalikes;
mod mentions;
mod recurring;
mod relative;
mod resolve;
mod tense;
mod terminals;
#[cfg(test)]
mod tests;
mod tokens;
mod words;

pub(crate) use tense::is_past_form;
pub(super) use words::PAST;

use crate::findings::{Period, Precision, Time};
use crate::text::Text;
use expression::Origin;
use mentions::{Mention, Tie};
use resolve::Resolver;
use tense::Tense;

/// The dates of a text, in order and without overlap. `published` is ISO 8601 of any precision.
pub(crate) fn find(text: &Text, published: Option<&str>) -> Vec<Time> {
    let published = published.and_then(Period::parse);
    let mentions = mentions::mentions(text);
    let readings = Resolver::new(&mentions, published).resolve();
    let mut times: Vec<Time> = Vec::with_capacity(mentions.len());
    let mut previous: Option<Period> = None;
    for (mention, (period, basis)) in mentions.iter().zip(readings) {
        let start = std::mem::replace(&mut previous, period);
        // "Three days after the vote" names no date.
        if period.is_none() && mention.phrase.expression.origin() == Some(Origin::DateAfter) {
            continue;
        }
        let until = period.and_then(|period| own_range_end(mention, period));
        let mut time = Time {
            span: text.span(mention.bytes.clone()),
            value: period.map(|period| period.to_string()),
            until: until.map(|until| until.to_string()),
            ends_range: false,
            precision: period.map(|period| period.precision),
            part: mention.phrase.part,
            approximate: mention.phrase.approximate,
            past: is_past(mention, period, published),
            basis,
        };
        if mention.tie == Some(Tie::Range)
            && start.zip(period).is_some_and(|(start, end)| start.last < end.first)
            && let Some(opening) = times.last_mut().filter(|opening| !opening.ends_range)
        {
            opening.until = time.until.clone().or_else(|| time.value.clone());
            time.ends_range = true;
        }
        times.push(time);
    }
    times
}

/// The latest date that a text treats as past. An undated article was written no earlier than its first day.
pub(crate) fn not_before(times: &[Time]) -> Option<&Time> {
    let dated = times.iter().filter(|time| time.past).filter_map(|time| Some((*time.days()?.start(), time)));
    dated.max_by_key(|&(first_day, _)| first_day).map(|(_, time)| time)
}

/// The end of a range that is written as one date, such as "March 3-5".
fn own_range_end(mention: &Mention, start: Period) -> Option<Period> {
    mention.phrase.until?.of(mention.phrase.until_year.unwrap_or(start.first.year()))
}

fn is_past(mention: &Mention, period: Option<Period>, published: Option<Period>) -> bool {
    match period.zip(published) {
        Some((period, published)) if period.last < published.first => true,
        // The day after publication can be past: see `reported_next_day`.
        Some((period, published)) if period.days_from(published.last) > 1 => false,
        _ => {
            let is_day = period.is_none_or(|period| period.precision == Precision::Day);
            mention.tense == Tense::Past && (mention.dates_event || is_day)
        }
    }
}
