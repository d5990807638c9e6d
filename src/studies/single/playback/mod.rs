//! A training played back by cycle or by sample: where everything stands after each step, and its arithmetic.

mod arithmetic;

use serde::Serialize;

use super::figures::boundary;
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::statistics::spaced;
use crate::math::engine::{Detail, Event, Stepper};
use crate::math::train::Mode;
use crate::present::chart::Point;
use crate::present::lang::{Lang, say};
use crate::studies::plan::Plan;
use crate::studies::terrain::Window;
use arithmetic::Arithmetic;

/// Of a longer cycle, only so many samples are stepped through.
const MOST_SAMPLES: usize = 500;
/// A longer table's g is not added up again just to be shown.
const MOST_SUMMED: usize = 5000;

#[derive(Serialize)]
pub struct Moment {
    /// The cycles that are done.
    pub cycle: u64,
    pub title: String,
    pub lines: Vec<String>,
    /// In the data's own units.
    pub weights: Vec<f64>,
    /// E over all samples.
    pub error: f64,
    /// The boundary between the classes; or with one input, y(x).
    pub curve: Vec<Point>,
    /// The inputs of the sample just shown, if they can be drawn.
    pub sample: Vec<f64>,
    pub target: Option<f64>,
}

pub struct Playback<'a> {
    pub plan: &'a Plan,
    pub neuron: usize,
    /// Of the chart that `Moment::curve` is for.
    pub window: Window,
    pub lang: Lang,
    pub progress: &'a dyn Progress,
}

impl<'a> Playback<'a> {
    fn moment(&self, stepper: &mut Stepper, cycle: u64, title: String, lines: Vec<String>) -> Moment {
        let (plan, prepared) = (self.plan, &self.plan.prepared);
        let mut weights = stepper.weights().to_vec();
        plan.to_shown(&plan.knobs, &mut weights);
        let mut curve = Vec::new();
        match prepared.data.inputs() {
            _ if plan.slots.units > 1 => {}
            1 if prepared.neurons() == 1 => {
                let xs: Vec<_> = spaced(self.window[0][0], self.window[0][1], 160).collect();
                let model = prepared.model(self.plan.knobs.numbers.neuron_keys, stepper.weights());
                model.answer_each(&xs, |x, answer| curve.push([x[0], answer.y[0]]));
            }
            2 => curve = boundary(plan, &weights, self.window),
            _ => {}
        }
        Moment { cycle, title, lines, weights, error: stepper.assess().error, curve, sample: Vec::new(), target: None }
    }

    fn start(&self) -> Stepper<'a> {
        let (plan, count) = (self.plan, self.plan.slots.count());
        let start = &plan.own_start()[self.neuron * count..][..count];
        let mut stepper =
            Stepper::new(plan.training_set(), &plan.numbers(&plan.knobs, self.neuron), start, Detail::Cycles);
        stepper.next();
        stepper
    }

    /// Trains on from `done` cycles to `wanted`. False if the run ends before.
    fn skip(&self, stepper: &mut Stepper, done: u64, wanted: u64) -> Result<bool> {
        stepper.detail = Detail::Cycles;
        for _ in done..wanted {
            if self.progress.is_cancelled() {
                return Err(Error::Cancelled);
            } else if !stepper.any(|event| matches!(event, Event::Cycle { .. })) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Goes through the next cycle: its first `most_samples` samples, and then its end.
    fn next_cycle(&self, stepper: &mut Stepper, most_samples: usize) -> Vec<Moment> {
        let (plan, lang) = (self.plan, self.lang);
        let (data, method) = (&plan.prepared.data, &plan.method);
        let arithmetic = Arithmetic { plan, lang };
        let sums_all = method.mode == Mode::Offline && data.count() <= MOST_SUMMED;
        let first = stepper.weights().to_vec();
        let (mut before, mut sum) = (first.clone(), vec![0.0; first.len()]);
        let (mut moments, mut trials) = (Vec::new(), Vec::new());
        loop {
            stepper.detail = if sums_all || moments.len() < most_samples { Detail::Samples } else { Detail::Cycles };
            match stepper.next() {
                Some(event @ Event::Sample { cycle, row, d, .. }) => {
                    sum.iter_mut().zip(stepper.direction()).for_each(|(sum, part)| *sum += part);
                    if moments.len() < most_samples {
                        let lines = arithmetic.of_sample(event, &before, stepper, &sum);
                        let title = say!(lang, "step-sample", cycle = cycle, sample = row + 1);
                        let sample = if data.inputs() <= 2 { data.row(row).to_vec() } else { Vec::new() };
                        moments.push(Moment {
                            sample,
                            target: Some(d),
                            ..self.moment(stepper, cycle - 1, title, lines)
                        });
                    }
                    before.copy_from_slice(stepper.weights());
                }
                Some(Event::Trial { eta, error, accepted: false, .. }) => {
                    trials.push(say!(lang, "step-rejected", eta = eta, error = error));
                }
                Some(Event::Trial { .. }) => {}
                Some(Event::Cycle { number, eta, .. }) => {
                    let steps = arithmetic.of_step(&first, stepper.weights(), eta, sums_all.then_some(&sum));
                    let lines = trials.into_iter().chain(steps).chain([arithmetic.of_error(stepper.assess().error)]);
                    moments.push(self.moment(
                        stepper,
                        number,
                        say!(lang, "step-cycle", cycle = number),
                        lines.collect(),
                    ));
                    return moments;
                }
                // Offline, a last pass may be followed by no step that stands.
                None => return Vec::new(),
            }
        }
    }

    /// The ends of those of these rising cycles that the run has; 0 is its start.
    pub fn cycles(&self, wanted: &[u64]) -> Result<Vec<Moment>> {
        let (mut stepper, mut done, mut moments) = (self.start(), 0, Vec::new());
        for &cycle in wanted {
            if cycle == 0 && moments.is_empty() {
                let arithmetic = Arithmetic { plan: self.plan, lang: self.lang };
                let mut lines = arithmetic.of_start(stepper.weights());
                lines.push(arithmetic.of_error(stepper.assess().error));
                moments.push(self.moment(&mut stepper, 0, say!(self.lang, "step-start"), lines));
            } else if cycle > done && self.skip(&mut stepper, done, cycle - 1)? {
                moments.extend(self.next_cycle(&mut stepper, 0));
                done = cycle;
            }
        }
        Ok(moments)
    }

    /// Each sample of this cycle, which counts from 1, and then its end. Empty if the run has no such cycle.
    pub fn samples(&self, cycle: u64) -> Result<Vec<Moment>> {
        let mut stepper = self.start();
        let is_reached = self.skip(&mut stepper, 1, cycle)?;
        Ok(if is_reached { self.next_cycle(&mut stepper, MOST_SAMPLES) } else { Vec::new() })
    }
}
