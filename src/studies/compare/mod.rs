//! Strategies on equal terms: the same starts, budget and target; each tuned, then scored on fresh seeds.

mod field;
mod figures;
mod history;
mod score;
pub mod section;

pub use field::Field;
pub use history::History;
pub use score::{Interval, Score};

use rayon::prelude::*;

use super::results::Columns;
use super::{Bench, Plan, RunResult};
use crate::base::error::Result;
use crate::data::csv_text::Line;
use field::Terms;

pub struct Entry<'a> {
    pub name: &'a str,
    pub plan: &'a Plan,
    /// The rate that tuning chose.
    pub eta: f64,
    /// Expected evaluations at each rate of the grid.
    pub tuning: Vec<f64>,
    pub runs: Vec<RunResult>,
    pub score: Score,
    pub history: History,
}

pub struct Compared<'a> {
    pub field: &'a Field<'a>,
    pub terms: Terms,
    /// The best first.
    pub entries: Vec<Entry<'a>>,
}

impl Compared<'_> {
    /// Whether the entry did best at an end of the grid, so that a wider one might suit it better.
    pub fn is_on_edge(&self, entry: &Entry) -> bool {
        let rates = &self.terms.rates;
        rates.len() > 1 && entry.score.solved > 0 && (entry.eta == rates[0] || entry.eta == rates[rates.len() - 1])
    }

    /// The first of `entries`, and those that the data cannot tell from it.
    pub fn leaders<'e>(&self, entries: &[&'e Entry<'e>]) -> Vec<&'e Entry<'e>> {
        let solved = entries.iter().copied().filter(|entry| entry.score.solved > 0);
        solved.filter(|entry| !entries[0].score.clearly_beats(&entry.score, entries.len() - 1)).collect()
    }
}

/// Runs each pair of η and seed, and writes its line.
fn race(
    terms: &Terms,
    name: &str,
    plan: &Plan,
    phase: &str,
    pairs: &[(f64, u64)],
    columns: &Columns,
    bench: Bench,
) -> (Vec<RunResult>, Vec<u8>) {
    let mut lead = Vec::new();
    lead.text(name).text(phase);
    let run = |pairs: &[(f64, u64)]| {
        let batch =
            plan.run_batch(pairs.len(), |run, knobs| terms.set(knobs, pairs[run].0, pairs[run].1), 0.0, &|done| {
                bench.progress.advance(done)
            });
        let (mut csv, placing) = (Vec::new(), columns.placing(plan));
        for (run, &(eta, seed)) in pairs.iter().enumerate() {
            csv.extend_from_slice(&lead);
            batch.results[run].write(csv.number(eta).whole(seed), batch.weights(run), &placing);
        }
        (batch.results, csv)
    };
    let (results, csv): (Vec<_>, Vec<_>) = pairs.par_chunks(plan.batch_size(pairs.len() * 4)).map(run).unzip();
    (results.concat(), csv.concat())
}

pub fn run<'a>(field: &'a Field<'a>, bench: Bench) -> Result<Compared<'a>> {
    let terms = field.terms();
    let (columns, repeats, tuned) =
        (Columns::of(field.plans.iter().map(|(_, plan)| plan)), terms.repeats as usize, terms.rates.len() > 1);
    bench
        .progress
        .begin(bench.name, (field.plans.len() * repeats * (1 + if tuned { terms.rates.len() } else { 0 })) as u64);

    let enter = |(name, plan): &'a (&'a str, Plan)| {
        let pairs: Vec<_> = terms
            .rates
            .iter()
            .filter(|_| tuned)
            .flat_map(|&eta| terms.tuning_seeds().map(move |seed| (eta, seed)))
            .collect();
        let (trials, mut csv) = race(&terms, name, plan, "tuning", &pairs, &columns, bench);
        let merits: Vec<_> = trials.chunks(repeats).map(score::merit).collect();
        let best = merits.iter().copied().reduce(|best, merit| if merit < best { merit } else { best });
        // Of equally good rates, the middle one is the furthest from those that are worse.
        let ties: Vec<_> = (0..merits.len()).filter(|&at| Some(merits[at]) == best).collect();
        let eta = terms.rates[ties.get(ties.len() / 2).copied().unwrap_or(0)];

        let pairs: Vec<_> = terms.scoring_seeds().map(|seed| (eta, seed)).collect();
        let (runs, lines) = race(&terms, name, plan, "scoring", &pairs, &columns, bench);
        csv.extend(lines);
        let (score, history) = (Score::of(&runs, terms.first_seed), History::of(plan, &terms, eta));
        (
            Entry {
                name,
                plan,
                eta,
                tuning: merits.into_iter().map(|(expected, _)| expected).collect(),
                runs,
                score,
                history,
            },
            csv,
        )
    };
    let (mut entries, lines): (Vec<_>, Vec<_>) = field.plans.par_iter().with_max_len(1).map(enter).unzip();

    let mut header = Vec::new();
    columns.write_header(header.texts(["strategy", "phase", "eta", "seed"]));
    std::iter::once(&header).chain(&lines).try_for_each(|lines| bench.append("runs.csv", lines))?;
    entries
        .sort_by(|a, b| score::merit(&a.runs).partial_cmp(&score::merit(&b.runs)).unwrap_or(std::cmp::Ordering::Equal));
    let compared = Compared { field, terms, entries };
    bench.append("comparison.csv", &comparison_csv(&compared))?;
    Ok(compared)
}

fn comparison_csv(compared: &Compared) -> Vec<u8> {
    let mut csv = Vec::new();
    csv.texts(["strategy", "eta", "solved", "repeats", "median_evaluations", "expected_evaluations"]);
    csv.texts([
        "solved_low",
        "solved_high",
        "median_low",
        "median_high",
        "expected_low",
        "expected_high",
        "median_error",
        "eta_on_edge",
        "target",
        "budget",
    ])
    .end();
    let finite = |value: f64| value.is_finite().then_some(value);
    for entry in &compared.entries {
        let score = &entry.score;
        csv.text(entry.name)
            .number(entry.eta)
            .whole(score.solved as u64)
            .whole(entry.runs.len() as u64)
            .maybe(finite(score.median))
            .maybe(finite(score.expected));
        for interval in [score.solved_interval, score.median_interval, score.expected_interval] {
            csv.maybe(interval.and_then(|interval| finite(interval.low)))
                .maybe(interval.and_then(|interval| finite(interval.high)));
        }
        csv.number(score.median_error)
            .text(&compared.is_on_edge(entry).to_string())
            .number(compared.terms.target())
            .whole(compared.field.comparison.budget)
            .end();
    }
    csv
}
