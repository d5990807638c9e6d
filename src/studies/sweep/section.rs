//! The section of a sweep. It is as short for a million runs as for ten.

use crate::base::statistics::Spread;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Cell, Composer, Remark, Table, file_links, set_flags};
use crate::spec::{Axis, Experiment};
use crate::studies::single::tables;
use crate::studies::sweep::{Best, Rates, Swept};
use crate::studies::{facts, names};

fn value(axis: &Axis, index: usize, lang: Lang) -> String {
    axis.numbers().map_or_else(
        || axis.word(index),
        |values| if axis.is_seed() { axis.word(index) } else { lang.number(values[index], 5) },
    )
}

fn axes_table(swept: &Swept, lang: Lang) -> Table {
    let line = |axis: &Axis| {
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
    Table {
        caption: say!(lang, "table-axes"),
        head,
        rows: swept.grid.axes.iter().map(line).collect(),
        ..Table::default()
    }
}

fn statuses_table(swept: &Swept, lang: Lang) -> Table {
    let line = |&(status, count): &(_, usize)| {
        vec![
            tables::status_cell(status, lang),
            Cell::number(lang.count(count as u64)),
            Cell::number(lang.percent(count as f64 / swept.made() as f64)),
            Cell::words(say!(lang, &format!("meaning-{}", crate::base::choice::Choice::name(status)))),
        ]
    };
    let head = vec![
        Cell::words(say!(lang, "head-status")),
        Cell::number(say!(lang, "head-runs")),
        Cell::number(say!(lang, "head-share")),
        Cell::words(say!(lang, "head-meaning")),
    ];
    Table {
        caption: say!(lang, "table-statuses"),
        head,
        rows: swept.counts.iter().map(line).collect(),
        ..Table::default()
    }
}

/// A line for each value of a short axis.
fn effect_table(swept: &Swept, at: usize, lang: Lang) -> Table {
    let (axis, is_single) = (&swept.grid.axes[at], swept.records.len() == swept.grid.axes[at].len());
    let spread = |spread: Spread| match spread.median {
        median if median.is_nan() => "—".into(),
        median if is_single => lang.number(median, 4),
        median => {
            format!("{} ({}–{})", lang.number(median, 3), lang.number(spread.low, 3), lang.number(spread.high, 3))
        }
    };
    let line = |index: usize| {
        let cell = swept.effect(at, index);
        let outcome = match cell.status {
            None => Cell::words(say!(lang, "legend-left-out")),
            Some(status) if is_single => tables::status_cell(status, lang),
            Some(_) => Cell::words(lang.percent(cell.share())),
        };
        vec![
            Cell::words(value(axis, index, lang)),
            outcome,
            Cell::number(spread(cell.cycles)),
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

pub fn blocks<'a>(
    composer: &mut Composer<'a>,
    experiment: &'a Experiment,
    swept: &'a Swept<'a>,
) -> (Vec<Block>, Vec<Block>) {
    let (lang, grid) = (composer.lang, swept.grid);
    let (plans, varied): (Vec<_>, Vec<_>) =
        (grid.plans.iter().flatten().collect(), grid.axes.iter().map(|axis| axis.key.as_str()).collect());
    let mut numbers: Vec<_> =
        composer.references(&experiment.name).into_iter().chain([facts::settings(&plans, &varied, lang)]).collect();
    let short = swept.parameters().into_iter().filter(|&axis| grid.axes[axis].len() <= 16).take(6);
    numbers.extend(
        [axes_table(swept, lang), statuses_table(swept, lang)]
            .into_iter()
            .chain(short.map(|axis| effect_table(swept, axis, lang)))
            .map(Block::Table),
    );
    numbers.extend(grid.reseeding_axis().map(|_| Block::text(say!(lang, "sweep-reseeded"))));
    numbers.push(file_links(&experiment.name, ["runs.csv"], lang));
    (numbers, composer.figures(&experiment.name, super::figures::sketches(swept, lang)))
}

fn on_rates(rates: &Rates, lang: Lang) -> Vec<Remark> {
    let three = |value: f64| lang.number(value, 3);
    let working = rates.working.map(|(low, high)| match rates.quickest.filter(|_| low < high) {
        Some(quickest) => say!(
            lang,
            "sweep-working",
            low = three(low),
            high = three(high),
            share = lang.percent(rates.share),
            quickest = three(quickest)
        ),
        None => say!(lang, "sweep-working-one", eta = three(low)),
    });
    let predicted = rates
        .predicted
        .map(|stability| say!(lang, "sweep-predicted", lambda = stability.lambda, limit = three(stability.limit)));
    let observed = rates.observed_limit.map(|(last, next)| say!(lang, "sweep-observed", last = last, next = next));
    let limits =
        Some([predicted, observed].into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty());
    let chaotic = rates.chaotic.map(|(low, high)| {
        if low < high {
            say!(lang, "sweep-chaotic", low = three(low), high = three(high))
        } else {
            say!(lang, "sweep-chaotic-one", eta = three(low))
        }
    });
    [working, limits, chaotic].into_iter().flatten().map(|text| Remark::advice(text, None)).collect()
}

fn on_best(name: &str, swept: &Swept, best: &Best, lang: Lang) -> Remark {
    let (grid, cell) = (swept.grid, &best.cell);
    let setting = |at: usize| {
        format!("{} = {}", names::setting(&grid.axes[at].key), value(&grid.axes[at], grid.index(best.row, at), lang))
    };
    let settings = lang.list(swept.parameters().into_iter().map(setting));
    let text = match (cell.solved, cell.runs) {
        _ if settings.is_empty() => say!(lang, "sweep-typical"),
        (0, _) => say!(lang, "sweep-least-error", settings = settings, error = cell.error.median),
        (_, 1) => {
            say!(lang, "sweep-best", settings = settings, cycles = cell.cycles.median as u64, error = cell.error.median)
        }
        _ => say!(
            lang,
            "sweep-best-seeds",
            settings = settings,
            share = lang.percent(cell.share()),
            cycles = cell.cycles.median,
            low = cell.cycles.low,
            high = cell.cycles.high
        ),
    };
    let sentences =
        [Some(text), best.passed_over.then(|| say!(lang, "sweep-passed-over")), Some(say!(lang, "sweep-reproduce"))];
    let flags = set_flags(
        grid.axes.iter().enumerate().map(|(at, axis)| format!("{}={}", axis.key, axis.word(grid.index(best.row, at)))),
    );
    Remark::advice(
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" "),
        Some(format!("neuronlab run spec.toml --only {name} {flags}")),
    )
}

pub fn remarks(name: &str, swept: &Swept, lang: Lang) -> Vec<Remark> {
    let (made, left_out) = (swept.made(), swept.records.len() - swept.made());
    let mut remarks = vec![Remark::plain(say!(
        lang,
        "sweep-lead",
        solved = swept.solved(),
        count = made,
        share = lang.percent(swept.solved() as f64 / made as f64)
    ))];
    remarks.extend((left_out > 0).then(|| Remark::advice(say!(lang, "sweep-left-out", count = left_out), None)));
    remarks.extend(swept.rates.iter().flat_map(|rates| on_rates(rates, lang)));
    if swept.parameters().is_empty() && swept.solved() > 0 {
        let cycles = swept.cell(0).cycles;
        remarks.push(Remark::advice(
            say!(lang, "sweep-seeds", cycles = cycles.median, low = cycles.low, high = cycles.high),
            None,
        ));
    }
    remarks.extend(swept.best.iter().map(|best| on_best(name, swept, best, lang)));
    remarks
}
