//! What a report's folder really holds.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::base::error::{Error, Result};

/// The hidden folder in which a report is put together.
pub const WORK: &str = ".neuronlab";

/// What this program and file managers leave in a folder.
pub fn is_litter(name: &str) -> bool {
    [WORK, ".DS_Store", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Paths from the folder, with `/`. No link is followed.
#[derive(Default)]
pub struct Contents {
    pub files: BTreeSet<String>,
    /// Links, pipes and devices.
    pub others: BTreeSet<String>,
}

impl Contents {
    pub fn of(folder: &Path) -> Result<Self> {
        let mut contents = Self::default();
        let mut waiting = vec![(folder.to_owned(), String::new())];
        while let Some((folder, prefix)) = waiting.pop() {
            for entry in fs::read_dir(&folder).map_err(Error::io("read", &folder))? {
                let entry = entry.map_err(Error::io("read", &folder))?;
                let path = format!("{prefix}{}", entry.file_name().to_string_lossy());
                match entry.file_type().map_err(Error::io("read", &entry.path()))? {
                    _ if path == WORK => {}
                    kind if kind.is_dir() => waiting.push((entry.path(), path + "/")),
                    kind if kind.is_file() => _ = contents.files.insert(path),
                    _ => _ = contents.others.insert(path),
                }
            }
        }
        Ok(contents)
    }
}
