//! Everyone and everything that a source's words may refer to.

use crate::annotate::nouns::Gender;
use crate::findings::{Naming, Speaker};

#[derive(Debug, Default)]
pub(super) struct Referent {
    pub(super) speaker: Speaker,
    pub(super) gender: Option<Gender>,
    pub(super) is_plural: bool,
    /// The words that the article describes it by: singular, in lower case.
    pub(super) described_as: Vec<String>,
}

impl Referent {
    pub(super) fn new(naming: Naming, name: Option<String>) -> Self {
        Referent { speaker: Speaker { naming, name, ..Speaker::default() }, ..Referent::default() }
    }

    pub(super) fn is_one_person(&self) -> bool {
        matches!(self.speaker.naming, Naming::Named | Naming::Unnamed) && !self.is_plural
    }

    pub(super) fn is_described_as(&self, word: &str) -> bool {
        self.described_as.iter().any(|own| own == word)
    }

    pub(super) fn describe(&mut self, words: impl IntoIterator<Item = String>) {
        const MOST_WORDS: usize = 64;
        for word in words {
            if self.described_as.len() < MOST_WORDS && !self.is_described_as(&word) {
                self.described_as.push(word);
            }
        }
    }
}

/// A place in the text that refers to a referent.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reference {
    pub(super) at: usize,
    pub(super) referent: usize,
    pub(super) prominence: Prominence,
}

/// How much a reference puts its referent in the reader's mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prominence {
    /// Within what someone said.
    Quoted,
    Passing,
    Subject,
    Source,
}
