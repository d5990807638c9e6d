//! The spec as the page has it, saved or not.

use serde::Deserialize;

use super::workspace::{Workspace, check_size};
use crate::base::error::{Error, Problem, Result};
use crate::commands::job::designs;
use crate::data::inputs::Inputs;
use crate::math::real::Width;
use crate::present::lang::say;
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
        // With flags, the one experiment that is left is the one that was asked for.
        let is_shown = |&at: &usize| flags.sweep.is_some() || matches!(spec.experiments[at].work, Work::Single);
        let is_other = |&at: &usize| Some(&spec.experiments[at].name) != self.experiment.as_ref();
        let Some(at) = (0..spec.experiments.len()).filter(is_shown).min_by_key(is_other) else {
            let none =
                || Problem::new(say!(spec.lang, "studio-no-single")).help(say!(spec.lang, "studio-add-single")).into();
            return Err(if problems.is_empty() { none() } else { Error::Input(problems) });
        };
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

    /// What `run` would refuse elsewhere in the spec, such as a figure that no longer suits.
    pub fn other_problems<'a>(&'a self, planner: &'a Planner<'a>) -> Vec<Problem> {
        let mut problems = Vec::new();
        designs(&self.spec, planner, &mut problems);
        problems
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
