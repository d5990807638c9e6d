//! A sweep's tables, for the page and as CSV.

use super::findings::SweepFindings;
use super::grid::Grid;
use super::rates::{FEW_SLICES, RateFindings, RateSlice};
use super::results::SweepResults;
use super::rows::axis_cell;
use crate::base::choice::Choice;
use crate::base::digits::significant;
use crate::base::statistics::finite;
use crate::base::statistics::{Spread, thinned};
use crate::data::csv_text::Line;
use crate::present::lang::{Lang, say};
use crate::present::page::{Cell, Table};
use crate::spec::{Knob, SweepAxis};
use crate::studies::names;

pub fn value(axis: &SweepAxis, index: usize, lang: Lang) -> String {
    axis.numbers().filter(|_| axis.knob() != Some(Knob::Seed)).map_or_else(
        || names::written(&axis.word(index), lang),
        |values| {
            // Three digits, unless the neighbours would then read the same.
            let neighbours = [index.wrapping_sub(1), index + 1].map(|at| values.get(at));
            let is_distinct = |&digits: &usize| {
                neighbours
                    .iter()
                    .flatten()
                    .all(|&&other| lang.number(other, digits) != lang.number(values[index], digits))
            };
            let is_short = significant(values[index], 5) == values[index];
            lang.number(values[index], if is_short { 5 } else { (3..12).find(is_distinct).unwrap_or(12) })
        },
    )
}

/// `η = 0.1, b = 2` for these axes.
pub fn setting(grid: &Grid, axes: impl IntoIterator<Item = usize>, row: usize, lang: Lang) -> String {
    let each = |at: usize| {
        format!("{} = {}", names::setting(&grid.axes[at].key), value(&grid.axes[at], grid.index(row, at), lang))
    };
    lang.list(axes.into_iter().map(each))
}

/// `η = 0.1 and 0.2` for one axis, and `(η = 0.1, b = 2) and (η = 0.2, b = 1)` for more.
pub fn settings(grid: &Grid, axes: &[usize], rows: &[usize], lang: Lang) -> String {
    let whole = |row: usize| setting(grid, axes.iter().copied(), row, lang);
    match (axes, rows) {
        (_, &[row]) => whole(row),
        (&[at], _) => {
            let values = rows.iter().map(|&row| value(&grid.axes[at], grid.index(row, at), lang));
            format!("{} = {}", names::setting(&grid.axes[at].key), lang.and(values))
        }
        _ => lang.and(rows.iter().map(|&row| format!("({})", whole(row)))),
    }
}

pub fn best_csv(results: &SweepResults, findings: &SweepFindings) -> Vec<u8> {
    let (grid, mut csv) = (results.grid, Vec::new());
    let axes = || (0..grid.axes.len()).filter(|&axis| grid.axes[axis].knob() != Some(Knob::Seed));
    csv.texts(axes().map(|axis| &grid.axes[axis].key));
    csv.texts(["runs", "solved", "median_cycles", "median_evaluations", "median_error", "median_misclassified"]);
    csv.texts(
        ["median_control_error", "median_control_misclassified"].into_iter().filter(|_| !results.controls.is_empty()),
    )
    .end();
    for &row in &findings.listed {
        let (medians, (solved, runs)) = (results.medians(row), results.solved(row));
        axes().for_each(|axis| _ = csv.raw(&axis_cell(&grid.axes[axis], grid.index(row, axis))));
        csv.whole(runs as u64).maybe(results.records[row].solved.map(|_| solved as f64));
        csv.numbers(&[medians.cycles, medians.evaluations, medians.error]).maybe(finite(medians.misclassified));
        if !results.controls.is_empty() {
            csv.number(medians.control_error).maybe(finite(medians.control_misclassified));
        }
        csv.end();
    }
    csv
}

pub fn rates_csv(grid: &Grid, rates: &RateFindings) -> Vec<u8> {
    let (axes, mut csv) = (|| grid.parameters.iter().copied().filter(|&axis| axis != rates.axis), Vec::new());
    csv.texts(axes().map(|axis| &grid.axes[axis].key))
        .texts(["eta_from", "eta_to", "observed_limit", "predicted_limit"])
        .end();
    for slice in &rates.slices {
        axes().for_each(|axis| _ = csv.raw(&axis_cell(&grid.axes[axis], grid.index(slice.row, axis))));
        csv.maybe(slice.working.map(|working| working.low)).maybe(slice.working.map(|working| working.high));
        csv.maybe(slice.observed_limit.map(|(last, _)| last))
            .maybe(slice.predicted.map(|stability| stability.limit))
            .end();
    }
    csv
}

pub fn axes(grid: &Grid, lang: Lang) -> Table {
    let line = |axis: &SweepAxis| {
        let values = match axis.len() {
            ..=8 => lang.list((0..axis.len()).map(|index| value(axis, index, lang))),
            count => lang.list([value(axis, 0, lang), value(axis, 1, lang), "…".into(), value(axis, count - 1, lang)]),
        };
        vec![
            Cell::words(names::setting(&axis.key)),
            Cell::words(if axis.is_log { say!(lang, "sweep-log-values", values = values) } else { values }),
            Cell::number(lang.count(axis.len() as u64)),
        ]
    };
    let head = vec![
        Cell::words(say!(lang, "head-setting")),
        Cell::words(say!(lang, "head-values")),
        Cell::number(say!(lang, "head-count")),
    ];
    Table { caption: say!(lang, "table-axes"), head, rows: grid.axes.iter().map(line).collect(), ..Table::default() }
}

pub fn statuses(findings: &SweepFindings, lang: Lang) -> Table {
    let line = |&(status, count, solved): &(_, usize, usize)| {
        vec![
            Cell::words(names::status(status, lang)),
            Cell::number(lang.count(count as u64)),
            Cell::number(lang.count(solved as u64)),
            Cell::words(say!(lang, &format!("meaning-{}", Choice::name(status)))),
        ]
    };
    let head = vec![
        Cell::words(say!(lang, "head-status")),
        Cell::number(say!(lang, "head-runs")),
        Cell::number(say!(lang, "head-solved")),
        Cell::words(say!(lang, "head-meaning")),
    ];
    let rows = findings.counts.iter().map(line).collect();
    Table {
        caption: say!(lang, "table-statuses"),
        head,
        rows,
        note: say!(lang, "table-statuses-note"),
        ..Table::default()
    }
}

/// The first lines of `best.csv`.
pub fn best(results: &SweepResults, findings: &SweepFindings, lang: Lang) -> Option<Table> {
    let (grid, first) =
        (results.grid, findings.recommendation().filter(|_| !results.grid.parameters.is_empty())?.medians);
    let columns = |row: usize| {
        let medians = results.medians(row);
        [
            ("head-cycles", Some(medians.cycles)),
            ("head-error", Some(medians.error)),
            ("head-misclassified", finite(first.misclassified).map(|_| medians.misclassified)),
            ("head-control-error", finite(first.control_error).map(|_| medians.control_error)),
            ("head-control-misclassified", finite(first.control_misclassified).map(|_| medians.control_misclassified)),
        ]
        .into_iter()
        .filter_map(|(id, median)| Some((id, median?)))
    };
    let line = |&row: &usize| {
        let (solved, runs) = results.solved(row);
        let values =
            grid.parameters.iter().map(|&axis| Cell::words(value(&grid.axes[axis], grid.index(row, axis), lang)));
        let medians = columns(row)
            .map(|(_, median)| Cell::number(finite(median).map_or("—".into(), |median| lang.number(median, 4))));
        values.chain([names::solved_cell(solved, runs, lang)]).chain(medians).collect()
    };
    let names = grid.parameters.iter().map(|&axis| Cell::words(names::setting(&grid.axes[axis].key)));
    let measures = std::iter::once("head-solved").chain(columns(findings.listed[0]).map(|(id, _)| id));
    Some(Table {
        caption: say!(lang, if findings.winner().is_some() { "table-best" } else { "table-best-tied" }),
        head: names.chain(measures.map(|id| Cell::number(say!(lang, id)))).collect(),
        rows: findings.listed.iter().take(8).map(line).collect(),
        note: grid.seed_axis.map(|_| say!(lang, "table-best-note")).unwrap_or_default(),
        ..Table::default()
    })
}

/// The rates that work, for each setting of the other axes.
pub fn rates(grid: &Grid, rates: &RateFindings, lang: Lang) -> Option<Table> {
    let others = || grid.parameters.iter().copied().filter(|&axis| axis != rates.axis);
    let span = |(low, high): (f64, f64)| {
        if low < high { lang.told_apart([low, high], 3).join(" – ") } else { lang.number(low, 3) }
    };
    let line = |slice: &RateSlice| {
        let limits = [
            slice.working.map(|working| span((working.low, working.high))),
            slice.observed_limit.map(span),
            slice.predicted.map(|stability| lang.number(stability.limit, 3)),
        ];
        let values = others().map(|axis| Cell::words(value(&grid.axes[axis], grid.index(slice.row, axis), lang)));
        values.chain(limits.map(|text| Cell::number(text.unwrap_or("—".into())))).collect()
    };
    let heads = [say!(lang, "head-working"), say!(lang, "head-observed"), "2/λ".into()].map(Cell::number);
    let is_thinned = rates.slices.len() > FEW_SLICES;
    (rates.slices.len() > 1).then(|| Table {
        caption: say!(lang, "table-rates"),
        head: others().map(|axis| Cell::words(names::setting(&grid.axes[axis].key))).chain(heads).collect(),
        rows: thinned(rates.slices.len(), FEW_SLICES).map(|at| line(&rates.slices[at])).collect(),
        note: if is_thinned {
            say!(lang, "table-rates-note", shown = FEW_SLICES, count = rates.slices.len())
        } else {
            String::new()
        },
        ..Table::default()
    })
}

/// A line for each value of a short axis.
pub fn effect(results: &SweepResults, at: usize, lang: Lang) -> Table {
    let (axis, is_single) = (&results.grid.axes[at], results.records.len() == results.grid.axes[at].len());
    let spread = |spread: Spread| match spread.median {
        median if !median.is_finite() => "—".into(),
        median if is_single => lang.number(median, 4),
        median => match [median, spread.low, spread.high].map(|value| lang.number(value, 3)) {
            [median, low, high] if low == high => median,
            [median, low, high] => format!("{median} ({low}–{high})"),
        },
    };
    let line = |index: usize| {
        let cell = results.effect(at, index);
        let outcome = match cell.status {
            None => Cell::words(say!(lang, "legend-left-out")),
            Some(status) if is_single => Cell::words(names::status(status, lang)).toned(cell.good > 0),
            Some(_) => Cell::words(lang.percent(cell.share())),
        };
        vec![
            Cell::words(value(axis, index, lang)),
            outcome,
            Cell::number(spread(cell.good_cycles)),
            Cell::number(spread(cell.error)),
        ]
    };
    let name = names::setting(&axis.key);
    let head = vec![
        Cell::words(&name),
        Cell::words(if is_single { say!(lang, "head-status") } else { say!(lang, "head-solved") }),
        Cell::number(say!(lang, "head-cycles")),
        Cell::number("E"),
    ];
    let note = if is_single { String::new() } else { say!(lang, "table-effect-note") };
    Table {
        caption: say!(lang, "table-effect", name = name),
        head,
        rows: (0..axis.len()).map(line).collect(),
        note,
        ..Table::default()
    }
}
