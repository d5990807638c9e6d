//! The two ways in which a row's inputs reach the lanes.

use super::strands::TileColumn;
use crate::math::real::Lanes;

/// How an input of a row is held.
pub trait LaneInput: Copy {
    fn in_lanes<R: Lanes>(&self, any: R) -> R;

    /// A hint that the input this far ahead will soon be read.
    #[inline(always)]
    fn announce<R: Lanes>(&self, _ahead: usize, _any: R) {}
}

/// One row, the same for the run in every lane.
impl LaneInput for f64 {
    #[inline(always)]
    fn in_lanes<R: Lanes>(&self, any: R) -> R {
        any.constant(*self)
    }
}

/// A row for each lane, all of one run.
impl LaneInput for TileColumn {
    #[inline(always)]
    fn in_lanes<R: Lanes>(&self, any: R) -> R {
        any.load(self)
    }

    // Reading comes in bursts, one for each block, which the CPU's own prefetching does not keep up with.
    #[inline(always)]
    fn announce<R: Lanes>(&self, ahead: usize, any: R) {
        let address = std::ptr::from_ref(self).wrapping_add(ahead).cast::<f64>();
        any.prefetch(address);
        any.prefetch(address.wrapping_add(8));
    }
}
