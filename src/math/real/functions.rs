//! exp, tanh and cos from exactly rounded operations, so that they give the same bits everywhere.

use std::f64::consts::{FRAC_PI_2, LN_2, LOG2_E};

use super::traits::{Fraction, Lanes, Real};

/// eˣ = 2ᵏ·(even + r·odd) / (even − r·odd), where x = k·ln 2 + r and |r| ≤ ½ ln 2.
struct Reduced<R> {
    power_of_two: R,
    r: R,
    even: R,
    odd: R,
}

#[inline(always)]
fn reduce<R: Lanes>(x: R) -> Reduced<R> {
    // Adding 1.5·2⁵² rounds to a whole number and leaves it, with the exponent's bias, in the low bits.
    const ROUNDER: f64 = 6_755_399_441_055_744.0 + 1023.0;
    const LN_2_REMAINDER: f64 = 2.319_046_813_846_299_6e-17;
    let shifted = x.mul_add(x.constant(LOG2_E), x.constant(ROUNDER));
    let k = shifted - ROUNDER;
    let r = k.mul_add(x.constant(-LN_2_REMAINDER), k.mul_add(x.constant(-LN_2), x));
    // A rational fit of tanh(r/2) = r·odd / even, within 1.3e-18 of eʳ on this interval.
    let z = r * r;
    let even = z.mul_add(x.constant(0.000_991_750_837_244_8), x.constant(0.111_107_984_152_045_47));
    let odd = z.mul_add(x.constant(3.304_274_554_366_674e-5), x.constant(0.013_887_325_409_357_222));
    Reduced {
        power_of_two: shifted.low_bits_as_exponent(),
        r,
        even: even.mul_add(z, x.constant(1.0)),
        odd: odd.mul_add(z, x.constant(0.5)),
    }
}

/// Gives 0 below −708.7 and ∞ above 709.4.
#[inline(always)]
pub(super) fn exp<R: Lanes>(x: R) -> Fraction<R> {
    let Reduced { power_of_two, r, even, odd } = reduce(x.limit(-709.0, 710.0));
    Fraction { factors: [r.mul_add(odd, even), power_of_two], denominator: (-r).mul_add(odd, even) }
}

/// (e²ˣ − 1) / (e²ˣ + 1), arranged so that nothing cancels near 0.
#[inline(always)]
pub(super) fn tanh<R: Lanes>(x: R) -> R {
    let Reduced { power_of_two, r, even, odd } = reduce((x + x).limit(-80.0, 80.0));
    let (less, more, odd) = (power_of_two - 1.0, power_of_two + 1.0, r * odd);
    (less.mul_add(even, more * odd) / more.mul_add(even, less * odd)).limit(-1.0, 1.0)
}

/// For x in [0, π]: Taylor's series of sin(π/2 − x), in Horner's form.
#[inline(always)]
pub fn cos<R: Real>(x: R) -> R {
    let angle = -x + FRAC_PI_2;
    let mut series = x.constant(1.0);
    for term in 0..11 {
        let order = f64::from(22 - 2 * term);
        series = series.mul_add(angle * angle * (-1.0 / (order * (order + 1.0))), x.constant(1.0));
    }
    angle * series
}

/// ln(1 + e⁻ᶻ) and ln(1 + eᶻ). With t = e^−|z|, ln(1 + t) = 2·atanh(s) for s = t / (2 + t) ≤ ⅓, a series in s².
#[inline(always)]
pub fn softplus<R: Real>(z: R) -> [R; 2] {
    let Fraction { factors: [a, b], denominator } = (-z.abs()).exp();
    let s = a * b / a.mul_add(b, denominator * 2.0);
    let (zero, square) = (z.constant(0.0), s * s);
    let mut series = zero;
    for term in 0..17 {
        series = series.mul_add(square, z.constant(2.0 / f64::from(33 - 2 * term)));
    }
    [series.mul_add(s, (-z).max(zero)), series.mul_add(s, z.max(zero))]
}
