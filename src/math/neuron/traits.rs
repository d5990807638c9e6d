//! What every neuron does. `R` is a real number: one `f64`, or several trainings side by side.

use super::about::{Learning, NeuronInfo};
use crate::math::parameter::ParameterValues;
use crate::math::real::Real;

/// A step neuron has no keys of its own. Given these, it takes every sum as computed, as reports of format 1 need.
pub const AS_COMPUTED: ParameterValues<f64> = [-1.0; 3];

/// A sum this much smaller than its terms is what rounding has left of 0.
#[inline(always)]
pub fn rounding<R: Real>(keys: &ParameterValues<R>) -> R {
    let zero = keys[0].constant(0.0);
    R::select(keys[0].below(zero), zero, zero + 1e-12)
}

/// u = Σ wⱼxⱼ
#[inline(always)]
pub fn weighted_sum<R: Real>(w: &[R], x: &[R]) -> R {
    let mut u = w[0].constant(0.0);
    for (w, &x) in w.iter().zip(x) {
        u = w.mul_add(x, u);
    }
    u
}

/// |x − c|²
#[inline(always)]
pub fn squared_distance<R: Real>(c: &[R], x: &[R]) -> R {
    let mut sum = c[0].constant(0.0);
    for (&c, &x) in c.iter().zip(x) {
        sum = (x - c).mul_add(x - c, sum);
    }
    sum
}

#[derive(Clone, Copy)]
pub struct Response<R> {
    pub u: R,
    pub y: R,
    /// f′(u)
    pub slope: R,
}

/// One sample shown to a neuron that has a rule of its own.
pub struct Stimulus<'a, R> {
    pub x: &'a [R],
    /// The target, or y where there is no teacher.
    pub d: R,
    pub eta: R,
    pub keys: &'a ParameterValues<R>,
    /// How many samples each unit has won so far, for a rule under which units compete.
    pub wins: &'a mut [R],
}

/// A neuron y = f(u) that needs nothing but f.
pub trait Activation {
    const ABOUT: NeuronInfo;

    /// y and f′(u).
    fn activate<R: Real>(u: R, b: R) -> (R, R);
}

pub trait Neuron {
    const ABOUT: NeuronInfo;

    /// `u` is the weighted sum of `x`, which has x₀ = 1 first where the neuron has a bias.
    fn respond<R: Real>(u: R, w: &[R], x: &[R], keys: &ParameterValues<R>) -> Response<R>;

    /// ∂u/∂wⱼ
    #[inline(always)]
    fn partial<R: Real>(j: usize, _w: &[R], x: &[R], _u: R) -> R {
        x[j]
    }

    /// What the user is told, where that is not the y that training sees.
    #[inline(always)]
    fn answer<R: Real>(y: R) -> R {
        y
    }

    /// The neuron's own rule, if it has one.
    #[inline(always)]
    fn learn<R: Real>(_w: &mut [R], _stimulus: Stimulus<R>) {}

    /// What stands for (y − d)² without a teacher: by default, the squared distance
    /// from x to the line along w, |x|² − (w·x)² / |w|².
    #[inline(always)]
    fn misfit<R: Real>(w: &[R], x: &[R], response: Response<R>) -> R {
        let zero = response.u.constant(0.0);
        let mut square = zero;
        for &x in x {
            square = square + x * x;
        }
        let length = weighted_sum(w, w).max(zero + f64::MIN_POSITIVE);
        (square - response.u * response.u / length).max(zero)
    }
}

impl<A: Activation> Neuron for A {
    const ABOUT: NeuronInfo = <A as Activation>::ABOUT;

    #[inline(always)]
    fn respond<R: Real>(u: R, w: &[R], x: &[R], keys: &ParameterValues<R>) -> Response<R> {
        let jumps_at_zero = const { matches!(<A as Activation>::ABOUT.learning, Learning::Corrections) };
        let u = if jumps_at_zero { as_on_paper(u, w, x, rounding(keys)) } else { u };
        let (y, slope) = A::activate(u, keys[0]);
        Response { u, y, slope }
    }
}

/// 0.1 + 0.2 − 0.3 is 0, and a step neuron must answer accordingly.
#[inline(always)]
fn as_on_paper<R: Real>(u: R, w: &[R], x: &[R], rounding: R) -> R {
    let zero = u.constant(0.0);
    let mut largest_term = zero;
    for (&w, &x) in w.iter().zip(x) {
        largest_term = largest_term.max((w * x).abs());
    }
    R::select(u.abs().below(largest_term * rounding), zero, u)
}
