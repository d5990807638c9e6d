//! Who is compared, and on what terms.

use std::ops::Range;

use crate::base::digits::{decade, decimal, to_multiple};
use crate::base::error::Problem;
use crate::base::limits;
use crate::math::train::Stop;
use crate::math::train::strategy::StrategyKind;
use crate::spec::{Comparison, log_spaced};
use crate::studies::plan::Knobs;
use crate::studies::{Plan, Planner, RunResult};

pub struct Field<'a> {
    pub comparison: &'a Comparison,
    pub plans: Vec<(&'a str, Plan)>,
}

pub struct Terms {
    pub rates: Vec<f64>,
    /// 1 where nothing is random.
    pub repeats: u64,
    pub is_random: bool,
    pub first_seed: u64,
    /// For each neuron, the E to get under.
    pub targets: Vec<f64>,
    /// The least E that could be found, summed over the neurons, where E has a gradient.
    pub least_error: Option<f64>,
    /// The share of the way from the least E to the best constant answer's that the default target leaves.
    pub gap: f64,
}

impl<'a> Field<'a> {
    pub fn new(comparison: &'a Comparison, planner: &Planner) -> Result<Self, Problem> {
        let mut plans = Vec::new();
        for contender in &comparison.contenders {
            match planner.plan(&contender.settings) {
                Err(problem) if problem.is_conflict() && !contender.is_named && !plans.is_empty() => {}
                plan => plans.push((contender.name.as_str(), plan?)),
            }
        }
        for (_, plan) in plans.iter_mut().filter(|_| comparison.random_starts) {
            plan.free().into_iter().for_each(|position| plan.knobs.weights[position] = None);
        }
        let runs = (plans.len() * (1 + comparison.rates.as_ref().map_or(25, Vec::len))) as u64 * comparison.repeats;
        if runs > limits::COMPARED_RUNS {
            return Err(comparison
                .place
                .problem(format!("the comparison has {runs} runs, and the limit is {}", limits::COMPARED_RUNS))
                .help("lower `repeats`, or try fewer rates"));
        }
        Ok(Self { comparison, plans })
    }

    pub(super) fn terms(&self) -> Terms {
        let plan = &self.plans[0].1;
        let (numbers, is_random, minima) = (&plan.knobs.numbers, plan.is_random(&plan.knobs), plan.minima());
        // Six decades, from well under both a stable gradient step and a cautious step of fixed length.
        let lowest = decimal(1.0, decade(plan.stable_rate(numbers).min(0.1 * plan.reach(numbers)) * 0.3));
        let own_rates: Vec<_> = log_spaced(lowest, lowest * 1e6, 25, 2).collect();
        let least_error = (!minima.is_empty()).then(|| minima.iter().map(|minimum| minimum.error).sum());
        let target = |neuron: usize, gap: f64| match (self.comparison.target, minima.get(neuron)) {
            (Some(target), _) => target,
            (None, Some(minimum)) => {
                let slack = (gap * (plan.prepared.baselines[neuron] - minimum.error).abs())
                    .max(1e-9 * minimum.error)
                    .max(1e-200);
                to_multiple(minimum.error + slack, decade(slack) - 1)
            }
            // With two levels, one mistake costs at least ½.
            (None, None) => 0.25,
        };
        let targets = |gap: f64| (0..plan.prepared.neurons()).map(|neuron| target(neuron, gap)).collect();
        let is_chosen = least_error.is_some() && self.comparison.target.is_none();
        let gap = if is_chosen { attainable_gap(plan, targets, &own_rates) } else { 0.0 };
        Terms {
            rates: self.comparison.rates.clone().unwrap_or(own_rates),
            repeats: if is_random { self.comparison.repeats } else { 1 },
            is_random,
            first_seed: numbers.seed,
            targets: targets(gap),
            least_error,
            gap,
        }
    }
}

/// A target that none can reach tells no strategies apart, and neither does one that all reach at
/// once. Plain descent sets the standard, so that the target does not depend on who is compared.
/// Each neuron has a target of its own, so the sum of their errors does not tell what is attainable.
fn attainable_gap(plan: &Plan, targets: impl Fn(f64) -> Vec<f64>, rates: &[f64]) -> f64 {
    const GAPS: [f64; 6] = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05];
    const WIDEST_GAP: f64 = 0.1;
    const SEEDS: usize = 5;
    let mut pilot = plan.clone();
    (pilot.method.strategy, pilot.method.stop) = (StrategyKind::Constant, Stop::Error);
    pilot.knobs.numbers.max_cycles = (plan.knobs.numbers.max_cycles / 2.0).ceil();
    let tune = |run: usize, knobs: &mut Knobs| {
        (knobs.eta, knobs.numbers.seed) = (Some(rates[run / SEEDS]), plan.knobs.numbers.seed + (run % SEEDS) as u64)
    };
    let first_attained = GAPS.partition_point(|&gap| {
        pilot.knobs.eps_by_neuron = targets(gap);
        let results = pilot.run_batch(rates.len() * SEEDS, tune, 0.0, &|_| {}).results;
        let solved = |runs: &[RunResult]| runs.iter().filter(|run| run.status.is_success()).count();
        results.chunks(SEEDS).all(|runs| 2 * solved(runs) < SEEDS)
    });
    GAPS.get(first_attained).copied().unwrap_or(WIDEST_GAP)
}

impl Terms {
    pub fn target(&self) -> f64 {
        self.targets.iter().sum()
    }

    pub fn tuning_seeds(&self) -> Range<u64> {
        self.first_seed..self.first_seed + self.repeats
    }

    pub fn scoring_seeds(&self) -> Range<u64> {
        if self.is_random {
            self.first_seed + self.repeats..self.first_seed + 2 * self.repeats
        } else {
            self.tuning_seeds()
        }
    }

    pub(super) fn set(&self, knobs: &mut Knobs, eta: f64, seed: u64) {
        (knobs.eta, knobs.numbers.seed) = (Some(eta), seed);
        knobs.eps_by_neuron.clone_from(&self.targets);
    }
}
