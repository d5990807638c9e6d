//! A training that is carried out one record at a time, with no file written.

use std::collections::BTreeMap;
use std::path::PathBuf;

use crate::base::error::{Error, Problem, Result, counted};
use crate::data::inputs::Inputs;
use crate::math::engine::{Detail, Event, Stepper};
use crate::math::real::Width;
use crate::model::Model;
use crate::spec::{Flags, Spec, Work};
use crate::studies::{self, Judge, Plan, Planner, RunResult};

/// A spec held in memory, and where the files that it names come from.
#[derive(Clone, Debug, Default)]
pub struct SpecText {
    /// The TOML.
    pub text: String,
    /// What the command line would add. `only` chooses among several experiments.
    pub flags: Flags,
    /// Its data files.
    pub data: DataFiles,
}

/// Where the files that a spec names are found.
#[derive(Clone, Debug)]
pub enum DataFiles {
    /// Each name as the spec gives it, with the file's bytes. The disk is not read.
    InMemory(BTreeMap<String, Vec<u8>>),
    /// On the disk, relative to this folder.
    Folder(PathBuf),
}

impl Default for DataFiles {
    fn default() -> Self {
        Self::InMemory(BTreeMap::new())
    }
}

/// One experiment's neuron, data and settings, checked and ready to be trained any number of times.
pub struct Setup {
    pub(crate) plan: Plan,
    pub(crate) spec: Spec,
}

impl Setup {
    /// From a spec that names no files.
    pub fn parse(text: &str) -> Result<Self> {
        Self::new(&SpecText { text: text.into(), ..SpecText::default() })
    }

    /// The spec must have exactly one single training, or name one in `flags.only`.
    pub fn new(source: &SpecText) -> Result<Self> {
        Self::named("spec", source)
    }

    /// `name` is the spec's, for messages.
    pub(crate) fn named(name: &str, source: &SpecText) -> Result<Self> {
        let (spec, problems) = Spec::parse(name, &source.text, &source.flags, &studies::readers())?;
        if !problems.is_empty() {
            return Err(Error::Input(problems));
        }
        let mut inputs = Inputs { region: spec.lang.region(), redirects: spec.redirects.clone(), ..Inputs::default() };
        match &source.data {
            DataFiles::InMemory(files) => inputs.supplied = Some(files.clone()),
            DataFiles::Folder(folder) => inputs.folder.clone_from(folder),
        }
        let singles: Vec<_> =
            spec.experiments.iter().filter(|experiment| matches!(experiment.work, Work::Single)).collect();
        let [experiment] = singles[..] else {
            let names: Vec<_> = singles.iter().map(|experiment| experiment.name.as_str()).collect();
            let remedy = if names.is_empty() {
                "remove its [sweep] or [compare] table".into()
            } else {
                format!("name one with --only: {}", names.join(", "))
            };
            return Err(Problem::new(format!(
                "one training is needed, and the spec has {}",
                counted(names.len(), "single training")
            ))
            .help(remedy)
            .into());
        };
        let plan = Planner::new(&inputs, Width::widest()).plan(&experiment.settings)?;
        Ok(Self { plan, spec })
    }

    /// One; or with more than two classes or several targets, one for each.
    pub fn neurons(&self) -> usize {
        self.plan.prepared.neurons()
    }

    /// The names of all neurons' weights, as the columns of `trace.csv`.
    pub fn weight_names(&self) -> Vec<String> {
        self.plan.slots.names()
    }

    /// The training that the spec describes.
    pub fn train(&self, detail: Detail) -> Steps<'_> {
        Steps::new(&self.plan, self.plan.own_start(), detail)
    }

    /// The same from other weights: in the data's own units, and in the order of `weight_names`.
    pub fn train_from(&self, weights: &[f64], detail: Detail) -> Result<Steps<'_>> {
        let (plan, names) = (&self.plan, self.weight_names());
        if weights.len() != names.len() || !weights.iter().all(|w| w.is_finite()) {
            let message = format!("the start must be {}", counted(names.len(), "finite number"));
            return Err(Problem::new(message).help("give one for each of `weight_names`").into());
        }
        let mut start = weights.to_vec();
        start.chunks_mut(plan.slots.count()).for_each(|w| plan.prepared.transform.to_trained_units(w));
        Ok(Steps::new(plan, start, detail))
    }
}

/// Something that happened in training.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    /// The neuron that is learning, from 0. They learn one after another.
    pub neuron: usize,
    /// What happened, with its numbers.
    pub event: Event,
    /// That neuron's weights after the event, or for a trial those that were tried, in the data's own units.
    pub weights: Vec<f64>,
}

/// A training under way. It does no work but when asked for a record, so to cancel it is to drop it.
pub struct Steps<'a> {
    plan: &'a Plan,
    start: Vec<f64>,
    steppers: Vec<Stepper<'a>>,
    learning: usize,
}

impl<'a> Steps<'a> {
    fn new(plan: &'a Plan, start: Vec<f64>, detail: Detail) -> Self {
        let stepper =
            |(neuron, start)| Stepper::new(plan.training_set(), &plan.numbers(&plan.knobs, neuron), start, detail);
        let steppers = start.chunks(plan.slots.count()).enumerate().map(stepper).collect();
        Self { plan, start, steppers, learning: 0 }
    }

    fn trained_weights(&self) -> Vec<f64> {
        self.steppers.iter().flat_map(Stepper::weights).copied().collect()
    }

    /// The neurons as they stand now.
    pub fn model(&self) -> Model {
        self.plan.prepared.model(self.plan.knobs.numbers.neuron_keys, &self.trained_weights())
    }

    /// What the training came to, once the last record has been taken. It has no control score.
    pub fn result(&mut self) -> Option<RunResult> {
        let finishes: Vec<_> = self.steppers.iter_mut().map(Stepper::finish).collect::<Option<_>>()?;
        Some(Judge::new(self.plan).conclude(
            &finishes,
            &self.plan.numbers(&self.plan.knobs, 0),
            &self.start,
            &self.trained_weights(),
        ))
    }
}

impl Iterator for Steps<'_> {
    type Item = Record;

    fn next(&mut self) -> Option<Record> {
        loop {
            let stepper = self.steppers.get_mut(self.learning)?;
            if let Some(event) = stepper.next() {
                let mut weights = stepper.event_weights().to_vec();
                self.plan.to_shown(&self.plan.knobs, &mut weights);
                return Some(Record { neuron: self.learning, event, weights });
            }
            self.learning += 1;
        }
    }
}
