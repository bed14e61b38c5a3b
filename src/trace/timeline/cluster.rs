//! Joins the accounts of one event. The less their dates agree, the more their words must.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use rustc_hash::{FxHashMap, FxHashSet};

use super::accounts::Dated;
use crate::findings::Precision;
use crate::trace::prose::Prose;

/// The least likeness of words for accounts whose dates are the same day and written as one ("3 April"), the same day
/// otherwise ("Tuesday", on which much happened), the same longer period, one inside the other, unknown, and different.
const SAME_DATE: f32 = 0.1;
const SAME_DAY: f32 = 0.25;
const SAME_PERIOD: f32 = 0.35;
const INSIDE: f32 = 0.4;
const UNKNOWN: f32 = 0.5;
const DIFFERENT: f32 = 0.65;
/// An account is held against at most this many earlier ones for each of its words.
const MOST_HOLDERS: usize = 48;

/// The accounts of each event, by index.
pub(super) fn group(articles: &[Prose], accounts: &[Dated]) -> Vec<Vec<usize>> {
    // Precise dates first, so that "in May" cannot bridge two days of it.
    let mut order: Vec<usize> = (0..accounts.len()).collect();
    order.sort_by_key(|&index| (accounts[index].days.is_none(), accounts[index].time.precision));
    let judge = Judge::new(articles, accounts);

    let mut events: Vec<Vec<usize>> = Vec::new();
    let mut event_of = vec![0; accounts.len()];
    let mut sentences = FxHashSet::default();
    let mut holders: FxHashMap<u64, Vec<usize>> = FxHashMap::default();
    for index in order {
        let account = &accounts[index];
        let terms = account.bag.terms().iter();
        let mut earlier: Vec<usize> =
            terms.clone().filter_map(|term| holders.get(&term.key)).flatten().copied().collect();
        earlier.sort_unstable();
        earlier.dedup();
        // Two dates in one sentence are of two events.
        earlier.retain(|&other| !sentences.contains(&(event_of[other], account.article, account.sentence)));
        let margins = earlier.into_iter().filter_map(|other| Some((other, judge.margin(account, &accounts[other])?)));
        let best = margins.max_by(|a, b| a.1.total_cmp(&b.1));

        let event = best.map_or(events.len(), |(other, _)| event_of[other]);
        events.resize_with(events.len().max(event + 1), Vec::new);
        events[event].push(index);
        event_of[index] = event;
        sentences.insert((event, account.article, account.sentence));
        // A copy of an earlier account adds nothing to look up.
        if best.is_none_or(|(other, _)| {
            account.days != accounts[other].days || account.bag.likeness(&accounts[other].bag) < 0.99
        }) {
            for term in terms {
                let holders = holders.entry(term.key).or_default();
                holders.extend((holders.len() < MOST_HOLDERS).then_some(index));
            }
        }
    }
    events
}

pub(super) fn overlap(a: &RangeInclusive<Date>, b: &RangeInclusive<Date>) -> bool {
    a.start() <= b.end() && b.start() <= a.end()
}

struct Judge<'a> {
    articles: &'a [Prose<'a>],
    /// The accounts of each article and date.
    by_date: FxHashMap<(usize, &'a RangeInclusive<Date>), Vec<&'a Dated<'a>>>,
}

impl<'a> Judge<'a> {
    fn new(articles: &'a [Prose<'a>], accounts: &'a [Dated<'a>]) -> Self {
        let mut by_date: FxHashMap<_, Vec<&Dated>> = FxHashMap::default();
        for account in accounts {
            if let Some(days) = &account.days {
                let same = by_date.entry((account.article, days)).or_default();
                same.extend((same.len() < MOST_HOLDERS).then_some(account));
            }
        }
        Judge { articles, by_date }
    }

    /// By how much two accounts are more alike than those of one event must be.
    fn margin(&self, account: &Dated, earlier: &Dated) -> Option<f32> {
        let likeness = account.bag.likeness(&earlier.bag);
        let least = match (&account.days, &earlier.days) {
            _ if likeness < SAME_DATE => return None,
            // When something was said is not when it happened, though both may be the same day.
            (a, b) if account.dates_speech != earlier.dates_speech && (a != b || a.is_none()) => return None,
            (Some(a), Some(b)) if a == b && account.time.precision == Some(Precision::Day) => {
                if self.has_figures(account) && self.has_figures(earlier) { SAME_DATE } else { SAME_DAY }
            }
            (Some(a), Some(b)) if a == b => SAME_PERIOD,
            (Some(a), Some(b)) if overlap(a, b) => INSIDE,
            (Some(_), Some(_)) if self.tells_both(account, earlier) || self.tells_both(earlier, account) => {
                return None;
            }
            (Some(_), Some(_)) if account.dates_speech => return None,
            (Some(_), Some(_)) => DIFFERENT,
            _ if self.is_written_within(account, earlier) => SAME_DAY,
            _ => UNKNOWN,
        };
        (likeness >= least).then_some(likeness - least)
    }

    /// Whether one account's article also has the other's event on the other's date, and so tells of two.
    fn tells_both(&self, account: &Dated, other: &Dated) -> bool {
        let same_date = other.days.as_ref().and_then(|days| self.by_date.get(&(account.article, days)));
        same_date.into_iter().flatten().any(|own| own.bag.likeness(&other.bag) >= INSIDE)
    }

    fn has_figures(&self, account: &Dated) -> bool {
        self.articles[account.article].slice(account.time.span).contains(char::is_numeric)
    }

    /// "Nov. 12" is written within "November 12, 2011".
    fn is_written_within(&self, short: &Dated, full: &Dated) -> bool {
        let words = |account: &Dated| -> Vec<String> {
            let prose = &self.articles[account.article];
            let words = prose.words[prose.words_in(account.time.span)].iter();
            words.map(|word| prose.slice(word.span).to_lowercase().chars().take(3).collect()).collect()
        };
        let full = words(full);
        words(short).iter().all(|word| full.contains(word))
    }
}
