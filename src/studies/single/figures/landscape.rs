//! E as a function of the weights, without any search on it.

use super::subject::Subject;
use crate::present::chart::theme::{MUTED, Pen, Ramp};
use crate::present::chart::{Axis, Chart, ColourBar, Surface};
use crate::present::figure::Figure;
use crate::present::lang::say;
use crate::spec::{FigureKind, FigureSpec};
use crate::studies::names;
use crate::studies::terrain::{Terrain, Window};

/// The first neuron's weights at the start and, if it did not diverge, at the end.
fn landmarks(Subject { plan, training, .. }: Subject) -> Vec<Vec<f64>> {
    let mut start = Vec::new();
    plan.start(&plan.knobs, &mut start);
    start.truncate(plan.slots.count());
    plan.to_shown(&plan.knobs, &mut start);
    let end = training
        .filter(|training| training.quality.is_some())
        .map(|training| training.course.last().weights[..plan.slots.count()].to_vec());
    std::iter::once(start).chain(end).collect()
}

/// The spec's ranges, or else wide enough to show the plateaus on every side.
fn window(terrain: &Terrain, landmarks: &[Vec<f64>], figure: &FigureSpec) -> Window {
    let mut points = terrain.locate(&landmarks.iter().map(Vec::as_slice).collect::<Vec<_>>());
    points.push([0.0, 0.0]);
    let [x, y] = terrain.around(&points, 0.6, 10.0);
    [figure.x.unwrap_or(x), figure.y.unwrap_or(y)]
}

fn over_two_weights<'a>(subject: Subject<'a>, figure: &FigureSpec) -> (Terrain<'a>, Window) {
    let (landmarks, free) = (landmarks(subject), &subject.plan.slots.free);
    let positions = if free.len() > 1 {
        [free[0], free[1]]
    } else {
        Some(free.first().map_or(1, |&free| free.max(1))).map_or([0, 1], |second| [0, second])
    };
    let terrain = Terrain::along(subject.plan, &landmarks[landmarks.len() - 1], &positions);
    let window = window(&terrain, &landmarks, figure);
    (terrain, window)
}

pub fn surface(subject: Subject, figure: &FigureSpec) -> Figure {
    let (lang, (terrain, window)) = (subject.lang, over_two_weights(subject, figure));
    let axes = terrain.axes(window, lang);
    let heights = terrain.mesh(&axes);
    let ([x, y], bar) = (axes, ColourBar::banded("E", heights.values.iter().copied(), Ramp::Viridis, false));
    let caption = say!(lang, "caption-error-surface", x = x.label, y = y.label);
    let surface = Surface {
        facets: Surface::facets_of(&heights, &x, &y),
        x,
        y,
        bar: ColourBar { bands: None, ..bar },
        mesh: 0.13,
        marks: Vec::new(),
        is_ridge: false,
    };
    Figure::new(surface.render(lang), [Some(caption), terrain.remarks(lang)])
}

pub fn map(subject: Subject, figure: &FigureSpec) -> Figure {
    let (lang, (terrain, window)) = (subject.lang, over_two_weights(subject, figure));
    let chart = terrain.charts(&[window], Ramp::Viridis, lang).swap_remove(0);
    let caption = say!(lang, "caption-error-map", x = chart.x.label, y = chart.y.label);
    Figure::new(chart.render(lang), [Some(caption), terrain.remarks(lang)])
}

/// E, or its derivative, along one weight; a curve for each value that the spec gives to another.
pub fn curves(subject: Subject, figure: &FigureSpec) -> Figure {
    let (Subject { plan, lang, .. }, landmarks) = (subject, landmarks(subject));
    let varied = figure.at.as_ref().and_then(|(number, values)| Some((plan.slots.position_of(*number)?, values)));
    let candidates = plan.slots.free.iter().copied().rev().chain((0..plan.slots.count()).rev());
    let position =
        candidates.into_iter().find(|&position| varied.is_none_or(|(other, _)| other != position)).unwrap_or(0);
    let base = &landmarks[landmarks.len() - 1];
    let bases: Vec<_> = match varied {
        Some((other, values)) => values
            .iter()
            .map(|&value| (0..base.len()).map(|j| if j == other { value } else { base[j] }).collect())
            .collect(),
        None => vec![base.clone()],
    };
    let terrains: Vec<_> = bases.iter().map(|base| Terrain::along(plan, base, &[position])).collect();
    let (range, name, is_slope) = (
        window(&terrains[0], &landmarks, figure)[0],
        names::weight(plan, position),
        figure.kind == FigureKind::ErrorSlope,
    );
    let curves: Vec<_> =
        terrains.iter().map(|terrain| if is_slope { terrain.slope(range) } else { terrain.curve(range) }).collect();

    let mut chart = Chart::new(
        Axis::linear(&name, range),
        Axis::fit(
            if is_slope { format!("∂E/∂{name}") } else { "E".into() },
            curves.iter().flatten().map(|point| point[1]),
        ),
    );
    if is_slope {
        chart.rule(1, 0.0, Pen::new(MUTED, 1.5));
    }
    for (series, (curve, base)) in curves.into_iter().zip(&bases).enumerate() {
        chart.line(curve, Pen { width: 4.0, ..Pen::series(series) });
        varied.into_iter().for_each(|(other, _)| _ = chart.named(names::assignments(plan, [other], base, lang)));
    }
    let caption = if is_slope {
        say!(lang, "caption-error-slope", weight = name)
    } else {
        say!(lang, "caption-error-curve", weight = name)
    };
    let remarks = match varied {
        Some((other, values)) if values.len() > 1 => Some(say!(
            lang,
            "caption-curve-for-each",
            weight = names::weight(plan, other),
            values = lang.and(values.iter().map(|&value| lang.given(value)))
        )),
        _ => terrains[0].remarks(lang),
    };
    Figure::new(chart.render(lang), [Some(caption), remarks])
}
