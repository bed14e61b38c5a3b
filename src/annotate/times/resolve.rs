//! Works out the date that each mention means, from the publication date and from the other mentions.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::expression::{Expression, Origin, Pointer, Weekly, Year};
use super::mentions::{Mention, Tie};
use super::recurring;
use super::tense::Tense;
use super::words::FAMOUS_DAYS;
use crate::findings::{Annual, Basis, Period, Precision};

/// How many mentions away the date of a quotation, or the date that "that year" means, is looked for.
const MENTION_REACH: usize = 3;
/// How many sentences back "that year" can point.
const ORIGIN_REACH: usize = 5;
/// How many sentences from a quotation its date can stand.
const QUOTATION_REACH: usize = 2;

/// How many days after a full date in its sentence a day without a year is taken as its sequel.
const SEQUEL_DAYS: i64 = 60;

/// A mention's date if it has one, and the reason either way.
pub(super) type Reading = (Option<Period>, Basis);

pub(super) struct Resolver<'a> {
    mentions: &'a [Mention],
    published: Option<Period>,
    /// The year that the article gives for a day of the year, or `None` if it gives several.
    years: FxHashMap<Annual, Option<i16>>,
    /// Whether the article writes the day before the month, if it keeps to one order.
    day_first: Option<bool>,
    /// The day after publication, if the article reports on it.
    next_day: Option<(Weekly, Period)>,
    /// The date of the last entry of a chronology, if the text gave its year.
    last_entry: Option<Period>,
    readings: Vec<Reading>,
}

impl<'a> Resolver<'a> {
    pub(super) fn new(mentions: &'a [Mention], published: Option<Period>) -> Self {
        let mut years = FxHashMap::default();
        for mention in mentions {
            if let Expression::Annual(day @ Annual::Day { .. }, Year::Stated(year)) = mention.phrase.expression {
                let known = years.entry(day).or_insert(Some(year));
                *known = known.filter(|&known| known == year);
            }
        }
        let mut orders = mentions.iter().filter_map(|mention| mention.phrase.day_first);
        let day_first = orders.next().filter(|&first| orders.all(|order| order == first));
        let next_day = published.and_then(|published| reported_next_day(mentions, published));
        Resolver { mentions, published, years, day_first, next_day, last_entry: None, readings: Vec::new() }
    }

    /// One reading for each mention.
    pub(super) fn resolve(mut self) -> Vec<Reading> {
        for index in 0..self.mentions.len() {
            let reading = match self.mentions[index].phrase.expression.origin() {
                Some(Origin::DateBefore) => self.by_date_before(index),
                Some(Origin::DateAfter) => self.by_date_after(index),
                _ => self
                    .by_chronology(index)
                    .or_else(|| self.by_neighbour(index))
                    .or_else(|| self.by_quotation(index))
                    .unwrap_or_else(|| self.alone(index)),
            };
            if self.mentions[index].heads_entry {
                self.last_entry = reading.0.filter(|_| matches!(reading.1, Basis::Stated | Basis::OtherDate));
            }
            self.readings.push(reading);
        }
        self.readings
    }

    /// The reading of a mention that leans on no neighbour.
    fn alone(&self, index: usize) -> Reading {
        let mention = &self.mentions[index];
        let stated = |period: Option<Period>| or_unclear(period, Basis::Stated);
        let basis = match mention.phrase.expression {
            Expression::Fixed(period) => return stated(Some(period)),
            Expression::Annual(annual, Year::Stated(year)) => return stated(annual.of(year)),
            Expression::Figures { first, second, year } => {
                let order = self.day_first.map(|day_first| if day_first { (second, first) } else { (first, second) });
                return stated(order.and_then(|(month, day)| Annual::Day { month, day }.of(year)));
            }
            expression if expression.origin() != Some(Origin::Now) => return (None, Basis::Unclear),
            Expression::Annual(annual, Year::Unstated(Pointer::None)) => match self.known_day(mention, annual) {
                Some(reading) => return reading,
                None => Basis::Tense,
            },
            Expression::Weekly(weekly, Pointer::None) => match self.next_day.filter(|&(day, _)| day == weekly) {
                Some((_, period)) => return (Some(period), Basis::Tense),
                None => Basis::Tense,
            },
            _ => Basis::Publication,
        };
        match self.published.and_then(|published| seen_from(mention, published)) {
            None if self.published.is_none_or(|published| published.precision > Precision::Day) => {
                (None, Basis::Undated)
            }
            period => or_unclear(period, basis),
        }
    }

    /// A day whose year is given elsewhere in the article, or is common knowledge.
    fn known_day(&self, mention: &Mention, annual: Annual) -> Option<Reading> {
        if let Some(&Some(year)) = self.years.get(&annual) {
            let period = annual.of(year)?;
            // An anniversary has the day of its event, so a day that is close at hand is read afresh.
            let fresh = self.published.and_then(|now| Some(seen_from(mention, now)?.days_from(now.first)));
            let is_anniversary = fresh.is_some_and(|days| days.abs() <= 7 && mention.dates_event);
            let is_behind = self.published.is_none_or(|now| period.last < now.first);
            let is_yet_to_come = mention.tense == Tense::Future && is_behind && mention.dates_event;
            if !is_anniversary && !is_yet_to_come {
                return Some((Some(period), Basis::OtherDate));
            }
        }
        let has_happened = |day: Date| self.published.is_none_or(|published| day <= published.last);
        let is_meant =
            |day: &&Date| annual == Annual::Day { month: day.month(), day: day.day() } && has_happened(**day);
        let day = FAMOUS_DAYS.iter().find(is_meant).filter(|_| mention.names_event)?;
        Some((annual.of(day.year()), Basis::FamousDay))
    }

    /// An entry of a chronology follows on from the entry, or the year's heading, above it.
    fn by_chronology(&self, index: usize) -> Option<Reading> {
        let mention = &self.mentions[index];
        let Expression::Annual(annual, Year::Unstated(Pointer::None)) = mention.phrase.expression else { return None };
        let period = recurring::earliest(annual, self.last_entry.filter(|_| mention.heads_entry)?.first)?;
        let has_happened = self.published.is_none_or(|published| period.first <= published.last);
        has_happened.then_some((Some(period), Basis::OtherDate))
    }

    /// One end of a range or list takes its year from the other: "from March to June 2010".
    fn by_neighbour(&self, index: usize) -> Option<Reading> {
        let mention = &self.mentions[index];
        let before = || self.readings[index - 1].0.filter(|period| period.precision < Precision::Year);
        let annual = match mention.phrase.expression {
            Expression::Annual(annual, Year::Unstated(Pointer::None)) => annual,
            Expression::Weekly(weekly, Pointer::None) if mention.tie == Some(Tie::Range) => {
                let start = before()
                    .filter(|_| matches!(self.mentions[index - 1].phrase.expression, Expression::Weekly(..)))?;
                let end = recurring::weekly(weekly, Pointer::None, Tense::Future, start.first);
                return Some(or_unclear(end, self.readings[index - 1].1));
            }
            _ => return None,
        };
        if let Some(next) = self.mentions.get(index + 1).filter(|next| next.tie.is_some())
            && let Expression::Annual(_, Year::Stated(_) | Year::Counted(..)) = next.phrase.expression
            && let Some(end) = self.alone(index + 1).0.filter(|end| end.precision < Precision::Year)
        {
            return Some(or_unclear(recurring::latest(annual, end.last), Basis::OtherDate));
        }
        let previous = self.mentions[..index].last().filter(|previous| previous.sentence == mention.sentence)?;
        matches!(previous.phrase.expression, Expression::Annual(..)).then_some(())?;
        let start = before()?;
        let period = recurring::earliest(annual, start.first)?;
        // "Arrested on May 3, 1995 and charged on June 2".
        let follows_closely =
            matches!(previous.phrase.expression, Expression::Annual(Annual::Day { .. }, Year::Stated(_)))
                && period.precision == Precision::Day
                && period.days_from(start.first) <= SEQUEL_DAYS;
        (mention.tie == Some(Tie::Range) || follows_closely).then_some((Some(period), Basis::OtherDate))
    }

    /// In a quotation, "today" is the day on which it was spoken.
    fn by_quotation(&self, index: usize) -> Option<Reading> {
        let mention = &self.mentions[index];
        (mention.quoted && mention.phrase.expression.origin().is_some()).then_some(())?;
        let nearby = index.saturating_sub(MENTION_REACH)..self.mentions.len().min(index + MENTION_REACH + 1);
        let distance = |other: &usize| self.mentions[*other].sentence.abs_diff(mention.sentence);
        let speech = nearby
            .filter(|&other| self.mentions[other].dates_speech && self.mentions[other].paragraph == mention.paragraph)
            .filter(|other| distance(other) <= QUOTATION_REACH)
            .min_by_key(distance)?;
        let spoken = self.alone(speech).0?;
        let is_old = self.published.is_none_or(|published| spoken.last < published.first);
        let has_own_year = matches!(self.alone(index).1, Basis::OtherDate | Basis::FamousDay);
        (is_old && !has_own_year).then(|| or_unclear(seen_from(mention, spoken), Basis::Quotation))
    }

    fn by_date_after(&self, index: usize) -> Reading {
        let is_tied = self.mentions.get(index + 1).is_some_and(|next| next.tie == Some(Tie::Origin));
        let origin = is_tied.then(|| self.alone(index + 1).0).flatten();
        or_unclear(origin.and_then(|origin| seen_from(&self.mentions[index], origin)), Basis::OtherDate)
    }

    fn by_date_before(&self, index: usize) -> Reading {
        let mention = &self.mentions[index];
        let is_year_on_year = |mention: &Mention| {
            mention.phrase.expression
                == Expression::Counted { count: -1, unit: Precision::Year, from: Origin::DateBefore }
        };
        let reach = if is_year_on_year(mention) { 1 } else { ORIGIN_REACH };
        let origins = (index.saturating_sub(MENTION_REACH)..index)
            .rev()
            .take_while(|&other| mention.sentence - self.mentions[other].sentence <= reach)
            // "A year earlier" is an aside, after which the story goes on from where it was.
            .filter(|&other| !is_year_on_year(&self.mentions[other]));
        for origin in origins {
            let period = self.readings[origin].0.and_then(|origin| seen_from(mention, origin));
            // What has happened cannot lie after the publication, so an earlier date must be meant.
            let is_ahead = period.zip(self.published).is_some_and(|(period, now)| period.first > now.last);
            if !(is_ahead && mention.tense < Tense::LikelyFuture) {
                return or_unclear(period, Basis::OtherDate);
            }
        }
        let published = self.published.filter(|_| is_year_on_year(mention));
        or_unclear(published.and_then(|published| seen_from(mention, published)), Basis::Publication)
    }
}

/// An article that was updated overnight, or written in a later time zone, tells of the day after its date in the
/// past tense. One that keeps returning to that weekday means this day, and not the one six days before.
fn reported_next_day(mentions: &[Mention], published: Period) -> Option<(Weekly, Period)> {
    let next_day =
        Period::counted(published.first, 1, Precision::Day).filter(|_| published.precision == Precision::Day)?;
    let weekly = Weekly::Day(next_day.first.weekday().to_monday_one_offset());
    let is_reported = |mention: &&Mention| {
        mention.tense == Tense::Past && mention.phrase.expression == Expression::Weekly(weekly, Pointer::None)
    };
    (mentions.iter().filter(is_reported).count() >= 2).then_some((weekly, next_day))
}

fn or_unclear(period: Option<Period>, basis: Basis) -> Reading {
    (period, if period.is_some() { basis } else { Basis::Unclear })
}

/// What a mention means to someone who stands in `origin`, if that is the same on its first day and its last.
fn seen_from(mention: &Mention, origin: Period) -> Option<Period> {
    let on = |day: Date| match mention.phrase.expression {
        Expression::Counted { count, unit, .. } => Period::counted(day, count, unit),
        Expression::Annual(annual, Year::Counted(years, _)) => annual.of(day.year() + years as i16),
        // "The following March" after "in 2010" is of the next year.
        Expression::Annual(annual, Year::Unstated(Pointer::Step(years, Origin::DateBefore)))
            if years == 0 || origin.precision == Precision::Year =>
        {
            annual.of(day.year() + years as i16)
        }
        Expression::Annual(annual, Year::Unstated(pointer)) => recurring::annual(annual, pointer, mention.tense, day),
        Expression::Weekly(weekly, pointer) => recurring::weekly(weekly, pointer, mention.tense, day),
        Expression::WeekdayOfWeek { weekday, weeks } => recurring::weekday_of_week(weekday, weeks, day),
        Expression::Fixed(_) | Expression::Figures { .. } | Expression::Annual(_, Year::Stated(_)) => None,
    };
    on(origin.first).filter(|&period| origin.first == origin.last || on(origin.last) == Some(period))
}
