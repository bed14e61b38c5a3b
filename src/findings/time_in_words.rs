//! A date spelt out for a reader.

use super::period::{Period, Precision};
use super::time::{Part, Time};

const SEASONS: [&str; 4] = ["winter", "spring", "summer", "autumn"];

impl Time {
    /// The date for a reader: "11 January 2012", "late 2010", "1980 to 1988". `None` where it has no value.
    pub(crate) fn in_words(&self) -> Option<String> {
        let spelt = |value: &Option<String>| Period::parse(value.as_deref()?).map(in_words);
        let qualifier = match self.part {
            _ if self.approximate => "about ",
            Some(Part::Early) => "early ",
            Some(Part::Mid) => "mid-",
            Some(Part::Late) => "late ",
            None => "",
        };
        let until = spelt(&self.until).map_or_else(String::new, |until| format!(" to {until}"));
        Some(format!("{qualifier}{}{until}", spelt(&self.value)?))
    }
}

fn in_words(period: Period) -> String {
    let (day, year) = (period.first.strftime("%-d %B %Y"), period.last.year());
    match period.precision {
        Precision::Day => day.to_string(),
        Precision::Weekend => format!("weekend of {day}"),
        Precision::Week => format!("week of {day}"),
        Precision::Month => period.first.strftime("%B %Y").to_string(),
        Precision::Quarter => format!("Q{} {year}", period.last.month() / 3),
        Precision::Season => format!("{} {year}", SEASONS[period.last.month() as usize / 3]),
        Precision::Year => year.to_string(),
        Precision::Decade => format!("{}s", period.first.year()),
        Precision::Century => format!("{}–{year}", period.first.year()),
    }
}
