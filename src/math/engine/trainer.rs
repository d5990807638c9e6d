//! The training loop, for as many runs at once as there are lanes.

use std::ops::Range;

use super::Lessons;
use super::kernels::{Ended, StrategyKernels};
use super::measure::Meter;
use super::order::Orders;
use super::rows::Shape;
use crate::math::real::Lanes;
use crate::math::train::{Ending, Mode, Numbers, Point, Question, Run, Stop, Sums};

/// How a run ended and what it cost.
#[derive(Clone, Copy, Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub cycles: u64,
    pub evaluations: u64,
    pub max_eta: f64,
    pub final_eta: f64,
}

pub struct Trainer<'a, R: Lanes> {
    pub run: Run<R>,
    meter: Meter<'a, R>,
    strategy: StrategyKernels<R>,
    orders: Orders<R>,
    question: Question,
    probe: Point<R>,
    ended: Ended,
}

impl<'a, R: Lanes> Trainer<'a, R> {
    pub fn new(lessons: Lessons<'a>, zero: R) -> Self {
        Self {
            run: Run::new(zero, lessons.weights, lessons.method),
            meter: Meter::new(lessons),
            strategy: StrategyKernels::of(lessons.method),
            orders: Orders::new(&lessons, zero),
            question: lessons.question(),
            probe: Point { w: vec![zero; lessons.weights], sums: Sums::new(zero, lessons.weights, false) },
            ended: Ended::default(),
        }
    }

    /// Starts a new run in `lane`.
    #[inline(always)]
    pub fn load(&mut self, lane: usize, numbers: &Numbers, weights: &[f64]) {
        let (run, lane) = (&mut self.run, lane % R::COUNT);
        let search = &mut run.search;
        for (j, &w) in weights.iter().enumerate() {
            search.at.w[j].set_lane(lane, w);
            search.memory[j].iter_mut().for_each(|cell| cell.set_lane(lane, 0.0));
        }
        for key in 0..numbers.neuron_keys.len() {
            run.neuron_keys[key].set_lane(lane, numbers.neuron_keys[key]);
            search.keys[key].set_lane(lane, numbers.strategy_keys[key]);
        }
        for eta in [&mut search.eta, &mut search.first_eta, &mut run.max_eta, &mut run.final_eta] {
            eta.set_lane(lane, numbers.eta);
        }
        for count in search.notes.iter_mut().chain([&mut search.t, &mut run.evaluations]) {
            count.set_lane(lane, 0.0);
        }
        search.max_cycles.set_lane(lane, numbers.max_cycles);
        run.max_evaluations.set_lane(lane, numbers.max_evaluations);
        run.eps.set_lane(lane, numbers.eps);
        run.calm_cycles.set_lane(lane, f64::INFINITY);
        self.orders.restart(lane, numbers.seed, self.meter.lessons.samples.count());
    }

    /// Makes one evaluation in the `busy` lanes, and returns those whose runs have ended.
    /// Their outcomes must be read before `proceed`, and new runs loaded after it.
    #[inline(always)]
    pub fn evaluate(&mut self, busy: u64) -> u64 {
        let method = self.meter.lessons.method;
        self.ended = match method.mode {
            Mode::Offline => {
                self.meter.measure(&mut self.run.search.at, &self.run.neuron_keys, self.question, busy);
                (self.strategy.review)(&mut self.run, method)
            }
            Mode::Online => self.cycle(busy),
        };
        self.ended.lanes() & busy
    }

    /// Prepares the next evaluation.
    #[inline(always)]
    pub fn proceed(&mut self) {
        if self.meter.lessons.method.mode == Mode::Offline {
            (self.strategy.propose)(&mut self.run);
        }
    }

    #[inline(always)]
    fn cycle(&mut self, busy: u64) -> Ended {
        let lessons = self.meter.lessons;
        let (count, capacity) = (lessons.samples.count(), self.orders.capacity());
        let budget = self.run.search.max_cycles;
        let spent = R::bits(budget.below(budget.constant(1.0))) & busy;
        if spent != 0 {
            // With no cycle allowed these runs end at once, and the others lose nothing by waiting.
            let met = if lessons.method.stop == Stop::Cycles { spent } else { 0 };
            return Ended { spent, met, ..Ended::default() };
        }
        self.begin_cycle(busy);
        for first in (0..count).step_by(capacity) {
            self.present(first..count.min(first + capacity), busy);
        }
        if lessons.method.stop == Stop::Classified {
            self.run.search.at.sums.misclassified = self.assess(busy).misclassified;
        }
        Ended::of(self.run.end_cycle(lessons.method))
    }

    #[inline(always)]
    pub fn begin_cycle(&mut self, busy: u64) {
        self.orders.shuffle(busy);
        self.run.begin_cycle((self.strategy.rate)(&self.run.search));
    }

    /// Shows the samples at these positions of an online cycle.
    #[inline(always)]
    pub fn present(&mut self, positions: Range<usize>, busy: u64) {
        let lessons = &self.meter.lessons;
        let samples = self.orders.gather(lessons, positions, busy);
        (self.meter.kernels.present)(
            &mut self.run,
            samples,
            Shape::of(lessons.samples, self.question),
            lessons.method,
            self.strategy.step,
        );
    }

    /// The row of the table that `lane` sees at this position of an online cycle.
    pub fn row_at(&self, lane: usize, position: usize) -> usize {
        self.orders.row(lane, position)
    }

    /// E, g and the mistakes at the present weights, from a pass that training does not count.
    #[inline(always)]
    pub fn assess(&mut self, lanes: u64) -> &Sums<R> {
        let lessons = self.meter.lessons;
        self.probe.w.copy_from_slice(&self.run.search.at.w);
        self.meter.measure(&mut self.probe, &self.run.neuron_keys, lessons.assessment(), lanes);
        self.probe.sums.freeze(&lessons.method.frozen);
        &self.probe.sums
    }

    #[inline(always)]
    pub fn outcome(&self, lane: usize) -> Outcome {
        let (run, lane) = (&self.run, lane % R::COUNT);
        let (holds, cycles) = (|bits: u64| bits >> lane & 1 == 1, run.search.t.lane(lane));
        let ending = match self.ended {
            Ended { diverged, .. } if holds(diverged) => Ending::Diverged,
            Ended { met, .. } if holds(met) => Ending::Met,
            Ended { stuck, .. } if holds(stuck) => Ending::Stuck,
            _ => Ending::Spent { rose_lately: run.calm_cycles.lane(lane) < super::orbit::LATELY },
        };
        Outcome {
            ending,
            cycles: cycles as u64,
            evaluations: run.evaluations.lane(lane) as u64,
            max_eta: run.max_eta.lane(lane),
            final_eta: run.final_eta.lane(lane),
        }
    }
}

impl<'a> Trainer<'a, f64> {
    /// One run, ready for its first evaluation.
    pub fn single(lessons: Lessons<'a>, numbers: &Numbers, weights: &[f64]) -> Self {
        let mut trainer = Self::new(lessons, 0.0);
        trainer.load(0, numbers, weights);
        trainer
    }

    /// Makes the next evaluation, and tells the outcome if it was the last.
    pub fn advance(&mut self) -> Option<Outcome> {
        if self.run.evaluations > 0.0 {
            self.proceed();
        }
        (self.evaluate(1) != 0).then(|| self.outcome(0))
    }
}
