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
use crate::base::error::Problem;
use crate::base::limits;
use crate::data::inputs::decode;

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
        const PIECE: usize = 1 << 17;
        let bytes = block.text.as_bytes();
        let mut bounds = vec![block.start];
        while let Some(&last) = bounds.last().filter(|&&last| last < bytes.len()) {
            let from = bytes.len().min(last + PIECE);
            bounds.push(bytes[from..].iter().position(|&byte| byte == b'\n').map_or(bytes.len(), |at| from + at + 1));
        }
        let reader = body::Reader::new(self, block, selection);
        // A few pieces at a time, each added to the whole while the next are read, so that their memory is reused.
        let (mut x, mut pieces, mut last) = (Vec::new(), Vec::new(), Vec::<body::Piece>::new());
        let ranges: Vec<_> = bounds.windows(2).map(|ends| ends[0]..ends[1]).collect();
        for wave in ranges.chunks(4 * rayon::current_num_threads()).chain([&[][..]]) {
            let read = || wave.par_iter().map(|range| reader.read(range.clone())).collect::<Vec<_>>();
            let append = || last.iter_mut().for_each(|piece| x.extend_from_slice(&std::mem::take(&mut piece.x)));
            let (next, ()) = rayon::join(read, append);
            pieces.extend(std::mem::replace(&mut last, next.into_iter().collect::<Result<_, _>>()?));
            let coming: usize = last.iter().map(|piece| piece.x.len()).sum();
            if x.len() + coming > limits::CELLS {
                return Err(too_many_cells());
            }
            if pieces.is_empty() {
                x.reserve(
                    (coming + coming / 16).saturating_mul(ranges.len()).div_ceil(wave.len().max(1)).min(limits::CELLS),
                );
            }
        }
        reader.join(x, pieces, any_labels)
    }
}
