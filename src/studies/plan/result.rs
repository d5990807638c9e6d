//! The result of a run.

use crate::math::train::Status;

/// What one training came to. With a neuron for each class: the worst status, the most cycles and
/// evaluations, and the summed error.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RunResult {
    /// How it ended.
    pub status: Status,
    /// Whether it is a good fit, however it ended. None where the neuron's rule has no aim to measure it by.
    pub solved: Option<bool>,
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
    /// None without control samples that have targets.
    pub control: Option<ControlScore>,
}

/// How a training does on samples that it has not seen; under cross-validation, summed over the folds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ControlScore {
    /// E on them, without the penalty of weight decay.
    pub error: f64,
    /// Those given the wrong class; None without classes, or if a run diverged.
    pub misclassified: Option<u64>,
    /// The mistakes again, or the squared error in the targets' own units.
    pub(crate) misfit: f64,
}

impl std::ops::Add for ControlScore {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let misclassified = self.misclassified.zip(other.misclassified).map(|(ours, theirs)| ours + theirs);
        Self { error: self.error + other.error, misclassified, misfit: self.misfit + other.misfit }
    }
}
