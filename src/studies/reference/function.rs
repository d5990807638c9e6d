//! E as a function of the free weights, with nothing of how a run searches it.

use std::ops::ControlFlow;
use std::sync::Arc;

use rayon::prelude::*;

use crate::math::engine::{Jobs, Measured, TrainingSet, measure_each, train_each};
use crate::math::real::Width;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Ending, Method, Numbers, Rule};
use crate::studies::prepared::Prepared;

/// It has b = 1. Any other b only rescales the weights, so all share one reference.
#[derive(Clone)]
pub struct ErrorFunction {
    pub prepared: Arc<Prepared>,
    pub method: Method,
    /// In one neuron.
    pub weights: usize,
    /// The values of the frozen weights, one neuron after another.
    pub fixed: Vec<f64>,
    pub weight_decay: f64,
    pub width: Width,
}

/// Weights of one neuron, and how they do.
#[derive(Clone)]
pub struct Candidate {
    pub neuron: usize,
    pub w: Vec<f64>,
    pub error: f64,
    pub wrong: u64,
    /// Whether a descent has come to rest here.
    pub is_level: bool,
}

impl ErrorFunction {
    /// The function that a run with this method and b goes down. `weights` are any of its points, as trained.
    pub fn of(
        prepared: &Arc<Prepared>,
        method: &Method,
        b: f64,
        weight_decay: f64,
        weights: &[f64],
        width: Width,
    ) -> Self {
        let length = weights.len() / prepared.neurons();
        let method = Method {
            loss: method.loss,
            rule: method.rule.map(|_| Rule::Delta),
            decays_from: method.decays_from.filter(|_| weight_decay > 0.0),
            teacher: method.teacher,
            frozen: method.frozen.clone(),
            ..Method::plain(method.neuron)
        };
        let fixed = weights.chunks(length).flat_map(|w| method.frozen.iter().map(move |&j| w[j] * b)).collect();
        let weight_decay = if method.decays_from.is_some() { weight_decay / (b * b) } else { 0.0 };
        Self { prepared: prepared.clone(), method, weights: length, fixed, weight_decay, width }
    }

    pub fn without_decay(&self) -> Self {
        Self { method: Method { decays_from: None, ..self.method.clone() }, weight_decay: 0.0, ..self.clone() }
    }

    pub fn set(&self) -> TrainingSet<'_> {
        TrainingSet {
            samples: &self.prepared.samples,
            targets: &self.prepared.outputs,
            class_weights: &self.prepared.class_weights,
            threshold: self.prepared.threshold(),
            weights: self.weights,
            method: &self.method,
            width: self.width,
        }
    }

    pub fn free(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.weights).filter(|j| !self.method.frozen.contains(j))
    }

    pub fn has_free_bias(&self) -> bool {
        self.prepared.samples.has_bias && !self.method.frozen.contains(&0)
    }

    /// One neuron's frozen weights in their places, and 0 elsewhere.
    pub fn origin(&self, neuron: usize) -> Vec<f64> {
        let (mut w, frozen) = (vec![0.0; self.weights], &self.method.frozen);
        frozen.iter().zip(&self.fixed[neuron * frozen.len()..]).for_each(|(&j, &value)| w[j] = value);
        w
    }

    pub fn gradient(&self, neuron: usize, w: &[f64]) -> Vec<f64> {
        let (numbers, mut gradient) = (numbers(neuron, self.weight_decay), Vec::new());
        measure_each(TrainingSet { threshold: None, ..self.set() }, w, &|_| &numbers, &mut |found| {
            gradient = found.g.to_vec()
        });
        gradient
    }
}

pub fn numbers(neuron: usize, weight_decay: f64) -> Numbers {
    Numbers { neuron_keys: [1.0; 3], weight_decay, neuron, max_evaluations: f64::INFINITY, ..Numbers::default() }
}

/// Beyond this many weights, solving a linear system at every step costs more than it saves.
const SECOND_ORDER_UP_TO: usize = 100;

/// The multiplications in one evaluation of `descend`.
pub fn evaluation_cost(set: &TrainingSet) -> f64 {
    let curvature = if set.weights <= SECOND_ORDER_UP_TO { set.weights * set.weights / 2 } else { 10 * set.weights };
    (set.samples.count() * (curvature + 2 * set.weights + 30)) as f64
}

/// How hard one descent tries.
#[derive(Clone, Copy)]
pub struct Descent {
    pub weight_decay: f64,
    /// The size of weights at which the neuron's output changes markedly.
    pub scale: f64,
    /// The |g| that counts as level.
    pub slope: f64,
    pub evaluations: f64,
    pub may_use_curvature: bool,
}

pub fn measure(set: TrainingSet, weight_decay: f64, points: Vec<(usize, Vec<f64>)>) -> Vec<Candidate> {
    let all: Vec<_> = points.iter().map(|&(neuron, _)| numbers(neuron, weight_decay)).collect();
    let weights: Vec<_> = points.iter().flat_map(|(_, w)| w).copied().collect();
    let (mut points, mut candidates) = (points.into_iter(), Vec::new());
    measure_each(set, &weights, &|at| &all[at], &mut |Measured { error, misclassified, .. }| {
        candidates.extend(points.next().map(|(neuron, w)| Candidate {
            neuron,
            w,
            error,
            wrong: misclassified,
            is_level: false,
        }));
    });
    candidates
}

/// Goes down from each start by the quickest strategy there is.
pub fn descend(set: TrainingSet, descent: Descent, starts: &[(usize, Vec<f64>)]) -> Vec<Candidate> {
    let per_sample = descent.scale * descent.scale / set.samples.count() as f64;
    let (strategy, eta, evaluations) = match set.weights {
        ..=SECOND_ORDER_UP_TO if descent.may_use_curvature => {
            (StrategyKind::LevenbergMarquardt, 300.0 * per_sample, descent.evaluations)
        }
        weights => (StrategyKind::BarzilaiBorwein, per_sample / weights as f64, 5.0 * descent.evaluations),
    };
    let method = Method { strategy, ..set.method.clone() };
    let run = |starts: &[(usize, Vec<f64>)]| {
        let of = |&(neuron, _): &(usize, _)| Numbers {
            eta,
            eps: descent.slope / descent.scale,
            max_cycles: evaluations,
            max_evaluations: evaluations,
            ..numbers(neuron, descent.weight_decay)
        };
        let weights = starts.iter().flat_map(|(_, w)| w).copied().collect();
        let mut jobs = Jobs { numbers: starts.iter().map(of).collect(), weights, ..Jobs::default() };
        let finishes = train_each(TrainingSet { method: &method, ..set }, &mut jobs, &|_| ControlFlow::Continue(()));
        let ends = finishes.unwrap_or_default().into_iter().zip(jobs.weights.chunks(set.weights)).zip(starts);
        ends.map(|((finish, w), &(neuron, _))| Candidate {
            neuron,
            w: w.to_vec(),
            error: finish.error,
            wrong: finish.misclassified,
            is_level: finish.conduct.ending == Ending::Met,
        })
        .collect::<Vec<_>>()
    };
    starts.par_chunks(if set.samples.is_big() { 1 } else { 32 }).flat_map_iter(run).collect()
}
