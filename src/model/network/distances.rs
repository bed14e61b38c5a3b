//! DeBERTa's attention, which knows how far a query stands from its key and not where either stands.
//!
//! Each distance has a query `Q` and a key `K` of its own, and the score is `q·k + q·K + Q·k`. That is worked out as
//! `(q + Q)·(k + K) - Q·K`, with one product in place of three. The lanes of a block are successive distances from any
//! one key, so `Q` and `K` are plain loads from tables in the order of distance.

use std::ops::Range;

use bytemuck::must_cast;

use super::block::{Block, WIDTH, row_of};
use super::kernel::{Kernel, MOST_SUMS, Pairs, for_each_sum};
use super::lanes::{LANES, Lanes, each};
use super::projections::{GROUP_WIDTH, PairedFeatures, Projections, pair_up};

/// The longest window that the tables reach across.
pub(in crate::model) const MOST_PIECES: usize = 256;
/// Where a table has the distance zero. The margin is for the lanes of a block that lie outside the window.
const ZERO_AT: usize = MOST_PIECES + 2 * LANES;
const TABLE_LENGTH: usize = 2 * ZERO_AT;
const PAIRS_IN_A_HEAD: usize = Distances::GROUPS_IN_A_HEAD * GROUP_WIDTH / 2;

type Table<T> = [T; TABLE_LENGTH];

/// One layer's tables.
pub(super) struct Distances {
    /// `Q` and `K` for each pair of features.
    pairs: Vec<[Table<u32>; 2]>,
    /// `-Q·K` for each head.
    offsets: Vec<Table<i32>>,
}

/// The embedded distances in the order of a table, from a row for each of `-MOST_PIECES..=MOST_PIECES`.
pub(super) fn in_blocks(rows: &[f32]) -> Vec<Block> {
    let mut blocks = vec![[Lanes::ZERO; WIDTH]; TABLE_LENGTH / LANES];
    for (row, at) in (ZERO_AT - MOST_PIECES..=ZERO_AT + MOST_PIECES).enumerate() {
        for (feature, &value) in blocks[at / LANES].iter_mut().zip(row_of(rows, row)) {
            feature.0[at % LANES] = value;
        }
    }
    blocks
}

impl Distances {
    pub(super) const GROUPS_IN_A_HEAD: usize = 2;

    pub(super) fn new(kernel: impl Kernel, blocks: &[Projections]) -> Self {
        let mut pairs = vec![[[0; TABLE_LENGTH]; 2]; WIDTH / 2];
        let mut offsets = vec![[0_i32; TABLE_LENGTH]; WIDTH / 2 / PAIRS_IN_A_HEAD];
        let mut paired = [[Lanes([0; LANES]); _]; 2 * WIDTH / GROUP_WIDTH];
        for (number, block) in blocks.iter().enumerate() {
            pair_up(block, &mut paired);
            let (queries, keys) = paired.as_flattened().split_at(WIDTH / 2);
            for (pair, (&query, &key)) in queries.iter().zip(keys).enumerate() {
                pairs[pair][0].as_chunks_mut().0[number] = query.0;
                pairs[pair][1].as_chunks_mut().0[number] = key.0;
                let offsets = &mut offsets[pair / PAIRS_IN_A_HEAD].as_chunks_mut::<LANES>().0[number];
                let products = kernel.add_pair_products(Lanes([0; LANES]), query, key);
                *offsets = each!(lane => offsets[lane].wrapping_sub(products.0[lane])).0;
            }
        }
        Distances { pairs, offsets }
    }

    /// One head's scores for the queries of a block against each key in `window`, and perhaps a few beside it.
    #[inline(always)]
    pub(super) fn score<K: Kernel>(
        &self,
        kernel: K,
        head: usize,
        (block, queries): (usize, &[PairedFeatures]),
        keys: &[PairedFeatures],
        window: &Range<usize>,
        scores: &mut [Lanes],
    ) {
        let tables = &self.pairs[head * PAIRS_IN_A_HEAD..][..PAIRS_IN_A_HEAD];
        for tile in window.start / K::SUMS..window.end.div_ceil(K::SUMS) {
            let first = tile * K::SUMS;
            // The tile's last key is at the least distance.
            let least = ZERO_AT + block * LANES - (first + K::SUMS - 1);
            let reach = least..least + LANES + K::SUMS - 1;
            let keys = keys[first / LANES * Self::GROUPS_IN_A_HEAD..].as_flattened();
            let mut sums = [Lanes([0; LANES]); MOST_SUMS];
            let offsets = &self.offsets[head][reach.clone()];
            for_each_sum!(K, i => sums[i] = lanes_from(offsets, K::SUMS - 1 - i));
            for ((&query, keys), [of_query, of_key]) in queries.as_flattened().iter().zip(keys).zip(tables) {
                let (of_query, of_key) = (&of_query[reach.clone()], &of_key[reach.clone()]);
                let keys = &keys.0[first % LANES..][..K::SUMS];
                for_each_sum!(K, i => {
                    let query = added(query, lanes_from(of_query, K::SUMS - 1 - i));
                    let key = added(Lanes([keys[i]; LANES]), lanes_from(of_key, K::SUMS - 1 - i));
                    sums[i] = kernel.add_pair_products(sums[i], query, key);
                });
            }
            for_each_sum!(K, i => scores[first + i] = sums[i].to_floats());
        }
    }
}

#[inline(always)]
fn lanes_from<T: Copy>(table: &[T], start: usize) -> Lanes<T> {
    Lanes(*table[start..].first_chunk().expect("a table reaches across any window"))
}

#[inline(always)]
fn added(left: Pairs, right: Pairs) -> Pairs {
    let (mut sums, right): ([i16; 2 * LANES], [i16; 2 * LANES]) = (must_cast(left.0), must_cast(right.0));
    for i in 0..2 * LANES {
        sums[i] = sums[i].wrapping_add(right[i]);
    }
    Lanes(must_cast(sums))
}
