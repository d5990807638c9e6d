use super::{About, Strategy};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::real::Real;
use crate::math::train::Search;

/// Polyak's heavy ball, in the form of PyTorch's `SGD`.
pub struct Momentum;

impl Strategy for Momentum {
    const ABOUT: About = About {
        name: "momentum",
        formulas: &[r"v \gets \mu v + g, \qquad w \gets w - \eta \, v"],
        parameters: &[Parameter { name: "momentum", default: 0.9, allowed: Allowed::Between(0.0, 1.0) }],
        ..About::OPTIMISER
    };

    #[inline(always)]
    fn step<R: Real>(search: &mut Search<R>) {
        let (eta, mu) = (search.eta, search.keys[0]);
        for ((w, &g), [v, _]) in search.weights() {
            *v = mu * *v + g;
            *w = *w - eta * *v;
        }
    }
}
