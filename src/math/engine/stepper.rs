//! One neuron's training as a stream of events, made as they are asked for.

use super::batch::Finish;
use super::kernels::Rows;
use super::samples::TrainingSet;
use super::trainer::Trainer;
use crate::math::real::Lanes;
use crate::math::train::{Ending, Numbers, Probe, Sums};

/// Which events are wanted. The training itself is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Cycles, and trials where the strategy can reject one.
    Cycles,
    /// Every sample as well.
    Samples,
}

/// A step of training.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A sample has been shown.
    Sample {
        /// From 1.
        cycle: u64,
        /// The sample's place in the data, from 0.
        row: usize,
        /// The weighted sum, before the update.
        u: f64,
        /// The output.
        y: f64,
        /// The target.
        d: f64,
        /// None offline, where η is chosen after the last sample.
        eta: Option<f64>,
    },
    /// A step has been tried by a strategy that can reject it.
    Trial {
        /// From 1, through all cycles.
        number: u64,
        /// The cycle that it would complete.
        cycle: u64,
        /// The rate that was tried.
        eta: f64,
        /// E at the weights that were tried.
        error: f64,
        /// Whether the step was kept.
        accepted: bool,
        /// The rate that the strategy holds afterwards.
        next_eta: f64,
    },
    /// A cycle is over.
    Cycle {
        /// 0 is the start.
        number: u64,
        /// The rate of its last update.
        eta: f64,
        /// Offline, E at the weights. Online, the sum of the samples' parts of E, each taken before its update.
        error: f64,
        /// |g|² offline, and 0 online.
        gradient_squared: f64,
    },
}

#[derive(Clone, Copy)]
enum Next {
    Start,
    /// The sample at this position of the cycle.
    Sample(usize),
    /// Offline, the step; online, the end of the cycle.
    Evaluation,
    /// The cycle that a trial with this η has completed.
    Acceptance(f64),
}

pub struct Stepper<'a> {
    trainer: Trainer<'a, f64>,
    pub detail: Detail,
    next: Next,
    ending: Option<Ending>,
    /// The weights of the last event, if it was a trial.
    tried: Vec<f64>,
    direction: Sums<f64>,
}

impl<'a> Stepper<'a> {
    pub fn new(set: TrainingSet<'a>, numbers: &Numbers, weights: &[f64], detail: Detail) -> Self {
        let mut trainer = Trainer::new(set, 0.0);
        trainer.load(0, numbers, weights, 0);
        let direction = Sums::new(0.0, set.weights, false);
        Self { trainer, detail, next: Next::Start, ending: None, tried: Vec::new(), direction }
    }

    /// The weights that the last event has left.
    pub fn weights(&self) -> &[f64] {
        &self.trainer.run.search.at.w
    }

    /// The same; but after a trial, those that were tried.
    pub fn event_weights(&self) -> &[f64] {
        if self.tried.is_empty() { self.weights() } else { &self.tried }
    }

    pub fn direction(&self) -> &[f64] {
        &self.direction.g
    }

    /// E, g and the mistakes at the present weights, from a pass that training does not count.
    pub fn assess(&mut self) -> &Sums<f64> {
        self.trainer.assess(1)
    }

    /// None until the run has ended.
    pub fn finish(&mut self) -> Option<Finish> {
        let conduct = self.trainer.conduct(0, self.ending?);
        let sums = self.assess();
        Some(Finish { conduct, error: sums.error, misclassified: sums.misclassified as u64 })
    }

    #[inline(always)]
    fn cycle_event(&mut self, eta: f64) -> Event {
        self.next = Next::Sample(0);
        let search = &self.trainer.run.search;
        let gradient_squared = if self.trainer.feeder.is_none() { search.at.sums.g_squared() } else { 0.0 };
        Event::Cycle { number: search.t as u64, eta, error: search.at.sums.error, gradient_squared }
    }

    /// What the sample in `row` adds at the present weights.
    fn sample_event(&mut self, row: usize) -> Event {
        let Trainer { run, meter, feeder, .. } = &self.trainer;
        let (set, w) = (meter.set, &run.search.at.w);
        let (x, d) = (set.samples.row(row), set.targets[meter.neurons[0]][row]);
        self.direction.clear();
        let rows = Rows { x: &x, d: &[d], c: set.class_weights.get(row..=row).unwrap_or_default() };
        let probe = Probe { w, keys: &run.neuron_keys, options: set.training_options() };
        (meter.adder.kernels.add_samples)(rows, x.len(), &probe, &mut self.direction);
        self.direction.freeze(&set.method.frozen);
        let response = set.method.neuron.respond(w, &x, &run.neuron_keys);
        let eta = feeder.is_some().then_some(run.search.eta);
        Event::Sample { cycle: run.search.t as u64 + 1, row, u: response.u, y: response.y, d, eta }
    }

    #[inline(always)]
    fn advance(&mut self) -> Option<Event> {
        let (count, is_online) = (self.trainer.run.samples, self.trainer.feeder.is_some());
        self.tried.clear();
        loop {
            match self.next {
                Next::Acceptance(eta) => return Some(self.cycle_event(eta)),
                _ if self.ending.is_some() => return None,
                Next::Start if is_online => {
                    self.ending = (self.trainer.without_budget() != 0).then_some(Ending::Spent);
                    return Some(self.cycle_event(0.0));
                }
                Next::Sample(position) => {
                    if is_online && position == 0 && self.trainer.run.showings == 0 {
                        self.trainer.begin_cycle(1);
                    }
                    if self.detail == Detail::Cycles {
                        self.trainer.present_from(position, 1);
                        self.next = Next::Evaluation;
                        continue;
                    }
                    let row = self.trainer.feeder.as_ref().map_or(position, |feeder| feeder.rows(0)[position] as usize);
                    let event = self.sample_event(row);
                    let next = self.trainer.present_once(position..position + 1, 1);
                    self.next = if next == count { Next::Evaluation } else { Next::Sample(next) };
                    return Some(event);
                }
                Next::Evaluation if is_online => {
                    self.ending = self.trainer.end_cycle(1).in_lane(0);
                    self.next = Next::Acceptance(self.trainer.run.final_eta);
                }
                Next::Start | Next::Evaluation => {
                    let (is_step, cycles) = (matches!(self.next, Next::Evaluation), self.trainer.run.search.t);
                    let is_trial = is_step && self.trainer.run.method.strategy.about().rejects;
                    if is_step {
                        self.trainer.proceed();
                    }
                    if is_trial {
                        self.tried.extend_from_slice(&self.trainer.run.search.at.w);
                    }
                    let eta = if is_step { self.trainer.run.search.eta } else { 0.0 };
                    self.ending = self.trainer.evaluate(1).in_lane(0);
                    let run = &self.trainer.run;
                    let accepted = run.search.t > cycles;
                    if accepted || !is_trial {
                        self.next = Next::Acceptance(eta);
                    }
                    if is_trial {
                        let (number, cycle) = (run.evaluations as u64 - 1, cycles as u64 + 1);
                        return Some(Event::Trial {
                            number,
                            cycle,
                            eta,
                            error: run.trial_error,
                            accepted,
                            next_eta: run.search.eta,
                        });
                    }
                }
            }
        }
    }
}

impl Iterator for Stepper<'_> {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        0.0.compiled(
            #[inline(always)]
            || self.advance(),
        )
    }
}
