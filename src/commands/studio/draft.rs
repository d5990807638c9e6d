//! The spec as the page has it, saved or not.

use serde::Deserialize;

use super::workspace::{Workspace, check_size};
use crate::base::error::{Error, Problem, Result};
use crate::data::inputs::Inputs;
use crate::math::real::Width;
use crate::spec::{Experiment, Flags, Spec, Work};
use crate::studies::{self, Plan, Planner};

#[derive(Clone, Deserialize)]
pub struct Draft {
    pub text: String,
    /// The name of the one that is shown.
    pub experiment: Option<String>,
}

/// A draft that could be read, perhaps with mistakes.
pub struct OpenDraft {
    pub spec: Spec,
    pub problems: Vec<Problem>,
    pub inputs: Inputs,
    at: usize,
}

impl Draft {
    pub fn open(&self, workspace: &Workspace) -> Result<OpenDraft> {
        self.open_with(workspace, &Flags::default())
    }

    pub fn open_with(&self, workspace: &Workspace, flags: &Flags) -> Result<OpenDraft> {
        check_size(&self.text)?;
        let (spec, problems) = Spec::parse(&workspace.name(), &self.text, flags, &studies::readers())?;
        let preference = |&at: &usize| {
            let own = &spec.experiments[at];
            (
                Some(&own.name) != self.experiment.as_ref(),
                !matches!(own.work, Work::Single),
                !own.settings.gives("dataset"),
            )
        };
        let Some(at) = (0..spec.experiments.len()).min_by_key(preference) else { return Err(Error::Input(problems)) };
        Ok(OpenDraft { inputs: workspace.inputs(&spec), spec, problems, at })
    }
}

impl OpenDraft {
    pub fn experiment(&self) -> &Experiment {
        &self.spec.experiments[self.at]
    }

    pub fn planner(&self) -> Planner<'_> {
        Planner::new(&self.inputs, Width::widest())
    }

    /// Refuses what `run` would refuse of this experiment's training.
    pub fn plan(&self, planner: &Planner) -> Result<Plan> {
        if !self.problems.is_empty() {
            return Err(Error::Input(self.problems.clone()));
        }
        let plan = planner.plan(&self.experiment().settings)?;
        // A weight from the top level may be meant for another experiment.
        let is_shared = |start: usize| self.spec.names.len() > 1 && start < self.spec.first_table;
        let missing =
            plan.settings.weights().filter(|&(number, _)| plan.slots.position_of(number).is_none()).filter_map(
                |(number, _)| {
                    let place =
                        plan.settings.place_of(&format!("w{number}")).filter(|place| !is_shared(place.span.start))?;
                    Some(place.locate(plan.slots.no_such_weight(number)))
                },
            );
        let missing: Vec<_> = missing.collect();
        if missing.is_empty() { Ok(plan) } else { Err(Error::Input(missing)) }
    }
}
