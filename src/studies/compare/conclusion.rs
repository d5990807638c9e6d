//! A comparison's findings in words.

use super::contest::{Contest, Entry};
use super::findings::{ContestVerdict, FEW_EVALUATIONS, Judged, OtherTarget};
use super::overall::{Exception, Overall};
use super::score::Criterion;
use super::tables::{chosen, dataset_name};
use crate::present::lang::{Lang, say, sentences};
use crate::present::page::Remark;
use crate::spec::Objective;

/// The entry's result by the criterion, with its unit.
fn result(contest: &Contest, entry: &Entry, lang: Lang) -> String {
    let value = entry.score.value;
    match contest.criterion {
        Criterion::ExpectedCost => say!(lang, "result-cost", cost = lang.number(value, 3)),
        Criterion::Error => format!("E = {}", lang.number(value, 4)),
        Criterion::ControlError => say!(lang, "sweep-control-error", error = value),
        Criterion::Misfit if entry.plan.prepared.threshold().is_some() => {
            say!(lang, "result-mistakes", count = lang.exact(value))
        }
        Criterion::Misfit => say!(lang, "result-misfit", value = value),
    }
}

fn verdict(Judged { contest, verdict }: &Judged, lang: Lang) -> String {
    let (entries, first) = (&contest.entries, &contest.entries[0]);
    let on_first = |id: &str| {
        say!(lang, id, name = first.name, settings = chosen(first, lang), result = result(contest, first, lang))
    };
    match verdict {
        ContestVerdict::NothingToLearn => say!(lang, "verdict-nothing-to-learn"),
        ContestVerdict::NoneSolved if !first.score.median_error.is_finite() => say!(lang, "sweep-all-diverged"),
        ContestVerdict::NoneSolved => say!(lang, "verdict-none", name = first.name, error = first.score.median_error),
        ContestVerdict::Alone => on_first("verdict-alone"),
        ContestVerdict::Leads => {
            let leads = on_first(if contest.criterion == Criterion::ExpectedCost {
                "verdict-leads"
            } else {
                "verdict-leads-error"
            });
            let next = entries[1].score.value.is_finite().then(|| {
                say!(lang, "verdict-next", name = entries[1].name, result = result(contest, &entries[1], lang))
            });
            sentences([Some(leads), next])
        }
        ContestVerdict::DependsOnTarget { other, cheapest } => {
            let there = match (other, cheapest) {
                (_, None) => say!(lang, "verdict-tighter-unreached"),
                (OtherTarget::Tighter, Some(at)) => say!(lang, "verdict-tighter", name = entries[*at].name),
                (OtherTarget::Looser, Some(at)) => say!(lang, "verdict-looser", name = entries[*at].name),
            };
            sentences([Some(on_first("verdict-depends")), Some(there)])
        }
        ContestVerdict::Tied(close) => {
            let names = close.iter().map(|&at| entries[at].name).collect::<Vec<_>>().join(", ");
            let why = if (2..4).contains(&first.runs.len()) || contest.terms.is_random && first.runs.len() == 1 {
                "verdict-few-seeds"
            } else {
                "verdict-close"
            };
            sentences([Some(on_first("verdict-tie")), Some(say!(lang, why, names = names))])
        }
    }
}

fn details(judged: &Judged, lang: Lang) -> [Option<String>; 4] {
    let (contest, by_cost) = (&judged.contest, judged.contest.criterion == Criterion::ExpectedCost);
    let names = |is_named: fn(&Entry) -> bool| {
        let names: Vec<_> = contest.entries.iter().filter(|entry| is_named(entry)).map(|entry| entry.name).collect();
        (judged.is_telling() && !names.is_empty()).then(|| names.join(", "))
    };
    let first_order = contest.entries.iter().find(|entry| !entry.costs_more() && entry.score.value.is_finite());
    [
        judged.quick_majority().map(|quick| {
            say!(lang, "verdict-easy", quick = quick, count = contest.entries.len(), cost = FEW_EVALUATIONS)
        }),
        first_order.filter(|_| by_cost && judged.is_telling() && contest.entries[0].costs_more()).map(|entry| {
            say!(
                lang,
                "verdict-first-order",
                name = contest.entries[0].name,
                other = entry.name,
                result = result(contest, entry, lang)
            )
        }),
        names(|entry| entry.score.solved == 0)
            .filter(|_| by_cost)
            .map(|names| say!(lang, "verdict-failed", names = names)),
        names(|entry| entry.is_on_edge()).map(|names| say!(lang, "verdict-edge", names = names)),
    ]
}

/// Which to use, how sure that is, and where it does not hold.
fn on_overall(overall: &Overall, lang: Lang) -> Vec<Option<String>> {
    let (first, count) = (&overall.rows[0], overall.rows[0].ratios.len());
    if count == 0 {
        return vec![Some(say!(lang, "overall-none"))];
    }
    let mean = lang.fixed(first.mean_ratio(), 2);
    let answer = match overall.rows.get(1).filter(|_| !overall.is_clear()) {
        None => say!(lang, "overall-use", name = first.name, count = count, ratio = mean),
        Some(second) => say!(
            lang,
            "overall-close",
            name = first.name,
            count = count,
            ratio = mean,
            second = second.name,
            second_ratio = lang.fixed(second.mean_ratio().min(1e9), 2)
        ),
    };
    let exception = |&Exception { dataset, better, ratio }: &Exception| match ratio.is_finite() {
        true => say!(
            lang,
            "overall-exception",
            dataset = dataset_name(dataset),
            name = first.name,
            better = better,
            ratio = lang.number(ratio, 2)
        ),
        false => {
            say!(lang, "overall-exception-failed", dataset = dataset_name(dataset), name = first.name, better = better)
        }
    };
    let sureness = overall
        .confidence
        .map(|share| say!(lang, "overall-confidence", name = first.name, share = lang.percent(share)));
    let laggards: Vec<_> =
        overall.laggards().map(|row| format!("{} ({})", row.name, lang.fixed(row.mean_ratio(), 1))).collect();
    let behind = (!laggards.is_empty()).then(|| say!(lang, "overall-behind", list = lang.list(laggards)));
    let exceptions = match overall.exceptions[..] {
        [] => say!(lang, "overall-no-exception"),
        _ => sentences(overall.exceptions.iter().map(exception).map(Some)),
    };
    vec![Some(answer), Some(sentences([sureness, Some(say!(lang, "overall-other-data"))])), Some(exceptions), behind]
}

pub fn remarks(all: &[Judged], lang: Lang) -> Vec<Remark> {
    let mut texts = match all {
        [only] => std::iter::once(Some(verdict(only, lang))).chain(details(only, lang)).collect(),
        _ => {
            let on_each = all.iter().map(|judged| {
                let text = sentences(std::iter::once(Some(verdict(judged, lang))).chain(details(judged, lang)));
                Some(format!("{}: {text}", dataset_name(judged.contest.lineup.dataset?)))
            });
            on_overall(&Overall::of(all), lang).into_iter().chain(on_each).collect::<Vec<_>>()
        }
    };
    let mut telling = all.iter().filter(|judged| judged.is_telling()).map(|judged| &judged.contest);
    texts.push(telling.clone().any(|contest| !contest.terms.is_random).then(|| say!(lang, "verdict-one-start")));
    texts.push(
        telling
            .any(|contest| contest.lineup.table.objective == Objective::Control)
            .then(|| say!(lang, "control-optimistic")),
    );
    texts
        .into_iter()
        .flatten()
        .enumerate()
        .map(|(at, text)| Remark { is_advice: at > 0, ..Remark::plain(text) })
        .collect()
}
