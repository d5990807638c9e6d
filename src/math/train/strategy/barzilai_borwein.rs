use super::about::StrategyInfo;
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "barzilai-borwein",
    formulas: &[
        r"w \gets w - \eta \, g, \qquad \eta \gets \begin{cases} \min \left( \dfrac{\Delta w \cdot \Delta w}{\Delta w \cdot \Delta g}, \; 10 \, \eta \right), & \Delta w \cdot \Delta g > 0 \\ 2 \, \eta, & \Delta w \cdot \Delta g \le 0 \end{cases}",
        r"E(w - \eta \, g) < C - 10^{-4} \, \eta \, \lVert g \rVert^2, \qquad C \gets \frac{C + E}{2}",
    ],
    ..StrategyInfo::LINE_SEARCH
};

state! {
    /// Takes η from the curvature seen along the last step. E may rise, but must stay under
    /// its running mean C: otherwise the trial is rejected and η is halved.
    pub struct BarzilaiBorwein<R> {
        mean_error: R,
    }
}

impl<R: Real> Strategy<R> for BarzilaiBorwein<R> {
    #[inline(always)]
    fn judge(&mut self, search: &mut Search<R>) -> R::Mask {
        let (now, before) = (&search.at, &search.before);
        let (eta, zero) = (search.eta, search.eta.constant(0.0));
        let mean = R::select(search.in_first_cycle(), before.sums.error, self.mean_error);
        let accepted = now.sums.error.below(mean - eta * before.sums.g_squared() * 1e-4);

        let (mut dw_dw, mut dw_dg) = (zero, zero);
        for j in 0..now.w.len() {
            let (dw, dg) = (now.w[j] - before.w[j], now.sums.g[j] - before.sums.g[j]);
            dw_dw = dw_dw + dw * dw;
            dw_dg = dw_dg + dw * dg;
        }
        // Where E curves downwards the quotient means nothing, and η is doubled instead.
        let next = R::select(zero.below(dw_dg), (eta * 10.0).min(dw_dw / dw_dg), eta * 2.0);
        self.mean_error = R::select(accepted, (mean + now.sums.error) * 0.5, mean);
        search.eta = R::select(accepted, next, eta * 0.5);
        accepted
    }
}
