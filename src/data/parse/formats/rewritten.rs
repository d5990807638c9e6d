//! A plain table that stands for a file in another format.

use crate::base::error::Problem;
use crate::base::limits;
use crate::data::parse::records::{Separator, quoted_cell};
use crate::data::parse::table::too_many_cells;

#[derive(Default)]
pub struct Rewritten {
    pub text: String,
    /// These two are None where the format leaves them open.
    pub separator: Option<Separator>,
    pub header: Option<bool>,
    /// How many of the last columns the format declares to be targets.
    pub targets: usize,
}

/// Writes rows with semicolons, each on the line that it came from unless that line is taken.
#[derive(Default)]
pub struct RewrittenRows {
    text: String,
    lines: usize,
    cells: usize,
}

impl RewrittenRows {
    /// `line` counts from 0.
    pub fn row<S: AsRef<str>>(&mut self, line: usize, cells: impl IntoIterator<Item = S>) -> Result<(), Problem> {
        // Blank lines would be taken for the ends of blocks; a line of empty cells is only passed over.
        (self.lines..line).for_each(|_| self.text.push_str(";\n"));
        self.lines = self.lines.max(line) + 1;
        for (at, cell) in cells.into_iter().enumerate() {
            self.text.extend((at > 0).then_some(';'));
            self.text.push_str(&quoted_cell(cell.as_ref()));
            self.cells += 1;
        }
        self.text.push('\n');
        if self.cells > 2 * limits::CELLS { Err(too_many_cells()) } else { Ok(()) }
    }

    pub fn finish(self, header: Option<bool>, targets: usize) -> Rewritten {
        Rewritten { text: self.text, separator: Some(Separator::Semicolon), header, targets }
    }
}

/// A problem with `part`, which is a slice of `text`.
pub fn problem_at(name: &str, text: &str, part: &str, message: impl Into<String>) -> Problem {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    Problem::new(message).at(name, text, 1, start..start + part.len())
}

/// The trimmed lines that are neither blank nor comments, each with its number from 0.
pub fn content_lines(text: &str, comment: char) -> impl Iterator<Item = (usize, &str)> + Clone {
    text.lines().map(str::trim).enumerate().filter(move |(_, line)| !line.is_empty() && !line.starts_with(comment))
}
