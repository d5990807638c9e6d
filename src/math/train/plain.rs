//! The training loops as the blackboard has them. The engine's loops call the same functions, for many
//! trainings at once and with pauses between the steps; its tests hold it to the bits that these give.

use super::run::Run;
use super::sample::{PassOptions, Probe, Sample, add_sample};
use super::status::Ending;
use crate::base::random::Random;
use crate::math::neuron::{Neuron, Response, weighted_sum};

/// One step for each pass over all samples.
pub fn train_offline<N: Neuron>(run: &mut Run<f64>, samples: &[Sample<f64>], options: PassOptions) -> Ending {
    loop {
        run.search.at.sums.clear(); // E = 0, g = 0
        for &sample in samples {
            show::<N>(run, sample, options);
        }
        run.review(); // count the cycle, unless the strategy rejects the last step
        if let Some(ending) = run.reasons_to_end().in_lane(0) {
            return ending;
        }
        run.step();
    }
}

/// One step for each sample, or for each batch of samples.
pub fn train_online<N: Neuron>(
    run: &mut Run<f64>,
    samples: &mut [Sample<f64>],
    random: &mut Random,
    options: PassOptions,
) -> Ending {
    loop {
        run.begin_cycle(); // E = 0, and the schedule sets η
        if run.method.shuffle {
            random.shuffle(samples);
        }
        for batch in samples.chunks(run.method.batch) {
            run.search.at.sums.g.fill(0.0);
            for &sample in batch {
                let y = show::<N>(run, sample, options).y;
                if options.rule.is_none() {
                    run.learn::<N>(sample, y); // by the neuron's own rule
                }
            }
            if options.rule.is_some() {
                run.update(batch.len()); // a step against g
            }
        }
        run.end_cycle();
        if let Some(ending) = run.reasons_to_end().in_lane(0) {
            return ending;
        }
    }
}

/// The same, but a sample is shown again until it gets its own class.
pub fn train_until_right<N: Neuron>(
    run: &mut Run<f64>,
    samples: &mut [Sample<f64>],
    random: &mut Random,
    options: PassOptions,
) -> Ending {
    loop {
        run.begin_cycle(); // E = 0, and the schedule sets η
        if run.method.shuffle {
            random.shuffle(samples);
        }
        let mut k = 0;
        while k < samples.len() {
            run.search.at.sums.g.fill(0.0);
            show::<N>(run, samples[k], options);
            run.update(1); // a step against g
            k += if run.repeats_sample() { 0 } else { 1 };
        }
        run.end_cycle();
        if let Some(ending) = run.reasons_to_end().in_lane(0) {
            return ending;
        }
    }
}

fn show<N: Neuron>(run: &mut Run<f64>, sample: Sample<f64>, options: PassOptions) -> Response<f64> {
    let at = &mut run.search.at;
    let u = weighted_sum(&at.w, sample.x);
    add_sample::<N, f64>(&mut at.sums, u, sample, &Probe { w: &at.w, keys: &run.neuron_keys, options })
}
