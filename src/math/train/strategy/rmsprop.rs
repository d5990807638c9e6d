use super::about::{Step, StrategyInfo};
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "rmsprop",
    formulas: &[
        r"s_j \gets \alpha s_j + (1 - \alpha) \, g_j^2, \qquad w_j \gets w_j - \frac{\eta \, g_j}{\sqrt{s_j} + 10^{-8}}",
    ],
    parameters: &[Parameter::new("alpha", 0.99, Allowed::Between(0.0, 0.999_999)).tuned_among(&[0.9, 0.999, 0.5])],
    step: Step::Normalised,
    ..StrategyInfo::OPTIMISER
};

state! {
    /// Each weight's step is divided by the size of its recent gradients. The defaults are PyTorch's.
    pub struct Rmsprop<R> {
        alpha: R,
        /// The running mean of gⱼ².
        squares: Vec<R>,
    }
}

impl<R: Real> Strategy<R> for Rmsprop<R> {
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        let (eta, alpha, one) = (search.eta, self.alpha, search.eta.constant(1.0));
        for ((w, g), s) in search.weights().zip(&mut self.squares) {
            *s = alpha * *s + (one - alpha) * g * g;
            *w = *w - eta * g / (s.sqrt() + 1e-8);
        }
    }
}
