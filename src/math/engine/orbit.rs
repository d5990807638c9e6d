//! Skipping the cycles of a run that repeats itself exactly.
//!
//! Offline with a constant rate, the next weights depend on the present ones alone. If they come
//! back to the same bits, the run goes round that orbit until its budget is spent, and whole laps
//! can be counted without being computed.

use crate::math::real::{Lanes, lanes_in};
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Method, Mode, Run};

/// A run is oscillating if E rose within this many cycles of its end. These are never skipped.
pub const LATELY: f64 = 10.0;

/// Orbits whose period divides this are found: 1, 2, 3, 4, 6, 8, 12 and 24.
const LAP: u32 = 24;

pub struct Orbits<R> {
    /// The weights and the cycle count one lap ago.
    w: Vec<R>,
    t: R,
    ticks: u32,
}

impl<R: Lanes> Orbits<R> {
    pub fn new(method: &Method, run: &Run<R>) -> Option<Self> {
        let memoryless = method.mode == Mode::Offline && method.strategy == StrategyKind::Constant;
        memoryless.then(|| Self { w: run.search.at.w.clone(), t: run.eps.constant(f64::NAN), ticks: 0 })
    }

    /// Must be called when `lane` gets a new run.
    #[inline(always)]
    pub fn forget(&mut self, lane: usize) {
        self.t.set_lane(lane, f64::NAN);
    }

    /// Must be called after every evaluation, with the lanes that go on.
    #[inline(always)]
    pub fn skip(&mut self, run: &mut Run<R>, going: u64) {
        self.ticks += 1;
        if self.ticks < LAP {
            return;
        }
        self.ticks = 0;
        let (search, lap) = (&mut run.search, f64::from(LAP));
        let mut same = (self.t + lap).equals(search.t);
        for (old, &w) in self.w.iter_mut().zip(&search.at.w) {
            same = same & old.equals(w);
            *old = w;
        }
        for lane in lanes_in(R::bits(same) & going) {
            let (t, evaluations) = (search.t.lane(lane), run.evaluations.lane(lane));
            let left = f64::min(search.max_cycles.lane(lane) - t, run.max_evaluations.lane(lane) - evaluations);
            let skipped = f64::max(((left - LATELY) / lap).floor(), 0.0) * lap;
            search.t.set_lane(lane, t + skipped);
            run.evaluations.set_lane(lane, evaluations + skipped);
        }
        self.t = search.t;
    }
}
