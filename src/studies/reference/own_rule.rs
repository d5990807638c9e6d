//! The best fit for a neuron with a rule of its own: what that rule is for.

use super::function::{ErrorFunction, measure};
use super::search::BestFit;
use crate::base::random::{Random, Stream};
use crate::base::statistics::{distance, dot, largest_eigenvalue, spread_sample};
use crate::math::engine::Samples;
use crate::math::neuron::{Geometry, Outputs};
use crate::studies::prepared::spread_out;

pub fn best_fit(function: &ErrorFunction) -> Option<BestFit> {
    let about = function.method.neuron.about();
    let (baseline, least) = match (about.outputs, about.geometry) {
        _ if function.method.teacher => by_correlation(function),
        (Outputs::Winner, _) => by_clusters(function),
        // An instar without a teacher weighs each sample by its own response, which minimises nothing.
        (_, Geometry::Direction | Geometry::Ball) => return None,
        (_, Geometry::Plane | Geometry::Axis) => by_principal_direction(function),
    };
    let by_mistakes = function.method.teacher;
    // Where every answer is as good as any other, there is nothing to measure a run by.
    (by_mistakes || baseline - least > 1e-9 * baseline).then(|| BestFit {
        baseline,
        least,
        by_mistakes,
        least_by_neuron: vec![least],
        weights: Vec::new(),
        is_perfect: least <= 1e-9 * baseline,
        smooth_least: Vec::new(),
    })
}

/// With a teacher, Hebb's and the instar's weights tend along Σ d·x. The mistakes of the majority
/// answer, and of those weights.
fn by_correlation(function: &ErrorFunction) -> (f64, f64) {
    let prepared = &function.prepared;
    let mut weights = vec![0.0; function.weights * prepared.neurons()];
    for (w, d) in weights.chunks_mut(function.weights).zip(&prepared.outputs) {
        let total: f64 = d.iter().map(|d| d.abs()).sum();
        for (k, d) in d.iter().enumerate() {
            w.iter_mut().zip(prepared.samples.row(k)).for_each(|(w, x)| *w += d * x / total);
        }
    }
    (prepared.majority_mistakes() as f64, prepared.misfit([0.0; 3], &weights, false))
}

/// E is half the squared distance to the line along w. Its mean over all directions, and its value along
/// the first principal one.
fn by_principal_direction(function: &ErrorFunction) -> (f64, f64) {
    let (samples, total) = (&function.prepared.samples, function.prepared.sizes.total_square);
    let bias = usize::from(samples.has_bias);
    let mut random = Random::new(0, Stream::Analysis);
    let along = largest_eigenvalue((0..samples.width).map(|_| random.normal()).collect(), |v| {
        let mut product = vec![0.0; v.len()];
        for x in samples.values().chunks_exact(samples.stored()) {
            let u = v[..bias].iter().sum::<f64>() + dot(&v[bias..], x);
            product[..bias].iter_mut().for_each(|part| *part += u);
            product[bias..].iter_mut().zip(x).for_each(|(part, x)| *part += u * x);
        }
        product
    });
    ((total - total / samples.width as f64) / 2.0, ((total - along) / 2.0).max(0.0))
}

/// E with one centre for all, and at the best centres that Lloyd's iteration finds.
fn by_clusters(function: &ErrorFunction) -> (f64, f64) {
    let samples = &function.prepared.samples;
    let (units, part) = (function.weights / samples.width, samples.subset(&spread_sample(samples.count(), 3000)));
    let starts = (2_000_000 / (part.values().len() * units)).clamp(2, 16);
    let mut random = Random::new(0, Stream::Analysis);
    let mut points = vec![(0, lloyd(samples, vec![0.0; samples.width], 1).repeat(units))];
    points.extend((0..starts).map(|_| (0, lloyd(&part, spread_out(&part, units, &mut random), 30))));
    let measured = measure(function.set(), 0.0, points);
    (measured[0].error, measured.iter().map(|candidate| candidate.error).fold(f64::INFINITY, f64::min))
}

fn lloyd(samples: &Samples, mut centres: Vec<f64>, rounds: usize) -> Vec<f64> {
    let width = samples.width;
    for _ in 0..rounds {
        let (mut sums, mut counts) = (vec![0.0; centres.len()], vec![0.0; centres.len() / width]);
        for x in samples.values().chunks_exact(width) {
            let distances = centres.chunks(width).map(|centre| distance(centre, x)).enumerate();
            let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(unit, _)| unit);
            sums[nearest * width..].iter_mut().zip(x).for_each(|(sum, x)| *sum += x);
            counts[nearest] += 1.0;
        }
        let mean =
            |(at, sum): (usize, &f64)| if counts[at / width] > 0.0 { sum / counts[at / width] } else { centres[at] };
        let moved: Vec<_> = sums.iter().enumerate().map(mean).collect();
        if std::mem::replace(&mut centres, moved) == centres {
            break;
        }
    }
    centres
}
