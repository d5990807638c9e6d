//! A surface in three dimensions, painted from the back to the front.

use plotters::coord::CoordTranslate;
use plotters::coord::ranged3d::Cartesian3d;
use plotters::coord::types::RangedCoordf64;

use super::canvas::FINE;
use super::frame::{Area, label_width};
use super::legend::{Legend, Swatch};
use super::theme::{FAINT, HEIGHT, INK, MUTED, Marker, PANE, Pen, TEXT, WIDTH, mix};
use super::{Anchor, Axis, ColourBar, Field, Picture, Point, Sheet, text};
use crate::base::statistics::{dot, norm, thinned};
use crate::present::lang::Lang;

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
struct Camera(Cartesian3d<RangedCoordf64, RangedCoordf64, RangedCoordf64>, View);

/// The cube is turned by some quarters, and then by the angle with this cosine and sine.
#[derive(Clone, Copy)]
struct View {
    quarters: usize,
    turn: [f64; 2],
}

impl View {
    fn nearness(self, [a, b, _]: [f64; 3]) -> f64 {
        a * self.turn[1] - b * self.turn[0]
    }
}

impl Camera {
    fn new(room: Area, view: View) -> Self {
        let (side, [cos, sin]) = (f64::from(1 << 20), view.turn);
        let (across, deep, tall) = (room.width / (cos + sin), 0.44 * room.height / (cos + sin), 0.56 * room.height);
        // Plotters scales the cube to four fifths of the pixel range that it is given.
        let per_unit = FINE / (side * 0.8).floor();
        let matrix = [
            [across * cos * per_unit, across * sin * per_unit, 0.0, room.left * FINE],
            [deep * sin * per_unit, -deep * cos * per_unit, -tall * per_unit, (room.bottom() - deep * sin) * FINE],
            [sin, -cos, 0.0, 0.0],
            [0.0, 0.0, 0.0, 1.0],
        ];
        Self(
            Cartesian3d::with_projection(0.0..1.0, 0.0..1.0, 0.0..1.0, (0..1 << 20, 0..1 << 20), |_| matrix.into()),
            view,
        )
    }

    fn pixel(&self, [a, b, c]: [f64; 3]) -> Point {
        let (x, y) = self.0.translate(&(a, b, c));
        [f64::from(x) / FINE, f64::from(y) / FINE]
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
    /// A quadrilateral for each cell of the field.
    pub fn facets_of(field: &Field, x: &Axis, y: &Axis) -> Vec<Facet> {
        let [columns, rows] = field.size;
        let corner = |index: usize| (Field::node(field.size, x, y, index), field.values[index]);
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
    fn best_view(&self) -> View {
        let samples: Vec<_> = thinned(self.facets.len(), 500)
            .filter(|&at| !self.facets[at].is_empty())
            .map(|at| middle(&self.facets[at]))
            .collect();
        let awkwardness = |view: &View| {
            let points: Vec<_> = samples.iter().filter_map(|&point| self.in_cube(point, view.quarters)).collect();
            let center = if points.is_empty() { [0.0; 3] } else { middle(&points) };
            let [a, b] = [0, 1].map(|axis| {
                points.iter().map(|point| (point[axis] - center[axis]) * (point[2] - center[2])).sum::<f64>()
            });
            let away = -view.nearness([a, b, 0.0]) / norm(&[a, b]).max(1e-300);
            (away - if self.is_ridge { 0.62 } else { 0.85 }).abs() + 0.4 * (view.turn[0] - 0.82).abs()
        };
        let turns = [[0.82, 0.57], [0.94, 0.34], [0.57, 0.82], [0.34, 0.94]];
        let views = (0..4).flat_map(|quarters| turns.map(|turn| View { quarters, turn }));
        views.min_by(|a, b| awkwardness(a).total_cmp(&awkwardness(b))).unwrap_or(View { quarters: 0, turn: turns[0] })
    }

    pub fn render(self, lang: Lang) -> Picture {
        let (sheet, view @ View { quarters, .. }) = (Sheet::new([WIDTH, HEIGHT]), self.best_view());
        let [width, height] = sheet.size.map(f64::from);
        let entries: Vec<_> =
            self.marks.iter().map(|(name, marker, _)| (name.clone(), Swatch::Marker(*marker))).collect();
        let legend = Legend::new(&entries, width - 60.0, 0.94 * TEXT);
        let (top, bar_width) = (24.0 + legend.height(), self.bar.width(500.0, TEXT, lang));
        let left = label_width(&self.bar.axis.ticks(400.0, TEXT, false, lang), TEXT) + 3.2 * TEXT;
        let room = Area { left, top, width: width - left - bar_width - 5.0 * TEXT, height: height - top - 2.6 * TEXT };
        let camera = Camera::new(room, view);
        legend.draw(&sheet, room.left + room.width / 2.0, 18.0);
        self.bar.draw(
            &sheet,
            Area { left: 0.0, top: 170.0, width: (width - bar_width - 20.0).round(), height: 500.0 },
            TEXT,
            lang,
        );
        self.draw_box(&sheet, &camera, lang);

        let in_cube =
            |facet: &Facet| facet.iter().map(|&corner| self.in_cube(corner, quarters)).collect::<Option<Vec<_>>>();
        let mut facets: Vec<_> = self
            .facets
            .iter()
            .filter(|facet| facet.len() > 2)
            .filter_map(in_cube)
            .map(|corners| (middle(&corners), corners))
            .collect();
        if !self.is_ridge {
            facets.sort_by(|a, b| view.nearness(a.0).total_cmp(&view.nearness(b.0)));
        } else if facets
            .first()
            .zip(facets.last())
            .is_some_and(|(first, last)| view.nearness(first.0) > view.nearness(last.0))
        {
            facets.reverse();
        }
        let mut marks: Vec<_> = self
            .marks
            .iter()
            .flat_map(|(_, marker, points)| {
                points.iter().filter_map(|&point| Some((self.in_cube(point, quarters)?, *marker)))
            })
            .collect();
        marks.sort_by(|a, b| view.nearness(b.0).total_cmp(&view.nearness(a.0)));
        for (center, corners) in facets {
            // A mark goes under the facets that are well in front of it, so a hill hides what is behind.
            while let Some((point, marker)) =
                marks.pop_if(|(point, _)| !self.is_ridge && view.nearness(*point) + 0.08 < view.nearness(center))
            {
                sheet.marker(camera.pixel(point), marker);
            }
            let colour = mix(self.bar.ramp.at(center[2]), INK, 0.35 * shadow(&corners));
            let outline: Vec<_> = corners.iter().chain(corners.first()).map(|&corner| camera.pixel(corner)).collect();
            sheet.canvas().smooth_fills = false;
            sheet.polygon(&outline[1..], colour, 1.0);
            sheet.canvas().smooth_fills = true;
            // The outline also smooths the edge of the surface.
            sheet.line(&outline, Pen::new(mix(colour, INK, self.mesh), 1.0));
        }
        marks.into_iter().rev().for_each(|(point, marker)| sheet.marker(camera.pixel(point), marker));
        sheet.finish(Vec::new())
    }

    /// The floor and the two far walls, with the grid, ticks and titles.
    fn draw_box(&self, sheet: &Sheet, camera: &Camera, lang: Lang) {
        let View { quarters, turn: [cos, sin] } = camera.1;
        let through = |points: &[[f64; 3]]| points.iter().map(|&point| camera.pixel(point)).collect::<Vec<_>>();
        let walls = through(&[
            [0.0, 0.0, 0.0],
            [1.0, 0.0, 0.0],
            [1.0, 1.0, 0.0],
            [1.0, 1.0, 1.0],
            [0.0, 1.0, 1.0],
            [0.0, 0.0, 1.0],
            [0.0, 0.0, 0.0],
        ]);
        sheet.polygon(&walls[1..], PANE, 1.0);
        let (grid, size) = (Pen::new(mix(FAINT, PANE, 0.2), 1.0), 0.92 * TEXT);
        sheet.line(&walls, grid);
        [[0.0, 0.0, 0.0], [1.0, 1.0, 0.0], [0.0, 1.0, 1.0]]
            .into_iter()
            .for_each(|end| sheet.line(&through(&[[0.0, 1.0, 0.0], end]), grid));

        let (along_a, along_b) = if quarters.is_multiple_of(2) { (&self.x, &self.y) } else { (&self.y, &self.x) };
        // Each axis, whether it runs backwards, its grid line from the tick on, and the way outwards.
        type Side<'a> = (&'a Axis, bool, fn(f64) -> [[f64; 3]; 3], Point, Anchor);
        let sides: [Side; 3] = [
            (
                along_a,
                quarters >= 2,
                |a| [[a, 0.0, 0.0], [a, 1.0, 0.0], [a, 1.0, 1.0]],
                [-sin - 0.1, 0.85 * cos],
                Anchor::Right,
            ),
            (
                along_b,
                quarters == 1 || quarters == 2,
                |b| [[1.0, b, 0.0], [0.0, b, 0.0], [0.0, b, 1.0]],
                [cos + 0.05, 0.9 * sin],
                Anchor::Left,
            ),
            (&self.bar.axis, false, |c| [[0.0, 0.0, c], [0.0, 1.0, c], [1.0, 1.0, c]], [-1.0, 0.0], Anchor::Right),
        ];
        for (axis, backwards, grid_line, outwards, anchor) in sides {
            let away = |share: f64, distance: f64| {
                [0, 1].map(|at| camera.pixel(grid_line(share)[0])[at] + outwards[at] * distance)
            };
            sheet.line(&[away(0.0, 0.0), away(1.0, 0.0)], Pen::new(MUTED, 2.0));
            let ticks = axis.ticks(380.0, size, false, lang);
            for tick in ticks.iter().filter(|tick| !tick.label.is_empty()) {
                let share = if backwards { 1.0 - tick.share } else { tick.share };
                sheet.line(&through(&grid_line(share)), grid);
                sheet.line(&[away(share, 0.0), away(share, 9.0)], Pen::new(MUTED, 2.0));
                let [x, y] = away(share, 15.0);
                // At the corner that the floor shares with the upright axis, one label must give way.
                if outwards[0] >= 0.0 || outwards[1] == 0.0 || share > 0.03 {
                    sheet.text(&tick.label, [x, y + 0.6 * size * outwards[1]], size, INK, anchor);
                }
            }
            let [x, y] = away(0.5, label_width(&ticks, size) * outwards[0].abs() + (1.2 + 1.2 * outwards[1]) * size);
            let title = text::fitted(&axis.label, 1.12 * TEXT, 330.0);
            sheet.text(
                &title,
                [x, y + size * outwards[1]],
                1.12 * TEXT,
                INK,
                if outwards[1] == 0.0 { Anchor::Upwards } else { anchor },
            );
        }
    }
}
