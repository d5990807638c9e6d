//! What was decided in reading a file, for its owner to check.

use crate::base::choice::choices;

choices! {
    /// The kinds of text that are not plain tables.
    pub enum FileFormat {
        Arff = "arff",
        Libsvm = "libsvm",
        Fann = "fann",
        Markdown = "markdown",
        Array = "array",
        /// A table under a line that counts its rows and columns.
        Counted = "counted",
    }
}

choices! {
    /// Why a column is not an input.
    pub enum LeftOut {
        RowNumbers = "row-numbers",
        Identifiers = "identifiers",
        Bias = "bias",
        Remarks = "remarks",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ColumnTitle {
    /// From 1.
    pub position: usize,
    pub name: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReadingNote {
    Format(FileFormat),
    /// A legacy encoding that was detected, and so may be the wrong one.
    Encoding(&'static str),
    Sheet(String),
    SkippedLines(Vec<usize>),
    Comments(usize),
    Transposed,
    TotalRow,
    DroppedRows(usize),
    LeftOut(ColumnTitle, LeftOut),
    /// An input that could be taken for row numbers.
    CountingInput(ColumnTitle),
    /// The words for 0 and for 1.
    WordInput(ColumnTitle, [String; 2]),
    /// The target, where it is not the last column and the spec does not name it.
    Target(ColumnTitle),
    ColumnPerClass(Vec<ColumnTitle>),
    NeuronPerColumn(Vec<ColumnTitle>),
    ClassPerBlock,
    ClassPerFile,
    NumberedGlyphs,
    /// Samples with equal inputs and different classes, and the numbers of two such, from 1.
    Contradictions {
        count: usize,
        example: [usize; 2],
    },
}
