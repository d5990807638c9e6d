//! The course of a contender's scoring runs, for the figures.

use super::race::{RaceRun, Racetrack, Tuning};
use crate::base::statistics::{Spread, distance};
use crate::math::engine::{Detail, Event, Stepper};
use crate::math::train::Mode;
use crate::studies::plan::{Knobs, Plan};

const LONGEST_PATH: usize = 2000;

pub struct History {
    /// Counts of evaluations up to the end of the longest run, each with E then. A run that has ended keeps its last.
    pub errors: Vec<(f64, Spread)>,
    /// For the hardest neuron of the first run: cycles, each with |Δw| / |g|, the η that plain descent would need for that step.
    pub rates: Vec<[f64; 2]>,
    /// The first neuron's weights in that run, in the data's own units.
    pub path: Vec<Vec<f64>>,
}

impl History {
    pub fn of(track: &Racetrack, tuning: &Tuning, runs: &[RaceRun], checkpoints: &[u64]) -> Self {
        let longest = runs.iter().map(|run| run.result.evaluations).max().unwrap_or(1);
        let shown = checkpoints.iter().take(checkpoints.partition_point(|&at| at < longest) + 1).enumerate();
        let errors =
            shown.map(|(at, &count)| (count as f64, Spread::of(runs.iter().map(|run| run.curve[at])))).collect();

        let (plan, mut knobs) = (track.plan, track.plan.knobs.clone());
        track.set(&mut knobs, tuning, runs[0].seed);
        let (mut rates, mut path) = follow(plan, &knobs, 0);
        let hardest = track.target.hardest_neuron();
        if hardest != 0 {
            rates = follow(plan, &knobs, hardest).0;
        }
        path.iter_mut().for_each(|weights| plan.to_shown(&knobs, weights));
        path.extend((path.len() == LONGEST_PATH).then(|| runs[0].weights[..plan.slots.count()].to_vec()));
        Self { errors, rates, path }
    }
}

/// One neuron's rates, and its weights as trained.
fn follow(plan: &Plan, knobs: &Knobs, neuron: usize) -> (Vec<[f64; 2]>, Vec<Vec<f64>>) {
    let (mut start, length) = (Vec::new(), plan.slots.count());
    plan.start(knobs, &mut start);
    let mut stepper = Stepper::new(
        plan.training_set(),
        &plan.numbers(knobs, neuron),
        &start[neuron * length..][..length],
        Detail::Cycles,
    );
    let (mut rates, mut path, mut gradient) = (Vec::new(), Vec::<Vec<f64>>::new(), f64::NAN);
    while let Some(event) = stepper.next().filter(|_| path.len() < LONGEST_PATH) {
        let Event::Cycle { number, gradient_squared, .. } = event else { continue };
        rates.extend(path.last().map(|before| [number as f64, distance(stepper.weights(), before) / gradient]));
        gradient =
            if plan.method.mode == Mode::Online { stepper.assess().g_squared() } else { gradient_squared }.sqrt();
        path.push(stepper.weights().to_vec());
    }
    (rates, path)
}
