//! From bytes to cells: tables as people save them, in any common separator, decimal mark and
//! encoding, in the formats of other programs, or in a workbook.

mod dialect;
mod formats;
mod open;
mod records;
mod rows;
mod sample;
mod separator;
mod survey;
mod table;
mod words;
mod workbook;

pub use dialect::{Dialect, Hints};
pub use open::{is_plain, table, target_table};
pub use records::Separator;
pub use rows::{Passage, read as read_rows};
pub use survey::TextPlan;
pub use table::{CellTable, too_many_cells};
pub use words::{DATE, UNCOMPUTED, WordKind};
pub use workbook::{as_text as sheet_as_text, is_workbook};
