//! Whether the best fit is better than what the same neuron makes of shuffled targets.

use rayon::prelude::*;

use super::function::{ErrorFunction, evaluation_cost};
use super::search::{BestFit, Searcher};
use crate::base::random::{Random, Stream};
use crate::base::statistics::or_worst;
use crate::math::engine::TrainingSet;
use crate::math::train::Loss;
use crate::studies::baseline::{constant_answer, constant_error};

/// The real targets must beat them all, which chance does once in forty times.
const SHUFFLES: usize = 39;

/// What the fit gains over a constant answer, set against what its free weights could gain from noise.
struct Gain {
    /// In standard deviations, by the χ² law that holds for long tables.
    significance: f64,
    /// Whether it is more than the free weights could get by fitting single samples.
    is_beyond_doubt: bool,
    is_table_long: bool,
}

fn gain(set: &TrainingSet, least: &[f64], free: f64) -> Gain {
    let (neuron, loss, weights) = (set.method.neuron, set.method.loss, set.class_weights);
    let weight = |k: usize| weights.get(k).copied().unwrap_or(1.0);
    let (mut baseline, mut dearest_samples) = (0.0, 0.0);
    for d in set.targets {
        let y = constant_answer(neuron, d, weights);
        baseline += constant_error(neuron, loss, d, weights);
        dearest_samples +=
            d.iter().enumerate().map(|(k, &d)| weight(k) * loss.of_answer(neuron.about(), y, d)).fold(0.0, f64::max);
    }
    let (count, neurons) = (set.samples.count(), set.targets.len() as f64);
    let (total, squares) = (0..count).map(weight).fold((0.0, 0.0), |(total, squares), c| (total + c, squares + c * c));
    let least: f64 = least.iter().sum();

    // With a neuron for each class, the last one's targets follow from the others'.
    let independent = (neurons - 1.0).max(1.0);
    let chi_squared = match loss {
        Loss::Squared => {
            -(total * total / squares - free / 2.0 - 1.0).max(1.0) * libm::log(least / baseline) * independent
        }
        Loss::CrossEntropy => 2.0 * (baseline - least) * (total / squares) * (independent / neurons),
    };
    // Wilson and Hilferty: the cube root of χ²/ν is nearly normal.
    let variance = 2.0 / (9.0 * free * independent);
    Gain {
        significance: (libm::cbrt(chi_squared / (free * independent)) - 1.0 + variance) / variance.sqrt(),
        is_beyond_doubt: baseline - least > 2.5 * (free + 3.0) * dearest_samples,
        is_table_long: baseline > 30.0 * (free + 3.0) * dearest_samples || count > 50_000,
    }
}

/// Whether the targets go with some input more closely than they do in one shuffle of 200. With a rare class,
/// the fits to shuffled targets gain so much from single samples that they hide even a plain trend.
fn has_trend(function: &ErrorFunction) -> bool {
    let prepared = &function.prepared;
    let (count, moments) = (prepared.data.count() as f64, &prepared.moments);
    let tests = ((function.free().count() - 1) * prepared.neurons()) as f64;
    prepared.outputs.iter().any(|d| {
        let mean = d.iter().sum::<f64>() / count;
        let variation: f64 = d.iter().map(|d| (d - mean) * (d - mean)).sum();
        function.free().skip(1).any(|j| {
            let z = |x: f64| (x - moments.mean[j - 1]) / moments.deviation[j - 1];
            let sum: f64 = prepared.data.column(j - 1).zip(d).map(|(x, d)| z(x) * (d - mean)).sum();
            // Under shuffling the sum is nearly normal, with `variation` as its variance.
            tests * libm::erfc(sum.abs() / (2.0 * variation).sqrt()) < 0.005
        })
    })
}

pub fn is_beaten(function: &ErrorFunction, best: &BestFit) -> bool {
    let follows_trends = function.has_free_bias() && function.prepared.balls.is_empty();
    (follows_trends && has_trend(function)) || beats_shuffles(function, best)
}

fn beats_shuffles(function: &ErrorFunction, best: &BestFit) -> bool {
    let searcher = Searcher::new(function);
    let set = searcher.whole();
    let free = (function.free().count() - usize::from(function.has_free_bias())).max(1);
    let gain = gain(&set, &best.smooth_least, free as f64);
    if gain.is_beyond_doubt || gain.is_table_long || gain.significance < 1.28 {
        return gain.is_beyond_doubt || gain.significance > 2.33;
    }

    // Shuffle 0 leaves the targets in place, so that they get a search no more thorough than the others.
    let least_after = |shuffle: usize| -> f64 {
        let mut order: Vec<_> = (0..set.samples.count()).collect();
        if shuffle > 0 {
            Random::new(shuffle as u64, Stream::Analysis).shuffle(&mut order);
        }
        let reorder = |values: &[f64]| order.iter().filter_map(|&k| values.get(k)).copied().collect::<Vec<_>>();
        let targets: Vec<_> = set.targets.iter().map(|d| reorder(d)).collect();
        let found =
            searcher.explore(TrainingSet { targets: &targets, class_weights: &reorder(set.class_weights), ..set }, 2);
        let least_of = |neuron| {
            found.iter().filter(|end| end.neuron == neuron).map(|end| or_worst(end.error)).fold(f64::INFINITY, f64::min)
        };
        (0..targets.len()).map(least_of).sum()
    };
    let first: Vec<_> = (0..=5).into_par_iter().map(least_after).collect();
    let (ours, theirs) = (first[0] * (1.0 + 1e-6), &first[1..]);
    let mean = theirs.iter().sum::<f64>() / 5.0;
    let deviation = (theirs.iter().map(|least| (least - mean) * (least - mean)).sum::<f64>() / 4.0).sqrt();
    if evaluation_cost(&set) * set.targets.len() as f64 > 1e5 {
        // Student's t with four degrees of freedom stands in for the other shuffles.
        return mean - ours > 3.0 * deviation;
    }
    theirs.iter().all(|&least| ours < least)
        && (6..=SHUFFLES).into_par_iter().all(|shuffle| ours < least_after(shuffle))
}
