//! An index that finds the few clusters worth comparing with a given one.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::cluster::Cluster;
use super::terms::Term;

/// A cluster is filed under at least this many of its heaviest terms.
pub(super) const KEY_TERMS: usize = 32;
/// The entries that an index may have in any case. A small pile is filed in full, since weak likenesses count there.
const FREE_ENTRIES: usize = 50_000;
/// Of the clusters filed under a term, a search reads this many on each side in time. That bounds its cost.
const REACH: usize = 32;
const CANDIDATES: usize = 10;

pub(super) struct Index {
    /// For each term, the clusters that are filed under it with its weight in each, in the order of their days.
    postings: Vec<Vec<(usize, f32)>>,
    /// For each cluster, the postings that hold it, and where.
    entries: Vec<Vec<(usize, usize)>>,
}

impl Index {
    pub(super) fn new(clusters: &[Cluster]) -> Self {
        let count = KEY_TERMS.max(FREE_ENTRIES / clusters.len().max(1));
        let key_terms: Vec<_> = clusters.par_iter().map(|cluster| cluster.key_terms(count)).collect();
        let mut by_day: Vec<usize> = (0..clusters.len()).collect();
        by_day.sort_by_cached_key(|&at| clusters[at].day());

        let mut index = Index { postings: Vec::new(), entries: vec![Vec::new(); clusters.len()] };
        let mut lists: FxHashMap<Term, usize> = FxHashMap::default();
        for at in by_day {
            for &(term, weight) in &key_terms[at] {
                let list = *lists.entry(term).or_insert_with(|| {
                    index.postings.push(Vec::new());
                    index.postings.len() - 1
                });
                index.entries[at].push((list, index.postings[list].len()));
                index.postings[list].push((at, weight));
            }
        }
        index
    }

    /// Pairs each searcher with the clusters that overlap most with it, where the part of the cosine that the index
    /// sees is above `least`. Each pair is given once, the lower number first.
    pub(super) fn pairs(&self, searchers: &[usize], least: f32) -> Vec<(usize, usize)> {
        let found = searchers
            .par_iter()
            .map_init(|| vec![0.0; self.entries.len()], |overlaps, &at| (at, self.candidates(at, least, overlaps)));
        let mut pairs: Vec<(usize, usize)> =
            found.flat_map_iter(|(a, others)| others.into_iter().map(move |(b, _)| (a.min(b), a.max(b)))).collect();
        pairs.sort_unstable();
        pairs.dedup();
        pairs
    }

    /// `overlaps` is working space, which is all zeros before and after.
    fn candidates(&self, at: usize, least: f32, overlaps: &mut [f32]) -> Vec<(usize, f32)> {
        let neighbours = |&(list, place): &(usize, usize)| {
            let filed = &self.postings[list];
            (filed[place].1, &filed[place.saturating_sub(REACH)..filed.len().min(place + REACH + 1)])
        };
        for (weight, others) in self.entries[at].iter().map(neighbours) {
            for &(other, other_weight) in others {
                overlaps[other] += weight * other_weight;
            }
        }
        let met = self.entries[at].iter().flat_map(|entry| neighbours(entry).1);
        let met = met.map(|&(other, _)| (other, std::mem::take(&mut overlaps[other])));
        let mut best: Vec<_> = met.filter(|&(other, overlap)| other != at && overlap > least).collect();
        if best.len() > CANDIDATES {
            best.select_nth_unstable_by(CANDIDATES, |a, b| b.1.total_cmp(&a.1).then(a.0.cmp(&b.0)));
            best.truncate(CANDIDATES);
        }
        best
    }
}
