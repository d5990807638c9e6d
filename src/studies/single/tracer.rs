//! One neuron's training, recorded a cycle at a time.

use super::course::{Thinner, Trial};
use super::spacing::Spacing;
use crate::data::csv_text::Line;
use crate::math::engine::{Finish, Lessons, Outcome, Trainer, measure_each};
use crate::math::train::Mode;
use crate::studies::Plan;

/// A row of numbers begins with these, and the weights follow.
pub const ETA: usize = 0;
pub const ERROR: usize = 1;
pub const GRADIENT_SQUARED: usize = 2;
pub const CYCLE_ERROR: usize = 3;
pub const WEIGHTS: usize = 4;

/// What has been recorded since it was last taken.
#[derive(Default)]
pub struct Part {
    pub rows: Vec<f64>,
    pub trial_lines: Vec<u8>,
}

pub struct Tracer<'a> {
    plan: &'a Plan,
    trainer: Trainer<'a, f64>,
    outcome: Option<Outcome>,
    pub part: Part,
    /// What begins each line of `trials.csv`: the class, if there are several neurons.
    class_cell: Vec<u8>,
    pub trials: Thinner<Trial>,
    tried: Vec<f64>,
    spacing: Spacing,
}

impl<'a> Tracer<'a> {
    /// Records the start.
    pub fn new(plan: &'a Plan, neuron: usize, start: &[f64], spacing: Spacing) -> Self {
        let mut trainer = Trainer::single(plan.lessons(neuron), &plan.numbers(&plan.knobs, neuron), start);
        let outcome = if plan.method.mode == Mode::Offline { trainer.advance() } else { None };
        let mut class_cell = Vec::new();
        class_cell.texts(plan.prepared.coding.neuron_names().get(neuron).filter(|_| plan.prepared.neurons() > 1));
        let mut tracer = Self {
            plan,
            trainer,
            outcome,
            part: Part::default(),
            class_cell,
            trials: Thinner::new(1),
            tried: Vec::new(),
            spacing,
        };
        tracer.record(0.0);
        tracer
    }

    fn record(&mut self, eta: f64) {
        let at = &self.trainer.run.search.at;
        let gradient_squared = if self.plan.method.mode == Mode::Offline { at.sums.g_squared() } else { 0.0 };
        self.part.rows.extend([eta, at.sums.error, gradient_squared, at.sums.error]);
        self.part.rows.extend_from_slice(&at.w);
    }

    /// Trains until the part has this many rows, or the run ends.
    pub fn fill(&mut self, rows: usize) {
        let rejects = self.plan.method.strategy.about().rejects;
        while self.outcome.is_none() && self.part.rows.len() < rows * (WEIGHTS + self.plan.weights()) {
            let cycle = self.trainer.run.search.t;
            self.trainer.proceed();
            if rejects {
                self.tried.clone_from(&self.trainer.run.search.at.w);
            }
            let eta = self.trainer.run.search.eta;
            self.outcome = (self.trainer.evaluate(1) != 0).then(|| self.trainer.outcome(0));
            let run = &self.trainer.run;
            let accepted = run.search.t > cycle;
            if rejects {
                let (number, lines) = (run.evaluations as u64 - 1, &mut self.part.trial_lines);
                self.plan.to_shown(&self.plan.knobs, &mut self.tried);
                lines.extend_from_slice(&self.class_cell);
                lines.whole(number).whole(cycle as u64 + 1).number(eta).number(run.trial_error);
                lines.raw(if accepted { b"true" } else { b"false" }).number(run.search.eta);
                self.spacing.write(lines, cycle as u64 + 1, &self.tried).end();
                self.trials.offer(number, eta, || Trial { number, eta, accepted });
            }
            if accepted {
                self.record(if rejects { eta } else { run.final_eta });
            }
        }
    }

    /// The finish and the final weights as trained, once the run has ended.
    pub fn finish(&mut self) -> Option<(Finish, Vec<f64>)> {
        let (outcome, sums) = (self.outcome?, self.trainer.assess(1));
        let finish = Finish { outcome, error: sums.error, misclassified: sums.misclassified as u64 };
        Some((finish, self.trainer.run.search.at.w.clone()))
    }
}

impl Part {
    /// Does what training need not wait for: online, finds E at each row's weights; and turns the
    /// weights into the data's own units.
    pub fn complete(&mut self, plan: &Plan, neuron: usize) {
        let stride = WEIGHTS + plan.weights();
        if plan.method.mode == Mode::Online {
            let weights: Vec<_> = self.rows.chunks_exact(stride).flat_map(|row| &row[WEIGHTS..]).copied().collect();
            let (lessons, mut rows) =
                (Lessons { threshold: None, ..plan.lessons(neuron) }, self.rows.chunks_exact_mut(stride));
            let mut take = |error, _, _: &[f64]| rows.next().into_iter().for_each(|row| row[ERROR] = error);
            measure_each(lessons, &weights, &|_| plan.knobs.numbers.neuron_keys, &mut take);
        }
        self.rows.chunks_exact_mut(stride).for_each(|row| plan.to_shown(&plan.knobs, &mut row[WEIGHTS..]));
    }
}
