use super::about::{Geometry, Learning, NeuronInfo, Outputs, Teacher};
use super::linear::Linear;
use super::traits::{Neuron, Response, Stimulus};
use crate::math::parameter::{Allowed, Parameter, ParameterValues};
use crate::math::real::Real;

/// Hebb's rule: a weight grows when its input and the output agree. Forgetting γ restrains it.
pub struct Hebb;

impl Neuron for Hebb {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = u"],
        parameters: &[Parameter::new("forgetting", 0.0, Allowed::Between(0.0, 1.0))],
        outputs: Outputs::Levels(-1.0, 1.0),
        geometry: Geometry::Plane,
        learning: Learning::Own { rule: r"w \gets (1 - \gamma) \, w + \eta \, d \, x", settles: false },
        teacher: Teacher::Optional,
        is_logistic: false,
    };

    #[inline(always)]
    fn respond<R: Real>(u: R, w: &[R], x: &[R], keys: &ParameterValues<R>) -> Response<R> {
        Linear::respond(u, w, x, keys)
    }

    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], Stimulus { x, d, eta, keys, .. }: Stimulus<R>) {
        let (one, gamma) = (eta.constant(1.0), keys[0]);
        for (j, w) in w.iter_mut().enumerate() {
            *w = (one - gamma) * *w + eta * d * x[j];
        }
    }
}
