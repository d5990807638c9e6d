use super::linear::Linear;
use super::{About, Geometry, Inputs, Learning, Lesson, Neuron, Outputs, Response, Teacher};
use crate::math::parameter::Keys;
use crate::math::real::Real;

/// Oja's form of Hebb's rule: w tends to unit length, along the first principal component.
pub struct Oja;

impl Neuron for Oja {
    const ABOUT: About = About {
        formulas: &[r"y = u"],
        parameters: &[],
        outputs: Outputs::Unbounded,
        geometry: Geometry::Axis,
        learning: Learning::Own { rule: r"w \gets w + \eta \, y \, (x - y \, w)", settles: true },
        teacher: Teacher::Never,
    };

    #[inline(always)]
    fn respond<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), keys: &Keys<R>) -> Response<R> {
        Linear::respond(w, x, keys)
    }

    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], _: &mut [[R; 2]], Lesson { x, d: y, eta, .. }: Lesson<R, impl Inputs<R>>) {
        for (j, w) in w.iter_mut().enumerate() {
            *w = *w + eta * y * (x.at(j) - y * *w);
        }
    }
}
