//! Many trainings at once. A pack is several CPU vectors, because one alone waits on its own latency.

use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use fearless_simd::prelude::*;

use super::functions;
use super::traits::{Fraction, Lanes, Real};

#[derive(Clone, Copy)]
pub struct Pack<S: Simd, const N: usize>([S::f64s; N]);

#[derive(Clone, Copy)]
pub struct PackMask<S: Simd, const N: usize>([S::mask64s; N]);

/// An array of `N` vectors. Unlike `array::from_fn` it has no closure, which might not be inlined.
macro_rules! each {
    ($i:ident => $vector:expr) => {{
        let $i = 0;
        let mut vectors = [$vector; N];
        let mut $i = 1;
        while $i < N {
            vectors[$i] = $vector;
            $i += 1;
        }
        vectors
    }};
}

macro_rules! operator {
    ($type:ident: $($trait:ident $method:ident),*) => {$(
        impl<S: Simd, const N: usize> $trait for $type<S, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(each!(i => self.0[i].$method(other.0[i])))
            }
        }
    )*};
}
operator!(Pack: Add add, Sub sub, Mul mul, Div div);
operator!(PackMask: BitAnd bitand, BitOr bitor);

macro_rules! operator_with_constant {
    ($($trait:ident $method:ident),*) => {$(
        impl<S: Simd, const N: usize> $trait<f64> for Pack<S, N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: f64) -> Self {
                self.$method(self.constant(other))
            }
        }
    )*};
}
operator_with_constant!(Add add, Sub sub, Mul mul, Div div);

impl<S: Simd, const N: usize> Neg for Pack<S, N> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self(each!(i => -self.0[i]))
    }
}

impl<S: Simd, const N: usize> Not for PackMask<S, N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(each!(i => !self.0[i]))
    }
}

impl<S: Simd, const N: usize> Pack<S, N> {
    const VECTOR: usize = <S::f64s as SimdBase<S>>::LEN;

    #[inline(always)]
    pub fn zero(simd: S) -> Self {
        Self([S::f64s::splat(simd, 0.0); N])
    }

    #[inline(always)]
    fn simd(self) -> S {
        self.0[0].token()
    }
}

impl<S: Simd, const N: usize> Real for Pack<S, N> {
    type Mask = PackMask<S, N>;

    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        Self([S::f64s::splat(self.simd(), value); N])
    }

    #[inline(always)]
    fn mul_add(self, a: Self, b: Self) -> Self {
        Self(each!(i => self.0[i].mul_add_precise(a.0[i], b.0[i])))
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self(each!(i => self.0[i].abs()))
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        Self(each!(i => self.0[i].sqrt()))
    }

    #[inline(always)]
    fn exp(self) -> Fraction<Self> {
        functions::exp(self)
    }

    #[inline(always)]
    fn tanh(self) -> Self {
        functions::tanh(self)
    }

    #[inline(always)]
    fn below(self, other: Self) -> Self::Mask {
        PackMask(each!(i => self.0[i].simd_lt(other.0[i])))
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> Self::Mask {
        PackMask(each!(i => self.0[i].simd_ge(other.0[i])))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self::Mask {
        PackMask(each!(i => self.0[i].simd_eq(other.0[i])))
    }

    #[inline(always)]
    fn select(condition: Self::Mask, then: Self, otherwise: Self) -> Self {
        // By bits: a blend that is stored over one of its operands becomes a masked store, which is very slow on AMD.
        Self(
            each!(i => S::f64s::from_bits(otherwise.0[i].to_bits() ^ ((then.0[i].to_bits() ^ otherwise.0[i].to_bits()) & condition.0[i].to_vector().bitcast::<S::u64s>()))),
        )
    }

    // x86's instructions treat NaN just as the definition by `select` does; NEON's do not.
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(each!(i => other.0[i].max(self.0[i])))
    }

    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(each!(i => other.0[i].min(self.0[i])))
    }
}

impl<S: Simd, const N: usize> Lanes for Pack<S, N> {
    const COUNT: usize = N * Self::VECTOR;
    // Only AVX2, with four numbers to a vector, has 16 registers and not 32.
    const IN_REGISTERS: usize = if Self::VECTOR == 4 { 12 / N } else { 24 / N };

    #[inline(always)]
    fn lane(&self, lane: usize) -> f64 {
        self.0[lane / Self::VECTOR][lane % Self::VECTOR]
    }

    #[inline(always)]
    fn set_lane(&mut self, lane: usize, value: f64) {
        self.0[lane / Self::VECTOR][lane % Self::VECTOR] = value;
    }

    #[inline(always)]
    fn load(self, values: &[f64]) -> Self {
        let values = &values[..Self::COUNT];
        Self(each!(i => S::f64s::from_slice(self.simd(), &values[i * Self::VECTOR..][..Self::VECTOR])))
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn prefetch(self, address: *const f64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        fearless_simd::kernel!(
            #[inline(always)]
            fn request(_simd: Sse2, address: *const i8) {
                _mm_prefetch::<_MM_HINT_T0>(address);
            }
        );
        if let Some(sse2) = self.simd().level().as_sse2() {
            request(sse2, address.cast());
        }
    }

    #[inline(always)]
    fn bits(mask: Self::Mask) -> u64 {
        let mut bits = 0;
        for i in 0..N {
            bits |= mask.0[i].to_bitmask() << (i * Self::VECTOR);
        }
        bits
    }

    #[inline(always)]
    fn limit(self, low: f64, high: f64) -> Self {
        // With a NaN, x86 returns the second operand and NEON the NaN: so the value goes second.
        let (low, high) = (self.constant(low).0[0], self.constant(high).0[0]);
        Self(each!(i => high.min(low.max(self.0[i]))))
    }

    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        Self(each!(i => S::f64s::from_bits(self.0[i].to_bits() << 52)))
    }

    #[inline(always)]
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T {
        self.simd().vectorize(work)
    }
}
