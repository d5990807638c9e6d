//! E at any weights, for figures.

use rayon::prelude::*;

use super::plan::Plan;
use crate::base::statistics::{dot, spread_sample};
use crate::math::engine::{Samples, TrainingSet, measure_each};
use crate::math::train::{Method, Numbers, Rule};

/// The error of a plan's first neuron.
pub struct Landscape<'a> {
    pub plan: &'a Plan,
    /// With the true gradient, whatever rule trains.
    method: Method,
    /// A random part of a table too big to be summed at every point of a figure.
    part: Option<(Samples, [Vec<f64>; 1], Vec<f64>)>,
}

impl<'a> Landscape<'a> {
    /// Uses at most `most` samples.
    pub fn new(plan: &'a Plan, most: usize) -> Self {
        let (samples, d) = (&plan.prepared.samples, &plan.prepared.outputs[0]);
        let part = (d.len() > most).then(|| {
            let rows = spread_sample(d.len(), most);
            let pick = |values: &[f64]| rows.iter().filter_map(|&k| values.get(k)).copied().collect();
            (samples.subset(&rows), [pick(d)], pick(&plan.prepared.class_weights))
        });
        Self { plan, method: Method { rule: Some(Rule::Delta), frozen: Vec::new(), ..plan.method.clone() }, part }
    }

    /// How many samples E is estimated from, if not from all.
    pub fn estimated_from(&self) -> Option<usize> {
        self.part.as_ref().map(|(samples, ..)| samples.count())
    }

    fn measure(
        &self,
        count: usize,
        point: impl Fn(usize, &mut [f64]) + Sync,
        value: impl Fn(f64, &[f64]) -> f64 + Sync,
    ) -> Vec<f64> {
        const POINTS: usize = 1024;
        let whole = TrainingSet { method: &self.method, threshold: None, ..self.plan.training_set() };
        let set = self.part.as_ref().map_or(whole, |(samples, targets, class_weights)| TrainingSet {
            samples,
            targets,
            class_weights,
            ..whole
        });
        let factor = whole.samples.count() as f64 / set.samples.count() as f64;
        let numbers =
            Numbers { weight_decay: self.plan.knobs.numbers.weight_decay / factor, ..self.plan.knobs.numbers };
        let mut values = vec![0.0; count];
        values.par_chunks_mut(POINTS).enumerate().for_each(|(chunk, values)| {
            let mut weights = vec![0.0; values.len() * set.weights];
            for (at, weights) in weights.chunks_exact_mut(set.weights).enumerate() {
                point(chunk * POINTS + at, weights);
                self.plan.prepared.transform.to_trained_units(weights);
            }
            let mut values = values.iter_mut();
            measure_each(set, &weights, &|_| &numbers, &mut |found| {
                values.next().into_iter().for_each(|slot| *slot = factor * value(found.error, found.g))
            });
        });
        values
    }

    /// E at `count` points, whose weights `point` writes in the data's own units.
    pub fn errors(&self, count: usize, point: impl Fn(usize, &mut [f64]) + Sync) -> Vec<f64> {
        self.measure(count, point, |error, _| error)
    }

    /// ∂E/∂w for the weight at `position`.
    pub fn slopes(&self, position: usize, count: usize, point: impl Fn(usize, &mut [f64]) + Sync) -> Vec<f64> {
        let mut direction = vec![0.0; self.plan.slots.count()];
        direction[position] = 1.0;
        self.plan.prepared.transform.to_trained_units(&mut direction);
        self.measure(count, point, |_, g| dot(g, &direction))
    }
}
