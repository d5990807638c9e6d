//! One cell as a number.

use unicode_normalization::UnicodeNormalization;

use crate::base::choice::choices;

choices! {
    pub enum Decimal {
        Point = ".",
        Comma = ",",
    }
}

/// The number in a cell, whichever decimal mark it has. NaN and infinities are not numbers here.
pub fn number(cell: &str) -> Option<f64> {
    parse(cell, None).filter(|value| value.is_finite())
}

#[inline]
pub fn parse(cell: &str, decimal: Option<Decimal>) -> Option<f64> {
    match fast_float2::parse(cell) {
        Ok(value) if decimal != Some(Decimal::Comma) => Some(value),
        _ => parse_as_typeset(cell, decimal),
    }
}

/// Decimal commas, a typographic minus, and thousands set apart.
fn parse_as_typeset(cell: &str, decimal: Option<Decimal>) -> Option<f64> {
    let full_width = '０'..='９';
    if !cell.is_ascii() && cell.contains(|c| full_width.contains(&c)) {
        return parse(&cell.nfkc().collect::<String>(), decimal);
    }
    if !cell.starts_with(|c: char| c.is_ascii_digit() || "+-−–.,".contains(c)) || cell.ends_with(',') {
        return None;
    }
    let mark = match decimal.or_else(|| mark_of(cell)) {
        Some(Decimal::Comma) => ',',
        _ => '.',
    };
    let (whole, fraction) = cell.split_once(mark).unwrap_or((cell, ""));
    let mut groups = whole.split(|c| c != mark && matches!(c, ' ' | '\u{a0}' | '\u{202f}' | ',' | '.'));
    let first = groups.next()?;
    let mut plain = String::with_capacity(cell.len() + 1);
    let ascii = |c| if matches!(c, '−' | '–') { '-' } else { c };
    plain.extend(first.chars().map(ascii));
    for group in groups {
        let leading = first.trim_start_matches(['+', '-', '−', '–']);
        if group.len() != 3 || !(1..=3).contains(&leading.len()) || leading.starts_with('0') {
            return None;
        }
        plain.push_str(group);
    }
    if whole.len() < cell.len() {
        plain.push('.');
        plain.extend(fraction.chars().map(ascii));
    }
    fast_float2::parse(plain).ok()
}

/// The last comma or point of a cell is its decimal mark.
pub fn mark_of(cell: &str) -> Option<Decimal> {
    cell.bytes().rev().find_map(|byte| match byte {
        b',' => Some(Decimal::Comma),
        b'.' => Some(Decimal::Point),
        _ => None,
    })
}

/// Whether the cell's only mark could as well set thousands apart, as in `1,234`.
pub fn could_be_thousands(cell: &str) -> bool {
    let digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
    let parts = cell.trim_start_matches(['+', '-', '−', '–']).split_once([',', '.']);
    parts.is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len()) && !whole.starts_with('0') && rest.len() == 3 && digits(whole) && digits(rest)
    })
}

/// The number that `1,234` or `1.234.567` is if its marks set thousands apart.
pub fn as_thousands(text: &str) -> Option<f64> {
    let mark = mark_of(text)?;
    parse_as_typeset(text, Some(if mark == Decimal::Comma { Decimal::Point } else { Decimal::Comma }))
        .filter(|_| !(text.contains(',') && text.contains('.')))
}

/// What programs and people write where a value is missing or could not be computed.
pub fn is_missing(cell: &str) -> bool {
    const WORDS: [&str; 9] = ["nan", "-nan", "na", "n/a", "null", "?", "inf", "-inf", "-nan(ind)"];
    WORDS.iter().any(|word| cell.eq_ignore_ascii_case(word)) || is_spreadsheet_error(cell)
}

/// `#N/A`, `#DIV/0!`, `#ЗНАЧ!`: these begin like comments, but stand in rows of data.
pub fn is_spreadsheet_error(cell: &str) -> bool {
    cell.strip_prefix('#').is_some_and(|code| {
        code.starts_with(char::is_uppercase)
            && !code.contains(|c: char| c.is_lowercase() || c == ' ')
            && (code.ends_with(['!', '?']) || code.contains('/'))
    })
}
