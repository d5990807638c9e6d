//! The terms of a comparison on one dataset: the seeds, the grid of rates and the target.

use std::ops::Range;

use rayon::prelude::*;

use super::lineup::Lineup;
use super::target::Target;
use crate::base::digits::{decade, decimal};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::statistics::median;
use crate::math::train::{Mode, Stop};
use crate::spec::log_spaced;
use crate::studies::plan::{BatchOptions, Knobs, Plan};

const GAPS: [f64; 7] = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1];

pub struct Terms {
    /// 1 where nothing is random.
    pub repeats: u64,
    pub is_random: bool,
    pub first_seed: u64,
    /// The user's target for each neuron.
    pub given_target: Option<f64>,
    /// The share of the way from the least E to the best constant answer's that the default target leaves.
    pub gap: f64,
}

/// Six decades, from well under both a stable gradient step and a cautious step of fixed length.
pub fn default_rates(plan: &Plan) -> Vec<f64> {
    let numbers = &plan.knobs.numbers;
    let lowest = decimal(1.0, decade(plan.stable_rate(numbers).min(0.1 * plan.reach(numbers)) * 0.3));
    log_spaced(lowest, lowest * 1e6, 25, 2).collect()
}

/// How many seeds this many runs to the end of the budget may each have, for about a twentieth of a second.
/// It depends on sizes alone, so that the result does not depend on the machine.
pub fn affordable_seeds(plan: &Plan, runs: usize) -> usize {
    let (samples, weights) = (plan.prepared.data.count(), plan.slots.count());
    let curvature = if plan.method.strategy.about().uses_curvature { weights * weights / 2 } else { 0 };
    let pass = (samples * (2 * weights + curvature + 25) + 150) * plan.prepared.neurons() * (1 + plan.folds.len());
    let pace = if plan.method.mode == Mode::Online { 4.0 } else { 1.0 };
    (1.5e9 / (pace * pass as f64 * runs as f64 * plan.knobs.numbers.max_evaluations)) as usize
}

/// A target that none can reach tells no strategies apart, and neither does one that all reach at
/// once. Plain descent sets the standard, so that the target does not depend on who is compared.
fn attainable_gap(pilot: &Plan, progress: &dyn Progress) -> Result<f64> {
    let mut pilot = pilot.clone();
    pilot.folds.clear();
    pilot.method = pilot.method.stopped_by(Stop::Target);
    pilot.knobs.numbers.max_cycles = (pilot.knobs.numbers.max_cycles / 2.0).ceil();
    pilot.knobs.eps_by_neuron = Target::of(&pilot, GAPS[0], None).by_neuron;
    let (rates, seeds) = (default_rates(&pilot), if affordable_seeds(&pilot, 25) >= 5 { 5 } else { 1 });
    let targets = GAPS.map(|gap| Target::of(&pilot, gap, None));
    // Each neuron has a target of its own, so the sum of their errors does not tell what is attainable.
    let tightest_met = |errors: &[f64]| {
        targets
            .iter()
            .take(GAPS.len() - 1)
            .take_while(|target| !errors.iter().zip(&target.by_neuron).all(|(error, target)| error < target))
            .count()
    };
    let tightest_among = |rates: &[f64]| {
        let tune = |run: usize, knobs: &mut Knobs| {
            (knobs.eta, knobs.numbers.seed) =
                (Some(rates[run / seeds]), pilot.knobs.numbers.seed + (run % seeds) as u64)
        };
        let batch = pilot.run_batch(rates.len() * seeds, &tune, BatchOptions::aside(progress))?;
        let met: Vec<_> = batch.runs().map(|run| tightest_met(run.errors_by_neuron) as f64).collect();
        Ok(met.chunks(seeds).map(|met| median(met.iter().copied()) as usize).min().unwrap_or(0))
    };
    let tightest: Vec<_> = rates
        .par_chunks(pilot.batch_size(rates.len() * seeds).div_ceil(seeds))
        .map(tightest_among)
        .collect::<Result<_>>()?;
    Ok(GAPS[tightest.into_iter().min().unwrap_or(0)])
}

impl Terms {
    pub fn of(lineup: &Lineup, progress: &dyn Progress) -> Result<Self> {
        let is_random = lineup.plans.iter().any(|(_, plan)| plan.is_random(&plan.knobs));
        Ok(Self {
            repeats: if is_random { lineup.table.repeats } else { 1 },
            is_random,
            first_seed: lineup.pilot.knobs.numbers.seed,
            given_target: lineup.table.target,
            gap: if lineup.table.target.is_some() { 0.0 } else { attainable_gap(&lineup.pilot, progress)? },
        })
    }

    pub fn target(&self, plan: &Plan) -> Target {
        Target::of(plan, self.gap, self.given_target)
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
}
