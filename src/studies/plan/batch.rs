//! Many runs of one plan, differing in their numbers.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::judge::Judge;
use super::result::RunResult;
use super::settled::{Knobs, Plan};
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::base::statistics::or_worst;
use crate::math::engine::{Finish, Jobs, train_each};
use crate::math::train::{Ending, Numbers};

/// Counts of evaluations up to `budget`, about evenly spaced on a logarithmic axis.
pub fn checkpoints(budget: u64) -> Vec<u64> {
    let budget = budget.min(crate::base::limits::CYCLES);
    std::iter::successors((budget > 0).then_some(1), |&at| (at < budget).then(|| (at + (at / 12).max(1)).min(budget)))
        .collect()
}

#[derive(Clone, Copy)]
pub struct BatchOptions<'a> {
    pub progress: &'a dyn Progress,
    /// Whether `progress` is told of the runs that end, or only asked whether to go on.
    pub is_counted: bool,
    /// Each free weight starts off by this share.
    pub nudge: f64,
    /// The counts of evaluations after which E is wanted.
    pub checkpoints: &'a [u64],
    pub wants_misfit: bool,
    pub wants_control: bool,
}

impl<'a> BatchOptions<'a> {
    /// For runs that a study makes on the side.
    pub fn aside(progress: &'a dyn Progress) -> Self {
        Self { progress, is_counted: false, nudge: 0.0, checkpoints: &[], wants_misfit: false, wants_control: false }
    }
}

/// One run of a batch.
pub struct BatchRun<'a> {
    pub result: RunResult,
    /// As the run resolved them.
    pub numbers: &'a Numbers,
    /// The final weights of all neurons, in the data's own units.
    pub weights: &'a [f64],
    /// E at each checkpoint.
    pub curve: &'a [f64],
    pub errors_by_neuron: &'a [f64],
    pub gap: f64,
    /// `Prepared::misfit` on the training samples; NaN unless it was wanted.
    pub misfit: f64,
    /// Whether some neuron was ended by the budget.
    pub is_cut_off: bool,
}

pub struct Batch {
    verdicts: Vec<(RunResult, [f64; 2], bool)>,
    numbers: Vec<Numbers>,
    weights: Vec<f64>,
    errors: Vec<f64>,
    curves: Vec<f64>,
}

impl Batch {
    #[inline]
    pub fn run(&self, run: usize) -> BatchRun<'_> {
        let count = self.verdicts.len();
        let (neurons, weights, curve) =
            (self.numbers.len() / count, self.weights.len() / count, self.curves.len() / count);
        let (result, [gap, misfit], is_cut_off) = self.verdicts[run];
        BatchRun {
            result,
            numbers: &self.numbers[run * neurons],
            weights: &self.weights[run * weights..][..weights],
            curve: &self.curves[run * curve..][..curve],
            errors_by_neuron: &self.errors[run * neurons..][..neurons],
            gap,
            misfit,
            is_cut_off,
        }
    }

    pub fn runs(&self) -> impl Iterator<Item = BatchRun<'_>> {
        (0..self.verdicts.len()).map(|run| self.run(run))
    }
}

/// Sets the knobs of the run with this number. It must set the same ones every time.
type Tune<'a> = &'a dyn Fn(usize, &mut Knobs);

impl Plan {
    /// How many runs to give one thread at a time: enough to keep its lanes full, few enough that all
    /// threads have work and that the batch stays small.
    pub fn batch_size(&self, runs: usize) -> usize {
        let (neurons, threads) = (self.prepared.neurons(), rayon::current_num_threads());
        if self.training_set().fills_lanes_alone(runs * neurons / threads) {
            return 1;
        }
        // Whole packs of 32 lanes, with a neuron in each.
        let by_memory = (1 << 18) / (self.slots.count() * neurons);
        let unit = 32 >> neurons.trailing_zeros().min(5);
        let least = 96_usize.div_ceil(neurons).next_multiple_of(unit);
        (runs / (8 * threads))
            .min(by_memory)
            .min(4096)
            .next_multiple_of(unit)
            .max(least)
            .min(runs.div_ceil(threads))
            .max(1)
    }

    /// A job for each neuron of each run.
    fn jobs<'a>(&self, count: usize, tune: Tune, options: BatchOptions<'a>) -> Jobs<'a> {
        let (neurons, length, mut knobs) = (self.prepared.neurons(), self.slots.count(), self.knobs.clone());
        let mut jobs = Jobs {
            numbers: Vec::with_capacity(count * neurons),
            weights: Vec::with_capacity(count * neurons * length),
            checkpoints: options.checkpoints,
            curves: Vec::new(),
        };
        for run in 0..count {
            tune(run, &mut knobs);
            let first = jobs.weights.len();
            self.start(&knobs, &mut jobs.weights);
            if options.nudge != 0.0 {
                let reach = self.reach(&knobs.numbers);
                for w in jobs.weights[first..].chunks_mut(length) {
                    self.slots.free.iter().for_each(|&j| w[j] += options.nudge * (w[j].abs() + reach));
                }
            }
            jobs.numbers.extend((0..neurons).map(|neuron| self.numbers(&knobs, neuron)));
        }
        jobs
    }

    fn train(&self, jobs: &mut Jobs, options: BatchOptions) -> Result<Vec<Finish>> {
        let (neurons, ended) = (self.prepared.neurons(), Cell::new(0));
        let heartbeat = |more: usize| {
            let before = ended.replace(ended.get() + more);
            options.progress.advance(if options.is_counted {
                (ended.get() / neurons - before / neurons) as u64
            } else {
                0
            });
            if options.progress.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        train_each(self.training_set(), jobs, &heartbeat).ok_or(Error::Cancelled)
    }

    pub fn run_batch(&self, count: usize, tune: Tune, options: BatchOptions) -> Result<Batch> {
        let (neurons, length) = (self.prepared.neurons(), self.prepared.neurons() * self.slots.count());
        let mut jobs = self.jobs(count, tune, options);
        let starts = jobs.weights.clone();
        let finishes = self.train(&mut jobs, options)?;

        let (mut judge, mut knobs, mut verdicts) = (Judge::new(self), self.knobs.clone(), Vec::with_capacity(count));
        for (run, (start, end)) in starts.chunks(length).zip(jobs.weights.chunks_mut(length)).enumerate() {
            let (numbers, finishes) = (&jobs.numbers[run * neurons], &finishes[run * neurons..][..neurons]);
            let mut result = judge.conclude(finishes, numbers, start, end);
            result.control = options.wants_control.then(|| self.control_score(numbers, end)).flatten();
            let misfit = match result.misclassified {
                _ if !options.wants_misfit || !self.method.teacher => f64::NAN,
                Some(wrong) => wrong as f64,
                None if self.prepared.threshold().is_some() => f64::INFINITY,
                None => or_worst(self.prepared.misfit(numbers.neuron_keys, end, false)),
            };
            let is_cut_off = finishes.iter().any(|finish| finish.conduct.ending == Ending::Spent);
            verdicts.push((result, [judge.reference(numbers, start).gap(&result), misfit], is_cut_off));
            if self.prepared.transform.standardizes() {
                tune(run, &mut knobs);
                end.chunks_exact_mut(self.slots.count()).for_each(|weights| self.to_shown(&knobs, weights));
            }
        }

        for fold in self.folds.iter().filter(|_| options.wants_control) {
            let aside = BatchOptions::aside(options.progress);
            let mut jobs = fold.jobs(count, tune, aside);
            fold.train(&mut jobs, aside)?;
            for (run, ((result, ..), end)) in verdicts.iter_mut().zip(jobs.weights.chunks(length)).enumerate() {
                let score = fold.control_score(&jobs.numbers[run * neurons], end);
                result.control = result.control.into_iter().chain(score).reduce(|sum, score| sum + score);
            }
        }

        let points = options.checkpoints.len();
        let summed = |at: usize| {
            (0..neurons).map(|neuron| jobs.curves[(at / points * neurons + neuron) * points + at % points]).sum()
        };
        let curves = (0..count * points).map(summed).collect();
        Ok(Batch {
            verdicts,
            numbers: jobs.numbers,
            weights: jobs.weights,
            errors: finishes.iter().map(|finish| finish.error).collect(),
            curves,
        })
    }
}
