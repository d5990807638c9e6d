use super::traits::{squared_distance, weighted_sum};
use super::{About, Geometry, Inputs, Learning, Lesson, Neuron, Outputs, Response, Teacher};
use crate::math::parameter::{Allowed, Keys, Parameter};
use crate::math::real::Real;

/// Winner takes all. `w` holds the units one after another, and the inputs have unit length.
pub struct Wta;

impl Neuron for Wta {
    const ABOUT: About = About {
        formulas: &[r"y = \operatorname{argmax}_i \; w_i \cdot \hat{x}, \qquad \hat{x} = \frac{x}{\lVert x \rVert}"],
        parameters: &[Parameter { name: "conscience", default: 10.0, allowed: Allowed::Between(0.0, 1e6) }],
        outputs: Outputs::Winner,
        geometry: Geometry::Direction,
        learning: Learning::Own {
            rule: r"v = \operatorname{argmax}_i \left( w_i \cdot \hat{x} - C \, \frac{n_i}{n} \, \frac{1}{1 + n / 1000} \right), \qquad w_v \gets w_v + \eta \, (\hat{x} - w_v)",
            settles: true,
        },
        teacher: Teacher::Never,
    };

    #[inline(always)]
    fn respond<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), _: &Keys<R>) -> Response<R> {
        let (mut u, mut winner) = (weighted_sum(w, x), w[0].constant(1.0));
        for (i, unit) in w.chunks(x.count()).enumerate().skip(1) {
            let score = weighted_sum(unit, x);
            winner = R::select(u.below(score), u.constant(i as f64 + 1.0), winner);
            u = u.max(score);
        }
        Response { u, y: winner, slope: u.constant(0.0) }
    }

    /// The conscience C handicaps a unit by its share nᵢ/n of the wins so far, so that none stays
    /// dead. It fades, or clusters of unequal size would be cut into equal parts.
    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], memory: &mut [[R; 2]], Lesson { x, eta, keys, .. }: Lesson<R, impl Inputs<R>>) {
        let n = memory[0][1] + 1.0;
        memory[0][1] = n;
        let handicap = keys[0] / (n * (n / 1000.0 + 1.0));
        let (mut best, mut winner) = (eta.constant(f64::NEG_INFINITY), eta.constant(0.0));
        for (i, unit) in w.chunks(x.count()).enumerate() {
            let score = weighted_sum(unit, x) - handicap * memory[i][0];
            winner = R::select(best.below(score), eta.constant(i as f64), winner);
            best = best.max(score);
        }
        for (i, unit) in w.chunks_mut(x.count()).enumerate() {
            let won = eta.one_if(winner.equals(eta.constant(i as f64)));
            memory[i][0] = memory[i][0] + won;
            for (j, w) in unit.iter_mut().enumerate() {
                *w = *w + won * eta * (x.at(j) - *w);
            }
        }
    }

    #[inline(always)]
    fn misfit<R: Real>(w: &[R], x: &(impl Inputs<R> + ?Sized), Response { y: winner, .. }: Response<R>) -> R {
        let mut misfit = winner.constant(0.0);
        for (i, unit) in w.chunks(x.count()).enumerate() {
            let won = winner.equals(winner.constant(i as f64 + 1.0));
            misfit = R::select(won, squared_distance(unit, x, 0), misfit);
        }
        misfit
    }
}
