//! Quotations that several articles have.

use rustc_hash::FxHashMap;

use crate::trace::prose::Prose;

const MOST_HOLDERS: usize = 12;

/// Two quotations in different articles with words in common. Each is an article's index and a quotation's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::trace) struct SharedQuotation {
    pub(in crate::trace) this: (usize, usize),
    pub(in crate::trace) other: (usize, usize),
}

/// Each pair once, `this` being in the later article of the list.
pub(super) fn shared(articles: &[Prose]) -> Vec<SharedQuotation> {
    let mut holders: FxHashMap<u64, Vec<(usize, usize)>> = FxHashMap::default();
    let mut pairs = Vec::new();
    for (article, prose) in articles.iter().enumerate() {
        for (number, words) in prose.quotations.iter().enumerate() {
            let (this, mut others) = ((article, number), Vec::new());
            for (_, shingle) in prose.telling_shingles(words.clone()) {
                let earlier = holders.entry(shingle).or_default();
                others.extend(earlier.iter().filter(|other| other.0 != article));
                earlier.extend((earlier.len() < MOST_HOLDERS && earlier.last() != Some(&this)).then_some(this));
            }
            others.sort_unstable();
            others.dedup();
            pairs.extend(others.into_iter().map(|other| SharedQuotation { this, other }));
        }
    }
    pairs
}
