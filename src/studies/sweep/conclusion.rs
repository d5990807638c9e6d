//! A sweep's findings in words.

use super::findings::{AxisEnd, Recommendation, SweepFindings, SweepVerdict};
use super::grid::Grid;
use super::ranking::MOST_LISTED;
use super::rates::{ChaoticRange, RateFindings, RateSlice};
use super::results::SweepResults;
use super::tables::{setting, settings, value};
use crate::base::statistics::extent;
use crate::present::lang::{Amount, Lang, Portion, continued, say, sentences};
use crate::present::page::Remark;
use crate::spec::Objective;
use crate::studies::names;

/// Up to this many slices are told in words; more have only their table.
const SLICES_IN_WORDS: usize = 4;
/// More settings that tie are counted, and only the first three named.
const TIES_IN_WORDS: usize = 6;

fn reached(best: &Recommendation, lang: Lang) -> String {
    let medians = best.medians;
    let counted = |id: &str, count: f64| count.is_finite().then(|| say!(lang, id, count = Amount(count)));
    let parts = [
        counted("budget-cycles", medians.cycles),
        Some(format!("E = {}", lang.number(medians.error, 4))),
        counted("count-mistakes", medians.misclassified),
        medians.control_error.is_finite().then(|| say!(lang, "sweep-control-error", error = medians.control_error)),
        counted("sweep-control-mistakes", medians.control_misclassified),
    ];
    let result = lang.list(parts.into_iter().flatten());
    say!(lang, if best.runs == 1 { "sweep-reached" } else { "sweep-medians" }, result = result)
}

fn lead(grid: &Grid, best: &Recommendation, solved_in_all: usize, lang: Lang) -> String {
    let decided: Vec<_> = grid.parameters.iter().copied().filter(|&axis| Some(axis) != best.undecided_axis).collect();
    let named = |rows: &[usize]| settings(grid, &decided, rows, lang);
    let on_best = |id: &str| Some(say!(lang, id, settings = named(&[best.setting])));
    let is_hopeless = best.objective == Objective::Cost && best.solved == 0;
    let answer = match (best.equals.len(), best.objective) {
        _ if decided.is_empty() => None,
        (2..=TIES_IN_WORDS, _) => Some(say!(lang, "sweep-tie", settings = named(&best.equals))),
        (count @ 2.., _) => {
            let id = if count == MOST_LISTED { "sweep-tie-countless" } else { "sweep-tie-many" };
            Some(say!(lang, id, count = count, settings = named(&best.equals[..3])))
        }
        _ if is_hopeless => on_best("sweep-closest"),
        (_, Objective::Cost) => on_best("sweep-best"),
        (_, Objective::Error) => on_best("sweep-best-error"),
        (_, Objective::Control) => on_best("sweep-best-control"),
    };
    let undecided = best
        .undecided_axis
        .map(|axis| say!(lang, "sweep-decay-undecided", setting = setting(grid, [axis], best.setting, lang)));
    let hopeless = (is_hopeless && answer.is_some()).then(|| say!(lang, "sweep-hopeless", solved = solved_in_all));
    let is_implied = answer.is_some() && (best.runs == 1 || is_hopeless);
    let portion = Portion::of(best.solved, best.runs);
    let seeds =
        (!is_implied).then(|| say!(lang, "sweep-seeds", portion = portion, solved = best.solved, count = best.runs));
    sentences([hopeless, answer, undecided, seeds, Some(reached(best, lang))])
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
    let [from, to] = lang.told_apart([low, high], 3);
    let portion = Portion::of(sensitive, probed);
    match low < high {
        true => say!(
            lang,
            "sweep-chaotic",
            low = from,
            high = to,
            portion = portion,
            sensitive = sensitive,
            probed = probed
        ),
        false => say!(lang, "sweep-chaotic-one", eta = from),
    }
}

fn between(id: &str, (last, next): (f64, f64), lang: Lang) -> String {
    let [last, next] = lang.told_apart([last, next], 3);
    say!(lang, id, last = last, next = next)
}

fn on_slice(slice: &RateSlice, with_prediction: bool, lang: Lang) -> String {
    let working = slice.working.map_or_else(
        || say!(lang, "sweep-working-none"),
        |range| match lang.told_apart([range.low, range.high], 3) {
            [eta, _] if range.low == range.high => say!(lang, "sweep-working-one", eta = eta),
            [low, high] if range.solved == range.runs => say!(lang, "sweep-working", low = low, high = high),
            [low, high] => {
                say!(lang, "sweep-working-mostly", low = low, high = high, solved = range.solved, count = range.runs)
            }
        },
    );
    let observed = slice.observed_limit.map(|rates| between("sweep-observed", rates, lang));
    let wobble = slice.wobble.map(|rates| between("sweep-wobble", rates, lang));
    let predicted = slice.predicted.filter(|_| with_prediction).map(|stability| {
        say!(lang, "sweep-predicted", lambda = stability.lambda, limit = lang.number(stability.limit, 3))
    });
    sentences([Some(working), observed, wobble, predicted, slice.chaotic.map(|range| on_chaos(range, lang))])
}

/// Slices of which the same is true share a paragraph.
fn on_each_slice(grid: &Grid, axes: &[usize], slices: &[RateSlice], with_prediction: bool, lang: Lang) -> Vec<String> {
    let mut groups: Vec<(String, Vec<usize>)> = Vec::new();
    for slice in slices {
        let text = on_slice(slice, with_prediction, lang);
        match groups.iter_mut().find(|(known, _)| *known == text) {
            Some((_, rows)) => rows.push(slice.row),
            None => groups.push((text, vec![slice.row])),
        }
    }
    let paragraph = |(text, rows): &(String, Vec<usize>)| {
        say!(lang, "sweep-slice", setting = settings(grid, axes, rows, lang), text = continued(text))
    };
    groups.iter().map(paragraph).collect()
}

fn on_rates(grid: &Grid, rates: &RateFindings, lang: Lang) -> Vec<Option<String>> {
    let others: Vec<_> = grid.parameters.iter().copied().filter(|&axis| axis != rates.axis).collect();
    if let ([only], []) = (&rates.slices[..], &others[..]) {
        return vec![only.working.map(|_| on_slice(only, true, lang))];
    }
    let shared = rates.shared(|slice| slice.predicted);
    let mut texts = Vec::new();
    if rates.slices.len() <= SLICES_IN_WORDS {
        texts.extend(on_each_slice(grid, &others, &rates.slices, shared.is_none(), lang).into_iter().map(Some));
    } else {
        let tops: Vec<_> = rates.slices.iter().filter_map(|slice| Some(slice.working?.high)).collect();
        let names = lang.and(others.iter().map(|&axis| names::setting(&grid.axes[axis].key)));
        let id = if tops.len() == rates.slices.len() { "sweep-slices-all" } else { "sweep-slices" };
        let working =
            say!(lang, id, names = names, axes = others.len(), working = tops.len(), count = rates.slices.len());
        texts.push(extent(tops.iter().copied()).map(|(low, high)| {
            let top = match [low, high].map(|eta| lang.number(eta, 3)) {
                [low, high] if low == high => say!(lang, "sweep-top-alike", eta = low),
                [low, high] => say!(lang, "sweep-top-varies", low = low, high = high),
            };
            sentences([Some(working), Some(top)])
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
        SweepVerdict::Recommends(best) => (lead(grid, best, findings.solved(), lang), caveats(grid, best, lang)),
        SweepVerdict::NothingToLearn => (say!(lang, "sweep-nothing-to-learn"), Vec::new()),
        SweepVerdict::Unranked => (say!(lang, "sweep-unranked"), Vec::new()),
        SweepVerdict::AllDiverged => (say!(lang, "sweep-all-diverged"), Vec::new()),
    };
    texts.extend(findings.rates.iter().flat_map(|rates| on_rates(grid, rates, lang)));
    let is_counted = findings.recommendation().is_some() && !grid.parameters.is_empty();
    let portion = Portion::of(findings.solved(), made);
    texts.push(
        is_counted.then(|| say!(lang, "sweep-solved", portion = portion, solved = findings.solved(), count = made)),
    );
    texts.push((made < grid.runs()).then(|| say!(lang, "sweep-left-out", count = grid.runs() - made)));
    std::iter::once(Remark::plain(lead))
        .chain(texts.into_iter().flatten().map(|text| Remark::advice(text, None)))
        .collect()
}
