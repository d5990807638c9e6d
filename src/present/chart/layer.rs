//! Drawing each kind of thing that a chart can hold.

use std::collections::HashSet;

use super::clip::{between, decimated, visible_parts};
use super::field::{paint_cells, paint_regions};
use super::legend::Swatch;
use super::theme::{Colour, INK, Marker, Pen, Shape, WHITE, mix};
use super::{Anchor, ColourBar, Field, Frame, Point, Sheet, text};
use crate::base::statistics::distance;

type Regions<'a> = Box<dyn Fn(&[Point]) -> Vec<Colour> + 'a>;

pub enum Layer<'a> {
    Line(Vec<Point>, Pen),
    Rule(usize, f64, Pen),
    Stretch(usize, [f64; 2], Colour),
    Marks(Vec<Point>, Marker),
    Dots(Vec<Point>, Colour),
    Cloud(usize, Box<dyn Fn(usize) -> (Point, Colour) + 'a>),
    Arrowheads(Vec<Point>, Colour),
    Arrow([Point; 2], Pen),
    Band(Vec<[f64; 3]>, Colour),
    Tags(Vec<(Point, String)>),
    Text(Point, String, Colour),
    Field(Field, ColourBar),
    Regions(Regions<'a>),
    Cells(Box<dyn Fn(usize, f64) -> usize + 'a>, Box<dyn Fn(usize, usize) -> Colour + 'a>),
}

const BAND_OPACITY: f64 = 0.22;

fn visible(frame: &Frame, points: &[Point]) -> Vec<Vec<Point>> {
    let parts = visible_parts(points.iter().map(|&point| frame.shares(point)));
    parts.into_iter().map(|part| part.into_iter().map(|shares| frame.area.at(shares)).collect()).collect()
}

impl Layer<'_> {
    pub fn swatch(&self) -> Option<Swatch> {
        match *self {
            Self::Line(_, pen) | Self::Rule(_, _, pen) | Self::Arrow(_, pen) => Some(Swatch::Line(pen)),
            Self::Marks(_, marker) => Some(Swatch::Marker(marker)),
            Self::Band(_, colour) => Some(Swatch::Patch(mix(WHITE, colour, BAND_OPACITY))),
            Self::Stretch(_, _, colour) => Some(Swatch::Line(Pen::new(colour, 9.0))),
            _ => None,
        }
    }

    /// Whether it colours the whole chart, leaving no place for a grid.
    pub fn is_backdrop(&self) -> bool {
        matches!(self, Self::Field(..) | Self::Regions(_) | Self::Cells(..))
    }

    /// Whether it shows any data.
    pub fn is_visible(&self, frame: &Frame) -> bool {
        match self {
            Self::Line(points, _) | Self::Marks(points, _) => {
                points.iter().any(|&point| frame.pixel(point).is_some()) || !visible(frame, points).is_empty()
            }
            _ => self.is_backdrop() || matches!(self, Self::Cloud(..) | Self::Arrow(..)),
        }
    }

    pub fn draw(&self, sheet: &Sheet, frame: &Frame) {
        let area = frame.area;
        let along =
            |axis: usize, share: f64, across: f64| area.at(if axis == 0 { [share, across] } else { [across, share] });
        let share_on = |axis: usize, value| [&frame.x, &frame.y][axis].share(value);
        match self {
            Self::Line(points, pen) => line(sheet, frame, points, *pen),
            &Self::Rule(axis, value, pen) if (0.0..=1.0).contains(&share_on(axis, value)) => {
                sheet.line(&[0.0, 1.0].map(|across| along(axis, share_on(axis, value), across)), pen)
            }
            Self::Rule(..) => {}
            &Self::Stretch(axis, range, colour) => {
                let ends = range.map(|value| along(axis, share_on(axis, value).clamp(0.0, 1.0), 1.0));
                sheet.line(
                    &ends.map(|[x, y]| if axis == 0 { [x, y - 9.0] } else { [x + 9.0, y] }),
                    Pen::new(colour, 9.0),
                );
            }
            Self::Marks(points, marker) => marks(sheet, frame, points, *marker),
            Self::Dots(points, colour) => {
                marks(sheet, frame, points, Marker::new(Shape::Circle, *colour, 0.26 * frame.text_size))
            }
            Self::Cloud(count, point) => {
                let (mut canvas, (side, opacity)) = (
                    sheet.canvas(),
                    if *count > 100_000 {
                        (2, 0.3)
                    } else if *count > 10_000 {
                        (3, 0.5)
                    } else {
                        (5, 0.6)
                    },
                );
                let ([left, right], [bottom, top]) = (frame.x.range(), frame.y.range());
                let per_unit = [area.width / (right - left), area.height / (top - bottom)];
                for ([x, y], colour) in (0..*count).map(point) {
                    let (across, up) = ((x - left) * per_unit[0], (y - bottom) * per_unit[1]);
                    if (0.0..=area.width).contains(&across) && (0.0..=area.height).contains(&up) {
                        canvas.blend_square(
                            (area.left + across) as usize - side / 2,
                            (area.bottom() - up) as usize - side / 2,
                            side,
                            colour,
                            opacity,
                        );
                    }
                }
            }
            Self::Arrowheads(points, colour) => {
                visible(frame, points).iter().for_each(|part| arrowheads(sheet, part, *colour, 0.85 * frame.text_size))
            }
            Self::Arrow(ends, pen) => match (frame.pixel(ends[0]), frame.pixel(ends[1])) {
                (Some(from), Some(to)) => sheet.arrow(from, to, *pen),
                _ => line(sheet, frame, ends, *pen),
            },
            Self::Band(points, colour) => {
                for run in points.split(|point| point.iter().any(|value| value.is_nan())) {
                    let edge = |side: usize| {
                        run.iter().map(move |point| {
                            area.at(frame
                                .shares([point[0], point[side]])
                                .map(|share| if share.is_nan() { 0.0 } else { share.clamp(0.0, 1.0) }))
                        })
                    };
                    sheet.polygon(&edge(1).chain(edge(2).rev()).collect::<Vec<_>>(), *colour, BAND_OPACITY);
                }
            }
            Self::Tags(wanted) => tags(sheet, frame, wanted),
            Self::Text(at, words, colour) => frame
                .pixel(*at)
                .into_iter()
                .for_each(|at| sheet.text(words, at, 0.9 * frame.text_size, *colour, Anchor::Middle)),
            Self::Field(field, bar) => field.paint(&mut sheet.canvas(), area, bar),
            Self::Regions(colours) => paint_regions(&mut sheet.canvas(), frame, colours),
            Self::Cells(cell_at, colour) => paint_cells(&mut sheet.canvas(), frame, cell_at, colour),
        }
    }
}

fn line(sheet: &Sheet, frame: &Frame, points: &[Point], pen: Pen) {
    for part in visible(frame, points) {
        match decimated(&part)[..] {
            [only] => sheet.disc(only, pen.width, pen.colour),
            ref part => sheet.line(part, pen),
        }
    }
    // A value with no finite neighbour is joined to nothing, and must still be seen.
    let has_place =
        |at: usize| points.get(at).is_some_and(|&point| frame.shares(point).iter().all(|share| share.is_finite()));
    let lone = (0..points.len()).filter(|&at| !has_place(at + 1) && !has_place(at.wrapping_sub(1)));
    lone.filter_map(|at| frame.pixel(points[at])).for_each(|at| sheet.disc(at, 1.4 * pen.width, pen.colour));
}

/// A marker that would all but coincide with an earlier one is not drawn again.
fn marks(sheet: &Sheet, frame: &Frame, points: &[Point], marker: Marker) {
    let (mut taken, cell) = (HashSet::new(), (marker.radius * 0.6).max(2.0));
    let pixels = points.iter().filter_map(|&point| frame.pixel(point));
    pixels
        .filter(|pixel| taken.insert(pixel.map(|at| (at / cell) as i32)))
        .for_each(|pixel| sheet.marker(pixel, marker));
}

/// One in the middle of each long step, and one now and then along a run of short ones.
fn arrowheads(sheet: &Sheet, pixels: &[Point], colour: Colour, length: f64) {
    let (mut drawn, mut last): (Vec<Point>, _) = (Vec::new(), pixels[0]);
    for pair in pixels.windows(2) {
        let step = distance(&pair[0], &pair[1]);
        let tip = between(pair[0], pair[1], (0.5 + 0.5 * length / step).min(1.0));
        let is_due = step > 2.6 * length || (step > 0.01 && distance(&last, &tip) > 7.0 * length);
        if is_due && drawn.len() < 24 && drawn.iter().all(|other| distance(other, &tip) > 1.6 * length) {
            sheet.arrowhead(pair[0], tip, length, colour);
            drawn.push(tip);
            last = tip;
        }
    }
}

fn tags(sheet: &Sheet, frame: &Frame, wanted: &[(Point, String)]) {
    let (area, size) = (frame.area, 0.82 * frame.text_size);
    let anchors: Vec<_> = wanted.iter().filter_map(|(point, words)| Some((frame.pixel(*point)?, words))).collect();
    let mut placed: Vec<(Point, Point, Point)> = Vec::new();
    for &(anchor, words) in &anchors {
        let half = [text::width(words, size) / 2.0 + 4.0, 0.55 * size];
        let is_free = |center: &Point| {
            let is_clear_of = |other: Point, other_half: Point| {
                (0..2).any(|axis| (center[axis] - other[axis]).abs() > half[axis] + other_half[axis])
            };
            let inside = center[0] - half[0] > area.left
                && center[0] + half[0] < area.right()
                && center[1] - half[1] > area.top
                && center[1] + half[1] < area.bottom();
            inside
                && placed.iter().all(|&(other, other_half, _)| is_clear_of(other, other_half.map(|half| half + 5.0)))
                && anchors.iter().all(|&(other, _)| is_clear_of(other, [7.0; 2]))
        };
        let sides = [[0.0, -1.0], [1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.8, -0.8], [-0.8, -0.8]];
        let center = sides
            .into_iter()
            .map(|side| [0, 1].map(|axis| anchor[axis] + side[axis] * (half[axis] + 15.0)))
            .find(is_free);
        // Beside a point too near another that has a tag, it would be unclear whose it is.
        if let Some(center) = center.filter(|_| placed.iter().all(|(.., other)| distance(other, &anchor) > 1.1 * size))
        {
            sheet.rectangle(
                [center[0] - half[0], center[1] - half[1]],
                [center[0] + half[0], center[1] + half[1]],
                WHITE,
                0.8,
            );
            sheet.text(words, center, size, INK, Anchor::Middle);
            placed.push((center, half, anchor));
        }
    }
}
