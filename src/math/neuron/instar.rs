use super::linear::Linear;
use super::traits::squared_distance;
use super::{About, Geometry, Inputs, Learning, Lesson, Neuron, Outputs, Response, Teacher};
use crate::math::parameter::Keys;
use crate::math::real::Real;

/// Grossberg's instar: w moves towards the inputs that it should respond to. They have unit length.
pub struct Instar;

impl Neuron for Instar {
    const ABOUT: About = About {
        formulas: &[r"y = w \cdot \hat{x}, \qquad \hat{x} = \frac{x}{\lVert x \rVert}"],
        parameters: &[],
        outputs: Outputs::Levels(0.0, 1.0),
        geometry: Geometry::Direction,
        learning: Learning::Own { rule: r"w \gets w + \eta \, d \, (\hat{x} - w)", settles: true },
        teacher: Teacher::Optional,
    };

    #[inline(always)]
    fn respond<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), keys: &Keys<R>) -> Response<R> {
        Linear::respond(w, x, keys)
    }

    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], _: &mut [[R; 2]], Lesson { x, d, eta, .. }: Lesson<R, impl Inputs<R>>) {
        for (j, w) in w.iter_mut().enumerate() {
            *w = *w + eta * d * (x.at(j) - *w);
        }
    }

    #[inline(always)]
    fn misfit<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), _: Response<R>) -> R {
        squared_distance(w, x, 0)
    }
}
