//! From a spec to its report: check everything, train, draw, and put the folder in place.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::base::error::{Error, Problem, Result};
use crate::base::limits;
use crate::base::progress::Progress;
use crate::base::watched::Watched;
use crate::commands::summary::Summary;
use crate::data::inputs::{Inputs, Reach, decode, read_file};
use crate::math::real::Width;
use crate::report::{self, Item, Material};
use crate::spec::{Flags, Spec, Work};
use crate::store::{Files, Staging};
use crate::studies::{self, Design, Planner, Study, StudyContext};

/// A spec to run, and how.
#[derive(Clone, Debug, Default)]
pub struct Job {
    /// The spec's file. Paths in it are relative to its folder.
    pub spec: PathBuf,
    /// The report's folder; by default `reports/<the spec's name>`.
    pub output: Option<PathBuf>,
    /// What the command line would add.
    pub flags: Flags,
    /// Lets the spec list sources or use templates from outside its own folder.
    pub allow_outside: bool,
}

/// A report that has been written.
#[derive(Debug)]
pub struct Report {
    /// Its `index.html`.
    pub page: PathBuf,
    /// In the order of the spec, without the sections that train nothing.
    pub experiments: Vec<Summary>,
}

impl Job {
    /// Runs the spec at this path with no flags.
    pub fn new(spec: impl Into<PathBuf>) -> Self {
        Self { spec: spec.into(), ..Self::default() }
    }

    /// A side study gets a folder of its own, so that it never replaces the full report.
    fn folder(&self) -> PathBuf {
        self.output.clone().unwrap_or_else(|| {
            let stem = self.spec.file_stem().unwrap_or_default().to_string_lossy();
            let parts = [
                Some(&*stem),
                self.flags.only.as_deref(),
                self.flags.sweep.as_ref().map(|_| "sweep"),
                self.flags.compare.as_ref().map(|_| "compare"),
            ];
            Path::new("reports").join(parts.into_iter().flatten().collect::<Vec<_>>().join("-"))
        })
    }

    /// Writes the report, on the threads of the current rayon pool. Nothing is written if the spec
    /// or its data has a mistake. `progress` is also told of every file that is read.
    pub fn run(&self, progress: &dyn Progress) -> Result<Report> {
        self.run_within(if self.allow_outside { Reach::Anywhere } else { Reach::Usual }, progress)
    }

    pub(crate) fn run_within(&self, reach: Reach, progress: &dyn Progress) -> Result<Report> {
        let folder = self.folder();
        let mut inputs = Inputs { reach, ..Inputs::default() };
        progress.depends_on(&Watched::now(&self.spec));
        let built = build(&self.spec, &self.flags, &mut inputs, progress, || Staging::begin(&folder, progress));
        inputs.all_tried().iter().for_each(|file| progress.depends_on(file));
        let (staging, experiments) = built?;
        staging.commit(inputs.hashes(), progress)?;
        for name in inputs.uncopied() {
            progress
                .note(&format!("{name} is large or hidden, so the report has no copy; `verify` needs it as --data"));
        }
        Ok(Report { page: folder.join("index.html"), experiments })
    }
}

/// Produces every file of the report but the manifest. `open` is called only once all is checked.
pub(crate) fn build<F: Files>(
    path: &Path,
    flags: &Flags,
    inputs: &mut Inputs,
    progress: &dyn Progress,
    open: impl FnOnce() -> Result<F>,
) -> Result<(F, Vec<Summary>)> {
    let bytes = read_file(path, limits::SPEC_BYTES)?;
    let (spec, mut problems) = Spec::parse(&path.display().to_string(), &decode(&bytes), flags, &studies::readers())?;
    inputs.folder = path.parent().unwrap_or(path).to_owned();
    inputs.redirects = spec.redirects.clone();
    inputs.region = spec.lang.region();

    let planner = Planner::new(inputs, Width::widest());
    let designs = designs(&spec, &planner, &mut problems);
    let material = Material::gather(&spec, inputs, &mut problems);
    let mut seen = Vec::new();
    problems.retain(|problem| !seen.contains(problem) && (seen.push(problem.clone()), true).1);
    problems.sort_by(|a, b| a.place().cmp(&b.place()));
    let (Some(material), true) = (material, problems.is_empty()) else {
        return Err(Error::Input(problems));
    };
    announce(&spec, &designs, progress);

    let files = open()?;
    let finished = run_all(&spec, &designs, &files, progress)?;
    let items: Vec<_> = spec
        .experiments
        .iter()
        .zip(&finished)
        .map(|(experiment, study)| Item { experiment, study: &**study })
        .collect();
    let trainings: Vec<_> = finished.iter().filter_map(|study| study.record()).collect();
    files.append("summary.csv", &studies::single::summary_csv(&trainings))?;
    inputs.copies().try_for_each(|(path, bytes)| files.append(&path, &bytes))?;
    files.append("spec.toml", spec.flags.record(&spec.text, spec.defaults, inputs.copy_paths()).as_bytes())?;
    report::write(&spec, &items, &material, &files, progress)?;
    Ok((files, items.iter().filter_map(|item| Summary::of(item, &spec, &path.display().to_string())).collect()))
}

pub(crate) fn designs<'a>(
    spec: &'a Spec,
    planner: &'a Planner<'a>,
    problems: &mut Vec<Problem>,
) -> Vec<Box<dyn Design + 'a>> {
    let (mut experiments, mut designs) = (Vec::new(), Vec::new());
    for experiment in &spec.experiments {
        match studies::design(experiment, planner) {
            Ok(design) => {
                experiments.extend(design.is_some().then_some(experiment));
                designs.extend(design);
            }
            Err(problem) => problems.push(problem),
        }
    }
    let pairs: Vec<_> = experiments.into_iter().zip(designs.iter().map(|design| &**design)).collect();
    problems.extend(report::check_figures(spec, &pairs));
    problems.extend(studies::missing_weights(spec, &designs));
    designs
}

fn announce(spec: &Spec, designs: &[Box<dyn Design + '_>], progress: &dyn Progress) {
    let read = designs
        .iter()
        .flat_map(|design| design.plans().into_iter().take(6))
        .map(|plan| report::what_was_read(plan, spec.lang));
    let conflicts = designs.iter().flat_map(|design| design.notices());
    let mut seen = HashSet::new();
    spec.warnings
        .iter()
        .cloned()
        .chain(read)
        .chain(conflicts)
        .filter(|line| seen.insert(line.clone()))
        .for_each(|line| progress.note(&line));
}

/// The single trainings side by side; then each sweep and comparison, which fills all cores itself.
fn run_all<'a>(
    spec: &'a Spec,
    designs: &'a [Box<dyn Design + 'a>],
    files: &dyn Files,
    progress: &dyn Progress,
) -> Result<Vec<Box<dyn Study + 'a>>> {
    let run = |at: usize| {
        designs[at].run(StudyContext { name: &spec.experiments[at].name, files, progress }).map(|study| (at, study))
    };
    let (singles, others): (Vec<_>, Vec<_>) =
        (0..designs.len()).partition(|&at| matches!(spec.experiments[at].work, Work::Single));
    progress.begin(
        "training",
        singles.iter().flat_map(|&at| designs[at].plans()).map(|plan| plan.knobs.numbers.max_cycles as u64 + 1).sum(),
    );
    let mut studies: BTreeMap<_, _> = singles.into_par_iter().with_max_len(1).map(run).collect::<Result<_>>()?;
    for at in others {
        studies.extend([run(at)?]);
    }
    Ok(studies.into_values().collect())
}
