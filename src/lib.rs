//! Reproducible experiments with one artificial neuron.
//!
//! A [`Job`] reads a TOML spec, trains, and writes a folder with CSV traces, PNG figures and an HTML
//! report. The same spec, data and program give the same bytes on any machine. A [`Model`] answers
//! questions in the data's own units, and [`verify`] proves a report by making it again. A [`Setup`]
//! trains from memory, one record at a time.
//!
//! ```
//! use neuronlab::{Job, Model, Outcome, Status};
//!
//! # fn main() -> Result<(), Box<dyn std::error::Error>> {
//! let folder = tempfile::tempdir()?;
//! let spec = folder.path().join("or.toml");
//! std::fs::write(&spec, "dataset = [[0, 0, 'no'], [0, 1, 'yes'], [1, 0, 'yes'], [1, 1, 'yes']]")?;
//!
//! let mut job = Job::new(spec);
//! job.output = Some(folder.path().join("report"));
//! job.flags.set.push("neuron=perceptron".into());
//! let report = job.run(&())?;
//!
//! let Outcome::Training { result, .. } = &report.experiments[0].outcome else { unreachable!() };
//! assert_eq!((result.status, result.misclassified), (Status::Converged, Some(0)));
//!
//! let model = Model::load(folder.path().join("report/main/model.toml"))?;
//! let answer = model.predict(&[1.0, 0.0])?;
//! assert_eq!(answer.class.map(|class| model.classes()[class].as_str()), Some("yes"));
//! # Ok(())
//! # }
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

// Each folder imports only from those above it; `docs/architecture.md` has the picture.
mod base;

mod math;

mod data;
mod model;
mod store;

mod present;

mod spec;

mod studies;

mod report;

mod commands;

pub use base::choice::Choice;
pub use base::error::{Error, Problem, Result};
pub use base::progress::{CancelToken, Progress};
pub use base::watched::Watched;
pub use commands::check::{CheckedLog, LogCheck, WrongStep};
pub use commands::class::{Caveat, Class, Mark, MarkVerdict, Marks, mark_class};
pub use commands::job::{Job, Report};
pub use commands::starter::{Personal, Start, Started, export_templates, new_spec};
pub use commands::stepping::{DataFiles, Record, Setup, SpecText, Steps};
pub use commands::studio::Studio;
pub use commands::summary::Summary;
pub use commands::verify::{Fault, Mismatch, Unchecked, Verdict, Verification, verify};
pub use data::inputs::OwnTemplates;
pub use math::engine::{Detail, Event};
pub use math::train::Status;
pub use model::{Answer, Model};
pub use present::lang::Lang;
pub use spec::Flags;
pub use store::abandon_reports;
pub use studies::check::Cause;
pub use studies::{ControlScore, Outcome, RunResult, Standing, key_reference};
