//! The tables of single trainings.

use super::findings::TrainingFindings;
use super::first_cycle::{FirstCycle, Presentation};
use super::training::Training;
use crate::data::Dataset;
use crate::math::train::{Mode, Status};
use crate::model::{Coding, Targets};
use crate::present::lang::{Lang, say};
use crate::present::page::{Cell, Table};
use crate::spec::{Published, weight_number};
use crate::studies::course::TraceRow;
use crate::studies::names;
use crate::studies::plan::Plan;

/// More weights or inputs than this do not fit across a page.
const MOST_ACROSS: usize = 6;
const MOST_ROWS: usize = 30;

pub fn heads(texts: impl IntoIterator<Item = String>) -> Vec<Cell> {
    texts.into_iter().map(Cell::number).collect()
}

pub fn status_cell(status: Status, lang: Lang) -> Cell {
    Cell::words(names::status(status, lang)).toned(status.is_success())
}

pub fn target_cell(labelling: &Coding, targets: &Targets, k: usize, lang: Lang) -> Option<Cell> {
    match targets {
        Targets::None => None,
        Targets::Classes(classes) => Some(Cell::number(names::class(labelling, classes[k].into(), lang))),
        Targets::Values(_) => {
            Some(Cell::number(lang.list(targets.values(k, labelling.several().len()).map(|d| lang.number(d, 6)))))
        }
    }
}

/// The positions of the weights that tables show: all of one small neuron's, or none.
fn shown_weights(plan: &Plan) -> std::ops::Range<usize> {
    0..if plan.prepared.neurons() == 1 && plan.slots.count() <= MOST_ACROSS { plan.slots.count() } else { 0 }
}

pub fn result(
    training: &Training,
    findings: &TrainingFindings,
    published: &[(String, Published)],
    lang: Lang,
) -> Table {
    let (plan, result, number) = (training.plan, &training.result, |value: f64| Cell::number(lang.number(value, 6)));
    let is_published = |key: &str| published.iter().any(|(own, _)| own == key);
    let (count, fit) =
        (|count: u64| Cell::number(lang.count(count)), training.quality.as_ref().and_then(|quality| quality.fit));
    let rate_varies = result.max_eta != result.final_eta || result.max_eta != training.numbers.eta;
    let fixed = [
        ("status", Some(Cell { is_number: true, ..status_cell(result.status, lang) })),
        ("cycles", Some(count(result.cycles))),
        ("evaluations", Some(count(result.evaluations))),
        ("error", Some(number(result.error))),
        ("misclassified", result.misclassified.map(count)),
        ("baseline", findings.baseline.map(number)),
        ("control_error", result.control.map(|control| number(control.error))),
        ("control_misclassified", result.control.and_then(|control| control.misclassified).map(count)),
        ("rmse", fit.map(|fit| number(fit.rmse))),
        ("r_squared", fit.filter(|fit| fit.r_squared.is_finite()).map(|fit| number(fit.r_squared))),
        ("max_eta", (rate_varies || is_published("max_eta")).then(|| number(result.max_eta))),
        ("final_eta", (rate_varies || is_published("final_eta")).then(|| number(result.final_eta))),
    ];
    let mut lines: Vec<_> = fixed
        .into_iter()
        .filter_map(|(key, cell)| {
            Some((key.to_owned(), say!(lang, &format!("result-{}", key.replace('_', "-"))), cell?))
        })
        .collect();
    let asked =
        published.iter().filter_map(|(key, _)| plan.slots.position_of(weight_number(key.strip_prefix("final_")?)?));
    let positions: std::collections::BTreeSet<_> =
        shown_weights(plan).filter(|position| !plan.method.frozen.contains(position)).chain(asked).collect();
    lines.extend(positions.into_iter().map(|position| {
        (
            format!("final_w{}", plan.slots.first + position),
            names::weight(plan, position),
            number(training.course.last().weights[position]),
        )
    }));

    let theirs = |key: &str| match published.iter().find(|(own, _)| own == key) {
        Some((_, Published::Number(value))) => lang.exact(*value),
        Some((_, Published::Text(text))) => text.clone(),
        None => String::new(),
    };
    let columns = if published.is_empty() { 2 } else { 3 };
    Table {
        caption: say!(lang, "table-result"),
        head: [
            Cell::words(say!(lang, "head-quantity")),
            Cell::number(say!(lang, "head-computed")),
            Cell::number(say!(lang, "head-published")),
        ][..columns]
            .to_vec(),
        rows: lines
            .into_iter()
            .map(|(key, name, ours)| [Cell::words(name), ours, Cell::number(theirs(&key))][..columns].to_vec())
            .collect(),
        ..Table::default()
    }
}

pub fn course(training: &Training, lang: Lang) -> Table {
    let (plan, has_gradient) = (training.plan, training.plan.method.mode == Mode::Offline);
    // A column of weights lines up at the decimal mark, unless its values are too small or large for that.
    let decimals_of = |j: usize| {
        let largest = training.course.rows.iter().fold(0.0, |largest: f64, row| largest.max(row.weights[j].abs()));
        ((1e-3..1e5).contains(&largest) && !plan.method.frozen.contains(&j))
            .then(|| (5 - crate::base::digits::decade(largest)) as usize)
    };
    let decimals: Vec<_> = shown_weights(plan).map(decimals_of).collect();
    let line = |row: &TraceRow| {
        let numbers =
            [row.error].into_iter().chain(has_gradient.then_some(row.gradient)).map(|value| lang.number(value, 6));
        let weights = shown_weights(plan).map(|j| match decimals[j] {
            Some(decimals) => lang.fixed(row.weights[j], decimals),
            None => lang.number(row.weights[j], 6),
        });
        heads(
            [lang.count(row.cycle), if row.cycle == 0 { "—".into() } else { lang.number(row.eta, 4) }]
                .into_iter()
                .chain(numbers)
                .chain(weights),
        )
    };
    let names = [say!(lang, "head-cycle"), "η".into(), "E".into()]
        .into_iter()
        .chain(has_gradient.then(|| "‖g‖".into()))
        .chain(shown_weights(plan).map(|position| names::weight(plan, position)));
    let note = if shown_weights(plan).is_empty() { say!(lang, "table-weights-in-files") } else { String::new() };
    Table {
        caption: say!(lang, "table-course"),
        head: heads(names),
        rows: training.course.stages_from(0, 8).into_iter().map(line).collect(),
        note,
        ..Table::default()
    }
}

pub fn first_cycle(training: &Training, lang: Lang) -> Table {
    let (plan, cycle, samples) =
        (training.plan, FirstCycle::of(training.plan, MOST_ROWS), &training.plan.prepared.samples);
    let (inputs, standardized) =
        (1 - plan.slots.first..samples.width.min(4 - plan.slots.first), plan.prepared.transform.standardizes());
    let weights: Vec<_> = plan.slots.free.iter().copied().take(4).collect();
    let largest =
        |values: &mut dyn Iterator<Item = f64>| values.fold(0.0, |largest: f64, value| largest.max(value.abs()));
    // Equal decimals, as in a table worked by hand, unless the values are too small or large for that.
    let size = largest(&mut cycle.presentations.iter().flat_map(|shown| weights.iter().map(|&j| shown.change[j])));
    let widest = size.max(largest(&mut weights.iter().map(|&j| cycle.total[j])));
    let decimals = (6 - crate::base::digits::decade(widest)).clamp(0, 6) as usize;
    let change =
        |value: f64| if (1e-3..1e5).contains(&size) { lang.fixed(value, decimals) } else { lang.number(value, 4) };
    let fixed = |value: f64| if value.abs() < 1e3 { lang.fixed(value, 4) } else { lang.number(value, 6) };
    let line = |shown: &Presentation| {
        let x = samples.inputs(shown.row).iter().take(inputs.len()).map(|&x| lang.number(x, 5));
        let response = [fixed(shown.u), if plan.slots.units > 1 { lang.exact(shown.y) } else { fixed(shown.y) }]
            .into_iter()
            .chain(plan.method.teacher.then(|| lang.number(shown.d, 5)));
        heads(
            [(shown.row + 1).to_string()]
                .into_iter()
                .chain(x)
                .chain(response)
                .chain(weights.iter().map(|&j| change(shown.change[j]))),
        )
    };
    let letter = if plan.prepared.transform == crate::model::Transform::None { "x" } else { "z" };
    let names = ["k".into()]
        .into_iter()
        .chain(inputs.clone().map(|j| crate::base::digits::subscript(&format!("{letter}{}", j + plan.slots.first))))
        .chain(["u".into(), "y".into()])
        .chain(plan.method.teacher.then(|| "d".into()));
    let weight = |&j: &usize| names::weight(plan, j).replace('w', if standardized { "v" } else { "w" });
    let head = heads(
        names.chain(
            weights
                .iter()
                .map(|j| if cycle.shows_directions { format!("g({})", weight(j)) } else { format!("Δ{}", weight(j)) }),
        ),
    );
    let blanks = std::iter::repeat_n(String::new(), head.len() - weights.len() - 1);
    let foot = heads(
        [if cycle.shows_directions { "Δw" } else { "Σ" }.to_owned()]
            .into_iter()
            .chain(blanks)
            .chain(weights.iter().map(|&j| change(cycle.total[j]))),
    );

    let start = lang.list(
        (0..plan.slots.count().min(MOST_ACROSS))
            .map(|j| format!("{} = {}", weight(&j), lang.number(cycle.start[j], 6)))
            .chain((plan.slots.count() > MOST_ACROSS).then(|| "…".into())),
    );
    let note = [
        Some(say!(lang, "first-cycle-start", weights = start, eta = lang.number(cycle.eta, 6))),
        Some(if plan.method.batch > 1 {
            say!(lang, "first-cycle-batches", count = plan.method.batch)
        } else if plan.method.mode == Mode::Online {
            say!(lang, "first-cycle-online")
        } else if cycle.shows_directions {
            say!(lang, "first-cycle-directions")
        } else {
            say!(lang, "first-cycle-offline")
        }),
        (letter == "z").then(|| {
            if standardized { say!(lang, "first-cycle-standardized") } else { say!(lang, "first-cycle-transformed") }
        }),
        (plan.prepared.neurons() > 1).then(|| names::which_neuron(plan, 0, lang)),
        (inputs.end < samples.width || weights.len() < plan.slots.free.len())
            .then(|| say!(lang, "first-cycle-some-columns")),
        (samples.count() > MOST_ROWS)
            .then(|| say!(lang, "table-first-rows", shown = MOST_ROWS, count = samples.count())),
    ];
    Table {
        caption: say!(lang, "table-first-cycle"),
        head,
        rows: cycle.presentations.iter().map(line).collect(),
        foot,
        note: note.into_iter().flatten().collect::<Vec<_>>().join(" "),
        ..Table::default()
    }
}

pub fn control(training: &Training, data: &Dataset, targets: &Targets, lang: Lang) -> Table {
    let (plan, model, most) = (training.plan, &training.model, 2 * MOST_ROWS);
    let inputs = 0..if data.inputs() <= MOST_ACROSS { data.inputs() } else { 0 };
    let line = |k: usize| {
        let answer = model.answer(data.row(k));
        let shown =
            |&y: &f64| if answer.class.is_some() && y.abs() < 1e3 { lang.fixed(y, 4) } else { lang.number(y, 5) };
        let numbers = [(k + 1).to_string()]
            .into_iter()
            .chain(data.row(k)[inputs.clone()].iter().map(|&x| lang.number(x, 6)))
            .chain([lang.list(model.telling_outputs(&answer).iter().map(shown))]);
        let said = answer.class.map(|class| {
            match (
                Cell::number(names::class(&model.coding, class, lang)),
                targets.class(k).filter(|_| plan.method.teacher),
            ) {
                (cell, Some(truth)) => Cell {
                    text: format!("{} {}", cell.text, if truth == class { "✓" } else { "✗" }),
                    ..cell.toned(truth == class)
                },
                (cell, None) => cell,
            }
        });
        heads(numbers).into_iter().chain(said).chain(target_cell(&plan.prepared.labelling, targets, k, lang)).collect()
    };
    let names =
        ["k".into()].into_iter().chain(inputs.clone().map(|j| names::input(plan, j))).chain([if model.weights.len()
            > model.coding.several().len().max(1)
        {
            "max y"
        } else {
            "y"
        }
        .to_owned()]);
    let names = names
        .chain(model.coding.threshold().map(|_| say!(lang, "head-answer")))
        .chain((*targets != Targets::None).then(|| say!(lang, "head-expected")));
    let note = if data.count() > most {
        say!(lang, "table-first-rows", shown = most, count = data.count())
    } else {
        String::new()
    };
    Table {
        caption: say!(lang, "table-control"),
        head: heads(names),
        rows: (0..data.count().min(most)).map(line).collect(),
        note,
        ..Table::default()
    }
}

/// The final weights, a line for each neuron or unit, where they are several and each has few.
pub fn weights(training: &Training, lang: Lang) -> Option<Table> {
    let (plan, width) = (training.plan, training.plan.prepared.samples.width);
    let lines = training.course.last().weights.chunks(width).enumerate().take(MOST_ROWS);
    let line = |(owner, weights): (usize, &[f64])| {
        std::iter::once(Cell::words(names::neuron(plan, owner, lang)))
            .chain(heads(weights.iter().map(|&w| lang.number(w, 5))))
            .collect()
    };
    let name = |j: usize| {
        if plan.slots.units > 1 {
            crate::base::digits::subscript(&format!("w{}", j + 1))
        } else {
            names::weight(plan, j)
        }
    };
    let is_wanted = plan.prepared.neurons() * plan.slots.units > 1 && width <= MOST_ACROSS;
    is_wanted.then(|| Table {
        caption: say!(lang, "table-weights"),
        head: std::iter::once(Cell::default()).chain(heads((0..width).map(name))).collect(),
        rows: lines.map(line).collect(),
        ..Table::default()
    })
}
