//! From a row's number to its settings.

use std::borrow::Cow;

use crate::base::error::Problem;
use crate::spec::{Axis, Knob, Sweep, Values};
use crate::studies::batch::Batch;
use crate::studies::{Plan, Planner};

pub struct Grid<'a> {
    pub axes: &'a [Axis],
    /// For each combination of the axes of choices: its plan, unless its settings cannot go together.
    pub plans: Vec<Option<Plan>>,
    /// Why not, each reason once.
    pub conflicts: Vec<String>,
    /// How many rows apart an axis's neighbouring values are.
    pub strides: Vec<usize>,
    planner: &'a Planner<'a>,
}

/// Runs that were made together, and the position of each among the rows asked for.
pub struct Group {
    pub variant: usize,
    pub positions: Vec<usize>,
    pub batch: Batch,
    /// The half-width of each run's range of initial weights; empty unless the default differs between rows.
    pub reaches: Vec<Option<f64>>,
}

impl<'a> Grid<'a> {
    pub fn new(sweep: &'a Sweep, planner: &'a Planner<'a>) -> Result<Self, Problem> {
        let (mut plans, mut conflicts) = (Vec::new(), Vec::<Problem>::new());
        for settings in &sweep.variants {
            plans.push(match planner.plan(settings) {
                Ok(plan) => Some(plan),
                Err(problem) if !problem.is_conflict() => return Err(problem),
                Err(conflict) => {
                    conflicts.extend(
                        conflicts.iter().all(|known| known.message() != conflict.message()).then_some(conflict),
                    );
                    None
                }
            });
        }
        if plans.iter().all(Option::is_none) {
            return Err(conflicts.swap_remove(0));
        }
        let strides =
            (0..sweep.axes.len()).map(|axis| sweep.axes[axis + 1..].iter().map(Axis::len).product()).collect();
        Ok(Self {
            axes: &sweep.axes,
            plans,
            conflicts: conflicts.iter().map(|conflict| conflict.message().to_owned()).collect(),
            strides,
            planner,
        })
    }

    pub fn runs(&self) -> usize {
        self.strides[0] * self.axes[0].len()
    }

    /// The position of the row's value on an axis.
    #[inline]
    pub fn index(&self, row: usize, axis: usize) -> usize {
        // The limit on runs keeps these within 32 bits, where division is quicker.
        (row as u32 / self.strides[axis] as u32 % self.axes[axis].len() as u32) as usize
    }

    pub fn axis_of(&self, knob: Knob) -> Option<usize> {
        self.axes.iter().position(|axis| matches!(axis.values, Values::Numbers(own, _) if own == knob))
    }

    #[inline]
    pub fn variant(&self, row: usize) -> usize {
        let choices = self.axes.iter().enumerate().filter(|(_, axis)| axis.numbers().is_none());
        choices.fold(0, |variant, (at, axis)| variant * axis.len() + self.index(row, at))
    }

    /// The axis of seeds, if each seed makes data of its own.
    pub fn reseeding_axis(&self) -> Option<usize> {
        self.axis_of(Knob::Seed)
            .filter(|_| self.plans.iter().flatten().any(|plan| plan.settings.data_depends_on_seed()))
    }

    pub fn batch_size(&self) -> usize {
        let size = self.plans.iter().flatten().map(|plan| plan.batch_size(self.runs())).min().unwrap_or(1);
        // Where neighbouring rows cannot share lanes, more are needed to fill them.
        let splits = |&axis: &usize| {
            (self.axes[axis].numbers().is_none() || Some(axis) == self.reseeding_axis()) && self.strides[axis] < size
        };
        let groups: usize = (0..self.axes.len()).filter(splits).map(|axis| self.axes[axis].len()).product();
        size.max((groups * 64).min(self.runs() / rayon::current_num_threads()).min(size * 8))
    }

    /// Trains these rows, side by side where they share a plan. Rows without one are in no group.
    pub fn run(&self, rows: &[usize], nudge: f64, done: &dyn Fn(u64)) -> Result<Vec<Group>, Problem> {
        let reseeding = self.reseeding_axis();
        let key =
            |position: usize| (self.variant(rows[position]), reseeding.map(|axis| self.index(rows[position], axis)));
        let mut positions: Vec<_> = (0..rows.len()).collect();
        let uniform = self.plans.len() == 1 && reseeding.is_none();
        if !uniform {
            positions.sort_by_cached_key(|&position| key(position));
        }
        let numeric: Vec<_> =
            self.axes
                .iter()
                .enumerate()
                .filter_map(|(at, axis)| {
                    if let Values::Numbers(knob, values) = &axis.values { Some((at, *knob, values)) } else { None }
                })
                .collect();

        let (mut groups, init_varies) = (Vec::new(), self.default_init_varies());
        for positions in positions.chunk_by(|&a, &b| uniform || key(a) == key(b)) {
            let (variant, seed) = key(positions[0]);
            let Some(plan) = &self.plans[variant] else {
                done(positions.len() as u64);
                continue;
            };
            let plan = match reseeding.and_then(|axis| self.axes[axis].numbers()).zip(seed) {
                Some((seeds, at)) => Cow::Owned(self.planner.plan_with_seed(&plan.settings, Some(seeds[at] as u64))?),
                None => Cow::Borrowed(plan),
            };
            let tune = |run: usize, knobs: &mut _| {
                numeric.iter().for_each(|&(at, knob, values)| {
                    plan.turn(knobs, knob, values[self.index(rows[positions[run]], at)])
                })
            };
            let batch = plan.run_batch(positions.len(), tune, nudge, done);
            let init = |numbers| plan.init_range(numbers).map(|[_, high]| high);
            let reaches = if plan.knobs.weights.contains(&None) && init_varies {
                batch.numbers.iter().map(init).collect()
            } else {
                Vec::new()
            };
            groups.push(Group { variant, positions: positions.to_vec(), batch, reaches });
        }
        Ok(groups)
    }

    /// Whether what the defaults are made from changes along a numeric axis.
    pub fn defaults_vary(&self) -> bool {
        self.reseeding_axis().is_some() || self.axis_of(Knob::Own("b")).is_some()
    }

    pub fn default_init_varies(&self) -> bool {
        let drawn = || {
            self.plans
                .iter()
                .flatten()
                .filter(|plan| plan.settings.init.is_none() && plan.knobs.weights.contains(&None))
        };
        let ranges: Vec<_> = drawn().map(|plan| plan.init_range(&plan.knobs.numbers)).collect();
        !ranges.is_empty() && (self.defaults_vary() || ranges.iter().any(|range| *range != ranges[0]))
    }
}
