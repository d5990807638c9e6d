//! Asking a model: about a typed line, or about a whole file or pipe.

use std::io::{Read, Write};

use rayon::prelude::*;

use crate::base::error::{Error, Problem, Result, line_breaks, quoted};
use crate::base::limits;
use crate::data::csv_text::Line;
use crate::data::glyphs::{GlyphFile, is_picture};
use crate::data::inputs::{decode, encoding_of};
use crate::data::interpret::{self, Roles, TargetSource};
use crate::data::parse::{self, CellTable, Dialect, Hints, Passage, Separator, TextPlan};
use crate::data::{ColumnOptions, ReadFailure, ReadingNote, number, same_label};
use crate::model::Model;

/// Read at a time, so that memory does not grow with the input.
const BLOCK_BYTES: u64 = 4 << 20;

/// Returns whether there may be more.
fn read_more(source: &mut dyn Read, name: &str, bytes: &mut Vec<u8>, most: u64) -> Result<bool> {
    let read = source.take(most).read_to_end(bytes).map_err(Error::io("read", name.as_ref()))?;
    Ok(read as u64 == most)
}

/// The whole lines at the start of a text that goes on. A line break inside quotes ends no line.
fn whole_lines(text: &str) -> Option<&str> {
    let through_break = |text: &str| text.trim_end_matches('\r').rfind(['\n', '\r']).map(|at| at + 1);
    let lines = &text[..through_break(text)?];
    let open_quote = lines.rfind('"').filter(|_| lines.matches('"').count() % 2 == 1);
    Some(open_quote.and_then(|at| through_break(&lines[..at])).map_or(lines, |end| &lines[..end]))
}

/// `predict` has no spec to settle a doubt in.
fn as_problem(failure: ReadFailure) -> Problem {
    let is_ambiguous = matches!(failure, ReadFailure::Ambiguous(_));
    let problem = Problem::from(failure);
    if is_ambiguous {
        problem.help("write one sample on each line, under a line with the columns' names")
    } else {
        problem
    }
}

impl Model {
    /// The rows of a picture that this model takes, if it was trained on glyphs.
    pub fn picture_rows(&self) -> Option<usize> {
        self.schema.grid.map(|grid| grid.rows)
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
        let roles = |cells: &[&str]| {
            self.roles(&CellTable::of_texts("input", cells, cells.len(), Box::new(|_, _, problem| problem)))
        };
        let fits = |cells: &[&str]| !cells.is_empty() && roles(cells).is_ok();
        let cells = if !fits(&spaced) && (spaced.len() <= 1 || fits(&by_commas)) { by_commas } else { spaced };
        if self.schema.grid.is_some() && !fits(&cells) {
            let x = self.read_glyphs("input", text.as_bytes())?;
            let several = Problem::new("this is more than one letter")
                .help("give one at a time, or put them in a file for --file");
            return if x.len() == self.inputs().len() { Ok(x) } else { Err(several.into()) };
        }
        let value = |(column, name): (usize, &String)| {
            let words = self.schema.words.get(name);
            let code = words.and_then(|pair| pair.iter().position(|word| same_label(word, cells[column])));
            code.map(|code| code as f64).or_else(|| number(cells[column])).ok_or_else(|| {
                let help = match words {
                    Some([low, high]) => format!("for {name}, write {low} or {high}"),
                    None => "write numbers such as 0.5, -1,25 or 1e-3, with spaces between them".into(),
                };
                Problem::new(format!("{} is not a number", quoted(cells[column]))).help(help)
            })
        };
        Ok(roles(&cells)?.inputs.into_iter().zip(self.inputs()).map(value).collect::<Result<_, _>>()?)
    }

    fn read_glyphs(&self, name: &str, bytes: &[u8]) -> Result<Vec<f64>, Problem> {
        let grid = self.schema.grid.ok_or_else(|| {
            Problem::new(format!("{name} is a picture, and the model was not trained on glyphs")).help("give a table")
        })?;
        let digits = bytes.trim_ascii();
        if digits.len() == self.inputs().len() && digits.iter().all(|digit| matches!(digit, b'0' | b'1')) {
            return Ok(digits.iter().map(|digit| f64::from(digit - b'0')).collect());
        }
        GlyphFile::read(name, bytes, None)?.pixels(grid)
    }

    /// The header of the CSV that answers are written as: the inputs, `y`, and `class` where there are classes.
    pub fn csv_header(&self) -> Vec<u8> {
        let mut line = Vec::new();
        self.write_header(&mut line, &[]).end();
        line
    }

    /// A line of CSV for each sample in `inputs`, which follow one another in the data file's units.
    pub fn csv_lines(&self, inputs: &[f64]) -> Vec<u8> {
        let (width, cells) = (self.inputs().len(), self.class_cells());
        let lines = |typed: &[f64]| {
            let (mut csv, mut scaled, mut rows) =
                (Vec::with_capacity(typed.len() * 24), typed.to_vec(), typed.chunks_exact(width));
            self.schema.apply_scale(&mut scaled);
            self.answer_each(&scaled, |_, answer| {
                answer.write(csv.numbers(rows.next().unwrap_or_default()), &cells).end()
            });
            csv
        };
        inputs.par_chunks(width * (8192 / width).max(1)).map(lines).collect::<Vec<_>>().concat()
    }

    /// With one input and no header, `2,5` is either the number 2.5 or the input 2 with its target.
    fn dialect_for(&self, name: &str, text: &str) -> Result<Dialect, Problem> {
        let plan = TextPlan::survey(name, text, &Dialect::default());
        let Some(plan) = plan.ok().filter(|plan| plan.header.is_none() && plan.separator == Separator::Comma) else {
            return Ok(Dialect::default());
        };
        let lines =
            || text[plan.start..].lines().filter(|line| !line.starts_with('#') && !line.trim().is_empty()).take(1000);
        if self.inputs().len() > 1 || !lines().all(|line| number(line.trim()).is_some() && !line.contains('.')) {
            return Ok(Dialect::default());
        }
        let target = self.schema.target_column.filter(|_| self.schema.columns == 2);
        let is_class = |line: &str| {
            target
                .and_then(|column| line.split(',').nth(column))
                .is_some_and(|cell| self.coding.class_named(cell.trim()).is_some())
        };
        match self.coding.threshold() {
            None if target.is_some() => {
                Err(Problem::new("these lines may be numbers with decimal commas, or inputs with their targets")
                    .at(name, text, 1, plan.start..text.len())
                    .help("put a line with the columns' names above them"))
            }
            Some(_) if lines().all(is_class) => Ok(Dialect::default()),
            _ => Ok(Dialect { separator: Some(Separator::Semicolon), ..Dialect::default() }),
        }
    }

    /// Targets are not read: they may be unknown.
    fn roles(&self, table: &CellTable) -> Result<Roles, Problem> {
        let roles = interpret::match_columns(table, &self.schema).map_err(|problem| (table.locate)(0, 0, problem))?;
        Ok(Roles { target: TargetSource::None, ..roles })
    }

    fn inputs_in(&self, table: CellTable, roles: Roles) -> Result<Vec<f64>, Problem> {
        let data = interpret::gather(table, roles, &ColumnOptions::default(), Some(&self.schema))?;
        Ok(std::sync::Arc::unwrap_or_clone(data.x))
    }

    /// The inputs of a whole file, and the lines that were taken for a title.
    fn read_whole(&self, name: &str, bytes: &[u8]) -> Result<(Vec<f64>, Vec<usize>), Problem> {
        let as_table = || {
            let is_text = !parse::is_workbook(bytes);
            let dialect = if is_text { self.dialect_for(name, &decode(bytes))? } else { Dialect::default() };
            let hints = Hints { region: None, inputs: self.inputs().len() };
            let mut table = parse::table(name, bytes, &dialect, hints).map_err(as_problem)?;
            // The model knows how wide a row is, so only names can show that the samples are columns.
            let options = ColumnOptions { target: Some(Vec::new()), ..ColumnOptions::default() };
            table = interpret::samples_in_rows(table, None, &options).map_err(as_problem)?;
            interpret::drop_total_row(&mut table);
            self.roles(&table).map(|roles| (table, roles))
        };
        if is_picture(bytes) {
            return Ok((self.read_glyphs(name, bytes)?, Vec::new()));
        }
        let may_be_glyphs = self.schema.grid.is_some() && !parse::is_workbook(bytes);
        let (table, roles) = match as_table() {
            Err(problem) if may_be_glyphs => {
                let has_cells = bytes.contains(&b',') || bytes.contains(&b';');
                let x = self.read_glyphs(name, bytes).map_err(|own| if has_cells { problem } else { own })?;
                return Ok((x, Vec::new()));
            }
            found => found?,
        };
        let titles = table.notes.iter().find_map(|note| match note {
            ReadingNote::SkippedLines(lines) => Some(lines.clone()),
            _ => None,
        });
        Ok((self.inputs_in(table, roles)?, titles.unwrap_or_default()))
    }

    /// Reads samples from a table, a workbook or a file of glyphs, and writes CSV to `out` as it goes.
    /// `name` is the source's, for messages. Returns the numbers of the lines that were taken for a title.
    pub fn predict_all(&self, name: &str, source: &mut dyn Read, out: &mut (dyn Write + Send)) -> Result<Vec<usize>> {
        let mut write = |csv: &[u8]| out.write_all(csv).map_err(Error::io("write", "the answers".as_ref()));
        let mut bytes = Vec::new();
        let mut has_more = read_more(source, name, &mut bytes, BLOCK_BYTES)?;
        let is_stream = has_more && !parse::is_workbook(&bytes) && {
            let head = decode(&bytes);
            let is_wide = |plan: TextPlan| plan.columns.len() >= self.inputs().len();
            parse::is_plain(&head) && TextPlan::survey(name, &head, &Dialect::default()).is_ok_and(is_wide)
        };
        if !is_stream {
            if read_more(source, name, &mut bytes, limits::DATA_BYTES)? {
                let message =
                    format!("{name} is not a plain table, and is over the limit of {} MiB", limits::DATA_BYTES >> 20);
                return Err(Problem::new(message).help("save it as CSV, which may have any length").into());
            }
            let (x, titles) = self.read_whole(name, &bytes)?;
            write(&self.csv_header())?;
            return write(&self.csv_lines(&x)).map(|()| titles);
        }

        let mut decoder = encoding_of(&bytes, None).new_decoder();
        let (mut text, mut first_line) = (String::new(), 1);
        let mut known: Option<(TextPlan, Roles)> = None;
        loop {
            text.reserve(3 * bytes.len() + 16);
            _ = decoder.decode_to_string(&bytes, &mut text, !has_more);
            let lines = if has_more { whole_lines(&text) } else { Some(&*text) }.ok_or_else(|| {
                Problem::new(format!("a line of {name} is longer than {} MiB", BLOCK_BYTES >> 20))
                    .help("give one sample on each line")
            })?;
            let passage = |start| Passage { name, text: lines.into(), first_line, start };
            let (table, (plan, roles)) = match known {
                Some(ref known) => (parse::read_rows(&known.0, passage(0))?, known),
                None => {
                    let plan = TextPlan::survey(name, lines, &self.dialect_for(name, lines)?)?;
                    let table = parse::read_rows(&plan, passage(plan.start))?;
                    let roles = self.roles(&table)?;
                    write(&self.csv_header())?;
                    (table, &*known.insert((plan, roles)))
                }
            };
            write(&self.csv_lines(&self.inputs_in(table, roles.clone())?))?;
            if !has_more {
                return Ok(plan.skipped.clone());
            }
            first_line += line_breaks(lines);
            text.drain(..lines.len());
            bytes.clear();
            has_more = read_more(source, name, &mut bytes, BLOCK_BYTES)?;
        }
    }
}
