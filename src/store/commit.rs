//! Moving a whole staged report into its folder, file by file and the manifest last. Every step can
//! be repeated, so a later run can finish the move of one that was killed.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::{MANIFEST, Manifest, hash_of_file};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;

/// The folders that lead from `folder` down to the file at `path`, the outermost first.
fn parents<'a>(folder: &'a Path, path: &'a str) -> impl Iterator<Item = PathBuf> + 'a {
    path.match_indices('/').map(move |(at, _)| folder.join(&path[..at]))
}

/// Whether the way to `path` is through real folders, with no link that could lead outside.
fn is_reachable(folder: &Path, path: &str) -> bool {
    parents(folder, path).all(|parent| parent.symlink_metadata().is_ok_and(|metadata| metadata.is_dir()))
}

/// Renames something of the user's that stands where a file of ours must go.
fn set_aside(path: &Path, progress: &dyn Progress) -> Result<()> {
    let (stem, ending) = (
        path.file_stem().unwrap_or_default().to_string_lossy(),
        path.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default(),
    );
    let names = (1..).map(|copy| {
        path.with_file_name(format!(
            "{stem}.yours{}{ending}",
            if copy > 1 { format!("-{copy}") } else { String::new() }
        ))
    });
    let free = names.into_iter().find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(path, &free).map_err(Error::io("rename", path))?;
    progress.note(&format!("{} is not as neuronlab wrote it, so it is kept as {}", path.display(), free.display()));
    Ok(())
}

pub fn move_in(staged: &Path, folder: &Path, progress: &dyn Progress) -> Result<()> {
    let new = Manifest::read(staged).map_err(Error::Folder)?.files;
    let old = if folder.join(MANIFEST).exists() {
        Manifest::read(folder).map_err(Error::Folder)?.files
    } else {
        BTreeMap::new()
    };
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
        let file = folder.join(path);
        if is_as_written(path) {
            fs::remove_file(&file).map_err(Error::io("remove", &file))?
        } else {
            set_aside(&file, progress)?
        }
        parents(folder, path).collect::<Vec<_>>().iter().rev().for_each(|parent| _ = fs::remove_dir(parent));
    }
    // The page goes after its pictures.
    for (path, hash) in new.iter().filter(|(path, _)| *path != "index.html").chain(new.get_key_value("index.html")) {
        let (source, file) = (staged.join(path), folder.join(path));
        if !is_reachable(staged, path) || !source.exists() || (found.get(path) == Some(hash) && file.exists()) {
            continue;
        }
        for parent in parents(folder, path) {
            match parent.symlink_metadata() {
                Ok(metadata) if metadata.is_dir() => continue,
                Ok(_) => set_aside(&parent, progress)?,
                Err(_) => {}
            }
            fs::create_dir(&parent).map_err(Error::io("create", &parent))?;
        }
        match file.symlink_metadata() {
            // Removed first, since renaming over a file makes some systems write it to the disk there and then.
            Ok(_) if is_as_written(path) => fs::remove_file(&file).map_err(Error::io("replace", &file))?,
            Ok(_) => set_aside(&file, progress)?,
            Err(_) => {}
        }
        fs::rename(&source, &file).map_err(Error::io("write", &file))?;
    }
    fs::rename(staged.join(MANIFEST), folder.join(MANIFEST)).map_err(Error::io("write", &folder.join(MANIFEST)))
}
