use super::about::StrategyInfo;
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "backtracking",
    formulas: &[
        r"w \gets w - \eta_t \, g, \qquad \eta_t = \max \left\{ \frac{\eta}{2^i} : E \left( w - \frac{\eta}{2^i} \, g \right) < E(w) - c \, \frac{\eta}{2^i} \, \lVert g \rVert^2 \right\}",
    ],
    parameters: &[Parameter::new("armijo", 1e-4, Allowed::Between(0.0, 0.9)).tuned_among(&[0.3, 0.1, 0.5])],
    ..StrategyInfo::LINE_SEARCH
};

state! {
    /// Armijo's line search: every cycle starts from η and halves it until E falls by enough.
    pub struct Backtracking<R> {
        armijo: R,
    }
}

impl<R: Real> Strategy<R> for Backtracking<R> {
    #[inline(always)]
    fn judge(&mut self, search: &mut Search<R>) -> R::Mask {
        let (eta, before) = (search.eta, &search.before.sums);
        let enough = search.at.sums.error.below(before.error - self.armijo * eta * before.g_squared());
        search.eta = R::select(enough, search.first_eta, eta * 0.5);
        enough
    }
}
