//! The figures that follow a control as it moves: the report's own, on axes that a click can be read from.

use super::subject::Subject;
use super::trajectory::{draw_path, framed_rows, weights};
use super::{catalogue, course, plane};
use crate::present::chart::theme::{Marker, Pen, Ramp};
use crate::present::chart::{Axis, Chart, Point};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::spec::FigureKind::{self, *};
use crate::studies::names;
use crate::studies::plan::Plan;
use crate::studies::single::training::Training;
use crate::studies::terrain::{Terrain, Window};

/// More weights than this are not set one by one.
pub const MOST_NAMED_WEIGHTS: usize = 8;

#[derive(Clone, Copy)]
pub struct LiveFigures<'a> {
    pub training: &'a Training<'a>,
    /// Another run, to lay under it.
    pub pinned: Option<&'a Training<'a>>,
    pub lang: Lang,
}

/// The positions of the weights that the error map runs along: `asked`, or the last two that learn.
/// Empty where there is no such map.
pub fn map_axes(plan: &Plan, asked: &[usize]) -> Vec<usize> {
    let free = &plan.slots.free;
    match *asked {
        _ if plan.method.rule.is_none() || plan.prepared.neurons() > 1 => Vec::new(),
        _ if plan.slots.count() > MOST_NAMED_WEIGHTS => Vec::new(),
        [x, y] if x != y && free.contains(&x) && free.contains(&y) => vec![x, y],
        _ => free[free.len().saturating_sub(2)..].to_vec(),
    }
}

/// Samples by class, where no neuron can be trained on them, or it has diverged.
pub fn bare_plane(axes: [Axis; 2], classes: Vec<(String, Vec<Point>)>, lang: Lang) -> Figure {
    let [x, y] = axes;
    let mut chart = Chart::new(x, y);
    chart.is_canvas = true;
    for (class, (name, points)) in classes.into_iter().enumerate() {
        chart.marks(points, Marker::series(class)).named(name);
    }
    Figure::plain(chart.render(lang), String::new())
}

impl LiveFigures<'_> {
    fn first_of(self, kinds: &[FigureKind]) -> Figure {
        let subject = Subject { plan: self.training.plan, training: Some(self.training), lang: self.lang };
        let usual = catalogue::defaults(subject);
        let kind = kinds.iter().find(|kind| usual.contains(kind)).or(kinds.last()).copied().unwrap_or(Error);
        (catalogue::sketch(kind.into(), subject).draw)()
    }

    /// What the trained neuron answers. Two inputs are shown over `window`, if there is one.
    pub fn answers(self, window: Option<Window>) -> Figure {
        let Self { training, pinned, lang } = self;
        let (plan, data) = (training.plan, &training.plan.prepared.data);
        if data.inputs() != 2 || training.quality.is_none() || !plan.prepared.coding.several().is_empty() {
            return self.first_of(&[Response, WeightPicture, Confusion, Outputs, Residuals, Samples]);
        }
        let window = window.unwrap_or_else(|| plane::window(plan));
        let (mut chart, caption) =
            plane::map_chart(training, [0, 1].map(|j| Axis::linear(names::input(plan, j), window[j])), lang);
        let has_boundary = |other: &&Training| {
            let prepared = &other.plan.prepared;
            prepared.data.inputs() == 2 && prepared.neurons() == 1 && prepared.threshold().is_some()
        };
        if let Some(pinned) = pinned.filter(has_boundary) {
            let line = plane::boundary(pinned.plan, &pinned.course.last().weights, window);
            chart.line(line, Pen::PINNED).named(say!(lang, "legend-pinned"));
        }
        Figure::plain(chart.render(lang), caption)
    }

    /// The path of the weights, over E along `axes`; or what comes nearest to that.
    pub fn search(self, axes: &[usize]) -> Figure {
        let Self { training, pinned, lang } = self;
        if axes.is_empty() {
            return self.first_of(&[Directions, Trajectory, Weights, Outputs, Scheme]);
        }
        let (plan, rows) = (training.plan, &training.course.rows);
        let held = if training.quality.is_some() { training.course.last() } else { training.course.first() };
        let terrain = Terrain::along(plan, &held.weights, axes);
        let points = terrain.locate(&weights(training, rows));
        let has_same_weights =
            |other: &&Training| other.plan.slots.names() == plan.slots.names() && other.plan.method.rule.is_some();
        let under = pinned.filter(has_same_weights).map(|other| terrain.locate(&weights(other, framed_rows(other))));

        let framed: Vec<_> =
            points[..framed_rows(training).len()].iter().chain(under.iter().flatten()).copied().collect();
        let window = terrain.around(&framed, 0.35, if terrain.is_curve() { 5.0 } else { 2.0 });
        let mut chart = terrain.charts(&[window], Ramp::Terrain, lang).swap_remove(0);
        if let Some(under) = under {
            chart.line(under, Pen::PINNED).named(say!(lang, "legend-pinned"));
        }
        draw_path(&mut chart, &points, rows, 0, !terrain.is_curve(), lang);
        let is_projected = plan.slots.free.len() > axes.len();
        let caption = [
            Some(say!(lang, "caption-trajectory", count = training.result.cycles)),
            training.quality.is_none().then(|| say!(lang, "caption-leaves-frame")),
            terrain.remarks(lang),
            is_projected.then(|| say!(lang, "caption-projected")),
        ];
        Figure::new(chart.render(lang), caption)
    }

    pub fn error(self) -> Figure {
        course::error(self.training, self.pinned, self.lang)
    }
}
