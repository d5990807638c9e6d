//! E, the weights and η as training goes on.

use crate::base::statistics::extent;
use crate::math::train::{Mode, Stop};
use crate::present::chart::theme::{BLUE, FAINT, MUTED, Marker, Pen, Shape, VERMILLION, mix};
use crate::present::chart::{Axis, Chart};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say, sentences};
use crate::studies::course::TraceRow;
use crate::studies::names;
use crate::studies::single::training::Training;

/// Logarithmic where a long run does nearly all of its work at the very start.
fn cycle_axis(training: &Training, value: impl Fn(&TraceRow) -> f64, lang: Lang) -> Axis {
    let (course, cycles) = (&training.course, training.result.cycles);
    let span = |from: u64| {
        extent(course.rows.iter().filter(|row| row.cycle >= from).map(&value)).map_or(0.0, |(low, high)| high - low)
    };
    let (label, ends) = (say!(lang, "axis-cycle"), [0.0, cycles as f64]);
    if cycles > 200 && span(cycles / 25) < 0.4 * span(0) {
        Axis::signed_log(label, ends)
    } else {
        Axis::whole(label, ends)
    }
}

fn remarks(training: &Training, chart: &Chart, lang: Lang) -> [Option<String>; 2] {
    let logs = match (chart.x.is_log(), chart.y.is_log()) {
        (true, true) => Some(say!(lang, "caption-log-both")),
        (true, false) => Some(say!(lang, "caption-log-x")),
        (false, true) => Some(say!(lang, "caption-log-y")),
        (false, false) => None,
    };
    [logs, training.quality.is_none().then(|| say!(lang, "caption-diverged"))]
}

fn finish(training: &Training, chart: Chart, caption: String, lang: Lang) -> Figure {
    let remarks = remarks(training, &chart, lang);
    Figure::new(chart.render(lang), std::iter::once(Some(caption)).chain(remarks))
}

/// `pinned` is another run, to lay under this one.
pub fn error(training: &Training, pinned: Option<&Training>, lang: Lang) -> Figure {
    let (rows, method) = (&training.course.rows, &training.plan.method);
    let threshold =
        (method.stop == Stop::Error && method.mode == Mode::Offline && training.plan.prepared.neurons() == 1)
            .then_some(training.numbers.eps);
    // Control samples are another number, so their error is shown at the scale of the training samples'.
    let prepared = &training.plan.prepared;
    let scale = prepared.control.as_ref().map_or(1.0, |(data, _)| prepared.data.count() as f64 / data.count() as f64);
    let control: Vec<_> = training
        .control_course
        .iter()
        .flat_map(|course| &course.errors)
        .map(|&(cycle, error)| [cycle as f64, scale * error])
        .collect();
    let under: Vec<_> =
        pinned.iter().flat_map(|pinned| &pinned.course.rows).map(|row| [row.cycle as f64, row.error]).collect();
    let y = Axis::auto(
        "E",
        rows.iter().map(|row| row.error).chain(threshold).chain(control.iter().chain(&under).map(|point| point[1])),
        50.0,
    );
    let longer = pinned.filter(|pinned| pinned.result.cycles > training.result.cycles).unwrap_or(training);
    let mut chart = Chart::new(cycle_axis(longer, |row| y.share(row.error), lang), y);
    if pinned.is_some() {
        chart.line(under, Pen::PINNED).named(say!(lang, "legend-pinned"));
    }
    chart.series(rows.iter().map(|row| [row.cycle as f64, row.error]), Pen::series(0));
    let mut caption = say!(lang, "caption-error");
    if !control.is_empty() {
        chart
            .named(say!(lang, "legend-training-error"))
            .line(control, Pen::distinct(1))
            .named(say!(lang, "legend-control-error"));
        caption = match training.plan.folds.len() {
            0 => say!(lang, "caption-error-control"),
            folds => say!(lang, "caption-error-folds", folds = folds),
        };
    } else if threshold.is_some() || pinned.is_some() {
        chart.named("E");
    }
    if let Some(eps) = threshold {
        chart.rule(1, eps, Pen::new(MUTED, 2.5).dashed()).named(format!("ε = {}", lang.given(eps)));
    }
    finish(training, chart, caption, lang)
}

pub fn weights(training: &Training, lang: Lang) -> Figure {
    const MOST_NAMED: usize = 15;
    const MOST_DRAWN: usize = 256;
    let (plan, rows) = (training.plan, &training.course.rows);
    let is_free = |at: &usize| !plan.method.frozen.contains(&(at % plan.slots.count())) || plan.slots.free.is_empty();
    let shown: Vec<_> = (0..rows[0].weights.len()).filter(is_free).take(MOST_DRAWN).collect();
    let values = shown.iter().flat_map(|&at| rows.iter().map(move |row| row.weights[at]));
    let name = |at: usize| match plan.prepared.neurons() {
        1 => names::weight(plan, at),
        _ => format!(
            "{} ({})",
            names::weight(plan, at % plan.slots.count()),
            names::learned_by(plan, at / plan.slots.count(), lang)
        ),
    };
    let label = if let [only] = shown[..] { name(only) } else { say!(lang, "axis-weight") };
    let mut chart = Chart::new(
        cycle_axis(training, |row| crate::base::statistics::norm(&row.weights), lang),
        Axis::auto(label, values, 1e6),
    );
    for (series, &at) in shown.iter().enumerate() {
        let points = rows.iter().map(|row| [row.cycle as f64, row.weights[at]]);
        match shown.len() {
            1 => chart.series(points, Pen::series(0)),
            2..=7 => chart.series(points, Pen::series(series)).named(name(at)),
            8..=MOST_NAMED => chart.line(points, Pen::series(series)).named(name(at)),
            _ => chart.line(points, Pen::new(mix(BLUE, FAINT, 0.25), 1.6)),
        };
    }
    let count = (0..rows[0].weights.len()).filter(is_free).count();
    let caption = [
        Some(say!(lang, "caption-weights", count = count)),
        (count > MOST_DRAWN).then(|| say!(lang, "caption-first-weights", shown = MOST_DRAWN, count = count)),
    ];
    finish(training, chart, sentences(caption), lang)
}

pub fn eta(training: &Training, lang: Lang) -> Figure {
    let (trials, result) = (&training.course.trials, &training.result);
    if !training.plan.method.strategy.about().rejects {
        let rates = || training.course.rows.iter().skip(1).map(|row| [row.cycle as f64, row.eta]);
        let mut chart = Chart::new(
            Axis::whole(say!(lang, "axis-cycle"), [0.0, result.cycles as f64]),
            Axis::auto("η", rates().map(|point| point[1]), 100.0),
        );
        chart.series(rates(), Pen::series(0));
        return finish(training, chart, say!(lang, "caption-eta"), lang);
    }
    // Under the lab's rule it is the value after the last rejection, never tried, that ends the run.
    let untried = trials
        .last()
        .filter(|last| !last.accepted && training.plan.prepared.neurons() == 1)
        .map(|last| [last.number as f64 + 1.0, result.final_eta]);
    let points: Vec<_> = trials.iter().map(|trial| [trial.number as f64, trial.eta]).chain(untried).collect();
    let threshold = (training.plan.method.stop == Stop::Eta).then_some(training.numbers.eps);
    let x = Axis::whole(say!(lang, "axis-trial"), points.iter().map(|point| point[0]).chain([0.0]));
    let mut chart =
        Chart::new(x, Axis::auto("η", points.iter().map(|point| point[1]).chain(threshold), 8.0).widened(0.03, 0.05));
    let (radius, of) = (if trials.len() > 150 { 4.5 } else { 8.0 }, |accepted: bool| {
        trials.iter().filter(move |trial| trial.accepted == accepted).map(|trial| [trial.number as f64, trial.eta])
    });
    chart.line(points.iter().copied(), Pen::new(mix(MUTED, FAINT, 0.5), 2.0));
    chart.marks(of(true), Marker::new(Shape::Circle, BLUE, radius)).named(say!(lang, "legend-accepted"));
    chart.marks(of(false), Marker::new(Shape::Cross, VERMILLION, radius + 1.0)).named(say!(lang, "legend-rejected"));
    if let Some(last) = untried {
        chart.marks([last], Marker::END).named(say!(lang, "legend-final-eta"));
    }
    if let Some(eps) = threshold {
        chart.rule(1, eps, Pen::new(MUTED, 2.5).dashed()).named(format!("ε = {}", lang.given(eps)));
    }
    let highest = points.iter().copied().reduce(|best, point| if point[1] > best[1] { point } else { best });
    chart.tags(highest.into_iter().chain(untried).map(|point| (point, lang.number(point[1], 3))));
    finish(training, chart, say!(lang, "caption-eta-trials"), lang)
}
