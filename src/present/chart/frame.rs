//! The rectangle that a chart's data is drawn in, with its grid, ticks and titles.

use serde::Serialize;

use super::theme::{GRID, INK, MUTED, PANE};
use super::ticks::Tick;
use super::{Anchor, Axis, Point, Sheet, text};

/// Whole pixels.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Area {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
}

impl Area {
    pub fn right(&self) -> f64 {
        self.left + self.width
    }

    pub fn bottom(&self) -> f64 {
        self.top + self.height
    }

    /// The pixel at these shares of the way right and up.
    #[inline]
    pub fn at(&self, [x, y]: Point) -> Point {
        [self.left + x * self.width, self.bottom() - y * self.height]
    }
}

/// Where a chart lies in its picture, and the ranges of its axes.
#[derive(Clone, Debug, Serialize)]
pub struct Placement {
    pub area: Area,
    pub x: [f64; 2],
    pub y: [f64; 2],
}

pub struct Frame {
    pub area: Area,
    pub x: Axis,
    pub y: Axis,
    pub text_size: f64,
}

const TICK: f64 = 7.0;

/// The room that the labels of these ticks take beside an upright axis.
pub(super) fn label_width(ticks: &[Tick], size: f64) -> f64 {
    ticks.iter().map(|tick| text::width(&tick.label, size)).fold(0.0, f64::max) + TICK + 0.35 * size
}

impl Frame {
    #[inline]
    pub fn shares(&self, [x, y]: Point) -> Point {
        [self.x.share(x), self.y.share(y)]
    }

    /// None outside the frame.
    #[inline]
    pub fn pixel(&self, point: Point) -> Option<Point> {
        let shares = self.shares(point);
        shares.iter().all(|share| (-1e-6..=1.000_001).contains(share)).then(|| self.area.at(shares))
    }

    /// The data at a position in pixels from the frame's top left corner.
    pub fn point(&self, [x, y]: Point) -> Point {
        [self.x.value(x / self.area.width), self.y.value(1.0 - y / self.area.height)]
    }

    pub(super) fn placement(&self) -> Placement {
        Placement { area: self.area, x: self.x.range(), y: self.y.range() }
    }

    pub(super) fn draw_grid(&self, sheet: &Sheet, [x_ticks, y_ticks]: &[Vec<Tick>; 2]) {
        let (area, style) = (self.area, |tick: &Tick| if tick.label.is_empty() { PANE } else { GRID });
        for is_minor in [true, false] {
            for tick in x_ticks.iter().filter(|tick| tick.label.is_empty() == is_minor) {
                let x = area.at([tick.share, 0.0])[0];
                sheet.rectangle([x - 1.0, area.top], [x + 1.0, area.bottom()], style(tick), 1.0);
            }
            for tick in y_ticks.iter().filter(|tick| tick.label.is_empty() == is_minor) {
                let y = area.at([0.0, tick.share])[1];
                sheet.rectangle([area.left, y - 1.0], [area.right(), y + 1.0], style(tick), 1.0);
            }
        }
    }

    /// `labelled` says for each axis whether its ticks get labels and it a title.
    pub(super) fn draw_axes(
        &self,
        sheet: &Sheet,
        [x_ticks, y_ticks]: &[Vec<Tick>; 2],
        labelled: [bool; 2],
        label_width: f64,
    ) {
        let (area, size) = (self.area, self.text_size);
        sheet.border([area.left, area.top], [area.right(), area.bottom()], MUTED, 2.0);
        let length = |tick: &Tick| if tick.label.is_empty() { 0.6 * TICK } else { TICK } + 2.0;
        for tick in x_ticks {
            let x = area.at([tick.share, 0.0])[0];
            sheet.rectangle([x - 1.0, area.bottom()], [x + 1.0, area.bottom() + length(tick)], MUTED, 1.0);
            let half = text::width(&tick.label, size) / 2.0;
            if labelled[0] {
                sheet.text(
                    &tick.label,
                    [x.min(f64::from(sheet.size[0]) - half - 2.0), area.bottom() + TICK + 0.8 * size],
                    size,
                    INK,
                    Anchor::Middle,
                );
            }
        }
        for tick in y_ticks {
            let y = area.at([0.0, tick.share])[1];
            sheet.rectangle([area.left - length(tick), y - 1.0], [area.left, y + 1.0], MUTED, 1.0);
            if labelled[1] {
                sheet.text(&tick.label, [area.left - TICK - 0.35 * size, y], size, INK, Anchor::Right);
            }
        }
        let title = 1.12 * size;
        if labelled[0] {
            sheet.text(
                &text::fitted(&self.x.label, title, area.width + size),
                [area.left + area.width / 2.0, area.bottom() + TICK + 2.2 * size],
                title,
                INK,
                Anchor::Middle,
            );
        }
        if labelled[1] {
            sheet.text(
                &text::fitted(&self.y.label, title, area.height + 2.0 * size),
                [area.left - label_width - size, area.top + area.height / 2.0],
                title,
                INK,
                Anchor::Upwards,
            );
        }
    }
}
