//! The state of a training.

use super::Method;
use crate::math::parameter::Keys;
use crate::math::real::Real;

/// What the samples add up to.
#[derive(Clone)]
pub struct Sums<R> {
    pub error: R,
    pub g: Vec<R>,
    /// The lower triangle of JᵀJ, row by row; empty unless the strategy uses it.
    pub curvature: Vec<R>,
    pub misclassified: R,
    /// The largest value among the samples of what the stop rule watches.
    pub largest: R,
}

impl<R: Real> Sums<R> {
    pub fn new(zero: R, weights: usize, with_curvature: bool) -> Self {
        let triangle = if with_curvature { weights * (weights + 1) / 2 } else { 0 };
        Self {
            error: zero,
            g: vec![zero; weights],
            curvature: vec![zero; triangle],
            misclassified: zero,
            largest: zero,
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        let zero = self.error.constant(0.0);
        (self.error, self.misclassified, self.largest) = (zero, zero, zero);
        self.g.fill(zero);
        self.curvature.fill(zero);
    }

    /// Frozen weights have g = 0, and take no part in the curvature.
    #[inline(always)]
    pub fn freeze(&mut self, frozen: &[usize]) {
        let zero = self.error.constant(0.0);
        for &j in frozen {
            self.g[j] = zero;
            if !self.curvature.is_empty() {
                for i in 0..self.g.len() {
                    self.curvature[i.max(j) * (i.max(j) + 1) / 2 + i.min(j)] = zero;
                }
            }
        }
    }

    /// |g|²
    #[inline(always)]
    pub fn g_squared(&self) -> R {
        let mut sum = self.error.constant(0.0);
        for &g in &self.g {
            sum = g.mul_add(g, sum);
        }
        sum
    }
}

/// Weights, and what was measured at them.
#[derive(Clone)]
pub struct Point<R> {
    pub w: Vec<R>,
    pub sums: Sums<R>,
}

impl<R: Real> Point<R> {
    /// Makes both points the same: this one where `keep` holds, and the other elsewhere.
    #[inline(always)]
    pub fn settle(&mut self, other: &mut Self, keep: R::Mask) {
        use std::slice::from_mut;
        let (ours, theirs) = (&mut self.sums, &mut other.sums);
        settle_each(keep, from_mut(&mut ours.error), from_mut(&mut theirs.error));
        settle_each(keep, from_mut(&mut ours.misclassified), from_mut(&mut theirs.misclassified));
        settle_each(keep, from_mut(&mut ours.largest), from_mut(&mut theirs.largest));
        settle_each(keep, &mut self.w, &mut other.w);
        settle_each(keep, &mut ours.g, &mut theirs.g);
        settle_each(keep, &mut ours.curvature, &mut theirs.curvature);
    }
}

#[inline(always)]
fn settle_each<R: Real>(keep: R::Mask, ours: &mut [R], theirs: &mut [R]) {
    for (j, ours) in ours.iter_mut().enumerate() {
        theirs[j] = R::select(keep, *ours, theirs[j]);
        *ours = theirs[j];
    }
}

/// Everything that a strategy may read or change.
pub struct Search<R> {
    pub at: Point<R>,
    pub eta: R,
    /// The spec's `eta`.
    pub first_eta: R,
    /// The cycles done.
    pub t: R,
    pub max_cycles: R,
    pub keys: Keys<R>,
    /// Two numbers for the strategy's own use, at first 0.
    pub notes: [R; 2],
    /// Two more for each weight.
    pub memory: Vec<[R; 2]>,
}

impl<R: Real> Search<R> {
    /// Each weight with its gⱼ and its memory. The three vectors are made with one length.
    #[inline(always)]
    pub fn weights(&mut self) -> impl Iterator<Item = ((&mut R, &R), &mut [R; 2])> {
        self.at.w.iter_mut().zip(&self.at.sums.g).zip(&mut self.memory)
    }

    #[inline(always)]
    pub fn in_first_cycle(&self) -> R::Mask {
        self.t.equals(self.t.constant(0.0))
    }
}

pub struct Run<R> {
    pub search: Search<R>,
    /// The point that the last step, or the last online cycle, began at.
    pub before: Point<R>,
    /// E at the last trial, whether or not it was accepted.
    pub trial_error: R,
    pub neuron_keys: Keys<R>,
    pub eps: R,
    pub evaluations: R,
    pub max_evaluations: R,
    pub max_eta: R,
    pub final_eta: R,
    /// The cycles done since E last rose; infinite if it never has.
    pub calm_cycles: R,
}

impl<R: Real> Run<R> {
    pub fn new(zero: R, weights: usize, method: &Method) -> Self {
        let sums = Sums::new(zero, weights, method.strategy.about().uses_curvature);
        let at = Point { w: vec![zero; weights], sums };
        Self {
            before: at.clone(),
            search: Search {
                at,
                eta: zero,
                first_eta: zero,
                t: zero,
                max_cycles: zero,
                keys: [zero; 3],
                notes: [zero; 2],
                memory: vec![[zero; 2]; weights],
            },
            trial_error: zero,
            neuron_keys: [zero; 3],
            eps: zero,
            evaluations: zero,
            max_evaluations: zero,
            max_eta: zero,
            final_eta: zero,
            calm_cycles: zero,
        }
    }

    /// Takes the strategy's rate for the coming cycle or trial.
    #[inline(always)]
    pub fn adopt_rate(&mut self, eta: R) {
        self.search.eta = eta.min(eta.constant(f64::MAX));
        self.final_eta = self.search.eta;
        self.max_eta = self.max_eta.max(self.search.eta);
    }
}
