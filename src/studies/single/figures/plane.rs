//! A neuron with two inputs: its answer over their plane, and the boundary between the classes.

use std::f64::consts::TAU;

use super::answers::{target, targets};
use super::samples::{groups, input_axis, overlay, overlay_control, thinning};
use crate::base::statistics::{distance, dot, extent, norm, spaced, thinned};
use crate::math::neuron::{Geometry, Outputs};
use crate::model::{Coding, Targets};
use crate::present::chart::theme::{
    GREEN, INK, MUTED, Marker, ORANGE, PURPLE, Pen, Ramp, SKY, Shape, WHITE, colour, mix,
};
use crate::present::chart::{Axis, Chart, ColourBar, Facet, HeightGrid, Point, Surface, clip_polygon};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say, sentences};
use crate::studies::course::TraceRow;
use crate::studies::names;
use crate::studies::plan::Plan;
use crate::studies::single::training::Training;
use crate::studies::terrain::Window;

fn axes(plan: &Plan) -> [Axis; 2] {
    [0, 1].map(|j| input_axis(plan, j))
}

pub fn window(plan: &Plan) -> Window {
    axes(plan).map(|axis| axis.range())
}

fn corners([[left, right], [bottom, top]]: Window) -> [Point; 4] {
    [[left, bottom], [right, bottom], [right, top], [left, top]]
}

/// u at a point, for weights in the data's own units.
fn weighted_sum(plan: &Plan, weights: &[f64], point: Point) -> f64 {
    dot(&weights[1 - plan.slots.first..][..2], &point) + if plan.slots.first == 0 { weights[0] } else { 0.0 }
}

/// Where the class changes, for one neuron's weights in the data's own units: a line, a circle or two rays.
pub fn boundary(plan: &Plan, weights: &[f64], window: Window) -> Vec<Point> {
    let Some(threshold) = plan.prepared.threshold() else { return Vec::new() };
    match plan.method.neuron.about().geometry {
        Geometry::Ball => {
            let radius = weights[0].abs() * (-2.0 * libm::log(threshold)).sqrt();
            spaced(0.0, TAU, 121)
                .map(|angle| [weights[1] + radius * libm::cos(angle), weights[2] + radius * libm::sin(angle)])
                .collect()
        }
        Geometry::Direction => {
            let (heading, opening) = (libm::atan2(weights[1], weights[0]), libm::acos(threshold / norm(weights)));
            let far = 2.0 * corners(window).iter().map(|corner| norm(corner)).fold(0.0, f64::max);
            let ray = |angle: f64| [far * libm::cos(angle), far * libm::sin(angle)];
            if opening.is_nan() { Vec::new() } else { vec![ray(heading - opening), [0.0, 0.0], ray(heading + opening)] }
        }
        Geometry::Plane | Geometry::Axis => {
            let (level, corners) = (plan.boundary(&plan.knobs.numbers.neuron_keys), corners(window));
            let height = |point| weighted_sum(plan, weights, point) - level;
            let crossing = |at: usize| {
                let (from, to) = (corners[at], corners[(at + 1) % 4]);
                ((height(from) >= 0.0) != (height(to) >= 0.0)).then(|| {
                    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * height(from) / (height(from) - height(to)))
                })
            };
            (0..4).filter_map(crossing).collect()
        }
    }
}

fn heights(training: &Training, size: [usize; 2], [x, y]: &[Axis; 2]) -> HeightGrid {
    let (points, mut values): (Vec<_>, _) =
        ((0..size[0] * size[1]).flat_map(|at| HeightGrid::node(size, x, y, at)).collect(), Vec::new());
    training.model.answer_each(&points, |_, answer| values.push(answer.y[0]));
    HeightGrid { size, values }
}

/// For classes, a scale with the threshold in its middle.
fn colour_bar(training: &Training, values: impl Iterator<Item = f64>, ramp_for_classes: Ramp) -> ColourBar {
    let (low, high) = extent(values.chain(targets(training))).unwrap_or_default();
    match (training.plan.prepared.threshold(), training.plan.method.neuron.about().outputs) {
        (Some(_), Outputs::Between(low, high)) => {
            ColourBar { bands: Some(10), ..ColourBar::smooth(Axis::linear("y", [low, high]), ramp_for_classes) }
        }
        (Some(threshold), _) => {
            let reach = (high - threshold).max(threshold - low);
            ColourBar {
                bands: Some(12),
                ..ColourBar::smooth(Axis::linear("y", [threshold - reach, threshold + reach]), ramp_for_classes)
            }
        }
        (None, _) => ColourBar::banded("y", [low, high], Ramp::Viridis, false),
    }
}

fn overlay_all(chart: &mut Chart, training: &Training, lang: Lang) -> Option<String> {
    let (plan, data) = (training.plan, &training.plan.prepared.data);
    let place = |k: usize| [data.row(k)[0], data.row(k)[1]];
    let thinning = match (&plan.prepared.targets, chart.colour_bar.clone()) {
        (Targets::Values(values), Some(bar)) => {
            let shaded = |k: usize| Marker { edge: WHITE, ..Marker::new(Shape::Circle, bar.colour(values[k]), 10.0) };
            thinned(data.count(), 1500)
                .fold(&mut *chart, |chart, k| chart.marks([place(k)], shaded(k)))
                .named(say!(lang, "legend-samples-shaded"));
            thinning(data, lang)
        }
        _ => overlay(chart, plan, place, lang),
    };
    if training.result.misclassified.is_some_and(|wrong| (1..=40).contains(&wrong)) && thinning.is_none() {
        let wrong =
            (0..data.count()).filter(|&k| training.model.answer(data.row(k)).class != plan.prepared.targets.class(k));
        chart.marks(wrong.map(place), Marker::new(Shape::Ring, INK, 20.0)).named(say!(lang, "legend-misclassified"));
    }
    overlay_control(chart, plan, |data, k| [data.row(k)[0], data.row(k)[1]], lang);
    thinning
}

pub fn map(training: &Training, lang: Lang) -> Figure {
    let (chart, caption) = map_chart(training, axes(training.plan), lang);
    Figure::plain(chart.render(lang), caption)
}

pub fn map_chart<'a>(training: &'a Training, axes: [Axis; 2], lang: Lang) -> (Chart<'a>, String) {
    let (plan, model) = (training.plan, &training.model);
    let (about, window) = (plan.method.neuron.about(), [axes[0].range(), axes[1].range()]);
    let has_levels = matches!(about.outputs, Outputs::Levels(..)) && plan.prepared.threshold().is_some();
    let by_regions = has_levels || model.weights.len() > 1 || plan.slots.units > 1;
    let mut chart = Chart::new(axes[0].clone(), axes[1].clone());
    if by_regions {
        // A unit takes the colour of the class that it wins most of, if that tells the units apart.
        let wins = training.quality.as_ref().map_or(&[][..], |quality| &quality.confusion);
        let mut series: Vec<_> = (0..model.classes().len())
            .map(|unit| (0..wins.len()).max_by_key(|&class| wins[class][unit]).unwrap_or(unit))
            .collect();
        if plan.slots.units == 1 || (1..series.len()).any(|at| series[..at].contains(&series[at])) {
            series = (0..series.len()).collect();
        }
        let tints: Vec<_> = series.into_iter().map(|series| mix(WHITE, colour(series), 0.2)).collect();
        tints
            .iter()
            .enumerate()
            .filter(|_| plan.slots.units > 1)
            .for_each(|(unit, &tint)| chart.legend_patch(names::answer(plan, unit, lang), tint));
        chart.regions(move |points| {
            let mut colours = Vec::with_capacity(points.len());
            model.answer_each(points.as_flattened(), |_, answer| colours.push(tints[answer.class.unwrap_or(0)]));
            colours
        });
    } else {
        let heights = heights(training, HeightGrid::FINE, &axes);
        let bar = colour_bar(training, heights.values.iter().copied(), Ramp::Classes);
        chart.contours(heights, bar);
    }
    if model.weights.len() == 1 && plan.prepared.threshold().is_some() {
        chart
            .line(boundary(plan, &training.course.last().weights, window), Pen::new(INK, 3.5))
            .named(say!(lang, "legend-boundary"));
    }
    let thinning = overlay_all(&mut chart, training, lang);
    (
        chart,
        sentences([Some(if by_regions { say!(lang, "caption-regions") } else { say!(lang, "caption-map") }), thinning]),
    )
}

pub fn stages(training: &Training, lang: Lang) -> Figure {
    const EARLY: [Pen; 5] = [
        Pen::new(MUTED, 3.2).dotted(),
        Pen::new(SKY, 3.2).dashed(),
        Pen::new(GREEN, 3.2),
        Pen::new(ORANGE, 3.2).dashed(),
        Pen::new(PURPLE, 3.2),
    ];
    let (plan, [x, y], course) = (training.plan, axes(training.plan), &training.course);
    let window = [x.range(), y.range()];
    let line = |row: &TraceRow| boundary(plan, &row.weights, window);
    let crosses = |row: &TraceRow| {
        line(row)
            .windows(2)
            .map(|ends| {
                distance(&[x.share(ends[0][0]), y.share(ends[0][1])], &[x.share(ends[1][0]), y.share(ends[1][1])])
            })
            .sum::<f64>()
            > 0.15
    };
    let first = course.rows.iter().find(|row| crosses(row)).unwrap_or(course.last());
    let mut stages = course.stages_from(first.cycle, EARLY.len() + 1);
    stages.retain(|row| crosses(row) || row.cycle == course.last().cycle);
    let mut chart = Chart::new(x, y);
    for (at, row) in stages.iter().enumerate() {
        chart.line(line(row), if at + 1 == stages.len() { Pen::new(INK, 4.5) } else { EARLY[at] }).named(say!(
            lang,
            "legend-cycle",
            cycle = row.cycle
        ));
    }
    let any_outside = first.cycle > 0 || line(course.last()).is_empty();
    let thinning = overlay(&mut chart, plan, |k| [plan.prepared.data.row(k)[0], plan.prepared.data.row(k)[1]], lang);
    Figure::new(
        chart.render(lang),
        [Some(say!(lang, "caption-stages")), any_outside.then(|| say!(lang, "caption-stage-outside")), thinning],
    )
}

/// y = f(u) is level along lines of equal u, so strips between such lines follow even a cliff exactly.
fn strips(training: &Training, window: Window) -> Vec<Facet> {
    let (plan, weights) = (training.plan, training.model.own_weights(0));
    let u = |point| weighted_sum(plan, &weights, point);
    let output = |u: f64| plan.method.neuron.activate(u, &training.numbers.neuron_keys).y;
    let y = |u: f64| {
        if let Coding::Values { offset, factor } = training.model.coding {
            (output(u) - offset) / factor
        } else {
            output(u)
        }
    };
    let (low, high) = extent(corners(window).map(u)).unwrap_or_default();
    let (rise, mut levels) = ((y(high) - y(low)).abs(), vec![low]);
    let mut ahead: Vec<_> = spaced(high, low, 25).take(24).collect();
    while let (Some(&from), Some(&to)) = (levels.last(), ahead.last()) {
        if (y(to) - y(from)).abs() > rise / 36.0 && to - from > 1e-5 * (high - low) && levels.len() < 400 {
            ahead.push((from + to) / 2.0);
        } else {
            levels.extend(ahead.pop());
        }
    }
    // A wall is cut by height as well, to be coloured from bottom to top.
    let strip = |from: f64, to: f64| {
        clip_polygon(&clip_polygon(&corners(window), |point| u(point) - from), |point| to - u(point))
    };
    let mut facets = Vec::new();
    for pair in levels.windows(2) {
        let parts = if (y(pair[1]) - y(pair[0])).abs() > rise / 2.0 && rise > 0.0 { 32 } else { 1 };
        let height = |point| {
            y(pair[0])
                + (y(pair[1]) - y(pair[0]))
                    * ((u(point) - pair[0]) / (pair[1] - pair[0]).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0)
        };
        let cuts: Vec<_> = spaced(pair[0], pair[1], parts + 1).collect();
        facets.extend(cuts.windows(2).map(|cut| {
            strip(cut[0], cut[1]).into_iter().map(|point| [point[0], point[1], height(point)]).collect::<Facet>()
        }));
    }
    facets
}

pub fn surface(training: &Training, lang: Lang) -> Figure {
    let (plan, axes) = (training.plan, axes(training.plan));
    let is_ridge = plan.method.neuron.about().geometry == Geometry::Plane;
    let facets = if is_ridge {
        strips(training, [axes[0].range(), axes[1].range()])
    } else {
        Surface::facets_of(&heights(training, [57, 57], &axes), &axes[0], &axes[1])
    };
    let bar = ColourBar {
        bands: None,
        ..colour_bar(training, facets.iter().flatten().map(|corner| corner[2]), Ramp::Classes)
    };
    let (data, [x, y]) = (&plan.prepared.data, axes);
    let mut marks: Vec<_> = groups(plan, data, &plan.prepared.targets, lang)
        .into_iter()
        .map(|group| {
            let marker = if plan.prepared.threshold().is_some() {
                group.marker
            } else {
                Marker { fill: colour(1), ..group.marker }
            };
            (
                group.name,
                marker.sized(marker.radius.min(10.0)),
                group.rows.iter().map(|&k| [data.row(k)[0], data.row(k)[1], target(training, k)]).collect(),
            )
        })
        .collect();
    marks.extend(plan.prepared.control.iter().map(|(data, _)| {
        let points =
            thinned(data.count(), 300).map(|k| data.row(k)).map(|x| [x[0], x[1], training.model.answer(x).y[0]]);
        (say!(lang, "legend-control"), Marker::new(Shape::Diamond, INK, 8.0).hollow(), points.collect())
    }));
    let surface = Surface { x, y, bar, facets, mesh: if is_ridge { 0.06 } else { 0.13 }, marks, is_ridge };
    Figure::new(surface.render(lang), [Some(say!(lang, "caption-surface")), thinning(data, lang)])
}
