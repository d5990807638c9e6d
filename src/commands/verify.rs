//! Running a report's own spec again, and comparing.

use std::path::{Path, PathBuf};

use crate::base::error::{Error, Problem, Result, quoted};
use crate::base::progress::Progress;
use crate::commands::job::build;
use crate::data::inputs::Inputs;
use crate::spec::Flags;
use crate::store::{Hashes, Manifest, hash_of_file, is_interrupted};

/// What [`verify`] found. Paths are relative to the report's folder.
#[derive(Debug, Default)]
pub struct Verification {
    /// How many files the manifest lists.
    pub files: usize,
    /// Listed files that are gone.
    pub missing: Vec<String>,
    /// Listed files that are no longer as they were written.
    pub edited: Vec<String>,
    /// Files that come out differently, or only now, or no longer, when the spec is run again.
    pub different: Vec<String>,
    /// Data, templates and sources that are not those that the report was made from.
    pub changed_inputs: Vec<String>,
    /// The version that wrote the report, if it is not this one.
    pub other_version: Option<String>,
    /// Why the spec could not be run again.
    pub failure: Option<Error>,
}

impl Verification {
    /// Whether every file is there, untouched, and what its spec gives.
    pub fn is_genuine(&self) -> bool {
        self.failure.is_none()
            && [&self.missing, &self.edited, &self.different, &self.changed_inputs].iter().all(|paths| paths.is_empty())
    }
}

/// Which of the spec's files a given one stands for: the one with its contents, or else its name,
/// or else the only one that the report has no copy of.
fn stands_for<'a>(file: &Path, manifest: &'a Manifest) -> Result<&'a String, Problem> {
    let hash = file.canonicalize().ok().and_then(|file| hash_of_file(&file)).ok_or_else(|| {
        Problem::new(format!("cannot read {}", file.display())).help("give --data the path of a data file")
    })?;
    let is_named = |name: &&String| {
        name.rsplit(['/', '\\']).next().is_some_and(|own| file.file_name().is_some_and(|given| given == own))
    };
    let uncopied: Vec<_> = manifest
        .inputs
        .iter()
        .filter(|(_, hash)| !manifest.files.values().any(|copied| copied == *hash))
        .map(|(name, _)| name)
        .collect();
    let only = if let [only] = uncopied[..] {
        Some(only)
    } else {
        manifest.inputs.keys().next().filter(|_| manifest.inputs.len() == 1)
    };
    let found = manifest
        .inputs
        .iter()
        .find(|(_, known)| **known == hash)
        .map(|(name, _)| name)
        .or(manifest.inputs.keys().find(is_named))
        .or(only);
    let names = || manifest.inputs.keys().map(|name| quoted(name)).collect::<Vec<_>>().join(", ");
    found.ok_or_else(|| {
        Problem::new(format!("{} is none of the files that the report was made from", file.display()))
            .help(format!("those are: {}", names()))
    })
}

/// Checks the report in `folder` without changing it. `data` are data files to use instead of its
/// own copies; they are needed for those that were too large to copy.
pub fn verify(folder: &Path, data: &[PathBuf], progress: &dyn Progress) -> Result<Verification> {
    if is_interrupted(folder) {
        return Err(Error::Folder(
            Problem::new(format!("a run was stopped while it was putting its files into {}", folder.display()))
                .help("run the spec into this folder again"),
        ));
    }
    let manifest = Manifest::read(folder).map_err(|problem| {
        Error::Folder(
            problem
                .about("this is not a report that can be verified")
                .help("name the folder that holds index.html and manifest.toml"),
        )
    })?;
    let mut found = Verification {
        files: manifest.files.len(),
        other_version: Some(manifest.version.clone()).filter(|version| version != env!("CARGO_PKG_VERSION")),
        ..Verification::default()
    };
    for (path, written) in &manifest.files {
        match hash_of_file(&folder.join(path)) {
            None => found.missing.push(path.clone()),
            Some(hash) if hash != *written => found.edited.push(path.clone()),
            Some(_) => {}
        }
    }

    let mut inputs = Inputs::default();
    for file in data {
        inputs
            .redirects
            .insert(stands_for(file, &manifest)?.clone(), std::path::absolute(file).map_err(Error::io("find", file))?);
    }
    match build(&folder.join("spec.toml"), &Flags::default(), &mut inputs, progress, || Ok(Hashes::default())) {
        Ok((hashes, _)) => {
            let again = hashes.finish();
            let paths = manifest.files.keys().chain(again.keys().filter(|path| !manifest.files.contains_key(*path)));
            found.different = paths.filter(|path| manifest.files.get(*path) != again.get(*path)).cloned().collect();
        }
        Err(error) => {
            let absent = manifest.inputs.iter().find(|(name, hash)| {
                !inputs.resolve(name).exists() && !manifest.files.values().any(|copied| copied == *hash)
            });
            let too_large = |(name, _): (&String, _)| {
                Problem::new(format!("{} was too large to be copied into the report", quoted(name)))
                    .help("give it with --data FILE")
                    .into()
            };
            found.failure = Some(absent.map_or(error, too_large));
        }
    }
    found.changed_inputs = inputs
        .hashes()
        .into_iter()
        .filter(|(name, hash)| manifest.inputs.get(name) != Some(hash))
        .map(|(name, _)| name)
        .collect();
    Ok(found)
}
