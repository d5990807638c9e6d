//! The section of a comparison: its terms, the ranking and the verdict.

use crate::base::choice::Choice;
use crate::base::digits::shortest;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Cell, Composer, Remark, Table, file_links, set_flags};
use crate::spec::Experiment;
use crate::studies::compare::{Compared, Entry, Interval};
use crate::studies::facts;

fn terms(compared: &Compared, lang: Lang) -> String {
    let (terms, comparison, neurons) = (&compared.terms, compared.field.comparison, compared.terms.targets.len());
    let target = lang.number(terms.target(), 7);
    let seeds = |seeds: std::ops::Range<u64>| format!("{}–{}", seeds.start, seeds.end - 1);
    let sentences = [
        Some(say!(lang, "compare-terms", target = target, budget = comparison.budget)),
        match (comparison.target, terms.least_error) {
            (Some(_), _) => None,
            (None, Some(least)) if least < 1e-4 * terms.target() => {
                Some(say!(lang, "compare-target-zero", gap = lang.exact(terms.gap)))
            }
            (None, Some(least)) => {
                Some(say!(lang, "compare-target-minimum", least = lang.number(least, 7), gap = lang.exact(terms.gap)))
            }
            (None, None) => Some(say!(lang, "compare-target-levels")),
        },
        terms.least_error.filter(|_| comparison.target.is_none()).map(|_| say!(lang, "compare-target-gap")),
        (neurons > 1).then(|| {
            say!(
                lang,
                "compare-target-each",
                targets = lang.list(terms.targets.iter().take(12).map(|&target| lang.number(target, 5)))
            )
        }),
        Some(match terms.rates[..] {
            [low, .., high] => say!(lang, "compare-grid", count = terms.rates.len(), low = low, high = high),
            _ => say!(lang, "compare-one-rate", eta = terms.rates[0]),
        }),
        Some(match (terms.is_random, terms.rates.len() > 1) {
            (false, _) => say!(lang, "compare-fixed-start"),
            (true, true) => say!(
                lang,
                "compare-seeds",
                tuning = seeds(terms.tuning_seeds()),
                scoring = seeds(terms.scoring_seeds())
            ),
            (true, false) => say!(lang, "compare-seeds-untuned", scoring = seeds(terms.scoring_seeds())),
        }),
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

fn costs_more(entry: &Entry) -> bool {
    entry.plan.method.strategy.about().uses_curvature
}

fn ranking(compared: &Compared, lang: Lang) -> Table {
    let has_spread = compared.terms.repeats > 1;
    let cost = |value: f64| if value.is_finite() { lang.number(value, 3) } else { "∞".into() };
    let with = |text: String, interval: Option<Interval>| {
        interval
            .filter(|interval| interval.low.is_finite() && interval.low < interval.high)
            .map_or(text.clone(), |interval| format!("{text} ({}–{})", cost(interval.low), cost(interval.high)))
    };
    let line = |(at, entry): (usize, &Entry)| {
        let score = &entry.score;
        let mut line = vec![
            Cell::number((at + 1).to_string()),
            Cell::words(format!("{}{}", entry.name, if costs_more(entry) { " †" } else { "" })),
            Cell::number(format!(
                "{}{}",
                lang.number(entry.eta, 4),
                if compared.is_on_edge(entry) { " *" } else { "" }
            )),
            Cell::number(with(format!("{}/{}", score.solved, entry.runs.len()), score.solved_interval))
                .toned(2 * score.solved > entry.runs.len()),
        ];
        line.extend(has_spread.then(|| Cell::number(with(cost(score.median), score.median_interval))));
        line.push(Cell::number(with(cost(score.expected), score.expected_interval)));
        line
    };
    let mut head = vec![
        Cell::default(),
        Cell::words(say!(lang, "head-strategy")),
        Cell::number("η"),
        Cell::number(say!(lang, "head-solved")),
    ];
    head.extend(has_spread.then(|| Cell::number(say!(lang, "head-median"))));
    head.push(Cell::number(if has_spread { say!(lang, "head-expected-cost") } else { say!(lang, "head-evaluations") }));
    let note = [
        has_spread.then(|| say!(lang, "table-ranking-note")),
        compared.entries.iter().any(|entry| compared.is_on_edge(entry)).then(|| say!(lang, "table-ranking-edge")),
        compared
            .entries
            .iter()
            .any(costs_more)
            .then(|| say!(lang, "table-ranking-dearer", count = compared.entries[0].plan.weights())),
    ];
    Table {
        caption: say!(lang, "table-ranking"),
        head,
        rows: compared.entries.iter().enumerate().map(line).collect(),
        note: note.into_iter().flatten().collect::<Vec<_>>().join(" "),
        ..Table::default()
    }
}

pub fn blocks<'a>(
    composer: &mut Composer<'a>,
    experiment: &'a Experiment,
    compared: &'a Compared<'a>,
) -> (Vec<Block>, Vec<Block>) {
    let (lang, plans): (_, Vec<_>) = (composer.lang, compared.entries.iter().map(|entry| entry.plan).collect());
    let mut numbers: Vec<_> = composer.references(&experiment.name).into_iter().collect();
    numbers.push(facts::settings(&plans, &["strategy", "eta", "stop", "max_cycles", "seed"], lang));
    numbers.extend([
        Block::text(terms(compared, lang)),
        Block::Table(ranking(compared, lang)),
        file_links(&experiment.name, ["comparison.csv", "runs.csv"], lang),
    ]);
    (numbers, composer.figures(&experiment.name, super::figures::sketches(compared, lang)))
}

/// Names one winner only if it clearly beats all the others.
fn verdict(compared: &Compared, entries: &[&Entry], lang: Lang) -> String {
    let (leaders, best) = (compared.leaders(entries), entries[0]);
    match (leaders.len(), compared.terms.repeats > 1) {
        (0, _) => say!(lang, "verdict-none", name = best.name, error = best.score.median_error),
        (1, true) if entries.len() > 1 => {
            say!(lang, "verdict-winner", name = best.name, eta = best.eta, cost = lang.number(best.score.expected, 3))
        }
        (1, _) => {
            say!(lang, "verdict-single", name = best.name, eta = best.eta, cost = lang.number(best.score.expected, 3))
        }
        _ => say!(
            lang,
            "verdict-tie",
            names = leaders.iter().map(|entry| entry.name).collect::<Vec<_>>().join(", "),
            cost = lang.number(best.score.expected, 3)
        ),
    }
}

pub fn remarks(compared: &Compared, lang: Lang) -> Vec<Remark> {
    let all: Vec<_> = compared.entries.iter().collect();
    let first_order: Vec<_> = all.iter().copied().filter(|entry| !costs_more(entry)).collect();
    let names = |chosen: &dyn Fn(&Entry) -> bool| {
        Some(all.iter().filter(|entry| chosen(entry)).map(|entry| entry.name).collect::<Vec<_>>().join(", "))
            .filter(|names| !names.is_empty())
    };
    let mut texts = vec![Some(verdict(compared, &all, lang))];
    if costs_more(all[0]) && all[0].score.solved > 0 && !first_order.is_empty() {
        texts.push(Some(format!(
            "{} {}",
            say!(lang, "verdict-first-order", name = all[0].name),
            verdict(compared, &first_order, lang)
        )));
    }
    texts.push(
        names(&|entry| entry.score.solved == 0)
            .filter(|_| all[0].score.solved > 0)
            .map(|names| say!(lang, "verdict-failed", names = names)),
    );
    texts.push(names(&|entry| compared.is_on_edge(entry)).map(|names| say!(lang, "verdict-edge", names = names)));
    texts.push((!compared.terms.is_random).then(|| say!(lang, "verdict-one-start")));
    let mut remarks: Vec<_> = texts.into_iter().flatten().map(|text| Remark::advice(text, None)).collect();
    remarks[0].is_advice = false;
    if all[0].score.solved > 0 {
        let (strategy, keys) = (all[0].plan.method.strategy, all[0].plan.knobs.numbers.strategy_keys);
        let own = strategy
            .about()
            .parameters
            .iter()
            .zip(keys)
            .filter(|(parameter, value)| parameter.default != *value)
            .map(|(parameter, value)| format!("{}={}", parameter.name, shortest(value)));
        let settings =
            [format!("strategy={}", strategy.name()), format!("eta={}", shortest(all[0].eta))].into_iter().chain(own);
        remarks.push(Remark::advice(say!(lang, "verdict-use"), Some(set_flags(settings))));
    }
    remarks
}
