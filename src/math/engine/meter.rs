//! One pass over the table: with a run in each lane, or one run at a time with a strand in each lane.

use rayon::prelude::*;

use super::kernels::Rows;
use super::products::RowAdder;
use super::samples::TrainingSet;
use super::strands::{self, BLOCK_ROWS, STRANDS, TileColumn};
use crate::math::parameter::ParameterValues;
use crate::math::real::{Lanes, LanesTask, lanes_in};
use crate::math::train::{PassOptions, Position, Probe, Sums};

pub struct Meter<'a, R> {
    pub set: TrainingSet<'a>,
    pub adder: RowAdder<R>,
    /// The neuron whose targets each lane learns.
    pub neurons: Vec<usize>,
    /// The lanes whose targets in `d` are another neuron's.
    stale: u64,
    /// In the order of adding; empty until they are needed.
    d: Vec<R>,
    c: Vec<R>,
    strand: Option<Sums<R>>,
}

impl<'a, R: Lanes> Meter<'a, R> {
    pub fn new(set: TrainingSet<'a>, zero: R) -> Self {
        let adder = RowAdder::new(&set, zero);
        Self { set, adder, neurons: vec![0; R::COUNT], stale: 0, d: Vec::new(), c: Vec::new(), strand: None }
    }

    #[inline(always)]
    pub fn assign(&mut self, lane: usize, neuron: usize) {
        self.stale |= u64::from(std::mem::replace(&mut self.neurons[lane], neuron) != neuron) << lane;
    }

    /// Fills `point.sums` for `point.w`, at least in the given lanes.
    #[inline(always)]
    pub fn measure(
        &mut self,
        Position { w, sums }: &mut Position<R>,
        keys: &ParameterValues<R>,
        options: PassOptions,
        lanes: u64,
    ) {
        let (probe, samples) = (Probe { w, keys, options }, self.set.samples);
        let are_few = 2 * lanes.count_ones() as usize <= R::COUNT || R::COUNT == 1;
        if samples.is_big() && self.set.width.has_vectors() && (are_few || self.set.is_huge()) {
            return self.measure_one_by_one(&probe, sums, lanes);
        }
        if self.d.is_empty() || self.stale != 0 {
            self.spread_targets(keys[0]);
        }
        sums.clear();
        let (x, inputs, count) = (samples.by_strand(), samples.stored(), samples.count());
        let rows = |range: std::ops::Range<usize>| Rows {
            x: &x[range.start * inputs..range.end * inputs],
            d: &self.d[range.clone()],
            c: self.c.get(range).unwrap_or_default(),
        };
        if samples.is_big() {
            self.strand.take_if(|strand| strand.curvature.len() != sums.curvature.len());
            let strand = self.strand.get_or_insert_with(|| sums.clone());
            for range in strands::ranges(count) {
                strand.clear();
                self.adder.add(rows(range), &probe, strand);
                absorb(
                    sums,
                    strand,
                    #[inline(always)]
                    |&part| [part],
                );
            }
        }
        self.adder.add(rows(strands::stranded_rows(count)..count), &probe, sums);
    }

    /// The sums as a finished run is told them: with the mistakes and the weight decay.
    #[inline(never)]
    pub fn assess(&mut self, point: &mut Position<R>, keys: &ParameterValues<R>, weight_decay: R, lanes: u64) {
        weight_decay.compiled(
            #[inline(always)]
            || {
                self.measure(point, keys, self.set.assessing_options(), lanes);
                if let Some(first) = self.set.method.decays_from {
                    point.sums.add_weight_decay(&point.w, first, weight_decay);
                }
                point.sums.freeze(&self.set.method.frozen);
            },
        );
    }

    #[inline(never)]
    fn spread_targets(&mut self, any: R) {
        let TrainingSet { targets, class_weights, samples, .. } = self.set;
        let order: Vec<_> = strands::order(samples.count()).collect();
        if self.d.is_empty() {
            let spread = |values: &[f64]| {
                order.iter().filter_map(|&k| values.get(k)).map(|&value| any.constant(value)).collect()
            };
            (self.d, self.c) = (spread(&targets[0]), spread(class_weights));
        }
        for lane in lanes_in(std::mem::take(&mut self.stale)) {
            let own = &targets[self.neurons[lane]];
            self.d.iter_mut().zip(&order).for_each(|(d, &k)| d.set_lane(lane, own[k]));
        }
    }

    #[inline(never)]
    fn measure_one_by_one(&self, probe: &Probe<R>, sums: &mut Sums<R>, lanes: u64) {
        for lane in lanes_in(lanes) {
            let w: Vec<_> = probe.w.iter().map(|w| w.lane(lane)).collect();
            let total = self.set.width.run_on_tiles(AcrossRows {
                set: &self.set,
                d: &self.set.targets[self.neurons[lane]],
                probe: Probe { w: &w, keys: &probe.keys.map(|key| key.lane(lane)), options: probe.options },
                with_curvature: !sums.curvature.is_empty(),
            });
            let Some(total) = total else { return };
            sums.error.set_lane(lane, total.error);
            sums.misclassified.set_lane(lane, total.misclassified);
            sums.largest_correction.set_lane(lane, total.largest_correction);
            for (sum, &value) in
                sums.g.iter_mut().chain(&mut sums.curvature).zip(total.g.iter().chain(&total.curvature))
            {
                sum.set_lane(lane, value);
            }
        }
    }
}

/// Adds the strands that `part` holds, one after another.
#[inline(always)]
fn absorb<R: Lanes, P, const COUNT: usize>(total: &mut Sums<R>, part: &Sums<P>, strands: impl Fn(&P) -> [R; COUNT]) {
    for largest in strands(&part.largest_correction) {
        total.largest_correction = total.largest_correction.max(largest);
    }
    let totals =
        [&mut total.error, &mut total.misclassified].into_iter().chain(&mut total.g).chain(&mut total.curvature);
    for (total, part) in
        totals.zip([&part.error, &part.misclassified].into_iter().chain(&part.g).chain(&part.curvature))
    {
        for strand in strands(part) {
            *total = *total + strand;
        }
    }
}

/// One run's pass with a strand in each lane, and the blocks on all cores.
struct AcrossRows<'a> {
    set: &'a TrainingSet<'a>,
    d: &'a [f64],
    probe: Probe<'a, f64>,
    with_curvature: bool,
}

impl AcrossRows<'_> {
    fn sum_block<R: Lanes>(&self, block: usize, probe: &Probe<R>, zero: R) -> Sums<R> {
        let (samples, inputs) = (self.set.samples, self.set.samples.stored());
        let mut adder = RowAdder::<R, TileColumn>::new(self.set, zero);
        let mut sums = Sums::new(zero, probe.w.len(), self.with_curvature);
        let (mut d, mut c) = (Vec::with_capacity(adder.block()), Vec::new());
        let (x, tiles) = (samples.tiles(), BLOCK_ROWS / STRANDS);
        let end = (samples.count() / STRANDS).min((block + 1) * tiles);
        zero.compiled(
            #[inline(always)]
            || {
                for first in (block * tiles..end).step_by(adder.block()) {
                    let last = end.min(first + adder.block());
                    for (loaded, values) in [(&mut d, self.d), (&mut c, self.set.class_weights)] {
                        loaded.clear();
                        for tile in values.as_chunks::<STRANDS>().0.get(first..last).unwrap_or_default() {
                            loaded.push(zero.load(tile));
                        }
                    }
                    adder.add(Rows { x: &x[first * inputs..last * inputs], d: &d, c: &c }, probe, &mut sums);
                }
            },
        );
        sums
    }
}

impl LanesTask for AcrossRows<'_> {
    type Output = Sums<f64>;

    fn run<R: Lanes>(self, zero: R) -> Sums<f64> {
        let (samples, stranded) = (self.set.samples, strands::stranded_rows(self.d.len()));
        let w: Vec<R> = self.probe.w.iter().map(|&w| zero.constant(w)).collect();
        let probe = Probe { w: &w, keys: &self.probe.keys.map(|key| zero.constant(key)), options: self.probe.options };
        let mut total = Sums::new(0.0, w.len(), self.with_curvature);
        samples.tiles();
        let blocks: Vec<_> = match stranded.div_ceil(BLOCK_ROWS) {
            1 => vec![self.sum_block(0, &probe, zero)],
            count => (0..count).into_par_iter().map(|block| self.sum_block(block, &probe, zero)).collect(),
        };
        for block in &blocks {
            absorb(&mut total, block, |part| std::array::from_fn::<_, STRANDS, _>(|strand| part.lane(strand)));
        }
        let x = &samples.values()[stranded * samples.stored()..];
        let rest = Rows { x, d: &self.d[stranded..], c: self.set.class_weights.get(stranded..).unwrap_or_default() };
        RowAdder::new(self.set, 0.0).add(rest, &self.probe, &mut total);
        total
    }
}
