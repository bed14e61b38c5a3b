//! Queries, keys and values in 16-bit fixed point.

use super::block::WIDTH;
use super::kernel::Pairs;
use super::lanes::{LANES, Lanes, each};

/// Features come in groups of this many. A head of the tagger has one group, and a head of the judge has two.
pub(super) const GROUP_WIDTH: usize = 32;
const MOST_GROUPS: usize = WIDTH / GROUP_WIDTH;

/// A block's queries group by group, then its keys, then its values. A pruned layer leaves the end unused.
pub(super) type Projections = [Features; 3 * MOST_GROUPS];
pub(super) type Features = [Lanes<i16>; GROUP_WIDTH];
pub(super) type PairedFeatures = [Pairs; GROUP_WIDTH / 2];

#[inline(always)]
pub(super) fn pair_up(groups: &[Features], pairs: &mut [PairedFeatures]) {
    for (pair, &[low, high]) in pairs.as_flattened_mut().iter_mut().zip(groups.as_flattened().as_chunks().0) {
        *pair = each!(lane => pair_of([low.0[lane], high.0[lane]]));
    }
}

#[inline(always)]
pub(super) fn pair_of([low, high]: [i16; 2]) -> u32 {
    u32::from(low.cast_unsigned()) | u32::from(high.cast_unsigned()) << 16
}
