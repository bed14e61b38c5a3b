//! A time that an article mentions, and what is known about it.

use std::ops::RangeInclusive;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::period::{Period, Precision};
use crate::text::Span;

/// Words that name a date, and the date that they name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Time {
    /// The words.
    #[serde(flatten)]
    pub span: Span,
    /// The date as a TIMEX3 value, as precise as the words. `None` where it cannot be worked out.
    pub value: Option<String>,
    /// The end of the range that starts at `value`.
    pub until: Option<String>,
    /// Whether these words only give the `until` of the time before: "1988" in "from 1980 to 1988".
    pub ends_range: bool,
    /// How long a stretch `value` names.
    pub precision: Option<Precision>,
    /// Which part of that stretch is meant.
    pub part: Option<Part>,
    /// Whether the words give a rough count: "about ten years ago".
    pub approximate: bool,
    /// Whether the article treats the date as past.
    pub past: bool,
    /// How `value` was worked out, or why it was not.
    pub basis: Basis,
}

impl Time {
    /// The first and the last day that the time can mean, to the end of its range.
    pub(crate) fn days(&self) -> Option<RangeInclusive<Date>> {
        let start = Period::parse(self.value.as_deref()?)?;
        let end = self.until.as_deref().and_then(Period::parse).unwrap_or(start);
        Some(start.first..=end.last)
    }
}

/// A part of a stretch of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Part {
    /// "Early 2010", "the start of May".
    Early,
    /// "Mid-2010", "the middle of May".
    Mid,
    /// "Late 2010", "the end of May".
    Late,
}

/// How a date was worked out, or why it was not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The words give it in full: "June 4, 1998".
    Stated,
    /// Counted from the publication date: "yesterday", "last year".
    Publication,
    /// Chosen by the sentence's tense and the publication date: "on Thursday", "in March".
    Tense,
    /// Taken or counted from another date in the article: "that year", "two days later".
    OtherDate,
    /// Counted from the day on which the quotation that holds it was spoken.
    Quotation,
    /// The day is the name of an event: "the Sept. 11 attacks".
    FamousDay,
    /// Unresolved, because the article's date is missing or too coarse.
    Undated,
    /// Unresolved, because the text leaves more than one reading.
    Unclear,
}

impl Basis {
    /// The basis in a few words for a reader.
    pub(crate) fn explanation(self) -> &'static str {
        match self {
            Basis::Stated => "stated in full",
            Basis::Publication => "counted from the publication date",
            Basis::Tense => "inferred from the tense and the publication date",
            Basis::OtherDate => "worked out from another date in the article",
            Basis::Quotation => "counted from the date of the quotation",
            Basis::FamousDay => "the day of a well-known event",
            Basis::Undated => "needs the article's date",
            Basis::Unclear => "the text does not settle it",
        }
    }
}
