//! What the user can say about inputs that do not explain themselves.

use std::collections::BTreeMap;

use serde::Serialize;

/// How to read inputs that do not explain themselves.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The column or JSON key that holds a field. Where a table has no such column, the usual names are tried.
    pub columns: BTreeMap<Field, String>,
    /// How to read `01/02/2024`. Without it such a date is left empty, unless other rows of its table settle it.
    pub date_order: Option<DateOrder>,
    /// The encoding of text that has no byte-order mark. If absent, the one that is declared or else detected.
    pub encoding: Option<Encoding>,
}

/// A character encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(super) &'static encoding_rs::Encoding);

impl Encoding {
    /// The encoding that web pages know by this name, such as `windows-1250`, `macintosh` or `shift_jis`.
    pub fn named(name: &str) -> Option<Self> {
        encoding_rs::Encoding::for_label_no_replacement(name.as_bytes()).map(Encoding)
    }
}

/// A part of an article.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Field {
    /// The article's id.
    Id,
    /// Its body.
    Text,
    /// Its headline.
    Title,
    /// Its date of publication.
    Date,
    /// Who published it.
    Outlet,
    /// Where it was published.
    Url,
    /// Its byline.
    Authors,
}

impl Field {
    /// Every field.
    pub const ALL: &[Field] =
        &[Field::Id, Field::Text, Field::Title, Field::Date, Field::Outlet, Field::Url, Field::Authors];

    /// The field's name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Field::Id => "id",
            Field::Text => "text",
            Field::Title => "title",
            Field::Date => "date",
            Field::Outlet => "outlet",
            Field::Url => "url",
            Field::Authors => "authors",
        }
    }
}

/// Which comes first in a date written in figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateOrder {
    /// `01/02/2024` is 1 February.
    DayFirst,
    /// `01/02/2024` is 2 January.
    MonthFirst,
}
