use super::about::{Step, StrategyInfo};
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "adam",
    formulas: &[
        r"m_j \gets \beta_1 m_j + (1 - \beta_1) \, g_j, \qquad v_j \gets \beta_2 v_j + (1 - \beta_2) \, g_j^2",
        r"w_j \gets w_j - \eta \, \frac{m_j / (1 - \beta_1^n)}{\sqrt{v_j / (1 - \beta_2^n)} + 10^{-8}}",
    ],
    parameters: &[
        Parameter::new("beta1", 0.9, Allowed::Between(0.0, 0.999_999)).tuned_among(&[0.5, 0.8, 0.95, 0.0, 0.7]),
        Parameter::new("beta2", 0.999, Allowed::Between(0.0, 0.999_999)).tuned_among(&[0.99, 0.9]),
    ],
    step: Step::Normalised,
    ..StrategyInfo::OPTIMISER
};

state! {
    /// Running means of g and g², corrected for starting at 0. The defaults are PyTorch's.
    pub struct Adam<R> {
        beta1: R,
        beta2: R,
        /// The running mean of g.
        m: Vec<R>,
        /// The running mean of g².
        v: Vec<R>,
        /// The same means of the constant 1, which are 1 − βⁿ after n steps.
        m_of_one: R,
        v_of_one: R,
    }
}

impl<R: Real> Strategy<R> for Adam<R> {
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        let (one, beta1, beta2) = (search.eta.constant(1.0), self.beta1, self.beta2);
        self.m_of_one = beta1 * self.m_of_one + (one - beta1);
        self.v_of_one = beta2 * self.v_of_one + (one - beta2);
        let (rate, unbias) = (search.eta / self.m_of_one, one / self.v_of_one);
        for (((w, g), m), v) in search.weights().zip(&mut self.m).zip(&mut self.v) {
            *m = beta1 * *m + (one - beta1) * g;
            *v = beta2 * *v + (one - beta2) * g * g;
            *w = *w - rate * *m / ((*v * unbias).sqrt() + 1e-8);
        }
    }
}
