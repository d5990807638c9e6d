//! A finished drawing, not yet in any format.

use serde::Serialize;

use super::axis::AxisSpacing;
use super::geometry::{Area, Point};
use super::theme::{Colour, Pen, mix};

#[derive(Default)]
pub struct Picture {
    pub size: [u32; 2],
    /// Where its charts lie, for the report's script.
    pub frames: Vec<Placement>,
    /// The names that the font cannot set, which the picture shows as `[1]`, `[2]` and so on.
    pub numbered: Vec<String>,
    pub(super) primitives: Vec<Primitive>,
}

/// Where a chart lies in its picture, and the ranges of its axes.
#[derive(Clone, Debug, Serialize)]
pub struct Placement {
    pub area: Area,
    pub x: [f64; 2],
    pub y: [f64; 2],
    pub scales: [AxisSpacing; 2],
}

/// In pixels.
pub enum Primitive {
    /// Its points, the colour and opacity that fill it, and the pen that runs through them.
    Path(Vec<Point>, Option<(Colour, f64)>, Option<Pen>),
    Disc(Point, f64, Colour),
    Text(Lettering),
    Bitmap(Area, Bitmap),
}

pub struct Lettering {
    pub words: String,
    /// A point of the baseline, and the share of the text that comes before it.
    pub at: Point,
    pub before: f64,
    pub size: f64,
    pub colour: Colour,
    /// Whether it reads upwards.
    pub is_turned: bool,
}

/// RGBA, row by row from the top. A pixel is either opaque or wholly clear.
pub struct Bitmap {
    pub size: [usize; 2],
    pub pixels: Vec<[u8; 4]>,
}

impl Bitmap {
    /// Clear; what is blended into it is blended with white.
    pub fn covering(area: Area) -> Self {
        let size = [area.width as usize, area.height as usize];
        Self { size, pixels: vec![[255, 255, 255, 0]; size[0] * size[1]] }
    }

    #[inline]
    pub fn row(&mut self, y: usize) -> &mut [[u8; 4]] {
        &mut self.pixels[y * self.size[0]..][..self.size[0]]
    }

    #[inline]
    pub fn opaque([red, green, blue]: Colour) -> [u8; 4] {
        [red, green, blue, 255]
    }

    #[inline]
    pub fn blend(pixel: &mut [u8; 4], colour: Colour, opacity: f64) {
        *pixel = Self::opaque(mix([pixel[0], pixel[1], pixel[2]], colour, opacity));
    }

    pub fn png(&self) -> Vec<u8> {
        let mut png = Vec::with_capacity(1 << 18);
        let mut encoder = png::Encoder::new(&mut png, self.size[0] as u32, self.size[1] as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.set_compression(png::Compression::Fast);
        encoder.set_filter(png::Filter::Paeth);
        let mut writer = encoder.write_header().expect("a bitmap is never empty");
        writer.write_image_data(self.pixels.as_flattened()).and(writer.finish()).expect("memory can be written to");
        png
    }
}
