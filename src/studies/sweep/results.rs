//! What is kept of a sweep's runs, and summaries of several of them.

use super::grid::Grid;
use crate::base::choice::Choice;
use crate::base::statistics::{Spread, median, or_worst, thinned};
use crate::math::train::Status;
use crate::studies::plan::RunResult;

/// One run, in few bytes, since there may be hundreds of millions.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
pub struct RunRecord {
    pub error: f64,
    /// By the grid's `FitMeasure`.
    pub fit: f32,
    pub cycles: u32,
    pub evaluations: u32,
    misclassified: u32,
    /// None for settings that cannot go together.
    pub status: Option<Status>,
    pub solved: Option<bool>,
}

impl RunRecord {
    pub const LEFT_OUT: Self = Self {
        error: f64::NAN,
        fit: f32::NAN,
        cycles: 0,
        evaluations: 0,
        misclassified: u32::MAX,
        status: None,
        solved: None,
    };

    #[inline]
    pub fn of(result: &RunResult, fit: f64) -> Self {
        let narrow = |count: u64| count.try_into().unwrap_or(u32::MAX);
        Self {
            error: or_worst(result.error),
            fit: if result.status == Status::Diverged { f32::INFINITY } else { fit as f32 },
            cycles: narrow(result.cycles),
            evaluations: narrow(result.evaluations),
            misclassified: narrow(result.misclassified.unwrap_or(u64::MAX)),
            status: Some(result.status),
            solved: result.solved,
        }
    }

    /// Infinite where there is no count.
    fn mistakes(&self) -> f64 {
        if self.misclassified == u32::MAX { f64::INFINITY } else { self.misclassified.into() }
    }

    /// Solved; or where there is no measure of that, ended as asked.
    #[inline]
    pub fn is_good(&self) -> bool {
        self.solved.unwrap_or(self.status.is_some_and(Status::is_success))
    }
}

/// A summary of several runs: those of one setting's seeds, or all with one value on an axis.
#[derive(Clone, Copy)]
pub struct Tally {
    pub runs: usize,
    pub good: usize,
    /// The commonest status of the good runs if they are at least half, and else of the others.
    pub status: Option<Status>,
    /// Of the good runs.
    pub good_cycles: Spread,
    pub error: Spread,
}

impl Tally {
    pub fn share(&self) -> f64 {
        self.good as f64 / self.runs as f64
    }

    /// None if it is mostly good, or has no runs.
    pub fn failure(&self) -> Option<Status> {
        self.status.filter(|_| 2 * self.good < self.runs)
    }
}

/// The medians over one setting's seeds.
#[derive(Clone, Copy)]
pub struct Medians {
    pub cycles: f64,
    pub evaluations: f64,
    pub error: f64,
    /// Infinite where there is no count, as are the control's.
    pub misclassified: f64,
    pub control_error: f64,
    pub control_misclassified: f64,
}

pub struct SweepResults<'a> {
    pub grid: &'a Grid<'a>,
    /// One for each row.
    pub records: Vec<RunRecord>,
    /// Each row's control error and mistakes; empty without control samples.
    pub controls: Vec<[f64; 2]>,
    /// E at the checkpoints of each row; empty unless the rows are few.
    pub curves: Vec<Vec<f64>>,
}

impl SweepResults<'_> {
    /// The runs by status, in the order of `Status::ALL`, each with how many of them are solved.
    pub fn counts(&self) -> Vec<(Status, usize, usize)> {
        let mut counts: Vec<_> = Status::ALL.iter().map(|&status| (status, 0, 0)).collect();
        for (status, record) in self.records.iter().filter_map(|record| Some((record.status?, record))) {
            counts[status as usize].1 += 1;
            counts[status as usize].2 += usize::from(record.solved == Some(true));
        }
        counts.retain(|&(_, count, _)| count > 0);
        counts
    }

    /// How many seeds of the setting that begins at `row` are solved, and how many were run.
    #[inline]
    pub fn solved(&self, row: usize) -> (usize, usize) {
        let add = |(solved, runs), record: &RunRecord| {
            (solved + usize::from(record.solved == Some(true)), runs + usize::from(record.status.is_some()))
        };
        self.grid.seeds_of(row).map(|row| &self.records[row]).fold((0, 0), add)
    }

    #[inline]
    pub fn share(&self, row: usize) -> f64 {
        let (solved, runs) = self.solved(row);
        solved as f64 / runs.max(1) as f64
    }

    /// Over the seeds of the setting that begins at `row`.
    #[inline]
    pub fn median(&self, row: usize, of: impl Fn(usize) -> f64) -> f64 {
        if self.grid.seed_axis.is_none() { of(row) } else { median(self.grid.seeds_of(row).map(of)) }
    }

    pub fn medians(&self, row: usize) -> Medians {
        let of_record = |of: fn(&RunRecord) -> f64| self.median(row, |row| of(&self.records[row]));
        let of_control =
            |at: usize| self.median(row, |row| self.controls.get(row).map_or(f64::INFINITY, |control| control[at]));
        Medians {
            cycles: of_record(|record| record.cycles.into()),
            evaluations: of_record(|record| record.evaluations.into()),
            error: of_record(|record| record.error),
            misclassified: of_record(RunRecord::mistakes),
            control_error: of_control(0),
            control_misclassified: of_control(1),
        }
    }

    fn tally_of(&self, rows: impl Iterator<Item = usize>) -> Tally {
        let made: Vec<_> = rows.map(|row| self.records[row]).filter(|record| record.status.is_some()).collect();
        let good = || made.iter().filter(|record| record.is_good());
        let is_mostly_good = 2 * good().count() >= made.len();
        let count = |status| {
            made.iter().filter(|record| record.status == Some(status) && record.is_good() == is_mostly_good).count()
        };
        Tally {
            runs: made.len(),
            good: good().count(),
            status: Status::ALL.iter().copied().filter(|_| !made.is_empty()).max_by_key(|&status| count(status)),
            good_cycles: Spread::of(good().map(|record| record.cycles.into())),
            error: Spread::of(made.iter().map(|record| record.error)),
        }
    }

    /// Over the seeds of the setting that begins at `row`.
    #[inline]
    pub fn tally(&self, row: usize) -> Tally {
        if self.grid.seed_axis.is_some() {
            return self.tally_of(self.grid.seeds_of(row));
        }
        let (record, only) = (self.records[row], |value| Spread { low: value, median: value, high: value });
        Tally {
            runs: record.status.iter().count(),
            good: record.is_good().into(),
            status: record.status,
            good_cycles: only(if record.is_good() { record.cycles.into() } else { f64::NAN }),
            error: only(record.error),
        }
    }

    /// The rows with one value on an axis; an even sample of them, where they are very many.
    pub fn rows_at(&self, axis: usize, index: usize) -> impl Iterator<Item = usize> {
        let others = thinned(self.records.len() / self.grid.axes[axis].len(), 2003);
        others.map(move |other| self.grid.nth_row(other, &[Some(axis)]) + index * self.grid.strides[axis])
    }

    pub fn effect(&self, axis: usize, index: usize) -> Tally {
        self.tally_of(self.rows_at(axis, index))
    }
}
