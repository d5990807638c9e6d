//! Finding what sets the cells of a file apart.

use super::records::Separator;
use super::sample::{SampledLine, commonest, sample, typical};
use crate::base::choice::Choice;
use crate::data::number::{number, parse};

/// The separator that explains the first lines of `text[start..]` best.
pub fn guess(text: &str, start: usize) -> Separator {
    let fault = |&separator: &Separator| {
        let mut lines = sample(text, start, separator);
        lines.retain(|line| !line.is_comment);
        fault_of(typical(&lines), separator)
    };
    Separator::ALL.iter().copied().min_by_key(fault).unwrap_or(Separator::Comma)
}

/// Compared from the first part on: broken rows; a single column; a separator that also occurs
/// inside numbers or labels; text that is not a number.
fn fault_of(lines: &[SampledLine], separator: Separator) -> (usize, bool, bool, usize) {
    let width = commonest(lines.iter().map(|line| line.cells.len()));
    let is_number = |cell: &String| parse(cell, None).is_some();
    let broken = |line: &&SampledLine| {
        line.cells.len() != width || !line.cells.iter().any(is_number) || line.cells.iter().any(|cell| is_glued(cell))
    };
    let words = lines.iter().flat_map(|line| &line.cells).filter(|cell| !is_number(cell));
    let letters: usize = words.flat_map(|cell| cell.split_whitespace()).map(str::len).sum();
    // For each line, since another separator may find other lines typical.
    let word_length = 1000 * letters / lines.len().max(1);
    (
        lines.iter().filter(broken).count(),
        width < 2,
        !matches!(separator, Separator::Semicolon | Separator::Tab),
        word_length,
    )
}

/// Whether the cell is a number and something more with a separator between: a sign of the wrong split.
fn is_glued(cell: &str) -> bool {
    let Some(at) = cell.find([' ', '\t', ';', ',', '|']).filter(|_| number(cell).is_none()) else {
        return false;
    };
    let (first, rest) = cell.split_at(at);
    // A single space and a word may be a label, such as `1 класс`.
    let label = rest.starts_with(' ') && rest[1..].starts_with(char::is_alphabetic);
    number(first).is_some() && !label
}
