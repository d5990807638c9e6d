//! What the page's script is given. Everything is computed here: the script only evaluates a
//! recorded formula and moves things to recorded places.

use serde::Serialize;

use crate::base::digits::significant;
use crate::base::statistics::thinned;
use crate::data::PixelGrid;
use crate::math::neuron::Geometry;
use crate::model::Formula;
use crate::present::chart::Point;
use crate::present::lang::{Lang, say};
use crate::present::page::Block;
use crate::studies::course::TraceRow;
use crate::studies::names;
use crate::studies::single::figures::{boundary, plane_window, track};
use crate::studies::single::training::Training;

const MOST_FIELDS: usize = 16;
const MOST_PIXELS: usize = 1024;
const MOST_WEIGHTS: usize = 5000;

/// The ids of the figures to draw on.
#[derive(Default, Serialize)]
pub struct Stage {
    pub plane: Option<String>,
    pub trajectory: Option<String>,
}

#[derive(Serialize)]
struct Widget<'a> {
    stage: Stage,
    formula: Formula,
    inputs: Vec<String>,
    /// From the data file's units, in which inputs are typed, to the formula's.
    scale: Option<&'a [f64]>,
    grid: Option<PixelGrid>,
    example: Vec<f64>,
    classes: Vec<String>,
    decimal: &'static str,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
struct Frame {
    text: String,
    /// The boundary in the plane of two inputs.
    line: Vec<Point>,
    /// The boundary on the axis of one input.
    cut: Option<f64>,
    /// The place on the trajectory's chart.
    dot: Option<Point>,
}

fn frames(training: &Training, stage: &Stage, lang: Lang) -> Vec<Frame> {
    const EARLY: usize = 40;
    let (plan, rows) = (training.plan, &training.course.rows);
    let has_boundary = stage.plane.is_some() && plan.prepared.threshold().is_some() && plan.prepared.neurons() == 1;
    if rows.len() < 2 || !(has_boundary || stage.trajectory.is_some()) {
        return Vec::new();
    }
    // Later on, neighbouring cycles come in pairs, since an even stride would show one side of an oscillation.
    let late = training.course.stages_from(rows[EARLY.min(rows.len() - 1)].cycle, 40);
    let with_previous = late.into_iter().flat_map(|row| [training.course.at(row.cycle.saturating_sub(1)), row]);
    let mut rows: Vec<&TraceRow> = rows.iter().take(EARLY).chain(with_previous).collect();
    rows.sort_by_key(|row| row.cycle);
    rows.dedup_by_key(|row| row.cycle);
    let dots = stage.trajectory.as_ref().map(|_| track(training, &rows)).unwrap_or_default();
    let (level, is_flat) = (
        has_boundary.then(|| plan.boundary(&training.numbers.neuron_keys)),
        plan.method.neuron.about().geometry == Geometry::Plane,
    );
    let window = (has_boundary && plan.prepared.data.inputs() == 2).then(|| plane_window(plan));
    let frame = |(at, row): (usize, &&TraceRow)| {
        let weights = (plan.slots.count() <= 4 && plan.prepared.neurons() == 1)
            .then(|| names::assignments(plan, plan.slots.free.iter().copied(), &row.weights, lang));
        let line = window.map(|window| boundary(plan, &row.weights, window)).unwrap_or_default();
        let cut = level.filter(|_| window.is_none() && is_flat).map(|level| {
            (level - if plan.slots.first == 0 { row.weights[0] } else { 0.0 }) / row.weights[1 - plan.slots.first]
        });
        Frame {
            text: lang.list(
                [say!(lang, "legend-cycle", cycle = row.cycle), format!("E = {}", lang.number(row.error, 4))]
                    .into_iter()
                    .chain(weights),
            ),
            line: thinned(line.len(), 41).map(|at| line[at].map(|part| significant(part, 7))).collect(),
            cut,
            dot: dots.get(at).map(|dot| dot.map(|part| significant(part, 10))),
        }
    };
    rows.iter().enumerate().map(frame).collect()
}

pub fn block(training: &Training, stage: Stage, lang: Lang) -> Option<Block> {
    let (plan, schema) = (training.plan, &training.model.schema);
    let fits = schema.inputs.len() <= if schema.grid.is_some() { MOST_PIXELS } else { MOST_FIELDS }
        && plan.slots.count() * plan.prepared.neurons() <= MOST_WEIGHTS
        && plan.prepared.coding.several().is_empty();
    training.quality.as_ref()?;
    if !fits {
        return Some(Block::NoWidget {
            text: say!(
                lang,
                if plan.prepared.coding.several().is_empty() { "widget-too-large" } else { "widget-several" }
            ),
        });
    }
    let widget = Widget {
        frames: frames(training, &stage, lang),
        stage,
        formula: training.model.formula(),
        inputs: (0..schema.inputs.len()).map(|j| names::input(plan, j)).collect(),
        scale: schema.scale.as_deref(),
        grid: schema.grid,
        example: schema.unscaled(plan.prepared.data.row(0)),
        classes: (0..training.model.classes().len()).map(|class| names::answer(plan, class, lang)).collect(),
        decimal: lang.decimal_mark(),
    };
    // With no `<` in it, no name can close the script element or open a comment.
    Some(Block::Widget { json: serde_json::to_string(&widget).ok()?.replace('<', "\\u003c") })
}
