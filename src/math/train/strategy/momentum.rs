use super::about::StrategyInfo;
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "momentum",
    formulas: &[r"v \gets \mu v + g, \qquad w \gets w - \eta \, v"],
    parameters: &[Parameter::new("momentum", 0.9, Allowed::Between(0.0, 1.0))
        .tuned_among(&[0.5, 0.7, 0.95, 0.2, 0.8, 0.98, 0.35, 0.05])],
    ..StrategyInfo::OPTIMISER
};

state! {
    /// Polyak's heavy ball, in the form of PyTorch's `SGD`.
    pub struct Momentum<R> {
        mu: R,
        velocity: Vec<R>,
    }
}

impl<R: Real> Strategy<R> for Momentum<R> {
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        let eta = search.eta;
        for ((w, g), v) in search.weights().zip(&mut self.velocity) {
            *v = self.mu * *v + g;
            *w = *w - eta * *v;
        }
    }
}
