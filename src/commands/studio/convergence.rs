//! The convergence map around the present run: a sweep of η and one other key.

use serde::{Deserialize, Serialize};

use super::controls::{holding_strategy, usual_range};
use super::draft::Draft;
use super::shown::{Room, ShownFigure};
use super::workspace::Workspace;
use crate::base::digits::{decade, shortest, to_multiple};
use crate::base::error::{Error, Problem, Result, quoted};
use crate::base::progress::Progress;
use crate::base::statistics::{extent, spaced};
use crate::math::parameter::Allowed;
use crate::present::page::Composer;
use crate::spec::{Flags, Knob, log_spaced};
use crate::studies::single::figures::live::MOST_NAMED_WEIGHTS;
use crate::studies::{self, Plan, StudyContext, names};

#[derive(Deserialize)]
pub struct MapRequest {
    draft: Draft,
    key: String,
    room: Room,
}

#[derive(Serialize)]
pub struct ConvergenceMap {
    figure: ShownFigure,
    lead: String,
    /// For each axis, its key and its values.
    axes: [(String, Vec<f64>); 2],
    /// What every cell has besides.
    holding: Vec<String>,
}

/// The keys that can stand beside η, each with its symbol: the start weights, and the method's own numbers.
pub fn sweepable(plan: &Plan) -> Vec<(String, String)> {
    let (method, slots) = (&plan.method, &plan.slots);
    let named = slots.free.iter().rev().filter(|_| slots.units == 1 && slots.count() <= MOST_NAMED_WEIGHTS);
    let weights = named.map(|&at| (slots.key(at), names::weight(plan, at) + "(0)"));
    let own = [method.neuron.about().parameters, method.strategy.about().parameters, method.schedule.parameters()];
    let own = own.into_iter().flatten().filter(|own| usual_range(own.name, own.allowed, plan).is_some());
    let eps = method.stop.has_threshold().then_some("eps");
    weights.chain(own.map(|own| own.name).chain(eps).map(|key| (key.into(), names::setting(key)))).collect()
}

fn values(plan: &Plan, key: &str, count: usize) -> Option<Vec<f64>> {
    let (knob, allowed) = Knob::named(key)?;
    let (usual, is_log) = usual_range(key, allowed, plan)?;
    let (low, high) = extent(usual.into_iter().chain(plan.settings.number(knob)))?;
    let round = |value: f64| to_multiple(value, decade(high - low) - 3);
    let values: Vec<_> =
        if is_log { log_spaced(low, high, count, 3).collect() } else { spaced(low, high, count).map(round).collect() };
    Some(values.into_iter().filter(|&value| Allowed::admits(allowed, value)).collect())
}

pub fn map(workspace: &Workspace, request: &MapRequest, progress: &dyn Progress) -> Result<ConvergenceMap> {
    let open = request.draft.open(workspace)?;
    let plan = open.plan(&open.planner())?;
    // A fine grid of runs that all spend their budget should still take only seconds.
    let cost = (plan.prepared.samples.values().len() * plan.prepared.neurons()) as f64 * plan.knobs.numbers.max_cycles;
    let [columns, rows] = if cost < 3e6 { [51, 31] } else { [16, 13] };
    let unfit =
        || Problem::new(format!("{} cannot be an axis of the map", quoted(&request.key))).help("choose another key");
    let axis = |key: &str, count| values(&plan, key, count).map(|values| (key.to_owned(), values)).ok_or_else(unfit);
    sweepable(&plan).iter().find(|(key, _)| *key == request.key).ok_or_else(unfit)?;
    let axes = [axis("eta", columns)?, axis(&request.key, rows)?];

    let listed = |(key, values): &(String, Vec<f64>)| {
        format!("{key}={}", values.iter().map(|&value| shortest(value)).collect::<Vec<_>>().join(","))
    };
    let flags = Flags {
        only: Some(open.experiment().name.clone()),
        set: holding_strategy(&plan),
        sweep: Some(axes.iter().map(listed).collect()),
        ..Flags::default()
    };
    let swept = request.draft.open_with(workspace, &flags)?;
    let (lang, planner) = (swept.spec.lang, swept.planner());
    let design = studies::design(swept.experiment(), &planner)?.filter(|_| swept.problems.is_empty());
    let design = design.ok_or_else(|| Error::Input(swept.problems.clone()))?;
    let study = design.run(StudyContext { name: "", files: &(), progress })?;
    let mut composer = Composer::new(lang, false);
    study.blocks(&mut composer, &[]);
    let sketch = composer.into_sketch("map").ok_or_else(unfit)?;
    Ok(ConvergenceMap {
        figure: ShownFigure::draw(request.room, lang, sketch.draw),
        lead: study.remarks(lang).into_iter().next().map(|remark| remark.text).unwrap_or_default(),
        axes,
        holding: flags.set,
    })
}
