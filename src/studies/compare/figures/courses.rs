//! How each contender gets there.

use super::looks::ContestView;
use crate::base::statistics::{sorted, thinned};
use crate::present::chart::theme::{INK, Marker, Pen, Shape};
use crate::present::chart::{Axis, Chart};
use crate::present::figure::Figure;
use crate::present::lang::say;
use crate::spec::Objective;
use crate::studies::compare::contest::Entry;
use crate::studies::compare::race::Entrant;

pub fn error(view: &ContestView) -> Figure {
    let (entries, lang, by_cost) =
        (&view.contest.entries, view.lang, view.contest.lineup.table.objective == Objective::Cost);
    let (least, target) = (entries[0].target.least, entries[0].target.total());
    let is_one_target = entries.iter().all(|entry| entry.target.total() == target);
    // Above a minimum it is the excess that falls by decades.
    let floor = Some(least).filter(|&least| is_one_target && least > 0.1 * target && least < target);
    let (excess, goal) = (|error: f64| error - floor.unwrap_or(0.0), target - floor.unwrap_or(0.0));
    let start = entries
        .iter()
        .map(|entry| excess(entry.history.errors[0].1.high))
        .filter(|start| start.is_finite())
        .fold(goal, f64::max);
    let lowest = entries
        .iter()
        .filter(|_| !by_cost || !is_one_target)
        .map(|entry| excess(entry.score.median_error))
        .fold(goal, f64::min)
        .max(goal * 1e-3);
    let y = Axis::log(if floor.is_some() { "E − E*" } else { "E" }, [lowest / 5.0, start * 3.0], 0.02);
    let longest =
        entries.iter().filter_map(|entry| entry.history.errors.last()).map(|&(at, _)| at).fold(10.0, f64::max);
    let shown = |error: f64| excess(error).max(lowest * 1e-3);
    let picture = view.curves(
        [Axis::log(say!(lang, "axis-evaluations"), [1.0, longest], 0.03), y],
        view.each(|entry| entry.history.errors.iter().map(|&(at, error)| [at, shown(error.median)]).collect()),
        |chart, at, pen| {
            _ = chart.band(
                entries[at].history.errors.iter().map(|&(at, error)| [at, shown(error.low), shown(error.high)]),
                pen.colour,
            )
        },
        |chart| {
            if by_cost && is_one_target {
                chart.rule(1, goal, Pen::new(INK, 2.0).dashed()).named(say!(lang, "legend-target"));
            }
        },
    );
    let caption = [
        Some(say!(lang, "caption-compare-error")),
        floor.map(|least| say!(lang, "caption-excess", least = lang.number(least, 6))),
        (view.contest.terms.repeats > 1).then(|| say!(lang, "caption-median-band")),
    ];
    Figure::new(picture, caption)
}

pub fn solved(view: &ContestView) -> Figure {
    let (budget, lang) = (view.contest.lineup.table.budget as f64, view.lang);
    let curve = |entry: &Entry| {
        let costs = sorted(entry.runs.iter().filter(|run| run.is_solved()).map(|run| run.result.evaluations as f64));
        let share = |solved: usize| 100.0 * solved as f64 / entry.runs.len() as f64;
        let steps = thinned(costs.len(), 300).flat_map(|at| [[costs[at], share(at)], [costs[at], share(at + 1)]]);
        [[1.0, 0.0]].into_iter().chain(steps).chain([[budget, share(costs.len())]]).collect()
    };
    let axes = [
        Axis::log(say!(lang, "axis-evaluations"), [1.0, budget], 0.03),
        Axis::fit(say!(lang, "axis-solved"), [0.0, 100.0]),
    ];
    Figure::plain(view.curves(axes, view.each(curve), |_, _, _| {}, |_| {}), say!(lang, "caption-compare-solved"))
}

/// The candidates that were run to their end.
pub fn sensitivity(view: &ContestView) -> Figure {
    let (entries, lang, objective) = (&view.contest.entries, view.lang, view.contest.lineup.table.objective);
    let point = |entrant: &Entrant| [entrant.tuning.eta, entrant.merit(objective).0];
    let all = || entries.iter().flat_map(|entry| &entry.tuned.entrants).map(point);
    let label = say!(lang, if objective == Objective::Cost { "axis-evaluations" } else { "axis-final-error" });
    let axes = [
        Axis::log("η", all().map(|point| point[0]), 0.04),
        Axis::auto(label, all().map(|point| point[1]), 5.0).widened(0.1, 0.05),
    ];
    let with_chosen_keys = |entry: &Entry| {
        let mut points: Vec<_> = entry
            .tuned
            .entrants
            .iter()
            .filter(|entrant| entrant.tuning.keys == entry.tuned.chosen.keys)
            .map(point)
            .collect();
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        points.retain(|point| point[1].is_finite());
        points
    };
    let finish = |chart: &mut Chart, at: usize, pen: Pen| {
        let tuned = &entries[at].tuned;
        chart.marks(tuned.entrants.iter().map(point), Marker::new(Shape::Circle, pen.colour, 4.5));
        let chosen = tuned.entrants.iter().filter(|entrant| entrant.tuning == tuned.chosen).map(point);
        chart.marks(chosen, Marker::END.sized(10.0)).named(say!(lang, "legend-chosen"));
    };
    Figure::plain(view.curves(axes, view.each(with_chosen_keys), finish, |_| {}), say!(lang, "caption-sensitivity"))
}

pub fn rate(view: &ContestView) -> Figure {
    let points = || view.contest.entries.iter().flat_map(|entry| &entry.history.rates);
    let axes = [
        Axis::log(say!(view.lang, "axis-cycle"), points().map(|point| point[0]).chain([1.0, 10.0]), 0.03),
        Axis::log("‖Δw‖ / ‖g‖", points().map(|point| point[1]), 0.06),
    ];
    let curve = |entry: &Entry| {
        let rates = &entry.history.rates;
        rates
            .iter()
            .copied()
            .take(100)
            .chain(thinned(rates.len().saturating_sub(100), 150).map(|at| rates[100 + at]))
            .collect()
    };
    let first = &view.contest.entries[0];
    let which = (first.plan.prepared.neurons() > 1)
        .then(|| crate::studies::names::which_neuron(first.plan, first.target.hardest_neuron(), view.lang));
    let caption = crate::present::lang::sentences([Some(say!(view.lang, "caption-rate")), which]);
    Figure::plain(view.curves(axes, view.each(curve), |_, _, _| {}, |_| {}), caption)
}
