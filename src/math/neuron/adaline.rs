use super::about::{NeuronInfo, Outputs};
use super::linear::Linear;
use super::sign::Sign;
use super::traits::{Activation, Neuron, Response};
use crate::math::parameter::ParameterValues;
use crate::math::real::Real;

/// Trained as a linear neuron on targets of ±1, but answers with the sign.
pub struct Adaline;

impl Neuron for Adaline {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[
            r"y = u, \qquad \operatorname{sgn} y = \begin{cases} 1, & u \ge 0 \\ -1, & u < 0 \end{cases}",
            r"f'(u) = 1",
        ],
        parameters: &[],
        outputs: Outputs::Levels(-1.0, 1.0),
        ..NeuronInfo::SMOOTH
    };

    #[inline(always)]
    fn respond<R: Real>(u: R, w: &[R], x: &[R], keys: &ParameterValues<R>) -> Response<R> {
        Linear::respond(u, w, x, keys)
    }

    #[inline(always)]
    fn answer<R: Real>(y: R) -> R {
        Sign::activate(y, y.constant(1.0)).0
    }
}
