use super::{About, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;
use crate::math::train::Search;

/// A rate that loses the same share in every cycle.
pub struct Exponential;

impl Strategy for Exponential {
    const ABOUT: About = About {
        name: "exponential",
        formulas: &[r"\eta_t = \eta \, \gamma^t, \qquad w \gets w - \eta_t \, g"],
        parameters: &[Parameter { name: "gamma", default: 0.99, allowed: Allowed::Between(1e-6, 1.0) }],
        ..About::SCHEDULE
    };

    #[inline(always)]
    fn rate<R: Real>(search: &Search<R>) -> R {
        let gamma = search.keys[0];
        R::select(search.in_first_cycle(), search.first_eta, search.eta * gamma)
    }
}
