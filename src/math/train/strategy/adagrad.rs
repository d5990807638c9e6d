use super::{About, Step, Strategy};
use crate::math::real::Real;
use crate::math::train::Search;

/// Each weight's step is divided by the size of all its gradients so far. The constant is PyTorch's.
pub struct Adagrad;

impl Strategy for Adagrad {
    const ABOUT: About = About {
        name: "adagrad",
        formulas: &[r"s_j \gets s_j + g_j^2, \qquad w_j \gets w_j - \frac{\eta \, g_j}{\sqrt{s_j} + 10^{-10}}"],
        step: Step::Normalised,
        ..About::OPTIMISER
    };

    #[inline(always)]
    fn step<R: Real>(search: &mut Search<R>) {
        let eta = search.eta;
        for ((w, &g), [s, _]) in search.weights() {
            *s = *s + g * g;
            *w = *w - eta * g / (s.sqrt() + 1e-10);
        }
    }
}
