//! E at any weights, for figures.

use rayon::prelude::*;

use super::Plan;
use crate::base::random::{Random, Stream};
use crate::base::statistics::dot;
use crate::math::engine::{Lessons, Samples, measure_each};
use crate::math::parameter::Keys;
use crate::math::train::{Method, Rule};

/// The error of a plan's first neuron.
pub struct Landscape<'a> {
    pub plan: &'a Plan,
    keys: Keys<f64>,
    /// With the true gradient, whatever rule trains.
    method: Method,
    /// A random part of a table too big to be summed at every point of a figure.
    part: Option<(Samples, Vec<f64>)>,
}

impl<'a> Landscape<'a> {
    /// Uses at most `most` samples.
    pub fn new(plan: &'a Plan, most: usize) -> Self {
        let (samples, d) = (&plan.prepared.samples, &plan.prepared.outputs[0]);
        let part = (d.len() > most).then(|| {
            // One from each stretch of the table, so that a file sorted by class keeps its proportions.
            let mut random = Random::new(0, Stream::Analysis);
            let rows: Vec<_> = (0..most).map(|at| at * d.len() / most + random.below(d.len() / most)).collect();
            (samples.subset(&rows), rows.iter().map(|&k| d[k]).collect())
        });
        Self {
            plan,
            keys: plan.knobs.numbers.neuron_keys,
            method: Method { rule: Some(Rule::Delta), ..plan.method.clone() },
            part,
        }
    }

    /// How many samples E is estimated from, if not from all.
    pub fn estimated_from(&self) -> Option<usize> {
        self.part.as_ref().map(|(_, d)| d.len())
    }

    fn measure(
        &self,
        count: usize,
        point: impl Fn(usize, &mut [f64]) + Sync,
        value: impl Fn(f64, &[f64]) -> f64 + Sync,
    ) -> Vec<f64> {
        const POINTS: usize = 1024;
        let whole = Lessons { method: &self.method, threshold: None, ..self.plan.lessons(0) };
        let lessons = self.part.as_ref().map_or(whole, |(samples, targets)| Lessons { samples, targets, ..whole });
        let factor = whole.targets.len() as f64 / lessons.targets.len() as f64;
        let mut values = vec![0.0; count];
        values.par_chunks_mut(POINTS).enumerate().for_each(|(chunk, values)| {
            let mut weights = vec![0.0; values.len() * lessons.weights];
            for (at, weights) in weights.chunks_exact_mut(lessons.weights).enumerate() {
                point(chunk * POINTS + at, weights);
                self.plan.prepared.transform.to_trained_units(weights);
            }
            let mut values = values.iter_mut();
            measure_each(lessons, &weights, &|_| self.keys, &mut |error, _, g| {
                values.next().into_iter().for_each(|slot| *slot = factor * value(error, g))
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
        let mut direction = vec![0.0; self.plan.weights()];
        direction[position] = 1.0;
        self.plan.prepared.transform.to_trained_units(&mut direction);
        self.measure(count, point, |_, g| dot(g, &direction))
    }
}
