//! How a training does on samples that it has not seen.

use rayon::prelude::*;

use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::data::csv_text::Line;
use crate::math::engine::{Detail, Event, Stepper};
use crate::model::{Coding, Model, Targets};
use crate::studies::course::TraceExcerpt;
use crate::studies::plan::{ControlScore, Plan};

pub struct ControlHistory {
    pub score: ControlScore,
    /// Some cycles, each with the control error after it.
    pub errors: Vec<(u64, f64)>,
}

/// A fold's weights after each of these cycles and at its end, each time one neuron after another.
fn weights_after(fold: &Plan, cycles: &[u64], progress: &dyn Progress) -> Result<Vec<Vec<f64>>> {
    let mut points = vec![Vec::new(); cycles.len() + 1];
    for (neuron, start) in fold.own_start().chunks(fold.slots.count()).enumerate() {
        let mut stepper = Stepper::new(fold.training_set(), &fold.numbers(&fold.knobs, neuron), start, Detail::Cycles);
        let mut next = 0;
        while let Some(event) = stepper.next() {
            if progress.is_cancelled() {
                return Err(Error::Cancelled);
            }
            if matches!(event, Event::Cycle { number, .. } if cycles.get(next) == Some(&number)) {
                points[next].extend_from_slice(stepper.weights());
                next += 1;
            }
        }
        points[next..].iter_mut().for_each(|point| point.extend_from_slice(stepper.weights()));
    }
    Ok(points)
}

/// None without control samples that have targets. `weights` are the final ones, as trained.
pub fn follow(
    plan: &Plan,
    course: &TraceExcerpt,
    weights: &[f64],
    progress: &dyn Progress,
) -> Result<Option<ControlHistory>> {
    if !plan.has_control_scores() {
        return Ok(None);
    }
    let stages = course.stages_from(0, 80);
    let cycles: Vec<_> = stages.iter().map(|row| row.cycle).collect();
    let scored = |plan: &Plan, points: &[Vec<f64>]| {
        let numbers = plan.numbers(&plan.knobs, 0);
        let errors = cycles.iter().zip(points).map(|(&cycle, w)| Some((cycle, plan.control_error(&numbers, w)?)));
        Some(ControlHistory {
            score: plan.control_score(&numbers, points.last()?)?,
            errors: errors.collect::<Option<_>>()?,
        })
    };
    if plan.folds.is_empty() {
        let mut points: Vec<_> = stages.iter().map(|row| row.weights.clone()).collect();
        points
            .iter_mut()
            .flat_map(|point| point.chunks_mut(plan.slots.count()))
            .for_each(|w| plan.prepared.transform.to_trained_units(w));
        points.push(weights.to_vec());
        return Ok(scored(plan, &points));
    }
    let of_fold = |fold: &Plan| Ok(scored(fold, &weights_after(fold, &cycles, progress)?));
    let folds: Vec<_> = plan.folds.par_iter().map(of_fold).collect::<Result<_>>()?;
    Ok(folds.into_iter().flatten().reduce(|mut sum, fold| {
        sum.errors.iter_mut().zip(fold.errors).for_each(|((_, sum), (_, error))| *sum += error);
        ControlHistory { score: sum.score + fold.score, ..sum }
    }))
}

pub fn csv(model: &Model, x: &[f64], targets: &Targets, labels: &[String]) -> Vec<u8> {
    let (mut csv, mut k, cells) = (Vec::new(), 0, model.class_cells());
    let columns = match &model.coding {
        Coding::Columns { outputs } => outputs.iter().map(|output| format!("target_{}", output.name)).collect(),
        _ => vec!["target".to_owned()],
    };
    model.write_header(&mut csv, &columns).end();
    let label_cells: Vec<_> = labels.iter().map(|label| crate::data::csv_text::escaped(label)).collect();
    model.answer_each(x, |x, answer| {
        let line = answer.write(csv.numbers(&model.schema.unscaled(x)), &cells);
        match targets {
            Targets::None => columns.iter().fold(line, |line, _| line.raw(b"")),
            Targets::Classes(classes) => line.raw(&label_cells[usize::from(classes[k])]),
            Targets::Values(_) => targets.values(k, columns.len()).fold(line, Line::number),
        }
        .end();
        k += 1;
    });
    csv
}
