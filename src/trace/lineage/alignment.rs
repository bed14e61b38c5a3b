//! Sentences of different articles that say much the same, found through an index of their rarer words.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::trace::prose::{Prose, hash_of};

const LEAST_LIKENESS: f32 = 0.3;
const FEWEST_WORDS: usize = 7;
/// Words that weigh less than this in their sentence are not looked up.
const LEAST_WEIGHT: f32 = 0.15;
const MOST_HOLDERS: usize = 150;

/// An article's index, and a sentence's in it.
type Sentence = (usize, usize);

/// A sentence, and the one most like it in another article.
#[derive(Clone, Copy, Debug)]
pub(in crate::trace) struct Match {
    pub(in crate::trace) this: Sentence,
    pub(in crate::trace) other: Sentence,
    pub(in crate::trace) likeness: f32,
}

/// In the order of `this`. A sentence that a copy has word for word from its original is matched only there.
pub(super) fn matches(articles: &[Prose], original: &[usize]) -> Vec<Match> {
    let mut order: Vec<usize> = (0..articles.len()).collect();
    order.sort_by_key(|&index| original[index] != index);
    let mut seen: FxHashSet<(usize, u64)> = FxHashSet::default();
    let mut distinct: Vec<Sentence> = Vec::new();
    for index in order {
        let prose = &articles[index];
        let long = prose.sentences.iter().enumerate().filter(|(_, sentence)| sentence.words.len() >= FEWEST_WORDS);
        let new =
            long.filter(|(_, sentence)| seen.insert((original[index], hash_of(&prose.words[sentence.words.clone()]))));
        distinct.extend(new.map(|(number, _)| (index, number)));
    }
    let bag = |(article, sentence): (usize, usize)| &articles[article].sentences[sentence].bag;
    let keys = |at| bag(at).terms().iter().filter(|term| term.weight >= LEAST_WEIGHT);

    let mut holders: FxHashMap<u64, Vec<(Sentence, f32)>> = FxHashMap::default();
    for &at in &distinct {
        for term in keys(at) {
            let holders = holders.entry(term.key).or_default();
            holders.extend((holders.len() < MOST_HOLDERS).then_some((at, term.weight)));
        }
    }
    distinct.sort_unstable();
    let mut found = Vec::new();
    for this in distinct {
        let mut partial: FxHashMap<Sentence, f32> = FxHashMap::default();
        for term in keys(this) {
            for (other, weight) in holders[&term.key].iter().filter(|(other, _)| other.0 != this.0) {
                *partial.entry(*other).or_default() += weight * term.weight;
            }
        }
        let candidates = partial.into_iter().filter(|&(_, partial)| partial >= LEAST_LIKENESS / 2.0);
        let scored = candidates.map(|(other, _)| Match { this, other, likeness: bag(this).likeness(bag(other)) });
        let mut alike: Vec<Match> = scored.filter(|found| found.likeness >= LEAST_LIKENESS).collect();
        alike.sort_by(|a, b| {
            a.other.0.cmp(&b.other.0).then(b.likeness.total_cmp(&a.likeness)).then(a.other.1.cmp(&b.other.1))
        });
        alike.dedup_by_key(|found| found.other.0);
        found.extend(alike);
    }
    found
}
