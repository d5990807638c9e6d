//! Samples: read from tables and glyphs, or generated.
//!
//! A table is read in two steps. `parse` turns bytes into cells, and knows nothing of inputs and
//! targets. `interpret` decides what the columns mean, and holds every guess about that.

mod ambiguity;
pub mod csv_text;
mod dataset;
mod folder;
mod generate;
pub mod glyphs;
pub mod inputs;
pub mod interpret;
mod labels;
mod load;
mod moments;
mod note;
mod number;
pub mod parse;
mod recipe;
mod schema;
mod split;
#[cfg(test)]
mod tests;

pub use ambiguity::{Ambiguity, Evidence, ReadFailure};
pub use dataset::Dataset;
pub use generate::{Cluster, ClusterShape, Expression, Function, variant};
pub use interpret::{ColumnOptions, ColumnRef, Learner, TargetKind, TargetNeed};
pub use labels::{Labels, same_label};
pub use load::{DatasetCache, Loaded};
pub use moments::Moments;
pub use note::{ColumnTitle, ReadingNote};
pub use number::{as_thousands, number};
pub use recipe::{Control, Recipe, SampleSource, TableFiles};
pub use schema::{PixelGrid, Schema, unique_names};
