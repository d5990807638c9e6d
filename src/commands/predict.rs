//! Asking a model: about a typed line, or about a whole file or pipe.

use std::io::{Read, Write};

use rayon::prelude::*;

use crate::base::error::{Error, Problem, Result, line_breaks, quoted};
use crate::base::limits;
use crate::data::csv_text::Line;
use crate::data::inputs::{decode, encoding_of};
use crate::data::table::{self, Block, Dialect, Separator, Shape, Table};
use crate::data::{Selection, glyphs};
use crate::model::Model;

/// Read at a time, so that memory does not grow with the input.
const BLOCK_BYTES: u64 = 4 << 20;

fn read_more(source: &mut dyn Read, name: &str, bytes: &mut Vec<u8>, most: u64) -> Result<bool> {
    let read = source.take(most).read_to_end(bytes).map_err(Error::io("read", name.as_ref()))?;
    Ok(read as u64 == most)
}

impl Model {
    /// The rows of a picture that this model takes, if it was trained on glyphs.
    pub fn picture_rows(&self) -> Option<usize> {
        self.layout.grid.map(|grid| grid.rows)
    }

    /// Reads one sample as a person types it: numbers with either decimal mark, with or without
    /// the target; or a letter, as digit groups or as a picture with a line for each row.
    pub fn parse_inputs(&self, text: &str) -> Result<Vec<f64>> {
        let spaced: Vec<_> = text
            .split([' ', '\t', ';', '\n'])
            .map(|cell| cell.trim().trim_end_matches(','))
            .filter(|cell| !cell.is_empty())
            .collect();
        let by_commas: Vec<_> = text.split(',').map(str::trim).collect();
        let fits = |cells: &[&str]| self.layout.find_in(None, cells.len()).is_ok();
        let cells = if !fits(&spaced) && (spaced.len() == 1 || fits(&by_commas)) { by_commas } else { spaced };
        if self.layout.grid.is_some() && !fits(&cells) {
            return match self.read_glyphs("input", text) {
                Ok(x) if x.len() == self.inputs().len() => Ok(x),
                Ok(_) => Err(Problem::new("this is more than one letter")
                    .help("give one at a time, or put them in a file for --file")
                    .into()),
                Err(problem) => Err(problem.into()),
            };
        }
        let number = |column: usize| {
            table::number(cells[column]).ok_or_else(|| {
                Problem::new(format!("{} is not a number", quoted(cells[column])))
                    .help("write numbers such as 0.5, -1,25 or 1e-3, with spaces between them")
            })
        };
        Ok(self.layout.find_in(None, cells.len())?.inputs.into_iter().map(number).collect::<Result<_, _>>()?)
    }

    fn read_glyphs(&self, name: &str, text: &str) -> Result<Vec<f64>, Problem> {
        let grid = self.layout.grid.ok_or_else(|| Problem::new("the model does not take pictures"))?;
        let digits: Vec<_> = text
            .trim()
            .bytes()
            .filter(|digit| matches!(digit, b'0' | b'1'))
            .map(|digit| f64::from(digit - b'0'))
            .collect();
        if digits.len() == text.trim().len() && digits.len() == self.inputs().len() {
            return Ok(digits);
        }
        let pixels = |glyph: &glyphs::Glyph| {
            glyph.pixels(grid).map_err(|problem| problem.at(name, text, 1, glyph.offset..glyph.offset + 1))
        };
        Ok(glyphs::parse(name, text)?.iter().map(pixels).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// The header of the CSV that answers are written as: the inputs, `y`, and `class` where there are classes.
    pub fn csv_header(&self) -> Vec<u8> {
        let mut line = Vec::new();
        self.write_header(&mut line).end();
        line
    }

    /// A line of CSV for each sample in `inputs`, which follow one another in the data file's units.
    pub fn csv_lines(&self, inputs: &[f64]) -> Vec<u8> {
        let (width, cells) = (self.inputs().len(), self.class_cells());
        let lines = |typed: &[f64]| {
            let (mut csv, mut scaled, mut rows) =
                (Vec::with_capacity(typed.len() * 24), typed.to_vec(), typed.chunks_exact(width));
            self.layout.apply_scale(&mut scaled);
            self.answer_each(&scaled, |_, answer| {
                answer.write(csv.numbers(rows.next().unwrap_or_default()), &cells).end()
            });
            csv
        };
        inputs.par_chunks(width * (8192 / width).max(1)).map(lines).collect::<Vec<_>>().concat()
    }

    /// With one input and no header, `2,5` is either the number 2.5 or the input 2 with its target.
    fn shape_for(&self, name: &str, text: &str) -> Result<Shape, Problem> {
        let shape = Shape::survey(name, text, &Dialect::default())?;
        let lines =
            || text[shape.start..].lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()).take(1000);
        if self.inputs().len() > 1
            || shape.header.is_some()
            || shape.separator != Separator::Comma
            || !lines().all(|line| table::number(line.trim()).is_some() && !line.contains('.'))
        {
            return Ok(shape);
        }
        let target = self.layout.target_column.filter(|_| self.layout.columns == 2);
        let is_class = |line: &str| {
            target
                .and_then(|column| line.split(',').nth(column))
                .is_some_and(|cell| self.coding.class_named(cell.trim()).is_some())
        };
        match self.coding.threshold() {
            None if target.is_some() => {
                Err(Problem::new("these lines may be numbers with decimal commas, or inputs with their targets")
                    .at(name, text, 1, shape.start..text.len())
                    .help("put a line with the columns' names above them"))
            }
            Some(_) if lines().all(is_class) => Ok(shape),
            _ => Shape::survey(name, text, &Dialect { separator: Some(Separator::Semicolon), ..Dialect::default() }),
        }
    }

    fn selection(&self, name: &str, text: &str, shape: &Shape) -> Result<Selection, Problem> {
        let found = self
            .layout
            .find_in(shape.header.as_deref(), shape.columns.len())
            .map_err(|problem| problem.at(name, text, 1, shape.start..text.len()))?;
        Ok(Selection { target: None, ..found })
    }

    /// Reads samples from a table, a workbook or a file of glyphs, and writes CSV to `out` as it goes.
    /// `name` is the source's, for messages. Returns the numbers of the lines that were taken for a title.
    pub fn predict_all(&self, name: &str, source: &mut dyn Read, out: &mut (dyn Write + Send)) -> Result<Vec<usize>> {
        let mut write = |csv: &[u8]| out.write_all(csv).map_err(Error::io("write", "the answers".as_ref()));
        let mut bytes = Vec::new();
        let mut has_more = read_more(source, name, &mut bytes, BLOCK_BYTES)?;
        if table::is_workbook(&bytes) {
            read_more(source, name, &mut bytes, limits::DATA_BYTES)?;
            let table = Table::open(name, &bytes, &Dialect::default())?;
            let found = self
                .layout
                .find_in(table.choices().header, table.choices().columns)
                .map_err(|problem| problem.about(name))?;
            let x = table.read(&Selection { target: None, ..found }, false)?.x;
            return write(&[self.csv_header(), self.csv_lines(&x)].concat()).map(|()| table.shape.skipped);
        }
        if self.layout.grid.is_some() {
            let text = decode(&bytes).into_owned();
            let is_table = self.shape_for(name, &text).and_then(|shape| self.selection(name, &text, &shape)).is_ok();
            if !is_table && !text.contains([',', ';']) {
                read_more(source, name, &mut bytes, limits::DATA_BYTES)?;
                return write(&[self.csv_header(), self.csv_lines(&self.read_glyphs(name, &decode(&bytes))?)].concat())
                    .map(|()| Vec::new());
            }
        }

        let (mut decoder, mut text, mut first_line) = (encoding_of(&bytes).new_decoder(), String::new(), 1);
        let mut known: Option<(Shape, Selection)> = None;
        loop {
            text.reserve(3 * bytes.len() + 16);
            _ = decoder.decode_to_string(&bytes, &mut text, !has_more);
            let end = if has_more {
                text.trim_end_matches('\r').rfind(['\n', '\r']).map(|at| at + 1)
            } else {
                Some(text.len())
            };
            let whole = &text[..end.ok_or_else(|| {
                Problem::new(format!("a line of {name} is longer than {} MiB", BLOCK_BYTES >> 20))
                    .help("give one sample on each line")
            })?];
            let (header, (shape, selection)) = match known {
                Some(ref known) => (Vec::new(), known),
                None => (
                    self.csv_header(),
                    &*known.insert(
                        self.shape_for(name, whole)
                            .and_then(|shape| Ok((self.selection(name, whole, &shape)?, shape)))
                            .map(|(selection, shape)| (shape, selection))?,
                    ),
                ),
            };
            let rows = shape.read(
                Block { name, text: whole, first_line, start: if header.is_empty() { 0 } else { shape.start } },
                selection,
                false,
            )?;
            write(&header)?;
            write(&self.csv_lines(&rows.x))?;
            if !has_more {
                return Ok(shape.skipped.clone());
            }
            first_line += line_breaks(whole);
            text.drain(..whole.len());
            bytes.clear();
            has_more = read_more(source, name, &mut bytes, BLOCK_BYTES)?;
        }
    }
}
