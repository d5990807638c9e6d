//! What a sweep's figures share: axes for its settings, and the looks of its failures and limits.

use crate::base::statistics::extent;
use crate::math::train::Status;
use crate::present::chart::theme::{Colour, FAINT, INK, PURPLE, Pen};
use crate::present::chart::{Axis, Chart};
use crate::present::lang::{Lang, say};
use crate::spec::Knob;
use crate::studies::names;
use crate::studies::sweep::findings::SweepFindings;
use crate::studies::sweep::rates::RateSlice;
use crate::studies::sweep::results::SweepResults;
use crate::studies::sweep::tables::value;

#[derive(Clone, Copy)]
pub struct SweepView<'a> {
    pub results: &'a SweepResults<'a>,
    pub findings: &'a SweepFindings,
    pub lang: Lang,
}

/// How a run that is not solved can have ended. One that ended as asked stands for both such statuses.
pub const FAILURES: [Status; 5] =
    [Status::Converged, Status::OutOfCycles, Status::Oscillating, Status::Stalled, Status::Diverged];

pub fn as_failure(status: Status) -> Status {
    if status.is_success() { Status::Converged } else { status }
}

pub fn failure_name(status: Status, lang: Lang) -> String {
    if status.is_success() { say!(lang, "legend-poor-fit") } else { names::status(status, lang) }
}

/// None of these is in the ramp that shades the runs that are solved.
pub fn failure_colour(status: Status) -> Colour {
    match status {
        Status::Oscillating => [236, 132, 72],
        Status::Stalled => PURPLE,
        Status::Diverged => [20; 3],
        Status::OutOfCycles => FAINT,
        Status::Converged | Status::Finished => [140, 98, 74],
    }
}

/// A swept setting laid out along a chart's axis.
pub struct Ruler {
    pub axis: Axis,
    /// For each value, in the sweep's order: its position.
    pub positions: Vec<f64>,
    /// The values' numbers from left to right.
    pub order: Vec<usize>,
    pub is_numeric: bool,
}

impl Ruler {
    /// With `as_cells`, each value gets a strip of the axis; a short list then gets equal ones.
    pub fn new(SweepView { results, lang, .. }: SweepView, at: usize, as_cells: bool) -> Self {
        let own = &results.grid.axes[at];
        let is_free = |number| {
            results
                .grid
                .possible()
                .all(|variant| variant.slots.position_of(number).is_none_or(|at| variant.slots.free.contains(&at)))
        };
        let is_start = matches!(own.knob(), Some(Knob::Weight(number)) if is_free(number));
        let label = names::setting(&own.key) + if is_start { "(0)" } else { "" };
        let mut order: Vec<_> = (0..own.len()).collect();
        let Some(values) = own.numbers().filter(|values| !as_cells || values.len() > 12) else {
            let word = |index| value(own, index, lang);
            return Self {
                axis: Axis::names(label, (0..own.len()).map(word).collect()),
                positions: (0..own.len()).map(|index| index as f64).collect(),
                order,
                is_numeric: false,
            };
        };
        order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
        let (low, high) = extent(values.iter().copied()).unwrap_or_default();
        // A list such as 0.01, 0.1, 1 has its middle far below the mean of its ends.
        let is_log = own.is_log || (low > 0.0 && high > 30.0 * low && values[order[order.len() / 2]] < 0.25 * high);
        let margin = if as_cells { 0.5 / (values.len() - 1) as f64 } else { 0.04 };
        let axis = if is_log {
            Axis::log(label, [low, high], margin)
        } else {
            Axis::linear(label, [low, high]).widened(margin, margin)
        };
        Self { axis, positions: values.to_vec(), order, is_numeric: true }
    }

    /// The number of the value that lies nearest to `position`.
    pub fn nearest(&self, position: f64) -> usize {
        let after = self.order.partition_point(|&index| self.positions[index] < position).min(self.order.len() - 1);
        let gap = |at: usize| (self.axis.share(self.positions[self.order[at]]) - self.axis.share(position)).abs();
        self.order[if after > 0 && gap(after - 1) < gap(after) { after - 1 } else { after }]
    }
}

/// Draws the limits of η across a chart whose x axis (0) or y axis (1) is the sweep's axis `at`: those
/// that are the same for all slices whose first row `is_shown`.
pub fn mark_limits(
    chart: &mut Chart,
    view: SweepView,
    [at, side]: [usize; 2],
    ruler: &Ruler,
    is_shown: impl Fn(usize) -> bool,
) {
    let (Some(rates), lang) =
        (view.findings.rates.as_ref().filter(|rates| rates.axis == at && ruler.is_numeric), view.lang)
    else {
        return;
    };
    let slices: Vec<_> = rates.slices.iter().filter(|slice| is_shown(slice.row)).collect();
    let shared = |of: fn(&RateSlice) -> Option<f64>| {
        let first = of(slices.first()?)?;
        (slices.iter().all(|slice| of(slice) == Some(first)) && (0.0..=1.0).contains(&ruler.axis.share(first)))
            .then_some(first)
    };
    if let Some(observed) = shared(|slice| Some(slice.observed_limit?.0)) {
        chart.rule(side, observed, Pen::new(INK, 3.5).dotted()).named(say!(
            lang,
            "legend-observed",
            eta = lang.number(observed, 3)
        ));
    }
    if let Some(limit) = shared(|slice| Some(slice.predicted?.limit)) {
        chart.rule(side, limit, Pen::new(INK, 2.5).dashed()).named(say!(
            lang,
            "legend-predicted",
            eta = lang.number(limit, 3)
        ));
    }
    let chaotic = if let [only] = slices[..] {
        only.chaotic
    } else {
        rates.chaotic_overall.filter(|_| slices.len() == rates.slices.len())
    };
    if let Some(chaotic) = chaotic {
        chart.stretch(side, [chaotic.low, chaotic.high], [90, 24, 120]).named(say!(lang, "legend-chaotic"));
    }
}
