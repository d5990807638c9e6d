//! Who is ahead.

use super::looks::ContestView;
use crate::base::statistics::sorted;
use crate::present::chart::theme::{MUTED, Marker, Pen, Shape};
use crate::present::chart::{Axis, Chart};
use crate::present::figure::Figure;
use crate::present::lang::say;
use crate::studies::compare::contest::Entry;
use crate::studies::compare::findings::Judged;
use crate::studies::compare::overall::{Overall, OverallRow};
use crate::studies::compare::score::Criterion;

pub fn ranking(view: &ContestView) -> Figure {
    let (contest, lang) = (view.contest, view.lang);
    let ends = |entry: &Entry| {
        entry.score.value_interval.map_or([entry.score.value; 2], |interval| [interval.low, interval.high])
    };
    // An interval may have no upper end, and its estimate must still be on the axis.
    let shown = contest.entries.iter().flat_map(|entry| ends(entry).into_iter().chain([entry.score.value]));
    let (x, caption) = match contest.criterion {
        Criterion::ExpectedCost => (Axis::log(say!(lang, "axis-expected"), shown, 0.08), "caption-ranking"),
        Criterion::Error => (Axis::auto(say!(lang, "axis-final-error"), shown, 10.0), "caption-ranking-error"),
        Criterion::ControlError => {
            (Axis::auto(say!(lang, "legend-control-error"), shown, 10.0), "caption-ranking-error")
        }
        Criterion::Mistakes => (Axis::auto(say!(lang, "axis-mistakes"), shown, 10.0), "caption-ranking-error"),
        Criterion::Misfit => (Axis::auto(say!(lang, "axis-squared-error"), shown, 10.0), "caption-ranking-error"),
    };
    let x = x.widened(0.0, 0.06);
    let mut chart = Chart::new(
        x.clone(),
        Axis::names("", contest.entries.iter().map(|entry| entry.name.into()).collect()).reversed(),
    );
    for (row, entry) in contest.entries.iter().enumerate() {
        let (row, colour) = (row as f64, view.pen(entry.name).colour);
        if entry.score.value.is_infinite() {
            chart.text([x.value(0.85), row], say!(lang, "never-solved"), MUTED);
            continue;
        }
        chart.line(ends(entry).map(|end| [end.min(x.value(1.0)), row]), Pen::new(colour, 4.5));
        chart.marks([[entry.score.value, row]], Marker::new(Shape::Circle, colour, 11.0));
    }
    Figure::new(
        chart.render(lang),
        [Some(say!(lang, caption)), (contest.terms.repeats > 1).then(|| say!(lang, "caption-intervals"))],
    )
}

/// Dolan and Moré's performance profile.
pub fn profile(all: &[Judged], view: &ContestView) -> Figure {
    let (overall, lang) = (Overall::of(all), view.lang);
    let ratios = overall.rows.iter().flat_map(|row| row.ratios.iter().copied());
    let x = Axis::log(say!(lang, "axis-ratio"), ratios.chain([1.0, 2.0]), 0.05);
    let curve = |row: &OverallRow| {
        let share = |count: usize| 100.0 * count as f64 / row.ratios.len() as f64;
        let ratios = sorted(row.ratios.iter().copied().filter(|ratio| ratio.is_finite()));
        let steps = ratios.iter().enumerate().flat_map(|(at, &ratio)| [[ratio, share(at)], [ratio, share(at + 1)]]);
        [[1.0, 0.0]].into_iter().chain(steps).chain([[x.value(1.0), share(ratios.len())]]).collect()
    };
    let curves = overall.rows.iter().map(|row| (row.name, curve(row))).collect();
    let axes = [x.clone(), Axis::fit(say!(lang, "axis-datasets"), [0.0, 100.0])];
    Figure::plain(view.curves(axes, curves, |_, _, _| {}, |_| {}), say!(lang, "caption-profile"))
}
