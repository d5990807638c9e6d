//! The files of a folder that a spec names.

use std::fs;

use super::inputs::{Inputs, file_name};
use crate::base::error::{Located, Problem, quoted};
use crate::base::limits;

/// A file's name without its folders and its extension.
pub fn stem(path: &str) -> &str {
    let file_name = file_name(path);
    file_name.rsplit_once('.').map_or(file_name, |(stem, _)| stem)
}

/// The paths within `folder` of its files and of those one folder down, sorted and without hidden
/// ones. None if it is no folder. Files in memory and a report's copies count as the disk's do.
pub fn files_in(inputs: &Inputs, folder: &Located<String>) -> Result<Option<Vec<String>>, Problem> {
    let prefix = path_in(&folder.value, "");
    let known = inputs.supplied.iter().flat_map(|files| files.keys()).chain(inputs.redirects.keys());
    let mut paths: Vec<String> = known.filter_map(|name| name.strip_prefix(&prefix)).map(String::from).collect();
    if paths.is_empty() {
        if inputs.is_in_memory() || !inputs.resolve(&folder.value).is_dir() {
            return Ok(None);
        }
        for (name, is_folder) in entries(inputs, &folder.value).map_err(|problem| folder.place.locate(problem))? {
            if is_folder {
                let inner = entries(inputs, &path_in(&folder.value, &name))?;
                paths.extend(inner.into_iter().map(|(inner, _)| format!("{name}/{inner}")));
            } else {
                paths.push(name);
            }
            if paths.len() > limits::FOLDER_FILES {
                let message =
                    format!("{} has more than the limit of {} files", quoted(&folder.value), limits::FOLDER_FILES);
                return Err(folder.place.problem(message).help("name the folder that holds only the glyphs"));
            }
        }
    }
    paths.sort();
    Ok(Some(paths))
}

pub fn path_in(folder: &str, path: &str) -> String {
    format!("{}/{path}", folder.trim_end_matches(['/', '\\']))
}

/// Each name, and whether it is a folder's.
fn entries(inputs: &Inputs, folder: &str) -> Result<Vec<(String, bool)>, Problem> {
    let path = inputs.resolve(folder);
    inputs.note_tried(&path);
    let unreadable =
        |error| Problem::new(format!("cannot read {}: {error}", path.display())).help("check the folder's permissions");
    let mut found = Vec::new();
    for entry in fs::read_dir(&path).map_err(unreadable)?.take(limits::FOLDER_FILES + 1) {
        let entry = entry.map_err(unreadable)?;
        let name = entry.file_name().to_string_lossy().into_owned();
        found.extend((!name.starts_with('.')).then(|| (name, entry.path().is_dir())));
    }
    Ok(found)
}
