//! E along a line or over a plane of the weights, as the background for a search.

use super::names;
use crate::base::statistics::{dot, extent, norm, spaced};
use crate::math::neuron::Geometry;
use crate::present::chart::theme::{BLUE, Pen, Ramp};
use crate::present::chart::{Axis, Chart, ColourBar, HeightGrid, Point};
use crate::present::lang::{Lang, say};
use crate::studies::landscape::Landscape;
use crate::studies::plan::Plan;

const CURVE_POINTS: usize = 900;

/// The weights `origin + a·across + b·up`, or with no `up`, the line `origin + a·across`.
pub struct Terrain<'a> {
    pub landscape: Landscape<'a>,
    origin: Vec<f64>,
    across: Vec<f64>,
    up: Option<Vec<f64>>,
    /// The weights along the axes, unless the plane is oblique.
    pub positions: Vec<usize>,
    grid: [usize; 2],
}

/// The ranges along the two axes.
pub type Window = [[f64; 2]; 2];

impl<'a> Terrain<'a> {
    fn spanned(
        plan: &'a Plan,
        origin: Vec<f64>,
        across: Vec<f64>,
        up: Option<Vec<f64>>,
        positions: Vec<usize>,
    ) -> Self {
        const WORK: usize = 40_000_000;
        let grid = if plan.prepared.samples.values().len() > 400 { [113, 75] } else { HeightGrid::FINE };
        let points = if up.is_some() { grid[0] * grid[1] } else { 8 * CURVE_POINTS };
        Self {
            landscape: Landscape::new(plan, (WORK / (points * plan.slots.count())).max(200)),
            origin,
            across,
            up,
            positions,
            grid,
        }
    }

    /// Along one or two weights, with the others as in `base`.
    pub fn along(plan: &'a Plan, base: &[f64], positions: &[usize]) -> Self {
        let unit =
            |position: usize| (0..plan.slots.count()).map(|j| f64::from(u8::from(j == position))).collect::<Vec<_>>();
        let origin = (0..plan.slots.count()).map(|j| if positions.contains(&j) { 0.0 } else { base[j] }).collect();
        Self::spanned(
            plan,
            origin,
            unit(positions[0]),
            positions.get(1).map(|&position| unit(position)),
            positions.to_vec(),
        )
    }

    /// Along the free weights if they are one or two. Otherwise the plane through the start of
    /// `path`, its end, and its point farthest from the line between those.
    pub fn under(plan: &'a Plan, path: &[&[f64]]) -> Self {
        // Of a run that starts too far out to be drawn, nothing is left.
        let origin = [&vec![0.0; plan.slots.count()][..]];
        let path = if path.is_empty() { &origin } else { path };
        let (free, start) = (&plan.slots.free, path[0]);
        if free.len() <= 2 {
            return Self::along(plan, start, if free.is_empty() { &[0] } else { free });
        }
        let from_start = |weights: &[f64]| weights.iter().zip(start).map(|(w, start)| w - start).collect::<Vec<_>>();
        let axes = || {
            free.iter()
                .map(|&position| (0..start.len()).map(|j| f64::from(u8::from(j == position))).collect::<Vec<_>>())
                .take(2)
        };
        let unit = |vector: Vec<f64>| {
            Some(norm(&vector))
                .filter(|&length| length > 0.0 && length.is_finite())
                .map(|length| vector.iter().map(|part| part / length).collect::<Vec<_>>())
        };
        let across =
            path.iter().rev().map(|weights| from_start(weights)).chain(axes()).find_map(unit).unwrap_or_default();
        let sideways = |vector: Vec<f64>| {
            vector.iter().zip(&across).map(|(part, along)| part - along * dot(&vector, &across)).collect::<Vec<_>>()
        };
        let longest = |vectors: &mut dyn Iterator<Item = Vec<f64>>| vectors.max_by(|a, b| norm(a).total_cmp(&norm(b)));
        let straying = longest(&mut path.iter().map(|weights| sideways(from_start(weights))))
            .filter(|vector| norm(vector) > 1e-9 * norm(&from_start(path[path.len() - 1])));
        let up = straying.and_then(unit).or_else(|| longest(&mut axes().map(sideways)).and_then(unit));
        Self::spanned(plan, start.to_vec(), across, up, Vec::new())
    }

    pub fn is_curve(&self) -> bool {
        self.up.is_none()
    }

    fn weights_at(&self, [a, b]: Point, weights: &mut [f64]) {
        for (j, weight) in weights.iter_mut().enumerate() {
            *weight = self.origin[j] + a * self.across[j] + self.up.as_ref().map_or(0.0, |up| b * up[j]);
        }
    }

    /// Where these weights are on the chart. On a curve, the height is E.
    pub fn locate(&self, path: &[&[f64]]) -> Vec<Point> {
        let along = |direction: &[f64], weights: &[f64]| {
            (0..direction.len()).map(|j| (weights[j] - self.origin[j]) * direction[j]).sum::<f64>()
        };
        let heights = match &self.up {
            Some(up) => path.iter().map(|weights| along(up, weights)).collect(),
            None => self.landscape.errors(path.len(), |at, weights| weights.copy_from_slice(path[at])),
        };
        path.iter().zip(heights).map(|(weights, height)| [along(&self.across, weights), height]).collect()
    }

    /// How far along an axis b·u must go to change by about 1.
    pub fn unit(&self, axis: usize) -> f64 {
        let (plan, moments) = (self.landscape.plan, &self.landscape.plan.prepared.moments);
        if plan.method.neuron.about().geometry == Geometry::Ball {
            return plan.reach(&plan.knobs.numbers) / 4.0;
        }
        let direction = if axis == 0 { &self.across } else { self.up.as_ref().unwrap_or(&self.across) };
        let size = |j: usize| {
            (j + plan.slots.first)
                .checked_sub(1)
                .map_or(1.0, |input| norm(&[moments.mean[input], moments.deviation[input]]))
        };
        1.0 / (plan.steepness(&plan.knobs.numbers)
            * norm(&direction.iter().enumerate().map(|(j, part)| part * size(j)).collect::<Vec<_>>()))
        .max(1e-100)
    }

    /// Holds `points`, with a margin that is at least `units` of `unit`.
    pub fn around(&self, points: &[Point], margin: f64, units: f64) -> Window {
        [0, 1].map(|axis| {
            let (low, high) = extent(points.iter().map(|point| point[axis])).unwrap_or_default();
            let pad = (margin * (high - low)).max(units * self.unit(axis) - (high - low) / 2.0);
            [low - pad, high + pad]
        })
    }

    pub fn axes(&self, window: Window, lang: Lang) -> [Axis; 2] {
        let oblique = [say!(lang, "axis-along"), say!(lang, "axis-across")];
        [0, 1].map(|axis| {
            Axis::linear(
                self.positions
                    .get(axis)
                    .map_or(oblique[axis].clone(), |&position| names::weight(self.landscape.plan, position)),
                window[axis],
            )
        })
    }

    pub fn curve(&self, [low, high]: [f64; 2]) -> Vec<Point> {
        let xs: Vec<_> = spaced(low, high, CURVE_POINTS).collect();
        let errors = self.landscape.errors(xs.len(), |at, weights| self.weights_at([xs[at], 0.0], weights));
        xs.into_iter().zip(errors).map(Into::into).collect()
    }

    pub fn slope(&self, [low, high]: [f64; 2]) -> Vec<Point> {
        let xs: Vec<_> = spaced(low, high, CURVE_POINTS).collect();
        let slopes =
            self.landscape.slopes(self.positions[0], xs.len(), |at, weights| self.weights_at([xs[at], 0.0], weights));
        xs.into_iter().zip(slopes).map(Into::into).collect()
    }

    /// A grid for a surface, finer along the axis where E changes more.
    pub fn mesh(&self, axes: &[Axis; 2]) -> HeightGrid {
        const PROBES: usize = 24;
        let probe = self.heights(Some([PROBES; 2]), axes).values;
        let change = |step: usize| {
            (0..probe.len() - PROBES)
                .filter(|at| at % PROBES + 1 < PROBES)
                .map(|at| (probe[at + step] - probe[at]).abs())
                .sum::<f64>()
        };
        let ratio = Some((change(1) / change(PROBES)).sqrt())
            .filter(|ratio| !ratio.is_nan())
            .map_or(1.0, |ratio| ratio.clamp(0.6, 1.7));
        self.heights(Some([64.0 * ratio, 64.0 / ratio].map(|nodes| nodes as usize)), axes)
    }

    fn heights(&self, size: Option<[usize; 2]>, [x, y]: &[Axis; 2]) -> HeightGrid {
        let size = size.unwrap_or(self.grid);
        HeightGrid {
            size,
            values: self
                .landscape
                .errors(size[0] * size[1], |at, weights| self.weights_at(HeightGrid::node(size, x, y, at), weights)),
        }
    }

    /// The curve of E, or its contours, for each window. Contours share one colour scale.
    pub fn charts(&self, windows: &[Window], ramp: Ramp, lang: Lang) -> Vec<Chart<'static>> {
        let axes = windows.iter().map(|&window| self.axes(window, lang));
        if self.is_curve() {
            let chart = |[x, _]: [Axis; 2]| {
                let curve = self.curve(x.range());
                let name = format!("E({})", x.label);
                let mut chart = Chart::new(x, Axis::fit("E", curve.iter().map(|point| point[1])).widened(0.04, 0.04));
                chart.line(curve, Pen::new(BLUE, 3.5)).named(name);
                chart
            };
            return axes.map(chart).collect();
        }
        let mut grids: Vec<([Axis; 2], HeightGrid)> = Vec::new();
        for (at, axes) in axes.enumerate() {
            let repeated = grids.last().filter(|_| windows[at - 1] == windows[at]).map(|(_, grid)| grid.clone());
            let grid = repeated.unwrap_or_else(|| self.heights(None, &axes));
            grids.push((axes, grid));
        }
        let bar = ColourBar::banded(
            "E",
            grids.iter().flat_map(|(_, grid)| grid.values.iter().copied()),
            ramp,
            ramp == Ramp::Terrain,
        );
        let chart = |([x, y], grid): ([Axis; 2], HeightGrid)| {
            let mut chart = Chart::new(x, y);
            chart.contours(grid, bar.clone());
            chart
        };
        grids.into_iter().map(chart).collect()
    }

    /// What a caption must add: the weights held fixed, the plane, an estimate from part of the table.
    pub fn remarks(&self, lang: Lang) -> Option<String> {
        let plan = self.landscape.plan;
        let held: Vec<_> = (0..plan.slots.count()).filter(|position| !self.positions.contains(position)).collect();
        let remarks = [
            self.positions.is_empty().then(|| say!(lang, "caption-oblique", count = plan.slots.free.len())),
            (!self.positions.is_empty() && (1..=6).contains(&held.len())).then(|| {
                say!(lang, "caption-held", weights = names::assignments(plan, held.iter().copied(), &self.origin, lang))
            }),
            (!self.positions.is_empty() && held.len() > 6).then(|| say!(lang, "caption-others-held")),
            (plan.prepared.neurons() > 1).then(|| names::which_neuron(plan, 0, lang)),
            self.landscape.estimated_from().map(|count| say!(lang, "caption-estimated", count = count)),
        ];
        Some(remarks.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|remarks| !remarks.is_empty())
    }
}
