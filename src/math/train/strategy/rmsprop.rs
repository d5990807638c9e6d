use super::{About, Step, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;
use crate::math::train::Search;

/// Each weight's step is divided by the size of its recent gradients. The defaults are PyTorch's.
pub struct Rmsprop;

impl Strategy for Rmsprop {
    const ABOUT: About = About {
        name: "rmsprop",
        formulas: &[
            r"s_j \gets \alpha s_j + (1 - \alpha) \, g_j^2, \qquad w_j \gets w_j - \frac{\eta \, g_j}{\sqrt{s_j} + 10^{-8}}",
        ],
        parameters: &[Parameter { name: "alpha", default: 0.99, allowed: Allowed::Between(0.0, 0.999_999) }],
        step: Step::Normalised,
        ..About::OPTIMISER
    };

    #[inline(always)]
    fn step<R: Real>(search: &mut Search<R>) {
        let (eta, alpha, one) = (search.eta, search.keys[0], search.eta.constant(1.0));
        for ((w, &g), [s, _]) in search.weights() {
            *s = alpha * *s + (one - alpha) * g * g;
            *w = *w - eta * g / (s.sqrt() + 1e-8);
        }
    }
}
