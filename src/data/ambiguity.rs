//! A file that can be read in two ways is not read until the spec says which.

use super::note::ColumnTitle;
use crate::base::choice::choices;
use crate::base::error::{Problem, quoted};

choices! {
    /// What was seen in a file that leaves its reading open.
    pub enum Doubt {
        NamedLikeTarget = "named-like-target",
        Words = "words",
        LikeClasses = "like-classes",
        RowCounter = "row-counter",
        SerialNumbers = "serial-numbers",
        CopyOfTarget = "copy-of-target",
        OneHotFirst = "one-hot-first",
        OneHotLast = "one-hot-last",
        CodesBeforePixels = "codes-before-pixels",
        LastPixel = "last-pixel",
        Blocks = "blocks",
        Wide = "wide",
        CountsLine = "counts-line",
    }
}

impl Doubt {
    /// With the column, count or line in which it was seen.
    pub fn about(self, subject: impl ToString) -> Evidence {
        Evidence { doubt: self, subject: subject.to_string() }
    }

    pub fn about_column(self, ColumnTitle { position, name }: ColumnTitle) -> Evidence {
        self.about(name.map_or(position.to_string(), |name| format!("{position} ({})", quoted(&name))))
    }
}

#[derive(Clone, Debug)]
pub struct Evidence {
    pub doubt: Doubt,
    /// Empty if the doubt is about the whole file.
    pub subject: String,
}

impl From<Doubt> for Evidence {
    fn from(doubt: Doubt) -> Self {
        doubt.about("")
    }
}

impl Evidence {
    fn in_error(&self) -> String {
        let subject = &self.subject;
        match self.doubt {
            Doubt::NamedLikeTarget => format!("column {subject} is named like a target"),
            Doubt::Words => format!("column {subject} holds words, which may be the classes"),
            Doubt::LikeClasses => format!("column {subject} looks like classes, and the last does not"),
            Doubt::RowCounter => format!("column {subject} counts the rows"),
            Doubt::SerialNumbers => format!("column {subject} looks like serial numbers"),
            Doubt::CopyOfTarget => format!("column {subject} tells the target by itself, and may be a copy of it"),
            Doubt::OneHotFirst => format!("each row has exactly one high value in its first {subject} columns"),
            Doubt::OneHotLast => format!("each row has exactly one high value in its last {subject} columns"),
            Doubt::CodesBeforePixels => {
                "the first column holds whole numbers, and all the others look like pixels".into()
            }
            Doubt::LastPixel => "its last value may be a pixel like the others".into(),
            Doubt::Blocks => "blank lines divide it into blocks".into(),
            Doubt::Wide => "it is wide, and its last row looks like classes".into(),
            Doubt::CountsLine => format!("its first line, `{subject}`, may count the rows and columns below it"),
        }
    }
}

choices! {
    /// What one reading makes of the thing in doubt.
    pub enum Meaning {
        Target = "target",
        Classes = "classes",
        LastIsTarget = "last-is-target",
        LeftOut = "left-out",
        LeftOutLastIsTarget = "left-out-last-is-target",
        Input = "input",
        NoTarget = "no-target",
        ClassPerFile = "class-per-file",
        ClassPerBlock = "class-per-block",
        SamplePerColumn = "sample-per-column",
        SamplePerRow = "sample-per-row",
        Counts = "counts",
        Sample = "sample",
    }
}

impl Meaning {
    fn in_error(self) -> &'static str {
        match self {
            Self::Target => "that column is the target",
            Self::Classes => "those are the classes",
            Self::LastIsTarget => "the last column is the target, and the others are inputs",
            Self::LeftOut => "it is left out",
            Self::LeftOutLastIsTarget => "they are left out, and the last column is the target",
            Self::Input => "it is an input",
            Self::NoTarget => "there is no target",
            Self::ClassPerFile => "each file is a class",
            Self::ClassPerBlock => "each block is a class",
            Self::SamplePerColumn => "each column is a sample",
            Self::SamplePerRow => "each row is a sample",
            Self::Counts => "it counts them",
            Self::Sample => "it is a sample like the others",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Ambiguity {
    pub file: String,
    pub evidence: Evidence,
    /// Each reading: the line of the dataset's table that chooses it, and what it means.
    pub readings: [(String, Meaning); 2],
}

#[derive(Debug)]
pub enum ReadFailure {
    Broken(Problem),
    Ambiguous(Box<Ambiguity>),
}

impl ReadFailure {
    pub fn ambiguous(file: &str, evidence: impl Into<Evidence>, readings: [(String, Meaning); 2]) -> Self {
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
                let lines = readings.map(|(line, meaning)| format!("{line}  # {}", meaning.in_error())).join("\n");
                Self::new(format!("{file} can be read in two ways: {}", evidence.in_error()))
                    .help(format!("add one of these lines to the dataset's table:\n{lines}"))
            }
        }
    }
}
