//! A comparison's terms and ranking, for the page.

use std::ops::Range;

use super::contest::{Contest, Entry};
use super::overall::{Overall, OverallRow};
use super::score::{Criterion, Interval};
use crate::math::neuron::Learning;
use crate::present::lang::{Lang, say, sentences};
use crate::present::page::{Cell, Table};
use crate::studies::names;

/// The file's name without its folder.
pub fn dataset_name(dataset: &str) -> &str {
    dataset.rsplit(['/', '\\']).next().unwrap_or(dataset)
}

/// What is the same on every dataset.
pub fn method(contest: &Contest, lang: Lang) -> String {
    let (terms, budget) = (&contest.terms, contest.lineup.table.budget);
    let seeds = |seeds: Range<u64>| match terms.repeats {
        1 => seeds.start.to_string(),
        _ => format!("{}–{}", seeds.start, seeds.end - 1),
    };
    let candidates = contest.entries.iter().map(|entry| entry.tuned.entrants.len()).max().unwrap_or(0);
    let ranked_by = match contest.criterion {
        Criterion::ExpectedCost => "compare-by-cost",
        Criterion::Error => "compare-by-error",
        Criterion::ControlError => "compare-by-control",
        Criterion::Mistakes => "compare-by-mistakes",
        Criterion::Misfit => "compare-by-misfit",
    };
    sentences([
        Some(say!(lang, ranked_by, budget = budget)),
        Some(if candidates > 0 {
            say!(lang, "compare-tuning", count = candidates)
        } else {
            say!(lang, "compare-untuned")
        }),
        Some(match (terms.is_random, candidates > 0) {
            (false, _) => say!(lang, "compare-fixed-start"),
            (true, true) => say!(
                lang,
                "compare-seeds",
                count = terms.repeats,
                tuning = seeds(terms.tuning_seeds()),
                scoring = seeds(terms.scoring_seeds())
            ),
            (true, false) => {
                say!(lang, "compare-seeds-untuned", count = terms.repeats, scoring = seeds(terms.scoring_seeds()))
            }
        }),
    ])
}

pub fn target(contest: &Contest, lang: Lang) -> String {
    let (first, gap) = (&contest.entries[0], lang.percent(contest.terms.gap));
    let (target, is_given) = (&first.target, contest.terms.given_target.is_some());
    if contest.entries.iter().any(|entry| entry.target.by_neuron != target.by_neuron) {
        return match contest.terms.given_target {
            Some(given) => say!(lang, "compare-target-per-neuron", target = lang.given(given)),
            None => say!(lang, "compare-target-own", gap = gap),
        };
    }
    let is_flawless = first.plan.method.neuron.about().learning == Learning::Corrections && target.least == 0.0;
    let each = || lang.and_at_most(12, target.by_neuron.iter().map(|&target| lang.number(target, 5)));
    sentences([
        Some(say!(lang, "compare-target", target = lang.number(target.total(), 6))),
        match is_flawless {
            _ if is_given => None,
            true => Some(say!(lang, "compare-target-levels")),
            false if target.least < 1e-3 * target.total() => Some(say!(lang, "compare-target-zero", gap = gap)),
            false => Some(say!(lang, "compare-target-minimum", least = lang.number(target.least, 6), gap = gap)),
        },
        (!is_given && !is_flawless).then(|| say!(lang, "compare-target-gap")),
        (target.by_neuron.len() > 1).then(|| say!(lang, "compare-target-each", targets = each())),
    ])
}

/// `η = 0.1, momentum = 0.5`
pub fn chosen(entry: &Entry, lang: Lang) -> String {
    let keys = entry.tuned.chosen.keys.iter().map(|&(name, value)| format!("{name} = {}", lang.given(value)));
    lang.list(std::iter::once(format!("η = {}", lang.number(entry.tuned.chosen.eta, 4))).chain(keys))
}

pub fn ranking(contest: &Contest, lang: Lang) -> Table {
    let (entries, by_cost) = (&contest.entries, contest.criterion == Criterion::ExpectedCost);
    let number =
        |value: f64| if value.is_finite() { lang.number(value, if by_cost { 3 } else { 4 }) } else { "—".into() };
    let with = |text: String, interval: Option<Interval>| match interval
        .map(|interval| (number(interval.low), number(interval.high), interval.high))
    {
        Some((low, high, end)) if low != high && text != "—" => {
            format!("{text} ({low}–{})", if end.is_finite() { high } else { "∞".into() })
        }
        _ => text,
    };
    let columns = |entry: &Entry| {
        let score = &entry.score;
        let (head_of_value, has_spread) = (
            match contest.criterion {
                Criterion::ExpectedCost if contest.terms.repeats > 1 => "head-expected-cost",
                Criterion::ExpectedCost => "head-evaluations",
                Criterion::Error => "head-error",
                Criterion::ControlError => "head-control-error",
                Criterion::Mistakes => "head-misclassified",
                Criterion::Misfit => "head-misfit",
            },
            contest.terms.repeats > 1,
        );
        let has_control_mistakes = entries[0].median_control_mistakes().is_some();
        [
            ("head-solved", by_cost.then(|| names::solved_cell(score.solved, entry.runs.len(), lang))),
            ("head-median", (by_cost && has_spread).then(|| Cell::number(number(score.median)))),
            (head_of_value, Some(Cell::number(with(number(score.value), score.value_interval)))),
            (
                "head-error",
                (contest.criterion == Criterion::ControlError).then(|| Cell::number(number(score.median_error))),
            ),
            (
                "head-control-misclassified",
                has_control_mistakes.then(|| Cell::number(entry.median_control_mistakes().map_or("—".into(), number))),
            ),
        ]
        .into_iter()
        .filter_map(|(id, cell)| Some((id, cell?)))
    };
    let line = |(at, entry): (usize, &Entry)| {
        let name = format!("{}{}", entry.name, if by_cost && entry.costs_more() { " †" } else { "" });
        let settings = format!(
            "{}{}",
            chosen(entry, lang).replace(" = ", "\u{a0}=\u{a0}"),
            if entry.is_on_edge() { " *" } else { "" }
        );
        [Cell::number((at + 1).to_string()), Cell::words(name), Cell::words(settings)]
            .into_iter()
            .chain(columns(entry).map(|(_, cell)| cell))
            .collect()
    };
    let first_heads =
        [Cell::default(), Cell::words(say!(lang, "head-strategy")), Cell::words(say!(lang, "head-chosen"))];
    Table {
        caption: match contest.lineup.dataset {
            Some(dataset) => say!(lang, "table-ranking-on", dataset = dataset_name(dataset)),
            None => say!(lang, "table-ranking"),
        },
        head: first_heads.into_iter().chain(columns(&entries[0]).map(|(id, _)| Cell::number(say!(lang, id)))).collect(),
        rows: entries.iter().enumerate().map(line).collect(),
        note: sentences([
            (contest.terms.repeats > 1)
                .then(|| say!(lang, if by_cost { "table-ranking-note" } else { "table-ranking-medians" })),
            entries.iter().any(Entry::is_on_edge).then(|| say!(lang, "table-ranking-edge")),
            (by_cost && entries.iter().any(Entry::costs_more))
                .then(|| say!(lang, "table-ranking-dearer", count = entries[0].plan.slots.count())),
        ]),
        ..Table::default()
    }
}

/// `datasets` are those that the ratios are on.
pub fn overall(overall: &Overall, datasets: &[&str], lang: Lang) -> Table {
    let ratio = |ratio: f64| Cell::number(if ratio.is_finite() { lang.fixed(ratio, 2) } else { "—".into() });
    let shown = datasets.len().min(6);
    let line = |(at, row): (usize, &OverallRow)| {
        let each = row.ratios[..shown].iter().map(|&own| if own == 1.0 { ratio(own).toned(true) } else { ratio(own) });
        [Cell::number((at + 1).to_string()), Cell::words(row.name), ratio(row.mean_ratio())]
            .into_iter()
            .chain(each)
            .collect()
    };
    let first_heads =
        [Cell::default(), Cell::words(say!(lang, "head-strategy")), Cell::number(say!(lang, "head-mean-ratio"))];
    Table {
        caption: say!(lang, "table-overall"),
        head: first_heads
            .into_iter()
            .chain(datasets[..shown].iter().map(|dataset| Cell::number(dataset_name(dataset))))
            .collect(),
        rows: overall.rows.iter().enumerate().map(line).collect(),
        note: say!(lang, "table-overall-note"),
        ..Table::default()
    }
}
