//! Samples: read from tables and glyph files, or generated.

mod clusters;
mod columns;
pub mod csv_text;
mod expression;
mod function;
pub mod glyphs;
pub mod inputs;
mod labels;
mod load;
mod moments;
mod recipe;
pub mod table;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use clusters::{Cluster, Figure, variant};
pub use columns::{Column, Layout, Selection, TargetColumn};
pub use expression::Expression;
pub use function::Function;
pub use labels::{Labels, same_label};
pub use load::{Loaded, Shelf, TargetNeed};
pub use moments::Moments;
pub use recipe::{Control, Recipe, Supply, Task};

/// The size of a glyph in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
}

/// Something that was done in reading a file and that its owner should know about.
#[derive(Clone, Debug, PartialEq)]
pub enum Remark {
    SkippedLines(Vec<usize>),
    Comments(usize),
    RowNumbers,
    Sheet(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    /// The inputs, row by row, already scaled.
    pub x: Arc<Vec<f64>>,
    pub labels: Option<Labels>,
    pub layout: Layout,
    pub remarks: Vec<Remark>,
}

impl Dataset {
    pub fn inputs(&self) -> usize {
        self.layout.inputs.len()
    }

    pub fn count(&self) -> usize {
        self.x.len() / self.inputs()
    }

    pub fn row(&self, k: usize) -> &[f64] {
        &self.x[k * self.inputs()..][..self.inputs()]
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, f64> {
        self.x.chunks_exact(self.inputs())
    }

    pub fn column(&self, j: usize) -> impl Iterator<Item = f64> + Clone {
        self.rows().map(move |row| row[j])
    }

    fn subset(&self, rows: &[usize]) -> Self {
        let labels = self.labels.as_ref().map(|labels| Labels {
            values: rows.iter().map(|&k| labels.values[k]).collect(),
            words: labels.words.clone(),
        });
        let x = Arc::new(rows.iter().flat_map(|&k| self.row(k)).copied().collect());
        Self { x, labels, layout: self.layout.clone(), remarks: self.remarks.clone() }
    }
}
