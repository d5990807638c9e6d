//! The convergence map: a cell for each pair of values, and a panel for each value of the other axes.

use super::{Ruler, failures, mark_limits, status_colour};
use crate::base::statistics::{extent, thinned};
use crate::math::train::Status;
use crate::present::chart::theme::{Marker, Ramp, WHITE};
use crate::present::chart::{Axis, Chart, ColourBar, panels};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::sweep::Swept;

const MOST_PANELS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Shade {
    Cost,
    Solved,
}

/// By cycles; or by the final error, where every run was given the same number of them.
fn colour_bar(swept: &Swept, shade: Shade, lang: Lang) -> (ColourBar, bool) {
    let solved = || swept.records.iter().filter(|record| record.status.is_some_and(Status::is_success));
    let by_error = swept.counts.iter().all(|&(status, _)| status != Status::Converged) && swept.solved() > 0;
    let (low, high) = extent(solved().map(|record| if by_error { record.error.into() } else { record.cycles.into() }))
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

pub fn draw(swept: &Swept, shade: Shade, lang: Lang) -> Figure {
    let (grid, mut parameters) = (swept.grid, swept.parameters());
    parameters.sort_by_key(|&axis| std::cmp::Reverse((grid.axes[axis].numbers().is_some(), grid.axes[axis].len())));
    let (shown, others) = parameters.split_at_mut(2);
    shown.sort_by_key(|&axis| (grid.axes[axis].key != "eta", axis));
    others.sort_unstable();
    let (shown, rulers) = ([shown[0], shown[1]], [shown[0], shown[1]].map(|axis| Ruler::new(swept, axis, true, lang)));
    let (bar, by_error) = colour_bar(swept, shade, lang);
    let palette: Vec<_> = (0..256).map(|level| bar.ramp.at(f64::from(level) / 255.0)).collect();
    let count: usize = others.iter().map(|&axis| grid.axes[axis].len()).product();

    let panel = |mut number: usize| {
        let (mut corner, mut title) = (0, Vec::new());
        for &axis in others.iter().rev() {
            let (own, index) = (&grid.axes[axis], number % grid.axes[axis].len());
            (corner, number) = (corner + index * grid.strides[axis], number / own.len());
            title.insert(
                0,
                own.numbers().map_or_else(
                    || own.word(index),
                    |values| format!("{} = {}", names::setting(&own.key), lang.number(values[index], 4)),
                ),
            );
        }
        let mut chart = Chart::new(rulers[0].axis.clone(), rulers[1].axis.clone());
        (chart.title, chart.colour_bar) = (lang.list(title), Some(bar.clone()));
        let (rulers, bar, palette) = (&rulers, &bar, &palette);
        let shaded = move |value: f64| palette[(bar.axis.share(value) * 255.0).clamp(0.0, 255.0) as usize];
        chart.cells(
            move |side, position| rulers[side].nearest(position),
            move |column, row| {
                let cell = swept.cell(corner + column * grid.strides[shown[0]] + row * grid.strides[shown[1]]);
                match cell.status {
                    None => WHITE,
                    Some(_) if shade == Shade::Solved => shaded(100.0 * cell.share()),
                    Some(status) if status.is_success() => {
                        shaded(if by_error { cell.error.median } else { cell.cycles.median })
                    }
                    Some(status) => status_colour(status),
                }
            },
        );
        let occurs =
            |status: &Status| shade == Shade::Cost && swept.counts.iter().any(|(counted, _)| counted == status);
        failures()
            .filter(occurs)
            .for_each(|status| chart.legend_patch(names::status(status, lang), status_colour(status)));
        if !grid.conflicts.is_empty() {
            chart.legend_patch(say!(lang, "legend-left-out"), WHITE);
        }
        mark_limits(&mut chart, swept, shown[0], &rulers[0], 0, lang);
        let is_here = |row: usize| others.iter().all(|&axis| grid.index(row, axis) == grid.index(corner, axis));
        if let Some(best) = swept.best.as_ref().filter(|best| best.cell.solved > 0 && is_here(best.row)) {
            chart
                .marks(
                    [[0, 1].map(|side| rulers[side].positions[grid.index(best.row, shown[side])])],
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
        (shade == Shade::Cost && swept.seed_axis().is_some()).then(|| say!(lang, "caption-map-seeds")),
        (count > MOST_PANELS).then(|| say!(lang, "caption-some-panels", shown = MOST_PANELS, count = count)),
        is_crowded.then(|| say!(lang, "caption-map-crowded")),
    ];
    Figure::new(picture, caption)
}
