//! What one sample adds to the error E and to the direction g.

use super::loss::{Loss, Rule, add_cross_entropy, add_squared};
use super::sums::{Sums, triangle};
use crate::math::neuron::{Learning, Neuron, Outputs, Response, Teacher};
use crate::math::parameter::ParameterValues;
use crate::math::real::Real;

#[derive(Clone, Copy)]
pub struct Sample<'a, R> {
    /// With x₀ = 1 first where the neuron has a bias.
    pub x: &'a [R],
    pub d: R,
    /// The weight of its class.
    pub c: R,
}

/// What a pass over the samples is to find.
#[derive(Clone, Copy, PartialEq)]
pub struct PassOptions {
    pub loss: Loss,
    pub rule: Option<Rule>,
    pub teacher: bool,
    /// The classes' threshold, where only a mistake adds to g.
    pub only_mistakes: Option<f64>,
    pub watch: Watch,
}

/// The weights that a pass tries, and what it is to find.
#[derive(Clone, Copy)]
pub struct Probe<'a, R> {
    pub w: &'a [R],
    pub keys: &'a ParameterValues<R>,
    pub options: PassOptions,
}

/// What is wanted besides E and g.
#[derive(Clone, Copy, PartialEq)]
pub struct Watch {
    /// The largest |xⱼ(y − d)|.
    pub correction: bool,
    /// The count of samples whose y and d lie on different sides of this threshold.
    pub mistakes: Option<f64>,
}

/// Adds the sample, whose weighted sum is u, to E and to g.
#[inline(always)]
pub fn add_sample<N: Neuron, R: Real>(sums: &mut Sums<R>, u: R, sample: Sample<R>, probe: &Probe<R>) -> Response<R> {
    let (Sample { x, d, c }, Probe { w, keys, options }) = (sample, *probe);
    let response = N::respond(u, w, x, keys);
    if N::ABOUT.teacher != Teacher::Required && !options.teacher {
        sums.error = sums.error + N::misfit(w, x, response) * 0.5;
        return response;
    }
    let delta = add_error::<N, R>(&mut sums.error, response, [d, c], keys[0], options);
    for (j, g) in sums.g[..x.len()].iter_mut().enumerate() {
        // ∂u/∂wⱼ, which for a weighted sum is xⱼ
        *g = delta.mul_add(N::partial(j, w, x, response.u), *g);
    }
    sums.add_extras::<N>(response, sample, probe);
    response
}

/// Adds to E. Returns δ, which makes δ·xⱼ the sample's part of gⱼ.
#[inline(always)]
pub fn add_error<N: Neuron, R: Real>(e: &mut R, out: Response<R>, [d, c]: [R; 2], b: R, options: PassOptions) -> R {
    let derivative = match (options.loss, N::ABOUT.outputs) {
        (Loss::CrossEntropy, Outputs::Between(low, high)) if const { N::ABOUT.is_logistic } => {
            add_cross_entropy(e, out, d, c, b, [low, high])
        }
        _ => add_squared(e, out, d, c),
    };
    let delta = if options.rule == Some(Rule::Delta) { derivative } else { c * (out.y - d) };
    if let Some(threshold) = options.only_mistakes { delta * mistake(out.y, d, threshold) } else { delta }
}

impl PassOptions {
    /// h, which makes h·xᵢ·xⱼ the sample's part of the curvature: of JᵀJ, or under cross-entropy of the Hessian.
    #[inline(always)]
    pub fn curvature_factor<R: Real>(self, slope: R, c: R, b: R) -> R {
        c * slope * if self.loss == Loss::CrossEntropy { b } else { slope }
    }
}

impl Watch {
    pub const NOTHING: Self = Self { correction: false, mistakes: None };
}

/// 1 if y and d lie on different sides of the threshold.
#[inline(always)]
fn mistake<R: Real>(y: R, d: R, threshold: f64) -> R {
    let (said_high, is_high) = (y.at_least(y.constant(threshold)), d.at_least(y.constant(threshold)));
    y.one_if((said_high & !is_high) | (is_high & !said_high))
}

impl<R: Real> Sums<R> {
    /// What the stop rule watches, and the curvature if the strategy uses it.
    #[inline(always)]
    fn add_extras<N: Neuron>(&mut self, response: Response<R>, Sample { x, d, c }: Sample<R>, probe: &Probe<R>) {
        self.watch(x, response.y, d, probe.options.watch);
        if const { matches!(N::ABOUT.learning, Learning::Gradient) } && !self.curvature.is_empty() {
            self.add_curvature::<N>(
                probe.options.curvature_factor(response.slope, c, probe.keys[0]),
                probe.w,
                x,
                response.u,
            );
        }
    }

    #[inline(always)]
    pub fn watch(&mut self, x: &[R], y: R, d: R, watch: Watch) {
        if watch.correction {
            for &x in x {
                self.largest_correction = self.largest_correction.max((x * (y - d)).abs());
            }
        }
        if let Some(threshold) = watch.mistakes {
            self.misclassified = self.misclassified + mistake(y, d, threshold);
        }
    }

    #[inline(always)]
    fn add_curvature<N: Neuron>(&mut self, factor: R, w: &[R], x: &[R], u: R) {
        for i in 0..x.len() {
            let row = factor * N::partial(i, w, x, u);
            for (j, entry) in self.curvature[triangle(i, 0)..=triangle(i, i)].iter_mut().enumerate() {
                *entry = row.mul_add(N::partial(j, w, x, u), *entry);
            }
        }
    }
}
