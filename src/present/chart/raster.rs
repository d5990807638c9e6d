//! A picture as a PNG, by tiny-skia.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, PixmapMut, Stroke, StrokeDash, Transform};

use super::geometry::Point;
use super::picture::{Bitmap, Lettering, Picture, Primitive};
use super::text;
use super::theme::{Colour, Pen};

fn paint([red, green, blue]: Colour, opacity: f64, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

fn path_through<'a>(points: impl IntoIterator<Item = &'a Point>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &[x, y] in points {
        if path.is_empty() { path.move_to(x as f32, y as f32) } else { path.line_to(x as f32, y as f32) }
    }
    path.finish()
}

impl Lettering {
    /// Gives `put` each pixel that the text inks, and how much.
    pub(super) fn rasterise(&self, mut put: impl FnMut([i32; 2], f32)) {
        let [x, y] = self.at.map(|side| side as i32);
        let start = -(self.before * text::width(&self.words, self.size)).round() as i32;
        text::rasterise(&self.words, self.size, |along, down, coverage| {
            put(if self.is_turned { [x + down, y - start - along] } else { [x + start + along, y + down] }, coverage)
        });
    }
}

impl Bitmap {
    fn pixmap(&mut self) -> PixmapMut<'_> {
        let [width, height] = self.size.map(|side| side as u32);
        PixmapMut::from_bytes(self.pixels.as_flattened_mut(), width, height).expect("a bitmap is never empty")
    }

    fn stroke(&mut self, points: &[Point], pen: Pen) {
        // A hairline has no use for round ends, which cost more than the line.
        let line_cap = if pen.width <= 1.0 { LineCap::Butt } else { LineCap::Round };
        let dash = pen.dash.and_then(|lengths| StrokeDash::new(lengths.map(|length| length as f32).into(), 0.0));
        // Outlining a long path that crosses itself costs more than in proportion, so it goes in parts.
        let part = if dash.is_some() { points.len() + 1 } else { 64 };
        let stroke = Stroke { width: pen.width as f32, line_cap, line_join: LineJoin::Round, dash, miter_limit: 4.0 };
        for path in (0..points.len()).step_by(part).filter_map(|at| path_through(points[at..].iter().take(part + 1))) {
            self.pixmap().stroke_path(&path, &paint(pen.colour, 1.0, true), &stroke, Transform::identity(), None);
        }
    }

    fn fill(&mut self, path: Option<Path>, paint: Paint) {
        let Some(path) = path else { return };
        self.pixmap().fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }

    fn draw(&mut self, primitive: &Primitive) {
        match *primitive {
            Primitive::Path(ref points, fill, pen) => {
                // An edge that is outlined, or that runs between pixels, needs no smoothing.
                let is_smoothed = pen.is_none() && points.as_flattened().iter().any(|side| side.fract() != 0.0);
                if let Some((colour, opacity)) = fill {
                    self.fill(path_through(points), paint(colour, opacity, is_smoothed));
                }
                pen.into_iter().for_each(|pen| self.stroke(points, pen));
            }
            Primitive::Disc([x, y], radius, colour) => {
                self.fill(PathBuilder::from_circle(x as f32, y as f32, radius as f32), paint(colour, 1.0, true))
            }
            Primitive::Text(ref lettering) => lettering.rasterise(|[x, y], coverage| {
                if (x as usize) < self.size[0] && (y as usize) < self.size[1] {
                    Self::blend(&mut self.row(y as usize)[x as usize], lettering.colour, coverage.into());
                }
            }),
            Primitive::Bitmap(area, ref bitmap) => {
                for (y, row) in (area.top as usize..).zip(bitmap.pixels.chunks(bitmap.size[0])) {
                    for (under, &over) in self.row(y)[area.left as usize..].iter_mut().zip(row) {
                        let [old, new] = [*under, over].map(u32::from_le_bytes);
                        *under = if new >> 24 == 0 { old } else { new }.to_le_bytes();
                    }
                }
            }
        }
    }
}

impl Picture {
    pub fn png(&self) -> Vec<u8> {
        let size = self.size.map(|side| side as usize);
        let mut bitmap = Bitmap { size, pixels: vec![[255; 4]; size[0] * size[1]] };
        self.primitives.iter().for_each(|primitive| bitmap.draw(primitive));
        bitmap.png()
    }
}
