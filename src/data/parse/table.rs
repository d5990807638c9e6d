//! Cells in rows and columns, whatever they were read from.

use super::words::{WordKind, Words};
use crate::base::digits::shortest;
use crate::base::error::{Located, Problem, counted, quoted};
use crate::base::limits;
use crate::data::labels::same_label;
use crate::data::note::{ColumnTitle, ReadingNote};
use crate::data::number::number;

/// Points a problem at the cell in a row and a column.
pub type Locator<'a> = Box<dyn Fn(usize, usize, Problem) -> Problem + 'a>;

/// Blank lines above a row.
#[derive(Clone, Copy)]
pub struct Gap {
    pub row: usize,
    pub lines: usize,
}

pub struct CellTable<'a> {
    /// Row by row. A NaN is one of `words`.
    pub cells: Vec<f64>,
    pub width: usize,
    pub words: Words,
    pub header: Option<Vec<String>>,
    /// The files that it was read from, each with its first row.
    pub files: Vec<(String, usize)>,
    /// How many of the last columns the format itself declares to be targets.
    pub declared_targets: usize,
    pub gaps: Vec<Gap>,
    pub notes: Vec<ReadingNote>,
    pub locate: Locator<'a>,
}

pub fn too_many_cells() -> Problem {
    Problem::new(format!("the data has more than the limit of {} numbers", limits::CELLS))
        .help("use fewer samples or fewer inputs")
}

impl<'a> CellTable<'a> {
    pub fn of_texts(name: &str, texts: &[&str], width: usize, locate: Locator<'a>) -> Self {
        let mut words = Words::default();
        let usable = |text: &str| number(text).filter(|value| value.abs() <= limits::MAGNITUDE);
        let cells = texts.iter().map(|text| usable(text).unwrap_or_else(|| words.add(text))).collect();
        let files = vec![(name.to_owned(), 0)];
        Self { cells, width, words, header: None, files, declared_targets: 0, gaps: vec![], notes: vec![], locate }
    }

    /// Equally long rows, written in the spec. A first row of words that do not recur is the header.
    pub fn of_spec(rows: &'a [Vec<Located<String>>]) -> Self {
        let is_name = |(column, cell): (usize, &Located<String>)| {
            number(&cell.value).is_none() && !rows[1..].iter().any(|row| row[column].value == cell.value)
        };
        let has_header = rows.len() > 1 && rows[0].iter().enumerate().all(is_name);
        let body = &rows[usize::from(has_header)..];
        let texts: Vec<_> = body.iter().flatten().map(|cell| cell.value.as_str()).collect();
        let locate: Locator = Box::new(|row, column, problem| body[row][column].place.locate(problem));
        let header = has_header.then(|| rows[0].iter().map(|cell| cell.value.clone()).collect());
        Self { header, ..Self::of_texts("this table", &texts, rows[0].len(), locate) }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.width
    }

    pub fn file(&self) -> &str {
        &self.files[0].0
    }

    pub fn cell(&self, row: usize, column: usize) -> f64 {
        self.cells[row * self.width + column]
    }

    pub fn text(&self, cell: f64) -> String {
        if cell.is_nan() { self.words.text(cell).to_owned() } else { shortest(cell) }
    }

    /// The cell, such that equal numbers and equal labels have equal bits. None if it is neither.
    pub fn value(&self, cell: f64) -> Option<f64> {
        match cell.is_nan().then(|| self.words.kind(cell)) {
            None => Some(cell + 0.0),
            Some(WordKind::Label(first)) => Some(first),
            Some(WordKind::Missing | WordKind::Unusable) => None,
        }
    }

    pub fn name(&self, column: usize) -> Option<&str> {
        self.header.as_ref().map(|names| names[column].as_str()).filter(|name| !name.is_empty())
    }

    pub fn title(&self, column: usize) -> ColumnTitle {
        ColumnTitle { position: column + 1, name: self.name(column).map(String::from) }
    }

    /// For messages.
    pub fn describe(&self, column: usize) -> String {
        describe_column(column, self.name(column))
    }

    /// Exact matches if there are any, otherwise those that are spelled a little differently.
    pub fn columns_named(&self, name: &str) -> Vec<usize> {
        let header = self.header.as_deref().unwrap_or_default();
        let exact: Vec<_> = (0..header.len()).filter(|&at| header[at] == name).collect();
        if exact.is_empty() { (0..header.len()).filter(|&at| same_label(&header[at], name)).collect() } else { exact }
    }

    /// Rows become columns. Without `has_names`, a first column of distinct words becomes the header.
    pub fn transposed(mut self, has_names: Option<bool>) -> Self {
        let height = self.rows();
        let first: Vec<_> = (0..height).map(|row| self.cell(row, 0)).collect();
        let names = usize::from(self.width > 1 && has_names.unwrap_or(first.iter().all(|cell| cell.is_nan())));
        let header = (names == 1).then(|| first.iter().map(|&cell| self.text(cell)).collect());
        let by_columns = (names..self.width).flat_map(|column| (0..height).map(move |row| (row, column)));
        let cells = by_columns.map(|(row, column)| self.cell(row, column)).collect();
        self.notes.push(ReadingNote::Transposed);
        let before = self.locate;
        let locate: Locator = Box::new(move |row, column, problem| before(column, row + names, problem));
        Self { cells, width: height, header, declared_targets: 0, gaps: Vec::new(), locate, ..self }
    }

    /// One under another.
    pub fn stack(tables: Vec<Self>) -> Result<Self, Problem> {
        let mut tables = tables.into_iter();
        let first = tables.next().expect("a recipe names at least one file");
        tables.try_fold(first, Self::above)
    }

    fn above(mut self, mut lower: Self) -> Result<Self, Problem> {
        let order = self.order_in(&lower)?;
        let height = self.rows();
        if self.cells.len() + lower.cells.len() > limits::CELLS {
            return Err(too_many_cells());
        }
        self.words.adopt(lower.words.texts(), &mut lower.cells);
        self.cells.extend(lower.cells.chunks_exact(lower.width).flat_map(|row| order.iter().map(|&at| row[at])));
        self.files.push((lower.file().to_owned(), height));
        self.header = self.header.or(lower.header);
        lower.notes.retain(|note| !self.notes.contains(note));
        self.notes.append(&mut lower.notes);
        let (in_upper, in_lower) = (self.locate, lower.locate);
        let locate: Locator = Box::new(move |row, column, problem| match row.checked_sub(height) {
            Some(row) => in_lower(row, order[column], problem),
            None => in_upper(row, column, problem),
        });
        Ok(Self { locate, gaps: Vec::new(), ..self })
    }

    /// Where another file has each of these columns.
    fn order_in(&self, other: &Self) -> Result<Vec<usize>, Problem> {
        let differs = |how: String| Problem::new(how).help("give every file the same columns");
        if other.width != self.width {
            let columns = counted(other.width, "column");
            return Err(differs(format!("{} has {columns}, and {} has {}", other.file(), self.file(), self.width)));
        }
        let Some(names) = self.header.as_ref().filter(|_| other.header.is_some() && other.header != self.header) else {
            return Ok((0..self.width).collect());
        };
        let find = |name: &String| match other.columns_named(name)[..] {
            [only] => Ok(only),
            _ => Err(differs(format!("{} has a column {}, and {} has not", self.file(), quoted(name), other.file()))),
        };
        names.iter().map(find).collect()
    }

    /// Puts these columns of `right`, which has as many rows, after the table's own.
    pub fn beside(mut self, mut right: Self, columns: Vec<usize>) -> Self {
        self.words.adopt(right.words.texts(), &mut right.cells);
        let rows = self.cells.chunks_exact(self.width).zip(right.cells.chunks_exact(right.width));
        let cells = rows.flat_map(|(own, other)| own.iter().chain(columns.iter().map(|&at| &other[at]))).copied();
        let cells = cells.collect();
        let own_names = (0..self.width).map(|column| self.name(column));
        let names: Vec<_> = own_names.chain(columns.iter().map(|&column| right.name(column))).collect();
        let header = names.iter().any(Option::is_some).then(|| names.iter().map(|n| n.unwrap_or("").into()).collect());
        let own_width = self.width;
        let width = own_width + columns.len();
        let (in_left, in_right) = (self.locate, right.locate);
        let locate: Locator = Box::new(move |row, column, problem| match column.checked_sub(own_width) {
            Some(column) => in_right(row, columns[column], problem),
            None => in_left(row, column, problem),
        });
        Self { cells, width, header, locate, ..self }
    }
}

pub fn describe_column(column: usize, name: Option<&str>) -> String {
    match name.filter(|name| !name.is_empty()) {
        Some(name) => format!("column {} ({})", column + 1, quoted(name)),
        None => format!("column {}", column + 1),
    }
}
