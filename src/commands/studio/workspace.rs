//! The spec's file and its folder: all that the studio reads and writes.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;

use crate::base::error::{Error, Problem, Result};
use crate::base::file_names::portable_names;
use crate::base::limits;
use crate::base::progress::Progress;
use crate::base::watched::Watched;
use crate::commands::job::Job;
use crate::commands::starter;
use crate::data::inputs::{Inputs, Reach, decode, file_name, read_file};
use crate::math::real::Width;
use crate::present::lang::Lang;
use crate::spec::{Flags, Spec};
use crate::store::{create_all, replace};
use crate::studies::{self, Planner};

/// Dropped tables wait in memory until a spec that names them is saved; of more, the oldest is forgotten.
const MOST_HELD: usize = 16;

pub struct Workspace {
    folder: PathBuf,
    path: PathBuf,
    /// What to begin with while there is no file.
    example: String,
    /// The files that the spec named when the studio was started, wherever they lie.
    trusted: BTreeSet<PathBuf>,
    held: Mutex<Vec<(String, Vec<u8>)>>,
    /// The data files of the last view.
    watched: Mutex<Vec<Watched>>,
}

#[derive(Serialize)]
pub struct FileState<'a> {
    path: String,
    name: String,
    /// None while there is no file.
    text: Option<String>,
    example: &'a str,
    has_new_data: bool,
}

#[derive(Serialize)]
pub struct Merge {
    /// The file's text.
    base: Option<String>,
    /// With both sides' changes; None if they touch the same lines.
    merged: Option<String>,
    /// What was changed in the file, as lines that begin with - or +.
    changes: Vec<String>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workspace {
    fn at(folder: &Path, name: &Path) -> Result<Self> {
        let folder =
            std::path::absolute(folder.join(".")).map_err(Error::io("open", folder))?.components().collect::<PathBuf>();
        Ok(Self {
            path: folder.join(name),
            folder,
            example: String::new(),
            trusted: BTreeSet::new(),
            held: Mutex::default(),
            watched: Mutex::default(),
        })
    }

    pub fn open(spec: &Path) -> Result<Self> {
        let text = decode(&read_file(spec, limits::SPEC_BYTES)?).into_owned();
        let workspace = Self::at(spec.parent().unwrap_or(spec), spec.file_name().unwrap_or_default().as_ref())?;
        let mut inputs = Inputs { folder: workspace.folder.clone(), ..Inputs::default() };
        // Mistakes are shown on the page, where they can be mended.
        if let Ok((spec, _)) = Spec::parse("", &text, &Flags::default(), &studies::readers()) {
            inputs.redirects = spec.redirects.clone();
            let planner = Planner::new(&inputs, Width::widest());
            spec.experiments.iter().for_each(|experiment| _ = studies::design(experiment, &planner));
        }
        Ok(Self { trusted: inputs.all_tried().iter().map(|file| file.path().into()).collect(), ..workspace })
    }

    pub fn with_example(folder: &Path, lang: Lang) -> Result<Self> {
        let mut names = std::iter::once("lab.toml".into()).chain((2..).map(|copy| format!("lab-{copy}.toml")));
        let name = names.find(|name: &String| folder.join(name).symlink_metadata().is_err()).unwrap_or_default();
        Ok(Self { example: starter::example(lang)?, ..Self::at(folder, name.as_ref())? })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    fn confined(&self) -> Inputs {
        Inputs { folder: self.folder.clone(), reach: Reach::Confined(self.trusted.clone()), ..Inputs::default() }
    }

    fn held_for(&self, text: &str) -> BTreeMap<String, Vec<u8>> {
        let is_named = |name: &str| ['"', '\''].iter().any(|quote| text.contains(&format!("{quote}{name}{quote}")));
        lock(&self.held).iter().filter(|(name, _)| is_named(name)).cloned().collect()
    }

    pub fn inputs(&self, spec: &Spec) -> Inputs {
        let supplied = Some(self.held_for(&spec.text));
        Inputs { supplied, redirects: spec.redirects.clone(), region: spec.lang.region(), ..self.confined() }
    }

    pub fn watch(&self, inputs: &Inputs) {
        *lock(&self.watched) = inputs.all_tried();
    }

    /// Takes a dropped table, and says what the spec is to call it: a name that no other file has.
    pub fn hold(&self, name: &str, bytes: Vec<u8>) -> String {
        let mut held = lock(&self.held);
        for name in portable_names(file_name(name)).filter(|name| *name != self.name()) {
            let path = self.confined().resolve(&name);
            match held.iter().find(|(own, _)| *own == name) {
                Some((_, own)) if *own == bytes => return name,
                None if read_file(&path, limits::REQUEST_BYTES).is_ok_and(|own| own == bytes) => return name,
                None if self.folder.join(&name).symlink_metadata().is_err() => {
                    held.push((name.clone(), bytes));
                    let surplus = held.len().saturating_sub(MOST_HELD);
                    held.drain(..surplus);
                    return name;
                }
                _ => {}
            }
        }
        unreachable!("there is no end of names")
    }

    /// The file as it is, if there is one.
    fn written(&self) -> Result<Option<String>> {
        let bytes = self.path.exists().then(|| read_file(&self.path, limits::SPEC_BYTES)).transpose()?;
        Ok(bytes.map(|bytes| decode(&bytes).into_owned()))
    }

    /// With the line ends that a page's text has.
    fn text(&self) -> Result<Option<String>> {
        Ok(self.written()?.map(|text| text.replace("\r\n", "\n").replace('\r', "\n")))
    }

    pub fn state(&self) -> Result<FileState<'_>> {
        let mut watched = lock(&self.watched);
        let has_new_data = watched.iter().any(Watched::has_changed);
        watched.retain(|_| !has_new_data);
        Ok(FileState {
            path: self.path.display().to_string(),
            name: self.name(),
            text: self.text()?,
            example: &self.example,
            has_new_data,
        })
    }

    /// Joins the page's changes to `base` with those that the file has had since.
    pub fn merge(&self, ours: &str, base: &str) -> Result<Merge> {
        let file = self.text()?;
        let theirs = file.as_deref().unwrap_or(base);
        let patch = diffy::create_patch(base, theirs);
        let change = |line: &diffy::Line<str>| match line {
            diffy::Line::Delete(text) => Some(format!("- {}", text.trim_end())),
            diffy::Line::Insert(text) => Some(format!("+ {}", text.trim_end())),
            diffy::Line::Context(_) => None,
        };
        let changes = patch.hunks().iter().flat_map(diffy::Hunk::lines).filter_map(change).collect();
        Ok(Merge { merged: diffy::merge(base, ours, theirs).ok(), changes, base: file.clone() })
    }

    /// Writes nothing, and says so, unless the file still holds `base`.
    pub fn save(&self, text: &str, base: Option<&str>) -> Result<bool> {
        static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
        let _turn = lock(&ONE_AT_A_TIME);
        check_size(text)?;
        if self.text()?.as_deref() != base {
            return Ok(false);
        }
        let tables = self.held_for(text);
        create_all(&self.folder, &Vec::from_iter(tables.clone()))?;
        lock(&self.held).retain(|(name, _)| !tables.contains_key(name));
        match self.written()? {
            None => drop(create_all(&self.folder, &[(self.name(), text.into())])?),
            Some(_) if base == Some(text) => {}
            Some(_) if self.path.metadata().is_ok_and(|file| file.permissions().readonly()) => {
                let problem = Problem::new(format!("{} is read-only", self.path.display()));
                return Err(problem.help("allow writing to it, or copy the text to another file").into());
            }
            Some(old) => {
                let text = if old.contains("\r\n") { text.replace('\n', "\r\n") } else { text.into() };
                replace(&self.path.canonicalize().map_err(Error::io("open", &self.path))?, text.as_bytes())?;
            }
        }
        Ok(true)
    }

    /// From the spec's folder: where `run` would write if it were started there.
    fn report_folder(&self) -> PathBuf {
        Path::new("reports").join(self.path.file_stem().unwrap_or_default().to_string_lossy().trim_start_matches('.'))
    }

    /// Of the saved spec. Returns its page.
    pub fn report(&self, progress: &dyn Progress) -> Result<PathBuf> {
        let folder = self.folder.join(self.report_folder());
        if !self.confined().encloses(&self.report_folder()) {
            let problem = Problem::new(format!("{} leads outside the spec's folder", folder.display()));
            return Err(problem.help("make the report with neuronlab run").into());
        }
        let job = Job { output: Some(folder), ..Job::new(&self.path) };
        Ok(job.run_within(Reach::Confined(self.trusted.clone()), progress)?.page)
    }

    pub fn report_file(&self, name: &str) -> Option<Vec<u8>> {
        let relative = self.report_folder().join(name);
        self.confined().encloses(&relative).then(|| read_file(&self.folder.join(relative), limits::DATA_BYTES).ok())?
    }
}

pub fn check_size(text: &str) -> Result<(), Problem> {
    if text.len() as u64 > limits::SPEC_BYTES {
        let problem = Problem::new(format!("the spec is longer than the limit of {} MiB", limits::SPEC_BYTES >> 20));
        return Err(problem.help("keep the samples in a file of their own"));
    }
    Ok(())
}
