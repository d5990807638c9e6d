//! What one sample adds to the error E and to the direction g.

use super::{Rule, Sums};
use crate::math::neuron::{Inputs, Neuron, Response, Teacher};
use crate::math::parameter::Keys;
use crate::math::real::Real;

pub const ERROR: &str = r"E = \frac{1}{2} \sum_k (y_k - d_k)^2";

impl Rule {
    /// One sample's direction.
    pub fn formula(self) -> &'static str {
        match self {
            Self::Delta => r"(y_k - d_k) \, f'(u_k) \, x_{kj}",
            Self::WidrowHoff => r"(y_k - d_k) \, x_{kj}",
        }
    }
}

/// What a pass over the samples is asked to find.
#[derive(Clone, Copy, PartialEq)]
pub struct Question {
    pub rule: Option<Rule>,
    pub teacher: bool,
    pub watch: Watch,
}

/// What is wanted besides E and g.
#[derive(Clone, Copy, PartialEq)]
pub enum Watch {
    Nothing,
    /// The largest |xⱼ(y − d)|.
    Correction,
    /// The count of samples whose y and d lie on different sides of this threshold.
    Mistakes(f64),
}

/// Adds the sample (x, d) to `error` and to `g`.
#[inline(always)]
pub fn add_sample<N: Neuron, R: Real>(
    error: &mut R,
    g: &mut [R],
    w: &[R],
    x: &impl Inputs<R>,
    d: R,
    keys: &Keys<R>,
    question: Question,
) -> Response<R> {
    let response = N::respond(w, x, keys);
    let Response { u, y, slope } = response;
    if N::ABOUT.teacher != Teacher::Required && !question.teacher {
        *error = *error + N::misfit(w, x, response) * 0.5;
        return response;
    }
    *error = ((y - d) * 0.5).mul_add(y - d, *error);

    let delta = if question.rule == Some(Rule::Delta) { (y - d) * slope } else { y - d };
    g[0] = delta.mul_add(N::partial(0, w, x, u), g[0]);
    for (j, g) in (1..x.count()).zip(&mut g[1..x.count()]) {
        *g = delta.mul_add(N::partial(j, w, x, u), *g);
    }
    response
}

impl<R: Real> Sums<R> {
    #[inline(always)]
    pub fn watch(&mut self, x: &impl Inputs<R>, y: R, d: R, watch: Watch) {
        match watch {
            Watch::Nothing => {}
            Watch::Correction => {
                for j in 0..x.count() {
                    self.largest = self.largest.max((x.at(j) * (y - d)).abs());
                }
            }
            Watch::Mistakes(threshold) => {
                let (said_high, is_high) = (y.at_least(y.constant(threshold)), d.at_least(y.constant(threshold)));
                self.misclassified = self.misclassified + y.one_if((said_high & !is_high) | (is_high & !said_high));
            }
        }
    }

    /// Adds the sample's part of JᵀJ, where Jⱼ = ∂y/∂wⱼ.
    #[inline(always)]
    pub fn add_curvature<N: Neuron>(
        &mut self,
        w: &[R],
        x: &(impl Inputs<R> + ?Sized),
        Response { u, slope, .. }: Response<R>,
    ) {
        let mut entry = 0;
        for i in 0..x.count() {
            let row = slope * slope * N::partial(i, w, x, u);
            for j in 0..=i {
                self.curvature[entry] = row.mul_add(N::partial(j, w, x, u), self.curvature[entry]);
                entry += 1;
            }
        }
    }
}
