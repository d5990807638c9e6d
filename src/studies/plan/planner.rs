//! Checking settings against their data, and sharing the data among plans.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::settled::{Knobs, Plan};
use super::slots::WeightSlots;
use crate::base::choice::Choice;
use crate::base::digits::shortest;
use crate::base::error::{Located, Problem, counted};
use crate::base::limits;
use crate::base::random::{Random, Stream};
use crate::data::inputs::Inputs;
use crate::data::{Control, Dataset, DatasetCache, Learner, Loaded, Recipe, TargetNeed};
use crate::math::neuron::{AS_COMPUTED, Geometry, Learning, Outputs, Teacher};
use crate::math::parameter::default_values;
use crate::math::real::Width;
use crate::math::train::{Method, Numbers, Stop, Update};
use crate::model::Targets;
use crate::spec::{ClassWeight, Defaults, Knob, Objective, Settings};
use crate::studies::prepared::{Preparation, Prepared, labelling};
use crate::studies::reference::References;

pub struct Planner<'a> {
    datasets: DatasetCache<'a>,
    /// Held weakly, so that memory follows the plans that are in use.
    in_use: Mutex<Vec<(Weak<Prepared>, Weak<References>)>>,
    width: Width,
}

impl<'a> Planner<'a> {
    pub fn new(inputs: &'a Inputs, width: Width) -> Self {
        Self { datasets: DatasetCache::new(inputs), in_use: Mutex::default(), width }
    }

    pub fn plan(&self, settings: &Settings) -> Result<Plan, Problem> {
        self.plan_with_seed(settings, settings.number(Knob::Seed).unwrap_or(0.0) as u64)
    }

    /// The samples whatever the method is, with none split off.
    pub fn whole_data(&self, settings: &Settings) -> Result<Loaded, Problem> {
        let recipe = settings.dataset.as_ref().ok_or_else(|| Problem::new("there is no `dataset`"))?;
        let control = settings.control.as_ref().filter(|control| !matches!(control, Control::Split(_)));
        let learner = Learner { need: TargetNeed::Always, has_bias: settings.bias.unwrap_or(true) };
        self.datasets.load(recipe, control, learner, settings.number(Knob::Seed).unwrap_or(0.0) as u64)
    }

    /// `seed` stands in for the settings' own.
    pub fn plan_with_seed(&self, settings: &Settings, seed: u64) -> Result<Plan, Problem> {
        let mut method = settings.method()?;
        let recipe = settings.dataset.as_ref().ok_or_else(|| Problem::new("there is no `dataset`"))?;
        let about = method.neuron.about();
        let needs_targets = about.teacher == Teacher::Required || settings.teacher == Some(true);
        let need = if needs_targets { TargetNeed::Always } else { TargetNeed::IfClasses };
        let frozen = settings.freeze.as_deref().unwrap_or_default();
        let learns_bias = |method: &Method| {
            about.geometry == Geometry::Plane
                && settings.has_w0(method)
                && frozen.iter().all(|weight| weight.value != 0)
        };
        let loaded = self.datasets.load(
            recipe,
            settings.control.as_ref(),
            Learner { need, has_bias: learns_bias(&method) },
            seed,
        )?;
        method.teacher &= needs_targets || !loaded.training.targets.is_empty();

        let has_w0 = settings.has_w0(&method);
        let standardize = standardizes(settings, recipe, &method, learns_bias(&method))?;
        let in_data = |problem| recipe.place.locate(problem);
        let how = Preparation {
            neuron: method.neuron,
            teacher: method.teacher,
            has_w0,
            standardize,
            center: settings.center.unwrap_or(true),
            units: settings.units,
            class_weight: settings.class_weight.clone().filter(|_| method.rule.is_some()).unwrap_or(ClassWeight::Equal),
            labelling: labelling(&loaded.training, recipe, method.neuron, method.teacher, standardize)
                .map_err(in_data)?,
        };
        let (prepared, references) = self.prepare(loaded, how).map_err(in_data)?;

        let units = if about.outputs == Outputs::Winner { prepared.coding.names().len() } else { 1 };
        let classes = if prepared.neurons() > 1 { prepared.coding.neuron_names() } else { Vec::new() };
        let mut slots = WeightSlots::new(has_w0, prepared.samples.width, units, &classes);
        for weight in frozen {
            let position = slots
                .position_of(weight.value)
                .ok_or_else(|| weight.place.locate(slots.no_such_weight(weight.value)))?;
            slots.free.retain(|&free| free != position);
        }
        method.frozen = (0..slots.count()).filter(|position| slots.free.binary_search(position).is_err()).collect();

        let ignores_ties = about.learning == Learning::Corrections && settings.defaults == Defaults::Format1;
        let numbers = Numbers {
            neuron_keys: if ignores_ties { AS_COMPUTED } else { default_values(about.parameters) },
            strategy_keys: default_values(method.strategy.about().parameters),
            schedule_keys: default_values(method.schedule.parameters()),
            max_cycles: if method.rule.is_none() && method.stop == Stop::Cycles { 100.0 } else { 10_000.0 },
            // A sample that is never right is shown a thousand times in every cycle.
            max_evaluations: if method.repeats { 100_000.0 } else { f64::INFINITY },
            ..Numbers::default()
        };
        let mut knobs = Knobs {
            eta: None,
            eps: None,
            eps_by_neuron: settings.eps_by_neuron.clone(),
            numbers,
            weights: vec![None; slots.count()],
        };
        let mut plan = Plan {
            settings: settings.clone(),
            method,
            prepared,
            slots,
            knobs: knobs.clone(),
            folds: Vec::new(),
            references,
            width: self.width,
        };
        if plan.starts_spread_out() {
            plan.turn(&mut knobs, Knob::Own("conscience"), 0.0);
        }
        settings.numbers.iter().for_each(|(&knob, &value)| plan.turn(&mut knobs, knob, value));
        knobs.numbers.seed = seed;
        plan.knobs = knobs;
        if let Some(count) = &settings.folds {
            plan.folds = self.folds(&plan, count, recipe.seed.unwrap_or(0))?;
        }
        check(&plan)?;
        Ok(plan)
    }

    fn prepare(&self, loaded: Loaded, how: Preparation) -> Result<(Arc<Prepared>, Arc<References>), Problem> {
        let is_same =
            |a: Option<&Arc<Dataset>>, b: Option<&Arc<Dataset>>| a.map(Arc::as_ptr) == b.map(Arc::as_ptr) || a == b;
        let suits = |known: &Arc<Prepared>| {
            known.how == how
                && is_same(Some(&known.data), Some(&loaded.training))
                && is_same(known.control.as_ref().map(|(data, _)| data), loaded.control.as_ref())
        };
        let in_use = || self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        let recent =
            |(prepared, references): &(Weak<_>, Weak<_>)| prepared.upgrade().filter(suits).zip(references.upgrade());
        if let Some(known) = in_use().iter().rev().take(512).find_map(recent) {
            return Ok(known);
        }
        let made = (Arc::new(Prepared::new(loaded, how)?), Arc::default());
        let mut in_use = in_use();
        in_use.retain(|(prepared, _)| prepared.strong_count() > 0);
        in_use.push((Arc::downgrade(&made.0), Arc::downgrade(&made.1)));
        Ok(made)
    }

    /// The samples are dealt out class by class, so that every fold has its share of each. Everything that
    /// is learned from the inputs, standardising included, sees the training part alone.
    fn folds(&self, plan: &Plan, count: &Located<usize>, seed: u64) -> Result<Vec<Plan>, Problem> {
        let (prepared, samples) = (&plan.prepared, plan.prepared.data.count());
        if !plan.method.teacher {
            return Err(count
                .place
                .problem("folds score a neuron by its targets, and this one learns without them")
                .help("remove `control`")
                .conflict());
        }
        if count.value > samples || prepared.data.x.len() * count.value > limits::CELLS * 2 {
            let message = format!("{} are too many for {}", counted(count.value, "fold"), counted(samples, "sample"));
            return Err(count
                .place
                .problem(message)
                .help("use fewer folds, or hold some samples back with control = { split = 0.25 }"));
        }
        let mut dealt: Vec<_> = (0..samples).collect();
        Random::new(seed, Stream::Control).shuffle(&mut dealt);
        if let Targets::Classes(classes) = &prepared.targets {
            dealt.sort_by_key(|&k| classes[k]);
        }
        let mut fold_of = vec![0; samples];
        dealt.iter().enumerate().for_each(|(turn, &k)| fold_of[k] = turn % count.value);
        let fold = |fold: usize| {
            let (held, kept): (Vec<_>, Vec<_>) = (0..samples).partition(|&k| fold_of[k] == fold);
            let loaded = Loaded {
                training: Arc::new(prepared.data.subset(&kept)),
                control: Some(Arc::new(prepared.data.subset(&held))),
            };
            let (prepared, references) = self.prepare(loaded, prepared.how.clone())?;
            Ok(Plan { prepared, references, ..plan.clone() })
        };
        (0..count.value).map(fold).collect()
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
        None => Ok(free_bias && method.teacher && !settings.in_own_units),
    }
}

/// The settings that the data rules out.
fn check(plan: &Plan) -> Result<(), Problem> {
    let (method, weights, neurons) = (&plan.method, plan.slots.count(), plan.prepared.neurons());
    let about_classes = [
        (method.repeats, "repeat", "true", "remove it"),
        (method.update == Update::OnMistake, "update", "\"on-mistake\"", "remove it"),
        (method.has_stop(Stop::Classified), "stop", "\"classified\"", "use another stop rule"),
    ];
    let lacking = about_classes.into_iter().find(|&(is_asked, ..)| is_asked && plan.prepared.threshold().is_none());
    let (key, message, remedy) = if let Some((_, key, value, remedy)) = lacking {
        (key, format!("{key} = {value} needs classes to be learned, and here none are"), remedy)
    } else if method.strategy.about().uses_curvature && weights > limits::SECOND_ORDER_WEIGHTS {
        let (name, most) = (method.strategy.name(), limits::SECOND_ORDER_WEIGHTS);
        (
            "strategy",
            format!("`{name}` takes at most {most} weights, and the neuron has {weights}"),
            "use barzilai-borwein",
        )
    } else if ![0, neurons].contains(&plan.knobs.eps_by_neuron.len()) {
        let message = format!(
            "`eps` has {}, for {}",
            counted(plan.knobs.eps_by_neuron.len(), "number"),
            counted(neurons, "neuron")
        );
        ("eps", message, "give one number; to try several, put the key under [sweep]")
    } else if plan.settings.objective == Some(Objective::Control) && !plan.has_control_scores() {
        (
            "objective",
            "objective = \"control\" needs control samples with targets".into(),
            "add control = { folds = 5 }",
        )
    } else {
        return plan.check_formula(plan.knobs.numbers.max_cycles);
    };
    Err(plan.settings.blame(&[key], message).help(remedy).conflict())
}

impl Plan {
    /// Refuses a typed schedule that fails in some cycle of this budget.
    pub fn check_formula(&self, max_cycles: f64) -> Result<(), Problem> {
        let Some(formula) = &self.method.formula else { return Ok(()) };
        let blame = |message: String| self.settings.blame(&["schedule", "strategy"], message);
        if max_cycles > limits::FORMULA_CYCLES {
            let message = format!(
                "a typed schedule is checked for every t, so its budget has a limit of {} cycles",
                limits::FORMULA_CYCLES
            );
            return Err(blame(message).help("lower `max_cycles`, or use a named schedule"));
        }
        let mut factors = (0..max_cycles as u64).map(|t| (t, (formula.factor)(t as f64, max_cycles)));
        match factors.find(|&(_, factor)| !(0.0..f64::INFINITY).contains(&factor)) {
            None => Ok(()),
            Some((t, factor)) => {
                let what =
                    if factor.is_finite() { format!("negative ({})", shortest(factor)) } else { "not finite".into() };
                Err(blame(format!("the schedule is {what} at t = {t}, with T = {max_cycles}"))
                    .help("t counts from 0 to T − 1; change the formula, or bound it as in max(0, …)"))
            }
        }
    }
}
