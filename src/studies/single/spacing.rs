//! Which rows of a long trace have their weights.

use crate::base::limits;
use crate::data::csv_text::Line;

/// Every cycle at first; then cycles at an interval that doubles whenever their number does.
#[derive(Clone, Copy)]
pub struct Spacing {
    /// The first cycle that may lack its weights.
    pub from: u64,
}

impl Spacing {
    pub const FULL: Self = Self { from: u64::MAX };

    /// For rows of this many weights.
    pub fn new(weights: usize, is_full: bool) -> Self {
        if is_full || weights <= limits::FEW_WEIGHTS {
            return Self::FULL;
        }
        Self { from: (limits::TRACED_WEIGHTS / weights).max(2) as u64 }
    }

    /// Adds a row's weights to its line, or as many empty cells.
    #[inline]
    pub fn write<'a>(self, line: &'a mut Vec<u8>, cycle: u64, weights: &[f64]) -> &'a mut Vec<u8> {
        if cycle < self.from || cycle.is_multiple_of((cycle / self.from * 4).next_power_of_two()) {
            return line.numbers(weights);
        }
        weights.iter().fold(line, |line, _| line.raw(b""))
    }
}
