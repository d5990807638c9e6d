use super::{About, Step, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;
use crate::math::train::Search;

/// Running means of g and g², corrected for starting at 0. The defaults are PyTorch's.
pub struct Adam;

impl Strategy for Adam {
    const ABOUT: About = About {
        name: "adam",
        formulas: &[
            r"m_j \gets \beta_1 m_j + (1 - \beta_1) \, g_j, \qquad v_j \gets \beta_2 v_j + (1 - \beta_2) \, g_j^2",
            r"w_j \gets w_j - \eta \, \frac{m_j / (1 - \beta_1^n)}{\sqrt{v_j / (1 - \beta_2^n)} + 10^{-8}}",
        ],
        parameters: &[
            Parameter { name: "beta1", default: 0.9, allowed: Allowed::Between(0.0, 0.999_999) },
            Parameter { name: "beta2", default: 0.999, allowed: Allowed::Between(0.0, 0.999_999) },
        ],
        step: Step::Normalised,
        ..About::OPTIMISER
    };

    #[inline(always)]
    fn step<R: Real>(search: &mut Search<R>) {
        let (one, [beta1, beta2, _]) = (search.eta.constant(1.0), search.keys);
        // The running mean of the constant 1 is 1 − βⁿ after n steps.
        let [c1, c2] = [beta1 * search.notes[0] + (one - beta1), beta2 * search.notes[1] + (one - beta2)];
        search.notes = [c1, c2];
        let (rate, unbias) = (search.eta / c1, one / c2);
        for ((w, &g), [m, v]) in search.weights() {
            *m = beta1 * *m + (one - beta1) * g;
            *v = beta2 * *v + (one - beta2) * g * g;
            *w = *w - rate * *m / ((*v * unbias).sqrt() + 1e-8);
        }
    }
}
