//! A run for every combination of the axes' values.

mod chaos;
mod figures;
mod grid;
mod rows;
pub mod section;
mod summary;

pub use grid::Grid;
pub use summary::{Best, Cell, Rates};

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use super::Bench;
use crate::base::error::Result;
use crate::math::train::Status;

/// What is kept of a run once its row is written.
#[derive(Clone, Copy)]
pub struct Record {
    /// None for settings that cannot go together.
    pub status: Option<Status>,
    pub cycles: u32,
    pub evaluations: u32,
    pub error: f32,
}

pub struct Swept<'a> {
    pub grid: &'a Grid<'a>,
    /// One for each combination, the last axis changing fastest.
    pub records: Vec<Record>,
    /// Runs by status, in the order of `Status::ALL`.
    pub counts: Vec<(Status, usize)>,
    /// Where η is an axis.
    pub rates: Option<Rates>,
    pub best: Option<Best>,
}

/// Puts batches in order as they finish, and writes them.
struct Collector {
    next: usize,
    waiting: BTreeMap<usize, rows::Rows>,
    records: Vec<Record>,
}

pub fn run<'a>(grid: &'a Grid<'a>, bench: Bench) -> Result<Swept<'a>> {
    // A slow batch holds up the writing of those after it. Waiting for all now and then bounds the pile.
    const BATCHES_AT_ONCE: usize = 128;
    let (runs, writer) = (grid.runs(), rows::Writer::new(grid));
    let size = grid.batch_size();
    bench.progress.begin(bench.name, runs as u64);
    bench.append("runs.csv", &writer.header())?;
    let collector = Mutex::new(Collector { next: 0, waiting: BTreeMap::new(), records: Vec::with_capacity(runs) });
    let batches = runs.div_ceil(size);
    for first in (0..batches).step_by(BATCHES_AT_ONCE) {
        let next = std::sync::atomic::AtomicUsize::new(first);
        let take = || {
            Some(next.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
                .filter(|&batch| batch < batches.min(first + BATCHES_AT_ONCE))
        };
        (0..rayon::current_num_threads()).into_par_iter().with_max_len(1).try_for_each(|_| -> Result<()> {
            while let Some(batch) = take() {
                let rows =
                    writer.run(batch * size..runs.min((batch + 1) * size), &|done| bench.progress.advance(done))?;
                let collector = &mut *collector.lock().unwrap_or_else(PoisonError::into_inner);
                collector.waiting.insert(batch, rows);
                while let Some(rows) = collector.waiting.remove(&collector.next) {
                    bench.append("runs.csv", &rows.csv)?;
                    collector.records.extend(rows.records);
                    collector.next += 1;
                }
            }
            Ok(())
        })?;
    }
    Swept::summarise(grid, collector.into_inner().unwrap_or_else(PoisonError::into_inner).records)
}
