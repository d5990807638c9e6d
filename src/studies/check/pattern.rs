//! `--pattern`: the user's own statement of where the weights stand.

use super::text::{LogText, NumberLine, Printed, leading_number};
use crate::base::error::{Problem, quoted, suggestion};

enum PatternPart {
    Literal(char),
    /// A number, with its place in the record and its sign, if it is wanted.
    Number(Option<(usize, f64)>),
}

pub struct Pattern {
    pieces: Vec<PatternPart>,
    /// For each weight, its place in the record. The cycle, if it is named, comes after the weights.
    pub columns: Vec<Option<usize>>,
    width: usize,
}

impl Pattern {
    /// `names` are the weights'; those for which `may_lack` holds need not be named.
    pub fn parse(text: &str, names: &[String], may_lack: impl Fn(usize) -> bool) -> Result<Self, Problem> {
        let mut pattern = Self { pieces: Vec::new(), columns: vec![None; names.len()], width: 0 };
        let mut rest = text.trim_start();
        while let Some(character) = rest.chars().next() {
            let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
            match rest.strip_prefix('{').and_then(|inner| inner.split_once('}')).filter(|(name, _)| is_name(name)) {
                Some((name, after)) => {
                    let piece = pattern.number(name, names)?;
                    pattern.pieces.push(piece);
                    rest = after.trim_start();
                }
                None => {
                    pattern.pieces.push(PatternPart::Literal(character));
                    rest = rest[character.len_utf8()..].trim_start();
                }
            }
        }
        match (0..names.len()).find(|&j| pattern.columns[j].is_none() && !may_lack(j)) {
            None if pattern.width > 0 => Ok(pattern),
            missing => Err(Problem::new(format!("the pattern has no {{{}}}", names[missing.unwrap_or(0)]))
                .help("copy a line of the log, and write {w0}, {w1}, … for its weights and {} for its other numbers")),
        }
    }

    fn number(&mut self, name: &str, names: &[String]) -> Result<PatternPart, Problem> {
        let (bare, sign) = name.strip_prefix('-').map_or((name, 1.0), |bare| (bare, -1.0));
        match names.iter().position(|known| known == bare) {
            Some(j) if self.columns[j].is_some() => {
                return Err(
                    Problem::new(format!("the pattern has {{{bare}}} twice")).help("write {} for the old value")
                );
            }
            Some(j) => self.columns[j] = Some(self.width),
            None if bare == "cycle" => {}
            None if crate::spec::weight_number(bare).is_some() => {
                return Err(
                    Problem::new(format!("the neuron has no weight {}", quoted(bare))).help(suggestion(bare, names))
                );
            }
            None => return Ok(PatternPart::Number(None)),
        }
        self.width += 1;
        Ok(PatternPart::Number(Some((self.width - 1, sign))))
    }

    /// The length of the match at the beginning of `text`, whose numbers are added to `found`.
    fn match_at(&self, text: &str, has_decimal_commas: bool, found: &mut Vec<Printed>) -> Option<usize> {
        let mut rest = text;
        for piece in &self.pieces {
            rest = rest.trim_start();
            match *piece {
                PatternPart::Literal(character) => rest = rest.strip_prefix(character)?,
                PatternPart::Number(wanted) => {
                    let (number, length) = leading_number(rest, has_decimal_commas)?;
                    found.extend(wanted.map(|(_, sign)| Printed { value: sign * number.value, ..number }));
                    rest = &rest[length..];
                }
            }
        }
        Some(text.len() - rest.len())
    }

    /// The log with a line of numbers for each match. A pattern that begins with a number must begin a line.
    pub fn apply(&self, log: &LogText) -> LogText {
        let (mut lines, mut numbers) = (Vec::new(), Vec::new());
        let (mut line, mut free_from) = (1, 0);
        let mut begins_line = true;
        for (at, character) in log.text.char_indices() {
            let may_begin = match self.pieces[0] {
                PatternPart::Literal(first) => first == character,
                PatternPart::Number(_) => begins_line && !character.is_whitespace(),
            };
            if may_begin && at >= free_from {
                let first = numbers.len();
                match self.match_at(&log.text[at..], log.has_decimal_commas, &mut numbers) {
                    Some(length) => {
                        free_from = at + length;
                        lines.push(NumberLine { line, words: 0, first_word: 0, numbers: first..numbers.len() });
                    }
                    None => numbers.truncate(first),
                }
            }
            line += usize::from(character == '\n');
            begins_line = character == '\n' || (begins_line && character.is_whitespace());
        }
        LogText { text: log.text.clone(), has_decimal_commas: log.has_decimal_commas, lines, numbers }
    }
}
