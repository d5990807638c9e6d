//! The result of a run, and its columns in `summary.csv` and `runs.csv`.

use super::Plan;
use crate::base::choice::Choice;
use crate::data::csv_text::Line;
use crate::math::engine::Finish;
use crate::math::parameter::Keys;
use crate::math::train::{Ending, Status, Stop};

/// What one training came to. With a neuron for each class: the worst status, the most cycles and
/// evaluations, and the summed error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunResult {
    /// What became of it.
    pub status: Status,
    /// Offline, the updates made; online, the passes over the samples.
    pub cycles: u64,
    /// Passes over the samples, rejected trials included.
    pub evaluations: u64,
    /// E at the final weights.
    pub error: f64,
    /// Training samples given the wrong class; None without classes, or if the run diverged.
    pub misclassified: Option<u64>,
    /// The largest η that was tried.
    pub max_eta: f64,
    /// η of the last trial, or what its rejection lowered η to.
    pub final_eta: f64,
}

impl Plan {
    #[inline]
    fn status(&self, neuron: usize, finish: &Finish, keys: &Keys<f64>, weights: &[f64]) -> Status {
        let baseline = self.prepared.baselines[neuron];
        let has_learned = || {
            let beats_constant = finish.error < 0.999 * baseline || baseline == 0.0;
            beats_constant && (finish.misclassified == 0 || self.is_separable(neuron, keys, weights) != Some(true))
        };
        match (finish.outcome.ending, self.method.stop) {
            _ if !finish.error.is_finite() => Status::Diverged,
            (Ending::Diverged, _) => Status::Diverged,
            (Ending::Stuck, _) => Status::Stalled,
            (Ending::Met, Stop::Gradient | Stop::Eta) if !has_learned() => Status::Stalled,
            (Ending::Met, Stop::Cycles) => Status::Finished,
            (Ending::Met, _) => Status::Converged,
            (Ending::Spent { rose_lately: true }, _) => Status::Oscillating,
            (Ending::Spent { rose_lately: false }, _) => Status::OutOfCycles,
        }
    }

    /// `weights` are as trained, one neuron after another.
    #[inline]
    pub(super) fn conclude(&self, finish_of: impl Fn(usize) -> Finish, keys: &Keys<f64>, weights: &[f64]) -> RunResult {
        let mut result = RunResult {
            status: Status::Converged,
            cycles: 0,
            evaluations: 0,
            error: 0.0,
            misclassified: None,
            max_eta: 0.0,
            final_eta: 0.0,
        };
        for (neuron, own) in weights.chunks_exact(self.weights()).enumerate() {
            let finish = finish_of(neuron);
            let outcome = finish.outcome;
            result = RunResult {
                status: result.status.max(self.status(neuron, &finish, keys, own)),
                cycles: result.cycles.max(outcome.cycles),
                evaluations: result.evaluations.max(outcome.evaluations),
                error: result.error + finish.error,
                misclassified: Some(finish.misclassified),
                max_eta: result.max_eta.max(outcome.max_eta),
                final_eta: if outcome.evaluations >= result.evaluations { outcome.final_eta } else { result.final_eta },
            };
        }
        if result.status == Status::Diverged || self.threshold().is_none() {
            result.misclassified = None;
        } else if self.prepared.neurons() > 1 {
            let (model, mut k, mut wrong) =
                (self.model(*keys, weights.chunks(self.weights()).map(<[f64]>::to_vec).collect()), 0, 0);
            model.answer_each(&self.prepared.data.x, |_, answer| {
                wrong += u64::from(answer.class != self.prepared.targets.class(k));
                k += 1;
            });
            result.misclassified = Some(wrong);
        }
        result
    }
}

/// The result columns of a table whose rows may have different weights.
pub struct Columns {
    weights: Vec<String>,
}

/// For each weight column, where a plan has that weight. None where the plan has just those columns.
pub type Placing = Option<Vec<Option<usize>>>;

impl Columns {
    pub fn of<'a>(plans: impl IntoIterator<Item = &'a Plan>) -> Self {
        let mut seen = std::collections::HashSet::new();
        let mut weights: Vec<_> =
            plans.into_iter().flat_map(Plan::weight_names).filter(|name| seen.insert(name.clone())).collect();
        weights.sort_by_key(|name| crate::spec::weight_number(name).unwrap_or(usize::MAX));
        Self { weights }
    }

    pub fn write_header(&self, line: &mut Vec<u8>) {
        line.texts(["status", "cycles", "evaluations", "error", "misclassified", "max_eta", "final_eta"]);
        line.texts(self.weights.iter().map(|name| format!("final_{name}"))).end();
    }

    pub fn placing(&self, plan: &Plan) -> Placing {
        let own = plan.weight_names();
        (own != self.weights).then(|| {
            let positions: std::collections::HashMap<_, _> = own.iter().zip(0..).collect();
            self.weights.iter().map(|name| positions.get(name).copied()).collect()
        })
    }
}

impl RunResult {
    /// Writes the result columns and ends the line.
    #[inline]
    pub(super) fn write(&self, line: &mut Vec<u8>, weights: &[f64], placing: &Placing) {
        line.raw(self.status.name().as_bytes()).whole(self.cycles).whole(self.evaluations).number(self.error);
        match self.misclassified {
            Some(count) => line.whole(count),
            None => line.raw(b""),
        };
        let before = line.len();
        line.number(self.max_eta);
        if self.final_eta == self.max_eta {
            line.extend_from_within(before..);
        } else {
            line.number(self.final_eta);
        }
        match placing {
            None => line.numbers(weights),
            Some(positions) => {
                positions.iter().fold(line, |line, position| line.maybe(position.map(|position| weights[position])))
            }
        }
        .end();
    }
}

pub fn summary_csv(trainings: &[(&str, &super::single::Training)]) -> Vec<u8> {
    let (columns, mut csv) = (Columns::of(trainings.iter().map(|(_, training)| training.plan)), Vec::new());
    columns.write_header(csv.text("experiment"));
    for (name, training) in trainings {
        training.result.write(csv.text(name), &training.course.last().weights, &columns.placing(training.plan));
    }
    csv
}
