//! The search for E*, the least error of a neuron that corrects its errors.
//!
//! The squared error of a sigmoid has many minima, some of them at infinite weights. So the search begins
//! with the convex logistic fit, goes on from that and from random planes of every sharpness, and then
//! hops around the best that it has. A long table is searched on a part, and polished on the whole.

use std::sync::Arc;

use super::function::{Candidate, Descent, ErrorFunction, descend, evaluation_cost, measure, numbers};
use crate::base::choice::Choice;
use crate::base::random::{Random, Stream};
use crate::base::statistics::{norm, or_worst, spread_sample};
use crate::math::engine::{Detail, Samples, Stepper, TrainingSet};
use crate::math::neuron::{Geometry, Learning, NeuronKind, Outputs};
use crate::math::train::{Loss, Method, Mode, Numbers, Rule, Stop};
use crate::studies::baseline::constant_error;

pub struct BestFit {
    /// E₀ and E*, summed over the neurons; or counts of mistakes, if `by_mistakes`.
    pub baseline: f64,
    pub least: f64,
    pub by_mistakes: bool,
    /// E* of each neuron.
    pub least_by_neuron: Vec<f64>,
    /// Where E* is reached, as trained and at b = 1.
    pub weights: Vec<f64>,
    pub is_perfect: bool,
    /// For each neuron, E* of the smooth neuron that was searched: itself, or a step neuron's stand-in.
    pub(super) smooth_least: Vec<f64>,
}

impl BestFit {
    /// E₀ − E*
    #[inline]
    pub fn range(&self) -> f64 {
        self.baseline - self.least
    }
}

/// The problem in coordinates in which every input has about the same size.
pub struct Searcher<'a> {
    function: &'a ErrorFunction,
    /// The neuron itself, or for a step neuron the smooth one with the same two levels.
    pub smooth: Method,
    /// None where the prepared samples will do.
    rescaled: Option<Samples>,
    shift: Vec<f64>,
    scale: Vec<f64>,
}

fn best_of(candidates: &[Candidate], neuron: usize) -> Option<&Candidate> {
    let own = candidates.iter().filter(|candidate| candidate.neuron == neuron);
    own.min_by(|a, b| or_worst(a.error).total_cmp(&or_worst(b.error)))
}

fn as_starts<'a>(candidates: impl IntoIterator<Item = &'a Candidate>) -> Vec<(usize, Vec<f64>)> {
    candidates.into_iter().map(|candidate| (candidate.neuron, candidate.w.clone())).collect()
}

impl<'a> Searcher<'a> {
    pub fn new(function: &'a ErrorFunction) -> Self {
        let (prepared, about) = (&function.prepared, function.method.neuron.about());
        let stand_in = NeuronKind::ALL.iter().copied().find(|other| match (about.learning, about.outputs) {
            (Learning::Corrections, Outputs::Levels(low, high)) => other.about().outputs == Outputs::Between(low, high),
            _ => false,
        });
        let smooth = Method { neuron: stand_in.unwrap_or(function.method.neuron), ..function.method.clone() };

        let inputs = || prepared.moments.mean.iter().zip(&prepared.moments.deviation);
        let is_tidy = inputs().all(|(mean, deviation)| mean.abs() <= *deviation && (0.3..3.0).contains(deviation));
        // Weight decay is not the same in other coordinates.
        if is_tidy
            || prepared.transform.standardizes()
            || about.geometry != Geometry::Plane
            || function.weight_decay > 0.0
        {
            return Self { function, smooth, rescaled: None, shift: Vec::new(), scale: Vec::new() };
        }
        let frame = |(&mean, &deviation): (&f64, &f64)| {
            let (shift, size) =
                if function.has_free_bias() { (mean, deviation) } else { (0.0, libm::hypot(mean, deviation)) };
            (shift, if size.is_normal() { size } else { 1.0 })
        };
        let (shift, scale): (Vec<_>, Vec<_>) = inputs().map(frame).unzip();
        let x = prepared
            .data
            .rows()
            .flat_map(|row| row.iter().zip(&shift).zip(&scale).map(|((x, shift), scale)| (x - shift) / scale));
        let rescaled = Samples::new(Arc::new(x.collect()), shift.len(), prepared.samples.has_bias);
        Self { function, smooth, rescaled: Some(rescaled), shift, scale }
    }

    pub fn whole(&self) -> TrainingSet<'_> {
        let set = self.function.set();
        TrainingSet { samples: self.rescaled.as_ref().unwrap_or(set.samples), method: &self.smooth, ..set }
    }

    fn origin(&self, neuron: usize) -> Vec<f64> {
        let mut w = self.function.origin(neuron);
        w.iter_mut().rev().zip(self.scale.iter().rev()).for_each(|(w, scale)| *w *= scale);
        if self.smooth.neuron != self.function.method.neuron && norm(&w) > 0.0 {
            // A step neuron's weights have no scale, so its stand-in may have the one that suits it.
            let factor = 5.0 / norm(&w);
            w.iter_mut().for_each(|w| *w *= factor);
        }
        w
    }

    fn as_trained(&self, mut w: Vec<f64>) -> Vec<f64> {
        let bias = w.len() - self.scale.len();
        for (j, (shift, scale)) in self.shift.iter().zip(&self.scale).enumerate() {
            w[bias + j] /= scale;
            w[0] -= w[bias + j] * shift;
        }
        w
    }

    fn descent(&self, set: &TrainingSet, tolerance: f64, evaluations: f64) -> Descent {
        let (prepared, count) = (&self.function.prepared, set.samples.count() as f64);
        let errors =
            set.targets.iter().map(|d| constant_error(self.smooth.neuron, Loss::Squared, d, set.class_weights));
        Descent {
            weight_decay: self.function.weight_decay * count / prepared.data.count() as f64,
            scale: if prepared.balls.is_empty() { 1.0 } else { prepared.radius() },
            slope: tolerance * (errors.fold(f64::INFINITY, f64::min) * count).sqrt(),
            evaluations,
            may_use_curvature: true,
        }
    }

    /// The start with this number, of those that owe nothing to earlier ones.
    fn fresh_start(&self, set: &TrainingSet, neuron: usize, number: usize, random: &mut Random) -> Vec<f64> {
        let mut w = self.origin(neuron);
        let drawn: Vec<_> = match self.function.prepared.balls.get(neuron) {
            Some((center, radius)) if number == 0 => [*radius].into_iter().chain(center.iter().copied()).collect(),
            Some((_, radius)) => {
                let d = &set.targets[neuron];
                let high = (0..8).map(|_| random.below(d.len())).max_by(|&a, &b| d[a].total_cmp(&d[b])).unwrap_or(0);
                [radius * random.between(0.2, 1.5)]
                    .into_iter()
                    .chain(set.samples.inputs(high).iter().copied())
                    .collect()
            }
            None => {
                let sharpness = if number == 0 { 0.0 } else { [2.0, 6.0, 15.0][number % 3] / (w.len() as f64).sqrt() };
                w.iter().map(|_| sharpness * random.normal()).collect()
            }
        };
        self.function.free().for_each(|j| w[j] = drawn[j]);
        w
    }

    /// `best` made sharper or softer, and tilted more as the number grows.
    fn hop(&self, best: &Candidate, number: usize, random: &mut Random) -> Vec<f64> {
        let (mut w, is_ball) = (best.w.clone(), !self.function.prepared.balls.is_empty());
        let size = if is_ball { w[0].abs() } else { norm(&w).max(1e-9) };
        let factor = if is_ball { 1.0 } else { [3.0, 10.0, 0.3, 1.0][number % 4] * size.min(30.0) / size };
        let noise = [0.0, 0.1, 0.25, 0.5][(number / 4).min(1 + number / 4 % 3)] * size / (w.len() as f64).sqrt();
        self.function.free().for_each(|j| w[j] = factor * (w[j] + noise * random.normal()));
        w
    }

    /// The ends of all descents on `set`, at most about `starts` for each neuron.
    pub fn explore(&self, set: TrainingSet, starts: usize) -> Vec<Candidate> {
        let (neuron_kind, neurons) = (self.smooth.neuron, 0..set.targets.len());
        let descent = self.descent(&set, 1e-7, if starts > 4 { 120.0 } else { 40.0 });
        let mut random = Random::new(0, Stream::Analysis);
        let level: Vec<_> =
            neurons.clone().map(|neuron| (neuron, self.fresh_start(&set, neuron, 0, &mut random))).collect();
        let slope_at = |u| neuron_kind.activate(u, &[1.0; 3]).slope;
        if self.smooth.loss == Loss::CrossEntropy
            || (neuron_kind.about().is_smooth_in_sum() && slope_at(0.0) == slope_at(3.0))
        {
            // E is convex.
            return descend(set, Descent { evaluations: 150.0, ..descent }, &level);
        }

        let logistic = Method { loss: Loss::CrossEntropy, ..self.smooth.clone() };
        let fits = if neuron_kind.about().is_logistic {
            descend(TrainingSet { method: &logistic, ..set }, descent, &level)
        } else {
            Vec::new()
        };
        let mut found = measure(set, descent.weight_decay, as_starts(&fits));
        let is_open = |found: &[Candidate], neuron| best_of(found, neuron).is_none_or(|best| best.error > 1e-7);
        let mut first = as_starts(fits.iter().filter(|fit| is_open(&found, fit.neuron)));
        for neuron in neurons.clone().filter(|&neuron| is_open(&found, neuron)) {
            first.extend(
                (0..(starts / 2).max(1)).map(|number| (neuron, self.fresh_start(&set, neuron, number, &mut random))),
            );
        }
        found.extend(descend(set, descent, &first));
        for hops in [starts / 4 + 1, starts / 4] {
            let bests =
                neurons.clone().filter(|&neuron| is_open(&found, neuron)).filter_map(|neuron| best_of(&found, neuron));
            let mut next = Vec::new();
            bests.for_each(|best| {
                next.extend((0..hops).map(|number| (best.neuron, self.hop(best, number, &mut random))))
            });
            found.extend(descend(set, descent, &next));
        }
        found
    }

    fn explore_whole(&self) -> Vec<Candidate> {
        /// The multiplications that the search may spend.
        const BUDGET: f64 = 1e9;
        let whole = self.whole();
        let starts = |set: &TrainingSet| {
            ((BUDGET / (50.0 * evaluation_cost(set) * set.targets.len() as f64)) as usize).clamp(2, 62)
        };
        let (count, most) = (whole.samples.count(), (40 * whole.weights).max(2048));
        if count <= most + most / 2 {
            return self.explore(whole, starts(&whole));
        }
        let rows = spread_sample(count, most);
        let pick = |values: &[f64]| rows.iter().filter_map(|&k| values.get(k)).copied().collect::<Vec<_>>();
        let targets: Vec<_> = whole.targets.iter().map(|d| pick(d)).collect();
        let part = TrainingSet {
            samples: &whole.samples.subset(&rows),
            targets: &targets,
            class_weights: &pick(whole.class_weights),
            ..whole
        };
        let found = self.explore(part, starts(&part).min(12));

        let descent = self.descent(&whole, 2e-4, 25.0);
        let bests: Vec<_> = (0..targets.len()).filter_map(|neuron| best_of(&found, neuron)).collect();
        let mut next = as_starts(bests.iter().copied());
        if self.smooth.neuron.about().is_logistic && self.smooth.loss == Loss::Squared {
            // Weights that saturate on the part feel nothing of the samples that they get wrong in the rest.
            let softened = |best: &&Candidate| (best.neuron, self.hop(best, 2, &mut Random::new(0, Stream::Analysis)));
            next.extend(bests.iter().filter(|best| norm(&best.w) > 30.0).map(softened));
        }
        // Curvature costs many passes, and from so near the minimum a few plain ones often do.
        let plain = descend(whole, Descent { evaluations: 3.0, may_use_curvature: false, ..descent }, &next);
        let (mut level, sloping): (Vec<_>, Vec<_>) = plain.into_iter().partition(|end| end.is_level);
        level.extend(descend(whole, descent, &as_starts(&sloping)));
        level
    }

    /// The best weights that the perceptron's own rule passes through, from zero. Only this finds a
    /// boundary that goes through samples.
    fn pocket(&self, neuron: usize) -> Option<Candidate> {
        let set = self.function.set();
        let method = Method {
            mode: Mode::Online,
            rule: Some(Rule::WidrowHoff),
            stop: Stop::Classified,
            shuffle: true,
            ..set.method.clone()
        };
        let max_cycles = (2e6 / (set.samples.values().len() * set.targets.len()) as f64).min(300.0).floor();
        let numbers = Numbers { eta: 1.0, max_cycles, ..numbers(neuron, 0.0) };
        let mut stepper = Stepper::new(
            TrainingSet { method: &method, ..set },
            &numbers,
            &self.function.origin(neuron),
            Detail::Cycles,
        );
        let mut passed = Vec::new();
        while stepper.next().is_some() {
            passed.push((neuron, stepper.weights().to_vec()));
        }
        best_of(&measure(set, 0.0, passed), neuron).cloned()
    }
}

pub fn best_fit(function: &ErrorFunction, baselines: &[f64]) -> BestFit {
    let searcher = Searcher::new(function);
    let mut found = searcher.explore_whole();
    let least_of = |found: &[Candidate]| -> Vec<_> {
        (0..baselines.len())
            .map(|neuron| best_of(found, neuron).map_or(f64::INFINITY, |best| or_worst(best.error)))
            .collect()
    };
    let smooth_least = least_of(&found);
    let is_step = function.method.neuron.about().learning == Learning::Corrections;
    if is_step {
        found = measure(TrainingSet { method: &function.method, ..searcher.whole() }, 0.0, as_starts(&found));
    }
    found.iter_mut().for_each(|candidate| candidate.w = searcher.as_trained(std::mem::take(&mut candidate.w)));
    if is_step {
        let unsolved: Vec<_> = (0..baselines.len()).filter(|&neuron| least_of(&found)[neuron] > 0.0).collect();
        found.extend(unsolved.into_iter().filter_map(|neuron| searcher.pocket(neuron)));
    }
    let mut least_by_neuron = least_of(&found);
    if function.has_free_bias() && function.method.frozen.is_empty() && function.prepared.balls.is_empty() {
        least_by_neuron.iter_mut().zip(baselines).for_each(|(least, baseline)| *least = least.min(*baseline));
    }
    let bests = || (0..baselines.len()).filter_map(|neuron| best_of(&found, neuron));
    let (baseline, least): (f64, f64) = (baselines.iter().sum(), least_by_neuron.iter().sum());
    BestFit {
        baseline,
        least,
        by_mistakes: false,
        least_by_neuron,
        weights: bests().flat_map(|best| best.w.iter().copied()).collect(),
        is_perfect: least <= 1e-9 * baseline
            || (function.prepared.threshold().is_some() && bests().all(|best| best.wrong == 0)),
        smooth_least,
    }
}
