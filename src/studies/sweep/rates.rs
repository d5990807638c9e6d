//! Which rates work, for each setting of the other axes.

use rayon::prelude::*;

use super::chaos;
use super::results::SweepResults;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::statistics::{extent, thinned};
use crate::math::neuron::Learning;
use crate::math::train::Status;
use crate::studies::plan::Stability;

/// Up to this many slices are each probed and told by themselves.
pub const FEW_SLICES: usize = 12;
const MOST_SLICES: usize = 100_000;

/// The longest stretch of η that solves at least nine tenths as many runs as the best η.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WorkingRange {
    pub low: f64,
    pub high: f64,
    /// The fewest runs that a rate in it solves, and how many each has.
    pub solved: usize,
    pub runs: usize,
}

/// From `low` to `high`, both of which are sensitive, so many of the probed runs are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChaoticRange {
    pub low: f64,
    pub high: f64,
    pub sensitive: usize,
    pub probed: usize,
}

/// The runs that differ only in η and the seed.
pub struct RateSlice {
    /// The first of them.
    pub row: usize,
    pub working: Option<WorkingRange>,
    /// The largest η up to which at least half as many are solved as at the best, and the next one tried.
    pub observed_limit: Option<(f64, f64)>,
    /// Inside the working range: the last η at which the runs settle, and the next, from which on most oscillate.
    pub wobble: Option<(f64, f64)>,
    pub predicted: Option<Stability>,
    pub chaotic: Option<ChaoticRange>,
}

pub struct RateFindings {
    pub axis: usize,
    /// In the order of their rows; an even sample, where they are very many.
    pub slices: Vec<RateSlice>,
    /// Over the slices that were probed, where they are more than a few.
    pub chaotic_overall: Option<ChaoticRange>,
}

impl RateSlice {
    /// `order` has the axis's positions from the smallest η up.
    fn of(results: &SweepResults, axis: usize, order: &[usize], row: usize) -> Self {
        let grid = results.grid;
        let eta = |at: usize| grid.axes[axis].numbers().map_or(f64::NAN, |values| values[order[at]]);
        let solved: Vec<_> = order.iter().map(|index| results.solved(row + index * grid.strides[axis]).0).collect();
        let (most, positions): (_, Vec<_>) =
            (solved.iter().copied().max().unwrap_or(0).max(1), (0..order.len()).collect());
        let stretches = |tenths: usize| {
            let solved = &solved;
            positions.split(move |&at| 10 * solved[at] < tenths * most).filter(|stretch| !stretch.is_empty())
        };
        let working = stretches(9).rev().max_by_key(|stretch| stretch.len());
        let around = working.and_then(|working| stretches(5).find(|stretch| stretch.contains(&working[0])));
        let plan =
            grid.variant(row).and_then(|variant| variant.kept.as_ref()).filter(|_| grid.reseeding_axis.is_none());
        let oscillates = |&&at: &&usize| {
            let is_oscillating =
                |row: usize| f64::from(u8::from(results.records[row].status == Some(Status::Oscillating)));
            results.median(row + order[at] * grid.strides[axis], is_oscillating) > 0.5
        };
        let wobble = working.and_then(|stretch| {
            let first = *stretch.iter().find(oscillates)?;
            let rest = &stretch[first - stretch[0]..];
            (first > stretch[0] && 2 * rest.iter().filter(oscillates).count() > rest.len())
                .then(|| (eta(first - 1), eta(first)))
        });
        Self {
            row,
            wobble,
            working: working.map(|stretch| WorkingRange {
                low: eta(stretch[0]),
                high: eta(stretch[stretch.len() - 1]),
                solved: stretch.iter().map(|&at| solved[at]).min().unwrap_or(0),
                runs: results.solved(row).1,
            }),
            observed_limit: around
                .and_then(<[_]>::last)
                .filter(|&&edge| edge + 1 < order.len())
                .map(|&edge| (eta(edge), eta(edge + 1))),
            predicted: plan.and_then(|plan| {
                let (numbers, start) = grid.start(plan, row);
                plan.stability(&numbers, &start).filter(|_| plan.reference(&numbers, &start).is_learnable())
            }),
            chaotic: None,
        }
    }
}

impl RateFindings {
    /// None unless η is an axis.
    pub fn of(results: &SweepResults, progress: &dyn Progress) -> Result<Option<Self>> {
        let grid = results.grid;
        let Some((axis, values)) = grid.parameter("eta").and_then(|axis| Some((axis, grid.axes[axis].numbers()?)))
        else {
            return Ok(None);
        };
        let mut order: Vec<_> = (0..values.len()).collect();
        order.sort_by(|&a, &b| values[a].total_cmp(&values[b]));
        let firsts = thinned(grid.settings() / values.len(), MOST_SLICES)
            .map(|number| grid.nth_row(number, &[Some(axis), grid.seed_axis]));
        let measured = firsts.filter(|&row| results.records[row].solved.is_some());
        let measured: Vec<_> = measured.collect();
        let mut slices: Vec<_> = measured.par_iter().map(|&row| RateSlice::of(results, axis, &order, row)).collect();

        // Only rates beyond those that work are in question. A step neuron's jumps are no chaos.
        let is_smooth = |slice: &&RateSlice| {
            grid.variant(slice.row).is_some_and(|variant| variant.method.neuron.about().learning == Learning::Gradient)
        };
        let beyond = |slice: &RateSlice| {
            let (floor, first) = (slice.working.map_or(f64::INFINITY, |working| working.high), slice.row);
            let above: Vec<_> = order.iter().filter(|&&index| values[index] > floor).collect();
            thinned(above.len(), 64)
                .flat_map(|at| grid.seeds_of(first + above[at] * grid.strides[axis]).take(2))
                .collect::<Vec<_>>()
        };
        let candidates: Vec<_> =
            thinned(slices.len(), FEW_SLICES).map(|at| &slices[at]).filter(is_smooth).flat_map(beyond).collect();
        // The probes may cost a few per cent of the sweep, or else next to nothing.
        let plan = grid.plans()[0];
        let cost =
            (plan.prepared.samples.values().len() * plan.prepared.neurons()) as f64 * plan.knobs.numbers.max_cycles;
        let probed: Vec<_> =
            thinned(candidates.len(), (grid.runs() / 32).max((1e8 / cost) as usize)).map(|at| candidates[at]).collect();
        let sensitive = chaos::sensitive_among(results, probed.clone(), progress)?;

        let range_among = |belongs: &dyn Fn(usize) -> bool| {
            let rates = |rows: &[usize]| {
                rows.iter().filter(|&&row| belongs(row)).map(|&row| values[grid.index(row, axis)]).collect::<Vec<_>>()
            };
            let (low, high) = extent(rates(&sensitive))?;
            let probed = rates(&probed).into_iter().filter(|eta| (low..=high).contains(eta)).count();
            Some(ChaoticRange { low, high, sensitive: rates(&sensitive).len(), probed })
        };
        let are_few = slices.len() <= FEW_SLICES;
        for slice in slices.iter_mut().filter(|_| are_few) {
            slice.chaotic = range_among(&|row| first_of_slice(results, axis, row) == slice.row);
        }
        Ok(Some(Self { axis, slices, chaotic_overall: range_among(&|_| !are_few) }))
    }

    pub fn slice_of(&self, results: &SweepResults, row: usize) -> Option<&RateSlice> {
        let first = first_of_slice(results, self.axis, row);
        self.slices.binary_search_by_key(&first, |slice| slice.row).ok().map(|at| &self.slices[at])
    }

    /// What holds for every slice alike.
    pub fn shared<T: PartialEq>(&self, of: impl Fn(&RateSlice) -> Option<T>) -> Option<T> {
        of(self.slices.first()?).filter(|first| self.slices.iter().all(|slice| of(slice).as_ref() == Some(first)))
    }

    /// Whether the row's η is unstable or chaotic.
    pub fn is_risky(&self, results: &SweepResults, row: usize) -> bool {
        let eta =
            results.grid.axes[self.axis].numbers().map_or(0.0, |values| values[results.grid.index(row, self.axis)]);
        self.slice_of(results, row).is_some_and(|slice| {
            let works = slice.working.is_some_and(|working| (working.low..=working.high).contains(&eta));
            let is_chaotic = slice
                .chaotic
                .or(self.chaotic_overall)
                .is_some_and(|chaotic| (chaotic.low..=chaotic.high).contains(&eta));
            (is_chaotic && !works) || slice.predicted.is_some_and(|stability| eta > stability.limit)
        })
    }
}

fn first_of_slice(results: &SweepResults, axis: usize, row: usize) -> usize {
    [Some(axis), results.grid.seed_axis].into_iter().flatten().fold(row, |row, axis| results.grid.moved(row, axis, 0))
}
