//! What the spec says about a table's columns, and what the table is read for.

use crate::base::choice::choices;
use crate::base::error::{Located, Problem, counted, quoted, suggestion};
use crate::data::parse::CellTable;
use crate::data::schema::Schema;

choices! {
    pub enum TargetKind {
        Classes = "classify",
        Values = "approximate",
    }
}

choices! {
    pub enum MissingCells {
        Refuse = "error",
        Drop = "drop",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ColumnRef {
    Name(String),
    /// From 1.
    Position(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ColumnOptions {
    pub inputs: Option<Vec<Located<ColumnRef>>>,
    /// Empty for `target = false`.
    pub target: Option<Vec<Located<ColumnRef>>>,
    pub task: Option<TargetKind>,
    /// Whether blank lines set the classes apart.
    pub blocks: Option<bool>,
    pub missing: Option<MissingCells>,
}

/// Whether a table has a target, where the spec names none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetNeed {
    Always,
    /// A neuron that can learn without a teacher may well be given a table without targets.
    IfClasses,
    IfNamed,
}

/// What reading needs to know of the neuron.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Learner {
    pub need: TargetNeed,
    /// Whether it learns a bias of its own, and so has no use for a constant input.
    pub has_bias: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    Training(Learner),
    /// Samples to be answered by a neuron that was trained on this.
    Questions(Box<Schema>),
}

impl Purpose {
    pub fn schema(&self) -> Option<&Schema> {
        match self {
            Self::Training(_) => None,
            Self::Questions(schema) => Some(schema),
        }
    }
}

impl ColumnRef {
    fn find(&self, table: &CellTable) -> Result<usize, Problem> {
        const BY_POSITION: &str = "give the column's position instead, counted from 1";
        match (self, &table.header) {
            (&Self::Position(position), _) if position <= table.width => Ok(position - 1),
            (Self::Position(position), _) => Err(Problem::new(format!("there is no column {position}"))
                .help(format!("the table has {}, counted from 1", counted(table.width, "column")))),
            (Self::Name(name), None) => {
                Err(Problem::new(format!("the table has no header, so no column is named {}", quoted(name)))
                    .help(BY_POSITION))
            }
            (Self::Name(name), Some(header)) => match table.columns_named(name)[..] {
                [only] => Ok(only),
                [] => Err(Problem::new(format!("no column is named {}", quoted(name))).help(suggestion(name, header))),
                _ => Err(Problem::new(format!("several columns are named {}", quoted(name))).help(BY_POSITION)),
            },
        }
    }
}

/// The positions, from 0, of listed columns, none of which may be among `targets`.
pub fn find_columns(
    table: &CellTable,
    listed: &[Located<ColumnRef>],
    targets: &[usize],
) -> Result<Vec<usize>, Problem> {
    let mut found = Vec::new();
    for Located { value, place } in listed {
        let column = value.find(table).map_err(|problem| place.locate(problem))?;
        if targets.contains(&column) {
            return Err(place
                .problem("this column is the target, so it cannot be an input")
                .help("name another column in `target`"));
        }
        if found.contains(&column) {
            return Err(place.problem("this column is listed twice").help("list each column once"));
        }
        found.push(column);
    }
    Ok(found)
}
