//! What may be said of a training. Each claim holds its evidence; `conclusion` only words them.

use super::advice::{Advice, Adviser, Remedies};
use super::diagnosis::{Diagnosis, RunCause, SharedDirection};
use crate::base::error::Result;
use crate::math::train::{Status, Stop};
use crate::studies::plan::SOLVED_GAP;

/// E*, or for a rule that is measured by its mistakes, their least number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Least {
    pub value: f64,
    pub by_mistakes: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FitVerdict {
    /// No mistakes.
    Flawless,
    Good(Least),
    /// Near the least error, but E still climbs and falls.
    Unsettled,
    Poor(Least),
    NothingToLearn,
    /// It diverged, or its rule has no aim to measure it by.
    Unjudged,
}

/// How many samples of one class there are, and how many get it as their answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Recall {
    pub right: usize,
    pub count: usize,
}

pub struct TrainingFindings {
    pub fit: FitVerdict,
    /// E₀, where training lowers E.
    pub baseline: Option<f64>,
    /// By class; empty without classes.
    pub recalls: Vec<Recall>,
    /// Under `stop = "cycles"`: no step lowered E any more, before they were done.
    pub has_ended_early: bool,
    /// What explains the run, the likeliest first. The cause that `advice` cures is not among them.
    pub causes: Vec<RunCause>,
    pub advice: Option<Advice>,
    pub has_untried_remedies: bool,
    pub shared_direction: Option<SharedDirection>,
    /// A neuron without a teacher has taken a continuous last column as an input.
    pub takes_last_column: bool,
}

impl TrainingFindings {
    pub fn of(adviser: &Adviser) -> Result<Self> {
        let training = adviser.training;
        let (plan, result, numbers) = (training.plan, &training.result, &training.numbers);
        let reference = &*plan.reference(numbers, &plan.own_start());
        let least = || reference.best().map(|best| Least { value: best.least, by_mistakes: best.by_mistakes });
        let fit = match result.solved {
            Some(true) if result.misclassified == Some(0) => Some(FitVerdict::Flawless),
            Some(true) => least().map(FitVerdict::Good),
            Some(false) if result.status == Status::Diverged => None,
            Some(false) if !reference.is_learnable() => Some(FitVerdict::NothingToLearn),
            Some(false) if result.misclassified == Some(0) || reference.gap(result) <= SOLVED_GAP => {
                Some(FitVerdict::Unsettled)
            }
            Some(false) => least().map(FitVerdict::Poor),
            None => None,
        };
        let fit = fit.unwrap_or(FitVerdict::Unjudged);

        let diagnosis = Diagnosis { training, reference };
        let suspects = diagnosis.suspects();
        let advice = adviser.advise(&suspects, fit != FitVerdict::NothingToLearn)?;
        let has_untried_remedies = adviser.remedies == Remedies::Untried && adviser.has_any_to_try(&suspects);
        let is_cured = |cause: &RunCause| advice.as_ref().is_some_and(|advice| advice.cause == *cause);
        let is_proof = |cause: &RunCause| matches!(cause, RunCause::NotSeparable { .. });
        let known = suspects.into_iter().map(|suspect| suspect.cause).filter(|cause| *cause != RunCause::Unknown);
        let (proofs, others): (Vec<_>, Vec<_>) = known.partition(is_proof);
        // A slow start is worth a word only with its cure, and with nothing to learn there is nothing to explain.
        let needs_cause = match fit {
            FitVerdict::NothingToLearn => false,
            FitVerdict::Flawless => !result.status.is_success(),
            _ => true,
        };
        let is_explained =
            advice.as_ref().is_some_and(|advice| advice.cause != RunCause::Unknown && !is_proof(&advice.cause));
        let likeliest = others.into_iter().next().filter(|_| needs_cause && !is_explained);

        let confusion = training
            .quality
            .as_ref()
            .filter(|_| result.misclassified.is_some())
            .map_or(&[][..], |quality| &quality.confusion);
        let (data, recipe) = (&plan.prepared.data, plan.settings.dataset.as_ref());
        Ok(Self {
            fit,
            baseline: plan.method.rule.map(|_| reference.baselines.iter().sum()),
            recalls: confusion
                .iter()
                .enumerate()
                .map(|(class, row)| Recall { right: row[class], count: row.iter().sum() })
                .collect(),
            has_ended_early: plan.method.stop == Stop::Cycles
                && result.status == Status::Finished
                && (result.cycles as f64) < numbers.max_cycles
                && (result.evaluations as f64) < numbers.max_evaluations,
            causes: proofs.into_iter().filter(|cause| !is_cured(cause)).chain(likeliest).collect(),
            advice,
            has_untried_remedies,
            shared_direction: diagnosis.shared_direction(),
            takes_last_column: data.targets.is_empty()
                && data.schema.grid.is_none()
                && data.inputs() > 1
                && recipe.is_some_and(|recipe| recipe.columns.inputs.is_none() && recipe.columns.target.is_none()),
        })
    }
}
