use super::traits::squared_distance;
use super::{About, Geometry, Inputs, Neuron, Outputs, Response};
use crate::math::parameter::Keys;
use crate::math::real::Real;

/// A Gaussian bell. The weight w₀ is its width σ, and w₁, w₂, … are its centre c.
pub struct Radial;

impl Neuron for Radial {
    const ABOUT: About = About {
        formulas: &[
            r"u = \frac{\lVert x - c \rVert^2}{2\sigma^2}, \qquad y = f(u) = e^{-u}, \qquad \sigma = w_0, \quad c_j = w_j",
            r"f'(u) = -y, \qquad \frac{\partial u}{\partial \sigma} = -\frac{2u}{\sigma}, \qquad \frac{\partial u}{\partial c_j} = \frac{c_j - x_j}{\sigma^2}",
        ],
        parameters: &[],
        outputs: Outputs::Between(0.0, 1.0),
        geometry: Geometry::Ball,
        ..About::SMOOTH
    };

    #[inline(always)]
    fn respond<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), _: &Keys<R>) -> Response<R> {
        let sigma = w[0];
        let u = squared_distance(w, x, 1) / (sigma * sigma * 2.0);
        let y = (-u).exp().value();
        Response { u, y, slope: -y }
    }

    #[inline(always)]
    fn partial<R: Real>(j: usize, w: &[R], x: &(impl Inputs<R> + ?Sized), u: R) -> R {
        let sigma = w[0];
        if j == 0 { u * -2.0 / sigma } else { (w[j] - x.at(j)) / (sigma * sigma) }
    }
}
