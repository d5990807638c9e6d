//! The stop rules.

use super::{Method, Mode, Run, Stop};
use crate::math::neuron::weighted_sum;
use crate::math::real::Real;

impl Stop {
    pub fn formula(self, mode: Mode) -> Option<&'static str> {
        Some(match (self, mode) {
            (Self::Gradient, Mode::Offline) => r"\lVert g \rVert < \varepsilon",
            (Self::Gradient, Mode::Online) => r"\max_k \lVert g_k \rVert < \varepsilon",
            (Self::Error, _) => r"E < \varepsilon",
            (Self::Correction, _) => r"\max_{k, j} \lvert x_{kj} \, (y_k - d_k) \rvert < \varepsilon",
            (Self::Eta, _) => r"\eta < \varepsilon",
            (Self::Settled, _) => r"\max_k \lVert w_k - w(t - 1) \rVert < \varepsilon \, \lVert w(t) \rVert",
            (Self::Classified | Self::Cycles, _) => return None,
        })
    }
}

/// The reasons to end. A run goes on while none holds.
pub struct Verdict<R: Real> {
    pub diverged: R::Mask,
    pub met: R::Mask,
    /// No step lowers E, and the rule is not met.
    pub stuck: R::Mask,
    pub spent: R::Mask,
}

impl<R: Real> Run<R> {
    #[inline(always)]
    pub(super) fn verdict(&self, method: &Method, stuck: R::Mask) -> Verdict<R> {
        let (search, eps) = (&self.search, self.eps);
        let (w, sums) = (&search.at.w, &search.at.sums);
        let spent = search.t.at_least(search.max_cycles) | self.evaluations.at_least(self.max_evaluations);

        let met = match (method.stop, method.mode) {
            (Stop::Gradient, Mode::Offline) => sums.g_squared().sqrt().below(eps) | stuck,
            (Stop::Gradient, Mode::Online) => sums.largest.sqrt().below(eps),
            (Stop::Error, _) => sums.error.below(eps),
            (Stop::Correction, _) => sums.largest.below(eps) | stuck,
            (Stop::Eta, _) => search.eta.below(eps),
            (Stop::Classified, _) => sums.misclassified.below(eps.constant(1.0)),
            (Stop::Cycles, _) => spent | stuck,
            (Stop::Settled, _) => sums.largest.below(eps * eps * weighted_sum(w, &w[..])),
        };
        // Under the η rule, rejections go on until they have brought η below its threshold.
        let (met, stuck) = match method.stop {
            Stop::Eta => (met | (stuck & search.eta.below(eps.constant(1e-300))), eps.never()),
            _ => (met, stuck & !met),
        };

        let mut finite = sums.error.is_finite();
        for w in w {
            finite = finite & w.is_finite();
        }
        Verdict { diverged: !finite, met, stuck, spent }
    }
}
