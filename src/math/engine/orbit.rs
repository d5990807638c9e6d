//! Skipping the cycles of a run that repeats itself exactly.
//!
//! Offline with a constant rate, the next weights depend on the present ones alone. If they come
//! back to the same bits, the run goes round that orbit until its budget is spent, and whole laps
//! can be counted without being computed.

use crate::math::real::{Lanes, lanes_in};
use crate::math::train::{LAST_CYCLES, Mode, Run};

/// Orbits whose period divides this are found: 1, 2, 3, 4, 6, 8, 12 and 24.
const LAP: u32 = 24;

pub struct Orbits<R> {
    /// The weights and the cycle count one lap ago.
    w: Vec<R>,
    t: R,
    ticks: u32,
}

impl<R: Lanes> Orbits<R> {
    pub fn new(run: &Run<R>) -> Option<Self> {
        let memoryless = run.method.mode == Mode::Offline && run.method.has_constant_step();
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
        let lap = f64::from(LAP);
        let mut same = (self.t + lap).equals(run.search.t);
        for (old, &w) in self.w.iter_mut().zip(&run.search.at.w) {
            same = same & old.equals(w);
            *old = w;
        }
        let left = run.cycles_left();
        for lane in lanes_in(R::bits(same) & going) {
            // The cycles by which the run is judged are never skipped.
            let skipped = f64::max(((left.lane(lane) - LAST_CYCLES - 1.0) / lap).floor(), 0.0) * lap;
            run.search.t.set_lane(lane, run.search.t.lane(lane) + skipped);
            run.evaluations.set_lane(lane, run.evaluations.lane(lane) + skipped);
        }
        self.t = run.search.t;
    }
}
