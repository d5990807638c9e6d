//! Checking every experiment against its data, before any training.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::compare::Field;
use super::sweep::Grid;
use super::{Bench, Plan, Prepared, Study, compare, single, sweep};
use crate::base::error::{Problem, Result};
use crate::data::DatasetCache;
use crate::data::inputs::Inputs;
use crate::math::real::Width;
use crate::spec::{Experiment, Work};

/// Makes plans, sharing the data among them.
pub struct Planner<'a> {
    pub(super) datasets: DatasetCache<'a>,
    pub(super) prepared: Mutex<HashMap<String, Arc<Prepared>>>,
    pub(super) width: Width,
}

/// An experiment that is ready to run.
pub enum Design<'a> {
    Untrained(Option<Plan>),
    Single(Plan),
    Sweep(Grid<'a>),
    Comparison(Field<'a>),
}

impl<'a> Planner<'a> {
    pub fn new(inputs: &'a Inputs, width: Width) -> Self {
        Self { datasets: DatasetCache::new(inputs), prepared: Mutex::default(), width }
    }

    /// None where the spec's checker has already reported why there can be no design.
    pub fn design(&'a self, experiment: &'a Experiment) -> Result<Option<Design<'a>>, Problem> {
        let (settings, variants) = (&experiment.settings, experiment.variants());
        if matches!(experiment.work, Work::Nothing) && !settings.gives("dataset") {
            return Ok(Some(Design::Untrained(None)));
        }
        if variants.iter().any(|settings| settings.dataset.is_none())
            || variants.iter().all(|settings| settings.method().is_err())
        {
            return Ok(None);
        }
        Ok(Some(match &experiment.work {
            Work::Broken => return Ok(None),
            Work::Nothing => Design::Untrained(Some(self.plan(settings)?)),
            Work::Single => Design::Single(self.plan(settings)?),
            Work::Sweep(sweep) => Design::Sweep(Grid::new(sweep, self)?),
            Work::Comparison(comparison) => Design::Comparison(Field::new(comparison, self)?),
        }))
    }
}

impl<'a> Design<'a> {
    pub fn plans(&self) -> Vec<&Plan> {
        match self {
            Self::Untrained(plan) => plan.iter().collect(),
            Self::Single(plan) => vec![plan],
            Self::Sweep(grid) => grid.plans.iter().flatten().collect(),
            Self::Comparison(field) => field.plans.iter().map(|(_, plan)| plan).collect(),
        }
    }

    pub fn run(&'a self, bench: Bench) -> Result<Study<'a>> {
        Ok(match self {
            Self::Untrained(plan) => Study::Untrained(plan.as_ref()),
            Self::Single(plan) => Study::Single(single::run(plan, bench)?.into()),
            Self::Sweep(grid) => Study::Sweep(sweep::run(grid, bench)?.into()),
            Self::Comparison(field) => Study::Comparison(compare::run(field, bench)?.into()),
        })
    }
}
