//! Which columns are what.

use crate::data::note::ReadingNote;

/// Positions count from 0.
#[derive(Clone, Debug, PartialEq)]
pub enum TargetSource {
    None,
    Column(usize),
    /// A column for each class.
    OneHot(Vec<usize>),
    /// A column for each neuron.
    Outputs(Vec<usize>),
    /// The name and the first row of each class.
    Runs(Vec<(String, usize)>),
}

impl TargetSource {
    pub fn columns(&self) -> &[usize] {
        match self {
            Self::None | Self::Runs(_) => &[],
            Self::Column(column) => std::slice::from_ref(column),
            Self::OneHot(columns) | Self::Outputs(columns) => columns,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Roles {
    pub inputs: Vec<usize>,
    pub target: TargetSource,
    pub notes: Vec<ReadingNote>,
}

/// The line of spec that gives `key` these columns: `target = 1`, `inputs = [2, 3]`.
pub fn spec_line(key: &str, columns: &[usize]) -> String {
    let positions: Vec<_> = columns.iter().map(|column| (column + 1).to_string()).collect();
    match &positions[..] {
        [only] if key == "target" => format!("{key} = {only}"),
        _ => format!("{key} = [{}]", positions.join(", ")),
    }
}
