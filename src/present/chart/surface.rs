//! A surface in three dimensions, painted from the back to the front.

use plotters::chart::{ChartBuilder, ChartContext};
use plotters::coord::cartesian::Cartesian3d;

use super::axis::Axis;
use super::backdrop::HeightGrid;
use super::canvas::{Canvas, FINE, Look, Series, pixel};
use super::colour_bar::ColourBar;
use super::geometry::{Area, Point};
use super::legend::Legend;
use super::picture::Picture;
use super::sheet::{Anchor, CANNOT_FAIL, Sheet, rgb, stroke};
use super::theme::{FAINT, HEIGHT, INK, MUTED, Marker, PANE, Pen, TEXT, WIDTH, mix};
use super::ticks::Ticks;
use crate::base::statistics::{dot, norm, thinned};
use crate::present::lang::Lang;

const LABEL_SIZE: f64 = 0.92 * TEXT;

/// A flat piece of the surface: its corners as x, y and height.
pub type Facet = Vec<[f64; 3]>;

pub struct Surface {
    pub x: Axis,
    pub y: Axis,
    /// Its axis is also the upright one.
    pub bar: ColourBar,
    pub facets: Vec<Facet>,
    /// How much darker than a facet its outline is.
    pub mesh: f64,
    /// Whether the facets are parallel strips, listed in order from one side to the other.
    pub is_ridge: bool,
    /// Named sets of points.
    pub marks: Vec<(String, Marker, Vec<[f64; 3]>)>,
}

/// The unit cube as seen: its nearest upright edge is at a = 1, b = 0.
type Cube = ChartContext<'static, Canvas, Cartesian3d<Ticks, Ticks, Ticks>>;

/// The cube is turned by some quarters, and then by the angle with this cosine and sine.
#[derive(Clone, Copy)]
struct Viewpoint {
    quarters: usize,
    turn: [f64; 2],
}

impl Viewpoint {
    fn nearness(self, [a, b, _]: [f64; 3]) -> f64 {
        a * self.turn[1] - b * self.turn[0]
    }

    /// How far each of the cube's axes runs across and up a room of this size.
    fn runs(self, width: f64, height: f64) -> [Point; 3] {
        let [cos, sin] = self.turn.map(|part| part / (self.turn[0] + self.turn[1]));
        [[width * cos, 0.44 * height * sin], [width * sin, 0.44 * height * cos], [0.0, 0.56 * height]]
    }

    /// Draws the floor and the two far walls, with their grid.
    fn cube(self, sheet: &Sheet, room: Area, [a, b, c]: [Ticks; 3]) -> Cube {
        const SIDE: i32 = 1 << 20;
        let mut cube = ChartBuilder::on(&sheet.root).build_cartesian_3d(a, b, c).expect(CANNOT_FAIL);
        let runs = self.runs(room.width, room.height);
        let [a, b, c] = runs.map(|run| run.map(|length| length * FINE / f64::from(SIDE)));
        // Written out, since plotters would turn the cube with the system's sine.
        let matrix = [
            [a[0], b[0], 0.0, room.left * FINE],
            [a[1], -b[1], -c[1], (room.bottom() - runs[0][1]) * FINE],
            [-self.turn[1], self.turn[0], 0.0, 0.0],
            [0.0, 0.0, 0.0, 1.0],
        ];
        cube.set_3d_pixel_range((SIDE, SIDE, SIDE)).with_projection(|_| matrix.into());
        let grid = stroke(mix(FAINT, PANE, 0.2), 1.0);
        cube.configure_axes().axis_panel_style(rgb(PANE)).bold_grid_style(grid).draw().expect(CANNOT_FAIL);
        cube
    }
}

/// Ticks, labels and titles. Plotters has no titles here, and would centre labels across a sloping axis.
fn label_axes(sheet: &Sheet, cube: &Cube, ticks: &[Ticks; 3], [cos, sin]: [f64; 2]) {
    let outwards = [[-sin - 0.1, 0.85 * cos], [cos + 0.05, 0.9 * sin], [-1.0, 0.0]];
    let at = |corner| pixel(cube.plotting_area().map_coordinate(&corner));
    for (side, (ticks, outwards)) in ticks.iter().zip(outwards).enumerate() {
        let away = |share: f64, distance: f64| {
            let [x, y] = at([(share, 0.0, 0.0), (1.0, share, 0.0), (0.0, 0.0, share)][side]);
            [x + outwards[0] * distance, y + outwards[1] * distance]
        };
        let anchor = if side == 1 { Anchor::Left } else { Anchor::Right };
        sheet.line(&[away(0.0, 0.0), away(1.0, 0.0)], Pen::new(MUTED, 2.0));
        for (share, label) in &ticks.major {
            sheet.line(&[away(*share, 0.0), away(*share, 9.0)], Pen::new(MUTED, 2.0));
            let [x, y] = away(*share, 15.0);
            let y = y + 0.6 * LABEL_SIZE * outwards[1];
            // At the corner that the floor shares with the upright axis, one label must give way.
            if side != 0 || y > away(0.0, 0.0)[1] + 0.95 * LABEL_SIZE {
                sheet.text(label, [x, y], LABEL_SIZE, INK, anchor);
            }
        }
        let [x, y] = away(0.5, 15.0);
        let beyond = x + (ticks.widest() + 0.2 * TEXT).copysign(outwards[0]);
        if side == 2 {
            let (title, size) = ticks.title(1.12 * TEXT, 330.0);
            sheet.text(&title, [beyond - 0.7 * TEXT, y], size, INK, Anchor::Upwards);
            continue;
        }
        // A title too long to stand beside its labels goes under them all.
        let room = |x: f64| if side == 0 { x } else { f64::from(WIDTH) - x } - 12.0;
        let is_short = ticks.title(1.12 * TEXT, room(beyond)).1 == 1.12 * TEXT;
        let under = [at((1.0, 0.0, 0.0))[0] + TEXT.copysign(outwards[0]), f64::from(HEIGHT) - 0.8 * TEXT];
        let place = if is_short { [beyond, y + 1.8 * TEXT] } else { under };
        let (title, size) = ticks.title(1.12 * TEXT, room(place[0]));
        sheet.text(&title, place, size, INK, anchor);
    }
}

fn middle(corners: &[[f64; 3]]) -> [f64; 3] {
    [0, 1, 2].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<f64>() / corners.len() as f64)
}

/// How much of the light a facet misses, from 0 to 1.
fn shadow(corners: &[[f64; 3]]) -> f64 {
    // Newell's formula for the normal of a polygon.
    let edges = || corners.iter().zip(corners.iter().cycle().skip(1));
    let normal =
        [(1, 2), (2, 0), (0, 1)].map(|(i, j)| edges().map(|(p, q)| (p[i] - q[i]) * (p[j] + q[j])).sum::<f64>());
    let lit = dot(&normal, &[-0.25, -0.45, 0.86]) * normal[2].signum() / norm(&normal).max(1e-300);
    ((0.86 - lit) / 1.4).clamp(0.0, 1.0)
}

impl Surface {
    /// A quadrilateral for each cell of the grid.
    pub fn facets_of(grid: &HeightGrid, x: &Axis, y: &Axis) -> Vec<Facet> {
        let [columns, rows] = grid.size;
        let corner = |index: usize| (HeightGrid::node(grid.size, x, y, index), grid.values[index]);
        let cells = (0..rows - 1).flat_map(|row| (0..columns - 1).map(move |column| row * columns + column));
        cells
            .map(|at| [at, at + 1, at + columns + 1, at + columns].map(corner).map(|([x, y], z)| [x, y, z]).to_vec())
            .collect()
    }

    /// Shares of the axes, after this many quarter turns.
    fn in_cube(&self, [x, y, z]: [f64; 3], quarters: usize) -> Option<[f64; 3]> {
        let [x, y, z] = [self.x.share(x), self.y.share(y), self.bar.axis.share(z)];
        let [a, b] = [[x, y], [y, 1.0 - x], [1.0 - x, 1.0 - y], [1.0 - y, x]][quarters];
        Some([a, b, z]).filter(|point| point.iter().all(|share| (-0.02..=1.02).contains(share)))
    }

    /// A view in which the surface rises away from the eye, so that it hides least of itself, and
    /// also to one side, so that its profile shows.
    fn best_view(&self) -> Viewpoint {
        let centers = thinned(self.facets.len(), 500).map(|at| middle(&self.facets[at]));
        let awkwardness = |view: &Viewpoint| {
            let points: Vec<_> = centers.clone().filter_map(|point| self.in_cube(point, view.quarters)).collect();
            let mean = middle(&points);
            let rise = |axis: usize| points.iter().map(|at| (at[axis] - mean[axis]) * (at[2] - mean[2])).sum::<f64>();
            let away = -view.nearness([rise(0), rise(1), 0.0]) / norm(&[rise(0), rise(1)]).max(1e-300);
            (away - if self.is_ridge { 0.62 } else { 0.85 }).abs() + 0.4 * (view.turn[0] - 0.82).abs()
        };
        let turns = [[0.82, 0.57], [0.94, 0.34], [0.57, 0.82], [0.34, 0.94]];
        let views = (0..4).flat_map(|quarters| turns.map(|turn| Viewpoint { quarters, turn }));
        views
            .min_by(|a, b| awkwardness(a).total_cmp(&awkwardness(b)))
            .unwrap_or(Viewpoint { quarters: 0, turn: turns[0] })
    }

    pub fn render(self, lang: Lang) -> Picture {
        let sheet = Sheet::new([WIDTH, HEIGHT]);
        let view = self.best_view();
        let entries: Vec<_> =
            self.marks.iter().map(|(name, marker, _)| (name.clone(), Look::Markers(*marker))).collect();
        let legend = Legend::new(&entries);
        let top = 24.0 + legend.height();
        let height = f64::from(HEIGHT) - top - 2.8 * TEXT;
        // Each quarter turn takes the a axis from b, and the b axis from a, backwards.
        let [a, b] = (0..view.quarters).fold([self.x.clone(), self.y.clone()], |[a, b], _| [b, a.reversed()]);
        // Labels that fit the narrowest room fit any.
        let runs = view.runs(680.0, height);
        let ticks = [0, 1, 2].map(|side| Ticks::along([&a, &b, &self.bar.axis][side], runs[side], LABEL_SIZE, lang));
        let left = (ticks[2].widest() + 3.8 * TEXT).max(ticks[0].widest() + TEXT);
        let bar_left = f64::from(WIDTH) - self.bar.width(500.0, TEXT, lang) - 20.0;
        let room =
            Area { left, top, width: bar_left - left - (ticks[1].widest() + 1.5 * TEXT).max(5.0 * TEXT), height };
        legend.draw(&sheet, room.left + room.width / 2.0, 18.0);
        self.bar.draw(&sheet, [bar_left, 170.0], 500.0, TEXT, lang);
        let mut cube = view.cube(&sheet, room, ticks.clone());
        label_axes(&sheet, &cube, &ticks, view.turn);
        cube.draw_series(self.back_to_front(view)).expect(CANNOT_FAIL);
        sheet.finish(Vec::new())
    }

    fn back_to_front(&self, view: Viewpoint) -> Vec<Series<(f64, f64, f64)>> {
        let in_cube = |&point: &[f64; 3]| self.in_cube(point, view.quarters);
        let mut parts = Vec::new();
        for facet in self.facets.iter().filter(|facet| facet.len() > 2) {
            let Some(corners) = facet.iter().map(in_cube).collect::<Option<Vec<_>>>() else { continue };
            let center = middle(&corners);
            let colour = mix(self.bar.ramp.at(center[2]), INK, 0.35 * shadow(&corners));
            let look = Look::Facet(colour, mix(colour, INK, self.mesh));
            let outline = corners.iter().chain(&corners[..1]).map(|&corner| corner.into());
            parts.push((view.nearness(center), Series(outline.collect(), look)));
        }
        let facets = parts.len();
        if self.is_ridge && facets > 0 && parts[0].0 > parts[facets - 1].0 {
            parts.reverse();
        }
        // A mark goes under the facets that are well in front of it, so a hill hides what is behind.
        for (_, marker, points) in &self.marks {
            let mark = |at: [f64; 3]| (view.nearness(at) + 0.08, Series(vec![at.into()], Look::Markers(*marker)));
            parts.extend(points.iter().filter_map(in_cube).map(mark));
        }
        parts[if self.is_ridge { facets } else { 0 }..].sort_by(|a, b| a.0.total_cmp(&b.0));
        parts.into_iter().map(|(_, series)| series).collect()
    }
}
