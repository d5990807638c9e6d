//! The cells that are not numbers. A table is one array of `f64`, in which such a cell is a NaN
//! that carries its position in a list of words.

use std::collections::HashMap;

use crate::data::csv_text::unguarded;
use crate::data::labels::label_key;
use crate::data::number::{is_missing, parse};

/// Stand in a workbook's text for cells that must pass neither for numbers nor for labels.
pub const DATE: &str = "(a date)";
pub const UNCOMPUTED: &str = "(a formula with no stored value)";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WordKind {
    /// With the cell of the first word that is the same label.
    Label(f64),
    /// Empty, `NA`, `?` and the like.
    Missing,
    /// A number that is too large or has the wrong decimal mark, a date, or a formula without a value.
    Unusable,
}

#[derive(Default)]
pub struct Words {
    entries: Vec<(String, WordKind)>,
    by_text: HashMap<String, f64>,
    by_label: HashMap<String, f64>,
}

pub fn cell_of(position: usize) -> f64 {
    f64::from_bits(0x7ff8 << 48 | position as u64)
}

pub fn position_of(cell: f64) -> usize {
    cell.to_bits() as u32 as usize
}

impl Words {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The cell that stands for this text.
    pub fn add(&mut self, text: &str) -> f64 {
        if let Some(&known) = self.by_text.get(text) {
            return known;
        }
        let cell = cell_of(self.entries.len());
        let word = unguarded(text).split_whitespace().collect::<Vec<_>>().join(" ");
        let kind = if word.is_empty() || is_missing(&word) {
            WordKind::Missing
        } else if parse(&word, None).is_some() || word == DATE || word == UNCOMPUTED {
            WordKind::Unusable
        } else {
            WordKind::Label(*self.by_label.entry(label_key(&word)).or_insert(cell))
        };
        self.entries.push((word, kind));
        self.by_text.insert(text.to_owned(), cell);
        cell
    }

    /// Takes in cells whose words are positions in `texts`.
    pub fn adopt<'t>(&mut self, texts: impl Iterator<Item = &'t str>, cells: &mut [f64]) {
        let own: Vec<_> = texts.map(|text| self.add(text)).collect();
        if !own.is_empty() {
            cells.iter_mut().filter(|cell| cell.is_nan()).for_each(|cell| *cell = own[position_of(*cell)]);
        }
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|(text, _)| text.as_str())
    }

    pub fn text(&self, cell: f64) -> &str {
        &self.entries[position_of(cell)].0
    }

    pub fn kind(&self, cell: f64) -> WordKind {
        self.entries[position_of(cell)].1
    }
}
