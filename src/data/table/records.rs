//! Cutting text into rows of cells.

use std::ops::{ControlFlow, Range};

use memchr::memchr;

use super::cell::is_spreadsheet_error;
use crate::base::choice::choices;

choices! {
    /// In the order of preference, where a file reads equally well with several.
    pub enum Separator {
        Semicolon = ";",
        Tab = "\t",
        Comma = ",",
        /// Any run of spaces and tabs.
        Spaces = " ",
        /// A tab, or two or more spaces: single ones may stand inside a cell.
        Gaps = "  ",
    }
}

impl Separator {
    /// None where any run of spaces will do.
    pub(super) fn delimiter(self) -> Option<u8> {
        match self {
            Self::Semicolon => Some(b';'),
            Self::Tab => Some(b'\t'),
            Self::Comma => Some(b','),
            Self::Spaces | Self::Gaps => None,
        }
    }
}

/// A line that is not blank.
pub struct Record<'a> {
    /// Trimmed, without the empty ones at the end and without a comment after the last.
    pub cells: &'a [&'a str],
    /// Where it begins in the text.
    pub offset: usize,
}

impl Record<'_> {
    pub fn is_comment(&self) -> bool {
        self.cells[0].starts_with('#') && !is_spreadsheet_error(self.cells[0])
    }

    /// The bytes of the cell at `column`, or of the line's end if there is none.
    pub fn span_of(&self, text: &str, column: usize) -> Range<usize> {
        let mut span = self.offset..self.offset;
        for (index, cell) in self.cells.iter().enumerate().take(column + 1) {
            let from = text.ceil_char_boundary(span.end + usize::from(index > 0));
            let start = text[from..].find(cell).map_or(from, |at| from + at);
            span = start..text.floor_char_boundary(start + cell.len());
        }
        if column < self.cells.len() { span } else { span.end..span.end }
    }
}

/// Calls `visit` for each record of `text[range]`, until it breaks.
pub fn for_each<B>(
    text: &str,
    range: Range<usize>,
    separator: Separator,
    mut visit: impl FnMut(Record) -> ControlFlow<B>,
) -> Option<B> {
    let part = &text[range.clone()];
    let delimiter = separator.delimiter();
    let has_comments = memchr(b'#', part.as_bytes()).is_some();
    let mut offer = |cells: &mut Vec<&str>, offset: usize| {
        if has_comments {
            cut_comment(cells, delimiter.is_none());
        }
        while cells.last() == Some(&"") {
            cells.pop();
        }
        if cells.is_empty() { None } else { visit(Record { cells, offset: range.start + offset }).break_value() }
    };

    if let Some(delimiter) = delimiter.filter(|_| memchr(b'"', part.as_bytes()).is_some()) {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(part.as_bytes());
        let mut record = csv::StringRecord::new();
        // Reading cannot fail: the source is valid text in memory, and rows may have any length.
        while reader.read_record(&mut record).unwrap_or(false) {
            let after_last = record.position().map_or(0, |position| position.byte() as usize);
            let offset = part.len() - part[after_last..].trim_start_matches(['\r', '\n']).len();
            if let Some(outcome) = offer(&mut record.iter().map(unquoted).collect(), offset) {
                return Some(outcome);
            }
        }
        return None;
    }

    // With no quotation marks there is nothing to unescape, so cells are borrowed from the text.
    let (mut cells, mut offset) = (Vec::new(), 0);
    while offset < part.len() {
        cells.clear();
        let end = match delimiter {
            Some(delimiter) => split_at_delimiter(part, offset, delimiter, &mut cells),
            None => {
                let end = part.as_bytes()[offset..]
                    .iter()
                    .position(|byte| matches!(byte, b'\n' | b'\r'))
                    .map_or(part.len(), |at| offset + at);
                split_at_spaces(&part[offset..end], separator, &mut cells);
                end
            }
        };
        if let Some(outcome) = offer(&mut cells, offset) {
            return Some(outcome);
        }
        offset = end + 1;
    }
    None
}

/// Splits the line that begins at `start`, and returns where it ends.
#[inline]
fn split_at_delimiter<'a>(text: &'a str, mut start: usize, delimiter: u8, cells: &mut Vec<&'a str>) -> usize {
    let bytes = text.as_bytes();
    loop {
        let length = bytes[start..].iter().position(|&byte| byte == delimiter || byte == b'\n' || byte == b'\r');
        let end = length.map_or(bytes.len(), |length| start + length);
        let cell = &text[start..end];
        let bare = end > start && bytes[start].is_ascii_graphic() && bytes[end - 1].is_ascii_graphic();
        cells.push(if bare { cell } else { cell.trim() });
        if bytes.get(end) != Some(&delimiter) {
            return end;
        }
        start = end + 1;
    }
}

pub fn split_at_spaces<'a>(line: &'a str, separator: Separator, cells: &mut Vec<&'a str>) {
    let mut rest = line.trim();
    while !rest.is_empty() {
        let closing = rest.strip_prefix('"').and_then(|inside| inside.find('"')).map(|at| at + 2);
        let gap = || match separator {
            Separator::Gaps => [rest.find('\t'), rest.find("  ")].into_iter().flatten().min(),
            _ => rest.find(char::is_whitespace),
        };
        let (cell, after) = rest.split_at(closing.or_else(gap).unwrap_or(rest.len()));
        cells.push(unquoted(cell));
        rest = after.trim_start();
    }
}

/// Also serves `a, "b"`, where the space hides the quotes from a CSV reader.
fn unquoted(cell: &str) -> &str {
    let cell = cell.trim();
    cell.strip_prefix('"').and_then(|inside| inside.strip_suffix('"')).map_or(cell, str::trim)
}

/// Drops `# …` after the data of a line.
fn cut_comment(cells: &mut Vec<&str>, spaced: bool) {
    if cells.first().is_none_or(|first| first.starts_with('#')) {
        return;
    }
    for at in 0..cells.len() {
        if let Some((before, _)) = cells[at].split_once(" # ") {
            cells[at] = before.trim_end();
            return cells.truncate(at + 1);
        }
        if cells[at].starts_with("# ") || (spaced && cells[at].starts_with('#') && !is_spreadsheet_error(cells[at])) {
            return cells.truncate(at);
        }
    }
}
