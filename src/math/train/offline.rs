//! Offline training. Until the run ends: measure E and g over all samples, `review`, `propose`.

use super::strategy::Strategy;
use super::{Method, Run, Verdict};
use crate::math::real::Real;

impl<R: Real> Run<R> {
    /// Steps to the weights that will be measured next.
    #[inline(always)]
    pub fn propose<S: Strategy>(&mut self) {
        self.before.sums.error = self.search.at.sums.error;
        self.adopt_rate(S::rate(&self.search));
        S::step(&mut self.search);
    }

    /// Accepts or rejects the point just measured, and tests the stop rule.
    #[inline(always)]
    pub fn review<S: Strategy>(&mut self, method: &Method) -> Verdict<R> {
        let (search, before) = (&mut self.search, &mut self.before);
        let zero = search.t.constant(0.0);
        let stepped = zero.below(self.evaluations);
        self.evaluations = self.evaluations + 1.0;
        search.at.sums.freeze(&method.frozen);

        let (error_before, mut accepted, mut stuck) = (before.sums.error, stepped, zero.never());
        if S::ABOUT.rejects {
            self.trial_error = search.at.sums.error;
            let mut moved = zero.never();
            for j in 0..before.w.len() {
                moved = moved | !search.at.w[j].equals(before.w[j]);
            }
            // No step can lower E once it is too small to change any weight.
            stuck = stepped & (!moved | search.eta.below(zero + 1e-300));
            accepted = stepped & moved & S::judge(search, before);

            let rejected = stepped & !accepted;
            search.at.settle(before, !rejected);
            self.final_eta = R::select(rejected, search.eta, self.final_eta);
            // The start is no trial, so the strategy must not learn from it.
            search.eta = R::select(stepped, search.eta, search.first_eta);
            search.notes = [R::select(stepped, search.notes[0], zero), R::select(stepped, search.notes[1], zero)];
        }

        search.t = search.t + zero.one_if(accepted);
        let rose = accepted & error_before.below(search.at.sums.error);
        self.calm_cycles = R::select(rose, zero, self.calm_cycles + zero.one_if(accepted));
        self.verdict(method, stuck)
    }
}
