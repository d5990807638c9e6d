//! The first lines of a text, from which its plan is worked out.

use std::ops::ControlFlow;

use super::records::{self, Separator, SplitLine, is_numbered_label};
use crate::data::number::parse;

const SAMPLED_LINES: usize = 80;

pub struct SampledLine {
    pub cells: Vec<String>,
    /// See `SplitLine::written`.
    pub written: usize,
    pub offset: usize,
    pub is_comment: bool,
}

impl SampledLine {
    pub fn has_number(&self) -> bool {
        self.cells.iter().any(|cell| parse(cell, None).is_some())
    }
}

/// The first lines from `start` on. Of the comments, only one that could be a header is kept.
pub fn sample(text: &str, start: usize, separator: Separator) -> Vec<SampledLine> {
    let end = text.floor_char_boundary(start + (4 << 20));
    let end = if end == text.len() { end } else { text[..end].rfind('\n').map_or(end, |at| at.max(start)) };
    let (mut lines, mut numbered) = (Vec::new(), Vec::new());
    records::for_each(text, start..end, separator, |record: SplitLine| {
        let line = |is_comment| SampledLine {
            cells: record.cells.iter().map(|&cell| cell.to_owned()).collect(),
            written: record.written,
            offset: record.offset,
            is_comment,
        };
        if !record.is_comment || (record.cells[0] == "#" && separator.delimiter().is_some()) {
            lines.push(line(record.is_comment));
        } else if is_numbered_label(record.cells[0]) && numbered.len() < SAMPLED_LINES {
            numbered.push(line(false));
        }
        if lines.len() < SAMPLED_LINES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    // Lines that begin with `#1` hold data, unless they are rows of numbers that have been put aside.
    let rows = || lines.iter().filter(|line| line.has_number());
    if !rows().any(|line| parse(&line.cells[0], None).is_some()) {
        numbered.retain(|own| rows().next_back().is_none_or(|row| row.cells.len() == own.cells.len()));
        lines.append(&mut numbered);
        lines.sort_by_key(|line| line.offset);
    }
    lines
}

/// The lines that are likeliest to be data: titles and headers come first, and have no numbers.
pub fn typical(lines: &[SampledLine]) -> &[SampledLine] {
    let with_number = || (0..lines.len()).filter(|&at| lines[at].has_number());
    // A title may have a number too, but then a header follows it.
    let begins_rows = |&at: &usize| lines.get(at + 1).is_some_and(SampledLine::has_number);
    let first = with_number().find(begins_rows).or(with_number().next()).unwrap_or(0);
    &lines[first + (lines.len() - first) / 3..]
}

/// On a tie, the greatest.
pub fn commonest(values: impl Iterator<Item = usize> + Clone) -> usize {
    values.clone().max_by_key(|&value| (values.clone().filter(|&other| other == value).count(), value)).unwrap_or(0)
}
