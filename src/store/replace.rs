//! A file that is made anew each time.

use std::fs;
use std::path::Path;

use crate::base::error::{Error, Result};

/// Leaves the old file whole if the new one cannot be written.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_added_extension(format!("{}.new", std::process::id()));
    let keep_permissions = |()| path.metadata().map_or(Ok(()), |old| fs::set_permissions(&draft, old.permissions()));
    let written = fs::write(&draft, bytes).and_then(keep_permissions).and_then(|()| fs::rename(&draft, path));
    written.inspect_err(|_| _ = fs::remove_file(&draft)).map_err(Error::io("write", path))
}
