//! How the training data was laid out. Control points and questions to a model follow it.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use crate::base::digits::significant;

/// The size of a glyph in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PixelGrid {
    pub columns: usize,
    pub rows: usize,
}

/// Several columns of targets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TargetGroup {
    pub names: Vec<String>,
    pub columns: Vec<usize>,
    /// Whether each column is a class; otherwise each is an output.
    pub one_hot: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Schema {
    /// The inputs' names.
    pub inputs: Vec<String>,
    pub target: Option<String>,
    /// How many columns the file had, and where, from 0, the inputs and the target stood.
    pub columns: usize,
    pub input_columns: Vec<usize>,
    pub target_column: Option<usize>,
    /// From the file's units to those of the weights.
    pub scale: Option<Vec<f64>>,
    pub grid: Option<PixelGrid>,
    /// In place of `target_column`.
    pub target_group: Option<TargetGroup>,
    /// The words for 0 and 1, by the name of each input that is written in words.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub words: BTreeMap<String, [String; 2]>,
}

impl Schema {
    /// Unnamed inputs, then the target.
    pub fn plain(inputs: usize, with_target: bool) -> Self {
        Self {
            inputs: (1..=inputs).map(|j| format!("x{j}")).collect(),
            target: with_target.then(|| "d".into()),
            columns: inputs + usize::from(with_target),
            input_columns: (0..inputs).collect(),
            target_column: with_target.then_some(inputs),
            ..Self::default()
        }
    }

    pub fn target_columns(&self) -> &[usize] {
        self.target_group.as_ref().map_or(self.target_column.as_slice(), |group| &group.columns)
    }

    /// A scaled row in the data file's units again, to the digits that a file can have had.
    pub fn unscaled(&self, x: &[f64]) -> Vec<f64> {
        match &self.scale {
            Some(scale) => x.iter().zip(scale).map(|(x, factor)| significant(x / factor, 15)).collect(),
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

/// A name that an earlier column has taken gets a number: `y`, `y_2`.
pub fn unique_names(names: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut names: Vec<_> = names.into_iter().collect();
    let mut taken: HashSet<_> = names.iter().cloned().collect();
    let mut seen = HashSet::new();
    for name in names.iter_mut().filter(|name| !seen.insert(String::clone(name))) {
        *name = (2..).map(|copy| format!("{name}_{copy}")).find(|free| taken.insert(free.clone())).unwrap_or_default();
    }
    names
}
