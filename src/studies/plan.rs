//! One method on one dataset, with every default settled: all that is needed to start a run.

use std::sync::{Arc, PoisonError};

use super::defaults::Defaults;
use super::prepared::Preparation;
use super::{Planner, Prepared};
use crate::base::choice::Choice;
use crate::base::error::{Problem, counted};
use crate::base::limits;
use crate::data::{Learner, Recipe, TargetNeed};
use crate::math::engine::Lessons;
use crate::math::neuron::{Geometry, Outputs, Teacher};
use crate::math::parameter::{Keys, Parameter};
use crate::math::real::Width;
use crate::math::train::{Method, Numbers, Stop};
use crate::model::Model;
use crate::spec::{Knob, Settings};

/// The numeric settings of a run, as given. None is left to the default.
#[derive(Clone)]
pub struct Knobs {
    pub eta: Option<f64>,
    pub eps: Option<f64>,
    /// A comparison of several neurons gives each a target of its own.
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
    pub knobs: Knobs,
    pub defaults: Defaults,
    /// The number of the first weight: 0, or 1 where there is no w₀.
    pub first: usize,
    pub width: Width,
}

impl Planner<'_> {
    pub fn plan(&self, settings: &Settings) -> Result<Plan, Problem> {
        self.plan_with_seed(settings, None)
    }

    /// `seed` stands in for the settings' own, and what is prepared for it is not kept.
    pub fn plan_with_seed(&self, settings: &Settings, seed: Option<u64>) -> Result<Plan, Problem> {
        let mut method = settings.method()?;
        let recipe = settings.dataset.as_ref().ok_or_else(|| Problem::new("there is no `dataset`"))?;
        let about = method.neuron.about();
        let need = if about.teacher == Teacher::Required || settings.teacher == Some(true) {
            TargetNeed::Always
        } else {
            TargetNeed::IfClasses
        };
        let own_seed = seed.unwrap_or(settings.number(Knob::Seed).unwrap_or(0.0) as u64);
        let has_bias = about.geometry == Geometry::Plane
            && settings.has_w0(&method)
            && settings.freeze.iter().flatten().all(|weight| weight.value != 0);
        let loaded = self.datasets.load(recipe, settings.control.as_ref(), Learner { need, has_bias }, own_seed)?;
        method.teacher &= need == TargetNeed::Always || !loaded.training.targets.is_empty();

        let (has_w0, frozen) = (settings.has_w0(&method), settings.freeze.as_deref().unwrap_or_default());
        let free_bias = about.geometry == Geometry::Plane && has_w0 && frozen.iter().all(|weight| weight.value != 0);
        let standardize = standardizes(settings, recipe, &method, free_bias)?;
        let how = Preparation {
            neuron: method.neuron,
            teacher: method.teacher,
            has_w0,
            standardize,
            center: settings.center.unwrap_or(true),
            units: settings.units,
        };
        let key = format!(
            "{:?}",
            (recipe, &settings.control, need, how, settings.data_depends_on_seed().then_some(own_seed))
        );
        let kept = || self.prepared.lock().unwrap_or_else(PoisonError::into_inner);
        let known = kept().get(&key).cloned();
        let prepared = match known {
            Some(prepared) => prepared,
            None => Arc::new(Prepared::new(loaded, recipe, how).map_err(|problem| recipe.place.locate(problem))?),
        };
        if seed.is_none() {
            kept().insert(key, prepared.clone());
        }

        let units = if about.outputs == Outputs::Winner { prepared.coding.names().len() } else { 1 };
        let keys = |parameters: &[Parameter]| {
            std::array::from_fn(|key| parameters.get(key).map_or(0.0, |parameter| parameter.default))
        };
        let numbers = Numbers {
            neuron_keys: keys(about.parameters),
            strategy_keys: keys(method.strategy.about().parameters),
            max_cycles: if method.rule.is_none() && method.stop == Stop::Cycles { 100.0 } else { 10_000.0 },
            max_evaluations: f64::INFINITY,
            ..Numbers::default()
        };
        let knobs = Knobs {
            eta: None,
            eps: None,
            eps_by_neuron: Vec::new(),
            numbers,
            weights: vec![None; prepared.samples.width * units],
        };
        let defaults = Defaults::of(&method, &prepared);
        let mut plan = Plan {
            settings: settings.clone(),
            method,
            prepared,
            knobs,
            defaults,
            first: usize::from(!has_w0),
            width: self.width,
        };
        for weight in frozen {
            let position =
                plan.position_of(weight.value).ok_or_else(|| weight.place.locate(plan.no_such_weight(weight.value)))?;
            plan.method.frozen.push(position);
        }
        plan.method.frozen.sort_unstable();
        plan.method.frozen.dedup();
        let mut knobs = plan.knobs.clone();
        settings.numbers.iter().for_each(|(&knob, &value)| plan.turn(&mut knobs, knob, value));
        knobs.numbers.seed = own_seed;
        Ok(Plan { knobs, ..plan }).and_then(Plan::checked)
    }
}

fn standardizes(settings: &Settings, recipe: &Recipe, method: &Method, free_bias: bool) -> Result<bool, Problem> {
    match &recipe.standardize {
        Some(asked) if asked.value && !free_bias => Err(asked
            .place
            .problem("standardising shifts the inputs, and only a bias that is free to learn can make up for that")
            .help("set `standardize = false`, or use a neuron with a bias and do not freeze w0")
            .conflict()),
        Some(asked) => Ok(asked.value),
        None => Ok(free_bias
            && method.teacher
            && settings.number(Knob::Eta).is_none()
            && settings.init.is_none()
            && settings.weights().next().is_none()),
    }
}

impl Plan {
    fn checked(self) -> Result<Self, Problem> {
        let (keys, message, remedy): (&[&str], _, _) =
            if self.method.stop == Stop::Classified && self.threshold().is_none() {
                (
                    &["stop"],
                    "stop = \"classified\" needs classes to be learned, and here none are".into(),
                    "use another stop rule",
                )
            } else if self.method.strategy.about().uses_curvature && self.weights() > limits::SECOND_ORDER_WEIGHTS {
                (
                    &["strategy"],
                    format!(
                        "`{}` takes at most {} weights, and the neuron has {}",
                        self.method.strategy.name(),
                        limits::SECOND_ORDER_WEIGHTS,
                        self.weights()
                    ),
                    "use barzilai-borwein",
                )
            } else {
                return Ok(self);
            };
        Err(self.settings.blame(keys, message).help(remedy).conflict())
    }

    /// Sets a numeric setting, if this method has it.
    #[inline]
    pub fn turn(&self, knobs: &mut Knobs, knob: Knob, value: f64) {
        let set = |keys: &mut Keys<f64>, parameters: &[Parameter], name| {
            if let Some(key) = parameters.iter().position(|parameter| parameter.name == name) {
                keys[key] = value;
            }
        };
        match knob {
            Knob::Eta => knobs.eta = Some(value),
            Knob::Eps => knobs.eps = Some(value),
            Knob::MaxCycles => knobs.numbers.max_cycles = value,
            Knob::MaxEvaluations => knobs.numbers.max_evaluations = value,
            Knob::Seed => knobs.numbers.seed = value as u64,
            Knob::Weight(number) => {
                self.position_of(number).into_iter().for_each(|position| knobs.weights[position] = Some(value))
            }
            Knob::Own(name) => {
                set(&mut knobs.numbers.neuron_keys, self.method.neuron.about().parameters, name);
                set(&mut knobs.numbers.strategy_keys, self.method.strategy.about().parameters, name);
            }
        }
    }

    /// Weights in one neuron.
    pub fn weights(&self) -> usize {
        self.knobs.weights.len()
    }

    pub fn units(&self) -> usize {
        self.weights() / self.prepared.samples.width
    }

    pub fn free(&self) -> Vec<usize> {
        (0..self.weights()).filter(|position| !self.method.frozen.contains(position)).collect()
    }

    /// Where `w<number>` is in the weight vector.
    #[inline]
    pub fn position_of(&self, number: usize) -> Option<usize> {
        number
            .checked_sub(self.first)
            .filter(|&position| position < self.weights() && self.weights() == self.prepared.samples.width)
    }

    pub fn no_such_weight(&self, number: usize) -> Problem {
        let inputs = self.prepared.data.inputs();
        let reason = if number == 0 {
            "the neuron has no bias".into()
        } else {
            format!("the data has {}", counted(inputs, "input"))
        };
        let range = if self.first == inputs {
            format!("only weight is w{inputs}")
        } else {
            format!("weights are w{} to w{inputs}", self.first)
        };
        Problem::new(format!("there is no weight w{number}: {reason}")).help(format!("remove it; the neuron's {range}"))
    }

    /// The columns of all neurons' weights: `w0`, or `w0_<class>`, or `w1_unit2`.
    pub fn weight_names(&self) -> Vec<String> {
        let owners: Vec<_> = match (self.units(), self.prepared.neurons()) {
            (1, 1) => vec![String::new()],
            (1, _) => self.prepared.coding.neuron_names().iter().map(|class| format!("_{class}")).collect(),
            (units, _) => (1..=units).map(|unit| format!("_unit{unit}")).collect(),
        };
        owners
            .iter()
            .flat_map(|owner| (0..self.prepared.samples.width).map(move |j| format!("w{}{owner}", self.first + j)))
            .collect()
    }

    /// The class threshold, where classes are learned.
    pub fn threshold(&self) -> Option<f64> {
        self.prepared.coding.threshold().filter(|_| self.method.teacher)
    }

    /// Whether anything in a run with these knobs depends on its seed, the data aside.
    pub fn is_random(&self, knobs: &Knobs) -> bool {
        self.method.shuffle
            || (knobs.weights.contains(&None) && self.settings.init.is_none_or(|[low, high]| low < high))
    }

    pub fn lessons(&self, neuron: usize) -> Lessons<'_> {
        Lessons {
            samples: &self.prepared.samples,
            targets: &self.prepared.outputs[neuron],
            threshold: self.threshold(),
            weights: self.weights(),
            method: &self.method,
            width: self.width,
        }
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

    /// `weights` are as trained, one vector for each neuron.
    pub fn model(&self, keys: Keys<f64>, weights: Vec<Vec<f64>>) -> Model {
        let Prepared { data, transform, coding, .. } = &*self.prepared;
        Model {
            neuron: self.method.neuron,
            keys,
            bias: self.first == 0,
            schema: data.schema.clone(),
            transform: transform.clone(),
            coding: coding.clone(),
            weights,
        }
    }
}
