//! Working out from its first lines how a table is laid out: title, header, columns.

use std::ops::ControlFlow;

use super::cell::{is_missing, number, parse};
use super::records::{self, Record};
use super::{Decimal, Dialect, Separator, separator};
use crate::base::error::{Problem, counted, line_breaks};
use crate::data::same_label;

const SAMPLED_LINES: usize = 80;

#[derive(Clone, Debug)]
pub struct Shape {
    pub separator: Separator,
    pub decimal: Option<Decimal>,
    /// Cells in a row, and the positions of those that are columns; the others are always empty.
    pub width: usize,
    pub columns: Vec<usize>,
    /// Whether each column holds mostly numbers.
    pub numeric: Vec<bool>,
    pub header: Option<Vec<String>>,
    pub row_numbers: Option<usize>,
    /// The offset of the first row of data.
    pub start: usize,
    /// The numbers of the lines above it that are neither header nor comment.
    pub skipped: Vec<usize>,
}

pub(super) struct Line {
    pub cells: Vec<String>,
    offset: usize,
    pub is_comment: bool,
}

/// The first lines from `start` on. Of the comments, only one that could be a header is kept.
pub(super) fn sample(text: &str, start: usize, separator: Separator) -> Vec<Line> {
    let mut lines = Vec::new();
    let end = text.floor_char_boundary(start + (4 << 20));
    let end = if end == text.len() { end } else { text[..end].rfind('\n').map_or(end, |at| at.max(start)) };
    records::for_each(text, start..end, separator, |record: Record| {
        if !record.is_comment() || (record.cells[0] == "#" && !matches!(separator, Separator::Spaces | Separator::Gaps))
        {
            lines.push(Line {
                cells: record.cells.iter().map(|&cell| cell.to_owned()).collect(),
                offset: record.offset,
                is_comment: record.is_comment(),
            });
        }
        if lines.len() < SAMPLED_LINES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    lines
}

/// The lines that are likeliest to be data: titles and headers come first, and have no numbers.
pub(super) fn typical(lines: &[Line]) -> &[Line] {
    let has_number = |line: &Line| line.cells.iter().any(|cell| parse(cell, None).is_some());
    let first = lines.iter().position(has_number).unwrap_or(0);
    &lines[first + (lines.len() - first) / 3..]
}

/// On a tie, the greatest.
pub(super) fn commonest(values: impl Iterator<Item = usize> + Clone) -> usize {
    values.clone().max_by_key(|&value| (values.clone().filter(|&other| other == value).count(), value)).unwrap_or(0)
}

impl Shape {
    pub fn survey(name: &str, text: &str, dialect: &Dialect) -> Result<Self, Problem> {
        if text[..text.floor_char_boundary(4096)].contains('\0') {
            return Err(Problem::new(format!("{name} is not a text table or an .xlsx workbook"))
                .help("save it as CSV in UTF-8, or as .xlsx"));
        }
        let mut start = text.split_inclusive('\n').take(dialect.skip).map(str::len).sum();
        if text[start..].starts_with("sep=") {
            // Excel's own note of the separator.
            start += text[start..].split_inclusive('\n').next().map_or(0, str::len);
        }
        let separator = dialect.separator.unwrap_or_else(|| separator::guess(text, start));
        let (numbered, lines): (Vec<_>, Vec<_>) =
            sample(text, start, separator).into_iter().partition(|line| line.is_comment);
        if lines.is_empty() {
            return Err(Problem::new(format!("{name} has no rows of data"))
                .help("write one sample on each line: its inputs, then its target"));
        }

        let rows = typical(&lines);
        let width = commonest(rows.iter().map(|line| line.cells.len()));
        let mostly_numbers = |at: usize| {
            let cells = || rows.iter().filter_map(|line| line.cells.get(at)).filter(|cell| !cell.is_empty());
            cells().filter(|cell| is_numeric(cell)).count() * 2 >= cells().count().max(1)
        };
        let numeric: Vec<_> = (0..width).map(mostly_numbers).collect();
        let survey = Survey { name, text, separator, numeric: &numeric, lines: &lines };
        if !numeric.contains(&true) {
            return Err(survey.problem(&rows[0], "this table has no column of numbers").help("write one sample on each line: its inputs, then its target; if the cells were not told apart, set `separator` in the dataset's table"));
        }

        let (mut header, first_row) = survey.find_header(dialect.header)?;
        let skipped = (0..first_row).filter(|&at| header.as_ref().is_none_or(|(line, _)| *line != at));
        let skipped = skipped.map(|at| 1 + line_breaks(&text[..lines[at].offset])).collect();
        if header.is_none() && dialect.header.is_none() {
            // `#,x1,x2,d` names a column of row numbers, and is no comment.
            header = numbered
                .into_iter()
                .find(|line| line.cells.len() == width && line.offset < lines[first_row].offset)
                .map(|line| (0, line.cells));
        }
        let header = header.map(|(_, names)| names);
        let data = &lines[first_row..];
        let in_use = |&at: &usize| {
            header
                .iter()
                .chain(data.iter().map(|line| &line.cells))
                .any(|cells| cells.get(at).is_some_and(|cell| !cell.is_empty()))
        };
        let columns: Vec<_> = (0..width).filter(in_use).collect();
        let header = header.map(|names| {
            columns
                .iter()
                .map(|&at| names.get(at).map(|name| name.replace(['\r', '\n'], " ")).unwrap_or_default())
                .collect::<Vec<_>>()
        });
        let row_numbers = (columns.len() > 2
            && header.as_ref().is_some_and(|names| numbers_rows(&names[0], columns[0], data)))
        .then_some(0);
        let numeric = columns.iter().map(|&at| numeric[at]).collect();
        Ok(Self {
            separator,
            decimal: dialect.decimal,
            width,
            columns,
            numeric,
            header,
            row_numbers,
            start: data[0].offset,
            skipped,
        })
    }
}

fn is_numeric(cell: &str) -> bool {
    parse(cell, None).is_some() || is_missing(cell)
}

/// Whether the column is named like an index and holds whole numbers.
fn numbers_rows(name: &str, at: usize, rows: &[Line]) -> bool {
    const NAMES: [&str; 11] = ["", "#", "№", "№ п/п", "id", "index", "no.", "nr", "lp", "lp.", "unnamed: 0"];
    let values: Option<Vec<_>> =
        rows.iter().map(|line| number(line.cells.get(at)?).filter(|value| value.fract() == 0.0)).collect();
    NAMES.contains(&name.to_lowercase().as_str()) && values.is_some()
}

struct Survey<'a> {
    name: &'a str,
    text: &'a str,
    separator: Separator,
    numeric: &'a [bool],
    lines: &'a [Line],
}

/// A position among the sampled lines, and the names there.
type Header = (usize, Vec<String>);

impl Survey<'_> {
    fn problem(&self, line: &Line, message: impl Into<String>) -> Problem {
        Problem::new(message).at(self.name, self.text, 1, line.offset..self.text.len())
    }

    /// Anything with a number where rows have numbers is a row, however broken, unless it reads as a title.
    fn is_row(&self, at: usize) -> bool {
        let cells = &self.lines[at].cells;
        let numbers = cells.iter().zip(self.numeric).filter(|&(cell, &numeric)| numeric && is_numeric(cell)).count();
        let words = cells
            .iter()
            .zip(self.numeric.iter().chain(std::iter::repeat(&true)))
            .filter(|&(cell, &numeric)| numeric && !cell.is_empty() && !is_numeric(cell))
            .count();
        let starts_with_word = cells.iter().find(|cell| !cell.is_empty()).is_some_and(|cell| !is_numeric(cell));
        let fits = cells.len() == self.numeric.len();
        let above_header =
            || self.lines.get(at + 1).is_some_and(|next| !next.cells.iter().any(|cell| is_numeric(cell)));
        let is_title = starts_with_word && words > 0 && (!fits || words > numbers || above_header());
        let known_label = |(column, cell): (usize, &String)| {
            !self.numeric[column]
                && !cell.is_empty()
                && self.lines[at + 1..]
                    .iter()
                    .any(|line| line.cells.get(column).is_some_and(|other| same_label(other, cell)))
        };
        (numbers > 0 && !is_title) || (fits && cells.iter().enumerate().any(known_label))
    }

    /// The header, if any, and the position of the first row.
    fn find_header(&self, told: Option<bool>) -> Result<(Option<Header>, usize), Problem> {
        let first_row = (0..self.lines.len()).find(|&at| self.is_row(at)).unwrap_or(self.lines.len() - 1);
        let header = (0..first_row).rev().find_map(|at| Some((at, self.names(&self.lines[at])?)));
        match (told, header) {
            (Some(false), _) => Ok((None, 0)),
            (_, Some(header)) => Ok((Some(header), first_row)),
            (Some(true), None) if self.lines.len() > 1 => {
                Ok((Some((0, self.lines[0].cells.clone())), first_row.max(1)))
            }
            (_, None) => {
                match first_row.checked_sub(1).map(|at| &self.lines[at]).filter(|line| self.is_misfit_header(line)) {
                    Some(line) => {
                        let message = format!(
                            "this line has {}, and the rows below it have {}",
                            counted(line.cells.len(), "name"),
                            counted(self.numeric.len(), "cell")
                        );
                        let skip = 1 + line_breaks(&self.text[..line.offset]);
                        Err(self.problem(line, message).help(format!("give each column one name; numbers with decimal commas need another separator, such as `;`; if this line is a title, set `skip = {skip}` in the dataset's table")))
                    }
                    None => Ok((None, first_row)),
                }
            }
        }
    }

    fn is_misfit_header(&self, line: &Line) -> bool {
        let names = || line.cells.iter().filter(|cell| !cell.is_empty());
        let spaced = matches!(self.separator, Separator::Spaces | Separator::Gaps);
        !spaced
            && names().count() > 1
            && names().all(|cell| !is_numeric(cell))
            && (line.cells.len() > self.numeric.len() || names().all(|cell| !cell.contains(' ')))
    }

    /// The line's cells, if they can name the columns.
    fn names(&self, line: &Line) -> Option<Vec<String>> {
        let mut cells: Vec<&str> = line.cells.iter().map(String::as_str).collect();
        if cells.len() != self.numeric.len() && matches!(self.separator, Separator::Spaces | Separator::Gaps) {
            // Names may have single spaces inside where the rows have none, or the other way round.
            let other = if self.separator == Separator::Spaces { Separator::Gaps } else { Separator::Spaces };
            cells.clear();
            records::split_at_spaces(self.text[line.offset..].lines().next()?, other, &mut cells);
        }
        let named = cells.iter().filter(|cell| cell.contains(char::is_alphabetic)).count();
        let fits = cells.len() == self.numeric.len() && !cells.iter().any(|cell| number(cell).is_some());
        (fits && named >= self.numeric.iter().filter(|&&numeric| numeric).count().div_ceil(2))
            .then(|| cells.into_iter().map(str::to_owned).collect())
    }
}
