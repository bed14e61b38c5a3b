//! Average linkage over the chance that two remarks are about one claim.

use rayon::prelude::*;

/// Every pair among this many items is scored. Later ones join the cluster that fits, so cost stays linear.
const CORE: usize = 1200;
/// A later item is held against this many members of each cluster.
const SAMPLE: usize = 4;

/// Groups items while the mean chance between two groups is at least `needed`.
pub(super) fn of(items: &[usize], needed: f32, chance: impl Fn(usize, usize) -> f32 + Sync) -> Vec<Vec<usize>> {
    let clusters = group(items.len(), needed, |a, b| chance(items[a], items[b]));
    clusters.into_iter().map(|cluster| cluster.into_iter().map(|at| items[at]).collect()).collect()
}

/// Of the items `0..count`.
fn group(count: usize, needed: f32, chance: impl Fn(usize, usize) -> f32 + Sync) -> Vec<Vec<usize>> {
    let mut clusters = link(count.min(CORE), needed, &chance);
    let best_cluster = |item: usize| {
        let fit = |cluster: &Vec<usize>| {
            let sample = cluster.iter().step_by(cluster.len().div_ceil(SAMPLE));
            sample.clone().map(|&member| chance(item, member)).sum::<f32>() / sample.len() as f32
        };
        let fitting = clusters.iter().map(fit).enumerate().filter(|&(_, fit)| fit >= needed);
        fitting.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(cluster, _)| cluster)
    };
    let homes: Vec<Option<usize>> = (CORE.min(count)..count).into_par_iter().map(best_cluster).collect();
    let mut homeless = Vec::new();
    for (item, home) in (CORE..).zip(homes) {
        home.map_or(&mut homeless, |cluster| &mut clusters[cluster]).push(item);
    }
    for run in homeless.chunks(CORE) {
        let linked = link(run.len(), needed, &|a, b| chance(run[a], run[b]));
        clusters.extend(linked.into_iter().map(|cluster| cluster.into_iter().map(|at| run[at]).collect()));
    }
    clusters
}

/// The nearest-neighbour chain: follow best partners until two choose each other, and join those.
fn link(count: usize, needed: f32, chance: &(impl Fn(usize, usize) -> f32 + Sync)) -> Vec<Vec<usize>> {
    let mut means: Vec<Vec<f32>> = (0..count).into_par_iter().map(|a| (0..a).map(|b| chance(a, b)).collect()).collect();
    let mut clusters: Vec<Vec<usize>> = (0..count).map(|item| vec![item]).collect();
    let mut open: Vec<usize> = (0..count).collect();
    let mut chain: Vec<usize> = Vec::new();
    while let Some(&a) = chain.last().or(open.first()) {
        let mean = |b: usize| means[a.max(b)][a.min(b)];
        let previous = chain.len().checked_sub(2).map(|at| chain[at]);
        // A tie goes to the previous link, or the chain could run in a circle.
        let partners = open.iter().copied().filter(|&b| b != a).chain(previous);
        match partners.max_by(|&x, &y| mean(x).total_cmp(&mean(y))) {
            Some(b) if Some(b) == previous => {
                chain.truncate(chain.len() - 2);
                open.retain(|&other| other != a);
                let share = clusters[a].len() as f32 / (clusters[a].len() + clusters[b].len()) as f32;
                for &c in open.iter().filter(|&&c| c != b) {
                    let from_a = means[a.max(c)][a.min(c)];
                    let from_b = &mut means[b.max(c)][b.min(c)];
                    *from_b += share * (from_a - *from_b);
                }
                let moved = std::mem::take(&mut clusters[a]);
                clusters[b].extend(moved);
            }
            Some(b) if mean(b) >= needed => chain.extend(chain.is_empty().then_some(a).into_iter().chain([b])),
            _ => {
                chain.pop();
                open.retain(|&other| other != a);
            }
        }
    }
    clusters.retain(|cluster| !cluster.is_empty());
    clusters.iter_mut().for_each(|cluster| cluster.sort_unstable());
    clusters
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(mut clusters: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
        clusters.sort_unstable();
        clusters
    }

    #[test]
    fn one_strong_pair_does_not_join_two_groups() {
        let chance = |a: usize, b: usize| match (a.min(b), a.max(b)) {
            (0, 1) | (2, 3) => 0.9,
            (1, 2) => 0.8,
            _ => 0.1,
        };
        assert_eq!(sorted(group(5, 0.5, chance)), [vec![0, 1], vec![2, 3], vec![4]]);
    }

    #[test]
    fn equal_chances_end() {
        assert_eq!(group(6, 0.5, |_, _| 0.7), [vec![0, 1, 2, 3, 4, 5]]);
    }

    #[test]
    fn items_past_the_core_join_a_cluster_or_form_their_own() {
        let kind = |item: usize| if item < CORE + 6 { item % 3 } else { 3 };
        let clusters = sorted(group(CORE + 10, 0.5, |a, b| f32::from(kind(a) == kind(b))));
        assert_eq!(clusters.iter().map(Vec::len).collect::<Vec<_>>(), [CORE / 3 + 2, CORE / 3 + 2, CORE / 3 + 2, 4]);
    }
}
