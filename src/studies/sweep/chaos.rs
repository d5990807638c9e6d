//! Finding the rates at which the outcome is a matter of luck.
//!
//! A sample of runs is repeated from a start that differs in the ninth digit. Where the iteration is
//! chaotic that difference grows until it decides the result.

use rayon::prelude::*;

use super::Grid;
use crate::base::error::Problem;
use crate::base::statistics::{distance, norm, thinned};

const NUDGE: f64 = 1e-9;

/// Whether each row, run twice, ends differently.
pub fn are_sensitive(grid: &Grid, rows: &[usize]) -> Result<Vec<bool>, Problem> {
    let (plain, nudged) = rayon::join(|| grid.run(rows, 0.0, &|_| {}), || grid.run(rows, NUDGE, &|_| {}));
    let mut sensitive = vec![false; rows.len()];
    for (plain, nudged) in plain?.iter().zip(&nudged?) {
        for (run, &position) in plain.positions.iter().enumerate() {
            let (ours, theirs) = (plain.batch.weights(run), nudged.batch.weights(run));
            let (first, second) = (&plain.batch.results[run], &nudged.batch.results[run]);
            let in_cost = first.cycles.abs_diff(second.cycles) > 5 + first.cycles / 5;
            sensitive[position] = first.status != second.status
                || in_cost
                || (first.error.is_finite() && distance(ours, theirs) > 1e-3 * norm(ours));
        }
    }
    Ok(sensitive)
}

/// The least and greatest position on `axis` at which a quarter or more of the sampled runs are sensitive.
pub fn chaotic_stretch(grid: &Grid, axis: usize) -> Result<Option<(usize, usize)>, Problem> {
    let (length, stride) = (grid.axes[axis].len(), grid.strides[axis]);
    let others = grid.runs() / length;
    // The probes may cost a few per cent of the sweep, or else be few in all.
    let values: Vec<_> = thinned(length, 64).collect();
    let each = (grid.runs() / (64 * values.len())).clamp(2, 16).min(others);
    let row = |index: usize, other: usize| (other / stride * length + index) * stride + other % stride;
    let rows: Vec<_> = values
        .iter()
        .flat_map(|&index| (0..each).map(move |probe| row(index, (2 * probe + 1) * others / (2 * each))))
        .collect();
    let sensitive = rows.par_chunks(256).map(|rows| are_sensitive(grid, rows)).collect::<Result<Vec<_>, _>>()?.concat();
    let is_chaotic = |probes: &[bool]| probes.iter().filter(|&&sensitive| sensitive).count() * 4 >= probes.len();
    let chaotic: Vec<_> = values
        .iter()
        .zip(sensitive.chunks(each))
        .filter(|(_, probes)| is_chaotic(probes))
        .map(|(&index, _)| index)
        .collect();
    Ok(chaotic.first().copied().zip(chaotic.last().copied()))
}
