//! How a wrong answer is priced, and which direction lowers the price.

use crate::base::choice::choices;
use crate::math::neuron::{NeuronInfo, Outputs, Response};
use crate::math::real::{Real, softplus};

choices! {
    pub enum Loss {
        Squared = "squared",
        CrossEntropy = "cross-entropy",
    }
}

choices! {
    pub enum Rule {
        Delta = "delta",
        WidrowHoff = "widrow-hoff",
    }
}

impl Loss {
    /// The sum over the samples in LaTeX, with `weight` before each term.
    pub fn formula(self, about: &NeuronInfo, weight: &str) -> String {
        match (self, about.outputs) {
            (Self::Squared, _) => format!(r"\frac{{1}}{{2}} \sum_k {weight}(y_k - d_k)^2"),
            (Self::CrossEntropy, Outputs::Between(-1.0, _)) => format!(
                r"-\sum_k {weight}\left( \frac{{1 + d_k}}{{2}} \ln \frac{{1 + y_k}}{{2}} + \frac{{1 - d_k}}{{2}} \ln \frac{{1 - y_k}}{{2}} \right)"
            ),
            (Self::CrossEntropy, _) => format!(r"-\sum_k {weight}\left( d_k \ln y_k + (1 - d_k) \ln (1 - y_k) \right)"),
        }
    }

    /// One sample's δ, in LaTeX.
    pub fn delta_formula(self, rule: Rule) -> &'static str {
        match (rule, self) {
            (Rule::WidrowHoff, _) => r"(y_k - d_k)",
            (Rule::Delta, Self::Squared) => r"(y_k - d_k) \, f'(u_k)",
            (Rule::Delta, Self::CrossEntropy) => r"b \, (y_k - d_k)",
        }
    }

    /// One sample's part of E if the neuron answers `y`, whatever its weights.
    pub fn of_answer(self, about: &NeuronInfo, y: f64, d: f64) -> f64 {
        match (self, about.outputs) {
            (Self::CrossEntropy, Outputs::Between(low, high)) => {
                let part = |d: f64, y: f64| if d > 0.0 { -d * libm::log(y / (high - low)) } else { 0.0 };
                (part(d - low, y - low) + part(high - d, high - y)) / (high - low)
            }
            _ => 0.5 * (y - d) * (y - d),
        }
    }
}

/// Adds c·½(y − d)² to E. Returns the derivative of that by u.
#[inline(always)]
pub(super) fn add_squared<R: Real>(error: &mut R, Response { y, slope, .. }: Response<R>, d: R, c: R) -> R {
    *error = (c * (y - d) * 0.5).mul_add(y - d, *error);
    c * (y - d) * slope
}

/// Adds −c·[p·ln q + (1 − p)·ln(1 − q)] to E, where p and q are d and y mapped to (0, 1). As q = 1/(1 + e⁻ᶻ),
/// that is c·[p·ln(1 + e⁻ᶻ) + (1 − p)·ln(1 + eᶻ)], which cannot overflow. Returns its derivative by u.
#[inline(always)]
pub(super) fn add_cross_entropy<R: Real>(
    error: &mut R,
    response: Response<R>,
    d: R,
    c: R,
    b: R,
    [low, high]: [f64; 2],
) -> R {
    let z = b * response.u * (high - low);
    let p = (d - low) * (1.0 / (high - low));
    let [if_high, if_low] = softplus(z);
    *error = c.mul_add(p * if_high + (-p + 1.0) * if_low, *error);
    c * (response.y - d) * b
}
