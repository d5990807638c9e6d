//! The findings about a log, in sentences.

use super::findings::{Deviation, LogFindings, LogRemark, TakenReading, Unclear};
use super::mistakes::Mistake;
use super::reading::Cadence;
use crate::base::choice::Choice;
use crate::math::neuron::Geometry;
use crate::math::train::Mode;
use crate::present::lang::{Lang, say, sentences};
use crate::studies::names::learned_by;
use crate::studies::plan::Plan;

const MOST_WEIGHTS: usize = 8;

/// As a student's code has them; v where the inputs are standardised.
pub fn weight_names(plan: &Plan) -> Vec<String> {
    let letter = if plan.prepared.transform.standardizes() { "v" } else { "w" };
    plan.slots.own_names().iter().map(|name| name.replacen('w', letter, 1)).collect()
}

pub fn verdict(findings: &LogFindings, lang: Lang) -> String {
    match &findings.deviation {
        None => say!(lang, "check-follows", count = findings.steps),
        Some(deviation) => say!(lang, "check-deviates", line = deviation.line.to_string(), count = findings.steps),
    }
}

pub fn reading(reading: &TakenReading, plan: &Plan, lang: Lang) -> String {
    let mut names = if reading.layout.is_unscaled { plan.slots.own_names() } else { weight_names(plan) };
    if reading.layout.is_threshold {
        names[0] = format!("θ = −{}", names[0]);
    }
    let (names, columns): (Vec<_>, Vec<_>) = names
        .into_iter()
        .zip(&reading.layout.columns)
        .filter_map(|(name, column)| Some((name, ((*column)? + 1).to_string())))
        .unzip();
    let few = |all: Vec<String>| match all.len() {
        ..=MOST_WEIGHTS => lang.and(all),
        count => format!("{}, {}, …, {}", all[0], all[1], all[count - 1]),
    };
    let cadence = if reading.cadence == Cadence::CountedFromZero { Cadence::Counted } else { reading.cadence };
    let [first, last] = reading.lines.map(|line| line.to_string());
    let neurons = plan.prepared.neurons();
    sentences([
        (neurons > 1)
            .then(|| say!(lang, "check-of-neuron", count = neurons, name = learned_by(plan, reading.neuron, lang))),
        Some(say!(
            lang,
            "check-reading",
            first = first,
            last = last,
            cadence = say!(lang, &format!("check-each-{}", cadence.name()))
        )),
        (!reading.is_told)
            .then(|| say!(lang, "check-columns", count = names.len(), names = few(names), columns = few(columns))),
        reading.layout.is_unscaled.then(|| say!(lang, "check-converted")),
        reading.has_start.then(|| say!(lang, "check-has-start")),
    ])
}

pub fn remark(remark: LogRemark, lang: Lang) -> String {
    match remark {
        LogRemark::OtherLength { printed, due } => say!(lang, "check-other-length", printed = printed, due = due),
        LogRemark::AnotherTraining { line } => say!(lang, "check-another-training", line = line.to_string()),
        LogRemark::PastTheEnd { line } => say!(lang, "check-past-the-end", line = line.to_string()),
        LogRemark::Unchecked { line } => say!(lang, "check-unchecked", line = line.to_string()),
        LogRemark::NeuronUnchecked { line } => say!(lang, "check-neuron-unchecked", line = line.to_string()),
        LogRemark::Overflow { line } => say!(lang, "check-overflow", line = line.to_string()),
        LogRemark::ErrorWithoutHalf => say!(lang, "check-error-without-half"),
        LogRemark::Unproved { count } => say!(lang, "check-unproved", count = count),
        LogRemark::Replayed { count } => say!(lang, "check-replayed", count = count),
    }
}

pub fn mistake(mistake: &Mistake, plan: &Plan, lang: Lang) -> String {
    let numbers = plan.numbers(&plan.knobs, 0);
    let id = format!("cause-{}{}", mistake.cause.name(), mistake.form);
    let successes = lang.exact(numbers.strategy_keys[0] + 1.0);
    say!(lang, &id, value = lang.number(mistake.value, 6), eta = lang.given(numbers.eta), successes = successes)
}

pub fn causes(deviation: &Deviation, plan: &Plan, lang: Lang) -> Vec<String> {
    let explained = match deviation.mistakes.len() {
        _ if deviation.explained == 0 => None,
        1 => Some(say!(lang, "check-explained", count = deviation.explained)),
        _ => Some(say!(lang, "check-explained-by-two", count = deviation.explained)),
    };
    deviation.mistakes.iter().map(|made| mistake(made, plan, lang)).chain(explained).collect()
}

/// The step that was due, worked out a line at a time.
pub fn arithmetic(deviation: &Deviation, cadence: Cadence, plan: &Plan, lang: Lang) -> Vec<String> {
    let (miss, names) = (&deviation.miss, weight_names(plan));
    let number = |value: f64| lang.number(value, 7);
    let term = |value: f64| if value < 0.0 { format!("({})", number(value)) } else { number(value) };
    let Some(due) = &miss.due else { return vec![say!(lang, "check-no-step-due")] };
    let is_one_update = due.last.has_moved
        && plan.method.rule.is_some()
        && plan.method.neuron.about().geometry != Geometry::Direction
        && if plan.method.mode == Mode::Offline { miss.row.cycles == 1 } else { cadence.is_by_sample() };

    let mut lines = Vec::new();
    if let Some((sample, before)) = deviation.sample.as_ref().zip(miss.before.as_ref()) {
        let x = lang.list(plan.prepared.samples.row(sample.row).into_iter().take(MOST_WEIGHTS).map(number));
        let values = [
            Some(format!("x = ({x}{})", if plan.slots.width > MOST_WEIGHTS { " …" } else { "" })),
            plan.method.teacher.then(|| format!("d = {}", number(sample.d))),
            Some(format!("u = {}", number(sample.u))),
            Some(format!("y = {}", number(sample.y))),
            sample.delta.map(|delta| format!("δ = {}", number(delta))),
        ];
        let values = lang.list(values.into_iter().flatten());
        lines.push(say!(lang, "check-sample", cycle = before.cycle + 1, sample = sample.row + 1, values = values));
        lines.extend(match (plan.method.mode, is_one_update) {
            _ if !due.last.has_moved => Some(say!(lang, "check-no-change-due")),
            (Mode::Offline, true) => Some(say!(lang, "check-step-offline", eta = number(due.last.eta))),
            (Mode::Online, true) if plan.method.batch == 1 => {
                Some(say!(lang, "check-step-online", eta = number(due.last.eta)))
            }
            _ if cadence.is_by_sample() => None,
            _ => Some(say!(lang, "check-step-cycle")),
        });
        lines.extend((due.last.rejections > 0).then(|| say!(lang, "check-rejections", count = due.last.rejections)));
    }
    let is_right = |j: usize| (miss.row.w[j] - due.w[j]).abs() <= due.tolerance(&due.w, &miss.row, j);
    for j in (0..due.count).filter(|&j| due.count <= MOST_WEIGHTS || !is_right(j)).take(MOST_WEIGHTS) {
        let working = match miss.before.as_ref().map(|before| (before.w[j], due.w[j] - before.w[j])) {
            Some((old, step)) if is_one_update => {
                format!("{} − {}·{} = ", number(old), number(due.last.eta), term(-step / due.last.eta))
            }
            Some((old, step)) if step != 0.0 => format!("{} + {} = ", number(old), term(step)),
            _ => String::new(),
        };
        let (due, printed) = (format!("{} = {working}{}", names[j], number(due.w[j])), number(miss.row.w[j]));
        lines.push(say!(
            lang,
            if is_right(j) { "check-weight-right" } else { "check-weight-wrong" },
            due = due,
            printed = printed
        ));
    }
    lines
}

/// What is wrong, and what to do.
pub fn unclear(why: Unclear, plan: &Plan, lang: Lang) -> [String; 2] {
    let weights: Vec<_> = plan.slots.own_names().iter().take(MOST_WEIGHTS).map(|name| format!("{{{name}}}")).collect();
    let pattern = say!(lang, "check-try-pattern", pattern = format!("--pattern \"W = [ {} ]\"", weights.join(" ")));
    match why {
        Unclear::NoRecords => [say!(lang, "check-no-records", count = plan.slots.count()), pattern],
        Unclear::NoReading => [say!(lang, "check-no-reading"), pattern],
        Unclear::NoNeuron(neuron) => [say!(lang, "check-no-neuron", name = learned_by(plan, neuron, lang)), pattern],
        Unclear::Shuffled => {
            [say!(lang, "check-no-reading"), format!("{}\n{pattern}", say!(lang, "check-try-samples"))]
        }
        Unclear::NotStepwise => {
            [say!(lang, "check-not-stepwise", strategy = plan.method.strategy_name()), say!(lang, "check-try-start")]
        }
    }
}
