//! Plotters' drawing area for a whole picture, addressed in pixels.

use std::cell::RefCell;
use std::rc::Rc;

use plotters::coord::Shift;
use plotters::prelude::{Color, DrawingArea, FontTransform, IntoFont, RGBColor, Rectangle, ShapeStyle, TextStyle};
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::canvas::{Canvas, FINE, Look, Series, fine};
use super::geometry::{Area, Point, between};
use super::picture::{Bitmap, Picture, Placement, Primitive};
use super::theme::{Colour, Pen};
use crate::base::statistics::distance;

pub const CANNOT_FAIL: &str = "the canvas has no errors, and is not borrowed while plotters draws";

/// Which point of a text is placed.
#[derive(Clone, Copy, PartialEq)]
pub enum Anchor {
    Left,
    Middle,
    Right,
    /// The middle of a text that reads upwards.
    Upwards,
    /// The end of a text that reads upwards.
    Hanging,
}

pub struct Sheet {
    canvas: Rc<RefCell<Canvas>>,
    pub(super) root: DrawingArea<Canvas, Shift>,
}

pub fn rgb([red, green, blue]: Colour) -> RGBColor {
    RGBColor(red, green, blue)
}

pub fn stroke(colour: Colour, width: f64) -> ShapeStyle {
    rgb(colour).stroke_width((width * FINE) as u32)
}

pub fn font(size: f64, colour: Colour) -> TextStyle<'static> {
    ("sans-serif", size * FINE).into_font().color(&rgb(colour))
}

impl Sheet {
    pub fn new(size: [u32; 2]) -> Self {
        let canvas = Rc::new(RefCell::new(Canvas(Picture { size, ..Picture::default() })));
        Self { root: (&canvas).into(), canvas }
    }

    pub fn finish(self, frames: Vec<Placement>) -> Picture {
        Picture { frames, ..std::mem::take(&mut self.canvas.borrow_mut().0) }
    }

    pub(super) fn series(&self, points: &[Point], look: Look) {
        self.root.draw(&Series(points.iter().copied().map(fine).collect(), look)).expect(CANNOT_FAIL);
    }

    pub(super) fn bitmap(&self, area: Area, bitmap: Bitmap) {
        self.canvas.borrow_mut().0.primitives.push(Primitive::Bitmap(area, bitmap));
    }

    pub fn line(&self, points: &[Point], pen: Pen) {
        self.series(points, Look::Line(pen));
    }

    pub fn disc(&self, center: Point, radius: f64, colour: Colour) {
        self.canvas.borrow_mut().0.primitives.push(Primitive::Disc(center, radius, colour));
    }

    pub fn rectangle(&self, from: Point, to: Point, colour: Colour, opacity: f64) {
        self.root.draw(&Rectangle::new([fine(from), fine(to)], rgb(colour).mix(opacity).filled())).expect(CANNOT_FAIL);
    }

    /// A crisp outline just outside the rectangle.
    pub fn border(&self, [left, top]: Point, [right, bottom]: Point, colour: Colour, width: f64) {
        self.rectangle([left - width, top - width], [right + width, top], colour, 1.0);
        self.rectangle([left - width, bottom], [right + width, bottom + width], colour, 1.0);
        self.rectangle([left - width, top], [left, bottom], colour, 1.0);
        self.rectangle([right, top], [right + width, bottom], colour, 1.0);
    }

    pub fn text(&self, text: &str, at: Point, size: f64, colour: Colour, anchor: Anchor) {
        let (along, turn) = match anchor {
            Anchor::Left => (HPos::Left, FontTransform::None),
            Anchor::Middle => (HPos::Center, FontTransform::None),
            Anchor::Right => (HPos::Right, FontTransform::None),
            Anchor::Upwards => (HPos::Center, FontTransform::Rotate270),
            Anchor::Hanging => (HPos::Right, FontTransform::Rotate270),
        };
        let style = font(size, colour).transform(turn).pos(Pos::new(along, VPos::Center));
        self.root.draw_text(text, &style, fine(at)).expect(CANNOT_FAIL);
    }

    /// An arrowhead with its point at `tip`, coming from the direction of `from`.
    pub fn arrowhead(&self, from: Point, tip: Point, length: f64, colour: Colour) {
        let [dx, dy] = [0, 1].map(|axis| (tip[axis] - from[axis]) / distance(&from, &tip).max(1e-9) * length);
        let back = |share: f64, side: f64| [tip[0] - share * dx - side * dy, tip[1] - share * dy + side * dx];
        self.series(&[tip, back(1.0, 0.42), back(0.78, 0.0), back(1.0, -0.42)], Look::Patch(colour, 1.0));
    }

    pub fn arrow(&self, from: Point, tip: Point, pen: Pen) {
        let head = 10.0 + 4.0 * pen.width;
        let shaft = (1.0 - 0.7 * head / distance(&from, &tip).max(1e-9)).max(0.0);
        self.line(&[from, between(from, tip, shaft)], pen);
        self.arrowhead(from, tip, head, pen.colour);
    }
}
