//! What a strategy costs, failures included, and how sure that is.

use crate::base::random::{Random, Stream};
use crate::base::statistics::{quantile, sorted};
use crate::studies::RunResult;

const RESAMPLES: usize = 2000;

/// Holds the middle 95% of the bootstrap's values.
#[derive(Clone, Copy)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

pub struct Score {
    pub solved: usize,
    /// A failure counts as endless, so this is infinite unless more than half are solved.
    pub median: f64,
    /// All evaluations spent, divided by the successes.
    pub expected: f64,
    pub median_error: f64,
    /// None for a single run.
    pub solved_interval: Option<Interval>,
    pub median_interval: Option<Interval>,
    pub expected_interval: Option<Interval>,
    /// `expected` in each resample. All strategies draw the same seeds, so these can be paired.
    resampled: Vec<f64>,
}

/// Solved, and expected evaluations.
fn totals<'a>(runs: impl Iterator<Item = &'a RunResult>) -> (usize, f64) {
    let (solved, spent) = runs
        .fold((0, 0), |(solved, spent), run| (solved + usize::from(run.status.is_success()), spent + run.evaluations));
    (solved, if solved == 0 { f64::INFINITY } else { spent as f64 / solved as f64 })
}

fn median_cost<'a>(runs: impl Iterator<Item = &'a RunResult>) -> f64 {
    let costs = sorted(runs.map(|run| if run.status.is_success() { run.evaluations as f64 } else { f64::INFINITY }));
    (costs[(costs.len() - 1) / 2] + costs[costs.len() / 2]) / 2.0
}

fn median_error(runs: &[RunResult]) -> f64 {
    let errors = sorted(runs.iter().map(|run| if run.error.is_nan() { f64::INFINITY } else { run.error }));
    errors[errors.len() / 2]
}

/// Lower is better. Where nothing is solved, the error that was reached still ranks.
pub fn merit(runs: &[RunResult]) -> (f64, f64) {
    let (solved, expected) = totals(runs.iter());
    (expected, if solved == 0 { median_error(runs) } else { 0.0 })
}

impl Score {
    pub fn of(runs: &[RunResult], seed: u64) -> Self {
        let mut random = Random::new(seed, Stream::Analysis);
        let resample = |_| {
            let drawn: Vec<_> = runs.iter().map(|_| &runs[random.below(runs.len())]).collect();
            let (solved, expected) = totals(drawn.iter().copied());
            [solved as f64, median_cost(drawn.into_iter()), expected]
        };
        let resamples: Vec<_> = (0..if runs.len() > 1 { RESAMPLES } else { 0 }).map(resample).collect();
        let interval = |statistic: usize| {
            let values = sorted(resamples.iter().map(|resample| resample[statistic]));
            (!values.is_empty())
                .then(|| Interval { low: values[RESAMPLES / 40], high: values[RESAMPLES - 1 - RESAMPLES / 40] })
        };
        let (solved, expected) = totals(runs.iter());
        Self {
            solved,
            median: median_cost(runs.iter()),
            expected,
            median_error: median_error(runs),
            solved_interval: interval(0),
            median_interval: interval(1),
            expected_interval: interval(2),
            // With fewer than five seeds a bootstrap cannot tell chance from merit.
            resampled: resamples
                .iter()
                .map(|resample| if runs.len() < 5 { f64::INFINITY } else { resample[2] })
                .collect(),
        }
    }

    /// Whether this is cheaper in nearly all paired resamples. The leader was picked as the best of
    /// many, so the 2.5% allowed for chance is shared among its `rivals`.
    pub fn clearly_beats(&self, other: &Self, rivals: usize) -> bool {
        if self.resampled.is_empty() {
            return self.expected < other.expected;
        }
        let gains = sorted(
            self.resampled.iter().zip(&other.resampled).map(|(ours, theirs)| f64::from(u8::from(ours < theirs))),
        );
        quantile(&gains, 0.025 / rivals.max(1) as f64) == 1.0
    }
}
