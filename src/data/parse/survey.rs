//! Working out from its first lines how a table is laid out: title, header, columns.

use super::dialect::Dialect;
use super::records::{self, Separator};
use super::sample::{SampledLine, commonest, sample, typical};
use super::separator;
use crate::base::error::{Problem, counted, line_breaks};
use crate::data::csv_text::unguarded;
use crate::data::labels::same_label;
use crate::data::number::{Decimal, is_missing, number, parse};

#[derive(Clone, Debug)]
pub struct TextPlan {
    pub separator: Separator,
    pub decimal: Option<Decimal>,
    /// Cells in a row, and the positions of those that are columns; the others are always empty.
    pub width: usize,
    pub columns: Vec<usize>,
    /// Whether each cell of a row is mostly a number.
    pub numeric: Vec<bool>,
    pub header: Option<Vec<String>>,
    /// The offset of the first row of data.
    pub start: usize,
    /// The numbers of the lines above it that are neither header nor comment.
    pub skipped: Vec<usize>,
}

impl TextPlan {
    pub fn survey(name: &str, text: &str, dialect: &Dialect) -> Result<Self, Problem> {
        if let Some(at) = text[..text.floor_char_boundary(4096)].find('\0') {
            let line = 1 + line_breaks(&text[..at]);
            return Err(Problem::new(format!("{name} has a zero byte in line {line}, so it is not a text table"))
                .help("save it as CSV in UTF-8, or as a workbook; pictures are named in `glyphs`"));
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
        let width = width_of(&lines);
        let mostly_numbers = |at: usize| {
            let cells = || rows.iter().filter_map(|line| line.cells.get(at)).filter(|cell| !cell.is_empty());
            cells().filter(|cell| is_numeric(cell)).count() * 2 >= cells().count().max(1)
        };
        let numeric: Vec<_> = (0..width).map(mostly_numbers).collect();
        let survey = HeaderSearch { name, text, separator, numeric: &numeric, lines: &lines };
        if !numeric.contains(&true) && dialect.header.is_none() && !survey.has_repeated_words() {
            return Err(survey.problem(&rows[0], "this table has no rows with numbers").help("write one sample on each line: its inputs, then its target; if the cells were not told apart, set `separator` in the dataset's table"));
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
                .map(|&at| names.get(at).map(|name| unguarded(name).replace(['\r', '\n'], " ")).unwrap_or_default())
                .collect::<Vec<_>>()
        });
        Ok(Self {
            separator,
            decimal: dialect.decimal,
            width,
            columns,
            numeric,
            header,
            start: data[0].offset,
            skipped,
        })
    }
}

/// The commonest number of cells. Where the rows end in empty cells, a header above them may name those too.
fn width_of(lines: &[SampledLine]) -> usize {
    let rows = typical(lines);
    let filled = commonest(rows.iter().map(|line| line.cells.len()));
    let written = commonest(rows.iter().map(|line| line.written));
    let above = lines.iter().position(SampledLine::has_number).and_then(|first| first.checked_sub(1));
    let named = above.map(|header| lines[header].cells.len());
    named.filter(|named| (filled..=written).contains(named)).unwrap_or(filled)
}

fn is_numeric(cell: &str) -> bool {
    parse(cell, None).is_some() || is_missing(cell)
}

struct HeaderSearch<'a> {
    name: &'a str,
    text: &'a str,
    separator: Separator,
    numeric: &'a [bool],
    lines: &'a [SampledLine],
}

/// A position among the sampled lines, and the names there.
type Header = (usize, Vec<String>);

impl HeaderSearch<'_> {
    fn problem(&self, line: &SampledLine, message: impl Into<String>) -> Problem {
        Problem::new(message).at(self.name, self.text, 1, line.offset..self.text.len())
    }

    /// Whether this is a table of `yes` and `no` or the like, and not prose.
    fn has_repeated_words(&self) -> bool {
        let rows = typical(self.lines);
        let has_two_words = |column: usize| {
            let words: std::collections::HashSet<_> = rows.iter().map(|line| line.cells.get(column)).collect();
            words.len() <= 2
        };
        self.numeric.len() > 1 && rows.len() > 2 && (0..self.numeric.len()).any(has_two_words)
    }

    /// pandas heads columns that have no names `0,1,2`, and leaves a gap above its index.
    fn begins_with_column_numbers(&self) -> bool {
        let [first, rows @ ..] = self.lines else { return false };
        let over_index = first.cells[0].is_empty();
        let numbers = &first.cells[usize::from(over_index)..];
        let has_fraction = |row: &SampledLine| number(&row.cells[0]).is_some_and(|value| value.fract() != 0.0);
        numbers.len() > 2
            && numbers.iter().zip(0..).all(|(cell, position): (_, usize)| *cell == position.to_string())
            && rows.len() > 2
            && (over_index || rows.iter().filter(|row| has_fraction(row)).count() * 4 > rows.len() * 3)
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
        let is_title = starts_with_word
            && if words > 0 { !fits || words > numbers || above_header() } else { !fits && above_header() };
        let known_label = |(column, cell): (usize, &String)| {
            !self.numeric[column]
                && !cell.is_empty()
                && self.lines[at + 1..]
                    .iter()
                    .filter(|line| line.has_number() || !self.numeric.contains(&true))
                    .any(|line| line.cells.get(column).is_some_and(|other| same_label(other, cell)))
        };
        if at == 0 && self.begins_with_column_numbers() {
            return false;
        }
        (numbers > 0 && !is_title) || (fits && cells.iter().enumerate().any(known_label))
    }

    /// The header, if any, and the position of the first row.
    fn find_header(&self, told: Option<bool>) -> Result<(Option<Header>, usize), Problem> {
        let first_row = (0..self.lines.len()).find(|&at| self.is_row(at)).unwrap_or(self.lines.len() - 1);
        let header = (0..first_row).rev().find_map(|at| Some((at, self.names(&self.lines[at])?)));
        let header = header.or_else(|| self.names_over_row_names(first_row));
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

    /// R leaves the column of row names without a name. They count the rows, or stand in quotes as the names do.
    fn names_over_row_names(&self, first_row: usize) -> Option<Header> {
        let at = first_row.checked_sub(1)?;
        let (line, rows) = (&self.lines[at], &self.lines[first_row..]);
        let is_quoted = |line: &SampledLine| self.text[line.offset..].starts_with('"');
        let counts = rows.iter().zip(1..).all(|(row, k): (_, usize)| row.cells[0] == k.to_string());
        let fits = line.cells.len() + 1 == self.numeric.len() && line.cells.len() > 1 && !line.has_number();
        (fits && (counts || (is_quoted(line) && rows.iter().all(is_quoted))))
            .then(|| (at, [&[String::new()], &line.cells[..]].concat()))
    }

    fn is_misfit_header(&self, line: &SampledLine) -> bool {
        let names = || line.cells.iter().filter(|cell| !cell.is_empty());
        let spaced = matches!(self.separator, Separator::Spaces | Separator::Gaps);
        !spaced
            && names().count() > 1
            && names().all(|cell| !is_numeric(cell))
            && (line.cells.len() > self.numeric.len() || names().all(|cell| !cell.contains(' ')))
    }

    /// The line's cells, if they can name the columns.
    fn names(&self, line: &SampledLine) -> Option<Vec<String>> {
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
