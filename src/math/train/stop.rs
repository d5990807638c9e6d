//! The stop rules.

use super::method::{Mode, OtherStop, Stop};
use super::run::Run;
use super::status::Ending;
use crate::math::neuron::weighted_sum;
use crate::math::real::Lanes;

impl Stop {
    pub fn formula(self, mode: Mode) -> Option<&'static str> {
        Some(match (self, mode) {
            (Self::Gradient, Mode::Offline) => r"\lVert g \rVert < \varepsilon",
            (Self::Gradient, Mode::Online) => r"\max_k \lVert g_k \rVert < \varepsilon",
            (Self::Error | Self::Target, _) => r"E < \varepsilon",
            (Self::Correction, _) => r"\max_{k, j} \lvert x_{kj} \, (y_k - d_k) \rvert < \varepsilon",
            (Self::Eta, _) => r"\eta < \varepsilon",
            (Self::Settled, _) => r"\max_k \lVert w_k - w(t - 1) \rVert < \varepsilon \, \lVert w(t) \rVert",
            (Self::Classified | Self::Cycles, _) => return None,
        })
    }
}

/// The reasons to end, each with a bit for each lane. A run goes on while none holds.
#[derive(Clone, Copy, Default)]
pub struct Reasons {
    pub diverged: u64,
    pub met: u64,
    pub stuck: u64,
    pub spent: u64,
}

impl Reasons {
    pub fn lanes(self) -> u64 {
        self.diverged | self.met | self.stuck | self.spent
    }

    pub fn in_lane(self, lane: usize) -> Option<Ending> {
        let by_precedence = [
            (self.diverged, Ending::Diverged),
            (self.met, Ending::Met),
            (self.stuck, Ending::Stuck),
            (self.spent, Ending::Spent),
        ];
        by_precedence.into_iter().find(|(lanes, _)| lanes >> lane & 1 == 1).map(|(_, ending)| ending)
    }
}

impl<R: Lanes> Run<'_, R> {
    #[inline(always)]
    fn meets_stop_rule(&self, rule: Stop, eps: R) -> R::Mask {
        let (sums, w) = (&self.search.at.sums, &self.search.at.w);
        match (rule, self.method.mode) {
            (Stop::Gradient, Mode::Offline) => sums.g_squared().sqrt().below(eps) | self.is_stuck,
            (Stop::Gradient, Mode::Online) => self.largest_g_squared.sqrt().below(eps),
            (Stop::Error, _) => sums.error.below(eps),
            (Stop::Target, _) => self.whole_error.below(eps),
            (Stop::Correction, _) => sums.largest_correction.below(eps),
            (Stop::Eta, _) => self.search.eta.below(eps.max(eps.constant(1e-300))),
            (Stop::Classified, _) => sums.misclassified.below(eps.constant(1.0)),
            (Stop::Settled, _) => self.squared_drift.below(eps * eps * weighted_sum(w, w)),
            (Stop::Cycles, _) => eps.never(),
        }
    }

    #[inline(always)]
    fn meets_other(&self, OtherStop { rule, threshold }: OtherStop) -> R::Mask {
        match threshold {
            Some(threshold) => self.meets_stop_rule(rule, self.eps.constant(threshold)),
            None => self.meets_stop_rule(rule, self.eps),
        }
    }

    /// The rule that has ended the run in `lane`, if any has.
    #[inline(always)]
    pub fn deciding_rule(&self, lane: usize) -> Stop {
        for &other in &self.method.other_stops {
            if R::bits(self.meets_other(other) & !self.meets_stop_rule(self.method.stop, self.eps)) >> lane & 1 == 1 {
                return other.rule;
            }
        }
        self.method.stop
    }

    #[inline(always)]
    pub fn reasons_to_end(&self) -> Reasons {
        let mut met = self.meets_stop_rule(self.method.stop, self.eps);
        for &other in &self.method.other_stops {
            met = met | self.meets_other(other);
        }
        let spent = self.eps.constant(0.0).at_least(self.cycles_left());
        // Under the η rule, rejections go on until they have brought η below its threshold.
        let stuck = if self.method.has_stop(Stop::Eta) { self.eps.never() } else { self.is_stuck };
        let mut finite = self.search.at.sums.error.is_finite();
        for w in &self.search.at.w {
            finite = finite & w.is_finite();
        }
        if R::bits(!finite | met | stuck | spent) == 0 {
            return Reasons::default();
        }
        Reasons { diverged: R::bits(!finite), met: R::bits(met), stuck: R::bits(stuck), spent: R::bits(spent) }
    }
}
