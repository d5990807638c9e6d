//! Cutting text into rows of cells.

use std::borrow::Cow;
use std::ops::{ControlFlow, Range};

use memchr::memchr;

use crate::base::choice::choices;
use crate::data::number::is_spreadsheet_error;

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
        Bar = "|",
    }
}

impl Separator {
    /// None where any run of spaces will do.
    pub(super) fn delimiter(self) -> Option<u8> {
        match self {
            Self::Semicolon => Some(b';'),
            Self::Tab => Some(b'\t'),
            Self::Comma => Some(b','),
            Self::Bar => Some(b'|'),
            Self::Spaces | Self::Gaps => None,
        }
    }
}

/// A line that is not blank.
pub struct SplitLine<'a> {
    /// Trimmed, without the empty ones at the end and without a comment after the last.
    pub cells: &'a [&'a str],
    /// How many cells it has with those empty ones.
    pub written: usize,
    /// Where it begins in the text.
    pub offset: usize,
    /// Whether it begins with a `#` that is outside quotes.
    pub is_comment: bool,
}

impl SplitLine<'_> {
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
    mut visit: impl FnMut(SplitLine) -> ControlFlow<B>,
) -> Option<B> {
    let part = &text[range.clone()];
    let delimiter = separator.delimiter();
    let has_comments = memchr(b'#', part.as_bytes()).is_some();
    let mut offer = |cells: &mut Vec<&str>, line: Range<usize>| {
        let is_comment = has_comments && cut_comment(cells, &part[line.clone()], delimiter.is_none());
        let written = cells.len();
        while cells.last() == Some(&"") {
            cells.pop();
        }
        let record = SplitLine { cells, written, offset: range.start + line.start, is_comment };
        if cells.is_empty() { None } else { visit(record).break_value() }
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
            let end = (reader.position().byte() as usize).max(offset);
            if let Some(outcome) = offer(&mut record.iter().map(unquoted).collect(), offset..end) {
                return Some(outcome);
            }
        }
        return None;
    }

    // With no quotation marks there is nothing to unescape, and borrowing the cells saves a quarter of the time.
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
        if let Some(outcome) = offer(&mut cells, offset..end) {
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

/// `#1`, which may be a label as well as the start of a comment.
pub fn is_numbered_label(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
}

/// Drops `# …` after the data of a line, and tells whether the whole line is a comment. The cells
/// have lost their quotes, so `line`, which has the same `#` signs in the same order, tells which stood in them.
fn cut_comment(cells: &mut Vec<&str>, line: &str, spaced: bool) -> bool {
    let mut is_open = false;
    let mut in_quotes = line.bytes().filter_map(|byte| {
        is_open ^= byte == b'"';
        (byte == b'#').then_some(is_open)
    });
    for at in 0..cells.len() {
        let cell = cells[at];
        for (sign, _) in cell.match_indices('#') {
            let (before, after) = (&cell[..sign], &cell[sign + 1..]);
            if in_quotes.next() == Some(true) || is_spreadsheet_error(cell) {
                continue;
            }
            if at == 0 && sign == 0 {
                return true;
            }
            if sign == 0 && (after.starts_with(' ') || (spaced && !is_numbered_label(cell))) {
                cells.truncate(at);
                return false;
            }
            if before.ends_with(' ') && after.starts_with(' ') {
                cells[at] = before.trim_end();
                cells.truncate(at + 1);
                return false;
            }
        }
    }
    false
}

/// A text as one cell of a line with semicolons.
pub fn quoted_cell(text: &str) -> Cow<'_, str> {
    // A cell of a workbook may begin a comment, as a line of text may.
    let needs_quotes = text.contains([';', '"', '\n']) || text.contains(" # ");
    if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")).into() } else { text.into() }
}
