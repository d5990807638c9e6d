//! The samples, alone or on top of another figure.

use crate::base::statistics::{extent, thinned};
use crate::data::Dataset;
use crate::model::Targets;
use crate::present::chart::theme::{BLUE, Colour, INK, MUTED, Marker, Ramp, Shape, colour};
use crate::present::chart::{Axis, Chart, ColourBar, Point, panels};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::plan::Plan;

/// More samples than this are drawn as dots, and on top of other figures only this many are drawn.
const MOST_MARKERS: usize = 1500;

const MOST_IN_PANEL: usize = 20_000;

/// Samples that are drawn alike.
pub struct MarkedSamples {
    pub name: String,
    pub marker: Marker,
    pub rows: Vec<usize>,
}

/// An even part of the samples, by class.
pub fn groups(plan: &Plan, data: &Dataset, targets: &Targets, lang: Lang) -> Vec<MarkedSamples> {
    let (labelling, radius) = (
        &plan.prepared.labelling,
        if data.count() > 400 {
            5.5
        } else if data.count() > 80 {
            8.0
        } else {
            11.0
        },
    );
    // In each stretch a different place is taken, lest classes that alternate be lost.
    let step = (data.count() / MOST_MARKERS).max(1);
    let rows = thinned(data.count(), MOST_MARKERS).enumerate().map(move |(at, k)| k.saturating_sub(at * 7919 % step));
    match targets {
        Targets::Classes(_) => (0..labelling.names().len())
            .map(|class| MarkedSamples {
                name: names::class_in_legend(labelling, class, lang),
                marker: Marker::series(class).sized(radius),
                rows: rows.clone().filter(|&k| targets.class(k) == Some(class)).collect(),
            })
            .filter(|group| !group.rows.is_empty())
            .collect(),
        _ => vec![MarkedSamples {
            name: say!(lang, "legend-samples"),
            marker: Marker::new(Shape::Circle, if plan.method.teacher { BLUE } else { MUTED }, 0.8 * radius),
            rows: rows.collect(),
        }],
    }
}

/// Draws the training samples where `place` puts them, and says if some are left out.
pub fn overlay(chart: &mut Chart, plan: &Plan, place: impl Fn(usize) -> Point, lang: Lang) -> Option<String> {
    let data = &plan.prepared.data;
    for group in groups(plan, data, &plan.prepared.targets, lang) {
        chart.marks(group.rows.into_iter().map(&place), group.marker).named(group.name);
    }
    thinning(data, lang)
}

pub fn thinning(data: &Dataset, lang: Lang) -> Option<String> {
    (data.count() > MOST_MARKERS).then(|| say!(lang, "caption-thinned", shown = MOST_MARKERS, count = data.count()))
}

/// Hollow markers, numbered as in their table if they are few.
pub fn overlay_control(chart: &mut Chart, plan: &Plan, place: impl Fn(&Dataset, usize) -> Point, lang: Lang) {
    let Some((data, targets)) = &plan.prepared.control else { return };
    for group in groups(plan, data, targets, lang) {
        let (marker, name) = match targets {
            Targets::Classes(_) => (group.marker.hollow(), say!(lang, "legend-control-of", name = group.name)),
            _ => (Marker::new(Shape::Diamond, INK, group.marker.radius).hollow(), say!(lang, "legend-control")),
        };
        chart.marks(group.rows.into_iter().map(|k| place(data, k)), marker).named(name);
    }
    chart.tags((0..data.count()).filter(|_| data.count() <= 30).map(|k| (place(data, k), (k + 1).to_string())));
}

/// Holds the training and control samples.
pub fn input_axis(plan: &Plan, j: usize) -> Axis {
    let control = plan.prepared.control.iter().flat_map(|(data, _)| data.column(j));
    let (low, high) =
        extent(control.chain([plan.prepared.moments.least[j], plan.prepared.moments.most[j]])).unwrap_or_default();
    Axis::fit(names::input(plan, j), [low, high]).widened(0.02, 0.02)
}

/// The target of sample k as a height: its value, or its class's position.
fn height(targets: &Targets, k: usize) -> f64 {
    match targets {
        Targets::None => 0.0,
        Targets::Classes(classes) => classes[k].into(),
        Targets::Values(values) => values[k],
    }
}

/// `y` is an input, or None for the target.
fn scatter(plan: &Plan, x: usize, y: Option<usize>, shrink: f64, lang: Lang) -> Chart<'_> {
    let (data, targets, labelling) = (&*plan.prepared.data, &plan.prepared.targets, &plan.prepared.labelling);
    let heights = (0..data.count()).map(move |k| height(targets, k));
    let y_axis = match (y, targets) {
        (Some(y), _) => input_axis(plan, y),
        (None, Targets::Values(_)) => Axis::fit(names::target(plan), heights.clone()),
        (None, _) => Axis::names(
            say!(lang, "axis-class"),
            (0..labelling.names().len()).map(|class| names::class(labelling, class, lang)).collect(),
        ),
    };
    let mut chart = Chart::new(input_axis(plan, x), y_axis);
    let place = move |k: usize| [data.row(k)[x], y.map_or(height(targets, k), |y| data.row(k)[y])];
    let bar = (y.is_some() && matches!(targets, Targets::Values(_)))
        .then(|| ColourBar::banded(&names::target(plan), heights, Ramp::Viridis, false));
    chart.colour_bar.clone_from(&bar);
    let is_shaded = bar.is_some();
    let tint = move |k: usize| -> Colour {
        bar.as_ref().map_or(colour(targets.class(k).unwrap_or(0)), |bar| bar.colour(height(targets, k)))
    };
    for group in groups(plan, data, targets, lang) {
        let marker = group.marker.sized((group.marker.radius * shrink).max(4.0));
        match (data.count() > MOST_MARKERS, is_shaded) {
            (false, true) => group.rows.iter().fold(&mut chart, |chart, &k| {
                chart.marks([place(k)], Marker { fill: tint(k), ..marker.sized(marker.radius + 2.0) })
            }),
            (false, false) => chart.marks(group.rows.into_iter().map(place), marker),
            (true, _) => chart.marks([], Marker { shape: Shape::Circle, ..marker }),
        };
        if matches!(targets, Targets::Classes(_)) {
            chart.named(group.name);
        }
    }
    if data.count() > MOST_MARKERS {
        // A panel among several is too small to show more.
        let step = if shrink < 1.0 { data.count().div_ceil(MOST_IN_PANEL) } else { 1 };
        let row = move |at: usize| at * step + if step > 1 { at * 7919 % step } else { 0 };
        chart.cloud(data.count() / step, move |at| (place(row(at)), tint(row(at))));
    }
    chart
}

/// At most `count` inputs, in their own order: those whose mean differs most between classes, or
/// that go most closely with a continuous target.
fn telling_inputs(plan: &Plan, count: usize) -> Vec<usize> {
    let (prepared, moments) = (&plan.prepared, &plan.prepared.moments);
    let rows: Vec<_> = thinned(prepared.data.count(), 2003).collect();
    let tells = |j: usize| {
        let with = |d: &Vec<f64>| {
            rows.iter().map(|&k| d[k] * (prepared.data.row(k)[j] - moments.mean[j])).sum::<f64>()
                - rows.iter().map(|&k| d[k]).sum::<f64>()
                    * rows.iter().map(|&k| prepared.data.row(k)[j] - moments.mean[j]).sum::<f64>()
                    / rows.len() as f64
        };
        prepared.outputs.iter().take(8).map(|d| with(d).abs()).sum::<f64>() / moments.deviation[j].max(1e-300)
    };
    let mut inputs: Vec<_> = (0..prepared.data.inputs()).map(|j| (tells(j), j)).collect();
    inputs.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut inputs: Vec<_> = inputs.into_iter().take(count).map(|(_, j)| j).collect();
    inputs.sort_unstable();
    inputs
}

pub fn draw(plan: &Plan, lang: Lang) -> Figure {
    let (inputs, count) = (plan.prepared.data.inputs(), plan.prepared.data.count());
    let continuous = matches!(plan.prepared.targets, Targets::Values(_));
    let shown = telling_inputs(plan, if continuous { 6 } else { 4 });
    let views: Vec<_> = match inputs {
        2 => vec![(0, Some(1))],
        _ if inputs == 1 || continuous => shown.iter().map(|&x| (x, None)).collect(),
        _ => shown.iter().flat_map(|&x| shown.iter().filter(move |&&y| y > x).map(move |&y| (x, Some(y)))).collect(),
    };
    let charts =
        views.iter().map(|&(x, y)| scatter(plan, x, y, if views.len() > 1 { 0.7 } else { 1.0 }, lang)).collect();
    let chosen = (shown.len() < inputs).then(|| say!(lang, "caption-some-inputs", shown = shown.len(), count = inputs));
    let shown = count / count.div_ceil(MOST_IN_PANEL);
    let thinned =
        (views.len() > 1 && shown < count).then(|| say!(lang, "caption-thinned", shown = shown, count = count));
    Figure::new(
        panels(charts, if views.len() == 4 { 2 } else { 3 }, lang),
        [Some(say!(lang, "caption-samples", count = count)), chosen, thinned],
    )
}
