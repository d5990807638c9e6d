use super::{About, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;
use crate::math::train::Search;

/// A rate that falls as 1/t.
pub struct Decay;

impl Strategy for Decay {
    const ABOUT: About = About {
        name: "decay",
        formulas: &[r"\eta_t = \frac{\eta}{1 + \kappa t}, \qquad w \gets w - \eta_t \, g"],
        parameters: &[Parameter { name: "decay", default: 0.01, allowed: Allowed::Between(0.0, 1e6) }],
        ..About::SCHEDULE
    };

    #[inline(always)]
    fn rate<R: Real>(search: &Search<R>) -> R {
        let decay = search.keys[0];
        search.first_eta / (decay * search.t + 1.0)
    }
}
