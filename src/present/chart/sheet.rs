//! Drawing in pixels, with plotters' elements.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;

use plotters::coord::Shift;
use plotters::element::{Circle, Drawable, PathElement, PointCollection, Polygon, Rectangle, Text};
use plotters::prelude::{Color, DrawingArea, FontTransform, IntoFont, RGBColor, ShapeStyle};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::canvas::{Canvas, FINE};
use super::theme::{Colour, Marker, Pen, Shape, WHITE};
use super::{Placement, Point, clip};

pub struct Picture {
    pub png: Vec<u8>,
    pub size: [u32; 2],
    /// Where its charts lie, for the report's script.
    pub frames: Vec<Placement>,
}

/// Which point of a text is placed.
#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Left,
    Middle,
    Right,
    /// The middle of a text that reads upwards.
    Upwards,
}

pub struct Sheet {
    canvas: Rc<RefCell<Canvas>>,
    area: DrawingArea<Canvas, Shift>,
    pub size: [u32; 2],
}

fn fine([x, y]: Point) -> (i32, i32) {
    ((x * FINE).round() as i32, (y * FINE).round() as i32)
}

fn rgb([red, green, blue]: Colour) -> RGBColor {
    RGBColor(red, green, blue)
}

fn stroke(colour: Colour, width: f64) -> ShapeStyle {
    rgb(colour).stroke_width((width * FINE) as u32)
}

impl Sheet {
    pub fn new(size: [u32; 2]) -> Self {
        let canvas = Rc::new(RefCell::new(Canvas::white(size[0], size[1])));
        Self { area: (&canvas).into(), canvas, size }
    }

    pub fn finish(self, frames: Vec<Placement>) -> Picture {
        Picture { png: self.canvas.borrow().png(), size: self.size, frames }
    }

    pub(super) fn canvas(&self) -> RefMut<'_, Canvas> {
        self.canvas.borrow_mut()
    }

    fn draw<E: Drawable<Canvas>>(&self, element: &E)
    where
        for<'a> &'a E: PointCollection<'a, (i32, i32)>,
    {
        self.area.draw(element).expect("the canvas cannot fail, and is not borrowed while elements are drawn");
    }

    pub fn line(&self, points: &[Point], pen: Pen) {
        // Outlining a long path that crosses itself costs more than in proportion, so it goes in parts.
        const PART: usize = 64;
        let solid = |points: &[Point]| {
            self.draw(&PathElement::new(
                points.iter().copied().map(fine).collect::<Vec<_>>(),
                stroke(pen.colour, pen.width),
            ))
        };
        match pen.dash {
            Some(pattern) => clip::dashes(points, pattern).iter().for_each(|dash| solid(dash)),
            None => (0..points.len().saturating_sub(1))
                .step_by(PART)
                .for_each(|first| solid(&points[first..points.len().min(first + PART + 1)])),
        }
    }

    pub fn polygon(&self, corners: &[Point], colour: Colour, opacity: f64) {
        self.draw(&Polygon::new(
            corners.iter().copied().map(fine).collect::<Vec<_>>(),
            rgb(colour).mix(opacity).filled(),
        ));
    }

    pub fn rectangle(&self, from: Point, to: Point, colour: Colour, opacity: f64) {
        self.draw(&Rectangle::new([fine(from), fine(to)], rgb(colour).mix(opacity).filled()));
    }

    /// A crisp outline just outside the rectangle.
    pub fn border(&self, [left, top]: Point, [right, bottom]: Point, colour: Colour, width: f64) {
        self.rectangle([left - width, top - width], [right + width, top], colour, 1.0);
        self.rectangle([left - width, bottom], [right + width, bottom + width], colour, 1.0);
        self.rectangle([left - width, top], [left, bottom], colour, 1.0);
        self.rectangle([right, top], [right + width, bottom], colour, 1.0);
    }

    pub fn disc(&self, center: Point, radius: f64, colour: Colour) {
        self.draw(&Circle::new(fine(center), (radius * FINE) as i32, rgb(colour).filled()));
    }

    pub fn text(&self, text: &str, at: Point, size: f64, colour: Colour, anchor: Anchor) {
        let along = match anchor {
            Anchor::Left => HPos::Left,
            Anchor::Middle | Anchor::Upwards => HPos::Center,
            Anchor::Right => HPos::Right,
        };
        let turn = if anchor == Anchor::Upwards { FontTransform::Rotate270 } else { FontTransform::None };
        let style = ("sans-serif", size * FINE)
            .into_font()
            .transform(turn)
            .color(&rgb(colour))
            .pos(Pos::new(along, VPos::Center));
        self.draw(&Text::new(text.to_owned(), fine(at), style));
    }

    /// An arrowhead with its point at `tip`, coming from the direction of `from`.
    pub fn arrowhead(&self, from: Point, tip: Point, length: f64, colour: Colour) {
        let distance = crate::base::statistics::distance(&from, &tip).max(1e-9);
        let [dx, dy] = [0, 1].map(|axis| (tip[axis] - from[axis]) / distance * length);
        let back = |share: f64, side: f64| [tip[0] - share * dx - side * dy, tip[1] - share * dy + side * dx];
        self.polygon(&[tip, back(1.0, 0.42), back(0.78, 0.0), back(1.0, -0.42)], colour, 1.0);
    }

    pub fn arrow(&self, from: Point, tip: Point, pen: Pen) {
        let head = 10.0 + 4.0 * pen.width;
        let shaft = (1.0 - 0.7 * head / crate::base::statistics::distance(&from, &tip).max(1e-9)).max(0.0);
        self.line(&[from, clip::between(from, tip, shaft)], pen);
        self.arrowhead(from, tip, head, pen.colour);
    }

    pub fn marker(&self, [x, y]: Point, Marker { shape, fill, edge, radius }: Marker) {
        let rim = if edge == WHITE { (radius * 0.16).min(1.6) } else { (radius * 0.26).min(2.8) };
        let regular = |corners: usize, turn: f64, radii: [f64; 2]| {
            let corner =
                |at: usize| (libm::sincos(std::f64::consts::TAU * (at as f64 + turn) / corners as f64), radii[at % 2]);
            (0..corners)
                .map(corner)
                .map(|((sin, cos), radius)| [x + radius * sin, y - radius * cos])
                .collect::<Vec<_>>()
        };
        let outline = |grown: f64| match shape {
            Shape::Triangle => regular(3, 0.0, [1.2 * radius + 2.0 * grown; 2]),
            Shape::Wedge => regular(3, 0.5, [1.2 * radius + 2.0 * grown; 2]),
            Shape::Square => regular(4, 0.5, [1.15 * radius + 1.4 * grown; 2]),
            Shape::Star => regular(10, 0.0, [1.3 * radius + 2.4 * grown, 0.56 * radius + 1.05 * grown]),
            _ => regular(4, 0.0, [1.2 * radius + 1.4 * grown; 2]),
        };
        match shape {
            Shape::Ring => self.draw(&Circle::new(fine([x, y]), (radius * FINE) as i32, stroke(fill, 2.5))),
            Shape::Cross => [1.0, -1.0].into_iter().for_each(|side| {
                self.line(
                    &[[x - 0.75 * radius, y - 0.75 * side * radius], [x + 0.75 * radius, y + 0.75 * side * radius]],
                    Pen::new(fill, 0.4 * radius),
                )
            }),
            Shape::Circle => [(0.5, edge), (-0.5, fill)]
                .into_iter()
                .for_each(|(side, colour)| self.disc([x, y], radius + side * rim, colour)),
            _ => [(0.5, edge), (-0.5, fill)]
                .into_iter()
                .for_each(|(side, colour)| self.polygon(&outline(side * rim), colour, 1.0)),
        }
    }
}
