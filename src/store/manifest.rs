//! `manifest.toml`: which files of a folder are ours, and what they held when we wrote them.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};

use super::files::Files;
use crate::base::error::{Problem, Result, quoted};
use crate::base::limits;
use crate::data::inputs::{decode, read_file};

pub const MANIFEST: &str = "manifest.toml";
pub const PAGE: &str = "index.html";
/// Format 1 differs only in that its `spec.toml` names no edition of the defaults.
const FORMAT: u32 = 2;
const PROGRAM: &str = env!("CARGO_PKG_NAME");

#[derive(Deserialize)]
struct Stamp {
    format: u32,
    program: String,
}

#[derive(Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    program: String,
    pub version: String,
    /// BLAKE3, by path inside the report.
    pub files: BTreeMap<String, String>,
    /// BLAKE3 of every file that the spec names, copied or not, by that name.
    pub inputs: BTreeMap<String, String>,
}

/// Whether the path stays inside the folder on every system.
fn is_inside(path: &str) -> bool {
    path.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':', '\0']))
}

impl Manifest {
    pub fn new(files: BTreeMap<String, String>, inputs: BTreeMap<String, String>) -> Self {
        Self { format: FORMAT, program: PROGRAM.into(), version: env!("CARGO_PKG_VERSION").into(), files, inputs }
    }

    pub fn read(folder: &Path) -> Result<Self, Problem> {
        let path = folder.join(MANIFEST);
        let (name, bytes) = (path.display().to_string(), read_file(&path, limits::MODEL_BYTES)?);
        let text = decode(&bytes);
        let foreign = |detail: &str| {
            Problem::new(format!("{name} is not a manifest of {PROGRAM}: {detail}"))
                .help("use another folder, or restore the manifest as it was written")
        };
        let stamp: Stamp = toml::from_str(&text).map_err(|error| foreign(error.message()))?;
        if stamp.program != PROGRAM {
            return Err(foreign("it names another program"));
        }
        if !(1..=FORMAT).contains(&stamp.format) {
            return Err(Problem::new(format!(
                "{name} has format {}, and this program reads formats 1 to {FORMAT}",
                stamp.format
            ))
            .help("upgrade neuronlab"));
        }
        let manifest: Self = toml::from_str(&text).map_err(|error| foreign(error.message()))?;
        match manifest.files.keys().find(|path| !is_inside(path) || *path == MANIFEST) {
            Some(path) => Err(foreign(&format!("the entry {} is not a file of the report", quoted(path)))),
            None => Ok(manifest),
        }
    }

    pub fn to_toml(&self) -> String {
        let text = toml::to_string(self).expect("a manifest is strings and tables of them");
        format!("# The files of this report, with their BLAKE3 hashes. Check them with: neuronlab verify .\n{text}")
    }
}

/// None for anything but a readable ordinary file; a link is not followed.
pub fn hash_of_file(path: &Path) -> Option<String> {
    path.symlink_metadata().ok().filter(|metadata| metadata.is_file())?;
    Some(blake3::Hasher::new().update_reader(File::open(path).ok()?).ok()?.finalize().to_string())
}

/// Hashes a report's files as they are produced. By itself, it stores nothing.
#[derive(Default)]
pub struct Hashes(Mutex<BTreeMap<String, Arc<Mutex<blake3::Hasher>>>>);

impl Hashes {
    pub fn finish(&self) -> BTreeMap<String, String> {
        let files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files
            .iter()
            .map(|(path, hasher)| {
                (path.clone(), hasher.lock().unwrap_or_else(PoisonError::into_inner).finalize().to_string())
            })
            .collect()
    }
}

impl Files for Hashes {
    fn append(&self, path: &str, bytes: &[u8]) -> Result<()> {
        debug_assert!(is_inside(path), "{path}");
        let hasher = self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(path.into()).or_default().clone();
        hasher.lock().unwrap_or_else(PoisonError::into_inner).update(bytes);
        Ok(())
    }
}
