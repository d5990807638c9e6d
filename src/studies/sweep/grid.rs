//! From a row's number to its settings.

use std::collections::HashSet;
use std::sync::Arc;

use super::table::SweepTable;
use crate::base::error::{Problem, Result};
use crate::math::train::{Method, Numbers};
use crate::model::Targets;
use crate::spec::{Knob, Objective, Settings, SweepAxis};
use crate::studies::plan::{Batch, BatchOptions, Knobs, Plan, Planner, WeightSlots};

/// The data of further plans is made again whenever it is needed.
const KEPT_NUMBERS: usize = 1 << 23;

/// One combination of the axes of choices, with what the tables must know of its plan.
pub struct Variant<'a> {
    pub settings: &'a Settings,
    pub kept: Option<Arc<Plan>>,
    pub method: Method,
    pub slots: WeightSlots,
    pub standardizes: bool,
    pub numbers: Numbers,
    /// None unless some weight is drawn from the default range.
    pub default_init: Option<Option<[f64; 2]>>,
    pub has_control_scores: bool,
    pub has_classes: bool,
    /// The samples that `Prepared::misfit` is taken on, and the best constant answer's misfit for each.
    pub scored_samples: usize,
    pub constant_misfit: f64,
    pub baseline: f64,
}

/// What the fit of different rows can be compared by.
#[derive(Clone, Copy, PartialEq)]
pub enum FitMeasure {
    /// All have one reference.
    Gap,
    /// E means the same, but the least that it can be differs.
    Error,
    /// E itself differs: the mistakes, or the squared error in the targets' units, for each sample.
    Misfit,
}

pub struct Grid<'a> {
    pub axes: &'a [SweepAxis],
    /// None where the settings cannot go together.
    pub variants: Vec<Option<Variant<'a>>>,
    /// Why not, each reason once.
    pub conflicts: Vec<String>,
    /// How many rows apart an axis's neighbouring values are.
    pub strides: Vec<usize>,
    /// The axis of seeds, if it has several; and again if each seed makes data of its own.
    pub seed_axis: Option<usize>,
    pub reseeding_axis: Option<usize>,
    /// The axes that have several values, but for the seed.
    pub parameters: Vec<usize>,
    planner: &'a Planner<'a>,
}

impl<'a> Variant<'a> {
    fn of(settings: &'a Settings, plan: Plan, is_kept: bool) -> Self {
        let prepared = &plan.prepared;
        let constant_misfit = match &prepared.targets {
            Targets::Values(values) => {
                let mean = values.iter().sum::<f64>() / values.len() as f64;
                values.iter().map(|value| (value - mean) * (value - mean)).sum()
            }
            _ => prepared.majority_mistakes() as f64,
        };
        let draws = settings.init.is_none() && plan.knobs.weights.contains(&None);
        Self {
            settings,
            method: plan.method.clone(),
            slots: plan.slots.clone(),
            standardizes: prepared.transform.standardizes(),
            numbers: plan.numbers(&plan.knobs, 0),
            default_init: draws.then(|| plan.init_range(&plan.knobs.numbers)),
            has_control_scores: plan.has_control_scores(),
            has_classes: plan.prepared.threshold().is_some(),
            scored_samples: prepared
                .control_set
                .as_ref()
                .map_or(prepared.data.count(), |control| control.samples.count()),
            constant_misfit: constant_misfit / prepared.data.count() as f64,
            baseline: prepared.baselines(plan.method.loss).iter().sum(),
            kept: is_kept.then(|| Arc::new(plan)),
        }
    }
}

impl<'a> Grid<'a> {
    pub fn new(table: &'a SweepTable, planner: &'a Planner<'a>) -> Result<Self, Problem> {
        let axes = &table.axes[..];
        let axis_of = |knob| axes.iter().position(|axis| axis.knob() == Some(knob));
        let budgets = axis_of(Knob::MaxCycles).and_then(|axis| axes[axis].numbers()).unwrap_or_default();
        let (mut variants, mut conflicts) = (Vec::new(), Vec::<Problem>::new());
        let (mut held, mut held_numbers, mut neurons) = (HashSet::new(), 0, HashSet::new());
        for settings in &table.variants {
            match planner.plan(settings) {
                Ok(plan) => {
                    budgets.iter().try_for_each(|&budget| plan.check_formula(budget))?;
                    let is_new = !held.contains(&Arc::as_ptr(&plan.prepared));
                    // The report describes every neuron, from a plan that has it.
                    let is_kept = neurons.insert(plan.method.neuron) || !is_new || held_numbers < KEPT_NUMBERS;
                    if is_kept && held.insert(Arc::as_ptr(&plan.prepared)) {
                        held_numbers +=
                            (plan.prepared.data.x.len() + plan.prepared.data.count()) * (1 + plan.folds.len());
                    }
                    variants.push(Some(Variant::of(settings, plan, is_kept)));
                }
                Err(problem) if !problem.is_conflict() => return Err(problem),
                Err(conflict) => {
                    conflicts.extend(
                        conflicts.iter().all(|known| known.message() != conflict.message()).then_some(conflict),
                    );
                    variants.push(None);
                }
            }
        }
        if variants.iter().all(Option::is_none) {
            return Err(conflicts.swap_remove(0));
        }
        let seeds = axis_of(Knob::Seed);
        Ok(Self {
            axes,
            reseeding_axis: seeds.filter(|_| table.variants.iter().any(Settings::data_depends_on_seed)),
            variants,
            conflicts: conflicts.iter().map(|conflict| conflict.message().to_owned()).collect(),
            strides: (0..axes.len()).map(|axis| axes[axis + 1..].iter().map(SweepAxis::len).product()).collect(),
            seed_axis: seeds.filter(|&axis| axes[axis].len() > 1),
            parameters: (0..axes.len()).filter(|&axis| Some(axis) != seeds && axes[axis].len() > 1).collect(),
            planner,
        })
    }

    pub fn runs(&self) -> usize {
        self.strides[0] * self.axes[0].len()
    }

    pub fn possible(&self) -> impl Iterator<Item = &Variant<'a>> + Clone {
        self.variants.iter().flatten()
    }

    /// The plans that are held in memory, of which there is at least one.
    pub fn plans(&self) -> Vec<&Plan> {
        self.possible().filter_map(|variant| variant.kept.as_deref()).collect()
    }

    /// The position of the row's value on an axis.
    #[inline]
    pub fn index(&self, row: usize, axis: usize) -> usize {
        // The limit on runs keeps these within 32 bits, where division is quicker.
        (row as u32 / self.strides[axis] as u32 % self.axes[axis].len() as u32) as usize
    }

    /// The row that differs from `row` only in having this value on `axis`.
    #[inline]
    pub fn moved(&self, row: usize, axis: usize, index: usize) -> usize {
        row - self.index(row, axis) * self.strides[axis] + index * self.strides[axis]
    }

    /// The row with this number among those that have the first value on each of the `fixed` axes.
    #[inline]
    pub fn nth_row(&self, mut number: usize, fixed: &[Option<usize>]) -> usize {
        for axis in (0..self.axes.len()).rev().filter(|&axis| fixed.contains(&Some(axis))) {
            number =
                number / self.strides[axis] * self.strides[axis] * self.axes[axis].len() + number % self.strides[axis];
        }
        number
    }

    /// How many settings there are: combinations of all axes but the seed.
    pub fn settings(&self) -> usize {
        self.runs() / self.seed_axis.map_or(1, |axis| self.axes[axis].len())
    }

    /// The rows that differ from `row`, which must have the first seed, in their seed alone.
    #[inline]
    pub fn seeds_of(&self, row: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (count, stride) = self.seed_axis.map_or((1, 0), |axis| (self.axes[axis].len(), self.strides[axis]));
        (0..count).map(move |seed| row + seed * stride)
    }

    /// The parameter with this key.
    pub fn parameter(&self, key: &str) -> Option<usize> {
        self.parameters.iter().copied().find(|&axis| self.axes[axis].key == key)
    }

    #[inline]
    pub fn variant_number(&self, row: usize) -> usize {
        let choices = self.axes.iter().enumerate().filter(|(_, axis)| axis.knob().is_none());
        choices.fold(0, |variant, (at, axis)| variant * axis.len() + self.index(row, at))
    }

    #[inline]
    pub fn variant(&self, row: usize) -> Option<&Variant<'a>> {
        self.variants[self.variant_number(row)].as_ref()
    }

    pub fn plan(&self, row: usize) -> Result<Option<Arc<Plan>>, Problem> {
        let Some(variant) = self.variant(row) else { return Ok(None) };
        let seed = self.reseeding_axis.and_then(|axis| Some(self.axes[axis].numbers()?[self.index(row, axis)] as u64));
        Ok(Some(match (&variant.kept, seed) {
            (Some(plan), None) => plan.clone(),
            _ => Arc::new(self.planner.plan_with_seed(variant.settings, seed.unwrap_or(variant.numbers.seed))?),
        }))
    }

    /// Sets the numeric axes to the row's values.
    #[inline]
    pub fn tune(&self, plan: &Plan, row: usize, knobs: &mut Knobs) {
        for (at, axis) in self.axes.iter().enumerate() {
            if let Some((knob, values)) = axis.knob().zip(axis.numbers()) {
                plan.turn(knobs, knob, values[self.index(row, at)]);
            }
        }
    }

    /// The numbers and the initial weights of a row with this plan.
    pub fn start(&self, plan: &Plan, row: usize) -> (Numbers, Vec<f64>) {
        let (mut knobs, mut start) = (plan.knobs.clone(), Vec::new());
        self.tune(plan, row, &mut knobs);
        plan.start(&knobs, &mut start);
        (plan.numbers(&knobs, 0), start)
    }

    /// Puts rows into the order in which they are best run, and cuts them into batches that share a plan.
    pub fn batches<'r>(&self, rows: &'r mut [usize], size: usize) -> Vec<&'r [usize]> {
        let plan_of = |&row: &usize| (self.variant_number(row), self.reseeding_axis.map(|axis| self.index(row, axis)));
        let shuffling_axis = self.seed_axis.filter(|_| self.possible().any(|variant| variant.method.shuffle));
        if self.variants.len() == 1 && self.reseeding_axis.or(shuffling_axis).is_none() {
            return rows.chunks(size).collect();
        }
        rows.sort_by_cached_key(|row| (plan_of(row), shuffling_axis.map(|axis| self.index(*row, axis))));
        rows.chunk_by(|a, b| plan_of(a) == plan_of(b)).flat_map(|rows| rows.chunks(size)).collect()
    }

    /// Trains one of `batches`. None if its settings cannot go together.
    pub fn run(&self, rows: &[usize], options: BatchOptions) -> Result<Option<(Arc<Plan>, Batch)>> {
        let Some(plan) = self.plan(rows[0])? else { return Ok(None) };
        let batch = plan.run_batch(rows.len(), &|run, knobs| self.tune(&plan, rows[run], knobs), options)?;
        Ok(Some((plan, batch)))
    }

    /// Whether what the defaults are made from changes along a numeric axis.
    pub fn defaults_vary(&self) -> bool {
        self.reseeding_axis.or(self.parameter("b")).or(self.parameter("weight_decay")).is_some()
    }

    pub fn has_control_scores(&self) -> bool {
        self.possible().any(|variant| variant.has_control_scores)
    }

    pub fn objective(&self) -> Objective {
        let settings = self.plans()[0].settings.clone();
        settings.objective.unwrap_or(if settings.folds.is_some() { Objective::Control } else { Objective::Cost })
    }

    /// Whether an axis changes what E means, the penalty of weight decay aside.
    pub fn changes_error(&self) -> bool {
        let has_classes = self.possible().all(|variant| variant.has_classes);
        self.parameters.iter().any(|&axis| match self.axes[axis].key.as_str() {
            "dataset.scale" | "dataset.standardize" => !has_classes,
            key => ["neuron", "loss", "class_weight", "teacher", "center", "units", "dataset", "control"]
                .contains(&key.split('.').next().unwrap_or(key)),
        })
    }

    /// Whether some settings take the targets as classes and others as numbers.
    pub fn mixes_tasks(&self) -> bool {
        [true, false].into_iter().all(|kind| self.possible().any(|variant| variant.has_classes == kind))
    }

    pub fn fit_measure(&self) -> FitMeasure {
        let is_frozen = |number| {
            self.possible()
                .any(|variant| variant.slots.position_of(number).is_some_and(|at| variant.method.frozen.contains(&at)))
        };
        let any_frozen = self.possible().any(|variant| !variant.method.frozen.is_empty());
        let decays = self.possible().any(|variant| variant.method.decays_from.is_some());
        let rescales = |key: &str| matches!(key, "b" | "dataset.scale" | "dataset.standardize");
        let moves_least = |axis: &SweepAxis| match axis.knob() {
            Some(Knob::Weight(number)) => is_frozen(number),
            _ => {
                matches!(axis.key.as_str(), "bias" | "freeze")
                    || (any_frozen && (rescales(&axis.key) || axis.key == "init"))
            }
        };
        let mut parameters = self.parameters.iter().map(|&axis| &self.axes[axis]);
        if self.changes_error()
            || parameters.clone().any(|axis| axis.key == "weight_decay" || (decays && rescales(&axis.key)))
        {
            FitMeasure::Misfit
        } else if parameters.any(moves_least) {
            FitMeasure::Error
        } else {
            FitMeasure::Gap
        }
    }
}
