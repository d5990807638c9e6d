use super::about::{Needs, Step, StrategyInfo};
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "rprop",
    formulas: &[
        r"\Delta_j \gets \begin{cases} 1.2 \, \Delta_j, & g_j(t) \, g_j(t - 1) > 0 \\ 0.5 \, \Delta_j, & g_j(t) \, g_j(t - 1) < 0 \end{cases} \qquad 10^{-6} \le \Delta_j \le 50",
        r"w_j \gets w_j - \Delta_j \operatorname{sgn} g_j",
    ],
    step: Step::Normalised,
    needs: Needs::WholeTable,
    ..StrategyInfo::OPTIMISER
};

state! {
    /// Uses only the sign of each gⱼ, with a step Δⱼ that grows while the sign holds. The constants are PyTorch's.
    pub struct Rprop<R> {
        delta: Vec<R>,
        last_g: Vec<R>,
    }
}

impl<R: Real> Strategy<R> for Rprop<R> {
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        let (eta, first, zero) = (search.eta, search.in_first_cycle(), search.eta.constant(0.0));
        for (((w, g), delta), last_g) in search.weights().zip(&mut self.delta).zip(&mut self.last_g) {
            let (held, flipped) = (zero.below(g * *last_g), (g * *last_g).below(zero));
            let old = R::select(first, eta, *delta);
            let new = R::select(held, old * 1.2, R::select(flipped, old * 0.5, old));
            *delta = new.max(zero + 1e-6).min(zero + 50.0);
            // After a flip the weight rests for one cycle.
            *last_g = R::select(flipped, zero, g);
            *w = *w - *delta * (zero.one_if(zero.below(*last_g)) - zero.one_if(last_g.below(zero)));
        }
    }
}
