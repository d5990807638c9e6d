//! The legend, in rows above the charts. Plotters' own is one column that covers data, and serves one chart.

use std::collections::HashSet;

use super::canvas::Look;
use super::paper::paper;
use super::sheet::{Anchor, Sheet};
use super::text;
use super::theme::{FAINT, INK, TEXT};

const SIZE: f64 = 0.94 * TEXT;
const MOST_ROWS: usize = 4;

pub struct Legend(Vec<Vec<(String, Look)>>);

fn swatch_width(look: Look) -> f64 {
    SIZE * if matches!(look, Look::Line(_)) { 2.1 } else { 1.4 }
}

fn entry_width((name, look): &(String, Look)) -> f64 {
    swatch_width(*look) + text::width(name, SIZE) + 1.2 * SIZE
}

fn row_width(row: &[(String, Look)]) -> f64 {
    row.iter().map(entry_width).sum()
}

impl Legend {
    /// Entries with one name are shown once.
    pub fn new<'a>(entries: impl IntoIterator<Item = &'a (String, Look)>) -> Self {
        let mut rows: Vec<Vec<_>> = Vec::new();
        let room = paper()[0] - 60.0;
        let mut seen = HashSet::new();
        for (name, look) in entries.into_iter().filter(|(name, _)| seen.insert(name)) {
            let entry = (text::fitted(name, SIZE, (room / 2.0).max(440.0)), *look);
            let is_full = rows.len() == MOST_ROWS;
            match rows.last_mut() {
                Some(row) if row_width(row) + entry_width(&entry) <= room => row.push(entry),
                Some(row) if is_full => {
                    row.last_mut().into_iter().for_each(|(name, _)| *name = "…".into());
                    break;
                }
                _ => rows.push(vec![entry]),
            }
        }
        // Even rows, so that no entry is left alone under a full one.
        for lower in (1..rows.len()).rev() {
            while let Some(last) = rows[lower - 1].last().cloned()
                && row_width(&rows[lower]) + entry_width(&last) < row_width(&rows[lower - 1])
            {
                rows[lower - 1].pop();
                rows[lower].insert(0, last);
            }
        }
        Self(rows)
    }

    pub fn height(&self) -> f64 {
        if self.0.is_empty() { 0.0 } else { (self.0.len() as f64 * 1.5 + 0.35) * SIZE }
    }

    pub fn draw(&self, sheet: &Sheet, middle: f64, top: f64) {
        for (at, row) in self.0.iter().enumerate() {
            let whole = row_width(row) - 1.2 * SIZE;
            let mut x = (middle - whole / 2.0).min(paper()[0] - whole - 8.0).max(8.0);
            let y = top + (at as f64 * 1.5 + 0.5) * SIZE;
            for entry @ (name, look) in row {
                match *look {
                    Look::Markers(marker) => {
                        let marker = marker.sized(marker.radius.clamp(8.0, 12.0));
                        sheet.series(&[[x + 0.5 * SIZE, y]], Look::Markers(marker))
                    }
                    Look::Patch(colour, opacity) => {
                        let [from, to] = [[x, y - 10.0], [x + 21.0, y + 10.0]].map(|corner| corner.map(f64::round));
                        sheet.rectangle(from, to, colour, opacity);
                        sheet.border(from, to, FAINT, 1.0);
                    }
                    line => sheet.series(&[[x, y], [x + 1.6 * SIZE, y]], line),
                }
                sheet.text(name, [x + swatch_width(*look), y], SIZE, INK, Anchor::Left);
                x += entry_width(entry);
            }
        }
    }
}
