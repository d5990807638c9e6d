//! The rows of a text whose plan is known, read on all cores.

use std::borrow::Cow;
use std::collections::HashMap;
use std::ops::{ControlFlow, Range};

use memchr::{memchr, memchr_iter};
use rayon::prelude::*;

use super::records::{self, Separator, SplitLine, is_numbered_label};
use super::survey::TextPlan;
use super::table::{CellTable, Gap, describe_column, too_many_cells};
use super::words::{Words, cell_of};
use crate::base::error::{Problem, counted, line_breaks, quoted};
use crate::base::limits;
use crate::data::note::ReadingNote;
use crate::data::number::{Decimal, could_be_thousands, mark_of, number, parse};

/// Text to read rows from: `text[start..]`, where `text` begins at line `first_line` of the file `name`.
pub struct Passage<'a> {
    pub name: &'a str,
    pub text: Cow<'a, str>,
    pub first_line: usize,
    pub start: usize,
}

type Span = Range<usize>;

/// What one stretch of the text holds, apart from its cells.
#[derive(Default)]
struct Piece {
    rows: usize,
    words: HashMap<String, usize>,
    gaps: Vec<Gap>,
    comments: usize,
    /// For each decimal mark: whether it occurs, and the first cell where it could mean thousands.
    marks: [(bool, Option<Span>); 2],
}

struct RowReader<'a> {
    plan: TextPlan,
    passage: Passage<'a>,
    blank_columns: Vec<usize>,
    may_mix_marks: bool,
}

pub fn read<'a>(plan: &TextPlan, passage: Passage<'a>) -> Result<CellTable<'a>, Problem> {
    let has = |byte| memchr(byte, passage.text.as_bytes()).is_some();
    let has_quotes = has(b'"');
    let commas_in_cells = if plan.separator == Separator::Comma { has_quotes } else { has(b',') };
    let reader = RowReader {
        blank_columns: (0..plan.width).filter(|at| plan.columns.binary_search(at).is_err()).collect(),
        may_mix_marks: plan.decimal.is_none() && commas_in_cells && has(b'.'),
        plan: plan.clone(),
        passage,
    };
    let width = plan.columns.len();

    // Each piece is given room for as many rows as it has lines; what it leaves unused is closed up below.
    let stretches = reader.stretches(has_quotes);
    let rooms: Vec<usize> = stretches.par_iter().map(|range| reader.most_rows(range.clone()) * width).collect();
    if rooms.iter().sum::<usize>() > 3 * limits::CELLS {
        return Err(too_many_cells());
    }
    let mut cells = vec![0.0; rooms.iter().sum()];
    let mut free = &mut cells[..];
    let shares: Vec<_> = rooms.iter().map(|&room| free.split_off_mut(..room).unwrap_or_default()).collect();
    let pieces: Vec<_> = stretches.into_par_iter().zip(shares).map(|(range, room)| reader.read(range, room)).collect();
    let pieces = pieces.into_iter().collect::<Result<Vec<_>, _>>()?;
    reader.check_marks(&pieces)?;

    let (mut words, mut gaps) = (Words::default(), Vec::new());
    let (mut from, mut filled) = (0, 0);
    for (piece, room) in pieces.iter().zip(rooms) {
        let length = piece.rows * width;
        if from > filled {
            cells.copy_within(from..from + length, filled);
        }
        let mut texts = vec![""; piece.words.len()];
        piece.words.iter().for_each(|(text, &position)| texts[position] = text);
        words.adopt(texts.into_iter(), &mut cells[filled..filled + length]);
        gaps.extend(piece.gaps.iter().map(|gap| Gap { row: gap.row + filled / width, ..*gap }));
        from += room;
        filled += length;
    }
    cells.truncate(filled);
    if filled / width * (width - 1) > limits::CELLS {
        return Err(too_many_cells());
    }
    let comments: usize = pieces.iter().map(|piece| piece.comments).sum();
    let skipped = (!plan.skipped.is_empty()).then(|| ReadingNote::SkippedLines(plan.skipped.clone()));
    Ok(CellTable {
        cells,
        width,
        words,
        header: plan.header.clone(),
        files: vec![(reader.passage.name.to_owned(), 0)],
        declared_targets: 0,
        gaps,
        notes: skipped.into_iter().chain((comments > 0).then_some(ReadingNote::Comments(comments))).collect(),
        locate: Box::new(move |row, column, problem| reader.locate(row, column, problem)),
    })
}

impl RowReader<'_> {
    fn text(&self) -> &str {
        &self.passage.text
    }

    /// Whole lines. If a cut would fall between quotation marks, there is no cut at all.
    fn stretches(&self, has_quotes: bool) -> Vec<Span> {
        const BYTES: usize = 1 << 17;
        let bytes = self.text().as_bytes();
        let mut stretches = Vec::new();
        let mut start = self.passage.start;
        while start < bytes.len() {
            let from = bytes.len().min(start + BYTES);
            let end = memchr(b'\n', &bytes[from..]).map_or(bytes.len(), |at| from + at + 1);
            let is_open = has_quotes && memchr_iter(b'"', &bytes[start..end]).count() % 2 == 1;
            let end = if is_open { bytes.len() } else { end };
            stretches.push(start..end);
            start = end;
        }
        stretches
    }

    fn most_rows(&self, range: Span) -> usize {
        let bytes = &self.text().as_bytes()[range];
        let lone_returns = memchr_iter(b'\r', bytes).filter(|&at| bytes.get(at + 1) != Some(&b'\n')).count();
        let lines = memchr_iter(b'\n', bytes).count() + lone_returns + usize::from(!bytes.ends_with(b"\n"));
        lines.min(bytes.len() / self.plan.width)
    }

    fn read(&self, range: Span, room: &mut [f64]) -> Result<Piece, Problem> {
        let mut piece = Piece::default();
        self.note_gap(range.start, &mut piece);
        let rest = self.read_bare_numbers(range.clone(), room, &mut piece)..range.end;
        let failure = records::for_each(self.text(), rest, self.plan.separator, |record| {
            self.add(record, room, &mut piece).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        failure.map_or(Ok(piece), Err)
    }

    /// Reads rows in one go for as long as they hold nothing but numbers and single separators, as a
    /// big table written by a program does. Returns where it stopped; `add` takes over from there.
    fn read_bare_numbers(&self, range: Span, room: &mut [f64], piece: &mut Piece) -> usize {
        let plan = &self.plan;
        let mut start = range.start;
        if plan.decimal.is_some()
            || self.may_mix_marks
            || !self.blank_columns.is_empty()
            || plan.separator == Separator::Gaps
        {
            return start;
        }
        let bytes = &self.text().as_bytes()[..range.end];
        let delimiter = plan.separator.delimiter().unwrap_or(b' ');
        for row in room.chunks_exact_mut(plan.width) {
            let mut at = start;
            for (column, cell) in row.iter_mut().enumerate() {
                let Ok((value, length)) = fast_float2::parse_partial::<f64, _>(&bytes[at..]) else { return start };
                let ending = match bytes[at + length..] {
                    [next, ..] if next == delimiter && column + 1 < plan.width => 1,
                    [b'\n', ..] if column + 1 == plan.width => 1,
                    [b'\r', b'\n', ..] if column + 1 == plan.width => 2,
                    _ => return start,
                };
                if value.is_nan() || value.abs() > limits::MAGNITUDE {
                    return start;
                }
                *cell = value;
                at += length + ending;
            }
            piece.rows += 1;
            start = at;
        }
        start
    }

    /// A line that begins with `#1` is a row where it fits and the first column holds words.
    fn is_row(&self, record: &SplitLine) -> bool {
        !record.is_comment
            || (is_numbered_label(record.cells[0]) && record.cells.len() == self.plan.width && !self.plan.numeric[0])
    }

    #[inline]
    fn note_gap(&self, offset: usize, piece: &mut Piece) {
        let before = &self.text()[..offset];
        let blank = &before[before.trim_ascii_end().len()..];
        if blank.len() > 1 && blank != "\r\n" && line_breaks(blank) > 1 {
            piece.gaps.push(Gap { row: piece.rows, lines: line_breaks(blank) - 1 });
        }
    }

    #[inline]
    fn add(&self, record: SplitLine, room: &mut [f64], piece: &mut Piece) -> Result<(), Problem> {
        self.note_gap(record.offset, piece);
        if !self.is_row(&record) {
            piece.comments += 1;
            return self.check_quotes(&record);
        }
        let cell_at = |at: usize| record.cells.get(at).copied().unwrap_or_default();
        let has_spare = record.cells.len() > self.plan.width && !is_numbered_label(cell_at(self.plan.width));
        if has_spare || record.written < self.plan.width || self.blank_columns.iter().any(|&at| !cell_at(at).is_empty())
        {
            return Err(self.ragged(&record));
        }
        let row = &mut room[piece.rows * self.plan.columns.len()..];
        for (cell, &at) in row.iter_mut().zip(&self.plan.columns) {
            let text = cell_at(at);
            *cell = match parse(text, self.plan.decimal).filter(|value| value.abs() <= limits::MAGNITUDE) {
                Some(value) => {
                    self.note_mark(&record, at, piece);
                    value
                }
                None => cell_of(self.word(&record, text, piece)?),
            };
        }
        piece.rows += 1;
        Ok(())
    }

    fn word(&self, record: &SplitLine, text: &str, piece: &mut Piece) -> Result<usize, Problem> {
        if let Some(&known) = piece.words.get(text) {
            return Ok(known);
        }
        self.check_quotes(record)?;
        piece.words.insert(text.to_owned(), piece.words.len());
        Ok(piece.words.len() - 1)
    }

    #[inline]
    fn note_mark(&self, record: &SplitLine, at: usize, piece: &mut Piece) {
        if self.may_mix_marks
            && let Some(mark) = mark_of(record.cells[at])
        {
            let (occurs, doubtful) = &mut piece.marks[usize::from(mark == Decimal::Comma)];
            *occurs = true;
            if doubtful.is_none() && could_be_thousands(record.cells[at]) {
                *doubtful = Some(record.span_of(self.text(), at));
            }
        }
    }

    fn check_marks(&self, pieces: &[Piece]) -> Result<(), Problem> {
        let doubtful = |mark: usize| {
            let has_other = pieces.iter().any(|piece| piece.marks[1 - mark].0);
            pieces.iter().find_map(|piece| piece.marks[mark].1.clone()).filter(|_| has_other)
        };
        let Some(span) = doubtful(0).or_else(|| doubtful(1)) else { return Ok(()) };
        let message = format!(
            "{} could be a fraction or thousands, since the file has both decimal points and decimal commas",
            quoted(&self.text()[span.clone()])
        );
        Err(self
            .at(span, Problem::new(message))
            .help("use one mark throughout, or set `decimal = \".\"` or `decimal = \",\"` in the dataset's table"))
    }

    fn at(&self, span: Span, problem: Problem) -> Problem {
        problem.at(self.passage.name, self.text(), self.passage.first_line, span)
    }

    /// Cells do not remember where they stood, so the text is gone through again.
    fn locate(&self, row: usize, column: usize, problem: Problem) -> Problem {
        let mut rows = 0;
        let span =
            records::for_each(self.text(), self.passage.start..self.text().len(), self.plan.separator, |record| {
                rows += usize::from(self.is_row(&record));
                match rows > row {
                    true => ControlFlow::Break(record.span_of(self.text(), self.plan.columns[column])),
                    false => ControlFlow::Continue(()),
                }
            });
        self.at(span.unwrap_or_default(), problem)
    }

    /// A cell may have several lines, but an unclosed quotation mark swallows whole rows.
    fn check_quotes(&self, record: &SplitLine) -> Result<(), Problem> {
        let delimiter = char::from(self.plan.separator.delimiter().unwrap_or(b' '));
        let is_row = |line: &str| {
            line.split(delimiter).count() >= self.plan.width
                && line.split(delimiter).any(|c| number(c.trim()).is_some())
        };
        if record.cells.iter().any(|cell| cell.contains(['\n', '\r']) && cell.split(['\n', '\r']).any(is_row)) {
            let problem = Problem::new("a cell that begins on this line runs on into the next row");
            return Err(self.at(record.offset..self.text().len(), problem).help("close or remove its quotation mark"));
        }
        Ok(())
    }

    #[cold]
    fn ragged(&self, record: &SplitLine) -> Problem {
        if let Err(problem) = self.check_quotes(record) {
            return problem;
        }
        let (found, wanted) = (record.cells.len(), self.plan.width);
        let stray =
            self.blank_columns.iter().copied().find(|&at| record.cells.get(at).is_some_and(|cell| !cell.is_empty()));
        let span = record.span_of(self.text(), stray.unwrap_or(found.min(wanted)));
        let message = match self.plan.columns.iter().position(|&at| at >= found) {
            _ if stray.is_some() => "this cell is in a column that the rows above leave empty".into(),
            Some(column) => format!(
                "this row has {}, and the others have {wanted}: {} is empty",
                counted(found, "cell"),
                describe_column(column, self.plan.header.as_ref().map(|names| names[column].as_str()))
            ),
            None => format!(
                "this row has {found} cells, and the others have {wanted}: column {} is one too many",
                self.plan.columns.len() + 1
            ),
        };
        let above =
            if record.offset == self.plan.start { "; lines above the table are passed over with `skip`" } else { "" };
        self.at(span, Problem::new(message)).help(format!("correct the row, or put # before it; if the cells were told apart wrongly, set `separator` in the dataset's table{above}"))
    }
}
