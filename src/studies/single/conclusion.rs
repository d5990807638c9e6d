//! The computed conclusion: first what matters, then what happened, why, and what to try.

use crate::base::choice::Choice;
use crate::math::neuron::Geometry;
use crate::math::train::Status;
use crate::present::lang::{Lang, say};
use crate::present::page::{Remark, set_flags};
use crate::studies::names;
use crate::studies::single::{Advice, Finding, Quality, Training};

fn lead(training: &Training, quality: &Quality, lang: Lang) -> String {
    let (plan, count) = (training.plan, quality.count);
    match (training.result.misclassified, quality.fit) {
        (Some(0), _) => say!(lang, "lead-all-classified", count = count),
        (Some(wrong), _) => say!(lang, "lead-misclassified", wrong = wrong, count = count),
        (_, Some(fit)) if fit.r_squared.is_finite() => {
            say!(lang, "lead-fit", rmse = fit.rmse, r = lang.fixed(fit.r_squared.max(-999.0), 4))
        }
        (_, Some(fit)) => say!(lang, "lead-rmse", rmse = fit.rmse),
        _ if plan.units() > 1 => say!(
            lang,
            "lead-units",
            counts = lang.list(quality.answered().into_iter().take(30).map(|won| lang.count(won as u64)))
        ),
        _ => {
            let weights = &training.model.weights[0];
            let length = crate::base::statistics::norm(weights);
            let direction = lang.list(
                weights
                    .iter()
                    .take(6)
                    .map(|w| lang.fixed(w / length, 3))
                    .chain((weights.len() > 6).then(|| "…".into())),
            );
            match plan.method.neuron.about().geometry {
                Geometry::Direction => say!(lang, "lead-direction", direction = direction),
                _ => say!(
                    lang,
                    "lead-component",
                    direction = direction,
                    share = lang.percent(quality.power / (length * length) / plan.prepared.sizes.total_square)
                ),
            }
        }
    }
}

fn outcome(training: &Training, lang: Lang) -> String {
    let (result, start) = (&training.result, training.course.first().error);
    let ending = match result.status {
        Status::Stalled | Status::Converged if result.cycles == 0 => {
            say!(lang, &format!("outcome-{}-at-once", result.status.name()))
        }
        status => say!(lang, &format!("outcome-{}", status.name()), count = result.cycles),
    };
    let error = (result.cycles > 0 && result.status != Status::Diverged)
        .then(|| say!(lang, "outcome-error", start = start, end = result.error));
    let control = training.control.as_ref().and_then(|control| {
        match (control.right().filter(|_| training.plan.method.teacher), control.fit) {
            (Some(right), _) => Some(say!(lang, "outcome-control", right = right, count = control.count)),
            (_, fit) => fit.map(|fit| say!(lang, "outcome-control-fit", rmse = fit.rmse)),
        }
    });
    [Some(ending), error, control].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn explained(training: &Training, Advice { finding, remedy }: &Advice, lang: Lang) -> Remark {
    let (plan, boundary) = (
        training.plan,
        if training.plan.method.neuron.about().geometry == Geometry::Ball {
            "ball"
        } else {
            ["point", "line", "plane"][training.plan.prepared.data.inputs().min(3) - 1]
        },
    );
    let text = match *finding {
        Finding::AboveLimit { eta, limit, lambda } => {
            say!(lang, "why-above-limit", eta = eta, limit = lang.number(limit, 3), lambda = lambda)
        }
        Finding::TooFast { eta, stable } => say!(lang, "why-too-fast", eta = eta, stable = stable),
        Finding::BadlyScaled { input, size, spread } => {
            say!(lang, "why-badly-scaled", name = names::input(plan, input), size = size, spread = spread)
        }
        Finding::SaturatedStart { share } => say!(lang, "why-saturated-start", share = lang.number(share, 2)),
        Finding::LeapedOntoPlateau => say!(lang, "why-leaped"),
        Finding::NotSeparable { constrained } => {
            let fact = if !plan.prepared.coding.several().is_empty() {
                say!(lang, "why-not-separable-target")
            } else if plan.prepared.neurons() > 1 {
                say!(lang, "why-not-separable-each")
            } else if constrained {
                say!(lang, "why-not-separable-constrained")
            } else {
                say!(lang, "why-not-separable", boundary = boundary)
            };
            format!(
                "{fact} {}",
                if remedy.is_empty() {
                    say!(lang, "why-not-separable-accept")
                } else {
                    say!(lang, "why-not-separable-rule")
                }
            )
        }
        Finding::InsideOut => say!(lang, "why-inside-out"),
        Finding::StoppedEarly => say!(lang, "why-stopped-early"),
        Finding::LeastSquares => say!(lang, "why-least-squares"),
        Finding::StillFalling { share } if share > 1e-4 => say!(lang, "why-still-falling", share = lang.percent(share)),
        Finding::StillFalling { .. } => say!(lang, "why-needs-longer"),
        Finding::Unreachable => say!(lang, "why-unreachable"),
        Finding::NoBetterThanConstant => say!(lang, "why-no-better"),
        Finding::Unbounded => say!(lang, "why-unbounded"),
        Finding::Restless => say!(lang, "why-restless"),
        Finding::DeadUnits { count } => say!(lang, "why-dead-units", count = count),
    };
    Remark::advice(text, (!remedy.is_empty()).then(|| set_flags(remedy.iter().cloned())))
}

/// The first is the lead.
pub fn remarks(training: &Training, lang: Lang) -> Vec<Remark> {
    let lead =
        training.quality.as_ref().map_or_else(|| say!(lang, "lead-diverged"), |quality| lead(training, quality, lang));
    [lead, outcome(training, lang)]
        .map(Remark::plain)
        .into_iter()
        .chain(training.advice.iter().map(|advice| explained(training, advice, lang)))
        .collect()
}
