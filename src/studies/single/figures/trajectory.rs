//! The search on the landscape of E: all of it, and a close-up of its end where that is cramped.

use crate::base::statistics::{extent, thinned};
use crate::present::chart::theme::{Marker, Pen, Ramp, Shape, VERMILLION, WHITE};
use crate::present::chart::{Chart, Point, panels};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::spec::FigureSpec;
use crate::studies::course::TraceRow;
use crate::studies::single::training::Training;
use crate::studies::terrain::{Terrain, Window};

/// A diverging run leaves any frame at once, so only its first steps are framed.
const DIVERGING_STEPS: usize = 5;

pub fn weights<'a>(training: &Training, rows: impl IntoIterator<Item = &'a TraceRow>) -> Vec<&'a [f64]> {
    rows.into_iter().map(|row| &row.weights[..training.plan.slots.count()]).collect()
}

pub fn framed_rows<'a>(training: &'a Training) -> &'a [TraceRow] {
    let rows = &training.course.rows;
    let finite = rows.iter().take_while(|row| row.weights.iter().all(|w| w.abs() < 1e100)).count().max(1);
    &rows[..if training.quality.is_none() { finite.min(DIVERGING_STEPS + 1) } else { finite }]
}

fn terrain<'a>(training: &'a Training) -> Terrain<'a> {
    Terrain::under(training.plan, &weights(training, framed_rows(training)))
}

/// Where these rows are on the figure's charts.
pub fn track(training: &Training, rows: &[&TraceRow]) -> Vec<Point> {
    terrain(training).locate(&weights(training, rows.iter().copied()))
}

/// The first of the points from which on all stay within `share` of the window.
fn cramped_from(points: &[Point], window: Window, axes: usize, share: f64) -> usize {
    let mut bounds = [(f64::MAX, f64::MIN); 2];
    let mut is_within = |point: &&Point| {
        (0..axes).for_each(|axis| bounds[axis] = (bounds[axis].0.min(point[axis]), bounds[axis].1.max(point[axis])));
        (0..axes).all(|axis| bounds[axis].1 - bounds[axis].0 <= share * (window[axis][1] - window[axis][0]))
    };
    points.len() - points.iter().rev().take_while(|point| is_within(point)).count()
}

fn close_up(terrain: &Terrain, points: &[Point], whole: Window) -> Option<(usize, Window)> {
    let (axes, share, least) = if terrain.is_curve() { (1, 0.2, 3) } else { (2, 0.08, 6) };
    // A search that is small as a whole is enlarged as a whole.
    let first =
        if cramped_from(points, whole, axes, 2.0 * share) == 0 { 0 } else { cramped_from(points, whole, axes, share) };
    let end = &points[first..];
    let size = |axis: usize| {
        extent(end.iter().map(|point| point[axis]))
            .map_or(0.0, |(low, high)| (high - low) / (whole[axis][1] - whole[axis][0]))
    };
    // A straight crawl to the end gains nothing from being enlarged.
    let turns = end.windows(3).any(|three| {
        (0..2)
            .map(|axis| (three[1][axis] - three[0][axis]) * (three[2][axis] - three[1][axis]))
            .any(|product| product < 0.0)
    });
    let reach = (0..axes).map(size).fold(0.0, f64::max) * 0.75;
    let window = [0, 1].map(|axis| {
        let (low, high) = extent(end.iter().map(|point| point[axis])).unwrap_or_default();
        [-1.0, 1.0].map(|side| (low + high) / 2.0 + side * reach * (whole[axis][1] - whole[axis][0]))
    });
    (end.len() >= least
        && reach > 1e-7
        && (terrain.is_curve() || turns)
        && terrain.landscape.estimated_from().is_none())
    .then_some((first, window))
}

pub fn draw_path(chart: &mut Chart, points: &[Point], rows: &[TraceRow], from: usize, on_contours: bool, lang: Lang) {
    // Thousands of crossing strokes are one blot, and slow to draw.
    let steps: Vec<_> = if points.len() > 1500 {
        points[..1000].iter().copied().chain(thinned(points.len() - 1000, 500).map(|at| points[1000 + at])).collect()
    } else {
        points.to_vec()
    };
    if on_contours {
        chart.line(steps.iter().copied(), Pen::new(WHITE, 6.5));
    }
    chart.line(steps.iter().copied(), Pen::new(VERMILLION, 2.8)).named(say!(lang, "legend-steps"));
    chart.marks(points.iter().copied(), Marker::new(Shape::Circle, VERMILLION, 6.0)).arrowheads(steps, VERMILLION);
    chart.marks([points[0]], Marker::START).named(say!(lang, "legend-start"));
    chart.marks([points[points.len() - 1]], Marker::END).named(say!(lang, "legend-end"));

    // The ends are numbered first; then the first cycles, or in a long crawl the roundest.
    let roundness = |cycle: u64| {
        [1000, 500, 100, 50, 10, 5].iter().position(|&round| cycle.is_multiple_of(round) && cycle > 20).unwrap_or(6)
    };
    let mut numbered: Vec<_> = (from.saturating_sub(1).max(1)..points.len() - 1).collect();
    let is_long = points.len() - from > 60
        && crate::base::statistics::distance(&points[from], &points[(from + 2).min(points.len() - 1)])
            < 0.01 * crate::base::statistics::distance(&points[from], &points[points.len() - 1]);
    numbered.sort_by_key(|&at| if is_long { roundness(rows[at].cycle) } else { 0 });
    let numbered =
        [0, points.len() - 1].into_iter().chain(numbered.into_iter().take(if on_contours { 10 } else { 40 }));
    chart.tags(numbered.map(|at| (points[at], lang.count(rows[at].cycle))));
}

pub fn draw(training: &Training, figure: &FigureSpec, lang: Lang) -> Figure {
    let (terrain, rows) = (terrain(training), &training.course.rows);
    let points = terrain.locate(&weights(training, rows));
    let framed = &points[..framed_rows(training).len()];
    let [x, mut y] = terrain.around(
        framed,
        if terrain.is_curve() { 0.15 } else { 0.22 },
        if terrain.is_curve() { 5.0 } else { 1.0 },
    );
    if terrain.positions.is_empty() {
        // Both axes are distances, so a slight bend must not be blown up to the chart's height.
        let (middle, half) = ((y[0] + y[1]) / 2.0, ((y[1] - y[0]) / 2.0).max(0.3 * (x[1] - x[0])));
        y = [middle - half, middle + half];
    }
    let whole = [figure.x.unwrap_or(x), figure.y.unwrap_or(y)];
    let close = close_up(&terrain, &points, whole).filter(|_| training.quality.is_some());

    let mut charts = terrain.charts(
        &[Some(whole), close.map(|(_, window)| window)].into_iter().flatten().collect::<Vec<_>>(),
        Ramp::Terrain,
        lang,
    );
    for (chart, (from, title)) in charts
        .iter_mut()
        .zip([(0, say!(lang, "panel-whole")), (close.map_or(0, |(first, _)| first), say!(lang, "panel-close"))])
    {
        draw_path(chart, &points, rows, from, !terrain.is_curve(), lang);
        chart.title = if close.is_some() { title } else { String::new() };
    }
    let caption = [
        Some(say!(lang, "caption-trajectory", count = training.result.cycles)),
        close
            .filter(|&(first, _)| first > 0)
            .map(|(first, _)| say!(lang, "caption-close-up", cycle = rows[first].cycle)),
        training.quality.is_none().then(|| say!(lang, "caption-leaves-frame")),
        terrain.remarks(lang),
    ];
    Figure::new(panels(charts, 2, lang), caption)
}
