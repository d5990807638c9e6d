//! Samples that the program makes up.

mod clusters;
mod expression;
mod function;

pub use clusters::{Cluster, ClusterShape, draw_clusters, variant};
pub use expression::Expression;
pub use function::Function;
