//! Many runs, or many points, through one set of lanes.

use std::ops::ControlFlow;

use super::meter::Meter;
use super::orbit::Orbits;
use super::samples::TrainingSet;
use super::trainer::{RunEffort, Trainer};
use crate::math::real::{Lanes, LanesTask, Width, lanes_in};
use crate::math::train::{Numbers, Position};

/// Runs to make.
#[derive(Default)]
pub struct Jobs<'a> {
    pub numbers: Vec<Numbers>,
    /// The initial weights, one run after another; afterwards the final ones.
    pub weights: Vec<f64>,
    /// The rising counts of evaluations after which E is wanted.
    pub checkpoints: &'a [u64],
    /// Afterwards E at each of them, one run after another. A run that has ended keeps its last.
    pub curves: Vec<f64>,
}

/// A finished run with E and the mistakes at its final weights.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub conduct: RunEffort,
    pub error: f64,
    pub misclassified: u64,
}

/// Is told now and then how many more runs have ended, and may break off the work.
type Heartbeat<'a> = &'a dyn Fn(usize) -> ControlFlow<()>;

/// Trains every job. None if the work was broken off.
pub fn train_each(set: TrainingSet, jobs: &mut Jobs, heartbeat: Heartbeat) -> Option<Vec<Finish>> {
    // A pack costs about three single runs.
    let count = jobs.numbers.len();
    let width = if count < 3 || set.method.repeats || set.fills_lanes_alone(count) { Width::Scalar } else { set.width };
    jobs.curves = vec![f64::NAN; count * jobs.checkpoints.len()];
    let conducts = width.run(TrainJobs { set, jobs, heartbeat })?;
    let mut finishes = Vec::with_capacity(count);
    measure_each(set, &jobs.weights, &|job| &jobs.numbers[job], &mut |Measured { error, misclassified, .. }| {
        finishes.extend(conducts[finishes.len()].map(|conduct| Finish { conduct, error, misclassified }));
    });
    for (curve, finish) in jobs.curves.chunks_mut(jobs.checkpoints.len().max(1)).zip(&finishes) {
        let passed = jobs.checkpoints.partition_point(|&checkpoint| checkpoint < finish.conduct.evaluations);
        curve[passed..].fill(finish.error);
    }
    Some(finishes)
}

struct TrainJobs<'a, 'j> {
    set: TrainingSet<'a>,
    jobs: &'a mut Jobs<'j>,
    heartbeat: Heartbeat<'a>,
}

/// Which job each lane has, and which come next.
struct Dispatcher<R> {
    waiting: std::iter::Peekable<std::vec::IntoIter<usize>>,
    job_in: Vec<usize>,
    busy: u64,
    next_checkpoint: R,
}

impl<R: Lanes> Dispatcher<R> {
    #[inline(never)]
    fn refill(&mut self, trainer: &mut Trainer<R>, orbits: &mut Option<Orbits<R>>, jobs: &Jobs) {
        let length = trainer.meter.set.weights;
        for lane in lanes_in(!self.busy & u64::MAX >> (64 - R::COUNT)) {
            // Half the lanes in step are quicker than all of them with orders of their own.
            let is_welcome = |&job: &usize| {
                2 * (self.busy.count_ones() as usize) < R::COUNT
                    || trainer.feeder.as_ref().is_none_or(|feeder| !feeder.would_part_ways(jobs.numbers[job].seed))
            };
            let Some(job) = self.waiting.next_if(is_welcome) else { break };
            trainer.load(lane, &jobs.numbers[job], &jobs.weights[job * length..][..length], self.busy);
            orbits.iter_mut().for_each(|orbits| orbits.forget(lane));
            self.next_checkpoint.set_lane(lane, 0.0);
            self.job_in[lane] = job;
            self.busy |= 1 << lane;
        }
    }

    #[inline(never)]
    fn record_checkpoints(&mut self, trainer: &mut Trainer<R>, due: u64, jobs: &mut Jobs) {
        let errors = if trainer.feeder.is_some() { trainer.assess(due).error } else { trainer.run.whole_error };
        for lane in lanes_in(due) {
            let evaluations = trainer.run.evaluations.lane(lane) as u64;
            let first =
                jobs.checkpoints.partition_point(|&checkpoint| (checkpoint as f64) < self.next_checkpoint.lane(lane));
            let next = jobs.checkpoints.partition_point(|&checkpoint| checkpoint <= evaluations);
            jobs.curves[self.job_in[lane] * jobs.checkpoints.len()..][first..next].fill(errors.lane(lane));
            self.next_checkpoint.set_lane(lane, jobs.checkpoints.get(next).map_or(f64::INFINITY, |&next| next as f64));
        }
    }
}

impl LanesTask for TrainJobs<'_, '_> {
    type Output = Option<Vec<Option<RunEffort>>>;

    fn run<R: Lanes>(self, zero: R) -> Self::Output {
        let Self { set, jobs, heartbeat } = self;
        let mut conducts = vec![None; jobs.numbers.len()];
        let mut trainer = Trainer::new(set, zero);
        let mut orbits = Orbits::new(&trainer.run);
        let mut order: Vec<_> = (0..jobs.numbers.len()).collect();
        if set.method.shuffle {
            order.sort_by_key(|&job| jobs.numbers[job].seed);
        }
        let mut lanes = Dispatcher {
            waiting: order.into_iter().peekable(),
            job_in: vec![0; R::COUNT],
            busy: 0,
            next_checkpoint: zero,
        };
        let ticks_between_beats = (1 << 18) / set.samples.values().len();
        let (mut unreported, mut ticks) = (0, 0);
        lanes.refill(&mut trainer, &mut orbits, jobs);
        zero.compiled(
            #[inline(always)]
            || {
                while lanes.busy != 0 {
                    let reasons = trainer.evaluate(lanes.busy);
                    if !jobs.checkpoints.is_empty() {
                        let due = R::bits(trainer.run.evaluations.at_least(lanes.next_checkpoint)) & lanes.busy;
                        if due != 0 {
                            lanes.record_checkpoints(&mut trainer, due, jobs);
                        }
                    }
                    let ended = reasons.lanes() & lanes.busy;
                    for lane in lanes_in(ended) {
                        let job = lanes.job_in[lane];
                        conducts[job] = reasons.in_lane(lane).map(|ending| trainer.conduct(lane, ending));
                        for (out, w) in jobs.weights[job * set.weights..].iter_mut().zip(&trainer.run.search.at.w) {
                            *out = w.lane(lane);
                        }
                        unreported += 1;
                    }
                    lanes.busy &= !ended;
                    if let Some(orbits) = &mut orbits {
                        orbits.skip(&mut trainer.run, lanes.busy);
                    }
                    trainer.proceed();
                    if ended != 0 {
                        lanes.refill(&mut trainer, &mut orbits, jobs);
                    }
                    ticks += 1;
                    if ticks > ticks_between_beats || lanes.busy == 0 {
                        heartbeat(std::mem::take(&mut unreported)).continue_value()?;
                        ticks = 0;
                    }
                }
                Some(())
            },
        )?;
        Some(conducts)
    }
}

/// The sums at one point.
pub struct Measured<'a> {
    pub error: f64,
    pub misclassified: u64,
    pub g: &'a [f64],
}

/// Measures each weight vector in `weights`, in order. `numbers` gives the neuron and the keys of each.
pub fn measure_each<'a>(
    set: TrainingSet<'a>,
    weights: &'a [f64],
    numbers: &'a dyn Fn(usize) -> &'a Numbers,
    take: &mut dyn FnMut(Measured),
) {
    let count = weights.len() / set.weights;
    let alone = count < 3 || (set.samples.is_big() && (count < 64 || set.is_huge()));
    (if alone { Width::Scalar } else { set.width }).run(MeasurePoints { set, weights, numbers, take });
}

struct MeasurePoints<'a, 't> {
    set: TrainingSet<'a>,
    weights: &'a [f64],
    numbers: &'a dyn Fn(usize) -> &'a Numbers,
    take: &'t mut dyn FnMut(Measured),
}

impl LanesTask for MeasurePoints<'_, '_> {
    type Output = ();

    fn run<R: Lanes>(self, zero: R) {
        let length = self.set.weights;
        let mut meter = Meter::new(self.set, zero);
        let mut point = Position::new(zero, length, false);
        let (mut keys, mut weight_decay, mut g) = ([zero; 3], zero, vec![0.0; length]);
        for (pack, weights) in self.weights.chunks(length * R::COUNT).enumerate() {
            let lanes = weights.len() / length;
            for (lane, w) in weights.chunks_exact(length).enumerate() {
                let numbers = (self.numbers)(pack * R::COUNT + lane);
                point.w.iter_mut().zip(w).for_each(|(packed, &w)| packed.set_lane(lane, w));
                keys.iter_mut().zip(numbers.neuron_keys).for_each(|(packed, key)| packed.set_lane(lane, key));
                weight_decay.set_lane(lane, numbers.weight_decay);
                meter.assign(lane, numbers.neuron);
            }
            meter.assess(&mut point, &keys, weight_decay, (1 << lanes) - 1);
            for lane in 0..lanes {
                g.iter_mut().zip(&point.sums.g).for_each(|(g, packed)| *g = packed.lane(lane));
                let misclassified = point.sums.misclassified.lane(lane) as u64;
                (self.take)(Measured { error: point.sums.error.lane(lane), misclassified, g: &g });
            }
        }
    }
}
