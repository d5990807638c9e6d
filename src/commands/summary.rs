//! What a run tells its caller about each experiment.

use crate::math::train::Status;
use crate::model::Model;
use crate::present::lang::Lang;
use crate::report::{self, Item};
use crate::studies::{RunResult, Study};

/// One experiment of a report.
#[derive(Debug)]
pub struct Summary {
    /// Its name, which is also its folder's.
    pub name: String,
    /// The first sentence of its conclusion, in the report's language.
    pub lead: String,
    /// The findings and advice of its conclusion, one to a line.
    pub advice: Vec<String>,
    /// Its numbers.
    pub outcome: Outcome,
}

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
}

impl Summary {
    pub(crate) fn of(item: &Item, lang: Lang) -> Option<Self> {
        let outcome = match item.study {
            Study::Untrained(_) => return None,
            Study::Single(training) => {
                let weights = training
                    .plan
                    .weight_names()
                    .into_iter()
                    .zip(training.course.last().weights.iter().copied())
                    .collect();
                Outcome::Training { result: training.result, weights, model: training.model.clone().into() }
            }
            Study::Sweep(swept) => Outcome::Sweep(swept.counts.clone()),
            Study::Comparison(compared) => Outcome::Comparison(
                compared
                    .entries
                    .iter()
                    .map(|entry| Standing {
                        strategy: entry.name.into(),
                        eta: entry.eta,
                        solved: entry.score.solved,
                        repeats: entry.runs.len(),
                        median_evaluations: entry.score.median,
                        expected_evaluations: entry.score.expected,
                    })
                    .collect(),
            ),
        };
        let mut remarks = report::remarks(item, lang).into_iter();
        let lead = remarks.next()?.text;
        let line = |remark: crate::present::page::Remark| {
            [Some(remark.text), remark.command].into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        Some(Self {
            name: item.experiment.name.clone(),
            lead,
            advice: remarks.filter(|remark| remark.is_advice).map(line).collect(),
            outcome,
        })
    }
}
