use super::about::{Step, StrategyInfo};
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "adagrad",
    formulas: &[r"s_j \gets s_j + g_j^2, \qquad w_j \gets w_j - \frac{\eta \, g_j}{\sqrt{s_j} + 10^{-10}}"],
    step: Step::Normalised,
    ..StrategyInfo::OPTIMISER
};

state! {
    /// Each weight's step is divided by the size of all its gradients so far. The constant is PyTorch's.
    pub struct Adagrad<R> {
        /// The sum of all gⱼ² so far.
        squares: Vec<R>,
    }
}

impl<R: Real> Strategy<R> for Adagrad<R> {
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        let eta = search.eta;
        for ((w, g), s) in search.weights().zip(&mut self.squares) {
            *s = *s + g * g;
            *w = *w - eta * g / (s.sqrt() + 1e-10);
        }
    }
}
