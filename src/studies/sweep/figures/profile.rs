//! Results against one setting.

use super::{Ruler, failures, mark_limits, status_colour};
use crate::base::statistics::{Spread, sorted, thinned};
use crate::math::train::Status;
use crate::present::chart::theme::{BLUE, MUTED, Marker, Pen, Shape};
use crate::present::chart::{Axis, Chart, panels};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::sweep::{Cell, Swept};

#[derive(Clone, Copy, PartialEq)]
pub enum Measure {
    Cycles,
    Error,
    Solved,
}

/// The summary at each of at most `most` values, with the value's position.
fn cells(swept: &Swept, axis: usize, ruler: &Ruler, most: usize) -> Vec<(f64, Cell)> {
    thinned(ruler.order.len(), most)
        .map(|at| ruler.order[at])
        .map(|index| (ruler.positions[index], swept.effect(axis, index)))
        .collect()
}

fn failure_marker(status: Status) -> Marker {
    let (shape, fill) = match status {
        Status::Diverged => (Shape::Cross, status_colour(status)),
        Status::Stalled => (Shape::Square, status_colour(status)),
        Status::Oscillating => (Shape::Triangle, status_colour(status)),
        _ => (Shape::Diamond, MUTED),
    };
    Marker { edge: fill, ..Marker::new(shape, fill, 6.5) }
}

fn chart(
    swept: &Swept,
    axis: usize,
    ruler: &Ruler,
    cells: &[(f64, Cell)],
    measure: Measure,
    lang: Lang,
) -> Chart<'static> {
    let spread = |cell: &Cell| match measure {
        Measure::Cycles => cell.cycles,
        Measure::Error => cell.error,
        Measure::Solved => Spread { low: f64::NAN, median: 100.0 * cell.share(), high: f64::NAN },
    };
    let values = cells.iter().map(|(_, cell)| spread(cell)).flat_map(|spread| [spread.low, spread.median, spread.high]);
    let has_failures = measure != Measure::Solved
        && cells.iter().any(|(_, cell)| cell.status.is_some_and(|status| !status.is_success()));
    let y = match measure {
        Measure::Cycles => Axis::auto(say!(lang, "axis-cycles"), values, 20.0),
        Measure::Error => Axis::auto(say!(lang, "axis-final-error"), values, 50.0),
        Measure::Solved => Axis::fit(say!(lang, "axis-solved"), [0.0, 100.0]),
    };
    let mut chart = Chart::new(ruler.axis.clone(), y.widened(0.0, if has_failures { 0.12 } else { 0.02 }));
    let is_marked = |cell: &Cell| has_failures && cell.status.is_some_and(|status| !status.is_success());
    let (has_spread, medians) = (
        measure != Measure::Solved && cells.iter().any(|(_, cell)| cell.runs > 1),
        cells
            .iter()
            .map(|(x, cell)| [*x, if is_marked(cell) && cells.len() > 60 { f64::NAN } else { spread(cell).median }]),
    );
    if has_spread && ruler.is_numeric {
        chart
            .band(cells.iter().map(|(x, cell)| [*x, spread(cell).low, spread(cell).high]), BLUE)
            .named(say!(lang, "legend-quartiles"));
    } else if has_spread {
        cells
            .iter()
            .fold(&mut chart, |chart, (x, cell)| {
                chart.line([[*x, spread(cell).low], [*x, spread(cell).high]], Pen::new(BLUE, 3.0))
            })
            .named(say!(lang, "legend-quartiles"));
    }
    if ruler.is_numeric {
        chart.series(medians, Pen::series(0))
    } else {
        chart.marks(medians, Marker::series(0))
    };
    if has_spread {
        chart.named(say!(lang, "legend-median"));
    }
    // A failure has no cost, and a diverged run no error: those go along the top edge.
    let top = chart.y.value(0.93);
    for status in failures().filter(|_| has_failures) {
        let height = |cell: &Cell| {
            Some(spread(cell).median).filter(|value| measure == Measure::Error && value.is_finite()).unwrap_or(top)
        };
        let points: Vec<_> =
            cells.iter().filter(|(_, cell)| cell.status == Some(status)).map(|(x, cell)| [*x, height(cell)]).collect();
        if !points.is_empty() {
            chart.marks(points, failure_marker(status)).named(names::status(status, lang));
        }
    }
    mark_limits(&mut chart, swept, axis, ruler, 0, lang);
    chart
}

fn thinning(ruler: &Ruler, most: usize, lang: Lang) -> Option<String> {
    (ruler.order.len() > most).then(|| say!(lang, "caption-some-values", shown = most, count = ruler.order.len()))
}

/// The only parameter of a sweep.
pub fn along(swept: &Swept, axis: usize, measure: Measure, lang: Lang) -> Figure {
    const MOST: usize = 2400;
    let ruler = Ruler::new(swept, axis, false, lang);
    let (name, cells) = (ruler.axis.label.clone(), cells(swept, axis, &ruler, MOST));
    let caption = match measure {
        Measure::Cycles => say!(lang, "caption-sweep-cost", name = name),
        Measure::Error => say!(lang, "caption-sweep-error", name = name),
        Measure::Solved => say!(lang, "caption-sweep-solved", name = name),
    };
    Figure::new(
        chart(swept, axis, &ruler, &cells, measure, lang).render(lang),
        [Some(caption), thinning(&ruler, MOST, lang)],
    )
}

/// One parameter of several, over all values of the others.
pub fn effect(swept: &Swept, axis: usize, lang: Lang) -> Figure {
    const MOST: usize = 128;
    let ruler = Ruler::new(swept, axis, false, lang);
    let cells = cells(swept, axis, &ruler, MOST);
    let cost = if swept.counts.iter().all(|&(status, _)| status != Status::Converged) {
        Measure::Error
    } else {
        Measure::Cycles
    };
    let charts = [Measure::Solved, cost].map(|measure| chart(swept, axis, &ruler, &cells, measure, lang));
    Figure::new(
        panels(charts.into(), 1, lang),
        [Some(say!(lang, "caption-effect", name = ruler.axis.label)), thinning(&ruler, MOST, lang)],
    )
}

/// Seeds alone: how many are solved within a number of cycles.
pub fn seeds(swept: &Swept, lang: Lang) -> Figure {
    let costs = sorted(
        swept
            .records
            .iter()
            .filter(|record| record.status.is_some_and(Status::is_success))
            .map(|record| record.cycles.into()),
    );
    let share = |solved: usize| 100.0 * solved as f64 / swept.made() as f64;
    let mut chart = Chart::new(
        Axis::auto(say!(lang, "axis-cycles"), costs.first().into_iter().chain(costs.last()).copied(), 30.0),
        Axis::fit(say!(lang, "axis-solved"), [0.0, 100.0]),
    );
    let end = costs.last().map(|_| [chart.x.value(1.0), share(costs.len())]);
    chart.line(
        thinned(costs.len(), 3000).flat_map(|at| [[costs[at], share(at)], [costs[at], share(at + 1)]]).chain(end),
        Pen::series(0),
    );
    Figure::plain(chart.render(lang), say!(lang, "caption-seeds", count = swept.made()))
}
