//! A report on its way into its folder.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{PoisonError, RwLock};

use super::commit::{self, Origin};
use super::contents::{WORK, is_litter};
use super::files::Files;
use super::lock::{self, LOCK, Lock};
use super::manifest::{Hashes, MANIFEST, Manifest, hash_of_file};
use crate::base::error::{Error, Problem, Result};
use crate::base::progress::Progress;

const STAGED: &str = "new";

/// A run's hold on a report's folder.
struct Claim {
    folder: PathBuf,
    /// The outermost folder that was made for it.
    made: Option<PathBuf>,
    lock: Option<Lock>,
}

/// The reports being written. Every change on the disk holds this for reading, so that
/// `abandon_reports` cuts none short.
static UNDER_WAY: RwLock<Vec<Claim>> = RwLock::new(Vec::new());

/// For a Ctrl-C handler that is about to end the process: waits for a report that is being moved
/// into place, removes those that are unfinished, and stops all further writing for good.
pub fn abandon_reports() {
    let mut under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
    under_way.drain(..).for_each(clear);
    std::mem::forget(under_way);
}

/// Whether a run was killed while it was moving its files into `folder`.
pub fn is_interrupted(folder: &Path) -> bool {
    folder.join(WORK).join(STAGED).join(MANIFEST).exists()
}

/// Leaves a half-moved report for the next run to finish. Failures are left to it too.
fn clear(Claim { folder, made, lock }: Claim) {
    if !is_interrupted(&folder) {
        _ = fs::remove_dir_all(folder.join(WORK).join(STAGED));
        _ = fs::remove_file(folder.join(WORK).join(LOCK));
        // On Windows a removed file stays in its folder until it is closed.
        drop(lock);
        _ = fs::remove_dir(folder.join(WORK));
        // Only empty folders can be removed so.
        folder
            .ancestors()
            .take_while(|folder| made.as_ref().is_some_and(|made| folder.starts_with(made)))
            .for_each(|folder| _ = fs::remove_dir(folder));
    }
}

fn check_ours(folder: &Path) -> Result<()> {
    let refusal = |what: &str| {
        Error::Folder(
            Problem::new(format!("{} {what}", folder.display()))
                .help("name a new or empty folder with -o; nothing was changed"),
        )
    };
    let is_link = |path: PathBuf| path.is_symlink();
    if is_link(folder.join(WORK)) || is_link(folder.join(WORK).join(STAGED)) || is_link(folder.join(WORK).join(LOCK)) {
        return Err(refusal("has a link where reports are put together"));
    }
    if folder.exists() && !folder.is_dir() {
        return Err(refusal("is not a folder"));
    }
    // In this order, since another run's move goes from the first state through the second to the third.
    let is_empty = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .all(|entry| is_litter(&entry.file_name().to_string_lossy()));
    if is_empty || is_interrupted(folder) {
        return Ok(());
    }
    if folder.join(MANIFEST).exists() {
        Manifest::read(folder).map(drop).map_err(Error::Folder)
    } else {
        Err(refusal("is not empty, and is not a report of neuronlab"))
    }
}

pub struct Staging {
    folder: PathBuf,
    staged: PathBuf,
    hashes: Hashes,
    is_locked: bool,
}

impl Staging {
    /// Waits for any other run into `folder`, and finishes or clears what a dead one left.
    pub fn begin(folder: &Path, progress: &dyn Progress) -> Result<Self> {
        check_ours(folder)?;
        let made = folder
            .ancestors()
            .take_while(|folder| !folder.as_os_str().is_empty() && !folder.exists())
            .last()
            .map(Path::to_owned);
        let waiting = || progress.note(&format!("waiting for another run into {}", folder.display()));
        let lock = lock::acquire(&folder.join(WORK), waiting).map_err(Error::io("write in", folder))?;
        let staging = Self {
            folder: folder.into(),
            staged: folder.join(WORK).join(STAGED),
            hashes: Hashes::default(),
            is_locked: lock.is_some(),
        };
        UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner).push(Claim { folder: folder.into(), made, lock });
        let _changing = UNDER_WAY.read();
        if is_interrupted(folder) {
            commit::move_in(&staging.staged, folder, Origin::KilledRun, progress)?;
        }
        if staging.staged.exists() {
            fs::remove_dir_all(&staging.staged).map_err(Error::io("remove", &staging.staged))?;
        }
        drop(_changing);
        Ok(staging)
    }

    /// `inputs` are the hashes of the files that the spec names.
    pub fn commit(self, inputs: std::collections::BTreeMap<String, String>, progress: &dyn Progress) -> Result<()> {
        let _changing = UNDER_WAY.read();
        let hashes = self.hashes.finish();
        let is_ours = |(path, hash): (&String, &String)| hash_of_file(&self.staged.join(path)).as_ref() == Some(hash);
        if !self.is_locked && !hashes.iter().all(is_ours) {
            let message = format!("another run wrote into {}, which cannot be locked", self.folder.display());
            return Err(Error::Folder(Problem::new(message).help("run again, one run at a time")));
        }
        // The manifest's arrival marks the staged report as whole, so it must arrive at once.
        let (draft, text) = (self.staged.join(".manifest"), Manifest::new(hashes, inputs).to_toml());
        fs::write(&draft, text)
            .and_then(|()| fs::rename(&draft, self.staged.join(MANIFEST)))
            .map_err(Error::io("write", &self.folder.join(MANIFEST)))?;
        commit::move_in(&self.staged, &self.folder, Origin::ThisRun, progress)
    }
}

impl Files for Staging {
    fn append(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.hashes.append(path, bytes)?;
        let (_changing, file) = (UNDER_WAY.read(), self.staged.join(path));
        let open = || File::options().append(true).create(true).open(&file);
        let opened =
            open().or_else(|_| fs::create_dir_all(file.parent().unwrap_or(&self.staged)).and_then(|()| open()));
        opened.and_then(|mut file| file.write_all(bytes)).map_err(Error::io("write", &self.folder.join(path)))
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        let mut under_way = UNDER_WAY.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(at) = under_way.iter().position(|claim| claim.folder == self.folder) {
            clear(under_way.swap_remove(at));
        }
    }
}
