//! Moving a whole staged report into its folder, file by file and the manifest last. Every step can
//! be repeated, so a later run can finish the move of one that was killed; and undone, so that a
//! file which cannot be replaced leaves the old report whole.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use rayon::prelude::*;

use super::journal::Journal;
use super::manifest::{MANIFEST, Manifest, PAGE, hash_of_file};
use crate::base::error::{Error, Problem, Result};
use crate::base::progress::Progress;

/// The folders that lead from `folder` down to the file at `path`, the outermost first.
fn parents<'a>(folder: &'a Path, path: &'a str) -> impl DoubleEndedIterator<Item = PathBuf> + 'a {
    path.match_indices('/').map(move |(at, _)| folder.join(&path[..at]))
}

/// Whether the way to `path` is through real folders, with no link that could lead outside.
fn is_reachable(folder: &Path, path: &str) -> bool {
    parents(folder, path).all(|parent| parent.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()))
}

/// Hashes by path inside the report.
type Listing = BTreeMap<String, String>;

/// A file or folder of the report that the system would not let us change.
struct Obstacle(PathBuf, io::Error);

fn at(path: &Path) -> impl FnOnce(io::Error) -> Obstacle {
    move |reason| Obstacle(path.into(), reason)
}

struct Move<'a> {
    staged: &'a Path,
    folder: &'a Path,
    journal: Journal,
    /// What to tell the user if the move stands.
    notes: Vec<String>,
}

impl Move<'_> {
    /// Renames something of the user's that stands where a file of ours must go.
    fn set_aside(&mut self, path: &Path) -> Result<(), Obstacle> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let ending = path.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
        let mut names = (1..).map(|copy| {
            let number = if copy > 1 { format!("-{copy}") } else { String::new() };
            path.with_file_name(format!("{stem}.yours{number}{ending}"))
        });
        let free = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
        self.journal.rename(path, &free).map_err(at(path))?;
        self.notes.push(format!(
            "{} is not as neuronlab wrote it, so it is kept as {}",
            path.display(),
            free.display()
        ));
        Ok(())
    }

    /// Renaming over a file could not be undone, and makes some systems write it to the disk there and then.
    fn clear(&mut self, file: &Path, is_as_written: bool) -> Result<(), Obstacle> {
        match file.symlink_metadata() {
            Ok(_) if is_as_written => self.journal.discard(file).map_err(at(file)),
            Ok(_) => self.set_aside(file),
            Err(_) => Ok(()),
        }
    }

    fn make_way_to(&mut self, path: &str) -> Result<(), Obstacle> {
        for parent in parents(self.folder, path) {
            if !parent.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()) {
                self.clear(&parent, false)?;
                self.journal.make_folder(&parent).map_err(at(&parent))?;
            }
        }
        Ok(())
    }

    fn replace(&mut self, old: &Listing, new: &Listing) -> Result<(), Obstacle> {
        let Self { staged, folder, .. } = *self;
        // All the reading comes first, so that the folder is in between for as short a time as can be.
        let paths: Vec<_> = old.keys().chain(new.keys().filter(|path| !old.contains_key(*path))).collect();
        let found: BTreeMap<_, _> = paths
            .into_par_iter()
            .filter(|path| is_reachable(folder, path))
            .filter_map(|path| Some((path, hash_of_file(&folder.join(path))?)))
            .collect();
        let is_as_written = |path: &String| found.get(path).is_some_and(|hash| old.get(path) == Some(hash));

        // Stale files go first: where letter case is ignored, `Main/` and `main/` are one folder.
        for path in old.keys().filter(|path| !new.contains_key(*path) && found.contains_key(path)) {
            self.clear(&folder.join(path), is_as_written(path))?;
            parents(folder, path).rev().for_each(|parent| self.journal.remove_if_empty(&parent));
        }
        // The page goes after its pictures.
        for (path, hash) in new.iter().filter(|(path, _)| *path != PAGE).chain(new.get_key_value(PAGE)) {
            let (source, file) = (staged.join(path), folder.join(path));
            if !is_reachable(staged, path) || !source.exists() || (found.get(path) == Some(hash) && file.exists()) {
                continue;
            }
            self.make_way_to(path)?;
            self.clear(&file, is_as_written(path))?;
            self.journal.rename(&source, &file).map_err(at(&file))?;
        }
        fs::rename(staged.join(MANIFEST), folder.join(MANIFEST)).map_err(at(&folder.join(MANIFEST)))
    }
}

/// Whose staged report is moved in.
#[derive(PartialEq, Eq)]
pub enum Origin {
    ThisRun,
    /// Part of it is in place already, so there is no old report to go back to.
    KilledRun,
}

pub fn move_in(staged: &Path, folder: &Path, origin: Origin, progress: &dyn Progress) -> Result<()> {
    let new = Manifest::read(staged).map_err(Error::Folder)?.files;
    let old = if folder.join(MANIFEST).exists() {
        Manifest::read(folder).map_err(Error::Folder)?.files
    } else {
        Listing::new()
    };
    let journal = Journal::new(staged.join(".replaced")).map_err(Error::io("write in", folder))?;
    let mut moving = Move { staged, folder, journal, notes: Vec::new() };
    let Err(Obstacle(path, reason)) = moving.replace(&old, &new) else {
        moving.notes.iter().for_each(|note| progress.note(note));
        return Ok(());
    };
    // Without its manifest, the staged report is no longer one for a later run to finish.
    let is_as_before =
        moving.journal.undo().is_ok() && origin == Origin::ThisRun && fs::remove_file(staged.join(MANIFEST)).is_ok();
    let state = if is_as_before { "the folder is as it was" } else { "that run will finish the report" };
    Err(Error::Folder(Problem::new(format!("cannot replace {}: {reason}", path.display())).help(format!(
        "close the file in any program that has it open, make its folder writable, and run again; {state}"
    ))))
}
