//! Telling the caller how work is getting on.

use super::watched::Watched;

/// Is told how long work is getting on.
pub trait Progress: Sync {
    /// A stage of `total` runs or cycles begins.
    fn begin(&self, _stage: &str, _total: u64) {}
    /// This many more are done.
    fn advance(&self, _done: u64) {}
    /// Something that the user should know: what was read, or a file of theirs that was set aside.
    fn note(&self, _message: &str) {}
    /// The report depends on this file, whether or not it could be read.
    fn depends_on(&self, _file: &Watched) {}
}

/// Ignores progress.
impl Progress for () {}
