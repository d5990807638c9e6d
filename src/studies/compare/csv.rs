//! A comparison's files.

use super::contest::Entry;
use super::findings::{ContestVerdict, Judged};
use super::overall::Overall;
use super::race::{RaceRun, Tuning};
use super::score::Criterion;
use crate::base::statistics::finite;
use crate::data::csv_text::Line;
use crate::studies::plan::ResultColumns;

fn entries<'a>(all: &'a [Judged<'a>]) -> impl Iterator<Item = &'a Entry<'a>> + Clone {
    all.iter().flat_map(|judged| judged.contest.everyone())
}

/// The own keys of every contender's strategy and schedule, each once.
fn key_names(all: &[Judged]) -> Vec<&'static str> {
    let mut names: Vec<_> =
        entries(all).flat_map(|entry| entry.own_keys(&entry.tuned.chosen)).map(|(name, _)| name).collect();
    names.sort_unstable();
    names.dedup();
    names
}

fn write_keys(csv: &mut Vec<u8>, names: &[&str], keys: &[(&str, f64)]) {
    names.iter().for_each(|name| _ = csv.maybe(keys.iter().find(|(own, _)| own == name).map(|&(_, value)| value)));
}

pub fn runs(all: &[Judged]) -> Vec<u8> {
    let has_control = entries(all).any(|entry| entry.plan.has_control_scores());
    let (columns, names) =
        (ResultColumns::of(entries(all).map(|entry| &entry.plan.slots), has_control, true), key_names(all));
    let mut csv = Vec::new();
    columns.write_header(csv.texts(["strategy", "phase", "eta", "seed"]));
    // The columns that format 1 lacks come last, so that the others keep their numbers.
    let reopen = |csv: &mut Vec<u8>| csv.last_mut().into_iter().for_each(|end| *end = b',');
    reopen(&mut csv);
    csv.text("max_evaluations").texts(&names).texts(all[0].contest.lineup.dataset.map(|_| "dataset")).end();
    for Judged { contest, .. } in all {
        for entry in contest
            .lineup
            .plans
            .iter()
            .filter_map(|(contender, _)| contest.everyone().find(|entry| entry.name == contender.name))
        {
            let placing = columns.placing(&entry.plan.slots);
            let mut write = |phase: &str, tuning: &Tuning, runs: &[RaceRun]| {
                let keys = entry.own_keys(tuning);
                for run in runs {
                    columns.write(
                        csv.text(entry.name).text(phase).number(tuning.eta).whole(run.seed),
                        &run.result,
                        &run.weights,
                        &placing,
                    );
                    reopen(&mut csv);
                    write_keys(csv.whole(run.allowed), &names, &keys);
                    csv.texts(contest.lineup.dataset).end();
                }
            };
            entry.tuned.entrants.iter().for_each(|entrant| write("tuning", &entrant.tuning, &entrant.runs));
            write("scoring", &entry.tuned.chosen, &entry.runs);
        }
    }
    csv
}

pub fn comparison(all: &[Judged]) -> Vec<u8> {
    let (names, has_control, mut csv) =
        (key_names(all), entries(all).any(|entry| entry.plan.has_control_scores()), Vec::new());
    csv.texts(["strategy", "eta", "solved", "repeats", "median_evaluations", "expected_evaluations"]);
    csv.texts(["solved_low", "solved_high", "median_low", "median_high", "expected_low", "expected_high"]);
    csv.texts(["median_error", "eta_on_edge", "target", "budget", "leads", "eps"]).texts(&names);
    csv.texts(["median_control_error", "median_control_misclassified"].into_iter().filter(|_| has_control));
    csv.texts(all[0].contest.lineup.dataset.map(|_| "dataset")).end();
    for Judged { contest, verdict } in all {
        for (place, entry) in contest.everyone().enumerate() {
            let score = &entry.score;
            csv.text(entry.name)
                .number(entry.tuned.chosen.eta)
                .whole(score.solved as u64)
                .whole(entry.runs.len() as u64);
            csv.maybe(finite(score.median)).maybe(finite(score.expected));
            for interval in [score.solved_interval, score.median_interval, score.expected_interval] {
                csv.maybe(interval.and_then(|interval| finite(interval.low)))
                    .maybe(interval.and_then(|interval| finite(interval.high)));
            }
            csv.number(score.median_error)
                .text(&entry.is_on_edge().to_string())
                .number(entry.target.total())
                .whole(contest.lineup.table.budget);
            csv.text(&(place == 0 && *verdict == ContestVerdict::Leads).to_string()).text(&entry.eps());
            write_keys(&mut csv, &names, &entry.own_keys(&entry.tuned.chosen));
            if has_control {
                csv.maybe(finite(Criterion::ControlError.of(entry.runs.iter()))).maybe(entry.median_control_mistakes());
            }
            csv.texts(contest.lineup.dataset).end();
        }
    }
    csv
}

pub fn overall(overall: &Overall) -> Vec<u8> {
    let mut csv = Vec::new();
    csv.texts(["strategy", "rank", "datasets", "solved_datasets", "wins", "mean_ratio", "worst_ratio"]).end();
    for (rank, row) in (1..).zip(&overall.rows) {
        csv.text(row.name)
            .whole(rank)
            .whole(row.ratios.len() as u64)
            .whole(row.solved() as u64)
            .whole(row.wins() as u64);
        csv.maybe(finite(row.mean_ratio())).maybe(finite(row.worst_ratio())).end();
    }
    csv
}
