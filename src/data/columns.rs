//! Which columns of a table are inputs, and which is the target.

use serde::{Deserialize, Serialize};

use super::{Grid, same_label};
use crate::base::error::{Located, Problem, counted, quoted, suggestion};
use crate::base::limits;

#[derive(Clone, Debug)]
pub enum Column {
    Name(String),
    /// From 1.
    Position(usize),
}

#[derive(Clone, Debug)]
pub enum TargetColumn {
    Column(Column),
    None,
}

/// Positions from 0.
#[derive(Clone, Debug, PartialEq)]
pub struct Selection {
    pub inputs: Vec<usize>,
    pub target: Option<usize>,
}

/// How the training data was laid out. Control points and questions to a model follow it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Layout {
    /// The inputs' names.
    pub inputs: Vec<String>,
    pub target: Option<String>,
    /// How many columns the file had, and where, from 0, the inputs and the target stood.
    pub columns: usize,
    pub input_columns: Vec<usize>,
    pub target_column: Option<usize>,
    /// From the file's units to those of the weights.
    pub scale: Option<Vec<f64>>,
    pub grid: Option<Grid>,
}

impl Column {
    fn find(&self, header: Option<&[String]>, columns: usize) -> Result<usize, Problem> {
        match (self, header) {
            (&Self::Position(position), _) if position <= columns => Ok(position - 1),
            (Self::Position(position), _) => Err(Problem::new(format!("there is no column {position}"))
                .help(format!("the table has {}, counted from 1", counted(columns, "column")))),
            (Self::Name(name), None) => {
                Err(Problem::new(format!("the table has no header, so no column is named {}", quoted(name)))
                    .help("give the column's position instead, counted from 1"))
            }
            (Self::Name(name), Some(header)) => match positions_named(header, name)[..] {
                [only] => Ok(only),
                [] => Err(Problem::new(format!("no column is named {}", quoted(name))).help(suggestion(name, header))),
                _ => Err(Problem::new(format!("several columns are named {}", quoted(name)))
                    .help("give the column's position instead, counted from 1")),
            },
        }
    }
}

/// Exact matches if there are any, otherwise those in another letter case.
fn positions_named(header: &[String], name: &str) -> Vec<usize> {
    let matching = |same: &dyn Fn(&str) -> bool| (0..header.len()).filter(|&at| same(&header[at])).collect::<Vec<_>>();
    Some(matching(&|other| other == name))
        .filter(|exact| !exact.is_empty())
        .unwrap_or_else(|| matching(&|other| same_label(other, name)))
}

/// The columns of a table, as far as choosing among them goes.
pub struct Choices<'a> {
    pub header: Option<&'a [String]>,
    pub columns: usize,
    /// A column that only numbers the rows.
    pub row_numbers: Option<usize>,
}

impl Choices<'_> {
    /// `last_is_target` applies where the spec names no target.
    pub fn select(
        &self,
        inputs: Option<&[Located<Column>]>,
        target: Option<&Located<TargetColumn>>,
        last_is_target: bool,
    ) -> Result<Selection, Problem> {
        let target = match target {
            Some(Located { value: TargetColumn::Column(column), place }) => {
                Some(column.find(self.header, self.columns).map_err(|p| place.locate(p))?)
            }
            Some(_) => None,
            None => last_is_target.then(|| self.columns - 1),
        };
        let mut chosen = Vec::new();
        for Located { value, place } in inputs.unwrap_or_default() {
            let column = value.find(self.header, self.columns).map_err(|problem| place.locate(problem))?;
            if Some(column) == target {
                return Err(place
                    .problem("this column is the target, so it cannot be an input")
                    .help("name another column in `target`"));
            }
            if chosen.contains(&column) {
                return Err(place.problem("this column is listed twice").help("list each input once"));
            }
            chosen.push(column);
        }
        if inputs.is_none() {
            chosen
                .extend((0..self.columns).filter(|&column| Some(column) != target && Some(column) != self.row_numbers));
        }
        match chosen.len() {
            0 => Err(Problem::new("the table has no column left for an input")
                .help("each row needs its inputs and then its target; if the cells were not told apart, set `separator` in the dataset's table")),
            count if count > limits::INPUTS => Err(Problem::new(format!("the table has {count} inputs, and the limit is {}", limits::INPUTS))
                .help("choose some with `inputs`; each sample must be a row, not a column")),
            _ => Ok(Selection { inputs: chosen, target }),
        }
    }
}

impl Layout {
    pub fn of(choices: &Choices, selection: Selection) -> Self {
        let name = |column: usize| choices.header.map(|header| header[column].clone()).filter(|name| !name.is_empty());
        let inputs = selection
            .inputs
            .iter()
            .enumerate()
            .map(|(j, &column)| name(column).unwrap_or_else(|| format!("x{}", j + 1)));
        Self {
            inputs: inputs.collect(),
            target: selection.target.map(|column| name(column).unwrap_or_else(|| "d".into())),
            columns: choices.columns,
            input_columns: selection.inputs,
            target_column: selection.target,
            scale: None,
            grid: None,
        }
    }

    /// Unnamed inputs, then the target.
    pub fn plain(inputs: usize, with_target: bool) -> Self {
        let choices = Choices { header: None, columns: inputs + usize::from(with_target), row_numbers: None };
        Self::of(&choices, Selection { inputs: (0..inputs).collect(), target: with_target.then_some(inputs) })
    }

    /// Finds the same inputs in another table: by name, or else by position, with or without the target.
    pub fn find_in(&self, header: Option<&[String]>, columns: usize) -> Result<Selection, Problem> {
        let named = |name: &String| {
            header.and_then(|header| match positions_named(header, name)[..] {
                [only] => Some(only),
                _ => None,
            })
        };
        if let Some(inputs) = self.inputs.iter().map(named).collect::<Option<Vec<_>>>() {
            let spare =
                (columns == inputs.len() + 1).then(|| (0..columns).find(|column| !inputs.contains(column))).flatten();
            let target = self
                .target
                .as_ref()
                .and_then(named)
                .or(spare.filter(|_| self.columns == columns && spare == self.target_column));
            return Ok(Selection { inputs, target });
        }
        let positions = self.input_columns.iter().copied();
        let selection = match self.target_column {
            target if columns == self.columns => Selection { inputs: positions.collect(), target },
            Some(target) if columns + 1 == self.columns => {
                Selection { inputs: positions.map(|at| at - usize::from(at > target)).collect(), target: None }
            }
            _ if columns == self.inputs.len() => Selection { inputs: (0..columns).collect(), target: None },
            _ => {
                let message = format!(
                    "the neuron takes {}, but got {}",
                    counted(self.inputs.len(), "input"),
                    counted(columns, "value")
                );
                return Err(Problem::new(message).help(self.wanted()));
            }
        };
        match self
            .inputs
            .iter()
            .zip(&selection.inputs)
            .find(|&(name, &at)| named(name).is_some_and(|found| found != at))
        {
            Some((name, _)) => Err(Problem::new(format!(
                "the column {} has moved, and other inputs are not named as in training",
                quoted(name)
            ))
            .help(self.wanted())),
            None => Ok(selection),
        }
    }

    fn wanted(&self) -> String {
        match (self.grid, &self.inputs[..]) {
            (Some(Grid { columns, rows }), _) => {
                format!("give a picture of {columns}×{rows} pixels, or {rows} groups of {columns} digits")
            }
            (None, [first, .., last]) if self.inputs.len() > 8 => {
                format!("give {first} … {last}, as in the training data, with or without the target")
            }
            (None, names) => format!("give {}, as in the training data, with or without the target", names.join(", ")),
        }
    }

    /// A scaled row in the data file's units again, to the digits that a file can have had.
    pub fn unscaled(&self, x: &[f64]) -> Vec<f64> {
        match &self.scale {
            Some(scale) => {
                x.iter().zip(scale).map(|(x, factor)| crate::base::digits::significant(x / factor, 15)).collect()
            }
            None => x.to_vec(),
        }
    }

    /// From the data file's units to those of the weights.
    pub fn apply_scale(&self, x: &mut [f64]) {
        if let Some(scale) = &self.scale {
            x.iter_mut().zip(scale.iter().cycle()).for_each(|(x, factor)| *x *= factor);
        }
    }
}
