//! Files for the user to edit, which must never replace any that exist.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Problem, Result};

/// Writes all of `files` into `folder`, or none if one is already there or cannot be written.
pub fn create_all(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<Vec<PathBuf>> {
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Problem::new(format!("{} already exists", taken.display()))
            .help("name another folder, or move that file away; nothing was written")
            .into());
    }
    fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
    let mut made = Vec::new();
    for (path, (_, bytes)) in paths.into_iter().zip(files) {
        let created = File::create_new(&path).inspect(|_| made.push(path.clone()));
        if let Err(error) = created.and_then(|mut file| file.write_all(bytes)) {
            made.iter().for_each(|path| _ = fs::remove_file(path));
            return Err(Error::io("write", &path)(error));
        }
    }
    Ok(made)
}
