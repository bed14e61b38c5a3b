//! The news outlets in an article: which it credits, and which is its own.

mod candidates;
mod catalogue;
mod credits;
mod evidence;
mod mentions;
mod publisher;

use serde::{Deserialize, Serialize};

use crate::text::{Patterns, Span, WordList};

pub(crate) use catalogue::outlet_key;
pub(super) use credits::{credited, is_merely_mentioned, is_shown_to};
pub(super) use mentions::{OutletMention, find};
pub(super) use publisher::{own_reporting, publisher};

pub(super) const OUTLETS: &str = include_str!("../../../lexicon/outlets.txt");

static NAME_WORDS: WordList = WordList::new(OUTLETS, "name words");
static CITED_BEFORE: Patterns = Patterns::new(OUTLETS, "cited before");
static SPOKEN_TO: Patterns = Patterns::new(OUTLETS, "spoken to");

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
