use super::{About, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;
use crate::math::train::{Point, Search};

/// Armijo's line search: every cycle starts from η and halves it until E falls by enough.
pub struct Backtracking;

impl Strategy for Backtracking {
    const ABOUT: About = About {
        name: "backtracking",
        formulas: &[
            r"w \gets w - \eta_t \, g, \qquad \eta_t = \max \left\{ \frac{\eta}{2^i} : E \left( w - \frac{\eta}{2^i} \, g \right) < E(w) - c \, \frac{\eta}{2^i} \, \lVert g \rVert^2 \right\}",
        ],
        parameters: &[Parameter { name: "armijo", default: 1e-4, allowed: Allowed::Between(0.0, 0.9) }],
        ..About::LINE_SEARCH
    };

    #[inline(always)]
    fn judge<R: Real>(search: &mut Search<R>, before: &Point<R>) -> R::Mask {
        let (eta, c) = (search.eta, search.keys[0]);
        let enough = search.at.sums.error.below(before.sums.error - c * eta * before.sums.g_squared());
        search.eta = R::select(enough, search.first_eta, eta * 0.5);
        enough
    }
}
