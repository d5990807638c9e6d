//! The figures of a sweep. Seeds are summarised, and never get an axis of their own.

mod map;
mod profile;

use crate::base::choice::Choice;
use crate::base::statistics::extent;
use crate::math::train::Status;
use crate::present::chart::theme::{Colour, FAINT, INK, PURPLE, Pen};
use crate::present::chart::{Axis, Chart};
use crate::present::figure::Sketch;
use crate::present::lang::{Lang, say};
use crate::spec::{Knob, Values};
use crate::studies::names;
use crate::studies::sweep::Swept;

pub fn sketches<'a>(swept: &'a Swept, lang: Lang) -> Vec<Sketch<'a>> {
    let (parameters, has_seeds) = (swept.parameters(), swept.seed_axis().is_some());
    let mut sketches = Vec::new();
    match parameters[..] {
        [] => sketches.push(Sketch::new("solved", move || profile::seeds(swept, lang))),
        [axis] => {
            sketches.push(Sketch::new("cost", move || profile::along(swept, axis, profile::Measure::Cycles, lang)));
            sketches.push(Sketch::new("error", move || profile::along(swept, axis, profile::Measure::Error, lang)));
            sketches.extend(
                has_seeds.then(|| {
                    Sketch::new("solved", move || profile::along(swept, axis, profile::Measure::Solved, lang))
                }),
            );
        }
        _ => {
            sketches.push(Sketch::new("map", move || map::draw(swept, map::Shade::Cost, lang)));
            sketches
                .extend(has_seeds.then(|| Sketch::new("solved", move || map::draw(swept, map::Shade::Solved, lang))));
            sketches.extend(parameters.into_iter().take(8).map(|axis| {
                Sketch::new(format!("effect-{}", swept.grid.axes[axis].key.replace('.', "-")), move || {
                    profile::effect(swept, axis, lang)
                })
            }));
        }
    }
    sketches
}

/// None of these is in the ramp that shades the runs that converged.
fn status_colour(status: Status) -> Colour {
    match status {
        Status::Oscillating => [236, 132, 72],
        Status::Stalled => PURPLE,
        Status::Diverged => [20; 3],
        Status::OutOfCycles | Status::Converged | Status::Finished => FAINT,
    }
}

fn failures() -> impl Iterator<Item = Status> {
    Status::ALL.iter().copied().filter(|status| !status.is_success())
}

/// A swept setting laid out along a chart's axis.
struct Ruler {
    axis: Axis,
    /// For each value, in the sweep's order: its position.
    positions: Vec<f64>,
    /// The values' numbers from left to right.
    order: Vec<usize>,
    is_numeric: bool,
}

impl Ruler {
    /// With `as_cells`, each value gets a strip of the axis; a short list then gets equal ones.
    fn new(swept: &Swept, at: usize, as_cells: bool, lang: Lang) -> Self {
        let own = &swept.grid.axes[at];
        let is_start = matches!(own.values, Values::Numbers(Knob::Weight(number), _) if swept.grid.plans.iter().flatten().all(|plan| plan.position_of(number).is_none_or(|position| !plan.method.frozen.contains(&position))));
        let label = names::setting(&own.key) + if is_start { "(0)" } else { "" };
        let mut order: Vec<_> = (0..own.len()).collect();
        let Some(values) = own.numbers().filter(|values| !as_cells || values.len() > 12) else {
            let word = |index| own.numbers().map_or_else(|| own.word(index), |values| lang.number(values[index], 4));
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
    fn nearest(&self, position: f64) -> usize {
        let after = self.order.partition_point(|&index| self.positions[index] < position).min(self.order.len() - 1);
        let gap = |at: usize| (self.axis.share(self.positions[self.order[at]]) - self.axis.share(position)).abs();
        self.order[if after > 0 && gap(after - 1) < gap(after) { after - 1 } else { after }]
    }
}

/// Draws the limits of η across a chart whose x axis (0) or y axis (1) is the sweep's axis `at`.
fn mark_limits(chart: &mut Chart, swept: &Swept, at: usize, ruler: &Ruler, side: usize, lang: Lang) {
    let Some(rates) = swept.rates.as_ref().filter(|rates| rates.axis == at && ruler.is_numeric) else { return };
    let is_shown = |eta: &f64| (0.0..=1.0).contains(&ruler.axis.share(*eta));
    let predicted = rates.predicted.map(|stability| stability.limit).filter(is_shown);
    if let Some((observed, _)) = rates.observed_limit {
        chart.rule(side, observed, Pen::new(INK, 3.5).dotted()).named(say!(
            lang,
            "legend-observed",
            eta = lang.number(observed, 3)
        ));
    }
    if let Some(limit) = predicted {
        chart.rule(side, limit, Pen::new(INK, 2.5).dashed()).named(say!(
            lang,
            "legend-predicted",
            eta = lang.number(limit, 3)
        ));
    }
    if let Some((low, high)) = rates.chaotic {
        chart.stretch(side, [low, high], [90, 24, 120]).named(say!(lang, "legend-chaotic"));
    }
}
