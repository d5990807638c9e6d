//! The loops of `train::plain` in pieces, for as many runs at once as there are lanes.

use std::ops::Range;

use super::feeder::Feeder;
use super::kernels::{OnlineKernel, online_kernel};
use super::meter::Meter;
use super::samples::TrainingSet;
use crate::math::real::Lanes;
use crate::math::train::{Ending, Mode, Numbers, PassOptions, Position, Probe, Reasons, Run, Stop, Sums};

/// How a run ended and what it cost.
#[derive(Clone, Copy, Debug)]
pub struct RunEffort {
    pub ending: Ending,
    /// The stop rule that was met, if one was.
    pub rule: Stop,
    pub cycles: u64,
    pub evaluations: u64,
    pub max_eta: f64,
    pub final_eta: f64,
    /// Whether E rose in the last cycles of the budget, and the most that it climbed in them.
    pub rose: bool,
    pub climb: f64,
}

pub struct Trainer<'a, R: Lanes> {
    pub run: Run<'a, R>,
    pub meter: Meter<'a, R>,
    /// None offline.
    pub feeder: Option<Feeder<'a, R>>,
    present: OnlineKernel<R>,
    options: PassOptions,
    assessed: Position<R>,
}

impl<'a, R: Lanes> Trainer<'a, R> {
    pub fn new(set: TrainingSet<'a>, zero: R) -> Self {
        Self {
            run: Run::new(zero, set.method, set.samples.count(), set.weights, set.weights / set.samples.width),
            meter: Meter::new(set, zero),
            feeder: (set.method.mode == Mode::Online).then(|| Feeder::new(set, zero)),
            present: online_kernel(set.method.neuron),
            options: set.training_options(),
            assessed: Position::new(zero, set.weights, false),
        }
    }

    /// Starts a new run in `lane`, beside those in `busy`.
    #[inline(always)]
    pub fn load(&mut self, lane: usize, numbers: &Numbers, weights: &[f64], busy: u64) {
        self.run.load(lane, numbers, weights);
        self.meter.assign(lane, numbers.neuron);
        if let Some(feeder) = &mut self.feeder {
            feeder.restart(lane, numbers.seed, busy);
        }
    }

    /// Makes one evaluation in the `busy` lanes. The runs that it ends must be read before `proceed`,
    /// and new ones loaded after it.
    #[inline(always)]
    pub fn evaluate(&mut self, busy: u64) -> Reasons {
        if self.feeder.is_none() {
            self.meter.measure(&mut self.run.search.at, &self.run.neuron_keys, self.options, busy);
            self.run.review();
            return self.run.reasons_to_end();
        }
        let spent = self.without_budget() & busy;
        if spent != 0 {
            // These runs end at once, and the others lose nothing by waiting.
            return Reasons { spent, ..Reasons::default() };
        }
        self.begin_cycle(busy);
        self.present_from(0, busy);
        self.end_cycle(busy)
    }

    /// Prepares the next evaluation.
    #[inline(always)]
    pub fn proceed(&mut self) {
        if self.feeder.is_none() {
            self.run.step();
        }
    }

    /// The lanes that are allowed no cycle.
    #[inline(always)]
    pub fn without_budget(&self) -> u64 {
        R::bits(self.run.max_cycles.below(self.run.eps.constant(1.0)))
    }

    #[inline(always)]
    pub fn begin_cycle(&mut self, busy: u64) {
        self.feeder.iter_mut().for_each(|feeder| feeder.shuffle(busy));
        self.run.begin_cycle();
    }

    /// Shows the rest of an online cycle.
    #[inline(always)]
    pub fn present_from(&mut self, mut position: usize, busy: u64) {
        let count = self.run.samples;
        while position < count {
            let end = if self.run.method.repeats { position + 1 } else { count };
            position = self.present_once(position..end, busy);
        }
    }

    /// Shows the samples at these positions, and says which comes next. Where they may be repeated, there is one.
    #[inline(always)]
    pub fn present_once(&mut self, positions: Range<usize>, busy: u64) -> usize {
        self.present(positions.clone(), busy);
        if self.run.method.repeats && self.run.repeats_sample() { positions.start } else { positions.end }
    }

    #[inline(always)]
    fn present(&mut self, Range { mut start, end }: Range<usize>, busy: u64) {
        let Self { run, meter: Meter { set, adder, neurons, .. }, feeder: Some(feeder), .. } = self else { return };
        let (batch, width) = (set.method.batch, set.samples.width);
        while start < end {
            let in_batch = start % batch;
            let stop = end.min(start + feeder.capacity()).min(if batch > 1 { start - in_batch + batch } else { end });
            if batch == 1 {
                (self.present)(run, feeder.gather(start..stop, busy, neurons), width, self.options);
            } else {
                let Position { w, sums } = &mut run.search.at;
                if in_batch == 0 {
                    sums.g.fill(run.eps.constant(0.0));
                }
                let probe = Probe { w, keys: &run.neuron_keys, options: self.options };
                if feeder.is_shared() {
                    adder.add(feeder.gather_shared(start..stop, busy, neurons), &probe, sums);
                } else {
                    (adder.kernels.add_samples)(feeder.gather(start..stop, busy, neurons), width, &probe, sums);
                }
                if stop % batch == 0 || stop == set.samples.count() {
                    run.update(in_batch + stop - start);
                }
            }
            start = stop;
        }
    }

    #[inline(always)]
    pub fn end_cycle(&mut self, busy: u64) -> Reasons {
        self.run.end_cycle();
        let lanes = self.run.needs_whole_sums() & busy;
        if lanes != 0 {
            self.assess(lanes);
            self.run.take_whole_sums(&self.assessed.sums);
        }
        self.run.reasons_to_end()
    }

    /// E, g and the mistakes at the present weights, from a pass that training does not count.
    #[inline(never)]
    pub fn assess(&mut self, lanes: u64) -> &Sums<R> {
        self.assessed.w.copy_from_slice(&self.run.search.at.w);
        self.meter.assess(&mut self.assessed, &self.run.neuron_keys, self.run.weight_decay, lanes);
        &self.assessed.sums
    }

    #[inline(always)]
    pub fn conduct(&self, lane: usize, ending: Ending) -> RunEffort {
        let (run, lane) = (&self.run, lane % R::COUNT);
        let (final_eta, is_spent) = (run.final_eta.lane(lane), ending == Ending::Spent);
        RunEffort {
            ending,
            rule: run.deciding_rule(lane),
            cycles: run.search.t.lane(lane) as u64,
            evaluations: run.evaluations.lane(lane) as u64,
            max_eta: run.max_eta.lane(lane).max(final_eta),
            final_eta,
            rose: is_spent && run.finale.rises.lane(lane) > 0.0,
            climb: if is_spent { run.finale.climb.lane(lane) } else { 0.0 },
        }
    }
}
