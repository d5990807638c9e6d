//! The data files that the caller trusts.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::findings::{Fault, Unchecked, Verification};
use crate::base::error::Problem;
use crate::data::inputs::file_name;
use crate::store::hash_of_file;

struct GivenFile {
    typed: PathBuf,
    absolute: PathBuf,
    hash: String,
}

impl GivenFile {
    fn is_named_as(&self, name: &str) -> bool {
        self.typed.file_name().is_some_and(|own| own == file_name(name))
    }
}

pub struct Given(Vec<GivenFile>);

impl Given {
    pub fn read(paths: &[PathBuf]) -> Result<Self, Problem> {
        let read = |typed: &PathBuf| {
            let absolute = typed.canonicalize().ok()?;
            Some(GivenFile { typed: typed.clone(), hash: hash_of_file(&absolute)?, absolute })
        };
        let unreadable = |path: &PathBuf| {
            Problem::new(format!("cannot read {}", path.display())).help("give --data the path of a data file")
        };
        paths.iter().map(|path| read(path).ok_or_else(|| unreadable(path))).collect::<Result<_, _>>().map(Self)
    }

    /// What to read for each input, should the report have no copy: the file with its contents, or
    /// else with its name, or else one that stands for no other. The manifest's `claims` only guide
    /// this choice, since `check` goes by what was then read.
    pub fn stand_ins(&self, claims: &BTreeMap<String, String>) -> BTreeMap<String, PathBuf> {
        let is_spare =
            |file: &&GivenFile| claims.iter().all(|(name, hash)| *hash != file.hash && !file.is_named_as(name));
        let stand_in = |(name, hash): (&String, &String)| {
            let same = self.0.iter().find(|file| file.hash == *hash);
            let namesake = self.0.iter().find(|file| file.is_named_as(name));
            Some((name.clone(), same.or(namesake).or(self.0.iter().find(is_spare))?.absolute.clone()))
        };
        claims.iter().filter_map(stand_in).collect()
    }

    /// `read` are the hashes of the data that the rerun read, by name.
    pub fn check(&self, read: &BTreeMap<String, String>, found: &mut Verification) {
        for file in &self.0 {
            // A true copy under another name does not excuse a false one under its own.
            let has_namesake = read.keys().any(|name| file.is_named_as(name));
            let candidates: Vec<_> = read.iter().filter(|(name, _)| !has_namesake || file.is_named_as(name)).collect();
            match candidates[..] {
                _ if candidates.iter().any(|(_, hash)| **hash == file.hash) => {}
                [(name, _)] => found.faults.push(Fault::ChangedInput(name.clone())),
                _ => found.faults.push(Fault::UnreadData(file.typed.clone())),
            }
        }
        if !self.0.is_empty() && found.faults.is_empty() {
            let others = read.iter().filter(|(_, hash)| self.0.iter().all(|file| file.hash != **hash));
            found.unchecked.extend(others.map(|(name, _)| Unchecked::OtherData(name.clone())));
        }
    }
}
