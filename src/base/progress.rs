//! Telling the caller how work is getting on.

use super::watched::Watched;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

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
    /// Asked often. Once it is true, the work ends with [`Error::Cancelled`](crate::Error::Cancelled).
    fn is_cancelled(&self) -> bool {
        false
    }
}

/// Ignores progress.
impl Progress for () {}

/// A [`Progress`] with which another thread can break off long work. Its clones are one token.
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// Asks the work to end. It does so within about one pass over the samples.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Progress for CancelToken {
    fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
