use super::about::StrategyInfo;
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "nesterov",
    formulas: &[r"v \gets \mu v + g, \qquad w \gets w - \eta \, (g + \mu v)"],
    ..super::momentum::ABOUT
};

state! {
    /// Momentum that looks one step ahead, in the form of PyTorch's `SGD`.
    pub struct Nesterov<R> {
        mu: R,
        velocity: Vec<R>,
    }
}

impl<R: Real> Strategy<R> for Nesterov<R> {
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        let eta = search.eta;
        for ((w, g), v) in search.weights().zip(&mut self.velocity) {
            *v = self.mu * *v + g;
            *w = *w - eta * (g + self.mu * *v);
        }
    }
}
