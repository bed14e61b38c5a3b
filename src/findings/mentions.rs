//! The names and the outlets that an article mentions.

use serde::{Deserialize, Serialize};

use crate::text::Span;

/// One mention of a name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Name {
    /// The name, without titles.
    #[serde(flatten)]
    pub span: Span,
    /// What it is the name of.
    pub kind: NameKind,
}

/// What can have a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NameKind {
    /// A person.
    Person,
    /// A company, government body, outlet or other group.
    Organisation,
    /// A country, town or other place.
    Place,
}

/// Another outlet, credited for information.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Credit {
    /// The words that name it.
    #[serde(flatten)]
    pub span: Span,
    /// Its name, the same for all its spellings and short forms.
    pub outlet: String,
}
