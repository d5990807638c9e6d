//! Running a report's own spec again, and comparing. The report may be forged, so the manifest is a
//! list of claims, and nothing is read but the folder's own files and those that the caller gives.

mod findings;
mod given;
mod numbers;
mod rows;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

pub use findings::{Fault, Mismatch, Unchecked, Verdict, Verification};

use crate::base::error::{Error, Problem, Result};
use crate::base::progress::Progress;
use crate::commands::job::build;
use crate::data::inputs::{Inputs, OwnTemplates, Reach, Seal, Use, file_name};
use crate::spec::Flags;
use crate::store::{Contents, MANIFEST, Manifest, PAGE, hash_of_file, is_interrupted, is_litter};
use findings::SPEC;
use given::Given;
use numbers::Rerun;

fn open(folder: &Path) -> Result<Manifest, Problem> {
    if is_interrupted(folder) {
        return Err(Problem::new(format!(
            "a run was stopped while it was putting its files into {}",
            folder.display()
        ))
        .help("run the spec into this folder again"));
    }
    let manifest = match [MANIFEST, SPEC].iter().find(|file| folder.join(file).is_symlink()) {
        Some(link) => Err(Problem::new(format!("its {link} is a link"))),
        None => Manifest::read(folder),
    };
    manifest.map_err(|problem| {
        problem
            .about("this is not a report that can be verified")
            .help("name the folder that holds index.html and manifest.toml")
    })
}

impl Verification {
    /// Returns the listed files that are as the manifest says.
    fn check_files(&mut self, folder: &Path, contents: &Contents, manifest: &Manifest) -> BTreeSet<String> {
        let mut intact = BTreeSet::new();
        for (path, written) in &manifest.files {
            match contents.files.get(path).and_then(|path| hash_of_file(&folder.join(path))) {
                None => self.faults.push(Fault::Missing(path.clone())),
                Some(hash) if hash != *written => self.faults.push(Fault::Edited(path.clone())),
                Some(_) => _ = intact.insert(path.clone()),
            }
        }
        let all = contents.files.iter().chain(&contents.others).filter(|path| !is_litter(file_name(path)));
        let unlisted = all.filter(|path| *path != MANIFEST && !manifest.files.contains_key(*path));
        self.unchecked.extend(unlisted.cloned().map(Unchecked::Unlisted));
        intact
    }

    fn check_inputs(&mut self, read: &BTreeMap<String, String>, manifest: &Manifest) {
        let changed = read.iter().filter(|(name, hash)| manifest.inputs.get(*name) != Some(hash));
        self.faults.extend(changed.map(|(name, _)| Fault::ChangedInput(name.clone())));
        if self.failure.is_none() {
            let unread = manifest.inputs.keys().filter(|name| !read.contains_key(*name));
            self.faults.extend(unread.cloned().map(Fault::FalseInput));
        }
    }

    fn check_bytes(&mut self, again: &BTreeMap<String, String>, manifest: &Manifest, skips_page: bool) {
        let paths: BTreeSet<_> = manifest.files.keys().chain(again.keys()).collect();
        let checked = paths.into_iter().filter(|path| !(skips_page && *path == PAGE));
        let different = checked.filter(|path| manifest.files.get(*path) != again.get(*path));
        self.faults.extend(different.cloned().map(Fault::Different));
        self.unchecked.extend(skips_page.then_some(Unchecked::OwnTemplates));
    }
}

/// Checks the report in `folder` without changing it. Each of `data` must be a data file that the
/// report's spec reads; those of which the report has no copy are needed.
pub fn verify(
    folder: &Path,
    data: &[PathBuf],
    templates: OwnTemplates,
    progress: &dyn Progress,
) -> Result<Verification> {
    let manifest = open(folder).map_err(Error::Folder)?;
    let contents = Contents::of(folder)?;
    let given = Given::read(data)?;
    let mut found = Verification {
        files: manifest.files.len(),
        other_version: Some(manifest.version.clone()).filter(|version| version != env!("CARGO_PKG_VERSION")),
        ..Verification::default()
    };
    let intact = found.check_files(folder, &contents, &manifest);

    let seal = Seal { files: contents.files, stand_ins: given.stand_ins(&manifest.inputs), templates };
    let mut inputs = Inputs { reach: Reach::Sealed(seal), ..Inputs::default() };
    let compared_by_number = if found.other_version.is_some() { intact } else { BTreeSet::new() };
    let rerun = || Ok(Rerun::keeping(&compared_by_number));
    match build(&folder.join(SPEC), &Flags::default(), &mut inputs, progress, rerun) {
        Ok((rerun, _)) => {
            given.check(&inputs.hashes_for(Use::Data), &mut found);
            let has_templates = !inputs.hashes_for(Use::Template).is_empty();
            if found.other_version.is_some() {
                rerun.compare(folder, &manifest, &compared_by_number, &mut found)?;
            } else {
                found.ran_own_templates = has_templates && templates == OwnTemplates::Run;
                found.check_bytes(&rerun.hashes.finish(), &manifest, has_templates && !found.ran_own_templates);
            }
        }
        Err(error) => found.failure = Some(error),
    }
    found.check_inputs(&inputs.hashes(), &manifest);
    found.faults.sort();
    found.faults.dedup();
    Ok(found)
}
