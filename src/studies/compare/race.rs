//! Running one contender's candidates against each other, and dropping those that cannot win.
//!
//! Runs get a small share of the budget first, and start again with four times as much while their
//! candidate is still in the race. What is dropped follows from the results alone, never from the clock.

use std::ops::Range;

use rayon::prelude::*;

use super::target::Target;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::statistics::{median, or_worst};
use crate::math::train::Status;
use crate::spec::{Knob, Objective};
use crate::studies::plan::{BatchOptions, Knobs, Plan, RunResult};

/// A rate, and values for the contender's own keys.
#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub eta: f64,
    pub keys: Vec<(&'static str, f64)>,
}

#[derive(Clone)]
pub struct RaceRun {
    pub seed: u64,
    /// `solved` means that E is under the target.
    pub result: RunResult,
    pub weights: Vec<f64>,
    /// The evaluations that it was allowed, and whether it would go on with more.
    pub allowed: u64,
    pub is_open: bool,
    /// `Prepared::misfit`, on the control samples under `objective = "control"`.
    pub misfit: f64,
    pub curve: Vec<f64>,
}

impl RaceRun {
    pub fn is_solved(&self) -> bool {
        self.result.solved == Some(true)
    }

    /// Whether it is under the target, though some neuron never met its own stop rule.
    pub fn has_overrun(&self) -> bool {
        self.is_solved() && self.result.status != Status::Converged
    }

    /// What an objective other than cost looks at.
    pub fn error(&self, objective: Objective) -> f64 {
        or_worst(
            self.result
                .control
                .filter(|_| objective == Objective::Control)
                .map_or(self.result.error, |control| control.error),
        )
    }
}

pub struct Entrant {
    pub tuning: Tuning,
    /// By seed, from the first.
    pub runs: Vec<RaceRun>,
}

/// All evaluations spent, divided by the successes. With open runs, the least that this can come to.
pub fn expected_cost<'a>(runs: impl IntoIterator<Item = &'a RaceRun>) -> f64 {
    let add = |(spent, solved), run: &RaceRun| {
        (spent + run.result.evaluations, solved + u64::from(run.is_solved() || run.is_open))
    };
    let (spent, solved) = runs.into_iter().fold((0, 0), add);
    if solved == 0 { f64::INFINITY } else { spent as f64 / solved as f64 }
}

impl Entrant {
    pub fn new(tuning: Tuning) -> Self {
        Self { tuning, runs: Vec::new() }
    }

    pub fn is_settled(&self) -> bool {
        self.runs.iter().all(|run| !run.is_open)
    }

    /// Lower is better, and one that was dropped is worst. Where nothing is solved, the error still ranks.
    pub fn merit(&self, objective: Objective) -> (f64, f64) {
        let error = || median(self.runs.iter().map(|run| run.error(objective)));
        match (objective, expected_cost(&self.runs)) {
            _ if !self.is_settled() => (f64::INFINITY, f64::INFINITY),
            (Objective::Cost, cost) if cost.is_finite() => (cost, 0.0),
            (Objective::Cost, _) => (f64::INFINITY, error()),
            _ => (error(), 0.0),
        }
    }
}

pub struct Racetrack<'a> {
    pub plan: &'a Plan,
    pub target: &'a Target,
    pub objective: Objective,
    pub budget: u64,
    /// Whether candidates that are far behind in E may be dropped before it is sure that they lose.
    pub is_thrifty: bool,
    pub progress: &'a dyn Progress,
}

impl Racetrack<'_> {
    pub fn set(&self, knobs: &mut Knobs, tuning: &Tuning, seed: u64) {
        (knobs.eta, knobs.numbers.seed) = (Some(tuning.eta), seed);
        knobs.eps_by_neuron.clone_from(&self.target.by_neuron);
        tuning.keys.iter().for_each(|&(name, value)| self.plan.turn(knobs, Knob::Own(name), value));
    }

    /// Makes these runs. Scoring runs, which have `checkpoints`, are measured in every way.
    pub fn run(&self, runs: &[(&Tuning, u64)], allowed: u64, checkpoints: &[u64]) -> Result<Vec<RaceRun>> {
        let is_scoring = !checkpoints.is_empty();
        let options = BatchOptions {
            checkpoints,
            wants_misfit: is_scoring,
            wants_control: is_scoring || self.objective == Objective::Control,
            ..BatchOptions::aside(self.progress)
        };
        let run_some = |runs: &[(&Tuning, u64)]| {
            let tune = |run: usize, knobs: &mut Knobs| {
                self.set(knobs, runs[run].0, runs[run].1);
                knobs.numbers.max_evaluations = allowed as f64;
            };
            let batch = self.plan.run_batch(runs.len(), &tune, options)?;
            let judged = batch.runs().map(|run| RaceRun {
                seed: run.numbers.seed,
                result: RunResult {
                    solved: Some(run.result.status != Status::Diverged && run.result.error < self.target.total()),
                    ..run.result
                },
                weights: run.weights.to_vec(),
                allowed,
                is_open: run.is_cut_off && allowed < self.budget && run.result.error.is_finite(),
                misfit: run
                    .result
                    .control
                    .filter(|_| self.objective == Objective::Control)
                    .map_or(run.misfit, |control| control.misfit),
                curve: run.curve.to_vec(),
            });
            Ok(judged.collect::<Vec<_>>())
        };
        Ok(runs.par_chunks(self.plan.batch_size(runs.len())).map(run_some).collect::<Result<Vec<_>>>()?.concat())
    }

    /// Runs the entrants on `seeds` until each is settled or sure to cost more than the cheapest of them,
    /// or than `to_beat`.
    pub fn race(&self, entrants: &mut [Entrant], seeds: Range<u64>, mut to_beat: f64) -> Result<()> {
        let mut allowed = match self.objective {
            Objective::Cost if to_beat.is_finite() => (1.15 * to_beat) as u64 + 2,
            Objective::Cost => self.budget.div_ceil(64).max(8),
            _ if self.is_thrifty => self.budget.div_ceil(4),
            _ => self.budget,
        };
        let mut racing: Vec<_> = (0..entrants.len()).collect();
        while !racing.is_empty() {
            allowed = if 3 * allowed > 2 * self.budget { self.budget } else { allowed };
            let is_due = |&(at, nth): &(usize, usize)| {
                entrants[at].runs.get(nth).is_none_or(|run| run.is_open && run.allowed < allowed)
            };
            let due: Vec<_> = racing
                .iter()
                .flat_map(|&at| (0..seeds.clone().count()).map(move |nth| (at, nth)))
                .filter(is_due)
                .collect();
            let runs: Vec<_> = due.iter().map(|&(at, nth)| (&entrants[at].tuning, seeds.start + nth as u64)).collect();
            for ((at, nth), run) in due.into_iter().zip(self.run(&runs, allowed, &[])?) {
                let runs = &mut entrants[at].runs;
                if nth < runs.len() { runs[nth] = run } else { runs.push(run) }
            }
            if self.objective == Objective::Cost {
                to_beat = racing.iter().map(|&at| entrants[at].merit(self.objective).0).fold(to_beat, f64::min);
            }
            racing.retain(|&at| {
                !entrants[at].is_settled()
                    && (self.objective != Objective::Cost || expected_cost(&entrants[at].runs) <= to_beat)
            });
            if self.is_thrifty && (self.objective != Objective::Cost || to_beat.is_infinite()) {
                let error = |&at: &usize| median(entrants[at].runs.iter().map(|run| run.error(self.objective)));
                racing.sort_by(|a, b| error(a).total_cmp(&error(b)));
                racing.truncate((racing.len() / 2).max(4));
            }
            allowed = (4 * allowed).min(if to_beat.is_finite() && self.objective == Objective::Cost {
                2 * allowed.max(to_beat as u64)
            } else {
                u64::MAX
            });
        }
        Ok(())
    }
}
