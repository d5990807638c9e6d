//! Taking the samples out of a table whose columns have their roles.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::evidence::{is_high, is_one_hot, view};
use super::options::{ColumnOptions, MissingCells, TargetKind};
use super::roles::{Roles, TargetSource, spec_line};
use crate::base::digits::shortest;
use crate::base::error::{Problem, quoted};
use crate::base::limits;
use crate::data::dataset::Dataset;
use crate::data::labels::{Case, Labels, same_label};
use crate::data::note::ReadingNote;
use crate::data::number::{is_missing, parse};
use crate::data::parse::{CellTable, DATE, UNCOMPUTED, WordKind};
use crate::data::schema::{Schema, TargetGroup, unique_names};

struct Gatherer<'t> {
    table: &'t CellTable<'t>,
    roles: &'t Roles,
    options: &'t ColumnOptions,
    /// The rows that are kept, if some are not.
    kept: Option<Vec<usize>>,
}

/// `trained` is the training data's schema, where these are questions.
pub fn gather(
    mut table: CellTable,
    roles: Roles,
    options: &ColumnOptions,
    trained: Option<&Schema>,
) -> Result<Dataset, Problem> {
    let kept = complete_rows(&table, &roles, options)?;
    let mut notes = [std::mem::take(&mut table.notes), roles.notes.clone()].concat();
    notes.extend(kept.as_ref().map(|kept| ReadingNote::DroppedRows(table.rows() - kept.len())));
    let gatherer = Gatherer { table: &table, roles: &roles, options, kept };
    let mut schema = gatherer.schema();

    let mut codes = HashMap::new();
    for (j, &column) in roles.inputs.iter().enumerate().filter(|_| !table.words.is_empty()) {
        let pair = match trained {
            Some(schema) => schema.inputs.get(j).and_then(|name| schema.words.get(name)).cloned(),
            None => view(&table, column).word_pair(),
        };
        gatherer.code_words(column, pair.as_ref(), &mut codes)?;
        notes.extend(pair.clone().map(|pair| ReadingNote::WordInput(table.title(column), pair)));
        schema.words.extend(pair.map(|pair| (schema.inputs[j].clone(), pair)));
    }
    let targets = gatherer.targets(trained.unwrap_or(&schema))?;

    // Each row moves towards the front, so the table's memory serves for the inputs.
    let kept = gatherer.kept;
    let rows = kept.as_ref().map_or(table.rows(), Vec::len);
    let (mut x, width, inputs) = (table.cells, table.width, roles.inputs.len());
    let is_in_order = roles.inputs.is_sorted();
    let mut copy = vec![0.0; width];
    for k in 0..rows {
        let from = kept.as_ref().map_or(k, |kept| kept[k]) * width;
        if !is_in_order {
            copy.copy_from_slice(&x[from..from + width]);
        }
        for (j, &column) in roles.inputs.iter().enumerate() {
            let cell = if is_in_order { x[from + column] } else { copy[column] };
            x[k * inputs + j] = if cell.is_nan() { codes[&(column, cell.to_bits())] } else { cell };
        }
    }
    x.truncate(rows * inputs);
    x.shrink_to_fit();
    Ok(Dataset { x: Arc::new(x), targets, schema, notes })
}

/// None if no row is dropped.
fn complete_rows(table: &CellTable, roles: &Roles, options: &ColumnOptions) -> Result<Option<Vec<usize>>, Problem> {
    if options.missing != Some(MissingCells::Drop) || table.words.is_empty() {
        return Ok(None);
    }
    let is_complete = |&row: &usize| {
        let mut cells = roles.inputs.iter().chain(roles.target.columns()).map(|&column| table.cell(row, column));
        !cells.any(|cell| cell.is_nan() && table.words.kind(cell) == WordKind::Missing)
    };
    let kept: Vec<_> = (0..table.rows()).filter(is_complete).collect();
    if kept.is_empty() {
        return Err(Problem::new(format!("every row of {} has a missing cell", table.file()))
            .help("leave the emptiest columns out of `inputs`"));
    }
    Ok(Some(kept).filter(|kept| kept.len() < table.rows()))
}

impl Gatherer<'_> {
    fn rows(&self) -> impl Iterator<Item = usize> + Clone {
        let count = self.kept.as_ref().map_or(self.table.rows(), Vec::len);
        (0..count).map(|k| self.kept.as_ref().map_or(k, |kept| kept[k]))
    }

    fn schema(&self) -> Schema {
        let names = |columns: &[usize], unnamed: &str| {
            let name = |(&column, number): (&usize, usize)| {
                self.table.name(column).map_or_else(|| format!("{unnamed}{number}"), String::from)
            };
            unique_names(columns.iter().zip(1..).map(name))
        };
        let group = |columns: &Vec<usize>, one_hot| TargetGroup {
            names: names(columns, if one_hot { "" } else { "d" }),
            columns: columns.clone(),
            one_hot,
        };
        let (target_column, target_group) = match &self.roles.target {
            TargetSource::None | TargetSource::Runs(_) => (None, None),
            &TargetSource::Column(column) => (Some(column), None),
            TargetSource::OneHot(columns) => (None, Some(group(columns, true))),
            TargetSource::Outputs(columns) => (None, Some(group(columns, false))),
        };
        // Where only one of several outputs can be shown, it is the first.
        let first_output = target_group.as_ref().filter(|group| !group.one_hot).map(|group| group.names[0].as_str());
        let target_name = target_column.and_then(|column| self.table.name(column)).or(first_output).unwrap_or("d");
        Schema {
            inputs: names(&self.roles.inputs, "x"),
            target: (self.roles.target != TargetSource::None).then(|| target_name.into()),
            columns: self.table.width,
            input_columns: self.roles.inputs.clone(),
            target_column,
            target_group,
            scale: None,
            grid: None,
            words: BTreeMap::new(),
        }
    }

    /// Enters the number of each word of an input in `codes`, by column and cell.
    fn code_words(
        &self,
        column: usize,
        pair: Option<&[String; 2]>,
        codes: &mut HashMap<(usize, u64), f64>,
    ) -> Result<(), Problem> {
        for row in self.rows() {
            let cell = self.table.cell(row, column);
            if cell.is_nan() && !codes.contains_key(&(column, cell.to_bits())) {
                let word = self.table.words.text(cell);
                let code = pair.and_then(|pair| pair.iter().position(|known| same_label(known, word)));
                codes.insert((column, cell.to_bits()), code.ok_or_else(|| self.unusable(row, column, pair))? as f64);
            }
        }
        Ok(())
    }

    fn targets(&self, schema: &Schema) -> Result<Vec<Labels>, Problem> {
        Ok(match &self.roles.target {
            TargetSource::None => Vec::new(),
            &TargetSource::Column(column) => vec![self.labels(column)?],
            TargetSource::Outputs(columns) => columns.iter().map(|&c| self.labels(c)).collect::<Result<_, _>>()?,
            TargetSource::OneHot(columns) => {
                let values = self.rows().map(|row| self.high_among(row, columns)).collect::<Result<_, _>>()?;
                if !is_one_hot(self.table, columns) {
                    return Err(Problem::new("some row has several high targets, or one that is neither high nor low")
                        .help("mark exactly one class in each row, as in the training data"));
                }
                let words = schema.target_group.iter().flat_map(|group| group.names.clone()).collect();
                vec![Labels { values, words }]
            }
            TargetSource::Runs(runs) => {
                let name = |row| runs[runs.partition_point(|&(_, start)| start <= row) - 1].0.as_str();
                vec![Labels::from_words(self.rows().map(name), Case::Kept)]
            }
        })
    }

    fn high_among(&self, row: usize, columns: &[usize]) -> Result<f64, Problem> {
        if let Some(&column) = columns.iter().find(|&&c| self.table.value(self.table.cell(row, c)).is_none()) {
            return Err(self.unusable(row, column, None));
        }
        let high = columns.iter().position(|&column| is_high(self.table, self.table.cell(row, column)) == Some(true));
        high.map(|position| position as f64).ok_or_else(|| {
            let problem = Problem::new("this row has no high target").help("mark exactly one class in each row");
            (self.table.locate)(row, columns[0], problem)
        })
    }

    fn labels(&self, column: usize) -> Result<Labels, Problem> {
        let table = self.table;
        let values: Vec<f64> = self.rows().map(|row| table.cell(row, column)).collect();
        if table.words.is_empty() || !values.iter().any(|value| value.is_nan()) {
            return Ok(Labels { values, words: Vec::new() });
        }
        if let Some(row) = self.rows().find(|&row| table.value(table.cell(row, column)).is_none()) {
            return Err(self.unusable(row, column, None));
        }
        let is_words = view(table, column).is_words();
        let odd = self.rows().find(|&row| table.cell(row, column).is_nan() != is_words);
        if let Some(row) = odd.filter(|_| self.options.task != Some(TargetKind::Classes)) {
            let others = if is_words { "words" } else { "numbers" };
            let cell = quoted(&table.text(table.cell(row, column)));
            let problem = Problem::new(format!("{cell} is among {others} in {}", table.describe(column))).help(
                "correct the cell; if both are names of classes, set `task = \"classify\"` in the dataset's table",
            );
            return Err((table.locate)(row, column, problem));
        }
        let numbers: HashMap<_, _> =
            values.iter().filter(|v| !v.is_nan()).map(|&v| (v.to_bits(), shortest(v))).collect();
        let text = |&cell: &f64| if cell.is_nan() { table.words.text(cell) } else { numbers[&cell.to_bits()].as_str() };
        Ok(Labels::from_words(values.iter().map(text), Case::Ignored))
    }

    #[cold]
    fn unusable(&self, row: usize, column: usize, pair: Option<&[String; 2]>) -> Problem {
        let table = self.table;
        let (text, name) = (table.text(table.cell(row, column)), table.describe(column));
        let cell = quoted(&text);
        let is_target = self.roles.target.columns().contains(&column);
        let leave_out =
            if is_target { "or name another column in `target`" } else { "or leave the column out of `inputs`" };
        let drop = format!("set `missing = \"drop\"` to pass over such rows, {leave_out}");
        let (message, help) = match pair {
            _ if text.is_empty() => (format!("the cell in {name} is empty"), format!("fill it in, {drop}")),
            _ if is_missing(&text) => {
                (format!("{cell} in {name} stands for a missing value"), format!("write the value, {drop}"))
            }
            _ if text == UNCOMPUTED => (
                format!("the formula in {name} has no stored value"),
                "open the workbook in a spreadsheet program and save it, so that its formulas are computed".into(),
            ),
            _ if text == DATE => (
                format!("the cell in {name} is a date"),
                format!("format the column as numbers and type the value again, {leave_out}"),
            ),
            _ if parse(&text, None).is_some_and(|value| value.abs() <= limits::MAGNITUDE) => (
                format!("{cell} in {name} has another decimal mark than `decimal` says"),
                "correct the cell, or remove `decimal`".into(),
            ),
            _ if parse(&text, None).is_some() => {
                (format!("{cell} in {name} is not a finite number within ±1e100"), format!("correct it, {leave_out}"))
            }
            Some([low, high]) => (
                format!("{cell} in {name} is neither {} nor {}", quoted(low), quoted(high)),
                "write one of the training data's two words, or 0 or 1".into(),
            ),
            None if view(table, column).is_words() => {
                let others: Vec<_> = self.roles.inputs.iter().copied().filter(|&c| c != column).take(20).collect();
                let help = format!(
                    "if it holds the classes, set `{}` in the dataset's table; otherwise list the other inputs, as in `{}`",
                    spec_line("target", &[column]),
                    spec_line("inputs", &others)
                );
                (format!("{name} holds text such as {cell}, and an input must be a number or one of two words"), help)
            }
            None => {
                let header = if row == 0 { "; if this line names the columns, set `header = true`" } else { "" };
                (
                    format!("{cell} in {name} is not a number"),
                    format!("correct it, put # before the row, {leave_out}{header}"),
                )
            }
        };
        (table.locate)(row, column, Problem::new(message).help(help))
    }
}
