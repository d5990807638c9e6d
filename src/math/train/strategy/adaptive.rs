use super::{About, Needs, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;
use crate::math::train::{Point, Search};

/// Keeps a step only if it lowers E. A row of successes raises η, and a failure lowers it.
pub struct Adaptive;

impl Strategy for Adaptive {
    const ABOUT: About = About {
        name: "adaptive",
        formulas: &[
            r"w' = w - \eta \, g, \qquad w \gets \begin{cases} w', & E(w') < E(w) \\ w, & E(w') \ge E(w) \end{cases}",
        ],
        parameters: &[
            Parameter { name: "patience", default: 2.0, allowed: Allowed::Whole(0, 1_000_000) },
            Parameter { name: "grow", default: 2.0, allowed: Allowed::Between(1.0, 1000.0) },
            Parameter { name: "shrink", default: 0.5, allowed: Allowed::Between(1e-6, 0.99) },
        ],
        needs: Needs::SmoothError,
        ..About::LINE_SEARCH
    };

    #[inline(always)]
    fn judge<R: Real>(search: &mut Search<R>, before: &Point<R>) -> R::Mask {
        let [patience, grow, shrink] = search.keys;
        let (eta, successes) = (search.eta, search.notes[0] + 1.0);
        let lower = search.at.sums.error.below(before.sums.error);
        let confident = patience.below(successes);

        search.eta = R::select(lower, R::select(confident, eta * grow, eta), eta * shrink);
        search.notes[0] = R::select(lower & !confident, successes, eta.constant(0.0));
        lower
    }
}
