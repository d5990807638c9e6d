//! Noticing that a file has changed.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file as it was just before it was read.
#[derive(Clone, Debug)]
pub struct Watched {
    path: PathBuf,
    /// None if it was not there.
    stamp: Option<FileStamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct FileStamp {
    length: u64,
    modified: Option<SystemTime>,
    /// Tells apart two files that were unpacked with one date.
    created: Option<SystemTime>,
}

fn stamp(path: &Path) -> Option<FileStamp> {
    let file = path.metadata().ok()?;
    Some(FileStamp { length: file.len(), modified: file.modified().ok(), created: file.created().ok() })
}

impl Watched {
    pub(crate) fn now(path: &Path) -> Self {
        Self { path: path.into(), stamp: stamp(path) }
    }

    /// Where the file is, or was looked for.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it has since been edited, replaced, made or removed.
    pub fn has_changed(&self) -> bool {
        stamp(&self.path) != self.stamp
    }
}
