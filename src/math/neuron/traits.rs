//! What every neuron does. `R` is a real number: one `f64`, or several trainings side by side.

use super::About;
use crate::math::parameter::Keys;
use crate::math::real::Real;

/// The inputs of one sample, with x₀ = 1 first where the neuron has a bias.
pub trait Inputs<R> {
    fn count(&self) -> usize;
    fn at(&self, j: usize) -> R;
}

impl<R: Real> Inputs<R> for [R] {
    #[inline(always)]
    fn count(&self) -> usize {
        self.len()
    }

    #[inline(always)]
    fn at(&self, j: usize) -> R {
        self[j]
    }
}

/// u = Σ wⱼxⱼ
#[inline(always)]
pub fn weighted_sum<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized)) -> R {
    let (mut u, w) = (w[0] * x.at(0), &w[..x.count()]);
    // A long sum is taken in four strands, so that one addition need not wait for the last.
    let in_strands = if w.len() > 8 { (w.len() - 1) / 4 * 4 } else { 0 };
    if in_strands > 0 {
        let mut strands = [u.constant(0.0); 4];
        for (four, w) in w[1..].as_chunks::<4>().0.iter().enumerate() {
            for at in 0..4 {
                strands[at] = w[at].mul_add(x.at(1 + 4 * four + at), strands[at]);
            }
        }
        u = u + ((strands[0] + strands[2]) + (strands[1] + strands[3]));
    }
    for (j, w) in w.iter().enumerate().skip(1 + in_strands) {
        u = w.mul_add(x.at(j), u);
    }
    u
}

#[derive(Clone, Copy)]
pub struct Response<R> {
    pub u: R,
    pub y: R,
    /// f′(u)
    pub slope: R,
}

/// One presentation to a neuron that has a rule of its own.
pub struct Lesson<'a, R, X> {
    pub x: &'a X,
    /// The target, or y where there is no teacher.
    pub d: R,
    pub eta: R,
    pub keys: &'a Keys<R>,
}

/// A neuron y = f(u) that needs nothing but f.
pub trait Activation {
    const ABOUT: About;

    /// y and f′(u).
    fn activate<R: Real>(u: R, b: R) -> (R, R);
}

pub trait Neuron {
    const ABOUT: About;

    fn respond<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), keys: &Keys<R>) -> Response<R>;

    /// ∂u/∂wⱼ
    #[inline(always)]
    fn partial<R: Real>(j: usize, _w: &[R], x: &(impl Inputs<R> + ?Sized), _u: R) -> R {
        x.at(j)
    }

    /// What the user is told, where that is not the y that training sees.
    #[inline(always)]
    fn answer<R: Real>(y: R) -> R {
        y
    }

    /// The neuron's own rule, if it has one. `memory` has two numbers for each weight, at first 0.
    #[inline(always)]
    fn learn<R: Real>(_w: &mut [R], _memory: &mut [[R; 2]], _lesson: Lesson<R, impl Inputs<R>>) {}

    /// What stands for (y − d)² without a teacher: by default, the squared distance
    /// from x to the line along w, |x|² − (w·x)² / |w|².
    #[inline(always)]
    fn misfit<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), response: Response<R>) -> R {
        let zero = response.u.constant(0.0);
        let mut square = zero;
        for j in 0..x.count() {
            square = square + x.at(j) * x.at(j);
        }
        let length = weighted_sum(w, w).max(zero + f64::MIN_POSITIVE);
        (square - response.u * response.u / length).max(zero)
    }
}

impl<A: Activation> Neuron for A {
    const ABOUT: About = <A as Activation>::ABOUT;

    #[inline(always)]
    fn respond<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), keys: &Keys<R>) -> Response<R> {
        let u = weighted_sum(w, x);
        let (y, slope) = A::activate(u, keys[0]);
        Response { u, y, slope }
    }
}

/// |x − c|², over the inputs from `first` on.
#[inline(always)]
pub fn squared_distance<R: Real>(c: &[R], x: &(impl Inputs<R> + ?Sized), first: usize) -> R {
    let mut sum = c[0].constant(0.0);
    for (j, &c) in c[..x.count()].iter().enumerate().skip(first) {
        sum = (x.at(j) - c).mul_add(x.at(j) - c, sum);
    }
    sum
}
