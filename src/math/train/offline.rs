//! The two halves of an offline cycle, which go around the pass over the samples.

use super::run::Run;
use crate::math::real::Lanes;

impl<R: Lanes> Run<'_, R> {
    /// Moves to the weights that will be measured next.
    #[inline(always)]
    pub fn step(&mut self) {
        self.choose_rate();
        self.move_weights();
    }

    /// Completes the sums just measured, and counts a cycle unless the strategy rejects the step.
    #[inline(always)]
    pub fn review(&mut self) {
        let zero = self.eps.constant(0.0);
        let has_stepped = zero.below(self.evaluations);
        self.evaluations = self.evaluations + 1.0;

        let at = &mut self.search.at;
        if let Some(first) = self.method.decays_from {
            at.sums.add_weight_decay(&at.w, first, self.weight_decay);
        }
        at.sums.freeze(&self.method.frozen);

        let stands = if self.method.strategy.about().rejects { self.try_step(has_stepped) } else { has_stepped };
        self.search.t = self.search.t + zero.one_if(stands);
        self.restart_strategy(!has_stepped);
        self.whole_error = self.search.at.sums.error;
        self.follow_finale();
    }

    /// Asks the strategy whether the step stands, and goes back where it does not.
    #[inline(always)]
    fn try_step(&mut self, has_stepped: R::Mask) -> R::Mask {
        let search = &mut self.search;
        self.trial_error = search.at.sums.error;
        let mut moved = search.eta.never();
        for (w, &old) in search.at.w.iter().zip(&search.before.w) {
            moved = moved | !w.equals(old);
        }
        // No step can lower E once it is too small to change any weight.
        self.is_stuck = has_stepped & (!moved | search.eta.below(search.eta.constant(1e-300)));
        let accepted = has_stepped & moved & self.strategy.judge(search);

        let rejected = has_stepped & !accepted;
        search.at.settle(&mut search.before, !rejected);
        self.final_eta = R::select(rejected, search.eta, self.final_eta);
        // The start is no trial, so it must not change η.
        search.eta = R::select(has_stepped, search.eta, search.first_eta);
        accepted
    }
}
