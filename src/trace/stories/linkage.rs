//! Average linkage over the pairs that the index proposes.

use std::collections::BinaryHeap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::candidates::Index;
use super::cluster::Cluster;

/// An article's candidates may all lie in its own tight group, so a cluster that has grown searches again.
const SEARCHES: usize = 4;
/// A candidate is not compared if its key terms give less than this share of the likeness needed.
const PROMISING: f64 = 0.2;
/// Likeness is queued in this many steps. A pair goes back in the queue only for a lower step, which bounds the work.
const STEPS: f64 = 400.0;

/// Joins the most alike clusters for as long as their likeness is at least `needed`. Returns sets of their indices.
pub(super) fn link(clusters: Vec<Cluster>, needed: f64) -> Vec<Vec<usize>> {
    let count = clusters.len();
    let mut linkage = Linkage { clusters, parents: (0..count).collect(), needed };
    let mut searchers: Vec<usize> = (0..count).collect();
    for _ in 0..SEARCHES {
        searchers = linkage.join_all(linkage.search(&searchers));
        if searchers.is_empty() {
            break;
        }
    }
    let mut sets = vec![Vec::new(); count];
    (0..count).for_each(|at| sets[linkage.root(at)].push(at));
    sets.retain(|set| !set.is_empty());
    sets.sort_unstable();
    sets
}

struct Linkage {
    /// A cluster that another has absorbed is left empty.
    clusters: Vec<Cluster>,
    /// The cluster that absorbed each one, or itself.
    parents: Vec<usize>,
    needed: f64,
}

/// Pairs of clusters, under the step of the likeness that they had when they were last compared.
type Queue = BinaryHeap<(u32, usize, usize)>;

impl Linkage {
    fn search(&self, searchers: &[usize]) -> Queue {
        let pairs = Index::new(&self.clusters).pairs(searchers, (PROMISING * self.needed) as f32);
        let compared = pairs.into_par_iter().map(|(a, b)| (step(self.clusters[a].likeness(&self.clusters[b])), a, b));
        compared.filter(|pair| pair.0 >= step(self.needed)).collect()
    }

    /// Returns the clusters that grew.
    fn join_all(&mut self, mut queue: Queue) -> Vec<usize> {
        let mut grown = Vec::new();
        // Many queued pairs come to stand for the same two clusters. A cluster changes only by growing.
        let mut compared = FxHashMap::default();
        while let Some((queued, a, b)) = queue.pop() {
            let (a, b) = (self.root(a), self.root(b));
            if a == b {
                continue;
            }
            let (one, other) = (&self.clusters[a], &self.clusters[b]);
            let state = (a.min(b), a.max(b), one.size() + other.size());
            let now = *compared.entry(state).or_insert_with(|| step(one.likeness(other)));
            if now >= queued {
                grown.push(self.join(a, b));
            } else if now >= step(self.needed) {
                queue.push((now, a, b));
            }
        }
        grown.retain(|&at| self.parents[at] == at);
        grown.sort_unstable();
        grown.dedup();
        grown
    }

    /// Returns the larger, which absorbs the other. That keeps both the copying and the way to a root short.
    fn join(&mut self, a: usize, b: usize) -> usize {
        let (larger, smaller) = if self.clusters[a].size() >= self.clusters[b].size() { (a, b) } else { (b, a) };
        let absorbed = std::mem::take(&mut self.clusters[smaller]);
        self.clusters[larger].absorb(absorbed);
        self.parents[smaller] = larger;
        larger
    }

    fn root(&self, mut at: usize) -> usize {
        while self.parents[at] != at {
            at = self.parents[at];
        }
        at
    }
}

fn step(likeness: f64) -> u32 {
    (likeness * STEPS).round() as u32
}
