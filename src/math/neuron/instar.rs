use super::about::{Geometry, Learning, NeuronInfo, Outputs, Teacher};
use super::linear::Linear;
use super::traits::{Neuron, Response, Stimulus, squared_distance};
use crate::math::parameter::ParameterValues;
use crate::math::real::Real;

/// Grossberg's instar: w moves towards the inputs that it should respond to. They have unit length.
pub struct Instar;

impl Neuron for Instar {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = w \cdot \hat{x}, \qquad \hat{x} = \frac{x}{\lVert x \rVert}"],
        parameters: &[],
        outputs: Outputs::Levels(0.0, 1.0),
        geometry: Geometry::Direction,
        learning: Learning::Own { rule: r"w \gets w + \eta \, d \, (\hat{x} - w)", settles: true },
        teacher: Teacher::Optional,
        is_logistic: false,
    };

    #[inline(always)]
    fn respond<R: Real>(u: R, w: &[R], x: &[R], keys: &ParameterValues<R>) -> Response<R> {
        Linear::respond(u, w, x, keys)
    }

    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], Stimulus { x, d, eta, .. }: Stimulus<R>) {
        for (j, w) in w.iter_mut().enumerate() {
            *w = *w + eta * d * (x[j] - *w);
        }
    }

    #[inline(always)]
    fn misfit<R: Real>(w: &[R], x: &[R], _: Response<R>) -> R {
        squared_distance(w, x)
    }
}
