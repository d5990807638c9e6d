//! What every kind of study does: it is checked, it runs, and it presents what it found.

use super::context::StudyContext;
use super::course::TraceExcerpt;
use super::outcome::Outcome;
use super::plan::{Plan, Planner, RunResult};
use crate::base::error::{Problem, Result};
use crate::present::lang::Lang;
use crate::present::page::{Block, Composer, Remark, Tone, Value};
use crate::spec::{Experiment, StudyReader};

type Designer = for<'a> fn(&'a Experiment, &'a Planner<'a>) -> Result<Option<Box<dyn Design + 'a>>, Problem>;

pub struct StudyKind {
    pub reader: StudyReader,
    pub design: Designer,
    /// The names that its `Study::values` may have.
    pub values: &'static [&'static str],
}

/// An experiment that has been checked against its data, and is ready to run.
pub trait Design: Sync {
    fn plans(&self) -> Vec<&Plan>;

    /// What the user should hear before the work begins.
    fn notices(&self) -> Vec<String> {
        Vec::new()
    }

    fn run(&self, context: StudyContext) -> Result<Box<dyn Study + '_>>;
}

/// One run that a study points its reader to.
pub struct Repeat {
    /// The arguments of `--set` that give it.
    pub assignments: Vec<String>,
    pub standardizes: bool,
}

/// What the rest of a report may show of a single training.
#[derive(Clone, Copy)]
pub struct TrainingRecord<'a> {
    pub experiment: &'a Experiment,
    pub plan: &'a Plan,
    pub eta: f64,
    pub result: RunResult,
    pub course: &'a TraceExcerpt,
}

/// A finished experiment. Its methods only word or draw what it has found.
pub trait Study: Send + Sync {
    /// The plans whose neuron and data the report must describe.
    fn plans(&self) -> Vec<&Plan>;

    /// Its numbers, and its pictures. `trainings` are all the single ones of the report.
    fn blocks<'a>(&'a self, composer: &mut Composer<'a>, trainings: &[TrainingRecord<'a>]) -> (Vec<Block>, Vec<Block>);

    /// Its conclusion, the answer first.
    fn remarks(&self, lang: Lang) -> Vec<Remark>;

    /// What the library's caller and the terminal are told.
    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn tone(&self) -> Tone {
        Tone::Plain
    }

    /// Its results by name, for notes and templates.
    fn values(&self) -> Vec<(String, Value)> {
        Vec::new()
    }

    fn repeat(&self) -> Option<Repeat> {
        None
    }

    /// None unless it is a single training.
    fn record(&self) -> Option<TrainingRecord<'_>> {
        None
    }
}
