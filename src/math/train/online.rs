//! The parts of an online cycle.

use super::method::Stop;
use super::run::Run;
use super::sample::Sample;
use super::schedule::Schedule;
use super::sums::Sums;
use crate::math::neuron::{Neuron, Stimulus, squared_distance, weighted_sum};
use crate::math::real::Lanes;

/// A sample that is repeated until it is right may never be: one on the flat of a sigmoid, for example.
pub const MOST_SHOWINGS: usize = 1000;

impl<R: Lanes> Run<'_, R> {
    #[inline(always)]
    pub fn begin_cycle(&mut self) {
        self.restart_strategy(self.search.in_first_cycle());
        self.choose_rate();
        self.search.before.w.copy_from_slice(&self.search.at.w);
        self.search.at.sums.clear();
        self.largest_g_squared = self.eps.constant(0.0);
        self.squared_drift = self.eps.constant(0.0);
    }

    /// Steps against the g of the last `count` samples.
    #[inline(always)]
    pub fn update(&mut self, count: usize) {
        let at = &mut self.search.at;
        if let Some(first) = self.method.decays_from {
            at.sums.add_weight_decay(&at.w, first, self.weight_decay * (count as f64 / self.samples as f64));
        }
        at.sums.freeze(&self.method.frozen);
        if self.method.has_stop(Stop::Gradient) {
            self.largest_g_squared = self.largest_g_squared.max(at.sums.g_squared());
        }
        self.move_weights();
        self.follow_drift();
    }

    /// Takes the place of `update` for a neuron with a rule of its own, which has answered `y`.
    #[inline(always)]
    pub fn learn<N: Neuron>(&mut self, Sample { x, d, .. }: Sample<R>, y: R) {
        let d = if self.method.teacher { d } else { y };
        let stimulus = Stimulus { x, d, eta: self.search.eta, keys: &self.neuron_keys, wins: &mut self.wins };
        N::learn(&mut self.search.at.w, stimulus);
        if self.method.normalizes {
            let w = &mut self.search.at.w;
            let length = weighted_sum(w, w).sqrt().max(d.constant(f64::MIN_POSITIVE));
            // A sample with d = 0 makes no step.
            let divisor = R::select(d.equals(d.constant(0.0)), d.constant(1.0), length);
            for w in w {
                *w = *w / divisor;
            }
        }
        self.follow_drift();
    }

    /// Whether the sample just shown got the wrong class, and comes again. Such runs never share lanes.
    #[inline(always)]
    pub fn repeats_sample(&mut self) -> bool {
        let was_wrong = std::mem::replace(&mut self.search.at.sums.misclassified, self.eps.constant(0.0)).lane(0) > 0.0;
        self.showings = if was_wrong && self.showings + 1 < MOST_SHOWINGS { self.showings + 1 } else { 0 };
        self.repetitions += usize::from(self.showings > 0);
        self.showings > 0
    }

    #[inline(always)]
    fn follow_drift(&mut self) {
        if self.method.has_stop(Stop::Settled) {
            let drift = squared_distance(&self.search.before.w, &self.search.at.w);
            self.squared_drift = self.squared_drift.max(drift);
        }
    }

    #[inline(always)]
    pub fn end_cycle(&mut self) {
        self.search.t = self.search.t + 1.0;
        self.evaluations = self.search.t;
        if self.method.repeats {
            self.evaluations = self.evaluations + self.repetitions.div_ceil(self.samples) as f64;
        }
    }

    /// The lanes for which `take_whole_sums` must follow `end_cycle`.
    #[inline(always)]
    pub fn needs_whole_sums(&self) -> u64 {
        let always = self.method.has_stop(Stop::Classified)
            || self.method.has_stop(Stop::Target)
            || self.method.schedule == Schedule::Plateau;
        if always { u64::MAX } else { R::bits(self.is_in_finale()) }
    }

    /// `whole` is over all samples, at the weights that the cycle has ended with.
    #[inline(always)]
    pub fn take_whole_sums(&mut self, whole: &Sums<R>) {
        self.search.at.sums.misclassified = whole.misclassified;
        self.whole_error = whole.error;
        self.follow_finale();
    }
}
