//! How the neurons are trained: each error, rule, strategy, schedule and stop rule described once.

use super::topic::Topic;
use crate::base::choice::Choice;
use crate::math::neuron::{Geometry, Learning};
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Loss, MOST_SHOWINGS, Mode, Update};
use crate::present::lang::{say, sentences};
use crate::present::page::{Block, Composer, Section};
use crate::studies::Plan;
use crate::studies::names::described;

/// cₖ where classes are weighted.
fn class_weight(plan: &Plan) -> &'static str {
    if plan.prepared.class_weights.is_empty() { "" } else { r"c_k \, " }
}

fn error(composer: &mut Composer, plan: &Plan) -> Vec<Block> {
    let (lang, method, weight) = (composer.lang, &plan.method, class_weight(plan));
    let penalty = method.decays_from.map_or("", |_| r" + \frac{\lambda}{2} \sum_{j \ge 1} w_j^2");
    let latex = format!("E = {}{penalty}", method.loss.formula(method.neuron.about(), weight));
    if !method.teacher || !composer.is_new(latex.clone()) {
        return Vec::new();
    }
    let text = sentences([
        (!weight.is_empty()).then(|| say!(lang, "procedure-class-weights")),
        method.decays_from.map(|_| say!(lang, "procedure-decay")),
    ]);
    let opening = say!(lang, if method.loss == Loss::Squared { "procedure-error" } else { "procedure-cross-entropy" });
    [Block::text(opening), Block::formula(Topic::Error(method.loss), &latex)]
        .into_iter()
        .chain((!text.is_empty()).then(|| Block::text(text)))
        .collect()
}

fn direction(composer: &mut Composer, plan: &Plan) -> Vec<Block> {
    let (lang, method, about) = (composer.lang, &plan.method, plan.method.neuron.about());
    if let Learning::Own { rule, .. } = about.learning {
        let teacher = match about.geometry {
            _ if method.teacher => say!(lang, "own-with-teacher"),
            Geometry::Direction => say!(lang, "own-without-teacher-direction"),
            _ => say!(lang, "own-without-teacher-axis"),
        };
        let rule = if method.teacher { rule.to_owned() } else { rule.replace(r"\, d \,", r"\, y \,") };
        let blocks = [
            Block::text(described("rule", method.neuron.name(), lang)),
            Block::formula(Topic::OwnRule(method.neuron), &rule),
            Block::text(teacher),
        ];
        return if composer.is_new((method.neuron, method.teacher)) { blocks.into() } else { Vec::new() };
    }
    let Some(rule) = method.rule else { return Vec::new() };
    let (mode, sum) = match method.mode {
        Mode::Offline => ("procedure-offline", r"\sum_k "),
        Mode::Online if method.batch > 1 => ("procedure-batches", r"\sum_k "),
        Mode::Online => ("procedure-online", ""),
    };
    let partial = if about.geometry == Geometry::Ball { r"\frac{\partial u_k}{\partial w_j}" } else { "x_{kj}" };
    let latex = format!(r"g_j = {sum}{}{} \, {partial}", class_weight(plan), method.loss.delta_formula(rule));
    if !composer.is_new((mode, latex.clone())) {
        return Vec::new();
    }
    let text = format!("{} {}", say!(lang, mode), say!(lang, &format!("procedure-{}", rule.name())));
    vec![Block::text(text), Block::formula(Topic::Direction, &latex)]
}

/// A neuron with a rule of its own takes only the rate from this.
fn step(composer: &mut Composer, plan: &Plan) -> Vec<Block> {
    let (lang, method, mut blocks) = (composer.lang, &plan.method, Vec::new());
    if method.rule.is_some() && composer.is_new(method.strategy) {
        let is_scheduled_descent = method.strategy == StrategyKind::Constant && method.is_scheduled();
        blocks.push(Block::text(described(
            "strategy",
            if is_scheduled_descent { "descent" } else { method.strategy.name() },
            lang,
        )));
        blocks.extend(
            method.strategy.about().formulas.iter().map(|latex| Block::formula(Topic::Step(method.strategy), latex)),
        );
    }
    if let Some(latex) = method.schedule.formula().filter(|_| composer.is_new(method.schedule)) {
        blocks.push(Block::text(say!(lang, &format!("schedule-{}", method.schedule.name()))));
        blocks.push(Block::formula(Topic::Schedule(method.schedule), latex));
    }
    if let Some(formula) = method.formula.as_ref().filter(|formula| composer.is_new(formula.text.clone())) {
        blocks.push(Block::text(say!(lang, "schedule-formula", formula = formula.text)));
    }
    if method.warms_up && composer.is_new("warmup") {
        blocks.extend([
            Block::text(say!(lang, "schedule-warmup")),
            Block::formula("", r"\min \left( 1, \frac{t + 1}{n} \right)"),
        ]);
    }
    blocks
}

fn stop(composer: &mut Composer, plan: &Plan) -> Vec<Block> {
    let (lang, method) = (composer.lang, &plan.method);
    let mut blocks = Vec::new();
    for rule in method.stops() {
        let id = format!("stop-{}", rule.name());
        let online = lang.try_message(&format!("{id}-online"), &[]).filter(|_| method.mode == Mode::Online);
        let text = online.unwrap_or_else(|| say!(lang, &id));
        if composer.is_new(text.clone()) {
            blocks.push(Block::text(text));
            blocks.extend(rule.formula(method.mode).map(|latex| Block::formula(Topic::Stop, latex)));
        }
    }
    blocks
}

/// Where the spec leaves the lab's procedure on purpose.
fn departures(composer: &mut Composer, plan: &Plan) -> Vec<Block> {
    let (lang, method) = (composer.lang, &plan.method);
    let all = [
        (method.update == Update::OnMistake, say!(lang, "procedure-on-mistake")),
        (method.repeats, say!(lang, "procedure-repeats", most = MOST_SHOWINGS as u64)),
        (method.normalizes, say!(lang, "procedure-normalizes")),
        (!method.other_stops.is_empty(), say!(lang, "procedure-several-stops")),
    ];
    all.into_iter()
        .filter(|(holds, text)| *holds && composer.is_new(text.clone()))
        .map(|(_, text)| Block::text(text))
        .collect()
}

pub fn section(composer: &mut Composer, plans: &[&Plan]) -> Section {
    let mut blocks = Vec::new();
    for part in [error, direction, step, departures, stop] {
        blocks.extend(plans.iter().flat_map(|plan| part(composer, plan)));
    }
    blocks.push(Block::text(say!(composer.lang, "procedure-counting")));
    Section::new("procedure", say!(composer.lang, "section-procedure"), blocks)
}
