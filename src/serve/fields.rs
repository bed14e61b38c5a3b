//! The named values of a query or a form.

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use super::Refusal;
use crate::Passage;
use crate::report::html::address;
use crate::text::Span;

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
