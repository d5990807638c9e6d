use super::about::{Geometry, Learning, NeuronInfo, Outputs, Teacher};
use super::traits::{Neuron, Response, Stimulus, squared_distance, weighted_sum};
use crate::math::parameter::{Allowed, Parameter, ParameterValues};
use crate::math::real::Real;

/// Winner takes all. `w` holds the units one after another, and the inputs have unit length.
pub struct Wta;

impl Neuron for Wta {
    const ABOUT: NeuronInfo = NeuronInfo {
        formulas: &[r"y = \operatorname{argmax}_i \; w_i \cdot \hat{x}, \qquad \hat{x} = \frac{x}{\lVert x \rVert}"],
        parameters: &[Parameter::new("conscience", 10.0, Allowed::Between(0.0, 1e6))],
        outputs: Outputs::Winner,
        geometry: Geometry::Direction,
        learning: Learning::Own {
            rule: r"v = \operatorname{argmax}_i \left( w_i \cdot \hat{x} - \frac{C \, n_i}{(n + 1) \, (1 + (n + 1) / 1000)} \right), \qquad w_v \gets w_v + \eta \, (\hat{x} - w_v)",
            settles: true,
        },
        teacher: Teacher::Never,
        is_logistic: false,
    };

    #[inline(always)]
    fn respond<R: Real>(u: R, w: &[R], x: &[R], _: &ParameterValues<R>) -> Response<R> {
        let (mut u, mut winner) = (u, u.constant(1.0));
        for (i, unit) in w.chunks(x.len()).enumerate().skip(1) {
            let score = weighted_sum(unit, x);
            winner = R::select(u.below(score), u.constant(i as f64 + 1.0), winner);
            u = u.max(score);
        }
        Response { u, y: winner, slope: u.constant(0.0) }
    }

    /// The conscience C handicaps a unit by its share nᵢ/n of the wins so far, so that none stays
    /// dead. It fades, or clusters of unequal size would be cut into equal parts.
    #[inline(always)]
    fn learn<R: Real>(w: &mut [R], Stimulus { x, eta, keys, wins, .. }: Stimulus<R>) {
        let mut n = eta.constant(1.0);
        for &won in wins.iter() {
            n = n + won;
        }
        let handicap = keys[0] / (n * (n / 1000.0 + 1.0));
        let (mut best, mut winner) = (eta.constant(f64::NEG_INFINITY), eta.constant(0.0));
        for (i, unit) in w.chunks(x.len()).enumerate() {
            let score = weighted_sum(unit, x) - handicap * wins[i];
            winner = R::select(best.below(score), eta.constant(i as f64), winner);
            best = best.max(score);
        }
        for (i, unit) in w.chunks_mut(x.len()).enumerate() {
            let won = eta.one_if(winner.equals(eta.constant(i as f64)));
            wins[i] = wins[i] + won;
            for (j, w) in unit.iter_mut().enumerate() {
                *w = *w + won * eta * (x[j] - *w);
            }
        }
    }

    #[inline(always)]
    fn misfit<R: Real>(w: &[R], x: &[R], Response { y: winner, .. }: Response<R>) -> R {
        let mut misfit = winner.constant(0.0);
        for (i, unit) in w.chunks(x.len()).enumerate() {
            let won = winner.equals(winner.constant(i as f64 + 1.0));
            misfit = R::select(won, squared_distance(unit, x), misfit);
        }
        misfit
    }
}
