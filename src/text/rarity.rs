//! How rare a word is in news. The weights are fixed, so that they do not depend on what else is in a pile.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::tokens::{fold, singular};

/// A word that the table lacks is taken to be in one article in this many.
pub(crate) const UNLISTED: f64 = 3000.0;

static ONE_IN: LazyLock<FxHashMap<&str, f64>> = LazyLock::new(|| {
    let mut table = FxHashMap::default();
    let mut one_in = UNLISTED;
    for line in include_str!("../../lexicon/frequencies.txt").lines().filter(|line| !line.starts_with('#')) {
        match line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.parse().ok()) {
            Some(heading) => one_in = heading,
            None => table.extend(line.split_whitespace().map(|stem| (stem, one_in))),
        }
    }
    table
});

/// The n of "in one article in n".
pub(crate) fn one_in(stem: &str) -> f64 {
    ONE_IN.get(stem).copied().unwrap_or(UNLISTED)
}

pub(crate) fn stem(word: &str) -> String {
    let folded = fold(word);
    singular(folded.strip_suffix("'s").unwrap_or(&folded))
}

/// A word as far as its sense goes: "confirms" and "confirmed" are one term.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Term {
    pub(crate) key: u64,
    pub(crate) weight: f32,
}

impl Term {
    pub(crate) fn of(word: &str) -> Term {
        let stem = stem(word);
        let root = ["ing", "ed", "e"].iter().find_map(|ending| stem.strip_suffix(ending).filter(|root| root.len() > 2));
        let root = root.unwrap_or(&stem);
        Term { key: FxBuildHasher.hash_one(&root[..root.floor_char_boundary(7)]), weight: one_in(&stem).ln() as f32 }
    }
}

/// The terms of a passage, weighted by rarity, as a vector of length one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bag(Vec<Term>);

impl Bag {
    pub(crate) fn new(terms: impl IntoIterator<Item = Term>) -> Self {
        let mut terms: Vec<Term> = terms.into_iter().filter(|term| term.weight > 0.0).collect();
        terms.sort_by(|a, b| a.key.cmp(&b.key).then(a.weight.total_cmp(&b.weight)));
        terms.dedup_by_key(|term| term.key);
        let length = terms.iter().map(|term| term.weight * term.weight).sum::<f32>().sqrt();
        terms.iter_mut().for_each(|term| term.weight /= length);
        Bag(terms)
    }

    pub(crate) fn of(text: &str) -> Self {
        Bag::new(crate::text::tokens(text, 0..text.len()).map(|token| Term::of(token.word)))
    }

    pub(crate) fn terms(&self) -> &[Term] {
        &self.0
    }

    pub(crate) fn has(&self, term: &Term) -> bool {
        self.0.binary_search_by_key(&term.key, |it| it.key).is_ok()
    }

    /// The cosine, from 0 to 1.
    pub(crate) fn likeness(&self, other: &Bag) -> f32 {
        self.shared(other).map(|(ours, theirs)| ours * theirs).sum()
    }

    /// How much of this bag's weight the other has too, from 0 to 1.
    pub(crate) fn covered_by(&self, other: &Bag) -> f32 {
        self.shared(other).map(|(ours, _)| ours * ours).sum()
    }

    pub(crate) fn terms_shared(&self, other: &Bag) -> usize {
        self.shared(other).count()
    }

    fn shared<'a>(&'a self, other: &'a Bag) -> impl Iterator<Item = (f32, f32)> + 'a {
        let mut theirs = other.0.iter().peekable();
        self.0.iter().filter_map(move |ours| {
            while theirs.next_if(|term| term.key < ours.key).is_some() {}
            theirs.next_if(|term| term.key == ours.key).map(|term| (ours.weight, term.weight))
        })
    }
}
