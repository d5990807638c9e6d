use super::linear::Linear;
use super::{About, Geometry, Inputs, Learning, Lesson, Neuron, Outputs, Response, Teacher};
use crate::math::parameter::{Allowed, Keys, Parameter};
use crate::math::real::Real;

/// Hebb's rule: a weight grows when its input and the output agree. Forgetting γ restrains it.
pub struct Hebb;

impl Neuron for Hebb {
    const ABOUT: About = About {
        formulas: &[r"y = u"],
        parameters: &[Parameter { name: "forgetting", default: 0.0, allowed: Allowed::Between(0.0, 1.0) }],
        outputs: Outputs::Levels(-1.0, 1.0),
        geometry: Geometry::Plane,
        learning: Learning::Own { rule: r"w \gets (1 - \gamma) \, w + \eta \, d \, x", settles: false },
        teacher: Teacher::Optional,
    };

    #[inline(always)]
    fn respond<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), keys: &Keys<R>) -> Response<R> {
        Linear::respond(w, x, keys)
    }

    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], _: &mut [[R; 2]], Lesson { x, d, eta, keys }: Lesson<R, impl Inputs<R>>) {
        let (one, gamma) = (eta.constant(1.0), keys[0]);
        for (j, w) in w.iter_mut().enumerate() {
            *w = (one - gamma) * *w + eta * d * x.at(j);
        }
    }
}
