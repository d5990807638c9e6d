//! One sheet of an `.xlsx` workbook, as the text that it would be saved as.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use crate::base::digits::shortest;
use crate::base::error::{Problem, quoted, suggestion};
use crate::base::limits;

/// An `.xlsx` file is a ZIP archive.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The named sheet, or the first with a number in it, with semicolons and a line for each row.
/// Its name comes too if there was a choice.
pub fn as_text(name: &str, bytes: &[u8], wanted: Option<&str>) -> Result<(String, Option<String>), Problem> {
    let broken = |error: XlsxError| {
        Problem::new(format!("cannot read {name} as an .xlsx workbook: {error}"))
            .help("save it again as .xlsx, or as CSV")
    };
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let sheets = workbook.sheet_names();
    if let Some(wanted) = wanted.filter(|wanted| !sheets.iter().any(|sheet| sheet == wanted)) {
        return Err(Problem::new(format!("{name} has no sheet {}", quoted(wanted))).help(suggestion(wanted, &sheets)));
    }
    for sheet in sheets.iter().filter(|sheet| wanted.is_none_or(|wanted| wanted == *sheet)) {
        // Cell by cell: a whole range is stored densely, and one stray cell can make it enormous.
        let mut cells = match workbook.worksheet_cells_reader(sheet) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(broken)?,
        };
        let (mut text, mut at, mut has_number) = (String::new(), (0, 0), false);
        while let Some(cell) = cells.next_cell().map_err(broken)? {
            let (row, column) = cell.get_position();
            let Some(value) = as_cell(cell.get_value()) else { continue };
            if row > 1 << 20 || column > 1 << 14 || (row, column) < at || text.len() as u64 > limits::DATA_BYTES / 4 {
                return Err(Problem::new(format!("the sheet {} of {name} is damaged or too large", quoted(sheet)))
                    .help("save it as CSV"));
            }
            has_number |= super::number(&value).is_some();
            text.extend((at.0..row).map(|_| '\n'));
            text.extend((if row > at.0 { 0 } else { at.1 }..column).map(|_| ';'));
            text.push_str(&value);
            at = (row, column);
        }
        if has_number {
            return Ok((text, (sheets.len() > 1).then(|| sheet.clone())));
        }
    }
    Err(Problem::new(format!("{name} has no sheet with numbers"))
        .help("put one sample in each row: its inputs, then its target"))
}

fn as_cell(value: &DataRef) -> Option<String> {
    let words = |text: &str| {
        let text = text.replace(['\r', '\n'], " ");
        if text.contains([';', '"']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
    };
    Some(match value {
        DataRef::Empty => return None,
        DataRef::Int(value) => value.to_string(),
        // A fourth decimal keeps 1.234 from looking like thousands beside a cell typed with a comma.
        DataRef::Float(value) => {
            Some(shortest(*value)).map(|text| if super::cell::could_be_thousands(&text) { text + "0" } else { text })?
        }
        DataRef::Bool(value) => value.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => words(text),
        DataRef::SharedString(text) => words(text),
        // Spreadsheets turn 1.5 into the first of May. Its serial number must not pass for data.
        DataRef::DateTime(_) => "(a date)".into(),
        DataRef::Error(error) => error.to_string(),
    })
}
