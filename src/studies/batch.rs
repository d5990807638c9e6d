//! Many runs of one plan, differing in their numbers.

use super::plan::Knobs;
use super::{Plan, RunResult};
use crate::math::engine::{Jobs, train_each};
use crate::math::train::Numbers;

pub struct Batch {
    pub results: Vec<RunResult>,
    /// As each run resolved them.
    pub numbers: Vec<Numbers>,
    weights: Vec<f64>,
}

impl Batch {
    /// The final weights of all neurons, in the data's own units.
    #[inline]
    pub fn weights(&self, run: usize) -> &[f64] {
        let length = self.weights.len() / self.results.len();
        &self.weights[run * length..][..length]
    }
}

impl Plan {
    /// How many runs to give one thread at a time: enough to keep its lanes full, few enough that all
    /// threads have work and that the batch stays small.
    pub fn batch_size(&self, runs: usize) -> usize {
        let by_memory = (1 << 18) / (self.weights() * self.prepared.neurons());
        let least = if self.lessons(0).fills_lanes_alone() { 1 } else { 32 };
        (runs / (4 * rayon::current_num_threads())).min(by_memory).clamp(least, 4096)
    }

    /// `tune` sets the knobs of each run, and must set the same ones every time.
    /// Each free weight starts off by the share `nudge`. `done` is told how many more runs have ended.
    pub fn run_batch(&self, count: usize, tune: impl Fn(usize, &mut Knobs), nudge: f64, done: &dyn Fn(u64)) -> Batch {
        let (neurons, length, mut knobs) = (self.prepared.neurons(), self.weights(), self.knobs.clone());
        let mut jobs: Vec<_> = (0..neurons)
            .map(|_| Jobs { numbers: Vec::with_capacity(count), weights: Vec::with_capacity(count * length) })
            .collect();
        let mut start = Vec::new();
        for run in 0..count {
            tune(run, &mut knobs);
            start.clear();
            self.start(&knobs, &mut start);
            if nudge != 0.0 {
                let reach = self.reach(&knobs.numbers);
                (0..start.len())
                    .filter(|at| !self.method.frozen.contains(&(at % length)))
                    .for_each(|at| start[at] += nudge * (start[at].abs() + reach));
            }
            for (neuron, (jobs, start)) in jobs.iter_mut().zip(start.chunks_exact(length)).enumerate() {
                jobs.numbers.push(self.numbers(&knobs, neuron));
                jobs.weights.extend(start.iter().copied());
            }
        }

        let ended = std::cell::Cell::new(0);
        let heartbeat = |more: usize| {
            let before = ended.replace(ended.get() + more);
            done((ended.get() / neurons - before / neurons) as u64);
        };
        let finishes: Vec<_> = jobs
            .iter_mut()
            .enumerate()
            .map(|(neuron, jobs)| train_each(self.lessons(neuron), jobs, &heartbeat))
            .collect();

        let (mut results, mut weights) = (Vec::with_capacity(count), Vec::with_capacity(count * length * neurons));
        for (run, numbers) in jobs[0].numbers.iter().enumerate() {
            let first = weights.len();
            jobs.iter().for_each(|jobs| weights.extend(jobs.weights[run * length..][..length].iter().copied()));
            results.push(self.conclude(|neuron| finishes[neuron][run], &numbers.neuron_keys, &weights[first..]));
            if self.prepared.transform.standardizes() {
                tune(run, &mut knobs);
                weights[first..].chunks_exact_mut(length).for_each(|weights| self.to_shown(&knobs, weights));
            }
        }
        Batch { results, numbers: jobs.swap_remove(0).numbers, weights }
    }
}
