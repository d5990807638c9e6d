//! One of plotters' charts, behind the guard that gives it only what can be seen.

use std::collections::HashSet;

use plotters::chart::{ChartBuilder, ChartContext, LabelAreaPosition};
use plotters::coord::cartesian::Cartesian2d;

use super::axis::Axis;
use super::canvas::{Canvas, FINE, Look, Series, fine, pixel};
use super::geometry::{Area, Point, between, visible_parts};
use super::picture::Bitmap;
use super::sheet::{Anchor, CANNOT_FAIL, Sheet, font, stroke};
use super::text;
use super::theme::{Colour, GRID, INK, MUTED, Marker, PANE, Pen, WHITE};
use super::ticks::Ticks;
use crate::base::statistics::distance;

/// The length of a tick. Plotters sets labels twice as far from the axis.
pub const TICK: f64 = 8.0;

type Context = ChartContext<'static, Canvas, Cartesian2d<Ticks, Ticks>>;

/// Draws the grid, border, ticks and labels of `area`, and titles of the given size. `margins` are the sides that
/// have ticks, each with the distance to the far edge of its title.
pub fn frame(
    sheet: &Sheet,
    area: Area,
    [x, y]: [Ticks; 2],
    margins: &[(LabelAreaPosition, f64)],
    title_size: Option<f64>,
) -> Context {
    let mut outside = [0; 4];
    margins.iter().for_each(|&(side, margin)| outside[side as usize] = (margin.round() * FINE) as i32);
    let [top, bottom, left, right] = outside;
    let inner = sheet.root.clone().shrink(fine([area.left, area.top]), fine([area.width, area.height]));
    let outer = inner.margin(-top, -bottom, -left, -right);
    let mut builder = ChartBuilder::on(&outer);
    margins.iter().for_each(|&(side, _)| _ = builder.set_label_area_size(side, outside[side as usize]));
    let mut context = builder.build_cartesian_2d(x.clone(), y.clone()).expect(CANNOT_FAIL);

    let mut mesh = context.configure_mesh();
    mesh.bold_line_style(stroke(GRID, 2.0)).light_line_style(stroke(PANE, 2.0)).axis_style(stroke(MUTED, 2.0));
    mesh.x_label_style(font(x.text_size, INK)).y_label_style(font(y.text_size, INK));
    if let Some(size) = title_size {
        let (x_title, x_size) = x.title(size, area.width + 0.8 * size);
        let (y_title, y_size) = y.title(size, area.height + 0.6 * size);
        mesh.x_desc(x_title).y_desc(y_title).axis_desc_style(font(x_size.min(y_size), INK));
    }
    mesh.set_all_tick_mark_size((TICK * FINE) as i32).draw().expect(CANNOT_FAIL);
    sheet.border([area.left + 1.0, area.top + 1.0], [area.right() - 1.0, area.bottom() - 1.0], MUTED, 2.0);

    // Plotters marks only the major ticks, and cannot hang a turned label under one.
    let at = |shares| pixel(context.backend_coord(&shares));
    for [x, y] in x.minor.iter().filter(|_| bottom > 0).map(|&share| at((share, 0.0))) {
        sheet.rectangle([x - 1.0, y], [x + 1.0, y + 0.7 * TICK], MUTED, 1.0);
    }
    for [x, y] in y.minor.iter().filter(|_| left > 0).map(|&share| at((0.0, share))) {
        sheet.rectangle([x - 0.7 * TICK, y - 1.0], [x, y + 1.0], MUTED, 1.0);
    }
    for (share, label) in x.major.iter().filter(|_| x.is_turned) {
        sheet.text(label, [at((*share, 0.0))[0], area.bottom() + 2.0 * TICK], x.text_size, INK, Anchor::Hanging);
    }
    context
}

pub struct Plot<'a> {
    pub sheet: &'a Sheet,
    pub context: Context,
    pub area: Area,
    pub axes: [Axis; 2],
    pub text_size: f64,
    pub shows_data: bool,
}

impl Plot<'_> {
    #[inline]
    pub fn shares(&self, [x, y]: Point) -> Point {
        [self.axes[0].share(x), self.axes[1].share(y)]
    }

    /// The shares of a point that lies in the frame.
    #[inline]
    pub fn inside(&self, point: Point) -> Option<Point> {
        Some(self.shares(point)).filter(|shares| shares.iter().all(|share| (-1e-6..=1.000_001).contains(share)))
    }

    pub fn pixel(&self, shares: Point) -> Point {
        pixel(self.context.backend_coord(&shares.into()))
    }

    /// The data at a position in pixels from the frame's top left corner.
    pub fn data_at(&self, [x, y]: Point) -> Point {
        [self.axes[0].value(x / self.area.width), self.axes[1].value(1.0 - y / self.area.height)]
    }

    pub fn draw(&mut self, shares: impl IntoIterator<Item = Point>, look: Look) {
        self.context.draw_series([Series(shares.into_iter().map(Into::into).collect(), look)]).expect(CANNOT_FAIL);
    }

    pub fn paint(&mut self, painter: impl FnOnce(&mut Bitmap, &Self)) {
        let mut bitmap = Bitmap::covering(self.area);
        painter(&mut bitmap, self);
        self.sheet.bitmap(self.area, bitmap);
        self.shows_data = true;
    }

    pub fn line(&mut self, points: &[Point], pen: Pen) {
        let shares: Vec<_> = points.iter().map(|&point| self.shares(point)).collect();
        for part in visible_parts(shares.iter().copied()) {
            self.draw(part, Look::Line(pen));
            self.shows_data = true;
        }
        // A value with no finite neighbour is joined to nothing, and must still be seen.
        let has_place = |at: usize| shares.get(at).is_some_and(|shares| shares.iter().all(|share| share.is_finite()));
        for at in (0..points.len()).filter(|&at| !has_place(at + 1) && !has_place(at.wrapping_sub(1))) {
            let Some(lone) = self.inside(points[at]) else { continue };
            self.sheet.disc(self.pixel(lone), 1.4 * pen.width, pen.colour);
            self.shows_data = true;
        }
    }

    /// A marker that would all but coincide with an earlier one is not drawn again.
    pub fn marks(&mut self, points: &[Point], marker: Marker) {
        let cell = (marker.radius * 0.6).max(2.0);
        let mut taken = HashSet::new();
        let mut shown: Vec<_> = points.iter().filter_map(|&point| self.inside(point)).collect();
        shown.retain(|&shares| taken.insert(self.pixel(shares).map(|at| (at / cell) as i32)));
        self.shows_data |= !shown.is_empty();
        self.draw(shown, Look::Markers(marker));
    }

    /// One in the middle of each long step, and one now and then along a run of short ones.
    pub fn arrowheads(&self, points: &[Point], colour: Colour) {
        let length = 0.85 * self.text_size;
        for part in visible_parts(points.iter().map(|&point| self.shares(point))) {
            let mut drawn: Vec<Point> = Vec::new();
            for [from, to] in part.windows(2).map(|pair| [self.pixel(pair[0]), self.pixel(pair[1])]) {
                let step = distance(&from, &to);
                let tip = between(from, to, (0.5 + 0.5 * length / step).min(1.0));
                let since_last = distance(drawn.last().unwrap_or(&self.pixel(part[0])), &tip);
                let is_due = step > 2.6 * length || (step > 0.5 && since_last > 7.0 * length);
                if is_due && drawn.len() < 24 && drawn.iter().all(|other| distance(other, &tip) > 1.6 * length) {
                    self.sheet.arrowhead(from, tip, length, colour);
                    drawn.push(tip);
                }
            }
        }
    }

    pub fn tags(&self, wanted: &[(Point, String)]) {
        const SIDES: [Point; 6] = [[0.0, -1.0], [1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.8, -0.8], [-0.8, -0.8]];
        let size = 0.82 * self.text_size;
        let anchors = wanted.iter().filter_map(|(point, words)| Some((self.pixel(self.inside(*point)?), words)));
        // Boxes to keep clear of, each as its centre and half its size.
        let mut taken: Vec<_> = anchors.clone().map(|(anchor, _)| [anchor, [7.0; 2]]).collect();
        let mut tagged: Vec<Point> = Vec::new();
        let room = [[self.area.left, self.area.right()], [self.area.top, self.area.bottom()]];
        for (anchor, words) in anchors {
            let half = [text::width(words, size) / 2.0 + 4.0, 0.55 * size];
            let is_free = |center: &Point| {
                let is_clear = |[other, reach]: &[Point; 2]| {
                    (0..2).any(|axis| (center[axis] - other[axis]).abs() > half[axis] + reach[axis])
                };
                let is_inside =
                    |axis: usize| (center[axis] - room[axis][0]).min(room[axis][1] - center[axis]) > half[axis];
                (0..2).all(is_inside) && taken.iter().all(is_clear)
            };
            let places = SIDES.map(|side| [0, 1].map(|axis| anchor[axis] + side[axis] * (half[axis] + 15.0)));
            // Beside a point too near another that has a tag, it would be unclear whose it is.
            let is_alone = tagged.iter().all(|other| distance(other, &anchor) > 1.1 * size);
            if let Some(center @ [x, y]) = places.into_iter().find(is_free).filter(|_| is_alone) {
                self.sheet.rectangle([x - half[0], y - half[1]], [x + half[0], y + half[1]], WHITE, 0.8);
                self.sheet.text(words, center, size, INK, Anchor::Middle);
                taken.push([center, half.map(|half| half + 5.0)]);
                tagged.push(anchor);
            }
        }
    }
}
