//! The rows of a table whose shape is known.

use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use super::cell::{could_be_thousands, is_missing, mark_of, parse};
use super::records::{self, Record};
use super::{Decimal, Separator, Shape};
use crate::base::digits::shortest;
use crate::base::error::{Problem, counted, quoted};
use crate::base::limits;
use crate::data::labels::Case;
use crate::data::{Labels, Selection};

/// Text to read rows from: `text[start..]`, where `text` begins at line `first_line` of the file `name`.
#[derive(Clone, Copy)]
pub struct Block<'a> {
    pub name: &'a str,
    pub text: &'a str,
    pub first_line: usize,
    pub start: usize,
}

pub struct Rows {
    pub x: Vec<f64>,
    pub labels: Option<Labels>,
    pub comments: usize,
}

pub fn too_many_cells() -> Problem {
    Problem::new(format!("the data has more than the limit of {} numbers", limits::CELLS))
        .help("use fewer samples or fewer inputs")
}

type Span = Range<usize>;

/// What one stretch of the text holds.
#[derive(Default)]
pub(super) struct Piece {
    pub x: Vec<f64>,
    /// NaN where the target is a word; those are in `worded`, in order, as positions in `words`.
    targets: Vec<f64>,
    worded: Vec<u32>,
    words: HashMap<String, u32>,
    first_word: Option<Span>,
    first_number: Option<Span>,
    comments: usize,
    /// For each decimal mark: whether it occurs, and the first cell where it could mean thousands.
    marks: [(bool, Option<Span>); 2],
}

pub(super) struct Reader<'a> {
    shape: &'a Shape,
    block: Block<'a>,
    selection: &'a Selection,
    blank_columns: Vec<usize>,
    may_mix_marks: bool,
}

impl<'a> Reader<'a> {
    pub fn new(shape: &'a Shape, block: Block<'a>, selection: &'a Selection) -> Self {
        let has = |byte| memchr::memchr(byte, block.text.as_bytes()).is_some();
        let commas_in_cells = has(if shape.separator == Separator::Comma { b'"' } else { b',' });
        let blank_columns = (0..shape.width).filter(|at| shape.columns.binary_search(at).is_err()).collect();
        Self {
            shape,
            block,
            selection,
            blank_columns,
            may_mix_marks: shape.decimal.is_none() && commas_in_cells && has(b'.'),
        }
    }

    pub fn read(&self, range: Span) -> Result<Piece, Problem> {
        let mut piece = Piece::default();
        let range = self.read_bare_numbers(range.clone(), &mut piece)..range.end;
        let failure = records::for_each(self.block.text, range, self.shape.separator, |record| {
            match self.add(&record, &mut piece) {
                Ok(()) => ControlFlow::Continue(()),
                Err(problem) => ControlFlow::Break(problem),
            }
        });
        failure.map_or(Ok(piece), Err)
    }

    /// Reads rows in one go for as long as they hold nothing but numbers and single separators, as a
    /// big table written by a program does. Returns where it stopped; `add` takes over from there.
    fn read_bare_numbers(&self, range: Span, piece: &mut Piece) -> usize {
        let (bytes, width) = (&self.block.text.as_bytes()[..range.end], self.shape.width);
        if self.shape.decimal.is_some()
            || self.may_mix_marks
            || !self.blank_columns.is_empty()
            || self.shape.separator == Separator::Gaps
        {
            return range.start;
        }
        let (delimiter, mut row, mut start) =
            (self.shape.separator.delimiter().unwrap_or(b' '), vec![0.0; width], range.start);
        let rows = memchr::memchr_iter(b'\n', &bytes[start..]).count().min(range.len() / width);
        piece.x.reserve(rows * self.selection.inputs.len());
        piece.targets.reserve(rows * self.selection.target.iter().count());
        loop {
            let (mut at, mut target) = (start, start..start);
            for (column, slot) in row.iter_mut().enumerate() {
                let Ok((value, length)) = fast_float2::parse_partial::<f64, _>(&bytes[at..]) else { return start };
                let ending = match bytes[at + length..] {
                    [next, ..] if next == delimiter && column + 1 < width => 1,
                    [b'\n', ..] if column + 1 == width => 1,
                    [b'\r', b'\n', ..] if column + 1 == width => 2,
                    _ => return start,
                };
                if value.is_nan() || value.abs() > limits::MAGNITUDE {
                    return start;
                }
                if Some(column) == self.selection.target {
                    target = at..at + length;
                }
                (*slot, at) = (value, at + length + ending);
            }
            piece.x.extend(self.selection.inputs.iter().map(|&column| row[column]));
            if let Some(column) = self.selection.target {
                piece.targets.push(row[column]);
                piece.first_number.get_or_insert(target);
            }
            start = at;
        }
    }

    #[inline]
    fn add(&self, record: &Record, piece: &mut Piece) -> Result<(), Problem> {
        if record.is_comment() {
            piece.comments += 1;
            return self.check_quotes(record);
        }
        if record.cells.len() != self.shape.width || self.blank_columns.iter().any(|&at| !record.cells[at].is_empty()) {
            return Err(self.ragged(record));
        }
        for &column in &self.selection.inputs {
            let value = self.number(record, column, piece).ok_or_else(|| self.not_a_number(record, column))?;
            piece.x.push(value);
        }
        if self.selection.inputs.len() + 1 < self.shape.columns.len() {
            self.check_quotes(record)?;
        }
        let Some(column) = self.selection.target else { return Ok(()) };
        let target = self.number(record, column, piece);
        piece.targets.push(target.unwrap_or(f64::NAN));
        if target.is_some() {
            piece.first_number.get_or_insert_with(|| self.span(record, column));
            return Ok(());
        }
        let word = record.cells[self.shape.columns[column]];
        if let Some(&known) = piece.words.get(word) {
            piece.worded.push(known);
            return Ok(());
        }
        self.check_quotes(record)?;
        if word.is_empty() || is_missing(word) || parse(word, None).is_some() {
            return Err(self.not_a_number(record, column));
        }
        if piece.words.len() == 4 * limits::CLASSES {
            return Err(self
                .at(
                    self.span(record, column),
                    format!("{} has more than the limit of {} classes", self.name_of(column), limits::CLASSES),
                )
                .help("name the column that holds the classes in `target`"));
        }
        piece.first_word.get_or_insert_with(|| self.span(record, column));
        piece.worded.push(piece.words.len() as u32);
        piece.words.insert(word.to_owned(), piece.words.len() as u32);
        Ok(())
    }

    #[inline]
    fn number(&self, record: &Record, column: usize, piece: &mut Piece) -> Option<f64> {
        let cell = record.cells[self.shape.columns[column]];
        let value = parse(cell, self.shape.decimal).filter(|value| value.abs() <= limits::MAGNITUDE)?;
        if self.may_mix_marks
            && let Some(mark) = mark_of(cell)
        {
            let (occurs, doubtful) = &mut piece.marks[usize::from(mark == Decimal::Comma)];
            *occurs = true;
            if doubtful.is_none() && could_be_thousands(cell) {
                *doubtful = Some(self.span(record, column));
            }
        }
        Some(value)
    }

    pub fn join(&self, x: Vec<f64>, pieces: Vec<Piece>, any_labels: bool) -> Result<Rows, Problem> {
        for mark in 0..2 {
            if let Some(span) = pieces
                .iter()
                .find_map(|piece| piece.marks[mark].1.clone())
                .filter(|_| pieces.iter().any(|piece| piece.marks[1 - mark].0))
            {
                let message = format!(
                    "{} could be a fraction or thousands, since the file has both decimal points and decimal commas",
                    quoted(&self.block.text[span.clone()])
                );
                return Err(self.at(span, message).help(
                    "use one mark throughout, or set `decimal = \".\"` or `decimal = \",\"` in the dataset's table",
                ));
            }
        }
        let labels = self.selection.target.map(|column| self.labels(&pieces, column, any_labels)).transpose()?;
        Ok(Rows { x, labels, comments: pieces.iter().map(|piece| piece.comments).sum() })
    }

    fn labels(&self, pieces: &[Piece], column: usize, any_labels: bool) -> Result<Labels, Problem> {
        let targets = || pieces.iter().flat_map(|piece| piece.targets.iter().copied());
        let Some(word) = pieces.iter().find_map(|piece| piece.first_word.clone()) else {
            return Ok(Labels {
                values: pieces.iter().map(|piece| &piece.targets[..]).collect::<Vec<_>>().concat(),
                words: Vec::new(),
            });
        };
        if let Some(number) = pieces.iter().find_map(|piece| piece.first_number.clone()).filter(|_| !any_labels) {
            let (odd, others) = if self.shape.numeric[column] { (word, "numbers") } else { (number, "words") };
            let message =
                format!("{} is among {others} in {}", quoted(&self.block.text[odd.clone()]), self.name_of(column));
            return Err(self.at(odd, message).help(
                "correct the cell; if both are names of classes, set `task = \"classify\"` in the dataset's table",
            ));
        }
        let numbers: Vec<_> = targets().filter(|target| !target.is_nan()).map(shortest).collect();
        let (mut numbers, mut names) = (numbers.iter(), Vec::new());
        for piece in pieces {
            let mut words = vec![""; piece.words.len()];
            piece.words.iter().for_each(|(word, &at)| words[at as usize] = word);
            let mut worded = piece.worded.iter().map(|&at| words[at as usize]);
            names.extend(
                piece.targets.iter().filter_map(|target| {
                    if target.is_nan() { worded.next() } else { numbers.next().map(String::as_str) }
                }),
            );
        }
        Ok(Labels::from_words(names.into_iter(), Case::Ignored))
    }

    fn span(&self, record: &Record, column: usize) -> Span {
        record.span_of(self.block.text, self.shape.columns[column])
    }

    fn at(&self, span: Span, message: String) -> Problem {
        Problem::new(message).at(self.block.name, self.block.text, self.block.first_line, span)
    }

    fn name_of(&self, column: usize) -> String {
        match self.shape.header.as_ref().map(|header| &header[column]).filter(|name| !name.is_empty()) {
            Some(name) => format!("column {} ({})", column + 1, quoted(name)),
            None => format!("column {}", column + 1),
        }
    }

    /// An unclosed quotation mark swallows the rows after it into one cell.
    fn check_quotes(&self, record: &Record) -> Result<(), Problem> {
        match record.cells.iter().find(|cell| cell.contains(['\n', '\r'])) {
            Some(_) => Err(self
                .at(record.offset..self.block.text.len(), "a cell that begins on this line runs on to the next".into())
                .help("close or remove its quotation mark")),
            None => Ok(()),
        }
    }

    #[cold]
    fn ragged(&self, record: &Record) -> Problem {
        if let Err(problem) = self.check_quotes(record) {
            return problem;
        }
        let (found, wanted) = (record.cells.len(), self.shape.width);
        let stray =
            self.blank_columns.iter().copied().find(|&at| record.cells.get(at).is_some_and(|cell| !cell.is_empty()));
        let span = record.span_of(self.block.text, stray.unwrap_or(found.min(wanted)));
        let message = match self.shape.columns.iter().position(|&at| at >= found) {
            _ if stray.is_some() => "this cell is in a column that the rows above leave empty".into(),
            Some(column) => format!(
                "this row has {}, and the others have {wanted}: {} is empty",
                counted(found, "cell"),
                self.name_of(column)
            ),
            None => format!(
                "this row has {found} cells, and the others have {wanted}: column {} is one too many",
                self.shape.columns.len() + 1
            ),
        };
        let above =
            if record.offset == self.shape.start { "; lines above the table are passed over with `skip`" } else { "" };
        self.at(span, message).help(format!("correct the row, or put # before it; if the cells were told apart wrongly, set `separator` in the dataset's table{above}"))
    }

    #[cold]
    fn not_a_number(&self, record: &Record, column: usize) -> Problem {
        let (cell, name) = (record.cells[self.shape.columns[column]], self.name_of(column));
        let leave_out = if Some(column) == self.selection.target {
            "or name another column in `target`"
        } else {
            "or leave the column out of `inputs`"
        };
        let (message, help) = if cell.is_empty() {
            (format!("the cell in {name} is empty"), format!("fill it in, put # before the row, {leave_out}"))
        } else if parse(cell, None).is_some_and(|value| value.abs() <= limits::MAGNITUDE) {
            (
                format!("{} in {name} has another decimal mark than `decimal` says", quoted(cell)),
                "correct the cell, or remove `decimal`".into(),
            )
        } else if parse(cell, None).is_some() || is_missing(cell) {
            (
                format!("{} in {name} is not a finite number within ±1e100", quoted(cell)),
                format!("write the value, put # before the row, {leave_out}"),
            )
        } else if self.shape.numeric[column] {
            let header = if record.offset == self.shape.start {
                "; if this line names the columns, set `header = true`"
            } else {
                ""
            };
            (
                format!("{} in {name} is not a number", quoted(cell)),
                format!("correct it, put # before the row, {leave_out}{header}"),
            )
        } else {
            let help = format!(
                "if it holds the classes, set `target = {}` in the dataset's table; otherwise list the numeric columns in `inputs`",
                column + 1
            );
            (format!("{name} holds text such as {}, and inputs must be numbers", quoted(cell)), help)
        };
        self.at(self.span(record, column), message).help(help)
    }
}
