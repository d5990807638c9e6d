//! A training's findings in words: first what matters, then what happened, why, and what has helped.

use super::advice::Advice;
use super::diagnosis::RunCause;
use super::findings::{FitVerdict, Recall, TrainingFindings};
use super::quality::Quality;
use super::training::Training;
use crate::base::choice::Choice;
use crate::base::statistics::norm;
use crate::math::neuron::Geometry;
use crate::math::train::Status;
use crate::present::lang::{Lang, Portion, say, sentences};
use crate::present::page::{Remark, set_flags};
use crate::studies::names;

fn lead(training: &Training, quality: &Quality, lang: Lang) -> String {
    let (plan, count, weights) = (training.plan, quality.count, &training.model.weights[0]);
    let largest = weights.iter().fold(0.0, |largest: f64, w| largest.max(w.abs()));
    match (training.result.misclassified, quality.fit) {
        (Some(0), _) => say!(lang, "lead-all-classified", count = count),
        (Some(wrong), _) if wrong == count as u64 => say!(lang, "lead-all-misclassified"),
        (Some(wrong), _) => say!(lang, "lead-misclassified", wrong = wrong, count = count),
        (_, Some(fit)) if fit.r_squared > 0.0 => {
            say!(lang, "lead-fit", rmse = fit.rmse, r = lang.fixed(fit.r_squared, 4))
        }
        (_, Some(fit)) => say!(lang, "lead-rmse", rmse = fit.rmse),
        _ if plan.slots.units > 1 => {
            say!(
                lang,
                "lead-units",
                counts = lang.and_at_most(30, quality.answered().into_iter().map(|won| lang.count(won as u64)))
            )
        }
        _ if largest == 0.0 || plan.prepared.sizes.total_square == 0.0 => say!(lang, "lead-no-direction"),
        _ => {
            let length = largest * norm(&weights.iter().map(|w| w / largest).collect::<Vec<_>>());
            let parts = weights.iter().take(6).map(|w| lang.fixed(w / length, 3));
            let direction = lang.list(parts.chain((weights.len() > 6).then(|| "…".into())));
            match 1.0 - 2.0 * training.result.error / plan.prepared.sizes.total_square {
                share if plan.method.neuron.about().geometry != Geometry::Direction && share.is_finite() => {
                    let portion = Portion::of((1000.0 * share).round().clamp(0.0, 1000.0), 1000.0);
                    say!(lang, "lead-component", direction = direction, portion = portion, share = lang.percent(share))
                }
                _ => say!(lang, "lead-direction", direction = direction),
            }
        }
    }
}

fn outcome(training: &Training, findings: &TrainingFindings, lang: Lang) -> String {
    let (result, start) = (&training.result, training.course.first().error);
    let ending = match result.status {
        _ if findings.has_ended_early => {
            say!(lang, "outcome-ended-early", count = result.cycles, budget = training.numbers.max_cycles as u64)
        }
        Status::Stalled | Status::Converged if result.cycles == 0 => {
            say!(lang, &format!("outcome-{}-at-once", result.status.name()))
        }
        Status::Diverged if result.error.is_finite() && result.error > 1000.0 * start => {
            say!(lang, "outcome-blown-up", count = result.cycles)
        }
        status => say!(lang, &format!("outcome-{}", status.name()), count = result.cycles),
    };
    let has_course = result.cycles > 0 && start.is_finite() && result.error.is_finite();
    let course = match lang.number(result.error, 4) {
        end if end == lang.number(start, 4) => say!(lang, "outcome-error-same", end = end),
        end if result.error < start => say!(lang, "outcome-error-fell", start = start, end = end),
        end => say!(lang, "outcome-error-rose", start = start, end = end),
    };
    sentences([Some(ending), has_course.then_some(course)])
}

fn on_control(training: &Training, lang: Lang) -> Option<String> {
    let (plan, folds) = (training.plan, training.plan.folds.len());
    if let Some(score) = training.result.control.filter(|score| folds > 0 && score.misfit.is_finite()) {
        let count = plan.prepared.data.count();
        return Some(match score.misclassified {
            Some(wrong) => {
                let portion = Portion::of(wrong, count as u64);
                say!(lang, "outcome-folds", folds = folds, portion = portion, wrong = wrong, count = count)
            }
            None => say!(
                lang,
                "outcome-folds-fit",
                folds = folds,
                rmse = (score.misfit / (count * plan.prepared.neurons()) as f64).sqrt()
            ),
        });
    }
    let control = training.control.as_ref()?;
    match control.right().filter(|_| plan.method.teacher) {
        Some(right) => {
            let portion = Portion::of(right, control.count);
            Some(say!(lang, "outcome-control", portion = portion, right = right, count = control.count))
        }
        None => control.fit.map(|fit| say!(lang, "outcome-control-fit", rmse = fit.rmse)),
    }
}

fn on_fit(training: &Training, findings: &TrainingFindings, lang: Lang) -> Option<String> {
    let error = training.result.error;
    let (least, verdict) = match findings.fit {
        FitVerdict::Flawless if !training.result.status.is_success() => return Some(say!(lang, "fit-flawless")),
        FitVerdict::Flawless | FitVerdict::Unjudged => return None,
        FitVerdict::Unsettled => return Some(say!(lang, "fit-unsettled")),
        FitVerdict::NothingToLearn => {
            let few = (training.plan.prepared.data.count() < 30).then(|| say!(lang, "fit-few-samples"));
            return Some(sentences([Some(say!(lang, "fit-nothing-to-learn")), few]));
        }
        FitVerdict::Good(least) => (least, "good"),
        FitVerdict::Poor(least) => (least, "poor"),
    };
    let is_least =
        matches!(findings.fit, FitVerdict::Good(_)) && lang.number(least.value.min(error), 4) == lang.number(error, 4);
    Some(match findings.baseline {
        _ if least.by_mistakes => say!(lang, &format!("fit-{verdict}-rule"), least = least.value as u64),
        None if is_least => say!(lang, "fit-best-aim", error = error),
        Some(baseline) if is_least => say!(lang, "fit-best", error = error, baseline = baseline),
        None => say!(lang, &format!("fit-{verdict}-aim"), error = error, least = least.value.min(error)),
        Some(baseline) => {
            // A search towards 0 stops somewhere on the way.
            let least = if least.value < 1e-6 * baseline { 0.0 } else { least.value.min(error) };
            say!(lang, &format!("fit-{verdict}"), error = error, least = least, baseline = baseline)
        }
    })
}

/// The constant answer's score beside ours, and each class's recall.
fn on_baseline(training: &Training, recalls: &[Recall], lang: Lang) -> Option<String> {
    let prepared = &training.plan.prepared;
    if let Some(fit) = training.quality.as_ref()?.fit {
        return (fit.constant_rmse > 0.0).then(|| say!(lang, "baseline-fit", rmse = fit.constant_rmse));
    }
    training.result.misclassified.filter(|&wrong| wrong > 0)?;
    let name = |class| names::class_in_legend(&prepared.coding, class, lang);
    let (commonest, _) = recalls.iter().enumerate().rev().max_by_key(|(_, recall)| recall.count)?;
    let share = |class: usize| recalls[class].right as f64 / recalls[class].count as f64;
    let mut shown: Vec<_> = (0..recalls.len()).filter(|&class| recalls[class].count > 0).collect();
    let are_many = shown.len() > 10;
    if are_many {
        shown.retain(|&class| share(class) < 1.0);
        shown.sort_by(|&a, &b| share(a).total_cmp(&share(b)));
        shown.truncate(5);
    }
    let recall = |&class: &usize| {
        let Recall { right, count } = recalls[class];
        say!(
            lang,
            "recall-of-class",
            name = name(class),
            portion = Portion::of(right, count),
            share = lang.percent(share(class)),
            right = right,
            count = count
        )
    };
    let list = shown.iter().map(recall).collect::<Vec<_>>().join("; ");
    Some(sentences([
        Some(say!(lang, "baseline-classes", name = name(commonest), wrong = prepared.majority_mistakes())),
        Some(say!(lang, if are_many { "recall-lowest" } else { "recall-each" }, list = list)),
    ]))
}

fn explained(training: &Training, cause: &RunCause, lang: Lang) -> Option<String> {
    let plan = training.plan;
    Some(match *cause {
        RunCause::AboveLimit { eta, stability } => {
            let [eta, limit] = lang.told_apart([eta, stability.limit], 3);
            say!(lang, "why-above-limit", eta = eta, limit = limit, lambda = stability.lambda)
        }
        RunCause::Overshoots { eta, cycle, from, to } => {
            let [from, to] = lang.told_apart([from, to], 4);
            say!(lang, "why-overshoots", eta = eta, cycle = cycle, from = from, to = to)
        }
        RunCause::BadlyScaled { input, size, spread } => {
            say!(lang, "why-badly-scaled", name = names::input(plan, input), size = size, spread = spread)
        }
        RunCause::SaturatedStart => say!(lang, "why-saturated-start"),
        RunCause::SaturatedEnd { leaped: true } => say!(lang, "why-leaped"),
        RunCause::SaturatedEnd { leaped: false } => say!(lang, "why-saturated-end"),
        RunCause::NotSeparable { .. } if !plan.prepared.coding.several().is_empty() => {
            say!(lang, "why-not-separable-target")
        }
        RunCause::NotSeparable { .. } if plan.prepared.neurons() > 1 => say!(lang, "why-not-separable-each"),
        RunCause::NotSeparable { constrained: true } => say!(lang, "why-not-separable-constrained"),
        RunCause::NotSeparable { constrained: false } => {
            let flat = ["point", "line", "plane"][plan.prepared.data.inputs().min(3) - 1];
            say!(lang, "why-not-separable", boundary = if plan.prepared.balls.is_empty() { flat } else { "ball" })
        }
        RunCause::InsideOut => say!(lang, "why-inside-out"),
        RunCause::StoppedWithMistakes => say!(lang, "why-stopped-early"),
        RunCause::LeastSquares => say!(lang, "why-least-squares"),
        RunCause::StillFalling { from, to } => {
            let [from, to] = lang.told_apart([from, to], 4);
            say!(lang, "why-still-falling", from = from, to = to)
        }
        RunCause::NeedsLonger => say!(lang, "why-needs-longer"),
        RunCause::StoppedFalling => say!(lang, "why-stopped-falling"),
        RunCause::OutOfReach { eps, least } if plan.prepared.neurons() > 1 => {
            say!(lang, "why-out-of-reach-each", eps = eps, least = least)
        }
        RunCause::OutOfReach { eps, least } => say!(lang, "why-out-of-reach", eps = eps, least = least),
        RunCause::StoppedShort => say!(lang, "why-stopped-short"),
        RunCause::Unbounded => say!(lang, "why-unbounded"),
        RunCause::Restless => say!(lang, "why-restless"),
        RunCause::DeadUnits { count } => say!(lang, "why-dead-units", count = count),
        RunCause::Unknown => return None,
    })
}

fn advised(training: &Training, Advice { cause, assignments, result }: &Advice, lang: Lang) -> Remark {
    let reached = [
        Some(names::status(result.status, lang)),
        Some(say!(lang, "budget-cycles", count = result.cycles)),
        Some(format!("E = {}", lang.number(result.error, 4))),
        result.misclassified.map(|wrong| say!(lang, "count-mistakes", count = wrong)),
    ];
    let tried = say!(lang, "advice-tried", result = lang.list(reached.into_iter().flatten()));
    Remark::advice(
        sentences([explained(training, cause, lang), Some(tried)]),
        Some(set_flags(assignments.iter().cloned())),
    )
}

/// The first is the lead. The terminal repeats those that the table of results does not tell.
pub fn remarks(training: &Training, findings: &TrainingFindings, lang: Lang) -> Vec<Remark> {
    let (plan, result) = (training.plan, &training.result);
    let lead =
        training.quality.as_ref().map_or_else(|| say!(lang, "lead-diverged"), |quality| lead(training, quality, lang));
    let is_plain_success = result.status.is_success()
        && result.solved != Some(false)
        && result.misclassified.is_none_or(|wrong| wrong == 0);
    let told = |is_advice: bool| move |text| Remark { is_advice, ..Remark::plain(text) };
    let class = |class| names::class_in_legend(&plan.prepared.labelling, class, lang);
    let shared = findings.shared_direction.map(|shared| {
        let [first, second] = shared.classes.map(class);
        say!(lang, "why-shared-direction", first = first, second = second, degrees = lang.fixed(shared.degrees, 1))
    });
    let last_column = findings
        .takes_last_column
        .then(|| say!(lang, "why-last-column", name = names::input(plan, plan.prepared.data.inputs() - 1)));
    let first = [
        Some(Remark::plain(lead)),
        on_fit(training, findings, lang).map(told(!is_plain_success)),
        on_baseline(training, &findings.recalls, lang).map(told(!is_plain_success)),
        on_control(training, lang).map(told(!plan.folds.is_empty())),
        Some(told(findings.has_ended_early)(outcome(training, findings, lang))),
        shared.map(told(true)),
        last_column.map(told(true)),
    ];
    let causes = findings.causes.iter().filter_map(|cause| explained(training, cause, lang)).map(told(true));
    first
        .into_iter()
        .flatten()
        .chain(causes)
        .chain(findings.advice.iter().map(|advice| advised(training, advice, lang)))
        .collect()
}
