use super::about::{Geometry, NeuronInfo, Outputs};
use super::traits::{Neuron, Response, squared_distance};
use crate::math::parameter::ParameterValues;
use crate::math::real::Real;

/// A Gaussian bell. The weight w₀ is its width σ, and w₁, w₂, … are its centre c.
pub struct Radial;

impl Neuron for Radial {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[
            r"u = \frac{\lVert x - c \rVert^2}{2\sigma^2}, \qquad y = f(u) = e^{-u}, \qquad \sigma = w_0, \quad c_j = w_j",
            r"f'(u) = -y, \qquad \frac{\partial u}{\partial \sigma} = -\frac{2u}{\sigma}, \qquad \frac{\partial u}{\partial c_j} = \frac{c_j - x_j}{\sigma^2}",
        ],
        parameters: &[],
        outputs: Outputs::Between(0.0, 1.0),
        geometry: Geometry::Ball,
        ..NeuronInfo::SMOOTH
    };

    #[inline(always)]
    fn respond<R: Real>(_: R, w: &[R], x: &[R], _: &ParameterValues<R>) -> Response<R> {
        let sigma = w[0];
        let u = squared_distance(&w[1..], &x[1..]) / (sigma * sigma * 2.0);
        let y = (-u).exp().value();
        Response { u, y, slope: -y }
    }

    #[inline(always)]
    fn partial<R: Real>(j: usize, w: &[R], x: &[R], u: R) -> R {
        let sigma = w[0];
        if j == 0 { u * -2.0 / sigma } else { (w[j] - x[j]) / (sigma * sigma) }
    }
}
