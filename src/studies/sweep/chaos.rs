//! Finding the runs whose outcome is a matter of luck.
//!
//! A run is repeated from a start that differs in the ninth digit. Where the iteration is chaotic, that
//! difference grows until it decides the result.

use rayon::prelude::*;

use super::results::SweepResults;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::math::train::Status;
use crate::studies::plan::BatchOptions;

const NUDGE: f64 = 1e-9;

/// Those of `rows` that end elsewhere when they are nudged.
pub fn sensitive_among(results: &SweepResults, mut rows: Vec<usize>, progress: &dyn Progress) -> Result<Vec<usize>> {
    let (grid, options) = (results.grid, BatchOptions { nudge: NUDGE, ..BatchOptions::aside(progress) });
    let probe = |rows: &&[usize]| {
        let Some((_, batch)) = grid.run(rows, options)? else { return Ok(Vec::new()) };
        let is_sensitive = |&(run, &row): &(usize, &usize)| {
            let (plain, nudged) = (results.records[row], batch.run(run).result);
            let (error, cycles) = (plain.error, u64::from(plain.cycles));
            let in_error = (error - nudged.error).abs() > 1e-3 * error.max(nudged.error);
            plain.status != Some(Status::Diverged) && (in_error || cycles.abs_diff(nudged.cycles) > 5 + cycles / 5)
        };
        Ok(rows.iter().enumerate().filter(is_sensitive).map(|(_, &row)| row).collect())
    };
    let size = grid.plans()[0].batch_size(rows.len());
    Ok(grid.batches(&mut rows, size).par_iter().map(probe).collect::<Result<Vec<_>>>()?.concat())
}
