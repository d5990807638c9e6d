//! Results against one setting.

use super::ruler::{FAILURES, Ruler, SweepView, as_failure, failure_colour, failure_name, mark_limits};
use crate::base::statistics::{Spread, extent, median, sorted, thinned};
use crate::math::train::Status;
use crate::present::chart::theme::{BLUE, MUTED, Marker, Pen, Shape};
use crate::present::chart::{Axis, Chart, panels};
use crate::present::figure::Figure;
use crate::present::lang::say;
use crate::spec::Objective;
use crate::studies::sweep::curves::LearningCurves;
use crate::studies::sweep::results::Tally;
use crate::studies::sweep::tables::setting;

#[derive(Clone, Copy, PartialEq)]
pub enum Quantity {
    Cycles,
    Error,
    Solved,
}

/// One value of an axis.
struct Station {
    index: usize,
    x: f64,
    tally: Tally,
}

fn stations(view: SweepView, axis: usize, ruler: &Ruler, most: usize) -> Vec<Station> {
    let station = |index: usize| Station { index, x: ruler.positions[index], tally: view.results.effect(axis, index) };
    thinned(ruler.order.len(), most).map(|at| station(ruler.order[at])).collect()
}

fn failure_marker(status: Status) -> Marker {
    let (shape, fill) = match status {
        Status::Diverged => (Shape::Cross, failure_colour(status)),
        Status::Stalled => (Shape::Square, failure_colour(status)),
        Status::Oscillating => (Shape::Triangle, failure_colour(status)),
        Status::OutOfCycles => (Shape::Diamond, MUTED),
        Status::Converged | Status::Finished => (Shape::Wedge, failure_colour(status)),
    };
    Marker { edge: fill, ..Marker::new(shape, fill, 6.5) }
}

fn chart(view: SweepView, axis: usize, ruler: &Ruler, stations: &[Station], quantity: Quantity) -> Chart<'static> {
    let SweepView { results, findings, lang } = view;
    let nothing = Spread { low: f64::NAN, median: f64::NAN, high: f64::NAN };
    let spread = |tally: &Tally| match quantity {
        Quantity::Cycles if tally.failure().is_some() => nothing,
        Quantity::Cycles => tally.good_cycles,
        Quantity::Error if tally.failure() == Some(Status::Diverged) => nothing,
        Quantity::Error => tally.error,
        Quantity::Solved => Spread { median: 100.0 * tally.share(), ..nothing },
    };
    // Control samples are another number, so their error is shown at the scale of the training samples'.
    let plan = results.grid.plans()[0];
    let scale =
        plan.prepared.control.as_ref().map_or(1.0, |(data, _)| plan.prepared.data.count() as f64 / data.count() as f64);
    let control_at = |station: &Station| {
        [station.x, scale * median(results.rows_at(axis, station.index).map(|row| results.controls[row][0]))]
    };
    let has_control = quantity == Quantity::Error && !results.controls.is_empty();
    let control: Vec<_> = stations
        .iter()
        .filter(|station| has_control && spread(&station.tally).median.is_finite())
        .map(control_at)
        .collect();

    let spreads = stations.iter().map(|station| spread(&station.tally));
    let values =
        spreads.flat_map(|spread| [spread.low, spread.median, spread.high]).chain(control.iter().map(|point| point[1]));
    let y = match quantity {
        Quantity::Cycles => Axis::auto(say!(lang, "axis-cycles"), values, 20.0),
        Quantity::Error => Axis::auto(say!(lang, "axis-final-error"), values, 50.0),
        Quantity::Solved => Axis::fit(say!(lang, "axis-solved"), [0.0, 100.0]),
    };
    let mut chart = Chart::new(ruler.axis.clone(), y.widened(0.0, 0.02));
    let has_spread = quantity != Quantity::Solved && stations.iter().any(|station| station.tally.runs > 1);
    let bars = stations.iter().map(|station| [station.x, spread(&station.tally).low, spread(&station.tally).high]);
    if has_spread && ruler.is_numeric {
        chart.band(bars, BLUE).named(say!(lang, "legend-quartiles"));
    } else if has_spread {
        bars.fold(&mut chart, |chart, [x, low, high]| chart.line([[x, low], [x, high]], Pen::new(BLUE, 3.0)))
            .named(say!(lang, "legend-quartiles"));
    }
    let mut draw = |points: Vec<[f64; 2]>, series: usize, name: String| {
        if ruler.is_numeric {
            chart.series(points, Pen::distinct(series))
        } else {
            chart.marks(points, Marker::series(series))
        }
        .named(name);
    };
    let name = match quantity {
        Quantity::Error if has_control => "legend-training-error",
        _ if has_spread => "legend-median",
        Quantity::Cycles => "axis-cycles",
        Quantity::Error => "axis-final-error",
        Quantity::Solved => "legend-share-solved",
    };
    draw(stations.iter().map(|station| [station.x, spread(&station.tally).median]).collect(), 0, say!(lang, name));
    if has_control {
        draw(control, 1, say!(lang, "legend-control-error"));
    }

    let lane = |status: Status| {
        let failed = stations.iter().filter(|station| station.tally.failure().map(as_failure) == Some(status));
        (failure_name(status, lang), failure_marker(status), failed.map(|station| station.x).collect::<Vec<_>>())
    };
    if quantity != Quantity::Solved {
        chart.strip(
            say!(lang, "legend-not-solved"),
            FAILURES.into_iter().map(lane).filter(|(.., failed)| !failed.is_empty()).collect(),
        );
    }
    mark_limits(&mut chart, view, [axis, 0], ruler, |_| true);
    if let Some(row) = findings.winner().filter(|_| results.grid.parameters.len() == 1) {
        let on_control =
            has_control && findings.recommendation().is_some_and(|best| best.objective == Objective::Control);
        let y =
            if on_control { scale * results.medians(row).control_error } else { spread(&results.tally(row)).median };
        if y.is_finite() {
            chart
                .marks([[ruler.positions[results.grid.index(row, axis)], y]], Marker::END)
                .named(say!(lang, "legend-best"));
        }
    }
    chart
}

fn thinning(view: SweepView, ruler: &Ruler, most: usize) -> Option<String> {
    (ruler.order.len() > most).then(|| say!(view.lang, "caption-some-values", shown = most, count = ruler.order.len()))
}

/// The only parameter of a sweep.
pub fn along(view: SweepView, axis: usize, quantity: Quantity) -> Figure {
    const MOST: usize = 2400;
    let (ruler, lang) = (Ruler::new(view, axis, false), view.lang);
    let name = ruler.axis.label.clone();
    let caption = match quantity {
        Quantity::Cycles => say!(lang, "caption-sweep-cost", name = name),
        Quantity::Error => say!(lang, "caption-sweep-error", name = name),
        Quantity::Solved => say!(lang, "caption-sweep-solved", name = name),
    };
    let stations = stations(view, axis, &ruler, MOST);
    let has_strip = quantity != Quantity::Solved && stations.iter().any(|station| station.tally.failure().is_some());
    let chart = chart(view, axis, &ruler, &stations, quantity);
    let strip = has_strip.then(|| say!(lang, "caption-sweep-strip"));
    Figure::new(chart.render(lang), [Some(caption), strip, thinning(view, &ruler, MOST)])
}

/// One parameter of several, over all values of the others.
pub fn effect(view: SweepView, axis: usize) -> Figure {
    const MOST: usize = 128;
    let (ruler, lang) = (Ruler::new(view, axis, false), view.lang);
    let stations = stations(view, axis, &ruler, MOST);
    let any_converged = view.findings.counts.iter().any(|&(status, ..)| status == Status::Converged);
    let cost = if any_converged && view.results.controls.is_empty() { Quantity::Cycles } else { Quantity::Error };
    let charts = [Quantity::Solved, cost].map(|quantity| chart(view, axis, &ruler, &stations, quantity));
    Figure::new(
        panels(charts.into(), 1, lang),
        [Some(say!(lang, "caption-effect", name = ruler.axis.label)), thinning(view, &ruler, MOST)],
    )
}

/// Seeds alone: how many are solved within a number of cycles.
pub fn seeds(SweepView { results, findings, lang }: SweepView) -> Figure {
    let costs = sorted(results.records.iter().filter(|record| record.is_good()).map(|record| record.cycles.into()));
    let share = |solved: usize| 100.0 * solved as f64 / findings.made() as f64;
    let x = Axis::auto(say!(lang, "axis-cycles"), costs.first().into_iter().chain(costs.last()).copied(), 30.0);
    let mut chart = Chart::new(x, Axis::fit(say!(lang, "axis-solved"), [0.0, 100.0]));
    let end = costs.last().map(|_| [chart.x.value(1.0), share(costs.len())]);
    let steps = thinned(costs.len(), 3000).flat_map(|at| [[costs[at], share(at)], [costs[at], share(at + 1)]]);
    chart.line(steps.chain(end), Pen::series(0)).named(say!(lang, "legend-share-solved"));
    Figure::plain(chart.render(lang), say!(lang, "caption-seeds"))
}

pub fn learning(
    SweepView { results, findings, lang }: SweepView,
    LearningCurves { axis, curves }: &LearningCurves,
) -> Figure {
    let (grid, points) = (results.grid, || curves.iter().flat_map(|(_, curve)| curve));
    // A run that blows up would flatten all the others.
    let start = extent(curves.iter().filter_map(|(_, curve)| Some(curve.first()?[1])))
        .map_or(f64::INFINITY, |(_, highest)| highest);
    let y = Axis::auto("E", points().map(|point| point[1].min(30.0 * start)), 20.0);
    let mut chart = Chart::new(
        Axis::log(say!(lang, "axis-evaluations"), points().map(|point| point[0]).chain([1.0, 10.0]), 0.03),
        y,
    );
    let recommended = findings.winner().and(findings.recommendation()).map(|best| best.run);
    for (series, (row, curve)) in curves.iter().enumerate() {
        let name = setting(grid, [*axis], *row, lang);
        let (name, width) =
            if recommended == Some(*row) { (say!(lang, "legend-recommended", name = name), 6.0) } else { (name, 3.0) };
        let pen = Pen { width, ..Pen::distinct(series) };
        chart
            .line(curve.iter().copied(), pen)
            .named(name)
            .marks(curve.last().copied(), Marker::new(Shape::Circle, pen.colour, 7.0));
    }
    let fixed = (0..grid.axes.len()).filter(|&other| other != *axis && grid.axes[other].len() > 1);
    let others = curves.first().map(|&(row, _)| setting(grid, fixed, row, lang)).filter(|others| !others.is_empty());
    Figure::new(
        chart.render(lang),
        [Some(say!(lang, "caption-curves")), others.map(|others| say!(lang, "caption-curves-at", setting = others))],
    )
}
