//! One neuron's training, recorded a cycle at a time.

use super::spacing::Spacing;
use crate::data::csv_text::Line;
use crate::math::engine::{Detail, Event, Stepper, TrainingSet, measure_each};
use crate::math::train::Mode;
use crate::studies::course::{Thinner, TriedRate};
use crate::studies::plan::Plan;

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
    pub stepper: Stepper<'a>,
    pub part: Part,
    /// What begins each line of `trials.csv`: the class, if there are several neurons.
    class_cell: Vec<u8>,
    pub trials: Thinner<TriedRate>,
    tried: Vec<f64>,
    spacing: Spacing,
}

impl<'a> Tracer<'a> {
    /// Records the start.
    pub fn new(plan: &'a Plan, neuron: usize, start: &[f64], spacing: Spacing) -> Self {
        let stepper = Stepper::new(plan.training_set(), &plan.numbers(&plan.knobs, neuron), start, Detail::Cycles);
        let mut class_cell = Vec::new();
        class_cell.texts(plan.prepared.coding.neuron_names().get(neuron).filter(|_| plan.prepared.neurons() > 1));
        let mut tracer = Self {
            plan,
            stepper,
            part: Part::default(),
            class_cell,
            trials: Thinner::new(1),
            tried: Vec::new(),
            spacing,
        };
        tracer.fill(1);
        tracer
    }

    /// Trains until the part has this many rows, or the run ends.
    pub fn fill(&mut self, rows: usize) {
        while self.part.rows.len() < rows * (WEIGHTS + self.plan.slots.count()) {
            match self.stepper.next() {
                Some(Event::Cycle { eta, error, gradient_squared, .. }) => {
                    self.part.rows.extend([eta, error, gradient_squared, error]);
                    self.part.rows.extend_from_slice(self.stepper.weights());
                }
                Some(Event::Trial { number, cycle, eta, error, accepted, next_eta }) => {
                    self.stepper.event_weights().clone_into(&mut self.tried);
                    self.plan.to_shown(&self.plan.knobs, &mut self.tried);
                    let lines = &mut self.part.trial_lines;
                    lines.extend_from_slice(&self.class_cell);
                    lines.whole(number).whole(cycle).number(eta).number(error);
                    lines.raw(if accepted { b"true" } else { b"false" }).number(next_eta);
                    self.spacing.write(lines, cycle, &self.tried).end();
                    self.trials.offer(number, eta, || TriedRate { number, eta, accepted });
                }
                Some(Event::Sample { .. }) => {}
                None => return,
            }
        }
    }
}

impl Part {
    /// Does what training need not wait for: online, finds E at each row's weights.
    pub fn complete(&mut self, plan: &Plan, neuron: usize) {
        let stride = WEIGHTS + plan.slots.count();
        if plan.method.mode == Mode::Online {
            let weights: Vec<_> = self.rows.chunks_exact(stride).flat_map(|row| &row[WEIGHTS..]).copied().collect();
            let (set, numbers) =
                (TrainingSet { threshold: None, ..plan.training_set() }, plan.numbers(&plan.knobs, neuron));
            let mut rows = self.rows.chunks_exact_mut(stride);
            measure_each(set, &weights, &|_| &numbers, &mut |found| {
                rows.next().into_iter().for_each(|row| row[ERROR] = found.error)
            });
        }
    }
}
