//! Files whose first line counts their samples and columns: FANN's, and tables for a C program's `scanf`.

use super::rewritten::{Rewritten, RewrittenRows, content_lines, problem_at};
use crate::base::error::{Problem, counted};
use crate::data::ambiguity::{Doubt, Meaning, ReadFailure};
use crate::data::number::number;

fn cells(line: &str) -> Vec<&str> {
    let is_spaced = line.contains([' ', '\t', ';']);
    let parts = line.split(|c| matches!(c, ' ' | '\t' | ';') || (c == ',' && !is_spaced));
    parts.map(|part| part.trim_end_matches(',')).filter(|part| !part.is_empty()).collect()
}

/// The numbers of the first line if they can be counts, and the widths of the next two lines.
fn opening(text: &str) -> Option<(Vec<usize>, [usize; 2])> {
    let mut lines = content_lines(text, '#').map(|(_, line)| cells(line));
    let first = lines.next().filter(|first| (1..=3).contains(&first.len()))?;
    let counts = first.iter().map(|cell| cell.parse().ok().filter(|&count: &usize| (1..1 << 30).contains(&count)));
    Some((counts.collect::<Option<_>>()?, [lines.next()?.len(), lines.next()?.len()]))
}

/// `samples inputs outputs`, then a line of inputs and a line of outputs for each sample.
pub fn begins_fann(head: &str) -> bool {
    opening(head).is_some_and(|(counts, widths)| counts.len() == 3 && counts[1..] == widths && widths != [3, 3])
}

pub fn rewrite_fann(name: &str, text: &str) -> Result<Rewritten, Problem> {
    let (counts, widths) = opening(text).unwrap_or_default();
    let lines: Vec<_> = content_lines(text, '#').collect();
    if let Some(((_, line), width)) =
        lines[1..].iter().zip(widths.iter().cycle()).find(|&((_, line), &width)| cells(line).len() != width)
    {
        return Err(problem_at(name, text, line, format!("this line should have {}", counted(*width, "number")))
            .help("in a FANN file, a line of inputs and a line of outputs take turns"));
    }
    if counts.first().map(|samples| 2 * samples + 1) != Some(lines.len()) {
        let message = format!("this line does not count the {} below it", counted(lines.len() - 1, "line"));
        return Err(problem_at(name, text, lines[0].1, message)
            .help("in a FANN file, the first number is that of the samples, and each sample has two lines"));
    }
    let mut writer = RewrittenRows::default();
    for sample in lines[1..].chunks_exact(2) {
        writer.row(sample[0].0, [cells(sample[0].1), cells(sample[1].1)].concat())?;
    }
    Ok(writer.finish(Some(false), widths[1]))
}

/// The number of samples, and that of target columns, if `counts` describe rows of this width.
fn claims(counts: &[usize], width: usize) -> Vec<(usize, usize)> {
    let orders = match *counts {
        [samples] if width > 1 => return vec![(samples, 0)],
        [a, b] => vec![(a, b, None), (b, a, None)],
        [a, b, c] => vec![(a, b, Some(c)), (c, a, Some(b))],
        _ => Vec::new(),
    };
    let claim = |(samples, inputs, outputs): (usize, usize, Option<usize>)| match outputs {
        Some(outputs) if inputs + outputs == width => Some((samples, outputs)),
        // The third number may count the classes.
        _ if inputs + 1 == width => Some((samples, 1)),
        None if inputs == width => Some((samples, 0)),
        _ => None,
    };
    orders.into_iter().filter_map(claim).filter(|&(samples, _)| samples > 1).collect()
}

pub fn begins_counted(head: &str) -> bool {
    opening(head).is_some_and(|(counts, [width, _])| !claims(&counts, width).is_empty())
}

/// None if the numbers do not count what follows, and so are a sample.
pub fn rewrite_counted(name: &str, text: &str) -> Result<Option<Rewritten>, ReadFailure> {
    let (counts, [width, _]) = opening(text).unwrap_or_default();
    let mut lines = content_lines(text, '#');
    let (_, first) = lines.next().unwrap_or_default();
    let has_header = lines.clone().next().is_some_and(|(_, line)| !cells(line).iter().any(|c| number(c).is_some()));
    let rows = lines.clone().count() - usize::from(has_header);
    let could_be_a_row = counts.len() == width && !has_header;
    let miscount = |&(samples, _): &(usize, usize)| samples.abs_diff(rows);
    let Some(claim) = claims(&counts, width).into_iter().min_by_key(miscount) else { return Ok(None) };
    if miscount(&claim) > 2 || (could_be_a_row && rows < 4) {
        return Ok(None);
    }
    // A row has in each column a number like those below it.
    let column = |at: usize| lines.clone().filter_map(move |(_, line)| number(cells(line).get(at)?));
    let resembles = |(at, &count): (usize, &usize)| {
        column(at).any(|value| value.fract() == 0.0) && column(at).any(|value| value.abs() * 2.0 > count as f64)
    };
    let is_doubtful = match (miscount(&claim), could_be_a_row) {
        (0, false) => false,
        (0, true) => counts.iter().enumerate().all(resembles),
        (_, true) if width == 3 && column(0).all(|value| value.fract() != 0.0) => true,
        _ => return Ok(None),
    };
    if is_doubtful {
        let readings = [("skip = 1".into(), Meaning::Counts), ("header = false".into(), Meaning::Sample)];
        return Err(ReadFailure::ambiguous(name, Doubt::CountsLine.about(first), readings));
    }
    Ok(Some(Rewritten { text: text.replacen(first, "", 1), targets: claim.1, ..Rewritten::default() }))
}
