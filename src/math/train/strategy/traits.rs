//! What every strategy does. The loop owns counting and stopping.

use super::About;
use crate::math::real::Real;
use crate::math::train::{Point, Search};

pub trait Strategy {
    const ABOUT: About;

    /// η for the coming cycle.
    #[inline(always)]
    fn rate<R: Real>(search: &Search<R>) -> R {
        search.eta
    }

    /// Moves the weights: offline once for each trial, online once for each sample.
    #[inline(always)]
    fn step<R: Real>(search: &mut Search<R>) {
        descend(&mut search.at.w, &search.at.sums.g, search.eta);
    }

    /// Whether the trial just measured stands. Asked only if `ABOUT.rejects`; may change `eta` and `notes`.
    #[inline(always)]
    fn judge<R: Real>(search: &mut Search<R>, _before: &Point<R>) -> R::Mask {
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
