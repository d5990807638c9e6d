//! One method on one dataset, with every default settled: all that is needed to start a run.

use std::sync::Arc;

use super::slots::WeightSlots;
use crate::math::engine::TrainingSet;
use crate::math::parameter::{Parameter, ParameterValues};
use crate::math::real::Width;
use crate::math::train::{Method, Mode, Numbers, Rule};
use crate::spec::{Knob, Settings};
use crate::studies::prepared::Prepared;
use crate::studies::reference::{ErrorFunction, Reference, References, boundary};

/// The numeric settings of a run, as given. None is left to the default.
#[derive(Clone)]
pub struct Knobs {
    pub eta: Option<f64>,
    pub eps: Option<f64>,
    /// Unless it is empty, it takes the place of `eps`.
    pub eps_by_neuron: Vec<f64>,
    /// All but `eta` and `eps`.
    pub numbers: Numbers,
    /// In the data's own units, by position.
    pub weights: Vec<Option<f64>>,
}

#[derive(Clone)]
pub struct Plan {
    pub settings: Settings,
    pub method: Method,
    pub prepared: Arc<Prepared>,
    pub slots: WeightSlots,
    pub knobs: Knobs,
    /// Under cross-validation, the same on each training part, with the rest as its control samples.
    pub folds: Vec<Plan>,
    pub(super) references: Arc<References>,
    pub width: Width,
}

/// Gradient descent with a constant rate settles in a minimum only if η < 2/λ.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stability {
    pub lambda: f64,
    pub limit: f64,
}

impl Plan {
    /// Sets a numeric setting, if this method has it.
    #[inline]
    pub fn turn(&self, knobs: &mut Knobs, knob: Knob, value: f64) {
        let set = |keys: &mut ParameterValues<f64>, parameters: &[Parameter], name| {
            if let Some(key) = parameters.iter().position(|parameter| parameter.name == name) {
                keys[key] = value;
            }
        };
        match knob {
            Knob::Eta => knobs.eta = Some(value),
            Knob::Eps => knobs.eps = Some(value),
            Knob::Weight(number) => {
                self.slots.position_of(number).into_iter().for_each(|position| knobs.weights[position] = Some(value))
            }
            Knob::Own(name) => {
                set(&mut knobs.numbers.neuron_keys, self.method.neuron.about().parameters, name);
                set(&mut knobs.numbers.strategy_keys, self.method.strategy.about().parameters, name);
                set(&mut knobs.numbers.schedule_keys, self.method.schedule.parameters(), name);
            }
            common => common.set_common(&mut knobs.numbers, value),
        }
    }

    /// The neuron's b, or 1.
    #[inline]
    pub fn steepness(&self, numbers: &Numbers) -> f64 {
        if self.method.neuron.about().has_steepness() { numbers.neuron_keys[0] } else { 1.0 }
    }

    /// Whether anything in a run with these knobs depends on its seed, the data aside.
    pub fn is_random(&self, knobs: &Knobs) -> bool {
        self.method.shuffle
            || (knobs.weights.contains(&None) && self.settings.init.is_none_or(|[low, high]| low < high))
    }

    /// Whether its runs are scored on samples that they have not seen.
    pub fn has_control_scores(&self) -> bool {
        self.prepared.control_set.is_some() || !self.folds.is_empty()
    }

    pub fn training_set(&self) -> TrainingSet<'_> {
        TrainingSet {
            samples: &self.prepared.samples,
            targets: &self.prepared.outputs,
            class_weights: &self.prepared.class_weights,
            threshold: self.prepared.threshold(),
            weights: self.slots.count(),
            method: &self.method,
            width: self.width,
        }
    }

    /// What can be achieved by a run with these numbers. `weights` are any of its points, as trained.
    pub fn reference(&self, numbers: &Numbers, weights: &[f64]) -> Arc<Reference> {
        let b = self.steepness(numbers);
        self.references.of(ErrorFunction::of(
            &self.prepared,
            &self.method,
            b,
            numbers.weight_decay,
            weights,
            self.width,
        ))
    }

    /// The weighted sum at which the class changes.
    pub fn boundary(&self, keys: &ParameterValues<f64>) -> f64 {
        boundary(self.method.neuron, keys, self.prepared.coding.threshold().unwrap_or(0.5))
    }

    /// Offline gradient descent with a constant rate.
    pub fn is_plain_descent(&self) -> bool {
        self.method.mode == Mode::Offline && self.method.rule == Some(Rule::Delta) && self.method.has_constant_step()
    }

    /// None unless this is plain descent and E is least at finite weights.
    pub fn stability(&self, numbers: &Numbers, weights: &[f64]) -> Option<Stability> {
        let b = self.steepness(numbers);
        let lambda = self.is_plain_descent().then(|| self.reference(numbers, weights).curvature())?? * b * b;
        lambda.is_normal().then_some(Stability { lambda, limit: 2.0 / lambda })
    }

    /// From trained weights to the data's own units. A given weight that has not moved keeps the
    /// digits that were typed, which the way there and back could round.
    #[inline]
    pub fn to_shown(&self, knobs: &Knobs, weights: &mut [f64]) {
        if !self.prepared.transform.standardizes() {
            return;
        }
        let bias = weights[0].abs();
        self.prepared.transform.to_own_units(weights);
        for (j, (weight, given)) in weights.iter_mut().zip(&knobs.weights).enumerate() {
            let rounding = |given: f64| 4.0 * f64::EPSILON * (given.abs() + if j == 0 { bias } else { 0.0 });
            *weight = given.filter(|&given| (*weight - given).abs() <= rounding(given)).unwrap_or(*weight);
        }
    }
}
