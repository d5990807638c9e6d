//! Trying remedies, so that only one that has helped is ever advised.

use super::diagnosis::{RunCause, Suspect};
use super::training::Training;
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::math::train::{Mode, Status};
use crate::spec::{ExperimentKeys, find, last_of_each_key};
use crate::studies::plan::{BatchOptions, Plan, Planner, RunResult};

/// The multiplications that one trial may spend, which take some tens of milliseconds; and all of them.
const TRIAL_BUDGET: f64 = 2.5e8;
const WHOLE_BUDGET: f64 = 3.0 * TRIAL_BUDGET;

/// Settings that were tried and did better.
#[derive(Clone, Debug)]
pub struct Advice {
    pub cause: RunCause,
    /// Arguments for `--set`.
    pub assignments: Vec<String>,
    pub result: RunResult,
}

/// Trying remedies can take ten times as long as the training.
#[derive(Clone, Copy, PartialEq)]
pub enum Remedies {
    Tried,
    Untried,
}

pub struct Adviser<'a> {
    pub remedies: Remedies,
    pub training: &'a Training<'a>,
    pub keys: &'a ExperimentKeys,
    pub planner: &'a Planner<'a>,
    pub progress: &'a dyn Progress,
}

/// How a run did, in terms that hold for any neuron and loss.
#[derive(Clone, Copy)]
struct Merit {
    result: RunResult,
    misfit: f64,
}

impl Merit {
    fn is_good(self) -> bool {
        self.result.solved != Some(false) && self.result.status.is_success()
    }

    /// `is_learnable` tells whether fewer mistakes than in the run `before` would mean anything.
    fn improves_on(self, before: Self, is_learnable: bool) -> bool {
        let (now, then) = (self.result, before.result);
        let is_counted = now.misclassified.is_some();
        let is_closer = self.misfit < if is_counted { before.misfit } else { 0.95 * before.misfit };
        let is_no_further = self.misfit <= if is_counted { before.misfit } else { 1.001 * before.misfit };
        let is_solved = |result: RunResult| result.solved == Some(true);
        match (is_solved(then), is_solved(now)) {
            _ if now.status == Status::Diverged => false,
            _ if then.status == Status::Diverged => true,
            (true, false) => false,
            (false, true) => is_no_further,
            _ if is_closer && (is_learnable || is_solved(now)) => now.status.is_success() || !then.status.is_success(),
            _ => {
                is_no_further
                    && now.status.is_success()
                    && (!then.status.is_success() || 3 * now.evaluations < then.evaluations)
            }
        }
    }
}

fn evaluation_cost(plan: &Plan) -> f64 {
    let (samples, weights) = (&plan.prepared.samples, plan.slots.count());
    let curvature = if plan.method.strategy.about().uses_curvature { weights * weights / 2 } else { 0 };
    let pace = match plan.method.mode {
        Mode::Online => 2.0,
        Mode::Offline if samples.is_big() => 0.25,
        Mode::Offline => 1.0,
    };
    (samples.count() * plan.prepared.neurons() * (2 * weights + curvature + 25)) as f64 * pace + 200.0
}

impl Adviser<'_> {
    pub fn has_any_to_try(&self, suspects: &[Suspect]) -> bool {
        suspects.iter().any(|suspect| !suspect.remedies.is_empty())
            && evaluation_cost(self.training.plan) * 100.0 <= TRIAL_BUDGET
    }

    /// Whether the run already has what this argument of `--set` asks for.
    fn is_in_force(&self, assignment: &str) -> bool {
        let (plan, (key, value)) = (self.training.plan, assignment.split_once('=').unwrap_or_default());
        let in_effect = match key {
            "neuron" => plan.method.neuron.name().into(),
            "stop" => plan.method.stop_name(),
            "loss" => plan.method.loss.name().into(),
            "strategy" => plan.method.strategy_name(),
            "bias" => (plan.slots.first == 0).to_string(),
            _ => String::new(),
        };
        value == in_effect || value == find(plan.settings.given(), key).map_or("auto".into(), |node| node.to_word())
    }

    /// The last value of each key, less what is in force.
    fn changes(&self, remedy: &[String]) -> Vec<String> {
        last_of_each_key(remedy).filter(|own| !self.is_in_force(own)).cloned().collect()
    }

    /// None if the settings are refused, or the run does not end within the budget.
    fn try_out(&self, assignments: &[String], budget: &mut f64) -> Result<Option<Merit>> {
        let Some(plan) = self.keys.settings_after(assignments).and_then(|settings| self.planner.plan(&settings).ok())
        else {
            return Ok(None);
        };
        let (cost, own_limit) = (evaluation_cost(&plan), plan.knobs.numbers.max_evaluations);
        let limit = (budget.min(TRIAL_BUDGET) / cost).floor();
        if limit < 30.0 {
            return Ok(None);
        }
        let options = BatchOptions { wants_misfit: true, ..BatchOptions::aside(self.progress) };
        let batch = plan.run_batch(1, &|_, knobs| knobs.numbers.max_evaluations = own_limit.min(limit), options)?;
        let run = batch.run(0);
        *budget -= cost * run.result.evaluations as f64;
        let is_whole = (run.result.evaluations as f64) < limit || own_limit <= limit;
        Ok(is_whole.then_some(Merit { result: run.result, misfit: run.misfit }))
    }

    /// The first remedy that cures the run, or else the first that helps.
    pub fn advise(&self, suspects: &[Suspect], is_learnable: bool) -> Result<Option<Advice>> {
        let Training { plan, numbers, result, model, .. } = self.training;
        if self.remedies == Remedies::Untried || !self.has_any_to_try(suspects) {
            return Ok(None);
        }
        let misfit = |weights: &[f64]| plan.prepared.misfit(numbers.neuron_keys, weights, false);
        let before =
            Merit { result: *result, misfit: if plan.method.teacher { misfit(&model.weights.concat()) } else { 0.0 } };
        let (mut budget, mut tried, mut best) = (WHOLE_BUDGET, vec![Vec::new()], None);
        for (suspect, remedy) in
            suspects.iter().flat_map(|suspect| suspect.remedies.iter().map(move |remedy| (suspect, remedy)))
        {
            let assignments = self.changes(remedy);
            if tried.contains(&assignments) {
                continue;
            }
            tried.push(assignments.clone());
            let Some(mut merit) = self.try_out(&assignments, &mut budget)? else { continue };
            merit.misfit = if plan.method.teacher { merit.misfit } else { 0.0 };
            if merit.improves_on(before, is_learnable) {
                let advice = Advice { cause: suspect.cause.clone(), assignments, result: merit.result };
                if merit.is_good() || (merit.result.status.is_success() && !is_learnable) {
                    return Ok(Some(advice));
                }
                best = best.or(Some(advice));
            }
        }
        Ok(best)
    }
}
