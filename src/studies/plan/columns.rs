//! The result columns of `summary.csv` and `runs.csv`.

use std::collections::{HashMap, HashSet};

use super::result::RunResult;
use super::slots::WeightSlots;
use crate::base::choice::Choice;
use crate::data::csv_text::Line;
use crate::spec::weight_number;

/// The result columns of a table whose rows may have different weights.
pub struct ResultColumns {
    weights: Vec<String>,
    has_control: bool,
    /// `solved` is a column of `runs.csv` only.
    has_solved: bool,
}

/// For each weight column, where a run has that weight. None where the run has just those columns.
pub type Placing = Option<Vec<Option<usize>>>;

impl ResultColumns {
    pub fn of<'a>(slots: impl IntoIterator<Item = &'a WeightSlots>, has_control: bool, has_solved: bool) -> Self {
        let mut distinct: Vec<_> = slots.into_iter().collect();
        distinct.dedup();
        let mut seen = HashSet::new();
        let mut weights: Vec<_> =
            distinct.into_iter().flat_map(WeightSlots::names).filter(|name| seen.insert(name.clone())).collect();
        weights.sort_by_key(|name| weight_number(name).unwrap_or(usize::MAX));
        Self { weights, has_control, has_solved }
    }

    /// Ends the line. The columns that format 1 lacks come last, so that the others keep their numbers.
    pub fn write_header(&self, line: &mut Vec<u8>) {
        line.texts(["status", "cycles", "evaluations", "error", "misclassified", "max_eta", "final_eta"]);
        line.texts(self.weights.iter().map(|name| format!("final_{name}"))).texts(self.has_solved.then_some("solved"));
        line.texts(["control_error", "control_misclassified"].into_iter().filter(|_| self.has_control)).end();
    }

    pub fn placing(&self, slots: &WeightSlots) -> Placing {
        let own = slots.names();
        (own != self.weights).then(|| {
            let positions: HashMap<_, _> = own.iter().zip(0..).collect();
            self.weights.iter().map(|name| positions.get(name).copied()).collect()
        })
    }

    /// Ends the line.
    #[inline]
    pub fn write(&self, line: &mut Vec<u8>, result: &RunResult, weights: &[f64], placing: &Placing) {
        let count = |line: &mut Vec<u8>, count: Option<u64>| match count {
            Some(count) => _ = line.whole(count),
            None => _ = line.raw(b""),
        };
        line.raw(result.status.name().as_bytes()).whole(result.cycles).whole(result.evaluations).number(result.error);
        count(line, result.misclassified);
        let before = line.len();
        line.number(result.max_eta);
        if result.final_eta == result.max_eta {
            line.extend_from_within(before..);
        } else {
            line.number(result.final_eta);
        }
        match placing {
            None => _ = line.numbers(weights),
            Some(positions) => {
                positions.iter().for_each(|position| _ = line.maybe(position.map(|position| weights[position])))
            }
        }
        if self.has_solved {
            line.raw(result.solved.map_or(b"", |solved| if solved { b"true" } else { b"false" }));
        }
        if self.has_control {
            count(
                line.maybe(result.control.map(|control| control.error)),
                result.control.and_then(|control| control.misclassified),
            );
        }
        line.end();
    }
}
