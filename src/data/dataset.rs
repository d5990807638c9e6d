//! Samples, with their targets and with how they were read.

use std::sync::Arc;

use super::labels::Labels;
use super::note::ReadingNote;
use super::schema::Schema;

#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    /// The inputs, row by row, already scaled.
    pub x: Arc<Vec<f64>>,
    /// None, one, or one for each of several outputs.
    pub targets: Vec<Labels>,
    pub schema: Schema,
    pub notes: Vec<ReadingNote>,
}

impl Dataset {
    pub fn inputs(&self) -> usize {
        self.schema.inputs.len()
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

    /// The target, where there is exactly one.
    pub fn labels(&self) -> Option<&Labels> {
        self.targets.first().filter(|_| self.targets.len() == 1)
    }

    pub fn subset(&self, rows: &[usize]) -> Self {
        let pick = |labels: &Labels| Labels {
            values: rows.iter().map(|&k| labels.values[k]).collect(),
            words: labels.words.clone(),
        };
        Self {
            x: Arc::new(rows.iter().flat_map(|&k| self.row(k)).copied().collect()),
            targets: self.targets.iter().map(pick).collect(),
            schema: self.schema.clone(),
            notes: self.notes.clone(),
        }
    }

    /// Says how many samples share their inputs with one of another class. In a long table that is
    /// ordinary noise, and is not looked for.
    pub fn note_contradictions(&mut self) {
        const LONGEST: usize = 10_000;
        let Some(labels) = self.labels().filter(|labels| self.count() <= LONGEST && labels.are_few_or_classes()) else {
            return;
        };
        let mut order: Vec<usize> = (0..self.count()).collect();
        order.sort_by(|&a, &b| self.row(a).partial_cmp(self.row(b)).expect("inputs are finite"));
        let rival = |twins: &[usize]| twins.iter().copied().find(|&k| labels.values[k] != labels.values[twins[0]]);
        let groups = || order.chunk_by(|&a, &b| self.row(a) == self.row(b));
        let count = groups().filter(|twins| rival(twins).is_some()).map(<[usize]>::len).sum();
        let example = groups().filter_map(|twins| Some([twins[0] + 1, rival(twins)? + 1])).min();
        self.notes.extend(example.map(|example| ReadingNote::Contradictions { count, example }));
    }
}
