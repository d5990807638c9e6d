//! From how a run ended to its status, and to whether it is a good fit.

use std::sync::Arc;

use super::result::{ControlScore, RunResult};
use super::settled::Plan;
use crate::base::statistics::or_worst;
use crate::math::engine::{Finish, TrainingSet, measure_each};
use crate::math::train::{Ending, Method, Mode, Numbers, Status, Stop};
use crate::studies::reference::Reference;

/// A good fit leaves at most this share of the way from the best constant answer to the least error.
pub const SOLVED_GAP: f64 = 0.05;
/// The same for how far E may climb in the last cycles of the budget.
const SETTLED_CLIMB: f64 = 0.01;

/// Judges the runs of one plan, which mostly share a reference.
pub struct Judge<'a> {
    plan: &'a Plan,
    /// With the b and the weight decay that it was made for.
    latest: Option<(Arc<Reference>, [f64; 2])>,
}

impl<'a> Judge<'a> {
    pub fn new(plan: &'a Plan) -> Self {
        Self { plan, latest: None }
    }

    /// `weights` are any point of the run, as trained, one neuron after another.
    #[inline]
    pub fn reference(&mut self, numbers: &Numbers, weights: &[f64]) -> &Reference {
        let (plan, b) = (self.plan, self.plan.steepness(numbers));
        let fixed = weights.chunks(plan.slots.count()).flat_map(|w| plan.method.frozen.iter().map(move |&j| w[j] * b));
        self.latest.take_if(|(reference, made_for)| {
            *made_for != [b, numbers.weight_decay] || !fixed.eq(reference.function.fixed.iter().copied())
        });
        &self.latest.get_or_insert_with(|| (plan.reference(numbers, weights), [b, numbers.weight_decay])).0
    }

    /// `finishes` has one for each neuron; `start` and `end` are as trained. The control score is left out.
    #[inline]
    pub fn conclude(&mut self, finishes: &[Finish], numbers: &Numbers, start: &[f64], end: &[f64]) -> RunResult {
        let (plan, reference) = (self.plan, self.reference(numbers, start));
        let mut result = RunResult {
            status: Status::Converged,
            solved: None,
            cycles: 0,
            evaluations: 0,
            error: 0.0,
            misclassified: None,
            max_eta: 0.0,
            final_eta: 0.0,
            control: None,
        };
        let mut climb = 0.0;
        for finish @ Finish { conduct, .. } in finishes {
            result = RunResult {
                status: result.status.max(status(&plan.method, finish)),
                cycles: result.cycles.max(conduct.cycles),
                evaluations: result.evaluations.max(conduct.evaluations),
                error: result.error + finish.error,
                max_eta: result.max_eta.max(conduct.max_eta),
                final_eta: if conduct.evaluations >= result.evaluations { conduct.final_eta } else { result.final_eta },
                ..result
            };
            climb += conduct.climb;
        }
        if has_blown_up(plan, reference, result.error, numbers, start) || !are_finite_in_own_units(plan, end) {
            result.status = Status::Diverged;
        }
        let came_to_rest = |(_, finish): &(usize, &Finish)| {
            finish.conduct.ending == Ending::Met && matches!(finish.conduct.rule, Stop::Gradient | Stop::Eta)
        };
        let fell_short = |(neuron, finish): (usize, &Finish)| {
            let baseline = reference.baselines[neuron];
            (finish.error >= 0.999 * baseline && baseline > 0.0)
                || (finish.misclassified > 0 && reference.is_separable(neuron) == Some(true))
        };
        if result.status < Status::Stalled && finishes.iter().enumerate().filter(came_to_rest).any(fell_short) {
            result.status = Status::Stalled;
        }
        if result.status != Status::Diverged && plan.prepared.threshold().is_some() {
            result.misclassified = Some(match finishes {
                [only] => only.misclassified,
                _ => plan.prepared.misfit(numbers.neuron_keys, end, false) as u64,
            });
        }
        result.solved = is_solved(reference, &result, climb);
        result
    }
}

impl Reference {
    /// (E − E*) / (E₀ − E*); NaN where there is no such measure.
    #[inline]
    pub fn gap(&self, result: &RunResult) -> f64 {
        let Some(best) = self.best() else { return f64::NAN };
        let score = if best.by_mistakes {
            result.misclassified.map_or(f64::INFINITY, |wrong| wrong as f64)
        } else {
            result.error
        };
        (or_worst(score) - best.least) / best.range().max(1e-300)
    }
}

/// The status as far as the end of the loop tells it.
#[inline]
fn status(method: &Method, Finish { conduct, error, .. }: &Finish) -> Status {
    match (conduct.ending, method.stop) {
        _ if !error.is_finite() => Status::Diverged,
        (Ending::Diverged, _) => Status::Diverged,
        (Ending::Met, _) => Status::Converged,
        (Ending::Stuck | Ending::Spent, Stop::Cycles) => Status::Finished,
        (Ending::Stuck, _) => Status::Stalled,
        (Ending::Spent, _) if conduct.rose && method.mode == Mode::Offline => Status::Oscillating,
        (Ending::Spent, _) => Status::OutOfCycles,
    }
}

/// Whether E is above 1,000 times both E₀ and its first value. Hebb's weights are meant to grow.
#[inline]
fn has_blown_up(plan: &Plan, reference: &Reference, error: f64, numbers: &Numbers, start: &[f64]) -> bool {
    plan.method.rule.is_some()
        && error > 1000.0 * reference.baselines.iter().sum::<f64>()
        && error > 1000.0 * total_error(plan.training_set(), numbers, start)
}

fn total_error(set: TrainingSet, numbers: &Numbers, weights: &[f64]) -> f64 {
    let each: Vec<_> = (0..set.targets.len()).map(|neuron| Numbers { neuron, ..*numbers }).collect();
    let mut total = 0.0;
    measure_each(TrainingSet { threshold: None, ..set }, weights, &|neuron| &each[neuron], &mut |found| {
        total += found.error
    });
    total
}

#[inline]
fn are_finite_in_own_units(plan: &Plan, weights: &[f64]) -> bool {
    !plan.prepared.transform.standardizes()
        || weights.chunks(plan.slots.count()).all(|trained| {
            let mut own = trained.to_vec();
            plan.prepared.transform.to_own_units(&mut own);
            own.iter().all(|w| w.is_finite())
        })
}

/// Asks the reference for no more than it must, since its search has a price.
#[inline]
fn is_solved(reference: &Reference, result: &RunResult, climb: f64) -> Option<bool> {
    let has_aim = || reference.function.method.rule.is_some() || reference.best().is_some();
    if result.status == Status::Diverged {
        return has_aim().then_some(false);
    }
    if result.misclassified == Some(0) && climb <= 0.0 {
        return Some(true);
    }
    let best = reference.best()?;
    let is_settled = best.by_mistakes || climb <= SETTLED_CLIMB * best.range().max(0.0);
    Some(
        is_settled
            && (result.misclassified == Some(0) || (reference.gap(result) <= SOLVED_GAP && reference.is_learnable())),
    )
}

impl Plan {
    /// E on its own control samples. `weights` are as trained.
    pub fn control_error(&self, numbers: &Numbers, weights: &[f64]) -> Option<f64> {
        let control = self.prepared.control_set.as_ref()?;
        let method = Method { decays_from: None, ..self.method.clone() };
        let set = TrainingSet {
            samples: &control.samples,
            targets: &control.outputs,
            class_weights: &control.class_weights,
            method: &method,
            ..self.training_set()
        };
        Some(or_worst(total_error(set, numbers, weights)))
    }

    pub fn control_score(&self, numbers: &Numbers, weights: &[f64]) -> Option<ControlScore> {
        let error = self.control_error(numbers, weights)?;
        let misfit =
            if error.is_finite() { self.prepared.misfit(numbers.neuron_keys, weights, true) } else { f64::INFINITY };
        let misclassified = (self.prepared.threshold().is_some() && misfit.is_finite()).then_some(misfit as u64);
        Some(ControlScore { error, misclassified, misfit })
    }
}
