//! Carrying out an experiment: one training, a sweep or a comparison.

mod batch;
pub mod compare;
mod defaults;
mod design;
mod landscape;
mod minimum;
mod plan;
mod prepared;
mod results;
mod separable;
pub mod single;
pub mod sweep;
#[cfg(test)]
mod tests;

pub use design::{Design, Planner, missing_weights};
pub use landscape::Landscape;
pub use plan::Plan;
pub use prepared::Prepared;
pub use results::{RunResult, summary_csv};

use crate::error::Result;

/// Where a study puts its tables, which can be too long to hold in memory.
pub trait Files: Sync {
    /// Adds to the end of the file at this path inside the report, making it if need be.
    fn append(&self, path: &str, bytes: &[u8]) -> Result<()>;
}

/// Is told how long work is getting on.
pub trait Progress: Sync {
    /// A stage of `total` runs or cycles begins.
    fn begin(&self, _stage: &str, _total: u64) {}
    /// This many more are done.
    fn advance(&self, _done: u64) {}
    /// Something that the user should know: what was read, or a file of theirs that was set aside.
    fn note(&self, _message: &str) {}
    /// The report depends on this file, whether or not it could be read.
    fn depends_on(&self, _path: &std::path::Path) {}
}

/// Ignores progress.
impl Progress for () {}

/// What a study needs from its surroundings.
#[derive(Clone, Copy)]
pub struct Bench<'a> {
    /// The experiment's name, which is also its folder's.
    pub name: &'a str,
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
