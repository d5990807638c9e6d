//! The legend. It stands above the charts, so it never covers data.

use super::theme::{Colour, FAINT, INK, Marker, Pen};
use super::{Anchor, Sheet, text};

#[derive(Clone, Copy, PartialEq)]
pub enum Swatch {
    Line(Pen),
    Marker(Marker),
    Patch(Colour),
}

const MOST_ROWS: usize = 4;

pub struct Legend {
    /// Each entry with its width.
    rows: Vec<Vec<(String, Swatch, f64)>>,
    size: f64,
}

fn swatch_width(swatch: Swatch, size: f64) -> f64 {
    size * if matches!(swatch, Swatch::Line(_)) { 2.1 } else { 1.4 }
}

impl Legend {
    /// Entries with one name are shown once.
    pub fn new<'a>(entries: impl IntoIterator<Item = &'a (String, Swatch)>, room: f64, size: f64) -> Self {
        let (mut rows, mut used, mut seen) = (Vec::<Vec<_>>::new(), f64::INFINITY, std::collections::HashSet::new());
        for (name, swatch) in entries.into_iter().filter(|(name, _)| seen.insert(name)) {
            let name = text::fitted(name, size, room / 2.0);
            let width = swatch_width(*swatch, size) + text::width(&name, size) + 1.2 * size;
            if used + width > room {
                rows.push(Vec::new());
                used = 0.0;
            }
            used += width;
            rows.last_mut().into_iter().for_each(|row| row.push((name.clone(), *swatch, width)));
        }
        if rows.len() > MOST_ROWS {
            rows.truncate(MOST_ROWS);
            rows[MOST_ROWS - 1].last_mut().into_iter().for_each(|(name, ..)| *name = "…".into());
        }
        Self { rows, size }
    }

    pub fn height(&self) -> f64 {
        (self.rows.len() as f64 * 1.5 + if self.rows.is_empty() { 0.0 } else { 0.35 }) * self.size
    }

    pub fn draw(&self, sheet: &Sheet, middle: f64, top: f64) {
        let size = self.size;
        for (at, row) in self.rows.iter().enumerate() {
            let whole = row.iter().map(|(.., width)| width).sum::<f64>() - 1.2 * size;
            let (mut x, y) = (
                (middle - whole / 2.0).min(f64::from(sheet.size[0]) - whole - 8.0).max(8.0),
                top + (at as f64 * 1.5 + 0.5) * size,
            );
            for &(ref name, swatch, width) in row {
                match swatch {
                    Swatch::Line(pen) => sheet.line(&[[x, y], [x + 1.6 * size, y]], pen),
                    Swatch::Marker(marker) => {
                        sheet.marker([x + 0.5 * size, y], marker.sized(marker.radius.clamp(8.0, 12.0)))
                    }
                    Swatch::Patch(colour) => {
                        let (from, to) =
                            ([x, y - 0.42 * size].map(f64::round), [x + 0.9 * size, y + 0.42 * size].map(f64::round));
                        sheet.rectangle(from, to, colour, 1.0);
                        sheet.border(from, to, FAINT, 1.0);
                    }
                }
                sheet.text(name, [x + swatch_width(swatch, size), y], size, INK, Anchor::Left);
                x += width;
            }
        }
    }
}
