//! An entry of the cast.

use serde::{Deserialize, Serialize};

use super::mentions::NameKind;
use super::passage::Passage;
use crate::text::{holds_words, name_key};

/// A person or organisation that the articles name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct CastMember {
    /// Its id.
    pub id: String,
    /// The full name that the articles use most, or the one that a person picked.
    pub name: String,
    /// Whether it is a person or an organisation.
    pub kind: NameKind,
    /// Its other names and spellings, the commonest first.
    pub aliases: Vec<String>,
    /// How the articles describe it, the commonest description first.
    pub roles: Vec<Role>,
    /// The articles that name it.
    pub articles: Vec<String>,
    /// Where they do.
    pub mentions: Vec<Passage>,
    /// Its own statements.
    pub said: Vec<Passage>,
    /// The statements of others that name it.
    pub said_about: Vec<Passage>,
    /// The ids of its voices in the stories where it speaks.
    pub voices: Vec<String>,
    /// The contested claims about it that some article carries without hearing from it.
    pub unheard: Vec<Unheard>,
    /// The ids of the entries that it may be one with, as by a misspelling. They are joined only by a correction.
    pub maybe_same_as: Vec<String>,
    /// Whether a person has merged some of its names. All its statements and voices then go by `name`.
    pub merged: bool,
}

/// A description of a person or organisation, in an article's words: "a senior aide to the mayor".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Role {
    /// The words.
    pub text: String,
    /// Where they stand.
    pub passages: Vec<Passage>,
}

/// A right of reply that was not given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unheard {
    /// The id of the contested claim.
    pub claim: String,
    /// The articles that carry it with no word or refusal from its subject, or from anyone who speaks for them.
    pub articles: Vec<String>,
    /// The articles of its story that do hear from them.
    pub heard_in: Vec<String>,
}

impl CastMember {
    /// Its name, then its aliases.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        std::iter::once(&self.name).chain(&self.aliases).map(String::as_str)
    }

    pub(crate) fn bears(&self, name: &str) -> bool {
        let key = name_key(name);
        self.names().any(|own| name_key(own) == key)
    }

    /// Whether one of its names holds these words, whatever their case and accents.
    pub(crate) fn answers_to(&self, words: &str) -> bool {
        self.names().any(|name| holds_words(name, words))
    }
}
