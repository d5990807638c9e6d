//! A plotters backend on tiny-skia. Plotters works in whole numbers, which would make curves wobble,
//! so the canvas tells it of a grid sixteen times finer than the pixels.

use std::convert::Infallible;

use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{
    BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, DrawingErrorKind, FontTransform,
};
use tiny_skia::{FillRule, IntSize, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::text;
use super::theme::{Colour, mix};

pub const FINE: f64 = 16.0;

type Drawn = Result<(), DrawingErrorKind<Infallible>>;

pub struct Canvas {
    pixmap: Pixmap,
    /// Off, polygons that share an edge leave no seam between them.
    pub smooth_fills: bool,
}

fn pixels(fine: i32) -> f32 {
    fine as f32 / FINE as f32
}

fn paint(colour: BackendColor, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color_rgba8(colour.rgb.0, colour.rgb.1, colour.rgb.2, (colour.alpha * 255.0) as u8);
    paint
}

fn path_through(points: impl IntoIterator<Item = BackendCoord>) -> PathBuilder {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(pixels(x), pixels(y)) } else { path.line_to(pixels(x), pixels(y)) }
    }
    path
}

impl Canvas {
    pub fn white(width: u32, height: u32) -> Self {
        let size = IntSize::from_wh(width, height).expect("a picture is never empty");
        let pixmap = Pixmap::from_vec(vec![255; 4 * width as usize * height as usize], size)
            .expect("the buffer has the picture's size");
        Self { pixmap, smooth_fills: true }
    }

    /// The pixels of row `y`, as RGBA. All are opaque.
    #[inline]
    pub fn row(&mut self, y: usize) -> &mut [[u8; 4]] {
        let width = self.pixmap.width() as usize;
        &mut self.pixmap.data_mut().as_chunks_mut().0[y * width..][..width]
    }

    /// Does nothing outside the picture.
    #[inline]
    pub fn blend(&mut self, x: i32, y: i32, colour: Colour, opacity: f64) {
        if (x as u32) < self.pixmap.width() && (y as u32) < self.pixmap.height() {
            let pixel = &mut self.row(y as usize)[x as usize];
            let [red, green, blue] = mix([pixel[0], pixel[1], pixel[2]], colour, opacity);
            *pixel = [red, green, blue, 255];
        }
    }

    /// The square must lie inside the picture.
    #[inline]
    pub fn blend_square(&mut self, left: usize, top: usize, side: usize, colour: Colour, opacity: f64) {
        for y in top..top + side {
            for pixel in &mut self.row(y)[left..left + side] {
                let [red, green, blue] = mix([pixel[0], pixel[1], pixel[2]], colour, opacity);
                *pixel = [red, green, blue, 255];
            }
        }
    }

    pub fn png(&self) -> Vec<u8> {
        let mut png = Vec::with_capacity(1 << 18);
        let mut encoder = png::Encoder::new(&mut png, self.pixmap.width(), self.pixmap.height());
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Paeth);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(self.pixmap.data()).and_then(|()| writer.finish()));
        written.expect("writing to memory cannot fail");
        png
    }

    fn stroke(&mut self, path: Option<Path>, style: &impl BackendStyle) {
        let stroke = Stroke {
            width: pixels(style.stroke_width() as i32),
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        // A hairline has no use for round ends, which cost more than the line.
        let stroke = if stroke.width <= 1.0 { Stroke { line_cap: LineCap::Butt, ..stroke } } else { stroke };
        if let Some(path) = path {
            self.pixmap.stroke_path(&path, &paint(style.color(), true), &stroke, Transform::identity(), None);
        }
    }

    fn fill(&mut self, path: Option<Path>, style: &impl BackendStyle) {
        if let Some(path) = path {
            self.pixmap.fill_path(
                &path,
                &paint(style.color(), self.smooth_fills),
                FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }
}

impl DrawingBackend for Canvas {
    type ErrorType = Infallible;

    fn get_size(&self) -> (u32, u32) {
        (self.pixmap.width() * FINE as u32, self.pixmap.height() * FINE as u32)
    }

    fn ensure_prepared(&mut self) -> Drawn {
        Ok(())
    }

    fn present(&mut self) -> Drawn {
        Ok(())
    }

    fn draw_pixel(&mut self, (x, y): BackendCoord, colour: BackendColor) -> Drawn {
        self.blend(pixels(x) as i32, pixels(y) as i32, colour.rgb.into(), colour.alpha);
        Ok(())
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn {
        self.draw_path([from, to], style)
    }

    /// Snapped to pixels, so that grid lines and frames are crisp. Always filled.
    fn draw_rect<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S, _: bool) -> Drawn {
        let (colour, snap) = (style.color(), |fine, most: u32| (pixels(fine).round() as i32).clamp(0, most as i32));
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        let columns = snap(from.0, width)..snap(to.0, width).max(snap(from.0, width));
        for y in snap(from.1, height)..snap(to.1, height) {
            if colour.alpha == 1.0 {
                self.row(y as usize)[columns.start as usize..columns.end as usize].fill([
                    colour.rgb.0,
                    colour.rgb.1,
                    colour.rgb.2,
                    255,
                ]);
            } else {
                columns.clone().for_each(|x| self.blend(x, y, colour.rgb.into(), colour.alpha));
            }
        }
        Ok(())
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, points: I, style: &S) -> Drawn {
        self.stroke(path_through(points).finish(), style);
        Ok(())
    }

    fn draw_circle<S: BackendStyle>(&mut self, (x, y): BackendCoord, radius: u32, style: &S, fill: bool) -> Drawn {
        let path = PathBuilder::from_circle(pixels(x), pixels(y), pixels(radius as i32));
        if fill {
            self.fill(path, style)
        } else {
            self.stroke(path, style)
        }
        Ok(())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, corners: I, style: &S) -> Drawn {
        let mut path = path_through(corners);
        path.close();
        self.fill(path.finish(), style);
        Ok(())
    }

    fn draw_text<T: BackendTextStyle>(&mut self, line: &str, style: &T, (x, y): BackendCoord) -> Drawn {
        let (size, anchor, colour) = (style.size() / FINE, style.anchor(), style.color());
        let along = match anchor.h_pos {
            HPos::Left => 0.0,
            HPos::Center => -0.5 * text::width(line, size),
            HPos::Right => -text::width(line, size),
        };
        let across = match anchor.v_pos {
            VPos::Top => 1.0,
            VPos::Center => 0.5,
            VPos::Bottom => 0.0,
        } * text::DIGIT_HEIGHT
            * size;
        let (x, y, along, across) =
            (pixels(x).round() as i32, pixels(y).round() as i32, along.round() as i32, across.round() as i32);
        let upwards = matches!(style.transform(), FontTransform::Rotate270);
        text::rasterise(line, size, |dx, dy, coverage| match upwards {
            false => self.blend(x + along + dx, y + across + dy, colour.rgb.into(), coverage.into()),
            true => self.blend(x + across + dy, y - along - dx, colour.rgb.into(), coverage.into()),
        });
        Ok(())
    }
}
