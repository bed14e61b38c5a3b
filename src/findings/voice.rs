//! A first-hand source.

use serde::{Deserialize, Serialize};

use super::statement::Naming;

/// A first-hand source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Voice {
    /// Its id.
    pub id: String,
    /// The id of its story.
    pub story: String,
    /// The full name that most articles give it. `None` for an unnamed source.
    pub name: Option<String>,
    /// How an article describes it.
    pub description: Option<String>,
    /// What kind of source it is.
    pub naming: Naming,
    /// Whether its name is withheld.
    pub confidential: bool,
    /// Whom it speaks for, or whose document it is.
    pub speaks_for: Option<String>,
    /// The same for the voices of one party: a person or body with its spokespeople and documents.
    pub party: String,
    /// The outlet that it spoke to, where the articles show one.
    pub via: Option<String>,
    /// The articles that it is heard in.
    pub articles: Vec<String>,
    /// The ids of the voices that a person has confirmed it is not.
    pub apart_from: Vec<String>,
    /// The numbers of the corrections by which a person has confirmed or changed it.
    pub confirmed_by: Vec<u32>,
}

impl Voice {
    /// Its name, or else its description.
    pub fn label(&self) -> &str {
        self.name.as_deref().or(self.description.as_deref()).unwrap_or("an unspecified source")
    }

    /// Whom it speaks for, unless its label says so already.
    pub(crate) fn principal(&self) -> Option<&str> {
        self.speaks_for.as_deref().filter(|principal| !self.label().contains(principal))
    }

    /// Whether nothing but a description says who it is.
    pub(crate) fn is_anonymous(&self) -> bool {
        self.name.is_none() && self.speaks_for.is_none()
    }

    /// Whether one of the two is anonymous, and nobody has told them apart.
    pub(crate) fn could_be(&self, other: &Voice) -> bool {
        (self.is_anonymous() || other.is_anonymous()) && !self.apart_from.contains(&other.id)
    }
}
