//! Carrying out an experiment. Each kind of study is a folder with its runs, its findings, and the
//! words, tables and figures that present them.

mod baseline;
pub mod check;
mod class_weights;
mod context;
mod course;
pub mod facts;
mod landscape;
mod missing_weights;
pub mod names;
mod outcome;
mod plan;
mod prepared;
mod reference;
pub mod single;
mod study;
mod terrain;
#[cfg(test)]
mod tests;

pub use context::StudyContext;
pub use missing_weights::missing_weights;
pub use outcome::{Outcome, Standing};
pub use plan::{ControlScore, Judge, Plan, Planner, ResultColumns, RunResult};
pub use study::{Design, Study, TrainingRecord};
pub use terrain::Window;

use crate::base::error::Problem;
use crate::spec::{Experiment, StudyReader, Work};

/// Each line names a folder, which has a `KIND`.
macro_rules! register {
    ($($folder:ident,)*) => {
        $(mod $folder;)*
        const KINDS: &[study::StudyKind] = &[$($folder::KIND),*];
    };
}

register! {
    sweep,
    compare,
}

/// The tables that make an experiment more than one training.
pub fn readers() -> Vec<StudyReader> {
    KINDS.iter().map(|kind| kind.reader).collect()
}

/// The results that notes can quote, but for the weights.
pub fn value_names() -> Vec<&'static str> {
    single::section::VALUES.iter().chain(KINDS.iter().flat_map(|kind| kind.values)).copied().collect()
}

/// Checks an experiment against its data. None where the spec's checker has already reported why it cannot be run.
pub fn design<'a>(
    experiment: &'a Experiment,
    planner: &'a Planner<'a>,
) -> Result<Option<Box<dyn Design + 'a>>, Problem> {
    let variants = experiment.variants();
    let needs_data = !matches!(experiment.work, Work::Nothing) || experiment.settings.gives("dataset");
    let is_broken = variants.iter().any(|settings| settings.dataset.is_none())
        || variants.iter().all(|settings| settings.method().is_err());
    match experiment.work {
        _ if needs_data && is_broken => Ok(None),
        Work::Study(key, _) => {
            KINDS.iter().find(|kind| kind.reader.key == key).map_or(Ok(None), |kind| (kind.design)(experiment, planner))
        }
        _ => single::section::design(experiment, planner).map(Some),
    }
}

/// Every key of a spec, with its default and its meaning, in Markdown.
pub fn key_reference() -> String {
    crate::spec::reference(&readers())
}
