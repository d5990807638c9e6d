//! Cells of the CSV files that we write.

use super::number::number;
use crate::base::digits::push_shortest;

/// A line under construction. Every cell is followed by a comma, and `end` turns the last into a line break.
pub trait Line {
    fn raw(&mut self, cell: &[u8]) -> &mut Self;
    fn number(&mut self, value: f64) -> &mut Self;
    fn whole(&mut self, value: u64) -> &mut Self;
    fn end(&mut self);

    /// Empty for None.
    #[inline]
    fn maybe(&mut self, value: Option<f64>) -> &mut Self {
        match value {
            Some(value) => self.number(value),
            None => self.raw(b""),
        }
    }

    fn text(&mut self, text: &str) -> &mut Self {
        self.raw(&escaped(text))
    }

    fn texts<S: AsRef<str>>(&mut self, texts: impl IntoIterator<Item = S>) -> &mut Self {
        texts.into_iter().fold(self, |line, text| line.text(text.as_ref()))
    }

    #[inline]
    fn numbers(&mut self, values: &[f64]) -> &mut Self {
        values.iter().fold(self, |line, &value| line.number(value))
    }
}

impl Line for Vec<u8> {
    #[inline]
    fn raw(&mut self, cell: &[u8]) -> &mut Self {
        self.extend_from_slice(cell);
        self.push(b',');
        self
    }

    #[inline]
    fn number(&mut self, value: f64) -> &mut Self {
        push_shortest(self, value);
        self.push(b',');
        self
    }

    #[inline]
    fn whole(&mut self, value: u64) -> &mut Self {
        self.raw(itoa::Buffer::new().format(value).as_bytes())
    }

    #[inline]
    fn end(&mut self) {
        self.pop();
        self.push(b'\n');
    }
}

const CUTS: [char; 4] = [';', '\t', '\r', '\n'];

/// A sign by itself, as the classes `+` and `-` are, has nothing to work on.
fn is_formula(part: &str) -> bool {
    part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@'])
        && !matches!(part, "+" | "-")
        && number(part).is_none()
}

/// The text that `escaped` was given, from the cell that a CSV reader returns.
pub fn unguarded(cell: &str) -> String {
    let is_guarded = |rest: &&str| rest.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
    cell.split_inclusive(CUTS).map(|part| part.strip_prefix('\'').filter(is_guarded).unwrap_or(part)).collect()
}

/// The user's text as a cell that a spreadsheet shows and does not run. Where the list separator is
/// a semicolon or a tab, a spreadsheet cuts cells there, so what follows those is guarded too.
pub fn escaped(text: &str) -> Vec<u8> {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_') {
        return text.into();
    }
    let guarded: String =
        text.split_inclusive(CUTS).flat_map(|part| [if is_formula(part) { "'" } else { "" }, part]).collect();
    // Outside quotes, `#` could begin a comment when the file is read back.
    let quotes = if text.contains('#') { csv::QuoteStyle::Always } else { csv::QuoteStyle::Necessary };
    let mut writer = csv::WriterBuilder::new().quote_style(quotes).buffer_capacity(256).from_writer(Vec::new());
    writer.write_record([guarded]).expect("writing to memory cannot fail");
    let mut cell = writer.into_inner().expect("writing to memory cannot fail");
    cell.pop();
    cell
}
