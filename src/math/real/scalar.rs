//! One training at a time.

use super::functions;
use super::traits::{Fraction, Lanes, Real};

impl Real for f64 {
    type Mask = bool;

    #[inline(always)]
    fn constant(self, value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn mul_add(self, a: Self, b: Self) -> Self {
        // Without the instruction, `f64::mul_add` calls the C library, and those of Windows are not exact.
        if cfg!(all(windows, any(target_arch = "x86", target_arch = "x86_64"), not(target_feature = "fma"))) {
            libm::fma(self, a, b)
        } else {
            f64::mul_add(self, a, b)
        }
    }

    #[inline(always)]
    fn abs(self) -> Self {
        f64::abs(self)
    }

    #[inline(always)]
    fn sqrt(self) -> Self {
        f64::sqrt(self)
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
    fn below(self, other: Self) -> bool {
        self < other
    }

    #[inline(always)]
    fn at_least(self, other: Self) -> bool {
        self >= other
    }

    #[inline(always)]
    fn equals(self, other: Self) -> bool {
        self == other
    }

    #[inline(always)]
    fn select(condition: bool, then: Self, otherwise: Self) -> Self {
        if condition { then } else { otherwise }
    }
}

impl Lanes for f64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn borrowed(values: &[f64]) -> Option<&[f64]> {
        Some(values)
    }

    #[inline(always)]
    fn lane(&self, _: usize) -> f64 {
        *self
    }

    #[inline(always)]
    fn set_lane(&mut self, _: usize, value: f64) {
        *self = value;
    }

    #[inline(always)]
    fn load(self, values: &[f64]) -> Self {
        values[0]
    }

    #[inline(always)]
    fn bits(mask: bool) -> u64 {
        mask.into()
    }

    #[inline(always)]
    fn limit(self, low: f64, high: f64) -> Self {
        self.clamp(low, high)
    }

    #[inline(always)]
    fn low_bits_as_exponent(self) -> Self {
        f64::from_bits(self.to_bits() << 52)
    }

    #[inline(always)]
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T {
        // Baseline x86 has no fused multiply-add, and calling the library's is several times slower.
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = fearless_simd::Level::new().as_avx2() {
            return fearless_simd::Simd::vectorize(avx2, work);
        }
        work()
    }
}
