//! Many runs, or many points, through one set of lanes.

use super::measure::Meter;
use super::orbit::Orbits;
use super::{Lessons, Outcome, Trainer};
use crate::math::parameter::Keys;
use crate::math::real::{Lanes, Task, Width, lanes_in};
use crate::math::train::{Ending, Numbers, Point, Sums};

/// Runs to make: their numbers, and their initial weights one run after another.
pub struct Jobs {
    pub numbers: Vec<Numbers>,
    pub weights: Vec<f64>,
}

/// A finished run with E and the mistakes at its final weights.
#[derive(Clone, Copy, Debug)]
pub struct Finish {
    pub outcome: Outcome,
    pub error: f64,
    pub misclassified: u64,
}

/// Trains every job, leaving its final weights in place of the initial ones.
/// `heartbeat` is told now and then how many more runs have ended.
pub fn train_each(lessons: Lessons, jobs: &mut Jobs, heartbeat: &dyn Fn(usize)) -> Vec<Finish> {
    // A pack costs about three single runs.
    let alone = jobs.numbers.len() < 3 || lessons.fills_lanes_alone();
    let width = if alone { Width::Scalar } else { lessons.width };
    let outcomes = width.run(Train { lessons, jobs, heartbeat });
    let mut finishes = Vec::with_capacity(outcomes.len());
    let keys = |job: usize| jobs.numbers[job].neuron_keys;
    measure_each(lessons, &jobs.weights, &keys, &mut |error, misclassified, _| {
        finishes.push(Finish { outcome: outcomes[finishes.len()], error, misclassified });
    });
    finishes
}

struct Train<'a> {
    lessons: Lessons<'a>,
    jobs: &'a mut Jobs,
    heartbeat: &'a dyn Fn(usize),
}

impl Task for Train<'_> {
    type Output = Vec<Outcome>;

    fn run<R: Lanes>(self, zero: R) -> Vec<Outcome> {
        let Self { lessons, jobs, heartbeat } = self;
        let (count, weights) = (jobs.numbers.len(), lessons.weights);
        let unfinished = Outcome { ending: Ending::Stuck, cycles: 0, evaluations: 0, max_eta: 0.0, final_eta: 0.0 };
        let mut outcomes = vec![unfinished; count];
        let mut trainer = Trainer::new(lessons, zero);
        let mut orbits = Orbits::new(lessons.method, &trainer.run);
        let mut job_in = vec![0; R::COUNT];
        let (mut next, mut busy, mut free) = (0, 0, u64::MAX >> (64 - R::COUNT));
        let (mut unreported, mut ticks) = (0, 0);
        let ticks_between_reports = (1 << 18) / lessons.samples.values().len();
        zero.compiled(
            #[inline(always)]
            || {
                loop {
                    for lane in lanes_in(free).take(count - next) {
                        trainer.load(lane, &jobs.numbers[next], &jobs.weights[next * weights..][..weights]);
                        if let Some(orbits) = &mut orbits {
                            orbits.forget(lane);
                        }
                        (job_in[lane], next, busy) = (next, next + 1, busy | 1 << lane);
                    }
                    if busy == 0 {
                        break;
                    }
                    free = trainer.evaluate(busy);
                    busy &= !free;
                    for lane in lanes_in(free) {
                        outcomes[job_in[lane]] = trainer.outcome(lane);
                        for (j, w) in trainer.run.search.at.w.iter().enumerate() {
                            jobs.weights[job_in[lane] * weights + j] = w.lane(lane);
                        }
                        unreported += 1;
                    }
                    if let Some(orbits) = &mut orbits {
                        orbits.skip(&mut trainer.run, busy);
                    }
                    trainer.proceed();
                    ticks += 1;
                    if ticks > ticks_between_reports {
                        heartbeat(std::mem::take(&mut unreported));
                        ticks = 0;
                    }
                }
            },
        );
        heartbeat(unreported);
        outcomes
    }
}

/// Gives `take` the E, the mistakes and the g of each weight vector in `weights`, in order.
pub fn measure_each(
    lessons: Lessons,
    weights: &[f64],
    keys: &dyn Fn(usize) -> Keys<f64>,
    take: &mut dyn FnMut(f64, u64, &[f64]),
) {
    let alone = weights.len() < 3 * lessons.weights || lessons.samples.is_big();
    let width = if alone { Width::Scalar } else { lessons.width };
    width.run(Measure { lessons, weights, keys, take });
}

struct Measure<'a> {
    lessons: Lessons<'a>,
    weights: &'a [f64],
    keys: &'a dyn Fn(usize) -> Keys<f64>,
    take: &'a mut dyn FnMut(f64, u64, &[f64]),
}

impl Task for Measure<'_> {
    type Output = ();

    fn run<R: Lanes>(self, zero: R) {
        let (meter, count) = (Meter::<R>::new(self.lessons), self.lessons.weights);
        let mut point = Point { w: vec![zero; count], sums: Sums::new(zero, count, false) };
        let (mut keys, mut g) = ([zero; 3], vec![0.0; count]);
        for (pack, weights) in self.weights.chunks(count * R::COUNT).enumerate() {
            let lanes = weights.len() / count;
            for (lane, w) in weights.chunks_exact(count).enumerate() {
                point.w.iter_mut().zip(w).for_each(|(packed, &w)| packed.set_lane(lane, w));
                let own = (self.keys)(pack * R::COUNT + lane);
                keys.iter_mut().zip(own).for_each(|(packed, key)| packed.set_lane(lane, key));
            }
            let question = self.lessons.assessment();
            zero.compiled(
                #[inline(always)]
                || meter.measure(&mut point, &keys, question, (1 << lanes) - 1),
            );
            for lane in 0..lanes {
                g.iter_mut().zip(&point.sums.g).for_each(|(g, packed)| *g = packed.lane(lane));
                (self.take)(point.sums.error.lane(lane), point.sums.misclassified.lane(lane) as u64, &g);
            }
        }
    }
}
