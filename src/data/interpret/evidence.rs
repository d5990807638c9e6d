//! What a column's cells say about it. Each test stops at the first cell that settles it, so a big
//! ordinary table costs next to nothing.

use std::collections::{HashMap, HashSet};

use super::headings::{Heading, heading, truth_words};
use crate::data::labels::label_key;
use crate::data::note::ReadingNote;
use crate::data::parse::CellTable;

/// Fewer rows than this show any pattern by chance.
pub const FEWEST_ROWS: usize = 4;

#[derive(Clone, Copy)]
pub struct ColumnView<'t> {
    table: &'t CellTable<'t>,
    column: usize,
}

pub fn view<'t>(table: &'t CellTable<'t>, column: usize) -> ColumnView<'t> {
    ColumnView { table, column }
}

fn is_whole(value: f64) -> bool {
    value.fract() == 0.0
}

fn is_bit(value: f64) -> bool {
    [-1.0, 0.0, 1.0].contains(&value)
}

impl ColumnView<'_> {
    pub fn heading(self) -> Heading {
        heading(self.table.name(self.column))
    }

    fn at(self, row: usize) -> Option<f64> {
        self.table.value(self.table.cell(row, self.column))
    }

    /// Without the missing ones. A word is a NaN.
    pub fn values(self) -> impl Iterator<Item = f64> + Clone {
        (0..self.table.rows()).filter_map(move |row| self.at(row))
    }

    /// The distinct values and how often each occurs, unless there are more than `most`.
    pub fn levels(self, most: usize) -> Option<Vec<(f64, usize)>> {
        let mut levels: Vec<(f64, usize)> = Vec::new();
        for value in self.values() {
            match levels.iter().position(|(known, _)| known.to_bits() == value.to_bits()) {
                Some(at) => levels[at].1 += 1,
                None if levels.len() == most => return None,
                None => levels.push((value, 1)),
            }
        }
        Some(levels)
    }

    /// Whether most of the first cells are words.
    pub fn is_words(self) -> bool {
        let first = self.values().take(80);
        first.clone().filter(|value| value.is_nan()).count() * 2 > first.count()
    }

    pub fn is_whole(self) -> bool {
        self.values().all(is_whole)
    }

    pub fn is_constant(self) -> bool {
        self.levels(1).is_some()
    }

    /// Holds nothing but 0, 1 and −1, as pixels and truth tables do.
    pub fn is_binary(self) -> bool {
        self.values().all(is_bit)
    }

    pub fn is_distinct(self) -> bool {
        let mut seen = HashSet::new();
        self.values().all(|value| seen.insert(value.to_bits()))
    }

    pub fn is_mostly_empty(self) -> bool {
        self.values().nth(self.table.rows() / 2).is_none()
    }

    /// Words that recur, two numbers, or up to ten whole numbers that each recur. Judged, in a long table, by
    /// a spread of its rows.
    pub fn looks_like_classes(self) -> bool {
        if self.is_words() {
            return !self.is_distinct() && !self.is_constant();
        }
        let rows = self.table.rows();
        let mut spread = (0..rows).step_by(1 + rows / 2000).filter_map(|row| self.at(row)).map(f64::to_bits);
        let mut seen = HashSet::new();
        if spread.any(|bits| seen.insert(bits) && seen.len() > 10) {
            return false;
        }
        let are_classes = |levels: Vec<(f64, usize)>| {
            levels.len() == 2 || (levels.len() > 2 && levels.iter().all(|&(value, count)| is_whole(value) && count > 1))
        };
        let is_plain = seen.len() == 2 || (seen.len() > 2 && seen.iter().all(|&bits| is_whole(f64::from_bits(bits))));
        (rows > 2000 && is_plain) || self.levels(10).is_some_and(are_classes)
    }

    /// Numbers classes as programs do: ±1, or from 0 or 1 without a gap.
    pub fn is_coded(self) -> bool {
        let Some(levels) = self.levels(64).filter(|levels| levels.len() > 1) else { return false };
        let mut values: Vec<_> = levels.iter().map(|&(value, _)| value).collect();
        values.sort_by(f64::total_cmp);
        values == [-1.0, 1.0]
            || ([0.0, 1.0].contains(&values[0]) && values.windows(2).all(|two| two[1] - two[0] == 1.0))
    }

    /// The first number, if each of the others is one more than the last. A new file may start over.
    pub fn counts_from(self) -> Option<f64> {
        let first = self.at(0).filter(|&first| is_whole(first))?;
        let starts_over = |row| self.at(row) == Some(first) && self.table.files.iter().any(|(_, start)| *start == row);
        let follows = |row: usize| self.at(row).zip(self.at(row - 1)).is_some_and(|(own, last)| own == last + 1.0);
        (1..self.table.rows()).all(|row| follows(row) || starts_over(row)).then_some(first)
    }

    /// 1, 2, 3… or 0, 1, 2…, in order or, if there are enough of them to tell, shuffled.
    pub fn numbers_the_rows(self) -> bool {
        let rows = self.table.rows();
        let is_shuffled = || {
            rows >= 2 * FEWEST_ROWS
                && self.values().all(|value| is_whole(value) && (0.0..=rows as f64).contains(&value))
                && self.is_distinct()
        };
        self.counts_from().is_some_and(|first| first == 0.0 || first == 1.0) || is_shuffled()
    }

    /// 1, 2, 4, 5…: row numbers, perhaps, from which a few rows have been deleted.
    pub fn counts_with_gaps(self) -> bool {
        let highest = self.table.rows() as f64 * 1.25;
        self.values().all(|value| is_whole(value) && (0.0..=highest).contains(&value))
            && self.values().is_sorted_by(|a, b| a < b)
    }

    /// Whether the two columns are the same but for the names of their values.
    pub fn mirrors(self, other: Self) -> bool {
        let (mut forth, mut back) = (HashMap::new(), HashMap::new());
        (0..self.table.rows()).filter_map(|row| self.at(row).zip(other.at(row))).all(|(own, theirs)| {
            let (own, theirs) = (own.to_bits(), theirs.to_bits());
            *forth.entry(own).or_insert(theirs) == theirs && *back.entry(theirs).or_insert(own) == own
        })
    }

    pub fn equals(self, other: Self) -> bool {
        (0..self.table.rows()).all(|row| self.at(row).map(f64::to_bits) == other.at(row).map(f64::to_bits))
    }

    /// The words for 0 and for 1, if the column holds just such a pair: `no` and `yes`, or any two in sorted order.
    pub fn word_pair(self) -> Option<[String; 2]> {
        let levels = self.levels(2).filter(|levels| levels.iter().all(|(value, _)| value.is_nan()))?;
        let mut words: Vec<_> = levels.iter().map(|&(value, _)| self.table.text(value)).collect();
        words.sort_by_key(|word| label_key(word));
        let truth =
            truth_words(words.first()?).filter(|&pair| words.iter().all(|word| truth_words(word) == Some(pair)));
        match truth {
            Some(pair) => {
                let as_typed = |word: &str| words.iter().find(|own| label_key(own) == word).cloned();
                Some(pair.map(|word| as_typed(word).unwrap_or_else(|| word.into())))
            }
            None => words.try_into().ok(),
        }
    }

    pub fn is_truth_words(self) -> bool {
        self.word_pair().is_some_and(|[low, _]| truth_words(&low).is_some())
    }
}

pub fn all_binary(table: &CellTable, columns: &[usize]) -> bool {
    columns.iter().all(|&column| view(table, column).is_binary())
}

/// Whether there are too many binary columns for a truth table.
pub fn are_pixels(table: &CellTable, columns: &[usize]) -> bool {
    let begins_binary = |&column: &usize| view(table, column).values().take(2000).all(is_bit);
    columns.len() >= 9 && columns.iter().rev().all(begins_binary)
}

pub fn is_transposed_pixels(table: &CellTable) -> bool {
    table.header.is_none()
        && table.notes.contains(&ReadingNote::Transposed)
        && are_pixels(table, &(0..table.width).collect::<Vec<_>>())
}

/// Whether a cell of a column for one class says "this one".
pub fn is_high(table: &CellTable, cell: f64) -> Option<bool> {
    match table.value(cell)? {
        value if value.is_nan() => {
            let word = table.words.text(value);
            truth_words(word).map(|[_, high]| label_key(word) == high)
        }
        1.0 | 0.9 => Some(true),
        0.0 | -1.0 | 0.1 | -0.9 => Some(false),
        _ => None,
    }
}

/// The first of `columns`, as many as it takes for every row to have exactly one high cell among them.
pub fn one_hot_prefix(table: &CellTable, columns: impl Iterator<Item = usize>) -> Option<Vec<usize>> {
    let mut has_high = vec![false; table.rows()];
    let (mut group, mut rows_left) = (Vec::new(), table.rows());
    for column in columns {
        for (row, has_high) in has_high.iter_mut().enumerate() {
            let cell = table.cell(row, column);
            // A row with a missing cell is dropped or refused later, and proves nothing here.
            let is_missing = table.value(cell).is_none();
            if is_missing || is_high(table, cell)? {
                if *has_high && !is_missing && group.iter().all(|&own| table.value(table.cell(row, own)).is_some()) {
                    return None;
                }
                rows_left -= usize::from(!std::mem::replace(has_high, true));
            }
        }
        group.push(column);
        if rows_left == 0 {
            group.sort_unstable();
            return Some(group).filter(|group| group.len() > 1);
        }
    }
    None
}

/// Whether every row has exactly one high cell in these columns. A class may have no sample.
pub fn is_one_hot(table: &CellTable, columns: &[usize]) -> bool {
    (0..table.rows()).all(|row| {
        let cells = || columns.iter().map(|&column| table.cell(row, column));
        let highs = || cells().map(|cell| is_high(table, cell).map(usize::from)).sum::<Option<usize>>();
        cells().any(|cell| table.value(cell).is_none()) || highs() == Some(1)
    })
}

/// The first row of each stretch between runs of at least `lines` blank lines, if there are several such stretches.
pub fn blocks(table: &CellTable, lines: usize) -> Option<Vec<usize>> {
    let inner = table.gaps.iter().filter(|gap| gap.lines >= lines && gap.row < table.rows());
    let mut starts: Vec<_> = std::iter::once(0).chain(inner.map(|gap| gap.row)).collect();
    starts.dedup();
    Some(starts).filter(|starts| starts.len() > 1)
}
