//! Weka's ARFF, dense or sparse.

use super::rewritten::{Rewritten, RewrittenRows, content_lines, problem_at};
use crate::base::error::{Problem, counted};

fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    line.split_at_checked(keyword.len()).filter(|(head, _)| head.eq_ignore_ascii_case(keyword)).map(|(_, r)| r.trim())
}

pub fn begins(head: &str) -> bool {
    let first = content_lines(head, '%').next();
    first.is_some_and(|(_, line)| after(line, "@relation").or(after(line, "@attribute")).is_some())
}

/// The values of a line, which commas or spaces set apart and either kind of quotes may enclose.
fn values(line: &str) -> Vec<&str> {
    let mut values = Vec::new();
    let mut rest = line.trim_start();
    while !rest.is_empty() && !rest.starts_with('%') {
        let (value, after) = match rest.chars().next().filter(|first| matches!(first, '\'' | '"')) {
            Some(quote) => {
                let inside = &rest[1..];
                let closing = inside.match_indices(quote).find(|&(at, _)| !inside[..at].ends_with('\\'));
                closing.map_or((inside, ""), |(at, _)| (&inside[..at], &inside[at + 1..]))
            }
            None => rest.split_at(rest.find([',', ' ', '\t']).unwrap_or(rest.len())),
        };
        values.push(value);
        rest = after.trim_start();
        rest = rest.strip_prefix(',').unwrap_or(rest).trim_start();
    }
    values
}

pub fn rewrite(name: &str, text: &str) -> Result<Rewritten, Problem> {
    let mut lines = content_lines(text, '%');
    let mut writer = RewrittenRows::default();
    // What a sparse row leaves out is 0, or the first of a nominal attribute's values.
    let (mut names, mut defaults) = (Vec::new(), Vec::new());
    for (number, line) in lines.by_ref() {
        if let Some(attribute) = after(line, "@attribute") {
            let (head, nominal) = attribute.split_once('{').unwrap_or((attribute, "0"));
            names.push(values(head).first().copied().unwrap_or_default());
            defaults.push(values(nominal.trim_end_matches('}')).first().copied().unwrap_or_default());
        } else if after(line, "@data").is_some() {
            writer.row(number, &names)?;
            break;
        }
    }
    for (number, line) in lines {
        let row = match line.strip_prefix('{').and_then(|inside| inside.strip_suffix('}')) {
            None => Some(values(line)).filter(|row| row.len() == names.len()),
            Some(sparse) => values(sparse).chunks(2).try_fold(defaults.clone(), |mut row, pair| {
                *row.get_mut(pair[0].parse::<usize>().ok()?)? = pair.get(1)?;
                Some(row)
            }),
        };
        let misfit = || {
            problem_at(name, text, line, format!("this row does not fit the {}", counted(names.len(), "attribute")))
                .help("give it one value for each @attribute, or put % before it")
        };
        writer.row(number, row.ok_or_else(misfit)?)?;
    }
    Ok(writer.finish(Some(true), 0))
}
