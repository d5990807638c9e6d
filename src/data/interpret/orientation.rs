//! Which cells are samples at all: rows or columns, and not a row of totals.

use super::evidence::{FEWEST_ROWS, all_binary, view};
use super::headings::{Heading, heading, names_a_total};
use super::options::ColumnOptions;
use super::roles::spec_line;
use crate::data::ambiguity::{Doubt, Meaning, ReadFailure};
use crate::data::labels::Labels;
use crate::data::note::ReadingNote;
use crate::data::parse::CellTable;

/// Turns a table whose rows are clearly named as inputs and a target. Without names, a wide table
/// whose last row looks more like classes than its last column does is ambiguous.
pub fn samples_in_rows<'a>(
    table: CellTable<'a>,
    transpose: Option<bool>,
    options: &ColumnOptions,
) -> Result<CellTable<'a>, ReadFailure> {
    let rows = table.rows();
    if transpose.is_some() || table.header.is_some() || table.declared_targets > 0 || rows < 2 {
        return Ok(table);
    }
    let first = view(&table, 0);
    let has_names = first.is_words() && first.is_distinct();
    let row_heading = |row: usize| heading(Some(&table.text(table.cell(row, 0))));
    if has_names
        && row_heading(0) == Heading::Input
        && matches!(row_heading(rows - 1), Heading::Target | Heading::TargetLetter)
    {
        return Ok(table.transposed(Some(true)));
    }
    let columns: Vec<_> = (usize::from(has_names)..table.width).collect();
    if options.target.is_some() || options.inputs.is_some() || columns.len() <= rows.max(FEWEST_ROWS) {
        return Ok(table);
    }
    let holds_classes = |row: usize| {
        let texts: Vec<_> = columns.iter().map(|&column| table.text(table.cell(row, column))).collect();
        let labels = Labels::from_cells(texts.iter().map(String::as_str));
        labels.look_like_classes() && labels.distinct(1).is_none() && labels.distinct(columns.len() / 2).is_some()
    };
    if holds_classes(rows - 1) && !(0..rows - 1).any(holds_classes) && !all_binary(&table, &columns) {
        let in_rows = spec_line("target", &[if has_names { 0 } else { table.width - 1 }]);
        let readings = [("transpose = true".into(), Meaning::SamplePerColumn), (in_rows, Meaning::SamplePerRow)];
        return Err(ReadFailure::ambiguous(table.file(), Doubt::Wide, readings));
    }
    Ok(table)
}

/// Joins the columns of a file of targets, but for row numbers before them, to the samples.
pub fn with_targets<'a>(table: CellTable<'a>, targets: CellTable<'a>) -> CellTable<'a> {
    let first = view(&targets, 0);
    let is_index = first.heading() == Heading::Identifier || (targets.rows() > 2 && first.numbers_the_rows());
    let columns: Vec<_> = (usize::from(targets.width > 1 && is_index)..targets.width).collect();
    CellTable { declared_targets: columns.len(), ..table.beside(targets, columns) }
}

/// A spreadsheet's last row, if it begins with a word such as `Total` that no other row has.
pub fn drop_total_row(table: &mut CellTable) {
    let Some(last) = table.rows().checked_sub(1).filter(|&last| last > 1) else { return };
    let cell = table.cell(last, 0);
    if cell.is_nan()
        && names_a_total(table.words.text(cell))
        && view(table, 0).values().filter(|value| value.to_bits() == cell.to_bits()).count() == 1
    {
        table.cells.truncate(last * table.width);
        table.notes.push(ReadingNote::TotalRow);
    }
}
