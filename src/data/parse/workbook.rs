//! One sheet of a workbook, as the text that it would be saved as.

use std::io::Cursor;

use calamine::{Data, Dimensions, Reader, SheetType, SheetVisible, Sheets, open_workbook_auto_from_rs};

use super::records::{Separator, quoted_cell};
use super::words::{DATE, UNCOMPUTED};
use crate::base::digits::shortest;
use crate::base::error::{Problem, quoted, suggestion};
use crate::base::limits;
use crate::data::number::{could_be_thousands, number};

/// `.xlsx` and `.ods` are ZIP archives, and `.xls` is a compound file.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub struct SheetText {
    /// A line for each row.
    pub text: String,
    /// None where the lines are the user's own.
    pub separator: Option<Separator>,
    /// The sheet's name, if the workbook has others.
    pub chosen: Option<String>,
}

/// Those that are not empty, by row and column.
type SheetCells = Vec<((u32, u32), String)>;
type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

const MOST_BYTES: usize = limits::DATA_BYTES as usize / 4;

/// The named sheet, or else the first visible one that holds data.
pub fn as_text(name: &str, bytes: &[u8], wanted: Option<&str>) -> Result<SheetText, Problem> {
    let broken = |error: calamine::Error| {
        Problem::new(format!("cannot read {name} as a workbook: {error}")).help("save it again as .xlsx, or as CSV")
    };
    let mut workbook = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(broken)?;
    let names = workbook.sheet_names();
    if let Some(wanted) = wanted.filter(|wanted| !names.iter().any(|sheet| sheet == wanted)) {
        return Err(Problem::new(format!("{name} has no sheet {}", quoted(wanted))).help(suggestion(wanted, &names)));
    }
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| {
        sheet.typ == SheetType::WorkSheet && wanted.map_or(sheet.visible == SheetVisible::Visible, |w| w == sheet.name)
    });
    let mut without_numbers = None;
    for sheet in sheets {
        let (mut cells, merged) = read_cells(&mut workbook, &sheet.name).map_err(broken)?;
        spread(&mut cells, &merged);
        let pasted = is_pasted_text(&cells);
        let text = lines(&cells, pasted).ok_or_else(|| {
            Problem::new(format!("the sheet {} of {name} is damaged or too large", quoted(&sheet.name)))
                .help("save it as CSV")
        })?;
        let separator = (!pasted).then_some(Separator::Semicolon);
        let found = SheetText { text, separator, chosen: (names.len() > 1).then_some(sheet.name) };
        if pasted || cells.iter().any(|(_, text)| number(text).is_some() || text == "true" || text == UNCOMPUTED) {
            return Ok(found);
        }
        without_numbers = without_numbers.or((cells.len() > 1).then_some(found));
    }
    without_numbers.ok_or_else(|| {
        Problem::new(format!("{name} has no visible sheet with data"))
            .help("put one sample in each row: its inputs, then its target; a hidden sheet is read if `sheet` names it")
    })
}

/// The cells, and the ranges that are merged.
fn read_cells(workbook: &mut Workbook, sheet: &str) -> Result<(SheetCells, Vec<Dimensions>), calamine::Error> {
    let mut cells = SheetCells::new();
    if let Sheets::Xlsx(workbook) = workbook {
        // Cell by cell: a whole range is stored densely, and one stray cell can make it enormous.
        let merged = workbook.merge_cells_by_sheet_name(sheet)?;
        let mut reader = workbook.worksheet_cells_reader(sheet)?;
        let mut size = 0;
        while let Some(cell) = reader.next_cell_with_formula_metadata()?.filter(|_| size <= MOST_BYTES) {
            let text = as_cell(&cell.value.into()).or(cell.formula.map(|_| UNCOMPUTED.into()));
            size += text.as_ref().map_or(0, |text| text.len() + 1);
            cells.extend(text.map(|text| (cell.pos, text)));
        }
        return Ok((cells, merged));
    }
    let position = |start: Option<(u32, u32)>, row: usize, column: usize| {
        let (top, left) = start.unwrap_or_default();
        (top + row as u32, left + column as u32)
    };
    let (values, formulas) = (workbook.worksheet_range(sheet)?, workbook.worksheet_formula(sheet)?);
    for (row, column, value) in values.used_cells() {
        cells.extend(as_cell(value).map(|text| (position(values.start(), row, column), text)));
    }
    let with_formula = formulas.used_cells().map(|(row, column, _)| position(formulas.start(), row, column));
    let uncomputed = with_formula.filter(|&at| values.get_value(at).is_none_or(|value| *value == Data::Empty));
    cells.extend(uncomputed.map(|at| (at, UNCOMPUTED.into())));
    let merged = if let Sheets::Xls(workbook) = workbook { workbook.merge_cells_by_sheet_name(sheet)? } else { vec![] };
    Ok((cells, merged))
}

/// Gives each cell of a merged range the range's text, and sorts the cells. A title, which is alone
/// in its row, is not spread sideways, and neither is a number.
fn spread(cells: &mut SheetCells, merged: &[Dimensions]) {
    const MOST_COPIES: usize = 1 << 20;
    cells.sort_by_key(|&(at, _)| at);
    let last_row = cells.last().map_or(0, |&((row, _), _)| row);
    let mut copies = SheetCells::new();
    for &Dimensions { start, end } in merged {
        let Ok(found) = cells.binary_search_by_key(&start, |&(at, _)| at) else { continue };
        let text = &cells[found].1;
        let neighbours = [found.wrapping_sub(1), found + 1].into_iter().filter_map(|at| cells.get(at));
        let is_name = number(text).is_none() && neighbours.into_iter().any(|((row, _), _)| *row == start.0);
        let columns = start.1..=if is_name { end.1 } else { start.1 };
        let places = (start.0..=end.0.min(last_row)).flat_map(|row| columns.clone().map(move |column| (row, column)));
        let room = if text.len() > 256 { 0 } else { MOST_COPIES - copies.len() };
        copies.extend(places.take(room).map(|at| (at, text.clone())));
    }
    cells.append(&mut copies);
    cells.sort_by_key(|&(at, _)| at);
    cells.dedup_by_key(|&mut (at, _)| at);
}

/// Whether a whole CSV has been pasted into one column.
fn is_pasted_text(cells: &SheetCells) -> bool {
    let is_row = |text: &str| {
        number(text).is_none() && text.split([',', ';', '\t', ' ']).filter(|part| number(part).is_some()).count() > 0
    };
    cells.iter().all(|((_, column), _)| *column == cells[0].0.1)
        && cells.iter().filter(|(_, text)| is_row(text)).count() * 2 > cells.len()
}

/// Every row that is not blank has a cell for each column. None if that is too much text.
fn lines(cells: &SheetCells, as_typed: bool) -> Option<String> {
    let last_column = cells.iter().map(|&((_, column), _)| column).max().unwrap_or(0);
    let (mut text, mut line) = (String::new(), 0);
    for row in cells.chunk_by(|a, b| a.0.0 == b.0.0) {
        let number = row[0].0.0;
        if number > 1 << 20 || last_column > 1 << 14 {
            return None;
        }
        text.extend((line..number).map(|_| '\n'));
        line = number;
        if as_typed {
            text.push_str(&row[0].1);
        } else {
            let mut reached = 0;
            for ((_, column), cell) in row {
                text.extend((reached..*column).map(|_| ';'));
                text.push_str(&quoted_cell(cell));
                reached = *column;
            }
            text.extend((reached..last_column).map(|_| ';'));
        }
        if text.len() >= MOST_BYTES {
            return None;
        }
    }
    Some(text)
}

fn as_cell(value: &Data) -> Option<String> {
    Some(match value {
        Data::Empty => return None,
        Data::Int(value) => value.to_string(),
        // A fourth decimal keeps 1.234 from looking like thousands beside a cell typed with a comma.
        Data::Float(value) => {
            Some(shortest(*value)).map(|text| if could_be_thousands(&text) { text + "0" } else { text })?
        }
        Data::Bool(value) => value.to_string(),
        Data::String(text) => text.replace(['\r', '\n'], " "),
        // Spreadsheets turn 1.5 into the first of May. Its serial number must not pass for data.
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE.into(),
        Data::Error(error) => error.to_string(),
    })
}
