//! What may be said of a sweep. The terminal, the page, the figures and the tables all word or draw this.

use super::grid::FitMeasure;
use super::ranking::{MOST_LISTED, Ranker};
use super::rates::RateFindings;
use super::results::{Medians, SweepResults};
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::statistics::extent;
use crate::math::train::Status;
use crate::spec::{Knob, Objective};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AxisEnd {
    Lowest,
    Highest,
}

pub struct Recommendation {
    pub objective: Objective,
    /// The setting's first row, and that of a typical run of it.
    pub setting: usize,
    pub run: usize,
    pub solved: usize,
    pub runs: usize,
    pub medians: Medians,
    /// The settings that do exactly as well, itself first. With more than one there is no winner.
    pub equals: Vec<usize>,
    /// The axes on which it has the last value tried.
    pub ends: Vec<(usize, AxisEnd)>,
    pub passed_over_lucky: bool,
    /// E differs between the settings, so they were compared by their mistakes, or in the targets' units.
    pub by_misfit: bool,
    /// The axis of weight decay, on which nothing can be recommended without control samples.
    pub undecided_axis: Option<usize>,
}

pub enum SweepVerdict {
    Recommends(Recommendation),
    /// In every setting.
    NothingToLearn,
    /// The neuron's rule has no aim to measure by, or none that holds for all settings.
    Unranked,
    AllDiverged,
}

pub struct SweepFindings {
    /// The runs by status, each with how many of them are solved.
    pub counts: Vec<(Status, usize, usize)>,
    pub verdict: SweepVerdict,
    /// The settings for `best.csv`, by their first rows.
    pub listed: Vec<usize>,
    pub rates: Option<RateFindings>,
}

/// Stops at the first setting that has something to learn, and claims nothing of very many.
fn has_nothing_to_learn(results: &SweepResults, ranker: &Ranker) -> Result<bool> {
    let grid = results.grid;
    let distinct = if grid.fit_measure() == FitMeasure::Gap { 1 } else { grid.settings() };
    let seeds = if grid.reseeding_axis.is_some() { 8 } else { 1 };
    if distinct > 2000 {
        return Ok(false);
    }
    for row in ranker.settings().take(distinct).flat_map(|row| grid.seeds_of(row).take(seeds)) {
        let Some(plan) = grid.plan(row)? else { continue };
        let (numbers, start) = grid.start(&plan, row);
        if plan.reference(&numbers, &start).is_learnable() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Among the setting's solved runs, if it has any, the one of median cost.
fn typical_run(results: &SweepResults, setting: usize, objective: Objective) -> usize {
    let any_solved = results.solved(setting).0 > 0;
    let mut rows: Vec<_> = results
        .grid
        .seeds_of(setting)
        .filter(|&row| !any_solved || results.records[row].solved == Some(true))
        .collect();
    let key = |row: usize| {
        (if objective == Objective::Cost { results.records[row].evaluations } else { 0 }, results.records[row].error)
    };
    rows.sort_by(|&a, &b| key(a).partial_cmp(&key(b)).unwrap_or(std::cmp::Ordering::Equal));
    rows[(rows.len() - 1) / 2]
}

impl SweepFindings {
    pub fn of(results: &SweepResults, progress: &dyn Progress) -> Result<Self> {
        let (grid, counts) = (results.grid, results.counts());
        let plain = Ranker::new(results, None);
        let unranked = |verdict, counts| Self {
            counts,
            verdict,
            listed: plain.settings().take(MOST_LISTED).collect(),
            rates: None,
        };
        if counts.iter().all(|&(.., solved)| solved == 0) && has_nothing_to_learn(results, &plain)? {
            return Ok(unranked(SweepVerdict::NothingToLearn, counts));
        } else if counts.iter().all(|&(status, ..)| status == Status::Diverged) {
            return Ok(unranked(SweepVerdict::AllDiverged, counts));
        }
        let rates = RateFindings::of(results, progress)?;
        let (ranker, objective) = (Ranker::new(results, rates.as_ref()), grid.objective());
        let ranking = ranker.rank(objective);
        let setting = ranking.order[0];
        if results.records[setting].solved.is_none() || ranker.fit(setting) == f64::INFINITY {
            return Ok(Self { rates, ..unranked(SweepVerdict::Unranked, counts) });
        }
        let undecided_axis = ranker.least_decay.map(|(axis, _)| axis);
        let end_of = |&axis: &usize| {
            let values = grid.axes[axis].numbers().filter(|_| ranking.tied == 1 && Some(axis) != undecided_axis)?;
            let ((low, high), own) = (extent(values.iter().copied())?, values[grid.index(setting, axis)]);
            // Only a weight can be less than 0.
            let has_room_below = low != 0.0 || matches!(grid.axes[axis].knob(), Some(Knob::Weight(_)));
            (own == low && has_room_below)
                .then_some((axis, AxisEnd::Lowest))
                .or((own == high).then_some((axis, AxisEnd::Highest)))
        };
        let (solved, runs) = results.solved(setting);
        let recommendation = Recommendation {
            objective,
            setting,
            run: typical_run(results, setting, objective),
            solved,
            runs,
            medians: results.medians(setting),
            equals: ranking.order[..ranking.tied].to_vec(),
            ends: grid.parameters.iter().filter_map(end_of).collect(),
            passed_over_lucky: ranking.passed_over,
            by_misfit: grid.changes_error(),
            undecided_axis,
        };
        Ok(Self { counts, verdict: SweepVerdict::Recommends(recommendation), listed: ranking.order, rates })
    }

    pub fn recommendation(&self) -> Option<&Recommendation> {
        if let SweepVerdict::Recommends(recommendation) = &self.verdict { Some(recommendation) } else { None }
    }

    /// The recommended setting, if it stands alone.
    pub fn winner(&self) -> Option<usize> {
        self.recommendation().filter(|own| own.equals.len() == 1 && own.undecided_axis.is_none()).map(|own| own.setting)
    }

    pub fn made(&self) -> usize {
        self.counts.iter().map(|(_, count, _)| count).sum()
    }

    pub fn solved(&self) -> usize {
        self.counts.iter().map(|(.., solved)| solved).sum()
    }
}
