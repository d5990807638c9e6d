//! A scale of colours, and its key beside a chart.

use plotters::chart::LabelAreaPosition::Right;

use super::axis::Axis;
use super::geometry::Area;
use super::picture::Bitmap;
use super::plot::{TICK, frame};
use super::sheet::{Anchor, Sheet};
use super::theme::{Colour, INK, Ramp};
use super::ticks::{Ticks, round_step};
use crate::base::digits::decimal;
use crate::base::statistics::extent;
use crate::present::lang::Lang;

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
        if may_be_log && high > 60.0 * low && low >= 0.0 && (1e-280..1e280).contains(&high) {
            let [first, last] = [low.max(1e-6 * high), high].map(libm::log10);
            let per_decade = (18.0 / (last - first)).round();
            let [first, last] = [(first * per_decade).floor(), (last * per_decade).ceil()];
            let axis = Axis::log(label, [first, last].map(|end| libm::pow(10.0, end / per_decade)), 0.0);
            return Self { axis, ramp, bands: Some((last - first) as usize) };
        }
        let [low, high] = Axis::linear("", [low, high]).range();
        let (digit, exponent) = round_step((high - low) / 24.0);
        let step = decimal(digit, exponent);
        let [first, last] = [(low / step + 1e-3).floor(), (high / step - 1e-3).ceil()];
        let axis = Axis::linear(label, [first * step, last * step]);
        Self { axis, ramp, bands: Some((last - first).max(1.0) as usize) }
    }

    pub(super) fn at_share(&self, share: f64) -> Colour {
        self.ramp.at(self.bands.map_or(share, |bands| {
            (share * bands as f64).floor().clamp(0.0, bands as f64 - 1.0) / (bands.max(2) - 1) as f64
        }))
    }

    pub fn colour(&self, value: f64) -> Colour {
        self.at_share(self.axis.share(value))
    }

    /// Pixels that the bar takes, with its labels.
    pub(super) fn width(&self, height: f64, size: f64, lang: Lang) -> f64 {
        2.7 * size + 2.0 * TICK + Ticks::along(&self.axis, [0.0, height], size, lang).widest()
    }

    pub(super) fn draw(&self, sheet: &Sheet, [left, top]: [f64; 2], height: f64, size: f64, lang: Lang) {
        let area = Area { left: left.round(), top, width: (1.1 * size).round(), height };
        let ticks = Ticks::along(&self.axis, [0.0, height], size, lang);
        let (title, title_size) = ticks.title(1.12 * size, height);
        let middle = [area.right() + 2.0 * TICK + ticks.widest() + 0.9 * size, top + height / 2.0];
        sheet.text(&title, middle, title_size, INK, Anchor::Upwards);
        frame(sheet, area, [Ticks::default(), ticks], &[(Right, 3.0 * TICK)], None);
        let mut bitmap = Bitmap::covering(area);
        for y in 0..height as usize {
            bitmap.row(y).fill(Bitmap::opaque(self.at_share(1.0 - (y as f64 + 0.5) / height)));
        }
        sheet.bitmap(area, bitmap);
    }
}
