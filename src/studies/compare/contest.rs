//! Tuning and scoring every contender on one dataset.

use rayon::prelude::*;

use super::history::History;
use super::lineup::Lineup;
use super::race::{RaceRun, Racetrack, Tuning, expected_cost};
use super::score::{Criterion, Score};
use super::table::Contender;
use super::target::Target;
use super::terms::{Terms, affordable_seeds, default_rates};
use super::tuning::{REFINEMENTS, Tuned, open_keys, tune};
use crate::base::digits::shortest;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::statistics::median;
use crate::spec::Objective;
use crate::studies::plan::{Plan, RunResult, checkpoints};

/// What `Progress` is told for each contender: three waves, the final, and the scoring, which counts double.
pub const STAGES: u64 = 6;

pub struct Entry<'a> {
    pub contender: &'a Contender,
    pub name: &'a str,
    pub plan: &'a Plan,
    pub target: Target,
    pub tuned: Tuned,
    pub runs: Vec<RaceRun>,
    pub score: Score,
    pub history: History,
}

pub struct Contest<'a> {
    pub lineup: &'a Lineup<'a>,
    pub terms: Terms,
    pub criterion: Criterion,
    /// The best first.
    pub entries: Vec<Entry<'a>>,
    /// Where mistakes decide, those that fit numbers and so make none. They are run and listed, but not ranked.
    pub unranked: Vec<Entry<'a>>,
}

impl Entry<'_> {
    /// Whether one of its evaluations is dearer than a pass over the samples.
    pub fn costs_more(&self) -> bool {
        self.plan.method.strategy.about().uses_curvature
    }

    /// Every key of its strategy and schedule under this tuning, fixed or chosen.
    pub fn own_keys(&self, tuning: &Tuning) -> Vec<(&'static str, f64)> {
        let (method, numbers) = (&self.plan.method, self.plan.numbers(&self.plan.knobs, 0));
        let own = method
            .strategy
            .about()
            .parameters
            .iter()
            .zip(numbers.strategy_keys)
            .chain(method.schedule.parameters().iter().zip(numbers.schedule_keys));
        own.map(|(key, value)| {
            tuning.keys.iter().copied().find(|&(name, _)| name == key.name).unwrap_or((key.name, value))
        })
        .collect()
    }

    /// The target as `eps` takes it.
    pub fn eps(&self) -> String {
        match &self.target.by_neuron[..] {
            [first, rest @ ..] if rest.iter().all(|target| target == first) => shortest(*first),
            each => format!("[{}]", each.iter().copied().map(shortest).collect::<Vec<_>>().join(",")),
        }
    }

    pub fn median_control_mistakes(&self) -> Option<f64> {
        let mistakes = |run: &RaceRun| {
            run.result.control.and_then(|control| control.misclassified).map_or(f64::INFINITY, |wrong| wrong as f64)
        };
        Some(median(self.runs.iter().map(mistakes))).filter(|median| median.is_finite())
    }

    /// Its runs, each charged no more than it surely needed.
    ///
    /// A run is solved by the sum of its neurons' errors, but goes on until each is under its own part of the target.
    /// Where one never is, the run was solved some time after the last checkpoint at which it was above the target.
    pub fn runs_at_least(&self) -> Vec<RaceRun> {
        let needed = |run: &RaceRun| {
            let above = checkpoints(run.allowed).into_iter().zip(&run.curve);
            let last_above = above.take_while(|&(_, &error)| error >= self.target.total()).last();
            last_above.map_or(1, |(at, _)| at + 1).min(run.result.evaluations)
        };
        let charged = |run: &RaceRun| match run.has_overrun() {
            true => RaceRun { result: RunResult { evaluations: needed(run), ..run.result }, ..run.clone() },
            false => run.clone(),
        };
        self.runs.iter().map(charged).collect()
    }

    /// Whether its cost holds evaluations that were spent under the target, waiting in vain for one neuron.
    pub fn is_overcharged(&self) -> bool {
        expected_cost(&self.runs_at_least()) < self.score.expected
    }

    pub fn is_on_edge(&self) -> bool {
        self.tuned.is_on_edge && self.score.value.is_finite()
    }
}

fn criterion(lineup: &Lineup) -> Criterion {
    let meaning = |plan: &Plan| (plan.method.neuron, plan.method.loss, plan.prepared.weight_of_class.clone());
    let (first, mut plans) = (&lineup.plans[0].1, lineup.plans.iter().map(|(_, plan)| plan));
    let is_alike = plans.clone().all(|plan| meaning(plan) == meaning(first));
    match lineup.table.objective {
        Objective::Cost => Criterion::ExpectedCost,
        Objective::Control if is_alike => Criterion::ControlError,
        Objective::Error
            if is_alike && plans.all(|plan| plan.knobs.numbers.weight_decay == first.knobs.numbers.weight_decay) =>
        {
            Criterion::Error
        }
        _ if lineup.plans.iter().any(|(_, plan)| plan.prepared.threshold().is_some()) => Criterion::Mistakes,
        Objective::Control | Objective::Error => Criterion::Misfit,
    }
}

impl<'a> Contest<'a> {
    pub fn run(lineup: &'a Lineup<'a>, progress: &dyn Progress) -> Result<Self> {
        let mut contest = Self {
            lineup,
            terms: Terms::of(lineup, progress)?,
            criterion: criterion(lineup),
            entries: Vec::new(),
            unranked: Vec::new(),
        };
        let enter = |(contender, plan): &'a (&'a Contender, Plan)| contest.enter(contender, plan, progress);
        let mut entries: Vec<_> = lineup.plans.par_iter().with_max_len(1).map(enter).collect::<Result<_>>()?;
        entries.sort_by(|a, b| {
            let key = |entry: &Entry| {
                (
                    entry.score.value,
                    if entry.score.value.is_finite() { 0.0 } else { entry.score.median_error - entry.target.least },
                )
            };
            key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal)
        });
        let is_ranked =
            |entry: &Entry| contest.criterion != Criterion::Mistakes || entry.plan.prepared.threshold().is_some();
        (contest.entries, contest.unranked) = entries.into_iter().partition(is_ranked);
        Ok(contest)
    }

    /// The ranking, and then the rest.
    pub fn everyone(&self) -> impl Iterator<Item = &Entry<'a>> + Clone {
        self.entries.iter().chain(&self.unranked)
    }

    pub fn track<'t>(&self, plan: &'t Plan, target: &'t Target, progress: &'t dyn Progress) -> Racetrack<'t> {
        let table = self.lineup.table;
        Racetrack { plan, target, objective: table.objective, budget: table.budget, is_thrifty: false, progress }
    }

    fn enter(&self, contender: &'a Contender, plan: &'a Plan, progress: &dyn Progress) -> Result<Entry<'a>> {
        let (table, target) = (self.lineup.table, self.terms.target(plan));
        let rates =
            contender.fixed_eta.map(|eta| vec![eta]).or(table.rates.clone()).unwrap_or_else(|| default_rates(plan));
        let seeds = affordable_seeds(&self.lineup.pilot, rates.len() + REFINEMENTS);
        let track = Racetrack { is_thrifty: seeds == 0, ..self.track(plan, &target, progress) };
        let is_tuned = table.rates.as_ref().is_none_or(|rates| rates.len() > 1)
            && (rates.len() > 1 || !open_keys(plan).is_empty());
        let tuned = if is_tuned {
            tune(&track, &rates, self.terms.tuning_seeds(), seeds.max(1))?
        } else {
            progress.advance(STAGES - 2);
            Tuned { entrants: Vec::new(), chosen: Tuning { eta: rates[0], keys: Vec::new() }, is_on_edge: false }
        };
        let (scoring, checkpoints): (Vec<_>, _) =
            (self.terms.scoring_seeds().map(|seed| (&tuned.chosen, seed)).collect(), checkpoints(table.budget));
        let runs = track.run(&scoring, table.budget, &checkpoints)?;
        progress.advance(2);
        Ok(Entry {
            score: Score::of(&runs, self.criterion, self.terms.first_seed),
            history: History::of(&track, &tuned.chosen, &runs, &checkpoints),
            name: &contender.name,
            contender,
            plan,
            target,
            tuned,
            runs,
        })
    }
}
