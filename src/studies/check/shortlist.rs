//! Where a replay is dear, the few places of the weights that are worth one first.
//!
//! Whatever its η and most of its mistakes, a program steps along g: that of all samples, of one, or of each in turn.

use std::sync::Arc;

use rayon::prelude::*;

use super::exercise::Exercise;
use super::program::Program;
use super::reading::Reading;
use super::replay::Replay;
use crate::base::statistics::{dot, finite, norm};

const STEPS: usize = 2;
const MOST_RECORDS: usize = 256;

/// |cos| of the step from `w` with g of all samples, with the way that an online cycle goes, and its greatest with g
/// of one sample.
fn alignments(replay: &Replay, w: &[f64], step: &[f64]) -> [f64; 3] {
    // A bias that is never learned must not spoil the angle.
    let first = usize::from(step[0] == 0.0);
    let length = norm(step);
    let cosine = |g: &[f64]| finite((dot(step, g) / (length * norm(&g[first..]))).abs()).unwrap_or(0.0);
    let (mut sum, mut online, mut of_one) = (vec![0.0; w.len()], w.to_vec(), 0.0_f64);
    for (k, x) in replay.exercise.rows.iter().enumerate() {
        let factors = |w: &[f64]| {
            let response = replay.respond(w, k);
            let partials: Vec<_> = (0..w.len()).map(|j| replay.partial(j, w, x, response.u)).collect();
            (replay.delta(response, k, &mut 0.0), partials)
        };
        let (delta, partials) = factors(w);
        sum.iter_mut().zip(&partials).for_each(|(sum, partial)| *sum += delta * partial);
        of_one = of_one.max(cosine(&partials));
        let (delta, partials) = factors(&online);
        online.iter_mut().zip(partials).skip(first).for_each(|(w, partial)| *w -= replay.program.eta * delta * partial);
    }
    [cosine(&sum), cosine(&online.iter().zip(w).map(|(to, from)| to - from).collect::<Vec<_>>()), of_one]
}

/// The readings whose first steps lie most nearly along g, in their order.
pub fn shortlist<'a>(exercise: &Exercise, readings: &[Reading<'a>]) -> Vec<Reading<'a>> {
    let program = Program::right(exercise);
    let of_layout = |readings: &&[Reading]| {
        let reading = &readings[0];
        let replay = Replay { exercise, program: &program, cadence: reading.cadence };
        let row = |record| reading.row(record, exercise).w;
        let steps = (1..reading.set.starts.len().min(MOST_RECORDS)).map(|record| [row(record - 1), row(record)]);
        let aligned = steps.filter(|[from, to]| from != to).take(STEPS).map(|[from, to]| {
            alignments(&replay, &from, &to.iter().zip(&from).map(|(to, from)| to - from).collect::<Vec<_>>())
        });
        let aligned: Vec<_> = aligned.collect();
        // In thousandths, so that among those that fit within rounding the plainest comes first.
        [0, 1, 2].map(|kind| {
            (1000.0 * aligned.iter().map(|all| all[kind]).sum::<f64>() / aligned.len() as f64).round() as u32
        })
    };
    let layouts: Vec<_> = readings.chunk_by(|a, b| Arc::ptr_eq(&a.layout, &b.layout)).collect();
    let scores: Vec<_> = layouts.par_iter().map(of_layout).collect();
    let best = |kind: usize, count: usize| {
        let mut order: Vec<_> = (0..layouts.len()).collect();
        order.sort_by_key(|&layout| std::cmp::Reverse(scores[layout][kind]));
        order.into_iter().take(count)
    };
    // Every neuron steps along the same samples.
    let by_sample = best(2, 1 + exercise.plan.prepared.neurons());
    let chosen: std::collections::BTreeSet<_> = best(0, 2).chain(best(1, 1)).chain(by_sample).collect();
    chosen.into_iter().flat_map(|layout| layouts[layout].iter().cloned()).collect()
}
