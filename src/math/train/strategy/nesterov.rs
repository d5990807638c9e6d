use super::momentum::Momentum;
use super::{About, Strategy};
use crate::math::real::Real;
use crate::math::train::Search;

/// Momentum that looks one step ahead, in the form of PyTorch's `SGD`.
pub struct Nesterov;

impl Strategy for Nesterov {
    const ABOUT: About = About {
        name: "nesterov",
        formulas: &[r"v \gets \mu v + g, \qquad w \gets w - \eta \, (g + \mu v)"],
        ..Momentum::ABOUT
    };

    #[inline(always)]
    fn step<R: Real>(search: &mut Search<R>) {
        let (eta, mu) = (search.eta, search.keys[0]);
        for ((w, &g), [v, _]) in search.weights() {
            *v = mu * *v + g;
            *w = *w - eta * (g + mu * *v);
        }
    }
}
