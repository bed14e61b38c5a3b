//! The part that differs between processors: exact products of integers.

use super::lanes::{LANES, Lanes, each};

/// Four successive inputs of each piece, a byte each, the first of them lowest.
pub(super) type Quads = Lanes<u32>;

/// Two signed 16-bit inputs of each piece, the first of them lowest.
pub(super) type Pairs = Lanes<u32>;

/// Weights are stored in tiles of this many outputs, in the order that a kernel reads them.
pub(super) const TILE_ROWS: usize = 12;

/// The signed bytes by which each output of a tile weighs one [`Quads`].
pub(super) type TileColumn = [[u8; 4]; TILE_ROWS];

pub(super) const MOST_SUMS: usize = 8;

/// Repeats a statement for each of a kernel's running sums. Written out, they stay in registers in every build.
macro_rules! for_each_sum {
    ($kernel:ty, $i:ident => $statement:expr) => {
        for_each_sum!($kernel, $i => $statement, 0 1 2 3 4 5 6 7)
    };
    ($kernel:ty, $i:ident => $statement:expr, $($number:literal)+) => {
        $(if $number < <$kernel>::SUMS {
            let $i: usize = $number;
            $statement;
        })+
    };
}
pub(super) use for_each_sum;

/// An instruction set. Holding a value proves that this processor has it.
pub(super) trait Kernel: Copy {
    /// How many [`Lanes`] of running sums fit in the registers: a factor of [`MOST_SUMS`].
    const SUMS: usize;

    /// Runs `work`, with these instructions open to all that is inlined in it.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;

    /// Calls `emit` with the number of each output and its dot products. The weights have seven bits.
    fn multiply(self, inputs: &[Quads], weights: &[TileColumn], emit: impl FnMut(usize, Lanes<i32>));

    /// Adds to each sum the dot product of its lane's two pairs.
    fn add_pair_products(self, sums: Lanes<i32>, left: Pairs, right: Pairs) -> Lanes<i32>;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernel for Portable {
    const SUMS: usize = 1;

    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Compilers know a dot product of 16-bit slices when they see one, so the inputs are first laid out as such.
    fn multiply(self, inputs: &[Quads], weights: &[TileColumn], mut emit: impl FnMut(usize, Lanes<i32>)) {
        let width = 4 * inputs.len();
        let mut pieces = vec![0; LANES * width];
        for (lane, piece) in pieces.chunks_exact_mut(width).enumerate() {
            for (four, quads) in piece.as_chunks_mut().0.iter_mut().zip(inputs) {
                *four = quads.0[lane].to_le_bytes().map(i16::from);
            }
        }
        let mut row = vec![[0; 4]; inputs.len()];
        for output in 0..weights.len() / inputs.len() * TILE_ROWS {
            for (four, column) in row.iter_mut().zip(&weights[output / TILE_ROWS * inputs.len()..]) {
                *four = column[output % TILE_ROWS].map(|weight| i16::from(weight.cast_signed()));
            }
            let mut sums = Lanes([0; LANES]);
            for (sum, piece) in sums.0.iter_mut().zip(pieces.chunks_exact(width)) {
                *sum = dot(piece, row.as_flattened());
            }
            emit(output, sums);
        }
    }

    #[inline(always)]
    fn add_pair_products(self, sums: Lanes<i32>, left: Pairs, right: Pairs) -> Lanes<i32> {
        let product = |lane: usize, shift: u32| {
            i32::from((left.0[lane] >> shift) as i16) * i32::from((right.0[lane] >> shift) as i16)
        };
        each!(lane => sums.0[lane].wrapping_add(product(lane, 0)).wrapping_add(product(lane, 16)))
    }
}

/// Of slices whose length is a multiple of 32.
#[inline(always)]
fn dot(left: &[i16], right: &[i16]) -> i32 {
    let mut sum = 0_i32;
    for (left, right) in left.as_chunks::<32>().0.iter().zip(right.as_chunks::<32>().0) {
        // Vectorised run by run, this is three times as fast as what the compiler makes of the whole loop.
        std::hint::black_box(());
        for (&left, &right) in left.iter().zip(right) {
            sum = sum.wrapping_add(i32::from(left).wrapping_mul(i32::from(right)));
        }
    }
    sum
}
