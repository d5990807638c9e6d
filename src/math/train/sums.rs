//! Weights, and what the samples add up to at them.

use crate::math::real::Real;

/// Where the entry (i, j), with j ≤ i, lies in a lower triangle that is stored row by row.
#[inline(always)]
pub fn triangle(i: usize, j: usize) -> usize {
    i * (i + 1) / 2 + j
}

#[derive(Clone)]
pub struct Sums<R> {
    pub error: R,
    pub g: Vec<R>,
    /// The lower triangle of JᵀJ; empty unless the strategy uses it.
    pub curvature: Vec<R>,
    pub misclassified: R,
    /// The largest |xⱼ(y − d)|, if it is watched.
    pub largest_correction: R,
}

impl<R: Real> Sums<R> {
    pub fn new(zero: R, weights: usize, with_curvature: bool) -> Self {
        let curvature = vec![zero; if with_curvature { triangle(weights, 0) } else { 0 }];
        Self { error: zero, g: vec![zero; weights], curvature, misclassified: zero, largest_correction: zero }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        let zero = self.error.constant(0.0);
        (self.error, self.misclassified, self.largest_correction) = (zero, zero, zero);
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
                    self.curvature[triangle(i.max(j), i.min(j))] = zero;
                }
            }
        }
    }

    /// E gains ½λ Σ wⱼ², over the weights from `first` on.
    #[inline(always)]
    pub fn add_weight_decay(&mut self, w: &[R], first: usize, lambda: R) {
        for (j, &w) in w.iter().enumerate().skip(first) {
            self.error = (lambda * w * 0.5).mul_add(w, self.error);
            self.g[j] = lambda.mul_add(w, self.g[j]);
            if let Some(diagonal) = self.curvature.get_mut(triangle(j, j)) {
                *diagonal = *diagonal + lambda;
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

#[derive(Clone)]
pub struct Position<R> {
    pub w: Vec<R>,
    pub sums: Sums<R>,
}

impl<R: Real> Position<R> {
    pub fn new(zero: R, weights: usize, with_curvature: bool) -> Self {
        Self { w: vec![zero; weights], sums: Sums::new(zero, weights, with_curvature) }
    }

    /// Makes both points the same: this one where `keep` holds, and the other elsewhere.
    #[inline(always)]
    pub fn settle(&mut self, other: &mut Self, keep: R::Mask) {
        use std::slice::from_mut;
        let (ours, theirs) = (&mut self.sums, &mut other.sums);
        settle_each(keep, from_mut(&mut ours.error), from_mut(&mut theirs.error));
        settle_each(keep, from_mut(&mut ours.misclassified), from_mut(&mut theirs.misclassified));
        settle_each(keep, from_mut(&mut ours.largest_correction), from_mut(&mut theirs.largest_correction));
        settle_each(keep, &mut self.w, &mut other.w);
        settle_each(keep, &mut ours.g, &mut theirs.g);
        settle_each(keep, &mut ours.curvature, &mut theirs.curvature);
    }
}

#[inline(always)]
fn settle_each<R: Real>(keep: R::Mask, ours: &mut [R], theirs: &mut [R]) {
    for (ours, theirs) in ours.iter_mut().zip(theirs) {
        *theirs = R::select(keep, *ours, *theirs);
        *ours = *theirs;
    }
}
