//! The backend that plotters draws on. Plotters works in whole numbers, which would make curves wobble,
//! so the canvas tells it of a grid sixteen times finer than the pixels.

use std::convert::Infallible;

use plotters::element::{Drawable, PointCollection};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind, FontTransform,
};

use super::geometry::{Point, decimated};
use super::picture::{Lettering, Picture, Primitive};
use super::text;
use super::theme::{Colour, Marker, Pen, Shape, WHITE};

pub const FINE: f64 = 16.0;

type Drawn<T = ()> = Result<T, DrawingErrorKind<Infallible>>;

pub struct Canvas(pub Picture);

pub fn fine([x, y]: Point) -> BackendCoord {
    ((x * FINE).round() as i32, (y * FINE).round() as i32)
}

pub fn pixel((x, y): BackendCoord) -> Point {
    [f64::from(x) / FINE, f64::from(y) / FINE]
}

/// What is made of the points of a `Series`.
#[derive(Clone, Copy)]
pub enum Look {
    Line(Pen),
    Markers(Marker),
    /// A polygon of this colour and opacity.
    Patch(Colour, f64),
    /// A closed path with its fill and an outline, which leaves no seam beside its neighbours.
    Facet(Colour, Colour),
}

/// An element for plotters to place, whether in a chart, in a cube or on the bare sheet.
pub struct Series<Coordinate>(pub Vec<Coordinate>, pub Look);

impl<'a, Coordinate> PointCollection<'a, Coordinate> for &'a Series<Coordinate> {
    type Point = &'a Coordinate;
    type IntoIter = &'a [Coordinate];

    fn point_iter(self) -> Self::IntoIter {
        &self.0
    }
}

impl<Coordinate> Drawable<Canvas> for Series<Coordinate> {
    fn draw<I: Iterator<Item = BackendCoord>>(&self, points: I, canvas: &mut Canvas, _: (u32, u32)) -> Drawn {
        let points: Vec<_> = points.map(pixel).collect();
        match self.1 {
            Look::Line(pen) => match decimated(&points) {
                kept if kept.len() == 1 => canvas.add(Primitive::Disc(kept[0], pen.width, pen.colour)),
                kept => canvas.add(Primitive::Path(kept, None, Some(pen))),
            },
            Look::Markers(marker) => points.into_iter().try_for_each(|at| canvas.marker(at, marker)),
            Look::Patch(colour, opacity) => canvas.add(Primitive::Path(points, Some((colour, opacity)), None)),
            Look::Facet(fill, edge) => {
                canvas.add(Primitive::Path(points, Some((fill, 1.0)), Some(Pen::new(edge, 1.0))))
            }
        }
    }
}

impl Canvas {
    fn add(&mut self, primitive: Primitive) -> Drawn {
        self.0.primitives.push(primitive);
        Ok(())
    }

    /// Snapped to pixels, so that grids and frames are crisp.
    fn rectangle(&mut self, from: Point, to: Point, colour: BackendColor) -> Drawn {
        let [[left, top], [right, bottom]] = [from, to].map(|corner| corner.map(f64::round));
        let corners = vec![[left, top], [right, top], [right, bottom], [left, bottom]];
        self.add(Primitive::Path(corners, Some((colour.rgb.into(), colour.alpha)), None))
    }

    fn marker(&mut self, [x, y]: Point, Marker { shape, fill, edge, radius }: Marker) -> Drawn {
        let rim = if edge == WHITE { (radius * 0.16).min(1.6) } else { (radius * 0.26).min(2.8) };
        let regular = |corners: usize, turn: f64, radii: [f64; 2]| {
            let corner = |at: usize| {
                let (sin, cos) = libm::sincos(std::f64::consts::TAU * (at as f64 + turn) / corners as f64);
                [x + radii[at % 2] * sin, y - radii[at % 2] * cos]
            };
            (0..=corners).map(corner).collect::<Vec<_>>()
        };
        let outline = |grown: f64| match shape {
            Shape::Triangle => regular(3, 0.0, [1.2 * radius + 2.0 * grown; 2]),
            Shape::Wedge => regular(3, 0.5, [1.2 * radius + 2.0 * grown; 2]),
            Shape::Square => regular(4, 0.5, [1.15 * radius + 1.4 * grown; 2]),
            Shape::Star => regular(10, 0.0, [1.3 * radius + 2.4 * grown, 0.56 * radius + 1.05 * grown]),
            _ => regular(4, 0.0, [1.2 * radius + 1.4 * grown; 2]),
        };
        let layers = [(rim / 2.0, edge), (-rim / 2.0, fill)];
        let arm = 0.75 * radius;
        let line = |points, width| Primitive::Path(points, None, Some(Pen::new(fill, width)));
        self.0.primitives.extend(match shape {
            Shape::Ring => return self.add(line(regular(48, 0.0, [radius; 2]), 2.5)),
            Shape::Cross => [arm, -arm].map(|rise| line(vec![[x - arm, y - rise], [x + arm, y + rise]], 0.4 * radius)),
            Shape::Circle => layers.map(|(grown, colour)| Primitive::Disc([x, y], radius + grown, colour)),
            _ => layers.map(|(grown, colour)| Primitive::Path(outline(grown), Some((colour, 1.0)), None)),
        });
        Ok(())
    }
}

impl DrawingBackend for Canvas {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        self.0.size.map(|side| side * FINE as u32).into()
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn {
        self.rectangle(pixel(at), pixel(at).map(|side| side + 1.0), colour)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    fn draw_rect<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S, _: bool) -> Drawn {
        self.rectangle(pixel(from), pixel(to), style.color())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, points: I, style: &S) -> Drawn {
        let points: Vec<_> = points.into_iter().map(pixel).collect();
        let width = f64::from(style.stroke_width()) / FINE;
        match points[..] {
            // The lines that plotters lets nobody style are one fine unit wide.
            _ if width < 0.5 => Ok(()),
            [from, to] if from[0] == to[0] || from[1] == to[1] => {
                let half = [0, 1].map(|axis| if from[axis] == to[axis] { width / 2.0 } else { 0.0 });
                let least = [0, 1].map(|axis| from[axis].min(to[axis]) - half[axis]);
                self.rectangle(least, [0, 1].map(|axis| from[axis].max(to[axis]) + half[axis]), style.color())
            }
            _ => self.add(Primitive::Path(points, None, Some(Pen::new(style.color().rgb.into(), width)))),
        }
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, corners: I, style: &S) -> Drawn {
        let corners = corners.into_iter().map(pixel).collect();
        self.add(Primitive::Path(corners, Some((style.color().rgb.into(), style.color().alpha)), None))
    }

    fn estimate_text_size<T: BackendTextStyle>(&self, words: &str, style: &T) -> Drawn<(u32, u32)> {
        Ok((text::width(words, style.size()) as u32, style.size() as u32))
    }

    fn draw_text<T: BackendTextStyle>(&mut self, words: &str, style: &T, at: BackendCoord) -> Drawn {
        let size = style.size() / FINE;
        let before = match style.anchor().h_pos {
            HPos::Left => 0.0,
            HPos::Center => 0.5,
            HPos::Right => 1.0,
        };
        let below = match style.anchor().v_pos {
            VPos::Top => 1.0,
            VPos::Center => 0.5,
            VPos::Bottom => 0.0,
        };
        let is_turned = matches!(style.transform(), FontTransform::Rotate270);
        let mut at = pixel(at).map(f64::round);
        at[usize::from(!is_turned)] += (below * text::DIGIT_HEIGHT * size).round();
        let words = text::legible(words, |name| {
            let known = &mut self.0.numbered;
            let at = known.iter().position(|known| known == name).unwrap_or(known.len());
            known.extend((at == known.len()).then(|| name.into()));
            format!("[{}]", at + 1)
        });
        let lettering = Lettering { words, at, before, size, colour: style.color().rgb.into(), is_turned };
        if lettering.words.is_empty() { Ok(()) } else { self.add(Primitive::Text(lettering)) }
    }
}
