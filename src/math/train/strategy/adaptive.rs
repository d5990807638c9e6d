use super::about::{Needs, StrategyInfo};
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "adaptive",
    formulas: &[
        r"w' = w - \eta \, g, \qquad w \gets \begin{cases} w', & E(w') < E(w) \\ w, & E(w') \ge E(w) \end{cases}",
    ],
    parameters: &[
        Parameter::new("patience", 2.0, Allowed::Whole(0, 1_000_000)).tuned_among(&[0.0, 1.0, 5.0]),
        Parameter::new("grow", 2.0, Allowed::Between(1.0, 1000.0)).tuned_among(&[1.3, 3.0, 1.1]),
        Parameter::new("shrink", 0.5, Allowed::Between(1e-6, 0.99)).tuned_among(&[0.25, 0.7]),
    ],
    needs: Needs::SmoothError,
    ..StrategyInfo::LINE_SEARCH
};

state! {
    /// Keeps a step only if it lowers E. A row of successes raises η, and a failure lowers it.
    pub struct Adaptive<R> {
        patience: R,
        grow: R,
        shrink: R,
        /// Accepted steps in a row, since η last changed.
        successes: R,
    }
}

impl<R: Real> Strategy<R> for Adaptive<R> {
    #[inline(always)]
    fn judge(&mut self, search: &mut Search<R>) -> R::Mask {
        let (eta, successes) = (search.eta, self.successes + 1.0);
        let lower = search.at.sums.error.below(search.before.sums.error);
        let confident = self.patience.below(successes);

        search.eta = R::select(lower, R::select(confident, eta * self.grow, eta), eta * self.shrink);
        self.successes = R::select(lower & !confident, successes, eta.constant(0.0));
        lower
    }
}
