//! What is painted pixel by pixel: bands with contour lines, regions, cells, and clouds of points.

use super::axis::Axis;
use super::colour_bar::ColourBar;
use super::geometry::{Area, Point};
use super::picture::Bitmap;
use super::plot::Plot;
use super::theme::{Colour, MUTED, Ramp, WHITE, mix};

/// Values at the nodes of a grid that spans a chart, row by row from the bottom.
#[derive(Clone)]
pub struct HeightGrid {
    pub size: [usize; 2],
    pub values: Vec<f64>,
}

impl HeightGrid {
    /// Fine enough that contours show no corners on a full-width chart.
    pub const FINE: [usize; 2] = [281, 185];

    /// The data at node `index`.
    #[inline]
    pub fn node([columns, rows]: [usize; 2], x: &Axis, y: &Axis, index: usize) -> Point {
        [
            x.value((index % columns) as f64 / (columns - 1) as f64),
            y.value((index / columns) as f64 / (rows - 1) as f64),
        ]
    }

    /// Filled bands, with a line wherever the interpolated value crosses from one to the next.
    pub(super) fn paint(&self, bitmap: &mut Bitmap, area: Area, bar: &ColourBar) {
        let [columns, rows] = self.size;
        let bands = bar.bands.unwrap_or(24);
        let colours: Vec<_> = (0..bands).map(|band| bar.at_share((band as f64 + 0.5) / bands as f64)).collect();
        let line = match bar.ramp {
            Ramp::Viridis => (WHITE, 0.5),
            Ramp::Terrain => (MUTED, 0.45),
            _ => (MUTED, 0.22),
        };
        let level = |&value: &f64| match bar.axis.share(value) {
            _ if value.is_nan() => bands as f32,
            share => (share.max(0.0) * bands as f64).min(bands as f64) as f32,
        };
        let levels: Vec<f32> = self.values.iter().map(level).collect();
        let (step_x, step_y) = (area.width as f32 / (columns - 1) as f32, area.height as f32 / (rows - 1) as f32);
        let starts: Vec<_> =
            (0..columns).map(|column| ((column as f32 * step_x).round() as usize).min(area.width as usize)).collect();
        let band_of = |level: f32| (level as usize).min(bands - 1);

        for y in 0..area.height as usize {
            let up = (area.height as f32 - y as f32 - 0.5) / step_y;
            let row = (up as usize).min(rows - 2);
            let [below, above] = [row, row + 1].map(|row| &levels[row * columns..][..columns]);
            let share = up - row as f32;
            let pixels = bitmap.row(y);
            for column in 0..columns - 1 {
                let (rise_left, rise_right) = (above[column] - below[column], above[column + 1] - below[column + 1]);
                let (left, right) = (below[column] + share * rise_left, below[column + 1] + share * rise_right);
                let (slope_x, slope_y) = ((right - left) / step_x, (rise_left + rise_right) / (2.0 * step_y));
                let reach = 1.2 * (slope_x.abs() + slope_y.abs());
                let span = &mut pixels[starts[column]..starts[column + 1]];
                if band_of(left.min(right) - reach) == band_of(left.max(right) + reach) {
                    span.fill(Bitmap::opaque(colours[band_of(left)]));
                    continue;
                }
                let slope = (slope_x * slope_x + slope_y * slope_y).sqrt().max(1e-12);
                // Lines fade where they crowd, or a cliff would be all line.
                let strength = line.1 * f64::from(1.0 - 4.0 * slope).max(0.0);
                for (x, pixel) in span.iter_mut().enumerate() {
                    let level = left + slope_x * ((starts[column] + x) as f32 + 0.5 - column as f32 * step_x);
                    let nearest = ((level + 0.5) as usize).clamp(1, bands.max(2) - 1);
                    let beyond = f64::from((level - nearest as f32) / slope);
                    let fill = mix(colours[nearest - 1], colours[nearest.min(bands - 1)], beyond + 0.5);
                    *pixel = Bitmap::opaque(mix(fill, line.0, strength * (1.2 - beyond.abs()).clamp(0.0, 1.0)));
                }
            }
        }
    }
}

/// Areas of one colour. `colours` is asked about the corners of small blocks, and about single
/// pixels only where those differ.
pub fn regions(bitmap: &mut Bitmap, plot: &Plot, colours: impl Fn(&[Point]) -> Vec<Colour>) {
    const BLOCK: usize = 6;
    let [columns, rows] = bitmap.size.map(|side| side.div_ceil(BLOCK) + 1);
    let corner = |at: usize| plot.data_at([(at % columns * BLOCK) as f64, (at / columns * BLOCK) as f64]);
    let corners = colours(&(0..columns * rows).map(corner).collect::<Vec<_>>());
    let mut doubtful = Vec::new();
    for y in 0..bitmap.size[1] {
        for (column, span) in bitmap.row(y).chunks_mut(BLOCK).enumerate() {
            let corner = y / BLOCK * columns + column;
            if [1, columns, columns + 1].iter().all(|other| corners[corner + other] == corners[corner]) {
                span.fill(Bitmap::opaque(corners[corner]));
            } else {
                doubtful.extend((0..span.len()).map(|x| [column * BLOCK + x, y]));
            }
        }
    }
    let halves = |&[x, y]: &[usize; 2]| [0.25, 0.75].map(|shift| plot.data_at([x as f64 + shift, y as f64 + shift]));
    let halves = colours(&doubtful.iter().flat_map(halves).collect::<Vec<_>>());
    for (&[x, y], halves) in doubtful.iter().zip(halves.chunks(2)) {
        bitmap.row(y)[x] = Bitmap::opaque(mix(halves[0], halves[1], 0.5));
    }
}

/// `colour` is asked once for each cell that shows.
pub fn cells(
    bitmap: &mut Bitmap,
    plot: &Plot,
    cell_at: impl Fn(usize, f64) -> usize,
    colour: impl Fn(usize, usize) -> Colour,
) {
    let [columns, rows] = [0, 1].map(|axis| {
        (0..bitmap.size[axis]).map(|at| cell_at(axis, plot.data_at([at as f64 + 0.5; 2])[axis])).collect::<Vec<_>>()
    });
    bitmap.pixels.clear();
    for rows in rows.chunk_by(|a, b| a == b) {
        let cell = |run: &[usize]| std::iter::repeat_n(Bitmap::opaque(colour(run[0], rows[0])), run.len());
        let line: Vec<_> = columns.chunk_by(|a, b| a == b).flat_map(cell).collect();
        rows.iter().for_each(|_| bitmap.pixels.extend(&line));
    }
}

pub fn cloud(bitmap: &mut Bitmap, plot: &Plot, count: usize, point: impl Fn(usize) -> (Point, Colour)) {
    let (side, opacity) = match count {
        100_001.. => (2, 0.3),
        10_001.. => (3, 0.5),
        _ => (5, 0.6),
    };
    let [width, height] = bitmap.size.map(|length| (length - side) as f64);
    for (point, colour) in (0..count).map(point) {
        let Some([across, up]) = plot.inside(point) else { continue };
        let left = (across * plot.area.width - side as f64 / 2.0).min(width) as usize;
        let top = ((1.0 - up) * plot.area.height - side as f64 / 2.0).min(height) as usize;
        for y in top..top + side {
            bitmap.row(y)[left..left + side].iter_mut().for_each(|pixel| Bitmap::blend(pixel, colour, opacity));
        }
    }
}
