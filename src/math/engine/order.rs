//! The order in which online training shows the samples, and gathering them into lanes.

use std::ops::Range;

use super::Lessons;
use crate::base::random::{Random, Stream};
use crate::math::real::{Lanes, lanes_in};

/// One run's order. Each cycle shuffles the order of the cycle before.
struct Shuffled {
    random: Random,
    rows: Vec<u32>,
}

pub struct Orders<R> {
    /// One for each lane, or none where the file's order is kept.
    lanes: Vec<Shuffled>,
    x: Vec<R>,
    d: Vec<R>,
}

impl<R: Lanes> Orders<R> {
    pub fn new(lessons: &Lessons, zero: R) -> Self {
        // Gathering a few rows ahead lets their cache misses overlap; more would not fit the first cache.
        let stored = lessons.samples.stored();
        let rows = (2048 / ((stored + 1) * R::COUNT)).clamp(1, lessons.samples.count());
        let lanes = if lessons.method.shuffle { R::COUNT } else { 0 };
        let idle = || Shuffled { random: Random::new(0, Stream::Order), rows: Vec::new() };
        Self {
            lanes: std::iter::repeat_with(idle).take(lanes).collect(),
            x: vec![zero; rows * stored],
            d: vec![zero; rows],
        }
    }

    pub fn restart(&mut self, lane: usize, seed: u64, samples: usize) {
        if let Some(order) = self.lanes.get_mut(lane) {
            order.random = Random::new(seed, Stream::Order);
            order.rows.clear();
            order.rows.extend(0..samples as u32);
        }
    }

    pub fn shuffle(&mut self, lanes: u64) {
        for lane in lanes_in(lanes) {
            if let Some(order) = self.lanes.get_mut(lane) {
                order.random.shuffle(&mut order.rows);
            }
        }
    }

    /// The row that `lane` sees at this position of the cycle.
    pub fn row(&self, lane: usize, position: usize) -> usize {
        self.lanes.get(lane).map_or(position, |order| order.rows[position] as usize)
    }

    /// The most samples that `gather` takes at once.
    pub fn capacity(&self) -> usize {
        self.d.len()
    }

    /// The inputs and the targets at these positions of the cycle.
    #[inline(always)]
    pub fn gather<'a>(&'a mut self, lessons: &Lessons<'a>, positions: Range<usize>, lanes: u64) -> [&'a [R]; 2] {
        let stored = lessons.samples.stored();
        let (x, d) = (&mut self.x[..positions.len() * stored], &mut self.d[..positions.len()]);
        if self.lanes.is_empty() {
            let rows = &lessons.samples.values()[positions.start * stored..positions.end * stored];
            return [R::in_every_lane(rows, x), R::in_every_lane(&lessons.targets[positions], d)];
        }
        for lane in lanes_in(lanes) {
            let rows = &self.lanes[lane].rows[positions.clone()];
            match stored {
                1 => gather_lane(x, d, lane, rows, lessons, 1),
                2 => gather_lane(x, d, lane, rows, lessons, 2),
                _ => gather_lane(x, d, lane, rows, lessons, stored),
            }
        }
        [x, d]
    }
}

/// Inlined with a constant `stored`, its inner loop is unrolled.
#[inline(always)]
fn gather_lane<R: Lanes>(x: &mut [R], d: &mut [R], lane: usize, rows: &[u32], lessons: &Lessons, stored: usize) {
    let (lane, all_x, all_d) = (lane % R::COUNT, lessons.samples.values(), lessons.targets);
    for ((x, d), &k) in x.chunks_exact_mut(stored).zip(d).zip(rows) {
        for (packed, &x) in x.iter_mut().zip(&all_x[k as usize * stored..][..stored]) {
            packed.set_lane(lane, x);
        }
        d.set_lane(lane, all_d[k as usize]);
    }
}
