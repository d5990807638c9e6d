//! The number type that every formula is written in.
//!
//! A [`Real`] is one `f64`, a pack of them with one training to a lane, or a symbol that records the
//! formula for the report's script. Lanes cannot branch, so formulas use [`Real::select`] for `if`.
//! Every operation rounds the same way in all of them, on every CPU.

mod functions;
mod pack;
mod scalar;
mod symbol;
#[cfg(test)]
mod tests;
mod width;

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

pub use functions::{Fraction, cos};
pub use symbol::{Operation, Tape};
pub use width::{Task, Width};

pub trait Real:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Add<f64, Output = Self>
    + Sub<f64, Output = Self>
    + Mul<f64, Output = Self>
    + Div<f64, Output = Self>
    + Neg<Output = Self>
{
    /// A truth value for each lane.
    type Mask: Copy + BitAnd<Output = Self::Mask> + BitOr<Output = Self::Mask> + Not<Output = Self::Mask>;

    /// The constant `value`, as a number of the same kind as `self`.
    fn constant(self, value: f64) -> Self;
    /// self·a + b, rounded once.
    fn mul_add(self, a: Self, b: Self) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
    fn exp(self) -> Fraction<Self>;
    fn tanh(self) -> Self;
    fn below(self, other: Self) -> Self::Mask;
    fn at_least(self, other: Self) -> Self::Mask;
    fn equals(self, other: Self) -> Self::Mask;
    fn select(condition: Self::Mask, then: Self, otherwise: Self) -> Self;

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self::select(self.below(other), other, self)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self::select(other.below(self), other, self)
    }

    #[inline(always)]
    fn is_finite(self) -> Self::Mask {
        self.abs().below(self.constant(f64::INFINITY))
    }

    /// True in no lane.
    #[inline(always)]
    fn never(self) -> Self::Mask {
        self.below(self)
    }

    /// 1 where `condition` holds, 0 elsewhere.
    #[inline(always)]
    fn one_if(self, condition: Self::Mask) -> Self {
        Self::select(condition, self.constant(1.0), self.constant(0.0))
    }
}

/// A [`Real`] that holds actual numbers, which the engine can put in and take out.
pub trait Lanes: Real + Send + Sync + 'static {
    const COUNT: usize;

    fn lane(&self, lane: usize) -> f64;
    fn set_lane(&mut self, lane: usize, value: f64);
    /// The first `COUNT` of `values`.
    fn load(self, values: &[f64]) -> Self;
    /// Each of `values` in every lane. `scratch` has the same length, and may be used for it.
    fn in_every_lane<'a>(values: &'a [f64], scratch: &'a mut [Self]) -> &'a [Self];
    /// A hint that the memory at this address, if there is any, will soon be read.
    #[inline(always)]
    fn prefetch(self, _address: *const f64) {}
    /// The mask with a bit for each lane.
    fn bits(mask: Self::Mask) -> u64;
    /// Limits to [`low`, `high`]; NaN stays NaN.
    fn limit(self, low: f64, high: f64) -> Self;
    /// The number whose exponent field is the lowest bits of `self`.
    fn low_bits_as_exponent(self) -> Self;
    /// Runs `work` compiled for this type's instruction set. Only what is inlined into `work` gains,
    /// so it and everything that it calls must be `#[inline(always)]`.
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T;
}

/// The positions of the set bits, from the lowest.
#[inline(always)]
pub fn lanes_in(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lane
    })
}
