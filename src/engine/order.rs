//! The order in which online training shows the samples, and gathering them into lanes.

use std::ops::Range;

use super::Lessons;
use crate::random::{Random, Stream};
use crate::real::{Lanes, lanes_in};

/// One run's order. Each cycle shuffles the order of the cycle before.
struct Shuffled {
    random: Random,
    rows: Vec<u32>,
}

pub struct Orders<R> {
    /// One for each lane, or none where the file's order is kept.
    lanes: Vec<Shuffled>,
    gathered: Vec<R>,
}

impl<R: Lanes> Orders<R> {
    pub fn new(lessons: &Lessons, zero: R) -> Self {
        // Gathering a few rows ahead lets their cache misses overlap; more would not fit the first cache.
        let stride = lessons.samples.width + 1;
        let rows = (2048 / (stride * R::COUNT)).clamp(1, lessons.samples.count());
        let lanes = if lessons.method.shuffle { R::COUNT } else { 0 };
        let idle = || Shuffled { random: Random::new(0, Stream::Order), rows: Vec::new() };
        Self { lanes: std::iter::repeat_with(idle).take(lanes).collect(), gathered: vec![zero; rows * stride] }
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

    pub fn capacity(&self, lessons: &Lessons) -> usize {
        self.gathered.len() / (lessons.samples.width + 1)
    }

    /// The samples at these positions of the cycle, each as its inputs and then its target.
    #[inline(always)]
    pub fn gather(&mut self, lessons: &Lessons, positions: Range<usize>, lanes: u64) -> &[R] {
        let width = lessons.samples.width;
        let gathered = &mut self.gathered[..positions.len() * (width + 1)];
        if self.lanes.is_empty() {
            for (sample, k) in gathered.chunks_exact_mut(width + 1).zip(positions) {
                for (packed, &x) in sample.iter_mut().zip(lessons.samples.row(k)) {
                    *packed = packed.constant(x);
                }
                sample[width] = sample[0].constant(lessons.targets[k]);
            }
            return gathered;
        }
        for lane in lanes_in(lanes) {
            let rows = &self.lanes[lane].rows[positions.clone()];
            match width {
                2 => gather_lane(gathered, lane, rows, lessons, 2),
                3 => gather_lane(gathered, lane, rows, lessons, 3),
                _ => gather_lane(gathered, lane, rows, lessons, width),
            }
        }
        gathered
    }
}

/// Inlined with a constant `width`, its inner loop is unrolled.
#[inline(always)]
fn gather_lane<R: Lanes>(gathered: &mut [R], lane: usize, rows: &[u32], lessons: &Lessons, width: usize) {
    let (lane, x, d) = (lane % R::COUNT, lessons.samples.values(), lessons.targets);
    for (sample, &k) in gathered.chunks_exact_mut(width + 1).zip(rows) {
        for (packed, &x) in sample.iter_mut().zip(&x[k as usize * width..][..width]) {
            packed.set_lane(lane, x);
        }
        sample[width].set_lane(lane, d[k as usize]);
    }
}
