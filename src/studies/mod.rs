//! Carrying out an experiment: one training, a sweep or a comparison.

mod batch;
pub mod compare;
mod defaults;
mod design;
pub mod facts;
mod landscape;
mod minimum;
mod missing_weights;
pub mod names;
mod plan;
mod prepared;
mod results;
mod separable;
pub mod single;
pub mod sweep;
mod terrain;
#[cfg(test)]
mod tests;

pub use design::{Design, Planner};
pub use landscape::Landscape;
pub use missing_weights::missing_weights;
pub use plan::Plan;
pub use prepared::Prepared;
pub use results::{RunResult, summary_csv};

use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::store::Files;

/// What a study needs from its surroundings.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    /// The experiment's name, which is also its folder's.
    pub name: &'a str,
    pub full_trace: bool,
    pub files: &'a dyn Files,
    pub progress: &'a dyn Progress,
}

impl Bench<'_> {
    fn append(&self, file: &str, bytes: &[u8]) -> Result<()> {
        self.files.append(&format!("{}/{file}", self.name), bytes)
    }
}

/// A finished experiment.
pub enum Study<'a> {
    /// Text and figures only.
    Untrained(Option<&'a Plan>),
    Single(Box<single::Training<'a>>),
    Sweep(Box<sweep::Swept<'a>>),
    Comparison(Box<compare::Compared<'a>>),
}

impl<'a> Study<'a> {
    /// The plans whose model and data the report must describe.
    pub fn plans(&self) -> Vec<&'a Plan> {
        match self {
            Self::Untrained(plan) => plan.iter().copied().collect(),
            Self::Single(training) => vec![training.plan],
            Self::Sweep(swept) => swept.grid.plans.iter().flatten().collect(),
            Self::Comparison(compared) => compared.entries.iter().map(|entry| entry.plan).collect(),
        }
    }
}
