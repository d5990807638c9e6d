//! A comparison's findings in words.

use super::contest::{Contest, Entry};
use super::findings::{ContestVerdict, FEW_EVALUATIONS, Judged, OtherTarget};
use super::overall::{Exception, Overall};
use super::score::Criterion;
use super::tables::{chosen, dataset_name};
use crate::base::digits::significant;
use crate::present::lang::{Amount, Lang, Portion, say, sentences};
use crate::present::page::Remark;
use crate::spec::Objective;

/// More rivals than this are not named where all of them are meant.
const RIVALS_IN_WORDS: usize = 3;

/// The entry's result by the criterion, with its unit.
fn result(contest: &Contest, entry: &Entry, lang: Lang) -> String {
    let value = entry.score.value;
    match contest.criterion {
        Criterion::ExpectedCost => {
            let cost = Amount(if value < 100.0 { significant(value, 3) } else { value.round() });
            say!(lang, if entry.runs.len() > 1 { "result-cost-expected" } else { "result-cost" }, cost = cost)
        }
        Criterion::Error => format!("E = {}", lang.number(value, 4)),
        Criterion::ControlError => say!(lang, "result-control", error = value),
        Criterion::Mistakes => say!(lang, "count-mistakes", count = Amount(value)),
        Criterion::Misfit => say!(lang, "result-misfit", value = value),
    }
}

/// A message about these contenders, if there are any.
fn about<'a>(id: &str, entries: impl Iterator<Item = &'a Entry<'a>>, lang: Lang) -> Option<String> {
    let names: Vec<_> = entries.map(|entry| entry.name.to_owned()).collect();
    (!names.is_empty()).then(|| say!(lang, id, count = names.len(), names = lang.and(names.clone())))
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
            let by_cost = contest.criterion == Criterion::ExpectedCost;
            let leads = on_first(if by_cost { "verdict-leads" } else { "verdict-leads-error" });
            let next = entries[1].score.value.is_finite().then(|| {
                say!(lang, "verdict-next", name = entries[1].name, result = result(contest, &entries[1], lang))
            });
            sentences([Some(leads), next, by_cost.then(|| say!(lang, "verdict-holds"))])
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
            let why = if (2..4).contains(&first.runs.len()) || contest.terms.is_random && first.runs.len() == 1 {
                "verdict-few-seeds"
            } else if close.len() > RIVALS_IN_WORDS && close.len() == entries.len() - 1 {
                "verdict-close-to-all"
            } else {
                "verdict-close"
            };
            sentences([Some(on_first("verdict-tie")), about(why, close.iter().map(|&at| &entries[at]), lang)])
        }
    }
}

fn details(judged: &Judged, lang: Lang) -> [Option<String>; 6] {
    let (contest, by_cost) = (&judged.contest, judged.contest.criterion == Criterion::ExpectedCost);
    let about_those = |id: &str, is_named: fn(&Entry) -> bool| {
        about(id, contest.entries.iter().filter(|entry| judged.is_telling() && is_named(entry)), lang)
    };
    let first_order = contest.entries.iter().find(|entry| !entry.costs_more() && entry.score.value.is_finite());
    [
        judged.quick_majority().map(|quick| {
            let count = contest.entries.len();
            say!(
                lang,
                "verdict-easy",
                portion = Portion::of(quick, count),
                quick = quick,
                count = count,
                cost = FEW_EVALUATIONS
            )
        }),
        first_order.filter(|_| by_cost && judged.is_telling() && contest.entries[0].costs_more()).map(|entry| {
            let is_named_next = judged.verdict == ContestVerdict::Leads && entry.name == contest.entries[1].name;
            sentences([
                Some(say!(lang, "verdict-dearer", name = contest.entries[0].name)),
                (!is_named_next).then(|| {
                    say!(lang, "verdict-first-order", other = entry.name, result = result(contest, entry, lang))
                }),
            ])
        }),
        about_those("verdict-failed", |entry| entry.score.solved == 0).filter(|_| by_cost),
        about_those("verdict-overcharged", |entry| entry.is_overcharged()).filter(|_| by_cost),
        about_those("verdict-edge", |entry| entry.is_on_edge()),
        about("verdict-unranked", contest.unranked.iter(), lang),
    ]
}

/// A ratio above 1, with the digits that show by how much.
fn factor(ratio: f64) -> Amount {
    Amount((2..8).map(|digits| significant(ratio, digits)).find(|&shown| shown > 1.0).unwrap_or(ratio))
}

/// Which to use, how sure that is, and where it does not hold. It takes two datasets that rank the contenders.
fn on_overall(overall: &Overall, lang: Lang) -> Vec<Option<String>> {
    let (first, count) = (&overall.rows[0], overall.rows[0].ratios.len());
    let is_close = overall.rows.len() > 1 && !overall.is_clear();
    let standing = match first.mean_ratio() {
        _ if first.worst_ratio() < 1.005 => Some(say!(lang, "overall-best", count = count)),
        mean => (mean >= 1.005).then(|| say!(lang, "overall-behind-best", ratio = Amount(significant(mean, 3)))),
    };
    // Means over different datasets cannot be compared, and a laggard is named below.
    let is_laggard = |name: &str| overall.laggards().any(|row| row.name == name);
    let second = overall.rows.get(1).filter(|second| second.solved() == count && !is_laggard(second.name));
    let answer = sentences([
        Some(say!(lang, if is_close { "overall-close" } else { "overall-use" }, name = first.name)),
        standing,
        second
            .map(|second| say!(lang, "overall-next", name = second.name, ratio = lang.number(second.mean_ratio(), 3))),
    ]);
    let exception = |&Exception { dataset, better, ratio }: &Exception| {
        let id = if ratio.is_finite() { "overall-exception" } else { "overall-exception-failed" };
        say!(lang, id, dataset = dataset_name(dataset), name = first.name, better = better, ratio = factor(ratio))
    };
    let sureness = overall.confidence.map(|share| {
        let portion = Portion::of(share, 1.0);
        say!(lang, "overall-confidence", name = first.name, portion = portion, share = lang.percent(share))
    });
    let laggards: Vec<_> =
        overall.laggards().map(|row| format!("{} ({})", row.name, lang.number(row.mean_ratio(), 3))).collect();
    let behind = (!laggards.is_empty()).then(|| say!(lang, "overall-behind", list = lang.and(laggards)));
    let exceptions = match overall.exceptions[..] {
        [] => say!(lang, "overall-no-exception"),
        _ => sentences(overall.exceptions.iter().map(exception).map(Some)),
    };
    let limits = sentences([Some(exceptions), sureness, Some(say!(lang, "overall-other-data"))]);
    vec![Some(answer), Some(limits), behind]
}

fn on_datasets(all: &[Judged], lang: Lang) -> Vec<Option<String>> {
    let dataset = |judged: &Judged| dataset_name(judged.contest.lineup.dataset.unwrap_or_default()).to_owned();
    let on_first = |id: &str, judged: &Judged| {
        Some(say!(lang, id, dataset = dataset(judged), name = judged.contest.entries[0].name))
    };
    let telling: Vec<_> = all.iter().filter(|judged| judged.is_telling()).collect();
    let overall = Overall::of(all);
    let mut texts = match telling[..] {
        [] => vec![Some(say!(lang, "overall-none"))],
        [only] => vec![on_first("overall-only", only)],
        _ => on_overall(&overall, lang),
    };
    texts.extend(all.iter().map(|judged| {
        let text = sentences(std::iter::once(Some(verdict(judged, lang))).chain(details(judged, lang)));
        Some(format!("{}: {text}", dataset(judged)))
    }));
    // The command repeats the best on the first dataset, which a reader would take for the best overall.
    let repeated = telling.first().filter(|judged| judged.contest.entries[0].name != overall.rows[0].name);
    texts.push(repeated.filter(|_| telling.len() > 1).and_then(|judged| on_first("overall-repeat", judged)));
    texts
}

pub fn remarks(all: &[Judged], lang: Lang) -> Vec<Remark> {
    let mut texts = match all {
        [only] => std::iter::once(Some(verdict(only, lang))).chain(details(only, lang)).collect(),
        _ => on_datasets(all, lang),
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
