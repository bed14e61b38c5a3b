//! Self-attention within one window, in 16-bit fixed point: a block of queries at a time, against each key in turn.

use std::f32::consts::LOG2_E;
use std::ops::Range;

use super::kernel::{Kernel, MOST_SUMS, Pairs};
use super::lanes::{LANES, Lanes, each};
use super::{Block, WIDTH};

pub(super) const HEAD_WIDTH: usize = 32;
const MOST_HEADS: usize = WIDTH / HEAD_WIDTH;

/// Queries, keys and values are clipped to this size, as in `training/export.py`, so that no sum overflows.
pub(super) const LIMIT: f32 = 31.0;
/// What stands for 1 in them, and in the shares of attention.
const FEATURE_ONE: f32 = 256.0;
const SHARE_ONE: f32 = 16384.0;

/// A block's queries head by head, then its keys, then its values. A pruned layer leaves the end unused.
pub(super) type Projections = [Features; 3 * MOST_HEADS];
type Features = [Lanes<i16>; HEAD_WIDTH];
type PairedFeatures = [Pairs; HEAD_WIDTH / 2];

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
    heads: usize,
    window: &Range<usize>,
    attended: &mut [Block],
    Workspace { keys, scores, shares }: &mut Workspace,
) {
    let touched = window.start / LANES..window.end.div_ceil(LANES);
    let window = window.start - touched.start * LANES..window.end - touched.start * LANES;
    let (blocks, attended) = (&blocks[touched.clone()], &mut attended[touched]);
    keys.resize(blocks.len(), [Lanes([0; LANES]); _]);
    scores.resize(blocks.len() * LANES, Lanes::ZERO);
    shares.resize(scores.len() / 2, Lanes([0; LANES]));
    let (keys, scores, shares) = (&mut keys[..], &mut scores[..], &mut shares[..]);
    kernel.enter(
        #[inline(always)]
        || {
            let mut queries = [Lanes([0; LANES]); _];
            for head in 0..heads {
                for (block, keys) in blocks.iter().zip(&mut *keys) {
                    pair_up(&block[heads + head], keys);
                }
                for (number, block) in blocks.iter().enumerate() {
                    pair_up(&block[head], &mut queries);
                    score(kernel, &queries, keys, &window, scores);
                    softmax(scores, &window, shares);
                    let ours = each!(lane => u32::from(window.contains(&(number * LANES + lane))));
                    weigh(
                        kernel,
                        blocks,
                        2 * heads + head,
                        &window,
                        shares,
                        #[inline(always)]
                        |i, new| {
                            let feature = &mut attended[number][head * HEAD_WIDTH + i];
                            let old = *feature;
                            *feature = each!(lane => if ours.0[lane] == 1 { new.0[lane] } else { old.0[lane] });
                        },
                    );
                }
            }
        },
    );
}

#[inline(always)]
fn pair_up(features: &Features, pairs: &mut PairedFeatures) {
    for (pair, &[low, high]) in pairs.iter_mut().zip(features.as_chunks().0) {
        *pair = each!(lane => pair_of([low.0[lane], high.0[lane]]));
    }
}

#[inline(always)]
fn pair_of([low, high]: [i16; 2]) -> u32 {
    u32::from(low.cast_unsigned()) | u32::from(high.cast_unsigned()) << 16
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
            for (sum, &key) in sums.iter_mut().zip(&keys.0[first % LANES..][..K::SUMS]) {
                *sum = kernel.add_pair_products(*sum, query, key);
            }
        }
        for (score, sum) in scores[first..][..K::SUMS].iter_mut().zip(&sums) {
            *score = sum.to_floats();
        }
    }
}

/// The share of attention that each pair of keys gets. A key outside `window` that fills up a pair gets none.
#[inline(always)]
fn softmax(scores: &mut [Lanes], window: &Range<usize>, shares: &mut [Pairs]) {
    let to_power = LOG2_E / (HEAD_WIDTH as f32).sqrt() / (FEATURE_ONE * FEATURE_ONE);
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
    for tile in 0..HEAD_WIDTH / K::SUMS {
        let mut sums = [Lanes([0; LANES]); MOST_SUMS];
        for pair in window.start / 2..window.end.div_ceil(2) {
            let (share, values) = (shares[pair], &blocks[pair / (LANES / 2)][place]);
            for (sum, values) in sums.iter_mut().zip(&values[tile * K::SUMS..][..K::SUMS]) {
                let values = pair_of(values.0.as_chunks().0[pair % (LANES / 2)]);
                *sum = kernel.add_pair_products(*sum, share, values);
            }
        }
        for (i, sum) in sums[..K::SUMS].iter().enumerate() {
            emit(tile * K::SUMS + i, sum.to_floats() * (1.0 / (SHARE_ONE * FEATURE_ONE)));
        }
    }
}
