//! The course of a strategy's scoring runs, for the figures.

use rayon::prelude::*;

use super::field::Terms;
use crate::base::statistics::{Spread, distance};
use crate::math::engine::Trainer;
use crate::math::train::Mode;
use crate::studies::Plan;

/// Followed one by one, which is several times slower than in lanes.
const MOST_RUNS: usize = 50;
const LONGEST_PATH: usize = 2000;

pub struct History {
    /// Evaluations, about evenly spaced on a log axis, up to the end of the longest run.
    pub checkpoints: Vec<u64>,
    /// E at each. A run that has ended keeps its last.
    pub errors: Vec<Spread>,
    /// The median of |Δw| / |g| over the runs still going: the η that plain descent would need for that step.
    pub rates: Vec<f64>,
    /// The first run's weights, in the data's own units.
    pub path: Vec<Vec<f64>>,
}

struct Followed {
    errors: Vec<f64>,
    rates: Vec<f64>,
    path: Vec<Vec<f64>>,
    evaluations: u64,
}

fn follow(plan: &Plan, terms: &Terms, eta: f64, seed: u64, checkpoints: &[u64]) -> Followed {
    let (mut knobs, mut start) = (plan.knobs.clone(), Vec::new());
    terms.set(&mut knobs, eta, seed);
    plan.start(&knobs, &mut start);
    let mut followed = Followed {
        errors: vec![0.0; checkpoints.len()],
        rates: vec![f64::NAN; checkpoints.len()],
        path: Vec::new(),
        evaluations: 0,
    };
    for (neuron, start) in start.chunks(plan.weights()).enumerate() {
        let keeps_path = neuron == 0 && seed == terms.scoring_seeds().start;
        let mut trainer = Trainer::single(plan.lessons(neuron), &plan.numbers(&knobs, neuron), start);
        let (mut before, mut gradient, mut rate) = (start.to_vec(), trainer.assess(1).g_squared().sqrt(), f64::NAN);
        followed.path.extend(keeps_path.then(|| start.to_vec()));
        let (mut next, mut ended) = (0, false);
        while !ended {
            ended = trainer.advance().is_some();
            let evaluations = trainer.run.evaluations as u64;
            let sums = if plan.method.mode == Mode::Online { trainer.assess(1) } else { &trainer.run.search.at.sums };
            let (error, new_gradient, w) = (sums.error, sums.g_squared().sqrt(), &trainer.run.search.at.w);
            if *w != before {
                rate = distance(w, &before) / std::mem::replace(&mut gradient, new_gradient);
                before.clone_from(w);
                followed.path.extend((keeps_path && (followed.path.len() < LONGEST_PATH || ended)).then(|| w.clone()));
            }
            while next < checkpoints.len() && (checkpoints[next] <= evaluations || ended) {
                followed.errors[next] += error;
                if neuron == 0 && checkpoints[next] <= evaluations {
                    followed.rates[next] = rate;
                }
                next += 1;
            }
            followed.evaluations = followed.evaluations.max(evaluations);
        }
    }
    followed.path.iter_mut().for_each(|weights| plan.to_shown(&knobs, weights));
    followed
}

impl History {
    pub(super) fn of(plan: &Plan, terms: &Terms, eta: f64) -> Self {
        let budget = plan.knobs.numbers.max_evaluations as u64;
        let mut checkpoints: Vec<_> =
            std::iter::successors(Some(1), |&at| (at < budget).then(|| (at + (at / 20).max(1)).min(budget))).collect();
        let seeds: Vec<_> =
            terms.scoring_seeds().take(if plan.prepared.samples.is_big() { 10 } else { MOST_RUNS }).collect();
        let mut runs: Vec<_> = seeds.par_iter().map(|&seed| follow(plan, terms, eta, seed, &checkpoints)).collect();
        let longest = runs.iter().map(|run| run.evaluations).max().unwrap_or(1);
        checkpoints.truncate(checkpoints.partition_point(|&at| at < longest) + 1);
        let across = |at: usize, of: fn(&Followed) -> &Vec<f64>| Spread::of(runs.iter().map(|run| of(run)[at]));
        Self {
            errors: (0..checkpoints.len()).map(|at| across(at, |run| &run.errors)).collect(),
            rates: (0..checkpoints.len()).map(|at| across(at, |run| &run.rates).median).collect(),
            checkpoints,
            path: runs.swap_remove(0).path,
        }
    }
}
