use super::about::{Geometry, Learning, NeuronInfo, Outputs, Teacher};
use super::linear::Linear;
use super::traits::{Neuron, Response, Stimulus};
use crate::math::parameter::ParameterValues;
use crate::math::real::Real;

/// Oja's form of Hebb's rule: w tends to unit length, along the first principal component.
pub struct Oja;

impl Neuron for Oja {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = u"],
        parameters: &[],
        outputs: Outputs::Unbounded,
        geometry: Geometry::Axis,
        learning: Learning::Own { rule: r"w \gets w + \eta \, y \, (x - y \, w)", settles: true },
        teacher: Teacher::Never,
        is_logistic: false,
    };

    #[inline(always)]
    fn respond<R: Real>(u: R, w: &[R], x: &[R], keys: &ParameterValues<R>) -> Response<R> {
        Linear::respond(u, w, x, keys)
    }

    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], Stimulus { x, d: y, eta, .. }: Stimulus<R>) {
        for (j, w) in w.iter_mut().enumerate() {
            *w = *w + eta * y * (x[j] - y * *w);
        }
    }
}
