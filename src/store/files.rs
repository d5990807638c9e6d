//! Where the files of a report go.

use crate::base::error::Result;

/// Where a study puts its tables, which can be too long to hold in memory.
pub trait Files: Sync {
    /// Adds to the end of the file at this path inside the report, making it if need be.
    fn append(&self, path: &str, bytes: &[u8]) -> Result<()>;
}

/// Keeps nothing.
impl Files for () {
    fn append(&self, _: &str, _: &[u8]) -> Result<()> {
        Ok(())
    }
}
