//! What every strategy does. The loop owns counting and stopping.

use crate::math::real::Real;
use crate::math::train::sums::Position;

/// Everything of a training that a strategy may read or change.
pub struct Search<R> {
    pub at: Position<R>,
    /// The point that the last trial, or the last online cycle, began at.
    pub before: Position<R>,
    pub eta: R,
    /// The spec's `eta`.
    pub first_eta: R,
    /// The cycles done.
    pub t: R,
}

impl<R: Real> Search<R> {
    /// Each weight with its gⱼ.
    #[inline(always)]
    pub fn weights(&mut self) -> impl Iterator<Item = (&mut R, R)> {
        self.at.w.iter_mut().zip(self.at.sums.g.iter().copied())
    }

    #[inline(always)]
    pub fn in_first_cycle(&self) -> R::Mask {
        self.t.equals(self.t.constant(0.0))
    }
}

pub trait Strategy<R: Real> {
    /// Moves the weights: offline once for each trial, online once for each sample or batch.
    #[inline(always)]
    fn step(&mut self, search: &mut Search<R>) {
        descend(&mut search.at.w, &search.at.sums.g, search.eta);
    }

    /// Whether the trial just measured stands. Asked only if `ABOUT.rejects`; may change η.
    #[inline(always)]
    fn judge(&mut self, search: &mut Search<R>) -> R::Mask {
        !search.eta.never()
    }
}

/// w ← w − ηg
#[inline(always)]
pub fn descend<R: Real>(w: &mut [R], g: &[R], eta: R) {
    for (w, &g) in w.iter_mut().zip(g) {
        *w = *w - eta * g;
    }
}
