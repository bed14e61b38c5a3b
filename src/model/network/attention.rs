//! Self-attention within one window, in 16-bit fixed point: a block of queries at a time, against each key in turn.

use std::f32::consts::LOG2_E;
use std::ops::Range;

use super::block::Block;
use super::distances::Distances;
use super::kernel::{Kernel, MOST_SUMS, Pairs, for_each_sum};
use super::lanes::{LANES, Lanes, each};
use super::projections::{GROUP_WIDTH, PairedFeatures, Projections, pair_of, pair_up};

/// Queries, keys and values are clipped to this size, as in `training/export.py`, so that no sum overflows.
pub(super) const LIMIT: f32 = 31.0;
/// What stands for 1 in them, and in the shares of attention.
const FEATURE_ONE: f32 = 256.0;
const SHARE_ONE: f32 = 16384.0;

/// Working memory for one window.
#[derive(Default)]
pub(super) struct Workspace {
    keys: Vec<PairedFeatures>,
    scores: Vec<Lanes>,
    shares: Vec<Pairs>,
}

#[inline(always)]
pub(super) fn fixed_point(feature: Lanes) -> Lanes<i16> {
    let whole = (feature.max((-LIMIT).into()).min(LIMIT.into()) * FEATURE_ONE).rounded_bits();
    each!(lane => whole.0[lane] as i16)
}

/// Writes what the pieces in `window` attend to, leaving the other lanes of `attended` as they are.
pub(super) fn attend(
    kernel: impl Kernel,
    blocks: &[Projections],
    (groups, distances): (usize, Option<&Distances>),
    window: &Range<usize>,
    attended: &mut [Block],
    Workspace { keys, scores, shares }: &mut Workspace,
) {
    let touched = window.start / LANES..window.end.div_ceil(LANES);
    let window = window.start - touched.start * LANES..window.end - touched.start * LANES;
    let (blocks, attended) = (&blocks[touched.clone()], &mut attended[touched]);
    // With distances, a score is the sum of three products.
    let (in_a_head, terms) = if distances.is_some() { (Distances::GROUPS_IN_A_HEAD, 3) } else { (1, 1) };
    let to_power = LOG2_E / ((terms * in_a_head * GROUP_WIDTH) as f32).sqrt() / (FEATURE_ONE * FEATURE_ONE);
    keys.resize(blocks.len() * in_a_head, [Lanes([0; LANES]); _]);
    scores.resize(blocks.len() * LANES, Lanes::ZERO);
    shares.resize(scores.len() / 2, Lanes([0; LANES]));
    let (keys, scores, shares) = (&mut keys[..], &mut scores[..], &mut shares[..]);
    kernel.enter(
        #[inline(always)]
        || {
            let mut queries = [[Lanes([0; LANES]); _]; Distances::GROUPS_IN_A_HEAD];
            for head in 0..groups / in_a_head {
                let its_groups = head * in_a_head..(head + 1) * in_a_head;
                for (block, keys) in blocks.iter().zip(keys.chunks_exact_mut(in_a_head)) {
                    pair_up(&block[groups..][its_groups.clone()], keys);
                }
                for (number, block) in blocks.iter().enumerate() {
                    pair_up(&block[its_groups.clone()], &mut queries);
                    match distances {
                        Some(distances) => distances.score(kernel, head, (number, &queries), keys, &window, scores),
                        None => score(kernel, &queries[0], keys, &window, scores),
                    }
                    softmax(scores, to_power, &window, shares);
                    let ours = each!(lane => u32::from(window.contains(&(number * LANES + lane))));
                    for group in its_groups.clone() {
                        weigh(
                            kernel,
                            blocks,
                            2 * groups + group,
                            &window,
                            shares,
                            #[inline(always)]
                            |i, new| {
                                let feature = &mut attended[number][group * GROUP_WIDTH + i];
                                let old = *feature;
                                *feature = each!(lane => if ours.0[lane] == 1 { new.0[lane] } else { old.0[lane] });
                            },
                        );
                    }
                }
            }
        },
    );
}

/// The dot products of the queries with each key in `window`, and perhaps a few beside it.
#[inline(always)]
fn score<K: Kernel>(
    kernel: K,
    queries: &PairedFeatures,
    keys: &[PairedFeatures],
    window: &Range<usize>,
    scores: &mut [Lanes],
) {
    for tile in window.start / K::SUMS..window.end.div_ceil(K::SUMS) {
        let first = tile * K::SUMS;
        let mut sums = [Lanes([0; LANES]); MOST_SUMS];
        for (&query, keys) in queries.iter().zip(&keys[first / LANES]) {
            let keys = &keys.0[first % LANES..][..K::SUMS];
            for_each_sum!(K, i => sums[i] = kernel.add_pair_products(sums[i], query, Lanes([keys[i]; LANES])));
        }
        for_each_sum!(K, i => scores[first + i] = sums[i].to_floats());
    }
}

/// The share of attention that each pair of keys gets. A key outside `window` that fills up a pair gets none.
#[inline(always)]
fn softmax(scores: &mut [Lanes], to_power: f32, window: &Range<usize>, shares: &mut [Pairs]) {
    let (mut highest, mut total) = (Lanes::from(f32::MIN), Lanes::ZERO);
    for &score in &scores[window.clone()] {
        highest = highest.max(score);
    }
    for score in &mut scores[window.clone()] {
        *score = ((*score - highest) * to_power).exp2();
        total = total + *score;
    }
    let pairs = window.start / 2..window.end.div_ceil(2);
    scores[2 * pairs.start..window.start].fill(Lanes::ZERO);
    scores[window.end..2 * pairs.end].fill(Lanes::ZERO);
    let scale = Lanes::from(SHARE_ONE) / total;
    for (share, &[low, high]) in shares[pairs.clone()].iter_mut().zip(&scores.as_chunks().0[pairs]) {
        let (low, high) = ((low * scale).rounded_bits(), (high * scale).rounded_bits());
        *share = each!(lane => low.0[lane] & 0xffff | high.0[lane] << 16);
    }
}

/// Adds up the values at `place` in `window`, each times its share, and hands each feature to `emit` with its number.
#[inline(always)]
fn weigh<K: Kernel>(
    kernel: K,
    blocks: &[Projections],
    place: usize,
    window: &Range<usize>,
    shares: &[Pairs],
    mut emit: impl FnMut(usize, Lanes),
) {
    for tile in 0..GROUP_WIDTH / K::SUMS {
        let mut sums = [Lanes([0; LANES]); MOST_SUMS];
        for pair in window.start / 2..window.end.div_ceil(2) {
            let (share, values) = (shares[pair], &blocks[pair / (LANES / 2)][place]);
            let values = &values[tile * K::SUMS..][..K::SUMS];
            for_each_sum!(K, i => {
                let values = pair_of(values[i].0.as_chunks().0[pair % (LANES / 2)]);
                sums[i] = kernel.add_pair_products(sums[i], share, Lanes([values; LANES]));
            });
        }
        for_each_sum!(K, i => emit(tile * K::SUMS + i, sums[i].to_floats() * (1.0 / (SHARE_ONE * FEATURE_ONE))));
    }
}
