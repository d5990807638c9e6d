use super::about::{Step, StrategyInfo};
use super::state::state;
use super::traits::{Search, Strategy};
use crate::math::real::Real;
use crate::math::train::sums::triangle;

pub const ABOUT: StrategyInfo = StrategyInfo {
    name: "levenberg-marquardt",
    formulas: &[
        r"w' = w - \left( J^\top J + \frac{1}{\eta} I \right)^{-1} g, \qquad J_{kj} = \frac{\partial y_k}{\partial w_j}",
        r"\eta \gets \begin{cases} 3 \, \eta, & E(w') < E(w) \\ \eta / 4, & E(w') \ge E(w) \end{cases}",
    ],
    step: Step::Proportional,
    uses_curvature: true,
    ..StrategyInfo::LINE_SEARCH
};

state! {
    /// Gauss–Newton with the damping 1/η: a small η gives gradient descent, a large one Newton's step.
    pub struct LevenbergMarquardt<R> {}
}

impl<R: Real> Strategy<R> for LevenbergMarquardt<R> {
    /// Cholesky: JᵀJ + I/η = LLᵀ, with L written over JᵀJ. Then Lz = g and Lᵀs = z, with z and s written over g.
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        let damping = search.eta.constant(1.0) / search.eta;
        let (w, l, s) = (&mut search.at.w, &mut search.at.sums.curvature, &mut search.at.sums.g);
        for i in 0..w.len() {
            for j in 0..=i {
                let mut rest = l[triangle(i, j)];
                for k in 0..j {
                    rest = rest - l[triangle(i, k)] * l[triangle(j, k)];
                }
                l[triangle(i, j)] = if i == j { (rest + damping).sqrt() } else { rest / l[triangle(j, j)] };
            }
            for k in 0..i {
                s[i] = s[i] - l[triangle(i, k)] * s[k];
            }
            s[i] = s[i] / l[triangle(i, i)];
        }
        for i in (0..w.len()).rev() {
            for k in i + 1..w.len() {
                s[i] = s[i] - l[triangle(k, i)] * s[k];
            }
            s[i] = s[i] / l[triangle(i, i)];
            w[i] = w[i] - s[i];
        }
    }

    #[inline(always)]
    fn judge(&mut self, search: &mut Search<R>) -> R::Mask {
        let lower = search.at.sums.error.below(search.before.sums.error);
        search.eta = R::select(lower, search.eta * 3.0, search.eta / 4.0);
        lower
    }
}
