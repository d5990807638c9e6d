//! What a contender costs, failures included, and how sure that is.

use super::race::{RaceRun, expected_cost};
use crate::base::random::{Random, Stream};
use crate::base::statistics::{median, or_worst, sorted};

const RESAMPLES: usize = 2000;

/// Holds the middle 95% of the bootstrap's values.
#[derive(Clone, Copy)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

/// What the contenders are ranked by. Lower is better.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Criterion {
    ExpectedCost,
    Error,
    ControlError,
    /// Where E differs between contenders, some of which classify.
    Mistakes,
    /// Where it differs and none does: the squared error in the targets' units.
    Misfit,
}

impl Criterion {
    pub fn of<'a>(self, runs: impl Iterator<Item = &'a RaceRun>) -> f64 {
        match self {
            Self::ExpectedCost => expected_cost(runs),
            Self::Error => median(runs.map(|run| or_worst(run.result.error))),
            Self::ControlError => {
                median(runs.map(|run| run.result.control.map_or(f64::INFINITY, |control| control.error)))
            }
            Self::Mistakes | Self::Misfit => median(runs.map(|run| or_worst(run.misfit))),
        }
    }

    /// Whether `ours` is lower by more than chance, run for run on the same seeds.
    ///
    /// Between equally good contenders, either of a seed's two runs could as well be the other's. So the
    /// difference must be one that fewer than one in fifty such swaps reach. Four or five seeds have too few
    /// swaps for that; then every run of ours must beat every run of theirs, which is rarer still.
    pub fn is_surely_lower(self, ours: &[RaceRun], theirs: &[RaceRun]) -> bool {
        let count = ours.len();
        if count < 6 {
            let each = |runs: &[RaceRun]| sorted(runs.iter().map(|run| self.of(std::iter::once(run))));
            return count >= 4 && each(ours)[count - 1] < each(theirs)[0];
        }
        let lead = |swapped: &[bool]| {
            let side = |ours_first: bool| {
                (0..count).map(move |at| if swapped[at] != ours_first { &ours[at] } else { &theirs[at] })
            };
            // A median would not notice most swaps, so errors count by the seeds that they win.
            let wins = |(a, b): (&RaceRun, &RaceRun)| {
                self.of(std::iter::once(b)).total_cmp(&self.of(std::iter::once(a))) as i8
            };
            match self {
                Self::ExpectedCost => expected_cost(side(false)) / expected_cost(side(true)),
                _ => side(true).zip(side(false)).map(wins).map(f64::from).sum(),
            }
        };
        let (observed, mut random) = (lead(&vec![false; count]), Random::new(0, Stream::Analysis));
        let swaps = if count <= 11 { 1 << count } else { RESAMPLES };
        let swap = |number: usize| {
            (0..count)
                .map(|at| if count <= 11 { number >> at & 1 == 1 } else { random.below(2) == 1 })
                .collect::<Vec<_>>()
        };
        let as_large = (0..swaps).map(swap).filter(|swapped| or_worst(lead(swapped)) >= observed).count();
        !observed.is_nan() && 50 * as_large <= swaps
    }
}

pub struct Score {
    /// By the comparison's criterion.
    pub value: f64,
    pub solved: usize,
    /// A failure counts as endless, so this is infinite unless more than half are solved.
    pub median: f64,
    pub expected: f64,
    pub median_error: f64,
    /// None for a single run.
    pub value_interval: Option<Interval>,
    pub solved_interval: Option<Interval>,
    pub median_interval: Option<Interval>,
    pub expected_interval: Option<Interval>,
    /// `value` in each resample. All contenders draw the same seeds, so these can be paired.
    pub resampled: Vec<f64>,
}

/// Solved, the median cost, the expected cost, and the criterion.
fn statistics(runs: &[&RaceRun], criterion: Criterion) -> [f64; 4] {
    let costs = runs.iter().map(|run| if run.is_solved() { run.result.evaluations as f64 } else { f64::INFINITY });
    [
        runs.iter().filter(|run| run.is_solved()).count() as f64,
        median(costs),
        expected_cost(runs.iter().copied()),
        criterion.of(runs.iter().copied()),
    ]
}

impl Score {
    pub fn of(runs: &[RaceRun], criterion: Criterion, seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Analysis);
        let resample =
            |_| statistics(&runs.iter().map(|_| &runs[random.below(runs.len())]).collect::<Vec<_>>(), criterion);
        let resamples: Vec<_> = (0..if runs.len() > 1 { RESAMPLES } else { 0 }).map(resample).collect();
        let [solved_interval, median_interval, expected_interval, value_interval] = [0, 1, 2, 3].map(|statistic| {
            let values = sorted(resamples.iter().map(|resample| resample[statistic]));
            (values.len() == RESAMPLES)
                .then(|| Interval { low: values[RESAMPLES / 40], high: values[RESAMPLES - 1 - RESAMPLES / 40] })
        });
        let [solved, median, expected, value] = statistics(&runs.iter().collect::<Vec<_>>(), criterion);
        Self {
            value,
            solved: solved as usize,
            median,
            expected,
            median_error: Criterion::Error.of(runs.iter()),
            value_interval,
            solved_interval,
            median_interval,
            expected_interval,
            resampled: resamples.iter().map(|resample| resample[3]).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::train::Status;
    use crate::studies::RunResult;

    fn run(cost: f64) -> RaceRun {
        let result = RunResult {
            status: Status::Converged,
            solved: Some(cost < 1000.0),
            cycles: 0,
            evaluations: cost.min(1000.0) as u64,
            error: cost,
            misclassified: None,
            max_eta: 1.0,
            final_eta: 1.0,
            control: None,
        };
        RaceRun { seed: 0, result, weights: Vec::new(), allowed: 1000, is_open: false, misfit: 0.0, curve: Vec::new() }
    }

    /// The share of simulated comparisons in which some contender surely beats all the others. A seed is hard or
    /// easy for all alike, costs are heavy-tailed, and some runs fail. The first costs `advantage` times the rest.
    fn share_with_a_leader(criterion: Criterion, contenders: usize, repeats: usize, advantage: f64) -> f64 {
        let mut random = Random::new(repeats as u64, Stream::Analysis);
        let has_leader = |_: &usize| {
            let hardness: Vec<_> = (0..repeats).map(|_| 0.4 * random.normal()).collect();
            let mut runs_of = |factor: f64| {
                hardness.iter().map(|hard| run(factor * 250.0 * libm::exp(hard + 0.8 * random.normal()))).collect()
            };
            let mut all: Vec<Vec<_>> =
                (0..contenders).map(|at| runs_of(if at == 0 { advantage } else { 1.0 })).collect();
            all.sort_by(|a, b| criterion.of(a.iter()).total_cmp(&criterion.of(b.iter())));
            all[1..].iter().all(|rival| criterion.is_surely_lower(&all[0], rival))
        };
        let trials = if repeats > 11 { 150 } else { 1000 };
        (0..trials).filter(has_leader).count() as f64 / trials as f64
    }

    #[test]
    fn chance_makes_a_leader_at_most_one_time_in_twenty_and_merit_nearly_always() {
        for repeats in [2, 3, 4, 5, 6, 7, 10, 20] {
            for (criterion, contenders) in
                [(Criterion::ExpectedCost, 2), (Criterion::ExpectedCost, 6), (Criterion::Error, 2)]
            {
                let share = share_with_a_leader(criterion, contenders, repeats, 1.0);
                assert!(share <= 0.05, "{share} with {repeats} seeds and {contenders} contenders by {criterion:?}");
            }
        }
        assert!(share_with_a_leader(Criterion::ExpectedCost, 3, 20, 0.25) > 0.9);
        assert!(share_with_a_leader(Criterion::ExpectedCost, 3, 5, 0.01) > 0.9);
    }
}
