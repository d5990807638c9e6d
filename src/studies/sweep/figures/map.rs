//! The convergence map: a cell for each pair of values, and a panel for each value of the other axes.

use super::ruler::{FAILURES, Ruler, SweepView, as_failure, failure_colour, failure_name, mark_limits};
use crate::base::statistics::{extent, thinned};
use crate::math::train::Status;
use crate::present::chart::theme::{Marker, Ramp, WHITE};
use crate::present::chart::{Axis, Chart, ColourBar, panels};
use crate::present::figure::Figure;
use crate::present::lang::say;
use crate::studies::sweep::tables::setting;

const MOST_PANELS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Cost,
    Solved,
}

/// By cycles; or by the final error, where every run was given the same number of them.
fn colour_bar(SweepView { results, findings, lang }: SweepView, shade: Shade) -> (ColourBar, bool) {
    let solved = || results.records.iter().filter(|record| record.is_good());
    let by_error = findings.counts.iter().all(|&(status, ..)| status != Status::Converged) && findings.solved() > 0;
    let (low, high) = extent(solved().map(|record| if by_error { record.error } else { record.cycles.into() }))
        .unwrap_or((1.0, 10.0));
    let (label, low) = if by_error {
        (say!(lang, "axis-final-error"), low.max(1e-9 * high))
    } else {
        (say!(lang, "axis-cycles"), low.max(1.0))
    };
    let bar = match shade {
        Shade::Solved => ColourBar::smooth(Axis::linear(say!(lang, "axis-solved"), [0.0, 100.0]), Ramp::Viridis),
        Shade::Cost if high > 10.0 * low && low > 0.0 => {
            ColourBar::smooth(Axis::log(label, [low, high], 0.0), Ramp::Cost)
        }
        Shade::Cost => ColourBar::smooth(Axis::linear(label, [low, high]), Ramp::Cost),
    };
    (bar, by_error)
}

pub fn draw(view: SweepView, shade: Shade) -> Figure {
    let SweepView { results, findings, lang } = view;
    let (grid, mut parameters) = (results.grid, results.grid.parameters.clone());
    parameters.sort_by_key(|&axis| std::cmp::Reverse((grid.axes[axis].numbers().is_some(), grid.axes[axis].len())));
    let (shown, others) = parameters.split_at_mut(2);
    shown.sort_by_key(|&axis| (grid.axes[axis].key != "eta", axis));
    others.sort_unstable();
    let (shown, rulers) = ([shown[0], shown[1]], [shown[0], shown[1]].map(|axis| Ruler::new(view, axis, true)));
    let (bar, by_error) = colour_bar(view, shade);
    let palette: Vec<_> = (0..256).map(|level| bar.ramp.at(f64::from(level) / 255.0)).collect();
    let count: usize = others.iter().map(|&axis| grid.axes[axis].len()).product();

    let panel = |mut number: usize| {
        let mut corner = 0;
        for &axis in others.iter().rev() {
            corner = grid.moved(corner, axis, number % grid.axes[axis].len());
            number /= grid.axes[axis].len();
        }
        let mut chart = Chart::new(rulers[0].axis.clone(), rulers[1].axis.clone());
        (chart.title, chart.colour_bar) = (setting(grid, others.iter().copied(), corner, lang), Some(bar.clone()));
        let (rulers, bar, palette) = (&rulers, &bar, &palette);
        let shaded = move |value: f64| palette[(bar.axis.share(value) * 255.0).clamp(0.0, 255.0) as usize];
        chart.cells(
            move |side, position| rulers[side].nearest(position),
            move |column, row| {
                let tally = results.tally(corner + column * grid.strides[shown[0]] + row * grid.strides[shown[1]]);
                match tally.failure() {
                    _ if tally.runs == 0 => WHITE,
                    _ if shade == Shade::Solved => shaded(100.0 * tally.share()),
                    None => shaded(if by_error { tally.error.median } else { tally.good_cycles.median }),
                    Some(status) => failure_colour(status),
                }
            },
        );
        let occurs = |&failure: &Status| {
            shade == Shade::Cost
                && findings
                    .counts
                    .iter()
                    .any(|&(status, count, solved)| as_failure(status) == failure && solved < count)
        };
        FAILURES
            .into_iter()
            .filter(occurs)
            .for_each(|status| chart.legend_patch(failure_name(status, lang), failure_colour(status)));
        if !grid.conflicts.is_empty() {
            chart.legend_patch(say!(lang, "legend-left-out"), WHITE);
        }
        let is_here = |row: usize| others.iter().all(|&axis| grid.index(row, axis) == grid.index(corner, axis));
        mark_limits(&mut chart, view, [shown[0], 0], &rulers[0], is_here);
        if let Some(best) = findings.winner().filter(|&row| is_here(row)) {
            chart
                .marks(
                    [[0, 1].map(|side| rulers[side].positions[grid.index(best, shown[side])])],
                    Marker { fill: WHITE, ..Marker::END },
                )
                .named(say!(lang, "legend-best"));
        }
        chart
    };
    let charts: Vec<_> = thinned(count, MOST_PANELS).map(panel).collect();
    let columns = [1, 1, 2, 3, 2, 3, 3, 4, 4, 3, 4, 4, 4][charts.len()];
    let [x, y] = [0, 1].map(|side| rulers[side].axis.label.clone());
    let picture = panels(charts, columns, lang);
    let is_crowded = picture.frames.first().is_some_and(|frame| {
        rulers[0].order.len() as f64 > frame.area.width || rulers[1].order.len() as f64 > frame.area.height
    });
    let caption = [
        Some(if shade == Shade::Solved {
            say!(lang, "caption-map-solved", x = x, y = y)
        } else {
            say!(lang, "caption-convergence-map", x = x, y = y)
        }),
        (shade == Shade::Cost && grid.seed_axis.is_some()).then(|| say!(lang, "caption-map-seeds")),
        (count > MOST_PANELS).then(|| say!(lang, "caption-some-panels", shown = MOST_PANELS, count = count)),
        is_crowded.then(|| say!(lang, "caption-map-crowded")),
    ];
    Figure::new(picture, caption)
}
