//! What a sweep shows: which rates work, and which settings are best.

use super::{Grid, Record, Swept, chaos};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::base::statistics::{Spread, thinned};
use crate::math::train::Status;
use crate::spec::{Knob, Values};
use crate::studies::minimum::Stability;

/// A summary of several runs: those of one setting's seeds, or all with one value on an axis.
#[derive(Clone, Copy)]
pub struct Cell {
    pub runs: usize,
    pub solved: usize,
    /// Success if at least half are solved, and otherwise the commonest failure. None if there is no run.
    pub status: Option<Status>,
    /// Of the runs that were solved.
    pub cycles: Spread,
    pub evaluations: f64,
    pub error: Spread,
}

impl Cell {
    #[inline]
    fn single(record: &Record) -> Self {
        let solved = record.status.is_some_and(Status::is_success);
        let (cost, only) = (
            |cost: u32| if solved { f64::from(cost) } else { f64::NAN },
            |value| Spread { low: value, median: value, high: value },
        );
        Self {
            runs: record.status.iter().count(),
            solved: solved.into(),
            status: record.status,
            cycles: only(cost(record.cycles)),
            evaluations: cost(record.evaluations),
            error: only(record.error.into()),
        }
    }

    fn of<'a>(records: impl Iterator<Item = &'a Record> + Clone) -> Self {
        let made = || records.clone().filter(|record| record.status.is_some());
        let solved = || made().filter(|record| record.status.is_some_and(Status::is_success));
        let succeeded = 2 * solved().count() >= made().count();
        let counts = Status::ALL
            .iter()
            .filter(|status| status.is_success() == succeeded)
            .map(|&status| (made().filter(|record| record.status == Some(status)).count(), status));
        Self {
            runs: made().count(),
            solved: solved().count(),
            status: counts.max().filter(|&(count, _)| count > 0).map(|(_, status)| status),
            cycles: Spread::of(solved().map(|record| record.cycles.into())),
            evaluations: Spread::of(solved().map(|record| record.evaluations.into())).median,
            error: Spread::of(made().map(|record| record.error.into())),
        }
    }

    pub fn share(&self) -> f64 {
        self.solved as f64 / self.runs as f64
    }

    /// Lower is better: the share solved decides, then the cost, then the error.
    fn rank(&self) -> (f64, f64, f64) {
        let or_worst = |value: f64| if value.is_nan() { f64::INFINITY } else { value };
        (or_worst(-self.share()), or_worst(self.evaluations), or_worst(self.error.median))
    }
}

pub struct Rates {
    pub axis: usize,
    /// The ends of the longest stretch of η that solves at least nine tenths as many runs as the best η.
    pub working: Option<(f64, f64)>,
    /// The lowest share solved in that stretch.
    pub share: f64,
    /// The η in it with the fewest evaluations at the median.
    pub quickest: Option<f64>,
    /// The largest η up to which at least half as many are solved as at the best, and the next one tried.
    pub observed_limit: Option<(f64, f64)>,
    pub predicted: Option<Stability>,
    pub chaotic: Option<(f64, f64)>,
}

pub struct Best {
    /// Among its seeds, the run of median cost.
    pub row: usize,
    pub cell: Cell,
    /// Whether cheaper settings were passed over as lucky.
    pub passed_over: bool,
}

impl<'a> Swept<'a> {
    pub(super) fn summarise(grid: &'a Grid<'a>, records: Vec<Record>) -> Result<Self> {
        let mut counts: Vec<_> = Status::ALL.iter().map(|&status| (status, 0)).collect();
        records.iter().filter_map(|record| record.status).for_each(|status| counts[status as usize].1 += 1);
        counts.retain(|&(_, count)| count > 0);
        let mut swept = Self { grid, records, counts, rates: None, best: None };
        swept.rates = grid
            .axis_of(Knob::Eta)
            .filter(|&axis| grid.axes[axis].len() > 1)
            .map(|axis| swept.rates(axis))
            .transpose()?;
        swept.best = swept.find_best();
        Ok(swept)
    }

    pub fn made(&self) -> usize {
        self.counts.iter().map(|(_, count)| count).sum()
    }

    pub fn solved(&self) -> usize {
        self.counts.iter().filter(|(status, _)| status.is_success()).map(|(_, count)| count).sum()
    }

    pub fn seed_axis(&self) -> Option<usize> {
        self.grid.axis_of(Knob::Seed).filter(|&axis| self.grid.axes[axis].len() > 1)
    }

    /// The axes that are parameters: all that have several values, but the seed.
    pub fn parameters(&self) -> Vec<usize> {
        (0..self.grid.axes.len())
            .filter(|&axis| !self.grid.axes[axis].is_seed() && self.grid.axes[axis].len() > 1)
            .collect()
    }

    /// The rows that differ from `row`, which must have the first seed, in their seed alone.
    pub fn seeds_of(&self, row: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let (count, stride) =
            self.seed_axis().map_or((1, 0), |axis| (self.grid.axes[axis].len(), self.grid.strides[axis]));
        (0..count).map(move |seed| row + seed * stride)
    }

    /// The summary over the seeds of `row`, which must have the first.
    #[inline]
    pub fn cell(&self, row: usize) -> Cell {
        match self.seed_axis() {
            None => Cell::single(&self.records[row]),
            Some(_) => Cell::of(self.seeds_of(row).map(|row| &self.records[row])),
        }
    }

    /// The summary of the runs with one value on an axis; of an even sample, where they are very many.
    pub fn effect(&self, axis: usize, index: usize) -> Cell {
        let (length, stride) = (self.grid.axes[axis].len(), self.grid.strides[axis]);
        let records: Vec<_> = thinned(self.records.len() / length, 2003)
            .map(|other| self.records[(other / stride * length + index) * stride + other % stride])
            .collect();
        Cell::of(records.iter())
    }

    fn rates(&self, axis: usize) -> Result<Rates> {
        let values = self.grid.axes[axis].numbers().unwrap_or_default();
        let mut tallies = vec![(0u32, 0u32); values.len()];
        for (block, records) in self.records.chunks(self.grid.strides[axis]).enumerate() {
            let (solved, made) = &mut tallies[block % values.len()];
            records
                .iter()
                .filter_map(|record| record.status)
                .for_each(|status| (*solved, *made) = (*solved + u32::from(status.is_success()), *made + 1));
        }
        let share = |index: usize| f64::from(tallies[index].0) / f64::from(tallies[index].1.max(1));
        let mut order: Vec<_> = (0..values.len()).collect();
        order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
        let most = order.iter().map(|&index| share(index)).fold(0.0, f64::max);
        let stretches = |least: f64| {
            order.split(move |&index| share(index) < least || share(index) == 0.0).filter(|stretch| !stretch.is_empty())
        };
        let working = stretches(0.9 * most).rev().max_by_key(|stretch| stretch.len()).unwrap_or_default();
        let around = stretches(0.5 * most).find(|stretch| working.first().is_some_and(|first| stretch.contains(first)));
        let edge = around.and_then(|stretch| order.iter().position(|index| Some(index) == stretch.last()));
        let costs =
            thinned(working.len(), 64).map(|at| (self.effect(axis, working[at]).evaluations, values[working[at]]));

        let moves_minimum = |axis: &crate::spec::Axis| match (&axis.values, self.grid.plans.iter().flatten().next()) {
            (Values::Numbers(Knob::Weight(number), _), Some(plan)) => {
                plan.position_of(*number).is_some_and(|position| plan.method.frozen.contains(&position))
            }
            (Values::Choices(_), _) => !matches!(axis.key.as_str(), "strategy" | "stop" | "init" | "mode"),
            _ => false,
        };
        let one_landscape =
            !self.grid.defaults_vary() && !self.grid.axes.iter().any(|axis| axis.len() > 1 && moves_minimum(axis));
        let chaotic = chaos::chaotic_stretch(self.grid, axis)?
            .map(|(first, last)| (values[first].min(values[last]), values[first].max(values[last])));
        Ok(Rates {
            axis,
            working: working.first().zip(working.last()).map(|(&low, &high)| (values[low], values[high])),
            share: working.iter().map(|&index| share(index)).fold(1.0, f64::min),
            quickest: costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, eta)| eta),
            observed_limit: edge.and_then(|edge| Some((values[order[edge]], values[*order.get(edge + 1)?]))),
            predicted: one_landscape
                .then(|| self.grid.plans.iter().flatten().find_map(|plan| plan.stability()))
                .flatten(),
            chaotic,
        })
    }

    /// Whether a cell owes its result to luck: its η is chaotic or unstable, or on a fine axis a
    /// neighbour does much worse.
    fn is_lucky(&self, row: usize, cell: &Cell) -> bool {
        let risky_rate = self.rates.as_ref().is_some_and(|rates| {
            let eta =
                self.grid.axes[rates.axis].numbers().map_or(0.0, |values| values[self.grid.index(row, rates.axis)]);
            let is_plain = self.grid.plans[self.grid.variant(row)].as_ref().is_some_and(|plan| plan.is_plain_descent());
            let works = rates.working.is_some_and(|(low, high)| (low..=high).contains(&eta));
            rates.chaotic.is_some_and(|(low, high)| (low..=high).contains(&eta) && !works)
                || (is_plain && rates.predicted.is_some_and(|stability| eta > stability.limit))
        });
        let is_fine = |&axis: &usize| self.grid.axes[axis].numbers().is_some_and(|values| values.len() >= 20);
        let neighbours = self.parameters().into_iter().filter(is_fine).flat_map(|axis| {
            let (index, stride) = (self.grid.index(row, axis), self.grid.strides[axis]);
            [(index > 0).then(|| row - stride), (index + 1 < self.grid.axes[axis].len()).then(|| row + stride)]
        });
        risky_rate || neighbours.flatten().any(|row| self.cell(row).share() < 0.5 * cell.share())
    }

    fn find_best(&self) -> Option<Best> {
        let [mut any, mut sound] = [None::<(usize, Cell)>; 2];
        let seed_axis = self.seed_axis();
        for row in (0..self.records.len()).filter(|&row| seed_axis.is_none_or(|axis| self.grid.index(row, axis) == 0)) {
            let cell = if seed_axis.is_some() { self.cell(row) } else { Cell::single(&self.records[row]) };
            let beats =
                |best: &Option<(usize, Cell)>| cell.runs > 0 && best.is_none_or(|(_, best)| cell.rank() < best.rank());
            if beats(&sound) {
                any = if beats(&any) { Some((row, cell)) } else { any };
                sound = if cell.solved > 0 && !self.is_lucky(row, &cell) { Some((row, cell)) } else { sound };
            }
        }
        let (first_seed, cell) = sound.or(any)?;
        let mut rows: Vec<_> = self
            .seeds_of(first_seed)
            .filter(|&row| cell.solved == 0 || self.records[row].status.is_some_and(Status::is_success))
            .collect();
        rows.sort_by_key(|&row| self.records[row].evaluations);
        Some(Best { row: rows[(rows.len() - 1) / 2], cell, passed_over: any.is_some_and(|(row, _)| row != first_seed) })
    }
}
