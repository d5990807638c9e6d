//! What a number must be able to do.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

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
    /// How many of these the CPU's registers hold, with room left for two more.
    const IN_REGISTERS: usize = 8;

    fn lane(&self, lane: usize) -> f64;
    fn set_lane(&mut self, lane: usize, value: f64);
    /// The first `COUNT` of `values`.
    fn load(self, values: &[f64]) -> Self;
    /// The numbers themselves, if this type has one lane.
    #[inline(always)]
    fn borrowed(_values: &[f64]) -> Option<&[Self]> {
        None
    }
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

/// A quotient not yet divided. `exp` returns one, so that 1 / (1 + eˣ) costs a single division.
#[derive(Clone, Copy)]
pub struct Fraction<R> {
    /// The numerator is the product of these two.
    pub(super) factors: [R; 2],
    pub(super) denominator: R,
}

/// A `Fraction` plus a number.
#[derive(Clone, Copy)]
pub struct Sum<R> {
    numerator: R,
    denominator: R,
}

impl<R: Real> Fraction<R> {
    #[inline(always)]
    pub fn value(self) -> R {
        self.factors[0] * self.factors[1] / self.denominator
    }
}

impl<R: Real> Sum<R> {
    #[inline(always)]
    pub fn recip(self) -> R {
        self.denominator / self.numerator
    }
}

impl<R: Real> Add<Fraction<R>> for f64 {
    type Output = Sum<R>;

    #[inline(always)]
    #[expect(clippy::suspicious_arithmetic_impl, reason = "c + ab/q = (ab + qc)/q")]
    fn add(self, Fraction { factors: [a, b], denominator }: Fraction<R>) -> Sum<R> {
        Sum { numerator: a.mul_add(b, denominator * self), denominator }
    }
}
