//! The table of results that a run prints.

use neuronlab::{Choice, Outcome, Report, Standing};

/// Its heading, whether it is shown, and its cell.
type StandingColumn = (&'static str, bool, fn(&Standing) -> String);

/// Six significant digits.
pub fn short(value: f64) -> String {
    match format!("{value:.5e}").parse::<f64>() {
        Ok(rounded) if rounded != 0.0 && !(1e-4..1e9).contains(&rounded.abs()) => format!("{rounded:e}"),
        Ok(rounded) => rounded.to_string(),
        Err(_) => value.to_string(),
    }
}

/// Too few successes leave no finite cost.
fn cost(evaluations: f64) -> String {
    if evaluations.is_finite() { format!("{evaluations:.1}") } else { "-".into() }
}

/// The first `words` columns and the last go to the left, numbers to the right.
fn aligned(head: &str, rows: Vec<Vec<String>>, words: usize) -> String {
    let lines: Vec<_> = std::iter::once(head.split(',').map(str::to_owned).collect()).chain(rows).collect();
    let widths: Vec<_> = (0..lines[0].len())
        .map(|column| lines.iter().map(|line: &Vec<String>| line[column].chars().count()).max().unwrap_or(0))
        .collect();
    let cell = |(column, text): (usize, &String)| {
        if column < words || column + 1 == widths.len() {
            format!("{text:<0$}", widths[column])
        } else {
            format!("{text:>0$}", widths[column])
        }
    };
    lines
        .iter()
        .map(|line| line.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().to_owned() + "\n")
        .collect()
}

pub fn table(report: &Report) -> String {
    let (mut trainings, mut studies) = (Vec::new(), String::new());
    for summary in &report.experiments {
        let name = &summary.name;
        match &summary.outcome {
            Outcome::Training { result, weights, .. } => {
                let weights = if weights.len() > 5 {
                    format!("see {name}/model.toml")
                } else {
                    weights
                        .iter()
                        .map(|(name, value)| format!("{name}={}", short(*value)))
                        .collect::<Vec<_>>()
                        .join(" ")
                };
                let wrong = result.misclassified.map_or("-".into(), |count| count.to_string());
                trainings.push(vec![
                    name.clone(),
                    result.status.name().into(),
                    result.cycles.to_string(),
                    result.evaluations.to_string(),
                    short(result.error),
                    wrong,
                    weights,
                ]);
            }
            Outcome::Sweep(counts) => {
                let rows =
                    counts.iter().map(|(status, count)| vec![status.name().into(), count.to_string(), String::new()]);
                studies += &format!("{name}: {}\n{}", summary.lead, aligned("status,runs,", rows.collect(), 1));
            }
            Outcome::Comparison(standings) => {
                let first = &standings[0];
                let columns: [StandingColumn; 8] = [
                    ("dataset", first.dataset.is_some(), |row| row.dataset.clone().unwrap_or_default()),
                    ("strategy", true, |row| row.strategy.clone()),
                    ("eta", true, |row| short(row.eta)),
                    ("solved", true, |row| format!("{}/{}", row.solved, row.repeats)),
                    ("median evaluations", true, |row| cost(row.median_evaluations)),
                    ("expected", true, |row| cost(row.expected_evaluations)),
                    ("median error", true, |row| short(row.median_error)),
                    ("control error", first.median_control_error.is_some(), |row| {
                        row.median_control_error.map(short).unwrap_or_default()
                    }),
                ];
                let shown = || columns.iter().filter(|(_, is_shown, _)| *is_shown);
                let head: String = shown().map(|(name, ..)| format!("{name},")).collect();
                let rows =
                    standings.iter().map(|row| shown().map(|(.., cell)| cell(row)).chain([String::new()]).collect());
                let words = 1 + usize::from(first.dataset.is_some());
                studies += &format!("{name}: {}\n{}", summary.lead, aligned(&head, rows.collect(), words));
            }
        }
    }
    if trainings.is_empty() {
        studies
    } else {
        aligned("experiment,status,cycles,evaluations,error,misclassified,weights", trainings, 2) + &studies
    }
}
