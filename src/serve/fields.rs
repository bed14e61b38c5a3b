//! The named values of a query or a form.

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use super::refusal::Refusal;
use crate::findings::Passage;
use crate::report::html::address;
use crate::text::Span;
use crate::trace::timeline::{Days, EventFilter};

/// The fields for the two ends of a period, in the search and in the timeline.
const PERIODS: [[&str; 2]; 2] = [["since", "until"], ["from", "to"]];

#[derive(Default)]
pub(super) struct Fields(Vec<(String, String)>);

impl Fields {
    pub(super) fn parse(encoded: &[u8]) -> Self {
        Fields(serde_urlencoded::from_bytes(encoded).unwrap_or_default())
    }

    pub(super) fn all(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Exactly as it was sent, as an id must be. Empty if it was not.
    pub(super) fn raw(&self, name: &str) -> &str {
        self.0.iter().find(|(key, _)| key == name).map_or("", |(_, value)| value)
    }

    /// What the user typed, unless that is nothing.
    pub(super) fn text(&self, name: &str) -> Option<&str> {
        Some(self.raw(name).trim()).filter(|text| !text.is_empty())
    }

    pub(super) fn required(&self, name: &str) -> Result<&str, Refusal> {
        self.text(name).ok_or_else(|| missing(name))
    }

    pub(super) fn number(&self, name: &str) -> Option<usize> {
        self.raw(name).parse().ok()
    }

    /// `None` also for a date with a [fault](Self::date_fault).
    pub(super) fn days(&self, name: &str) -> Option<Days> {
        self.text(name)?.parse().ok()
    }

    /// What is wrong with one end of a period, to be shown beside its field.
    pub(super) fn date_fault(&self, name: &str) -> Option<&'static str> {
        let start = PERIODS.iter().find(|[_, end]| *end == name).and_then(|[start, _]| self.days(start));
        match self.text(name)?.parse::<Days>() {
            Err(_) => Some("Write a date as in 2024, 2024-05 or 2024-05-10."),
            Ok(end) => {
                let period = EventFilter { name: None, from: start, to: Some(end) };
                period.is_backwards().then_some("This is before the first date.")
            }
        }
    }

    pub(super) fn has_date_fault(&self) -> bool {
        PERIODS.as_flattened().iter().any(|name| self.date_fault(name).is_some())
    }

    pub(super) fn passage(&self) -> Option<Passage> {
        Some(Passage::new(self.raw("article"), self.span("at")?))
    }

    /// A span written as `120-164`.
    pub(super) fn span(&self, name: &str) -> Option<Span> {
        let (start, end) = self.raw(name).split_once('-')?;
        Some(Span { start: start.parse().ok()?, end: end.parse().ok()? })
    }

    /// The variant that a value names, as JSON would.
    pub(super) fn choice<T: DeserializeOwned>(&self, name: &str) -> Result<Option<T>, Refusal> {
        let choice = self.text(name).map(|value| T::deserialize(StrDeserializer::<Error>::new(value)));
        choice.transpose().map_err(|error| Refusal::invalid(format!("“{name}” has an {error}.")))
    }

    pub(super) fn required_choice<T: DeserializeOwned>(&self, name: &str) -> Result<T, Refusal> {
        self.choice(name)?.ok_or_else(|| missing(name))
    }

    /// The address of a page with these fields, some of them changed. An empty value takes its field out.
    pub(super) fn address(&self, page: &str, changes: &[(&str, &str)]) -> String {
        let kept = self.0.iter().map(|(key, value)| (key.as_str(), value.as_str()));
        let kept = kept.filter(|(key, _)| !changes.iter().any(|(changed, _)| changed == key));
        let fields: Vec<_> = kept.chain(changes.iter().copied()).filter(|(_, value)| !value.is_empty()).collect();
        address(page, &fields)
    }
}

fn missing(name: &str) -> Refusal {
    Refusal::invalid(format!("Fill in “{name}” first."))
}
