//! The kernel for Arm processors that have NEON's dot products, as Apple's and most others since 2018 do.

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};

use bytemuck::must_cast;

use super::kernel::{Kernel, Pairs, Quads, TILE_ROWS, TileColumn};
use super::lanes::{LANES, Lanes};

/// As many of a tile's rows as the registers can hold.
const ROWS: usize = 2;
/// The instruction takes unsigned bytes on both sides. So this is added to each weight, and its share taken off again.
const LIFT: u8 = 0x80;

type Vectors<T> = [T; LANES / 4];

#[derive(Clone, Copy)]
pub(super) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("dotprod").then_some(Self(()))
    }
}

impl Kernel for Neon {
    const SUMS: usize = 2;

    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn multiply(self, inputs: &[Quads], weights: &[TileColumn], emit: impl FnMut(usize, Lanes<i32>)) {
        // SAFETY: `self` came from `detect`, which found the feature.
        unsafe { multiply(inputs, weights, emit) }
    }

    #[inline(always)]
    fn add_pair_products(self, sums: Lanes<i32>, left: Pairs, right: Pairs) -> Lanes<i32> {
        let mut sums: Vectors<int32x4_t> = must_cast(sums.0);
        let [left, right]: [Vectors<int16x8_t>; 2] = must_cast([left.0, right.0]);
        for (sum, (left, right)) in sums.iter_mut().zip(left.into_iter().zip(right)) {
            // SAFETY: a processor that has the dot products has the rest of NEON.
            *sum = unsafe {
                let low = vmull_s16(vget_low_s16(left), vget_low_s16(right));
                vaddq_s32(*sum, vpaddq_s32(low, vmull_high_s16(left, right)))
            };
        }
        Lanes(must_cast(sums))
    }
}

#[target_feature(enable = "dotprod")]
fn multiply(inputs: &[Quads], weights: &[TileColumn], mut emit: impl FnMut(usize, Lanes<i32>)) {
    let lift = vdupq_n_u8(LIFT);
    let lifted = inputs.iter().fold([vdupq_n_s32(0); _], |sums, quads| add_quads(sums, quads, lift));
    let start = lifted.map(|sum| vnegq_s32(sum));
    for (number, tile) in weights.chunks_exact(inputs.len()).enumerate() {
        for first in (0..TILE_ROWS).step_by(ROWS) {
            let mut sums = [start; ROWS];
            for (quads, column) in inputs.iter().zip(tile) {
                for row in 0..ROWS {
                    let weights = vreinterpretq_u8_u32(vdupq_n_u32(u32::from_le_bytes(column[first + row])));
                    sums[row] = add_quads(sums[row], quads, veorq_u8(weights, lift));
                }
            }
            for (row, &sums) in sums.iter().enumerate() {
                emit(number * TILE_ROWS + first + row, Lanes(must_cast(sums)));
            }
        }
    }
}

/// Stable Rust has no intrinsic for this instruction.
#[inline]
#[target_feature(enable = "dotprod")]
fn add_quads(mut sums: Vectors<int32x4_t>, quads: &Quads, weights: uint8x16_t) -> Vectors<int32x4_t> {
    let quads: Vectors<uint8x16_t> = must_cast(quads.0);
    for (sum, quad) in sums.iter_mut().zip(quads) {
        // SAFETY: it reads and writes only these registers.
        unsafe {
            asm!(
                "udot {:v}.4s, {:v}.16b, {:v}.16b",
                inout(vreg) *sum,
                in(vreg) quad,
                in(vreg) weights,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
    }
    sums
}
