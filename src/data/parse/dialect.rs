//! What is known about a file before it is opened.

use encoding_rs::Encoding;

use super::records::Separator;
use crate::data::number::Decimal;

/// What the spec says about a file, for the cases that the file itself leaves open.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Dialect {
    pub separator: Option<Separator>,
    pub decimal: Option<Decimal>,
    pub header: Option<bool>,
    /// Lines to pass over at the top.
    pub skip: usize,
    pub sheet: Option<String>,
    pub encoding: Option<&'static Encoding>,
    /// Whether each sample is a column.
    pub transpose: Option<bool>,
}

#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// See `encoding_of`.
    pub region: Option<&'static str>,
    /// How many inputs are expected: a sparse format leaves out the last ones where they are zero.
    pub inputs: usize,
}
