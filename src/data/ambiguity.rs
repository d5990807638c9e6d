//! A file that can be read in two ways is not read until the spec says which.

use crate::base::error::Problem;

#[derive(Clone, Debug)]
pub struct Ambiguity {
    pub file: String,
    /// What was seen in it.
    pub evidence: String,
    /// Each reading: the line of the dataset's table that chooses it, and what it means.
    pub readings: [(String, &'static str); 2],
}

#[derive(Debug)]
pub enum ReadFailure {
    Broken(Problem),
    Ambiguous(Box<Ambiguity>),
}

impl ReadFailure {
    pub fn ambiguous(file: &str, evidence: impl Into<String>, readings: [(String, &'static str); 2]) -> Self {
        Self::Ambiguous(Box::new(Ambiguity { file: file.into(), evidence: evidence.into(), readings }))
    }
}

impl From<Problem> for ReadFailure {
    fn from(problem: Problem) -> Self {
        Self::Broken(problem)
    }
}

impl From<ReadFailure> for Problem {
    fn from(failure: ReadFailure) -> Self {
        match failure {
            ReadFailure::Broken(problem) => problem,
            ReadFailure::Ambiguous(ambiguity) => {
                let Ambiguity { file, evidence, readings } = *ambiguity;
                let lines = readings.map(|(line, meaning)| format!("{line}  # {meaning}")).join("\n");
                Self::new(format!("{file} can be read in two ways: {evidence}"))
                    .help(format!("add one of these lines to the dataset's table:\n{lines}"))
            }
        }
    }
}
