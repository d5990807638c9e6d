//! From cells to samples. Every guess about what a column means is made here, under one policy:
//! where the evidence is clear, the table is read accordingly and a note says how; where two readings
//! are plausible, reading stops with the line of spec for each; and an ordinary table, whose last column
//! is the target, passes without a word.
//!
//! `evidence` and `headings` say what a column looks like. `targets` and `bystanders` are the rules for
//! training data, `matching` finds the same columns in questions, and `gather` takes the samples out.

mod bystanders;
mod evidence;
mod gather;
mod headings;
mod matching;
mod options;
mod orientation;
mod roles;
mod targets;
mod training;

pub use gather::gather;
pub use matching::match_columns;
pub use options::{ColumnOptions, ColumnRef, Learner, Purpose, TargetKind, TargetNeed};
pub use orientation::{drop_total_row, samples_in_rows, with_targets};
pub use roles::{Roles, TargetSource};

use super::ambiguity::ReadFailure;
use super::dataset::Dataset;
use super::parse::CellTable;

pub fn samples(mut table: CellTable, options: &ColumnOptions, purpose: &Purpose) -> Result<Dataset, ReadFailure> {
    orientation::drop_total_row(&mut table);
    let roles = match purpose {
        Purpose::Training(learner) => training::assign_roles(&table, options, *learner)?,
        Purpose::Questions(_) if options.inputs.is_some() || options.target.as_ref().is_some_and(|t| !t.is_empty()) => {
            training::assign_roles(&table, options, Learner { need: TargetNeed::IfNamed, has_bias: true })?
        }
        Purpose::Questions(schema) => matching::match_control(&table, schema, options)?,
    };
    Ok(gather(table, roles, options, purpose.schema())?)
}
