//! LIBSVM and SVMlight: the target, then `index:value` for each input that is not zero.

use super::rewritten::{Rewritten, RewrittenRows, content_lines, problem_at};
use crate::base::error::{Problem, quoted};
use crate::base::limits;
use crate::data::number::number;

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    line.split_whitespace().take_while(|token| !token.starts_with('#')).filter(|token| !token.starts_with("qid:"))
}

fn pair(token: &str) -> Option<(usize, &str)> {
    let (index, value) = token.split_once(':')?;
    Some((index.parse().ok()?, value)).filter(|_| number(value).is_some())
}

pub fn begins(head: &str) -> bool {
    let first = content_lines(head, '#').map(|(_, line)| line).take(80).find(|line| tokens(line).count() > 1);
    first.is_some_and(|line| {
        tokens(line).next().and_then(number).is_some() && tokens(line).skip(1).take(100).all(|t| pair(t).is_some())
    })
}

pub fn rewrite(name: &str, text: &str, expected_inputs: usize) -> Result<Rewritten, Problem> {
    // Indices count from 1, unless there is a 0 among them.
    let (mut first, mut last) = (1, 0);
    for token in content_lines(text, '#').flat_map(|(_, line)| tokens(line).skip(1)) {
        let (index, _) = pair(token).ok_or_else(|| {
            problem_at(name, text, token, format!("{} is not an index with its value", quoted(token)))
                .help("in a LIBSVM file, write the target and then pairs such as 3:0.5")
        })?;
        if index > limits::INPUTS {
            let message = format!("this is input {index}, and the limit is {}", limits::INPUTS);
            return Err(problem_at(name, text, token, message).help("use data with fewer inputs"));
        }
        first = first.min(index);
        last = last.max(index);
    }
    let mut writer = RewrittenRows::default();
    for (number, line) in content_lines(text, '#') {
        let mut row = vec!["0"; (last + 1 - first).max(expected_inputs)];
        tokens(line).skip(1).filter_map(pair).for_each(|(index, value)| row[index - first] = value);
        writer.row(number, row.into_iter().chain(tokens(line).next()))?;
    }
    Ok(writer.finish(Some(false), 1))
}
