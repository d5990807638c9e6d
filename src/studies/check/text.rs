//! A log's text as lines of numbers, each number with the digits that it was printed with.

use std::ops::Range;

use crate::base::digits::decade;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Printed {
    pub value: f64,
    /// The power of ten of its last digit.
    pub last_place: i32,
}

impl Printed {
    pub fn significant_digits(self) -> i32 {
        if self.value.is_normal() { decade(self.value) - self.last_place + 1 } else { 0 }
    }

    pub fn is_whole(self) -> bool {
        self.last_place == 0 && self.value.is_finite()
    }
}

/// A line that has numbers.
pub struct NumberLine {
    /// From 1.
    pub line: usize,
    /// Hashes of all its letters, and of its first word.
    pub words: u64,
    pub first_word: u64,
    pub numbers: Range<usize>,
}

pub struct LogText {
    pub text: String,
    pub has_decimal_commas: bool,
    pub lines: Vec<NumberLine>,
    pub numbers: Vec<Printed>,
}

fn digits(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| byte.is_ascii_digit()).count()
}

/// Commas mark decimals if they stand between digits more often than points do, and do not chain as in `1,2,3`.
fn has_decimal_commas(text: &str) -> bool {
    let bytes = &text.as_bytes()[..text.len().min(1 << 18)];
    let is_mark = |at: usize, mark: u8| {
        at > 0 && bytes.get(at) == Some(&mark) && bytes[at - 1].is_ascii_digit() && digits(&bytes[at + 1..]) > 0
    };
    let marks = |mark: u8| (0..bytes.len()).filter(move |&at| is_mark(at, mark));
    let chained = marks(b',').filter(|&at| is_mark(at + 1 + digits(&bytes[at + 1..]), b',')).count();
    marks(b',').count() > marks(b'.').count() + 4 * chained
}

/// The number that `text` begins with, and its length in bytes.
pub fn leading_number(text: &str, has_decimal_commas: bool) -> Option<(Printed, usize)> {
    let rest = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    let sign = if rest.len() < text.len() && !text.starts_with('+') { -1.0 } else { 1.0 };
    let bytes = rest.as_bytes();
    let found = |value: f64, last_place, length| {
        Some((Printed { value: sign * value, last_place }, text.len() - rest.len() + length))
    };
    for name in ["nan(ind)", "nan", "infinity", "inf", "1.#inf", "1.#ind", "1.#qnan"] {
        let is_named = bytes.get(..name.len()).is_some_and(|head| head.eq_ignore_ascii_case(name.as_bytes()));
        if is_named && !rest[name.len()..].starts_with(char::is_alphabetic) {
            return found(f64::NAN, 0, name.len() + digits(&bytes[name.len()..]));
        }
    }
    let whole = digits(bytes);
    let has_mark =
        bytes.get(whole).is_some_and(|&mark| mark == b'.' || (mark == b',' && has_decimal_commas && whole > 0));
    let decimals = if has_mark { digits(&bytes[whole + 1..]) } else { 0 };
    if whole + decimals == 0 {
        return None;
    }
    // NumPy prints 1.e-05.
    let mut end = whole + if decimals > 0 || bytes[whole..].starts_with(b".e") { 1 + decimals } else { 0 };
    let mut exponent = 0;
    if let [b'e' | b'E', tail @ ..] = &bytes[end..] {
        let signed = usize::from(matches!(tail.first(), Some(b'+' | b'-')));
        if let length @ 1..=3 = digits(&tail[signed..]) {
            exponent = rest[end + 1..][..signed + length].parse().ok()?;
            end += 1 + signed + length;
        }
    }
    let value = match has_decimal_commas {
        true => fast_float2::parse_partial(rest[..end].replace(',', ".")),
        false => fast_float2::parse_partial(&rest[..end]),
    };
    found(value.ok()?.0, exponent - decimals.min(400) as i32, end)
}

impl LogText {
    pub fn new(text: &str) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut log = Self {
            has_decimal_commas: has_decimal_commas(&text),
            text: String::new(),
            lines: Vec::new(),
            numbers: Vec::new(),
        };
        (1..).zip(text.lines()).for_each(|(line, words)| log.read_line(line, words));
        Self { text, ..log }
    }

    fn read_line(&mut self, line: usize, mut rest: &str) {
        let first = self.numbers.len();
        let (mut words, mut first_word) = (0_u64, None);
        let mut is_in_word = false;
        while let Some(character) = rest.chars().next() {
            let may_begin = !(character.is_whitespace() || is_in_word && character.is_alphabetic());
            let number = may_begin.then(|| leading_number(rest, self.has_decimal_commas)).flatten();
            let mut length = character.len_utf8();
            match number {
                // The digit of `w1` and the hyphen of `Epoch-1` belong to the word.
                Some((number, _)) if is_in_word && number.is_whole() => is_in_word = character.is_ascii_digit(),
                Some((number, own_length)) => {
                    self.numbers.push(number);
                    first_word = first_word.or(Some(words));
                    (length, is_in_word) = (own_length, false);
                }
                // A terminal's colour code.
                None if character == '\x1b' => {
                    length = rest.find(|c: char| c.is_ascii_alphabetic()).map_or(1, |at| at + 1)
                }
                None if character.is_alphabetic() => {
                    words = (words ^ u64::from(character)).wrapping_mul(0x100_0000_01b3);
                    is_in_word = true;
                }
                None => is_in_word &= character == '_',
            }
            rest = &rest[length..];
        }
        if let Some(first_word) = first_word {
            self.lines.push(NumberLine { line, words, first_word, numbers: first..self.numbers.len() });
        }
    }

    /// The line with this number, from 1, cut to a length that can be shown.
    pub fn excerpt(&self, line: usize) -> String {
        let text = self.text.lines().nth(line - 1).unwrap_or_default().trim();
        let shown = text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(200);
        shown.chain(text.chars().nth(200).map(|_| '…')).collect()
    }

    /// The line on which the number at this place stands.
    pub fn line_of(&self, place: usize) -> usize {
        self.lines[self.lines.partition_point(|line| line.numbers.end <= place)].line
    }
}
