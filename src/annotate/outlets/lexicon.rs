//! The lists in `lexicon/outlets.txt` that several of the steps read.

use crate::text::{Patterns, WordList};

pub(in crate::annotate) const OUTLETS: &str = include_str!("../../../lexicon/outlets.txt");

pub(super) static NAME_WORDS: WordList = WordList::new(OUTLETS, "name words");
pub(super) static CITED_BEFORE: Patterns = Patterns::new(OUTLETS, "cited before");
pub(super) static SPOKEN_TO: Patterns = Patterns::new(OUTLETS, "spoken to");
