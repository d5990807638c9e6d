//! Arrays pasted from a program: C, Java, Python, NumPy, JSON or MATLAB. One array holds whole
//! samples; of two, the first holds the inputs and the second the targets.

use super::rewritten::{Rewritten, RewrittenRows};
use crate::base::error::{Problem, counted};
use crate::data::number::number;

const DEEPEST: usize = 16;

enum Element<'a> {
    /// With its line, from 0.
    Value(&'a str, usize),
    List(Vec<Element<'a>>),
    /// A semicolon, or a line break with no comma before it: the end of a row in MATLAB.
    RowEnd,
}

type ArrayRow<'a> = Vec<(&'a str, usize)>;

struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Scanner<'a> {
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        self.line += taken.matches('\n').count();
        self.rest = rest;
        taken
    }

    fn take_through(&mut self, end: &str) -> &'a str {
        let taken = self.take(self.rest.find(end).unwrap_or(self.rest.len()));
        self.rest = self.rest.strip_prefix(end).filter(|_| end != "\n").unwrap_or(self.rest);
        taken
    }

    /// The elements up to a closing bracket or the end. None if this is no program's text, as when
    /// a number stands outside all brackets and is assigned to nothing.
    fn list(&mut self, depth: usize) -> Option<Vec<Element<'a>>> {
        let mut elements = Vec::new();
        let (mut after_comma, mut assigning) = (false, false);
        while let Some(next) = self.rest.chars().next() {
            if self.rest.starts_with("/*") {
                self.take_through("*/");
            } else if self.rest.starts_with("//") || matches!(next, '#' | '%') {
                self.take_through("\n");
            } else if next.is_whitespace() || "[{(]}),;=|'\"".contains(next) {
                self.take(next.len_utf8());
                match next {
                    '[' | '{' | '(' if depth == DEEPEST => return None,
                    '[' | '{' | '(' => {
                        let list = self.list(depth + 1)?;
                        let is_transposed = depth == 0 && self.rest.starts_with('\'');
                        self.take(usize::from(is_transposed));
                        elements.push(if is_transposed { transposed_list(list) } else { Element::List(list) });
                    }
                    ']' | '}' | ')' => return (depth > 0).then_some(elements),
                    '\'' | '"' if depth == 0 && !assigning => return None,
                    '\'' | '"' => elements.push(Element::Value(self.take_through(&next.to_string()), self.line)),
                    ';' => elements.push(Element::RowEnd),
                    '\n' if !after_comma => elements.push(Element::RowEnd),
                    _ => {}
                }
                after_comma = next == ',' || (after_comma && next.is_whitespace());
                assigning = next == '=' || (assigning && next != '\n' && next != ',');
            } else {
                let word = self.word();
                let value = word.strip_suffix(['f', 'F', 'd', 'L']).filter(|v| number(v).is_some()).unwrap_or(word);
                // The names of variables, types, calls and their options are not data.
                let is_name = self.rest.trim_start_matches(' ').starts_with(['=', '(', '{']) || word == "new";
                if depth == 0 && !assigning && number(value).is_some() {
                    return None;
                } else if depth > 0 && !assigning && !(is_name && number(value).is_none()) {
                    elements.push(Element::Value(value, self.line));
                }
                after_comma = false;
            }
        }
        (depth == 0).then_some(elements)
    }

    /// With the sizes that a declaration puts after a name, as in `data[8][3]`.
    fn word(&mut self) -> &'a str {
        let end = self.rest.find(|c: char| c.is_whitespace() || "[{(]}),;=|".contains(c));
        let word = self.take(end.unwrap_or(self.rest.len()));
        while self.rest.starts_with('[') && word.ends_with(|c: char| c.is_alphanumeric() || c == '_') {
            self.take_through("]");
        }
        word
    }
}

fn flatten<'a>(elements: &[Element<'a>]) -> ArrayRow<'a> {
    let values = |element: &Element<'a>| match element {
        &Element::Value(text, line) => vec![(text, line)],
        Element::List(inner) => flatten(inner),
        Element::RowEnd => Vec::new(),
    };
    elements.iter().flat_map(values).collect()
}

fn rows_of<'a>(elements: &[Element<'a>]) -> Vec<ArrayRow<'a>> {
    let filled: Vec<_> = elements.iter().filter(|element| !matches!(element, Element::RowEnd)).collect();
    let mut rows: Vec<_> = match filled[..] {
        [Element::List(only)] => return rows_of(only),
        _ if filled.iter().all(|element| matches!(element, Element::List(_))) => {
            filled.into_iter().map(|row| flatten(std::slice::from_ref(row))).collect()
        }
        _ => elements.split(|element| matches!(element, Element::RowEnd)).map(flatten).collect(),
    };
    rows.retain(|row| !row.is_empty());
    rows
}

/// Ragged rows are left as they are, to be reported later.
fn transposed(rows: Vec<ArrayRow>) -> Vec<ArrayRow> {
    let width = rows.first().map_or(0, Vec::len);
    if rows.iter().any(|row| row.len() != width) {
        return rows;
    }
    (0..width).map(|column| rows.iter().map(|row| row[column]).collect()).collect()
}

fn transposed_list(list: Vec<Element>) -> Element {
    let rows = transposed(rows_of(&list)).into_iter();
    let lists = rows.map(|row| Element::List(row.into_iter().map(|(text, line)| Element::Value(text, line)).collect()));
    Element::List(lists.collect())
}

pub fn begins(head: &str) -> bool {
    let is_code = |line: &str| line.starts_with(['[', '{', '(']) || line.contains(['=', '(']);
    let mut above_rows = head.lines().map(str::trim).take_while(|line| !line.starts_with(|c: char| c.is_ascii_digit()));
    above_rows.by_ref().take(80).any(is_code) && head.contains(['[', '{', '('])
}

/// None if the text only looked like a program.
pub fn rewrite(name: &str, text: &str) -> Result<Option<Rewritten>, Problem> {
    let Some(elements) = (Scanner { rest: text, line: 0 }).list(0) else { return Ok(None) };
    let lists = elements.iter().filter_map(|element| if let Element::List(list) = element { Some(list) } else { None });
    let mut arrays: Vec<_> = lists.map(|list| rows_of(list)).filter(|rows| !rows.is_empty()).collect();
    if !arrays.iter().flatten().flatten().any(|(text, _)| number(text).is_some()) {
        return Ok(None);
    }
    let is_assigned = text.contains('=');
    let (rows, targets) = match arrays.len() {
        1 => (arrays.remove(0), 0),
        // The lines of an array without its outer brackets.
        _ if !is_assigned => (arrays.concat(), 0),
        2 => with_targets(name, arrays.remove(0), arrays.remove(0))?,
        count => {
            return Err(Problem::new(format!("{name} has {count} arrays"))
                .help("keep one array of samples, or one of inputs and then one of targets"));
        }
    };
    let mut writer = RewrittenRows::default();
    for row in rows {
        writer.row(row[0].1, row.iter().map(|(text, _)| text))?;
    }
    Ok(Some(writer.finish(None, targets)))
}

/// The joined rows, and the number of targets in each. MATLAB keeps samples in columns.
fn with_targets<'a>(
    name: &str,
    inputs: Vec<ArrayRow<'a>>,
    targets: Vec<ArrayRow<'a>>,
) -> Result<(Vec<ArrayRow<'a>>, usize), Problem> {
    let upright = |rows: Vec<_>| if rows.len() == 1 { transposed(rows) } else { rows };
    let (mut inputs, targets) = (upright(inputs), upright(targets));
    if inputs.len() != targets.len() {
        inputs = if inputs[0].len() == targets.len() { transposed(inputs) } else { inputs };
    }
    // Two arrays of one shape are as likely two classes, or training and control samples.
    let is_twin = targets[0].len() > 1 && targets[0].len() == inputs[0].len() && !is_coded(&targets);
    if inputs.len() != targets.len() || is_twin {
        let (first, second) = (counted(inputs.len(), "row"), targets.len());
        return Err(Problem::new(format!(
            "{name} has two arrays, of {first} and of {second}, that are not inputs and their targets"
        ))
        .help(
            "keep one array of samples in each file; for a class in each, list them: file = [\"a.txt\", \"b.txt\"]",
        ));
    }
    let width = targets[0].len();
    Ok((inputs.into_iter().zip(targets).map(|(inputs, targets)| [inputs, targets].concat()).collect(), width))
}

fn is_coded(rows: &[ArrayRow]) -> bool {
    rows.iter().flatten().all(|(text, _)| number(text).is_some_and(|value| [-1.0, 0.0, 1.0].contains(&value)))
}
