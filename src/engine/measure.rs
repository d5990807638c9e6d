//! One pass over the table.

use super::kernels::{NeuronKernels, Pass};
use super::{Lessons, tiles};
use crate::parameter::Keys;
use crate::real::{Lanes, lanes_in};
use crate::train::{Point, Question};

pub struct Meter<'a, R> {
    pub lessons: Lessons<'a>,
    pub kernels: NeuronKernels<R>,
}

impl<'a, R: Lanes> Meter<'a, R> {
    pub fn new(lessons: Lessons<'a>) -> Self {
        Self { lessons, kernels: NeuronKernels::of(lessons.method) }
    }

    /// Fills `point.sums` for `point.w`, at least in the given lanes.
    #[inline(always)]
    pub fn measure(&self, point: &mut Point<R>, keys: &Keys<R>, question: Question, lanes: u64) {
        let Lessons { samples, targets, .. } = self.lessons;
        if samples.is_big() {
            return self.measure_big(point, keys, question, lanes);
        }
        point.sums.clear();
        let pass = Pass { x: samples.values(), d: targets, width: samples.width, w: &point.w, keys, question };
        (self.kernels.rows)(pass, &mut point.sums);
    }

    fn measure_big(&self, point: &mut Point<R>, keys: &Keys<R>, question: Question, lanes: u64) {
        let sums = &mut point.sums;
        for lane in lanes_in(lanes) {
            let w: Vec<f64> = point.w.iter().map(|w| w.lane(lane)).collect();
            let keys = keys.map(|key| key.lane(lane));
            let total = tiles::measure(&self.lessons, &w, &keys, question, !sums.curvature.is_empty());
            sums.error.set_lane(lane, total.error);
            sums.misclassified.set_lane(lane, total.misclassified);
            sums.largest.set_lane(lane, total.largest);
            let vectors = sums.g.iter_mut().chain(&mut sums.curvature);
            for (sum, &value) in vectors.zip(total.g.iter().chain(&total.curvature)) {
                sum.set_lane(lane, value);
            }
        }
    }
}
