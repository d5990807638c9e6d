//! Tables as people save them: any common separator, decimal mark and encoding, or a workbook.

mod body;
mod cell;
mod records;
mod separator;
mod survey;
mod workbook;

use std::borrow::Cow;

use rayon::prelude::*;

pub use body::{Block, Rows, too_many_cells};
pub use cell::{Decimal, number};
pub use records::Separator;
pub use survey::Shape;
pub use workbook::is_workbook;

use super::columns::Choices;
use super::{Remark, Selection};
use crate::error::Problem;
use crate::inputs::decode;

/// What the spec says about a file, for the cases that the file itself leaves open.
#[derive(Clone, Debug, Default)]
pub struct Dialect {
    pub separator: Option<Separator>,
    pub decimal: Option<Decimal>,
    pub header: Option<bool>,
    /// Lines to pass over at the top.
    pub skip: usize,
    pub sheet: Option<String>,
}

pub struct Table<'a> {
    name: &'a str,
    text: Cow<'a, str>,
    pub shape: Shape,
    /// The sheet that was read, where the workbook has others.
    sheet: Option<String>,
}

impl<'a> Table<'a> {
    pub fn open(name: &'a str, bytes: &'a [u8], dialect: &Dialect) -> Result<Self, Problem> {
        if is_workbook(bytes) {
            let (text, sheet) = workbook::as_text(name, bytes, dialect.sheet.as_deref())?;
            let shape =
                Shape::survey(name, &text, &Dialect { separator: Some(Separator::Semicolon), ..dialect.clone() })?;
            return Ok(Self { name, text: text.into(), shape, sheet });
        }
        let text = decode(bytes);
        Ok(Self { name, shape: Shape::survey(name, &text, dialect)?, text, sheet: None })
    }

    pub fn choices(&self) -> Choices<'_> {
        Choices {
            header: self.shape.header.as_deref(),
            columns: self.shape.columns.len(),
            row_numbers: self.shape.row_numbers,
        }
    }

    pub fn remarks(&self) -> Vec<Remark> {
        let skipped = (!self.shape.skipped.is_empty()).then(|| Remark::SkippedLines(self.shape.skipped.clone()));
        self.sheet.clone().map(Remark::Sheet).into_iter().chain(skipped).collect()
    }

    /// With `any_labels`, numbers and words may stand together among the targets.
    pub fn read(&self, selection: &Selection, any_labels: bool) -> Result<Rows, Problem> {
        self.shape.read(
            Block { name: self.name, text: &self.text, first_line: 1, start: self.shape.start },
            selection,
            any_labels,
        )
    }
}

impl Shape {
    /// Reads the rows of a block of text, on all cores.
    pub fn read(&self, block: Block, selection: &Selection, any_labels: bool) -> Result<Rows, Problem> {
        const PIECE: usize = 1 << 19;
        let bytes = block.text.as_bytes();
        let mut bounds = vec![block.start];
        while let Some(&last) = bounds.last().filter(|&&last| last < bytes.len()) {
            let from = bytes.len().min(last + PIECE);
            bounds.push(bytes[from..].iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |at| from + at + 1));
        }
        let reader = body::Reader::new(self, block, selection);
        let pieces: Vec<_> = bounds.par_windows(2).map(|ends| reader.read(ends[0]..ends[1])).collect();
        reader.join(pieces.into_iter().collect::<Result<_, _>>()?, any_labels)
    }
}
