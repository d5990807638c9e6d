//! A sweep's findings in words.

use super::findings::{AxisEnd, Recommendation, SweepFindings, SweepVerdict};
use super::grid::Grid;
use super::ranking::MOST_LISTED;
use super::rates::{ChaoticRange, RateFindings, RateSlice};
use super::results::SweepResults;
use super::tables::{setting, value};
use crate::base::statistics::extent;
use crate::present::lang::{Lang, say, sentences};
use crate::present::page::Remark;
use crate::spec::Objective;
use crate::studies::names;

/// Up to this many slices are told in words; more have only their table.
const SLICES_IN_WORDS: usize = 4;

fn reached(best: &Recommendation, lang: Lang) -> String {
    let medians = best.medians;
    let counted = |id: &str, count: f64| match count.fract() {
        0.0 => say!(lang, id, count = count as u64),
        _ => say!(lang, &format!("{id}-median"), count = lang.exact(count)),
    };
    let parts = [
        Some(counted("budget-cycles", medians.cycles)),
        Some(format!("E = {}", lang.number(medians.error, 4))),
        medians.misclassified.is_finite().then(|| counted("count-mistakes", medians.misclassified)),
        medians.control_error.is_finite().then(|| say!(lang, "sweep-control-error", error = medians.control_error)),
        medians
            .control_misclassified
            .is_finite()
            .then(|| say!(lang, "sweep-control-mistakes", count = lang.exact(medians.control_misclassified))),
    ];
    let result = lang.list(parts.into_iter().flatten());
    match best.runs {
        1 => say!(lang, "sweep-reached", result = result),
        runs => say!(lang, "sweep-reached-seeds", solved = best.solved, count = runs, result = result),
    }
}

fn lead(grid: &Grid, best: &Recommendation, lang: Lang) -> String {
    let decided = || grid.parameters.iter().copied().filter(|&axis| Some(axis) != best.undecided_axis);
    let named = |row| setting(grid, decided(), row, lang);
    let answer = match (best.equals.len(), best.objective) {
        _ if decided().next().is_none() => None,
        (count @ 2.., _) => {
            let some = best.equals.iter().take(6).map(|&row| named(row)).chain((count > 6).then(|| "…".into()));
            let count = format!("{}{}", if count == MOST_LISTED { "≥ " } else { "" }, lang.count(count as u64));
            Some(say!(lang, "sweep-tie", count = count, settings = some.collect::<Vec<_>>().join(" | ")))
        }
        (_, Objective::Cost) if best.solved == 0 => Some(say!(lang, "sweep-closest", settings = named(best.setting))),
        (_, Objective::Cost) => Some(say!(lang, "sweep-best", settings = named(best.setting))),
        (_, Objective::Error) => Some(say!(lang, "sweep-best-error", settings = named(best.setting))),
        (_, Objective::Control) => Some(say!(lang, "sweep-best-control", settings = named(best.setting))),
    };
    let undecided = best
        .undecided_axis
        .map(|axis| say!(lang, "sweep-decay-undecided", setting = setting(grid, [axis], best.setting, lang)));
    sentences([answer, undecided, Some(reached(best, lang))])
}

fn caveats(grid: &Grid, best: &Recommendation, lang: Lang) -> Vec<Option<String>> {
    let at_end = |&(axis, end): &(usize, AxisEnd)| {
        let (name, value) =
            (names::setting(&grid.axes[axis].key), value(&grid.axes[axis], grid.index(best.setting, axis), lang));
        Some(say!(
            lang,
            if end == AxisEnd::Lowest { "sweep-at-lowest" } else { "sweep-at-highest" },
            name = name,
            value = value
        ))
    };
    let is_tuned_on_control = !grid.parameters.is_empty()
        && grid.has_control_scores()
        && (best.objective == Objective::Control || best.by_misfit);
    let by_misfit = if best.medians.misclassified.is_finite() { "sweep-by-mistakes" } else { "sweep-by-own-units" };
    let others = [
        best.passed_over_lucky.then(|| say!(lang, "sweep-passed-over")),
        best.by_misfit.then(|| say!(lang, by_misfit)),
        grid.mixes_tasks().then(|| say!(lang, "sweep-mixed-tasks")),
        is_tuned_on_control.then(|| say!(lang, "control-optimistic")),
    ];
    best.ends.iter().map(at_end).chain(others).collect()
}

fn on_chaos(ChaoticRange { low, high, sensitive, probed }: ChaoticRange, lang: Lang) -> String {
    match low < high {
        true => say!(
            lang,
            "sweep-chaotic",
            low = lang.number(low, 3),
            high = lang.number(high, 3),
            sensitive = sensitive,
            probed = probed
        ),
        false => say!(lang, "sweep-chaotic-one", eta = lang.number(low, 3)),
    }
}

fn between(id: &str, (last, next): (f64, f64), lang: Lang) -> String {
    let digits = if lang.number(last, 3) == lang.number(next, 3) { 6 } else { 3 };
    say!(lang, id, last = lang.number(last, digits), next = lang.number(next, digits))
}

fn on_slice(slice: &RateSlice, with_prediction: bool, lang: Lang) -> String {
    let three = |value: f64| lang.number(value, 3);
    let working = match slice.working {
        None => say!(lang, "sweep-working-none"),
        Some(range) if range.low == range.high => say!(lang, "sweep-working-one", eta = three(range.low)),
        Some(range) if range.solved == range.runs => {
            say!(lang, "sweep-working", low = three(range.low), high = three(range.high))
        }
        Some(range) => say!(
            lang,
            "sweep-working-mostly",
            low = three(range.low),
            high = three(range.high),
            solved = range.solved,
            count = range.runs
        ),
    };
    let observed = slice.observed_limit.map(|rates| between("sweep-observed", rates, lang));
    let wobble = slice.wobble.map(|rates| between("sweep-wobble", rates, lang));
    let predicted = slice
        .predicted
        .filter(|_| with_prediction)
        .map(|stability| say!(lang, "sweep-predicted", lambda = stability.lambda, limit = three(stability.limit)));
    sentences([Some(working), observed, wobble, predicted, slice.chaotic.map(|range| on_chaos(range, lang))])
}

fn on_rates(grid: &Grid, rates: &RateFindings, lang: Lang) -> Vec<Option<String>> {
    let others = || grid.parameters.iter().copied().filter(|&axis| axis != rates.axis);
    if let ([only], None) = (&rates.slices[..], others().next()) {
        return vec![only.working.map(|_| on_slice(only, true, lang))];
    }
    let shared = rates.shared(|slice| slice.predicted);
    let mut texts = Vec::new();
    if rates.slices.len() <= SLICES_IN_WORDS {
        let each = |slice: &RateSlice| {
            say!(
                lang,
                "sweep-slice",
                setting = setting(grid, others(), slice.row, lang),
                text = on_slice(slice, shared.is_none(), lang)
            )
        };
        texts.extend(rates.slices.iter().map(each).map(Some));
    } else {
        let tops: Vec<_> = rates.slices.iter().filter_map(|slice| Some(slice.working?.high)).collect();
        let names = lang.list(others().map(|axis| names::setting(&grid.axes[axis].key)));
        texts.push(extent(tops.iter().copied()).map(|(low, high)| {
            let (low, high) = (lang.number(low, 3), lang.number(high, 3));
            let range = if low == high {
                say!(lang, "sweep-top-alike", eta = low)
            } else {
                say!(lang, "sweep-top-varies", low = low, high = high)
            };
            sentences([
                Some(match tops.len() == rates.slices.len() {
                    true => say!(lang, "sweep-slices-all", names = names),
                    false => {
                        say!(lang, "sweep-slices", names = names, working = tops.len(), count = rates.slices.len())
                    }
                }),
                Some(range),
            ])
        }));
        let onsets: Vec<_> = rates.slices.iter().filter_map(|slice| slice.wobble).collect();
        let span = extent(onsets.iter().flat_map(|&(last, next)| [last, next])).filter(|_| onsets.len() == tops.len());
        texts.push(span.map(|rates| between("sweep-wobble", rates, lang)));
    }
    texts.push(shared.map(|stability| {
        say!(lang, "sweep-predicted", lambda = stability.lambda, limit = lang.number(stability.limit, 3))
    }));
    texts.push(rates.chaotic_overall.map(|range| on_chaos(range, lang)));
    texts
}

pub fn remarks(results: &SweepResults, findings: &SweepFindings, lang: Lang) -> Vec<Remark> {
    let (grid, made) = (results.grid, findings.made());
    let (lead, mut texts) = match &findings.verdict {
        SweepVerdict::Recommends(best) => (lead(grid, best, lang), caveats(grid, best, lang)),
        SweepVerdict::NothingToLearn => (say!(lang, "sweep-nothing-to-learn"), Vec::new()),
        SweepVerdict::Unranked => (say!(lang, "sweep-unranked"), Vec::new()),
        SweepVerdict::AllDiverged => (say!(lang, "sweep-all-diverged"), Vec::new()),
    };
    texts.extend(findings.rates.iter().flat_map(|rates| on_rates(grid, rates, lang)));
    let is_counted = findings.recommendation().is_some() && !grid.parameters.is_empty();
    texts.push(is_counted.then(|| say!(lang, "sweep-solved", solved = findings.solved(), count = made)));
    texts.push((made < grid.runs()).then(|| say!(lang, "sweep-left-out", count = grid.runs() - made)));
    std::iter::once(Remark::plain(lead))
        .chain(texts.into_iter().flatten().map(|text| Remark::advice(text, None)))
        .collect()
}
