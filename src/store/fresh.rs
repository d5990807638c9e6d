//! Files for the user to edit, which must never replace any that exist.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::base::error::{Error, Problem, Result};

/// Writes all of `files` into `folder`, or none if one is already there.
pub fn create_all(folder: &Path, files: &[(String, Vec<u8>)]) -> Result<Vec<PathBuf>> {
    let paths: Vec<_> = files.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(taken) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        return Err(Problem::new(format!("{} already exists", taken.display()))
            .help("name another folder, or move that file away; nothing was written")
            .into());
    }
    fs::create_dir_all(folder).map_err(Error::io("create", folder))?;
    for (path, (_, bytes)) in paths.iter().zip(files) {
        File::create_new(path).and_then(|mut file| file.write_all(bytes)).map_err(Error::io("write", path))?;
    }
    Ok(paths)
}
