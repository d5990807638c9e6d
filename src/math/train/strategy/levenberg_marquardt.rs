use super::{About, Step, Strategy};
use crate::math::real::Real;
use crate::math::train::{Point, Search};

/// Gauss–Newton with the damping 1/η: a small η gives gradient descent, a large one Newton's step.
pub struct LevenbergMarquardt;

impl Strategy for LevenbergMarquardt {
    const ABOUT: About = About {
        name: "levenberg-marquardt",
        formulas: &[
            r"w' = w - \left( J^\top J + \frac{1}{\eta} I \right)^{-1} g, \qquad J_{kj} = \frac{\partial y_k}{\partial w_j}",
            r"\eta \gets \begin{cases} 3 \, \eta, & E(w') < E(w) \\ \eta / 4, & E(w') \ge E(w) \end{cases}",
        ],
        step: Step::Proportional,
        uses_curvature: true,
        ..About::LINE_SEARCH
    };

    /// Cholesky: JᵀJ + I/η = LLᵀ, with L written over JᵀJ. Then Lz = g and Lᵀs = z, with z and s written over g.
    #[inline(always)]
    fn step<R: Real>(search: &mut Search<R>) {
        let damping = search.eta.constant(1.0) / search.eta;
        let (w, l, s) = (&mut search.at.w, &mut search.at.sums.curvature, &mut search.at.sums.g);
        let at = |i: usize, j: usize| i * (i + 1) / 2 + j;
        for i in 0..w.len() {
            for j in 0..=i {
                let mut rest = l[at(i, j)];
                for k in 0..j {
                    rest = rest - l[at(i, k)] * l[at(j, k)];
                }
                l[at(i, j)] = if i == j { (rest + damping).sqrt() } else { rest / l[at(j, j)] };
            }
            for k in 0..i {
                s[i] = s[i] - l[at(i, k)] * s[k];
            }
            s[i] = s[i] / l[at(i, i)];
        }
        for i in (0..w.len()).rev() {
            for k in i + 1..w.len() {
                s[i] = s[i] - l[at(k, i)] * s[k];
            }
            s[i] = s[i] / l[at(i, i)];
            w[i] = w[i] - s[i];
        }
    }

    #[inline(always)]
    fn judge<R: Real>(search: &mut Search<R>, before: &Point<R>) -> R::Mask {
        let lower = search.at.sums.error.below(before.sums.error);
        search.eta = R::select(lower, search.eta * 3.0, search.eta / 4.0);
        lower
    }
}
