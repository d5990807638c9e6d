//! One pass over the table.

use super::Lessons;
use super::kernels::{NeuronKernels, Pass};
use super::rows::Shape;
use super::tiles::Tiles;
use crate::math::parameter::Keys;
use crate::math::real::{Lanes, lanes_in};
use crate::math::train::{Point, Question, Sums};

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
        let pass = Pass { x: samples.values(), d: targets, shape: Shape::of(samples, question), w: &point.w, keys };
        if samples.is_big() {
            return self.measure_big(samples.tiles(), pass, &mut point.sums, lanes);
        }
        point.sums.clear();
        (self.kernels.rows)(pass, &mut point.sums);
    }

    fn measure_big(&self, tiles: &Tiles, Pass { x, d, shape, w, keys }: Pass<R>, sums: &mut Sums<R>, lanes: u64) {
        for lane in lanes_in(lanes) {
            let (w, keys): (Vec<_>, _) = (w.iter().map(|w| w.lane(lane)).collect(), keys.map(|key| key.lane(lane)));
            let total =
                tiles.measure(&self.lessons, Pass { x, d, shape, w: &w, keys: &keys }, !sums.curvature.is_empty());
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
