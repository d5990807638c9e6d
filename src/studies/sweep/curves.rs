//! Learning curves for a few values of one axis.

use rayon::prelude::*;

use super::findings::SweepFindings;
use super::results::SweepResults;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::statistics::thinned;
use crate::studies::plan::{BatchOptions, checkpoints};

const MOST_CURVES: usize = 5;

pub struct LearningCurves {
    pub axis: usize,
    /// Each row with its evaluations and E, up to its end.
    pub curves: Vec<(usize, Vec<[f64; 2]>)>,
}

/// Along η if that is an axis, and else along the longest; the other axes stand at the recommended run's values.
pub fn learning_curves(
    results: &SweepResults,
    findings: &SweepFindings,
    progress: &dyn Progress,
) -> Result<Option<LearningCurves>> {
    let grid = results.grid;
    let Some(axis) =
        grid.parameter("eta").or(grid.parameters.iter().copied().max_by_key(|&axis| grid.axes[axis].len()))
    else {
        return Ok(None);
    };
    let centre = findings.recommendation().map_or(findings.listed[0], |recommendation| recommendation.run);
    let own = grid.index(centre, axis);
    let mut indices: Vec<_> = thinned(grid.axes[axis].len(), MOST_CURVES).collect();
    indices.iter_mut().min_by_key(|index| index.abs_diff(own)).into_iter().for_each(|nearest| *nearest = own);

    let (mut rows, checkpoints): (Vec<_>, _) =
        (indices.into_iter().map(|index| grid.moved(centre, axis, index)).collect(), checkpoints(u64::MAX));
    rows.retain(|&row| results.records[row].status.is_some());
    let again = |rows: &&[usize]| {
        let batch = grid.run(rows, BatchOptions { checkpoints: &checkpoints, ..BatchOptions::aside(progress) })?;
        Ok(batch
            .iter()
            .flat_map(|(_, batch)| rows.iter().zip(batch.runs()))
            .map(|(&row, run)| (row, run.curve.to_vec()))
            .collect::<Vec<_>>())
    };
    let mut errors = match results.curves.is_empty() {
        true => grid
            .batches(&mut rows, grid.plans()[0].batch_size(MOST_CURVES))
            .par_iter()
            .map(again)
            .collect::<Result<Vec<_>>>()?
            .concat(),
        false => rows.into_iter().map(|row| (row, results.curves[row].clone())).collect(),
    };
    errors.sort_by_key(|&(row, _)| row);
    let up_to_end = |(row, errors): (usize, Vec<f64>)| {
        let record = results.records[row];
        let passed = checkpoints.iter().zip(errors).take_while(|&(&at, _)| at < record.evaluations.into());
        (
            row,
            passed.map(|(&at, error)| [at as f64, error]).chain([[record.evaluations.into(), record.error]]).collect(),
        )
    };
    Ok(Some(LearningCurves { axis, curves: errors.into_iter().map(up_to_end).collect() }))
}
