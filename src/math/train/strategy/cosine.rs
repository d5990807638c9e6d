use std::f64::consts::PI;

use super::{About, Strategy};
use crate::math::real::{Real, cos};
use crate::math::train::Search;

/// Half a cosine wave, from η down to 0 at the end of the budget T.
pub struct Cosine;

impl Strategy for Cosine {
    const ABOUT: About = About {
        name: "cosine",
        formulas: &[r"\eta_t = \frac{\eta}{2} \left( 1 + \cos \frac{\pi t}{T} \right), \qquad w \gets w - \eta_t \, g"],
        ..About::SCHEDULE
    };

    #[inline(always)]
    fn rate<R: Real>(search: &Search<R>) -> R {
        let eta = search.first_eta * (cos(search.t * PI / search.max_cycles) + 1.0) * 0.5;
        eta.max(eta.constant(0.0)).min(search.first_eta)
    }
}
