//! Colouring every pixel of a chart: bands with contour lines, regions, and cells.

use super::canvas::Canvas;
use super::frame::{Area, label_width};
use super::theme::{Colour, INK, MUTED, Ramp, WHITE, mix};
use super::ticks::round_step;
use super::{Anchor, Axis, Frame, Point, Sheet, text};
use crate::base::digits::decimal;
use crate::base::statistics::extent;
use crate::present::lang::Lang;

fn opaque([red, green, blue]: Colour) -> [u8; 4] {
    [red, green, blue, 255]
}

#[derive(Clone)]
pub struct ColourBar {
    pub axis: Axis,
    pub ramp: Ramp,
    /// None for a continuous scale.
    pub bands: Option<usize>,
}

impl ColourBar {
    pub fn smooth(axis: Axis, ramp: Ramp) -> Self {
        Self { axis, ramp, bands: None }
    }

    /// Bands between round values. With `may_be_log`, values that span decades get bands of equal ratio.
    pub fn banded(label: &str, values: impl IntoIterator<Item = f64>, ramp: Ramp, may_be_log: bool) -> Self {
        let (low, high) = extent(values).unwrap_or((0.0, 1.0));
        if may_be_log && high > 60.0 * low && low >= 0.0 {
            let [first, last] = [low.max(1e-6 * high), high].map(libm::log10);
            let per_decade = (18.0 / (last - first)).round();
            let [first, last] = [(first * per_decade).floor(), (last * per_decade).ceil()];
            return Self {
                axis: Axis::log(label, [first, last].map(|end| libm::pow(10.0, end / per_decade)), 0.0),
                ramp,
                bands: Some((last - first) as usize),
            };
        }
        let [low, high] = Axis::linear("", [low, high]).range();
        let (digit, exponent) = round_step((high - low) / 24.0);
        let step = decimal(digit, exponent);
        let [first, last] = [(low / step + 1e-3).floor(), (high / step - 1e-3).ceil()];
        Self {
            axis: Axis::linear(label, [first * step, last * step]),
            ramp,
            bands: Some((last - first).max(1.0) as usize),
        }
    }

    fn at_share(&self, share: f64) -> Colour {
        self.ramp.at(self.bands.map_or(share, |bands| {
            (share * bands as f64).floor().clamp(0.0, bands as f64 - 1.0) / (bands.max(2) - 1) as f64
        }))
    }

    pub fn colour(&self, value: f64) -> Colour {
        self.at_share(self.axis.share(value))
    }

    /// Pixels that the bar takes, with its labels.
    pub(super) fn width(&self, height: f64, size: f64, lang: Lang) -> f64 {
        3.4 * size + label_width(&self.axis.ticks(height, size, false, lang), size)
    }

    pub(super) fn draw(&self, sheet: &Sheet, beside: Area, size: f64, lang: Lang) {
        let area = Area { left: beside.right() + size.round(), width: (1.1 * size).round(), ..beside };
        for row in 0..area.height as usize {
            let y = area.top + row as f64;
            sheet.rectangle(
                [area.left, y],
                [area.right(), y + 1.0],
                self.at_share(1.0 - (row as f64 + 0.5) / area.height),
                1.0,
            );
        }
        sheet.border([area.left, area.top], [area.right(), area.bottom()], MUTED, 1.0);
        let ticks = self.axis.ticks(area.height, size, false, lang);
        for tick in ticks.iter().filter(|tick| !tick.label.is_empty()) {
            let [x, y] = area.at([1.0, tick.share]);
            sheet.rectangle([x, y - 1.0], [x + 7.0, y + 1.0], MUTED, 1.0);
            sheet.text(&tick.label, [x + 7.0 + 0.3 * size, y], size, INK, Anchor::Left);
        }
        let title = text::fitted(&self.axis.label, 1.12 * size, area.height);
        sheet.text(
            &title,
            [area.right() + label_width(&ticks, size) + 0.9 * size, area.top + area.height / 2.0],
            1.12 * size,
            INK,
            Anchor::Upwards,
        );
    }
}

/// Values at the nodes of a grid that spans a chart, row by row from the bottom.
#[derive(Clone)]
pub struct Field {
    pub size: [usize; 2],
    pub values: Vec<f64>,
}

impl Field {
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
    pub(super) fn paint(&self, canvas: &mut Canvas, area: Area, bar: &ColourBar) {
        let ([columns, rows], bands) = (self.size, bar.bands.unwrap_or(24));
        let colours: Vec<_> = (0..bands).map(|band| bar.at_share((band as f64 + 0.5) / bands as f64)).collect();
        let line = if bar.ramp == Ramp::Viridis {
            (WHITE, 0.5)
        } else {
            (MUTED, if bar.ramp == Ramp::Terrain { 0.45 } else { 0.22 })
        };
        let level = |&value: &f64| match bar.axis.share(value) {
            share if share.is_nan() => {
                if value.is_nan() {
                    bands as f32
                } else {
                    0.0
                }
            }
            share => (share * bands as f64).clamp(0.0, bands as f64) as f32,
        };
        let levels: Vec<f32> = self.values.iter().map(level).collect();
        let (step_x, step_y) = (area.width as f32 / (columns - 1) as f32, area.height as f32 / (rows - 1) as f32);
        let starts: Vec<_> =
            (0..columns).map(|column| ((column as f32 * step_x).round() as usize).min(area.width as usize)).collect();
        let band_of = |level: f32| (level as usize).min(bands - 1);

        for y in 0..area.height as usize {
            let up = (area.height as f32 - y as f32 - 0.5) / step_y;
            let row = (up as usize).min(rows - 2);
            let (below, above, share) =
                (&levels[row * columns..][..columns], &levels[(row + 1) * columns..][..columns], up - row as f32);
            let pixels = &mut canvas.row(area.top as usize + y)[area.left as usize..];
            for column in 0..columns - 1 {
                let (rise_left, rise_right) = (above[column] - below[column], above[column + 1] - below[column + 1]);
                let (left, right) = (below[column] + share * rise_left, below[column + 1] + share * rise_right);
                let (slope_x, slope_y) = ((right - left) / step_x, (rise_left + rise_right) / (2.0 * step_y));
                let reach = 1.2 * (slope_x.abs() + slope_y.abs());
                let span = &mut pixels[starts[column]..starts[column + 1]];
                if band_of(left.min(right) - reach) == band_of(left.max(right) + reach) {
                    span.fill(opaque(colours[band_of(left)]));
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
                    *pixel = opaque(mix(fill, line.0, strength * (1.2 - beyond.abs()).clamp(0.0, 1.0)));
                }
            }
        }
    }
}

/// Areas of one colour. `colours` is asked about the corners of small blocks, and about single
/// pixels only where those differ.
pub(super) fn paint_regions(canvas: &mut Canvas, frame: &Frame, colours: &dyn Fn(&[Point]) -> Vec<Colour>) {
    const BLOCK: usize = 6;
    let (width, height) = (frame.area.width as usize, frame.area.height as usize);
    let (columns, rows) = (width.div_ceil(BLOCK) + 1, height.div_ceil(BLOCK) + 1);
    let corners = colours(
        &(0..columns * rows)
            .map(|at| frame.point([(at % columns * BLOCK) as f64, (at / columns * BLOCK) as f64]))
            .collect::<Vec<_>>(),
    );
    let mut doubtful = Vec::new();
    for y in 0..height {
        let pixels = &mut canvas.row(frame.area.top as usize + y)[frame.area.left as usize..][..width];
        for (column, span) in pixels.chunks_mut(BLOCK).enumerate() {
            let corner = y / BLOCK * columns + column;
            if [1, columns, columns + 1].iter().all(|other| corners[corner + other] == corners[corner]) {
                span.fill(opaque(corners[corner]));
            } else {
                doubtful.extend((0..span.len()).map(|x| [column * BLOCK + x, y]));
            }
        }
    }
    let halves =
        doubtful.iter().flat_map(|&[x, y]| [0.25, 0.75].map(|shift| frame.point([x as f64 + shift, y as f64 + shift])));
    for ([x, y], halves) in doubtful.iter().zip(colours(&halves.collect::<Vec<_>>()).chunks(2)) {
        canvas.row(frame.area.top as usize + y)[frame.area.left as usize + x] = opaque(mix(halves[0], halves[1], 0.5));
    }
}

/// A table of cells. `cell_at` finds a value's column or row; `colour` is asked once for each cell that shows.
pub(super) fn paint_cells(
    canvas: &mut Canvas,
    frame: &Frame,
    cell_at: &dyn Fn(usize, f64) -> usize,
    colour: &dyn Fn(usize, usize) -> Colour,
) {
    let area = frame.area;
    let columns: Vec<_> = (0..area.width as usize).map(|x| cell_at(0, frame.point([x as f64 + 0.5, 0.0])[0])).collect();
    let (mut line, mut drawn_row) = (Vec::new(), None);
    for y in 0..area.height as usize {
        let row = cell_at(1, frame.point([0.0, y as f64 + 0.5])[1]);
        if drawn_row.replace(row) != Some(row) {
            line.clear();
            columns
                .chunk_by(|a, b| a == b)
                .for_each(|run| line.extend(std::iter::repeat_n(opaque(colour(run[0], row)), run.len())));
        }
        canvas.row(area.top as usize + y)[area.left as usize..][..line.len()].copy_from_slice(&line);
    }
}
