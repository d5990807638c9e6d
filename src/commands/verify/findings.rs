//! What `verify` can find. Paths are relative to the report's folder.

use std::fmt;
use std::path::PathBuf;

use crate::base::error::{Error, counted, quoted};

/// What [`verify`](super::verify) found.
#[derive(Debug, Default)]
pub struct Verification {
    /// How many files the manifest lists.
    pub files: usize,
    /// The version that wrote the report, by its own account, if it is not this one.
    pub other_version: Option<String>,
    /// What is wrong.
    pub faults: Vec<Fault>,
    /// What may be right or wrong.
    pub unchecked: Vec<Unchecked>,
    /// Whether the page was made again by the report's own templates, which can print anything.
    pub ran_own_templates: bool,
    /// Why the spec could not be run again.
    pub failure: Option<Error>,
}

/// The sum of a [`Verification`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every file is there, untouched, and what its spec gives.
    Verified,
    /// All that could be checked agrees.
    PartlyVerified,
    /// Something is wrong, or the spec could not be run.
    NotVerified,
}

impl Verification {
    /// The sum of what was found.
    pub fn verdict(&self) -> Verdict {
        if self.failure.is_some() || !self.faults.is_empty() {
            Verdict::NotVerified
        } else if self.other_version.is_some() || !self.unchecked.is_empty() {
            Verdict::PartlyVerified
        } else {
            Verdict::Verified
        }
    }
}

/// Something wrong with a report.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Fault {
    /// A file that the spec names is not the one in the manifest, or not the one that was given.
    ChangedInput(String),
    /// The manifest names an input that the spec does not read.
    FalseInput(String),
    /// The spec reads no data with the contents of a file that was given.
    UnreadData(PathBuf),
    /// A listed file is gone.
    Missing(String),
    /// A listed file is no longer as it was written.
    Edited(String),
    /// A file comes out differently, or only now, or no longer, when the spec is run again.
    Different(String),
    /// A table or a model of another version has other numbers than the rerun; and the first of them.
    OtherNumbers(String, Mismatch),
}

/// A cell of a stored table that is not what the rerun gives.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mismatch {
    /// From 1, below the header.
    pub row: usize,
    /// The column's name, or a model's key.
    pub column: String,
    /// None if the table ends before this row.
    pub stored: Option<String>,
    /// None if the rerun's table does.
    pub rerun: Option<String>,
}

/// A part of a report about which nothing can be said.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unchecked {
    /// The page comes from the report's own templates, which were not run.
    OwnTemplates,
    /// The page, and this many figures, come from another version.
    Presentation(usize),
    /// A file that the manifest does not list.
    Unlisted(String),
    /// The spec also reads this data file, which is none of those that were given.
    OtherData(String),
    /// This version does not write the file.
    Retired(String),
    /// The file is too large to compare number by number.
    TooLarge(String),
    /// This version gives no values, or not all, for these columns of the file.
    Columns(String, Vec<String>),
    /// Statuses in the file follow the rules of 0.1; and the first that is now another.
    Statuses(String, Mismatch),
    /// The file is of a comparison that 0.1 tuned in another way.
    Tuning(String),
    /// Rounding differs, and the training in this folder magnifies that from this cycle on.
    Drift(String, usize),
    /// Rounding differs, and so many runs in the file magnify that.
    SensitiveRuns(String, usize),
}

impl fmt::Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { row, column, .. } = self;
        match (&self.stored, &self.rerun) {
            (Some(stored), Some(rerun)) => {
                write!(out, "{} in row {row} is {}, and now {}", quoted(column), quoted(stored), quoted(rerun))
            }
            (None, _) => write!(out, "it lacks row {row}"),
            (_, None) => write!(out, "there is now no row {row}"),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ChangedInput(name) => write!(out, "the data changed: {name}"),
            Self::FalseInput(name) => write!(out, "in the manifest, but not read by the spec: {name}"),
            Self::UnreadData(file) => write!(out, "not among the data that the spec reads: {}", file.display()),
            Self::Missing(path) => write!(out, "missing: {path}"),
            Self::Edited(path) => write!(out, "edited since it was written: {path}"),
            Self::Different(path) => write!(out, "differs when the spec is run again: {path}"),
            Self::OtherNumbers(path, first) => write!(out, "differs when the spec is run again: {path} ({first})"),
        }
    }
}

impl fmt::Display for Unchecked {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OwnTemplates => write!(
                out,
                "the page, index.html, which comes from the report's own templates; if you trust them, add --run-templates"
            ),
            Self::Presentation(0) => write!(out, "the page, index.html, which each version writes in its own way"),
            Self::Presentation(figures) => write!(
                out,
                "the page, index.html, and {}, which each version makes in its own way",
                counted(*figures, "figure")
            ),
            Self::Unlisted(path) => write!(out, "{path}, which is not in the manifest"),
            Self::OtherData(name) => write!(out, "the data in {name}, which is none of the files given with --data"),
            Self::Retired(path) => write!(out, "{path}, which this version does not write"),
            Self::TooLarge(path) => write!(out, "{path}, which is too large to compare across versions"),
            Self::Columns(path, names) => {
                write!(out, "{} in {path}, where this version gives no value", names.join(", "))
            }
            Self::Statuses(path, first) => write!(out, "the statuses in {path}, whose rules have changed: {first}"),
            Self::Tuning(path) => write!(out, "{path}, since comparisons are now tuned in another way"),
            Self::Drift(name, cycle) => write!(
                out,
                "the training `{name}` from cycle {cycle} on, and its results, which depend on the last bits of rounding"
            ),
            Self::SensitiveRuns(path, runs) => {
                write!(out, "{} in {path}, whose course depends on the last bits of rounding", counted(*runs, "run"))
            }
        }
    }
}

/// The file that records what a report was made from.
pub const SPEC: &str = "spec.toml";
