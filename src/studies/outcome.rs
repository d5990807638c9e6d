//! The numbers that a study hands to the library's caller.

use super::plan::RunResult;
use crate::math::train::Status;
use crate::model::Model;

/// The numbers of an experiment.
#[derive(Debug)]
pub enum Outcome {
    /// One training.
    Training {
        /// How it ended.
        result: RunResult,
        /// The final weights in the data's own units, named as in `trace.csv`.
        weights: Vec<(String, f64)>,
        /// The trained neuron.
        model: Box<Model>,
    },
    /// How many runs of a sweep ended in each status.
    Sweep(Vec<(Status, usize)>),
    /// The strategies of a comparison, the best first.
    Comparison(Vec<Standing>),
}

/// A row of `comparison.csv`.
#[derive(Debug)]
pub struct Standing {
    /// The strategy's or the case's name.
    pub strategy: String,
    /// Where several datasets are compared, the one that this row is about.
    pub dataset: Option<String>,
    /// The rate that tuning chose.
    pub eta: f64,
    /// The scoring runs that reached the target.
    pub solved: usize,
    /// All scoring runs.
    pub repeats: usize,
    /// Infinite unless more than half are solved.
    pub median_evaluations: f64,
    /// All evaluations spent, divided by the successes.
    pub expected_evaluations: f64,
    /// E at the end of the scoring runs.
    pub median_error: f64,
    /// The same on the control samples, if there are any.
    pub median_control_error: Option<f64>,
    /// Whether it is clearly ahead of every rival.
    pub leads: bool,
}
