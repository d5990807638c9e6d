//! The least E that can be found, and how sharply E curves there.

use super::Plan;
use crate::base::statistics::{dot, norm};
use crate::math::engine::{Jobs, Lessons, measure_each, train_each};
use crate::math::neuron::Learning;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Method, Mode, Numbers, Rule, Stop};

pub struct Minimum {
    /// As trained.
    pub weights: Vec<f64>,
    pub error: f64,
}

/// Gradient descent with a constant rate settles in a minimum only if η < 2/λ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stability {
    pub lambda: f64,
    pub limit: f64,
}

impl Plan {
    fn thorough_method(&self) -> Method {
        let strategy =
            if self.weights() <= 40 { StrategyKind::LevenbergMarquardt } else { StrategyKind::BarzilaiBorwein };
        Method {
            mode: Mode::Offline,
            rule: Some(Rule::Delta),
            strategy,
            stop: Stop::Gradient,
            shuffle: false,
            ..self.method.clone()
        }
    }

    /// For each neuron, the best of a thorough search from the plan's own start and from several
    /// unsaturated ones. Empty where E has no gradient.
    pub fn minima(&self) -> Vec<Minimum> {
        if self.method.neuron.about().learning != Learning::Gradient {
            return Vec::new();
        }
        let mut thorough = Self { method: self.thorough_method(), ..self.clone() };
        let mut starts = vec![Vec::new(); if self.prepared.samples.is_big() { 2 } else { 8 }];
        self.start(&self.knobs, &mut starts[0]);
        thorough.settings.init = None;
        self.free().into_iter().for_each(|position| thorough.knobs.weights[position] = None);
        let (length, own) = (self.weights(), starts[0].clone());
        for (seed, start) in starts.iter_mut().enumerate().skip(1) {
            thorough.knobs.numbers.seed = seed as u64;
            thorough.start(&thorough.knobs, start);
            (0..start.len())
                .filter(|at| self.method.frozen.contains(&(at % length)))
                .for_each(|at| start[at] = own[at]);
        }
        let budget = if self.prepared.samples.is_big() { 150.0 } else { 1000.0 };
        let numbers = Numbers {
            eta: thorough.stable_rate(&self.knobs.numbers),
            eps: 1e-300,
            max_cycles: budget,
            max_evaluations: budget,
            ..self.knobs.numbers
        };
        let search = |neuron: usize| {
            let weights = starts.iter().flat_map(|start| &start[neuron * length..][..length]).copied().collect();
            let mut jobs = Jobs { numbers: vec![numbers; starts.len()], weights };
            let finishes = train_each(thorough.lessons(neuron), &mut jobs, &|_| {});
            let found = finishes.iter().zip(jobs.weights.chunks(length)).filter(|(finish, _)| finish.error.is_finite());
            found
                .min_by(|a, b| a.0.error.total_cmp(&b.0.error))
                .map(|(finish, weights)| Minimum { weights: weights.to_vec(), error: finish.error })
        };
        (0..self.prepared.neurons()).map(search).collect::<Option<_>>().unwrap_or_default()
    }

    /// Offline gradient descent with a constant rate.
    pub fn is_plain_descent(&self) -> bool {
        self.method.mode == Mode::Offline
            && self.method.rule == Some(Rule::Delta)
            && self.method.strategy == StrategyKind::Constant
    }

    /// None unless this is plain descent and E has a minimum at finite weights.
    pub fn stability(&self) -> Option<Stability> {
        let minima = self.is_plain_descent().then(|| self.minima())?;
        let lambda = minima
            .iter()
            .enumerate()
            .map(|(neuron, minimum)| self.largest_curvature(neuron, &minimum.weights))
            .fold(0.0, f64::max);
        // Where E only tends to 0 the search ends far out, on ground that is all but flat.
        (lambda * self.stable_rate(&self.knobs.numbers) > 1e-7).then_some(Stability { lambda, limit: 2.0 / lambda })
    }

    /// Power iteration, with Hv ≈ (g(w + hv) − g(w − hv)) / 2h.
    fn largest_curvature(&self, neuron: usize, at: &[f64]) -> f64 {
        let (free, h) = (self.free(), 1e-4 * self.reach(&self.knobs.numbers));
        let lessons = Lessons { threshold: None, ..self.lessons(neuron) };
        let (mut v, mut lambda) = (vec![0.0; at.len()], 0.0);
        free.iter().for_each(|&j| v[j] = 1.0 / (1.0 + j as f64).sqrt());
        for _ in 0..200 {
            let length = norm(&v);
            if length == 0.0 || !length.is_finite() {
                return 0.0;
            }
            v.iter_mut().for_each(|v| *v /= length);
            let either_side: Vec<_> =
                [h, -h].iter().flat_map(|h| at.iter().zip(&v).map(move |(w, v)| w + h * v)).collect();
            let (mut product, mut sign) = (vec![0.0; at.len()], 1.0);
            measure_each(lessons, &either_side, &|_| self.knobs.numbers.neuron_keys, &mut |_, _, g| {
                free.iter().for_each(|&j| product[j] += sign * g[j] / (2.0 * h));
                sign = -sign;
            });
            let before = std::mem::replace(&mut lambda, dot(&v, &product));
            if (lambda - before).abs() < 1e-7 * lambda.abs() {
                break;
            }
            v = product;
        }
        lambda
    }
}
