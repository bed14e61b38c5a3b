//! Arithmetic on one feature of 32 pieces at once, in loops that the compiler turns into vector instructions.
//!
//! Lanes never mix and nothing is fused or reordered, so every processor gives the same bits. All of it is inlined
//! by force, because a function that is called instead does not get its caller's instruction set.

use std::ops::{Add, Div, Mul, Sub};

pub(super) const LANES: usize = 32;

/// Adding this rounds a small number to a whole one, and leaves that in the sum's lowest bits.
const ROUNDER: f32 = 12_582_912.0;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Lanes<T = f32>(pub(super) [T; LANES]);

/// Works out an expression for each lane. Unlike a closure, it cannot fail to be inlined.
macro_rules! each {
    ($lane:ident => $value:expr) => {{
        // Keeps the compiler from vectorising an enclosing loop instead, with gathers that are many times slower.
        std::hint::black_box(());
        let mut result = Lanes([Default::default(); LANES]);
        for $lane in 0..LANES {
            result.0[$lane] = $value;
        }
        result
    }};
}
pub(super) use each;

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl<T: Into<Lanes>> $name<T> for Lanes {
            type Output = Lanes;

            #[inline(always)]
            fn $method(self, other: T) -> Lanes {
                let other: Lanes = other.into();
                each!(lane => self.0[lane].$method(other.0[lane]))
            }
        }
    };
}
operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);
operator!(Div, div);

impl From<f32> for Lanes {
    #[inline(always)]
    fn from(value: f32) -> Self {
        Lanes([value; LANES])
    }
}

impl Lanes<i32> {
    #[inline(always)]
    pub(super) fn to_floats(self) -> Lanes {
        each!(lane => self.0[lane] as f32)
    }
}

impl Lanes {
    pub(super) const ZERO: Self = Lanes([0.0; LANES]);

    /// One instruction, where `f32::min` takes three to care for NaN.
    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        each!(lane => if self.0[lane] < other.0[lane] { self.0[lane] } else { other.0[lane] })
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        each!(lane => if self.0[lane] > other.0[lane] { self.0[lane] } else { other.0[lane] })
    }

    /// The nearest whole number, in the lowest 22 bits. A cast would be slower, as it saturates.
    #[inline(always)]
    pub(super) fn rounded_bits(self) -> Lanes<u32> {
        each!(lane => (self.0[lane] + ROUNDER).to_bits())
    }

    /// Two to a power of at most zero, within five millionths. It stops well short of the slow subnormal numbers.
    #[inline(always)]
    pub(super) fn exp2(self) -> Self {
        let power = self.max((-60.0).into());
        let whole = power + ROUNDER;
        let rest = (power - (whole - ROUNDER)).polynomial([0.009570121, 0.055917915, 0.24024744, 0.6931218, 0.9999993]);
        each!(lane => f32::from_bits(rest.0[lane].to_bits().wrapping_add(whole.0[lane].to_bits() << 23)))
    }

    /// A minimax fit, within 0.0003, that meets the two asymptotes at ±4.
    #[inline(always)]
    pub(super) fn gelu(self) -> Self {
        const FIT: [f32; 8] = [
            -5.2992877e-10,
            5.6379484e-08,
            -2.460671e-06,
            5.940566e-05,
            -0.0008974523,
            0.009096728,
            -0.06516851,
            0.3982507,
        ];
        let near = self.max((-4.0).into()).min(4.0.into());
        self * ((near * near).polynomial(FIT) * near + 0.5)
    }

    /// The highest power's coefficient comes first.
    #[inline(always)]
    fn polynomial<const N: usize>(self, coefficients: [f32; N]) -> Self {
        each!(lane => {
            let mut sum = coefficients[0];
            for coefficient in &coefficients[1..] {
                sum = sum * self.0[lane] + coefficient;
            }
            sum
        })
    }
}
