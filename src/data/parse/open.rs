//! Opening a file as a table. Whatever is not a plain table is first rewritten as one.

use std::borrow::Cow;

use super::dialect::{Dialect, Hints};
use super::formats::{self, Rewritten};
use super::records::Separator;
use super::rows::{self, Passage};
use super::survey::TextPlan;
use super::table::CellTable;
use super::workbook;
use crate::base::error::{Problem, counted};
use crate::data::ambiguity::ReadFailure;
use crate::data::inputs::encoding_of;
use crate::data::note::ReadingNote;

/// Whether a text that begins like this can be read a passage at a time.
pub fn is_plain(head: &str) -> bool {
    formats::suspect(head).is_none()
}

pub fn table<'a>(
    name: &'a str,
    bytes: &'a [u8],
    dialect: &Dialect,
    hints: Hints,
) -> Result<CellTable<'a>, ReadFailure> {
    let is_transposed = dialect.transpose == Some(true);
    // A transposed table has its names in the first column, and every line is data.
    let mut own = Dialect { header: if is_transposed { Some(false) } else { dialect.header }, ..dialect.clone() };
    let mut notes = Vec::new();
    let mut declared_targets = 0;
    let text = if workbook::is_workbook(bytes) {
        let sheet = workbook::as_text(name, bytes, dialect.sheet.as_deref())?;
        notes.extend(sheet.chosen.map(ReadingNote::Sheet));
        own.separator = sheet.separator.or(own.separator);
        Cow::Owned(sheet.text)
    } else {
        let (text, encoding, _) = dialect.encoding.unwrap_or_else(|| encoding_of(bytes, hints.region)).decode(bytes);
        if dialect.encoding.is_none() && !encoding.name().starts_with("UTF") {
            notes.push(ReadingNote::Encoding(encoding.name()));
        }
        let text = without_lone_returns(text);
        match formats::rewrite(name, &text, dialect, hints)? {
            Some((format, Rewritten { text, separator, header, targets })) => {
                notes.push(ReadingNote::Format(format));
                own = Dialect { separator: separator.or(own.separator), header: header.or(own.header), ..own };
                declared_targets = targets;
                Cow::Owned(text)
            }
            None => text,
        }
    };
    let plan = TextPlan::survey(name, &text, &own)?;
    let mut table = rows::read(&plan, Passage { name, text, first_line: 1, start: plan.start })?;
    table.notes.splice(..0, notes);
    table.declared_targets = declared_targets.min(table.width - 1);
    Ok(if is_transposed { table.transposed(dialect.header) } else { table })
}

/// Rows may end in a lone CR anyway, but the formats are told apart by `str::lines`, which needs LF.
fn without_lone_returns(text: Cow<str>) -> Cow<str> {
    let head = &text.as_bytes()[..text.len().min(1 << 16)];
    let has_one = memchr::memchr_iter(b'\r', head).any(|at| text.as_bytes().get(at + 1) != Some(&b'\n'));
    if has_one { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// A file that holds the targets of `samples` samples: on a line each, perhaps under a header, or all on one line.
pub fn target_table<'a>(
    name: &'a str,
    bytes: &'a [u8],
    of_inputs: &Dialect,
    hints: Hints,
    samples: usize,
) -> Result<CellTable<'a>, ReadFailure> {
    let open = |separator, header| {
        let dialect = Dialect { separator, header: Some(header), encoding: of_inputs.encoding, ..Dialect::default() };
        table(name, bytes, &dialect, hints)
    };
    // `big apple` and `2,5` are one target each, unless the line only makes sense as several.
    let is_one_column = |table: &CellTable| {
        let cells = || table.cells.iter().skip(1);
        let is_label = |cell: &f64| !table.text(*cell).contains([',', '\t']) && !is_list(&table.text(*cell));
        let is_pair = |cell: &f64| [0.1, 1.0, 0.0, 1.1, -1.1].contains(cell);
        let could_be_pairs = bytes.contains(&b',') && cells().all(is_pair);
        table.width == 1 && table.rows() >= samples && cells().filter(|c| c.is_nan()).all(is_label) && !could_be_pairs
    };
    let separator = open(Some(Separator::Semicolon), false).is_ok_and(|table| is_one_column(&table));
    let separator = separator.then_some(Separator::Semicolon);
    let whole = open(separator, false)?;
    match whole.rows() {
        rows if rows == samples => Ok(whole),
        rows if rows == samples + 1 && whole.cells[..whole.width].iter().any(|cell| cell.is_nan()) => {
            let named = open(separator, true)?;
            let name_recurs = whole.cells[whole.width..].iter().any(|cell| cell.to_bits() == whole.cells[0].to_bits());
            if named.rows() == samples && !name_recurs { Ok(named) } else { Err(mismatch(name, rows, samples)) }
        }
        _ if whole.width == samples => Ok(whole.transposed(Some(false))),
        rows => Err(mismatch(name, rows, samples)),
    }
}

/// `1 0 0` or `7 apple`, as against `big apple` and `class 1`.
fn is_list(text: &str) -> bool {
    text.split_once(' ').is_some_and(|(first, _)| first.parse::<f64>().is_ok())
}

fn mismatch(name: &str, rows: usize, samples: usize) -> ReadFailure {
    Problem::new(format!("{name} has {}, and the data has {}", counted(rows, "row"), counted(samples, "sample")))
        .help("give one target for each sample, in the same order")
        .into()
}
