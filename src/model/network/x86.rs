//! The kernels for x86-64, with their unsafe code.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::kernel::{Kernel, Pairs, Quads, TILE_ROWS, TileColumn};
use super::lanes::Lanes;

/// A layer's weights outgrow the nearer caches, so they are asked for this far ahead.
const PREFETCH_BYTES: usize = 4096;

/// Defines a kernel from the features that it needs and from its ways to add dot products to a vector of sums.
macro_rules! kernel {
    (
        $name:ident { features: [$($feature:tt),+], vectors: $vectors:ty, rows: $rows:literal, sums: $sums:literal,
        splat: $splat:ident, add_quads: $add_quads:ident, add_pairs: $add_pairs:ident, }
    ) => {
        #[derive(Clone, Copy)]
        pub(super) struct $name(());

        impl $name {
            pub(super) fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }

            $(#[target_feature(enable = $feature)])+
            fn enter_unchecked<T>(work: impl FnOnce() -> T) -> T {
                work()
            }

            $(#[target_feature(enable = $feature)])+
            fn multiply_unchecked(inputs: &[Quads], weights: &[TileColumn], mut emit: impl FnMut(usize, Lanes<i32>)) {
                for (number, tile) in weights.chunks_exact(inputs.len()).enumerate() {
                    for group in 0..TILE_ROWS / $rows {
                        for (row, &sums) in Self::dot_products(inputs, tile, group).iter().enumerate() {
                            emit(number * TILE_ROWS + group * $rows + row, Lanes(must_cast(sums)));
                        }
                    }
                }
            }

            /// For as many of a tile's rows as the registers can hold.
            #[inline]
            $(#[target_feature(enable = $feature)])+
            fn dot_products(inputs: &[Quads], tile: &[TileColumn], group: usize) -> [$vectors; $rows] {
                let mut sums = [[$splat(0); _]; $rows];
                for (&quads, column) in inputs.iter().zip(tile) {
                    _mm_prefetch::<_MM_HINT_T0>(column.as_ptr().wrapping_byte_add(PREFETCH_BYTES).cast());
                    let quads: $vectors = must_cast(quads.0);
                    for row in 0..$rows {
                        let weights = $splat(i32::from_le_bytes(column[group * $rows + row]));
                        for part in 0..quads.len() {
                            sums[row][part] = $add_quads(sums[row][part], quads[part], weights);
                        }
                    }
                }
                sums
            }
        }

        impl Kernel for $name {
            const SUMS: usize = $sums;

            #[inline(always)]
            fn enter<T>(self, work: impl FnOnce() -> T) -> T {
                // SAFETY: `self` came from `detect`, which found the features.
                unsafe { Self::enter_unchecked(work) }
            }

            #[inline(always)]
            fn multiply(self, inputs: &[Quads], weights: &[TileColumn], emit: impl FnMut(usize, Lanes<i32>)) {
                // SAFETY: `self` came from `detect`, which found the features.
                unsafe { Self::multiply_unchecked(inputs, weights, emit) }
            }

            #[inline(always)]
            fn add_pair_products(self, sums: Lanes<i32>, left: Pairs, right: Pairs) -> Lanes<i32> {
                let (mut sums, left, right): ($vectors, $vectors, $vectors) =
                    (must_cast(sums.0), must_cast(left.0), must_cast(right.0));
                for part in 0..sums.len() {
                    // SAFETY: `self` came from `detect`, which found the features.
                    sums[part] = unsafe { $add_pairs(sums[part], left[part], right[part]) };
                }
                Lanes(must_cast(sums))
            }
        }
    };
}

kernel!(Avx512 {
    features: ["avx512f", "avx512bw", "avx512vnni"],
    vectors: [__m512i; 2],
    rows: 12,
    sums: 8,
    splat: _mm512_set1_epi32,
    add_quads: _mm512_dpbusd_epi32,
    add_pairs: _mm512_dpwssd_epi32,
});

kernel!(AvxVnni {
    features: ["avx2", "avxvnni"],
    vectors: [__m256i; 4],
    rows: 2,
    sums: 2,
    splat: _mm256_set1_epi32,
    add_quads: _mm256_dpbusd_avx_epi32,
    add_pairs: _mm256_dpwssd_avx_epi32,
});

kernel!(Avx2 {
    features: ["avx2"],
    vectors: [__m256i; 4],
    rows: 2,
    sums: 2,
    splat: _mm256_set1_epi32,
    add_quads: add_quads,
    add_pairs: add_pairs,
});

/// With weights of seven bits, a pair of products never saturates its sixteen.
#[inline]
#[target_feature(enable = "avx2")]
fn add_quads(sums: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
    add_pairs(sums, _mm256_maddubs_epi16(inputs, weights), _mm256_set1_epi16(1))
}

#[inline]
#[target_feature(enable = "avx2")]
fn add_pairs(sums: __m256i, inputs: __m256i, weights: __m256i) -> __m256i {
    _mm256_add_epi32(sums, _mm256_madd_epi16(inputs, weights))
}
