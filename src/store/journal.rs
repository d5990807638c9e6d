//! Changes to a folder that can all be taken back, since none destroys anything.

use std::path::{Path, PathBuf};
use std::{fs, io};

enum Change {
    Moved { from: PathBuf, to: PathBuf },
    MadeFolder(PathBuf),
    RemovedFolder(PathBuf),
}

pub struct Journal {
    /// Where discarded files wait.
    bin: PathBuf,
    changes: Vec<Change>,
}

impl Journal {
    pub fn new(bin: PathBuf) -> io::Result<Self> {
        fs::create_dir_all(&bin)?;
        Ok(Self { bin, changes: Vec::new() })
    }

    pub fn rename(&mut self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)?;
        self.changes.push(Change::Moved { from: from.into(), to: to.into() });
        Ok(())
    }

    pub fn discard(&mut self, file: &Path) -> io::Result<()> {
        self.rename(file, &self.bin.join(self.changes.len().to_string()))
    }

    pub fn make_folder(&mut self, folder: &Path) -> io::Result<()> {
        fs::create_dir(folder)?;
        self.changes.push(Change::MadeFolder(folder.into()));
        Ok(())
    }

    pub fn remove_if_empty(&mut self, folder: &Path) {
        if fs::remove_dir(folder).is_ok() {
            self.changes.push(Change::RemovedFolder(folder.into()));
        }
    }

    /// Stops at a change that cannot be undone, which leaves the folder as it was at some earlier step.
    pub fn undo(self) -> io::Result<()> {
        self.changes.into_iter().rev().try_for_each(|change| match change {
            Change::Moved { from, to } => fs::rename(to, from),
            Change::MadeFolder(folder) => fs::remove_dir(folder),
            Change::RemovedFolder(folder) => fs::create_dir(folder),
        })
    }
}
