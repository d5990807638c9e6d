//! What inputs, weights, classes and settings are called in a report.

use crate::base::choice::Choice;
use crate::base::digits::subscript;
use crate::data::number;
use crate::math::neuron::{Geometry, NeuronKind};
use crate::math::train::Status;
use crate::model::Coding;
use crate::present::lang::{Lang, say};
use crate::present::page::Cell;
use crate::spec::weight_number;
use crate::studies::plan::Plan;

/// `x₁`, or the column's own name.
pub fn input(plan: &Plan, j: usize) -> String {
    let name = &plan.prepared.data.schema.inputs[j];
    if name.strip_prefix(['x', 'X']).is_some_and(|digits| digits.parse::<u32>().is_ok()) {
        subscript(&name.to_lowercase())
    } else {
        name.clone()
    }
}

/// The weight at a position in one neuron: `w₁`; `σ` and `c₁` for a radial one; `w₂,₁` among several units.
pub fn weight(plan: &Plan, position: usize) -> String {
    let width = plan.prepared.samples.width;
    subscript(&match (plan.method.neuron.about().geometry, plan.slots.first + position % width) {
        (Geometry::Ball, 0) => "σ".into(),
        (Geometry::Ball, number) => format!("c{number}"),
        (_, number) if plan.slots.units > 1 => format!("w{},{number}", position / width + 1),
        (_, number) => format!("w{number}"),
    })
}

pub fn class(coding: &Coding, class: usize, lang: Lang) -> String {
    match coding {
        Coding::Classes { names, rest: true, .. } if class == 0 => say!(lang, "class-rest", name = names[1]),
        _ => number(&coding.names()[class]).map_or_else(|| coding.names()[class].clone(), |value| lang.exact(value)),
    }
}

/// A name that can stand alone: a bare number gets the word "class".
pub fn class_in_legend(coding: &Coding, position: usize, lang: Lang) -> String {
    let name = class(coding, position, lang);
    if number(&coding.names()[position]).is_some() { say!(lang, "class-numbered", name = name) } else { name }
}

/// What the model's answer at this position is called.
pub fn answer(plan: &Plan, position: usize, lang: Lang) -> String {
    if plan.slots.units > 1 {
        say!(lang, "unit-numbered", number = position + 1)
    } else {
        class_in_legend(&plan.prepared.coding, position, lang)
    }
}

/// What one of several neurons, or units, is called.
pub fn neuron(plan: &Plan, position: usize, lang: Lang) -> String {
    plan.prepared.coding.several().get(position).cloned().unwrap_or_else(|| answer(plan, position, lang))
}

/// The class or the target that one of several neurons learns.
pub fn learned_by(plan: &Plan, neuron: usize, lang: Lang) -> String {
    let coding = &plan.prepared.coding;
    coding.several().get(neuron).cloned().unwrap_or_else(|| class(coding, neuron, lang))
}

/// Says which of several neurons is shown.
pub fn which_neuron(plan: &Plan, neuron: usize, lang: Lang) -> String {
    let has_classes = plan.prepared.coding.several().is_empty();
    say!(
        lang,
        if has_classes { "caption-first-neuron" } else { "caption-first-target" },
        name = learned_by(plan, neuron, lang)
    )
}

pub fn target(plan: &Plan) -> String {
    plan.prepared.data.schema.target.clone().unwrap_or_else(|| "d".into())
}

/// A spec key as the formulas write it.
pub fn setting(key: &str) -> String {
    match key {
        "eta" => "η".into(),
        "eps" => "ε".into(),
        _ if weight_number(key).is_some() => subscript(key),
        _ => key.into(),
    }
}

/// A setting's value as the spec has it, but with a list of numbers in the report's language.
pub fn written(word: &str, lang: Lang) -> String {
    let list = word.strip_prefix('[').and_then(|list| list.strip_suffix(']'));
    let numbers: Option<Vec<_>> =
        list.and_then(|list| list.split(',').map(|item| Some(lang.given(item.trim().parse().ok()?))).collect());
    numbers.map_or_else(|| word.into(), |numbers| format!("[{}]", lang.list(numbers)))
}

pub fn status(status: Status, lang: Lang) -> String {
    say!(lang, &format!("status-{}", status.name()))
}

/// `3/4`, or for a single run a yes or a no.
pub fn solved_cell(solved: usize, runs: usize, lang: Lang) -> Cell {
    let text = match (solved, runs) {
        (0, 1) => say!(lang, "cell-no"),
        (_, 1) => say!(lang, "cell-yes"),
        _ => format!("{solved}/{runs}"),
    };
    Cell::number(text).toned(2 * solved > runs)
}

/// `w₀ = −5, w₁ = 1.02` for the weights at these positions.
pub fn assignments(plan: &Plan, positions: impl IntoIterator<Item = usize>, weights: &[f64], lang: Lang) -> String {
    lang.list(
        positions
            .into_iter()
            .map(|position| format!("{} = {}", weight(plan, position), lang.number(weights[position], 4))),
    )
}

/// A neuron or strategy that has just been added has formulas, but no words yet.
pub fn described(prefix: &str, name: &str, lang: Lang) -> String {
    lang.try_message(&format!("{prefix}-{name}"), &[])
        .unwrap_or_else(|| say!(lang, &format!("{prefix}-other"), name = name))
}

pub fn neuron_title(neuron: NeuronKind, lang: Lang) -> String {
    described("neuron-title", neuron.name(), lang)
}
