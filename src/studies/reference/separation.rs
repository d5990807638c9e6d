//! Whether the free weights could classify every sample. Either answer comes with its proof.
//!
//! Write each sample as z = ±(its features), so that weights v classify it if v·z > 0. The logistic fit
//! finds such a v if there is one. If there is none, the shares p that the fit leaves unexplained nearly
//! cancel, Σ p·z ≈ 0; once they are made to cancel to the data's last digits, no v can have every v·z > 0
//! (Motzkin's theorem).

use std::sync::Arc;

use super::function::{Descent, ErrorFunction, descend};
use crate::base::statistics::{dot, median, spread_sample};
use crate::math::engine::{Samples, TrainingSet};
use crate::math::neuron::{Geometry, NeuronKind};
use crate::math::train::{Loss, Method, triangle};

/// The proof that no boundary exists solves a system with this many unknowns at most.
const MOST_FEATURES: usize = 128;

/// The weighted sum at which the class changes.
pub fn boundary(neuron: NeuronKind, keys: &[f64; 3], threshold: f64) -> f64 {
    let y = |u| neuron.activate(u, keys).y;
    if y(0.0) >= threshold && y(-1e-9) < threshold {
        return 0.0;
    }
    let (mut low, mut high) = (-1.0, 1.0);
    while (y(low) >= threshold || y(high) < threshold) && high < 1e200 {
        (low, high) = (low * 16.0, high * 16.0);
    }
    for _ in 0..100 {
        let middle = (low + high) / 2.0;
        if y(middle) < threshold { low = middle } else { high = middle }
    }
    high
}

/// The signed features of some samples.
struct Inequalities {
    z: Vec<f64>,
    width: usize,
    /// Whether each needs v·z > 0. A sample of the high class is content with u = 0.
    is_strict: Vec<bool>,
}

impl Inequalities {
    fn of(function: &ErrorFunction, neuron: usize, threshold: f64, rows: &[usize]) -> Self {
        let (samples, d) = (&function.prepared.samples, &function.prepared.outputs[neuron]);
        let (origin, free): (_, Vec<_>) = (function.origin(neuron), function.free().collect());
        let is_ball = !function.prepared.balls.is_empty();
        let level = if function.has_free_bias() { 0.0 } else { boundary(function.method.neuron, &[1.0; 3], threshold) };
        // What the free weights cannot change is one more feature, whose weight must be positive.
        let has_offset = is_ball || level != 0.0 || origin.iter().any(|&w| w != 0.0);
        let width = free.len() + usize::from(has_offset);
        let centre: Vec<_> =
            (0..samples.stored()).map(|j| median(rows.iter().take(999).map(|&k| samples.inputs(k)[j]))).collect();
        let mut z = Vec::with_capacity((rows.len() + 1) * width);
        for &k in rows {
            let mut x = samples.row(k);
            if function.has_free_bias() {
                x[1..].iter_mut().zip(&centre).for_each(|(x, centre)| *x -= centre);
            }
            // Inside a ball: a + b·x − |x|² > 0, which is linear in a and b.
            let offset = has_offset.then(|| if is_ball { -dot(&x[1..], &x[1..]) } else { dot(&origin, &x) - level });
            z.extend(free.iter().map(|&j| x[j]).chain(offset).map(|x| if d[k] >= threshold { x } else { -x }));
        }
        for j in 0..width {
            let sizes = z.iter().skip(j).step_by(width).map(|z| z.abs()).filter(|&size| size > 0.0);
            let size = Some(median(sizes.take(999))).filter(|size| size.is_normal()).unwrap_or(1.0);
            z.iter_mut().skip(j).step_by(width).for_each(|z| *z /= size);
        }
        let mut is_strict: Vec<_> = rows.iter().map(|&k| d[k] < threshold).collect();
        if has_offset {
            z.extend((0..width).map(|j| f64::from(u8::from(j + 1 == width))));
            is_strict.push(true);
        }
        Self { z, width, is_strict }
    }

    fn rows(&self) -> std::slice::ChunksExact<'_, f64> {
        self.z.chunks_exact(self.width)
    }

    /// v·z for each, at the logistic fit.
    fn margins(&self, function: &ErrorFunction) -> Vec<f64> {
        let set = TrainingSet {
            samples: &Samples::new(Arc::new(self.z.clone()), self.width, false),
            targets: &[vec![1.0; self.is_strict.len()]],
            class_weights: &[],
            threshold: None,
            weights: self.width,
            method: &Method { loss: Loss::CrossEntropy, ..Method::plain(NeuronKind::Sigmoid) },
            width: function.width,
        };
        let descent =
            Descent { weight_decay: 0.0, scale: 1.0, slope: 1e-9, evaluations: 100.0, may_use_curvature: true };
        let fit = descend(set, descent, &[(0, vec![0.0; self.width])]);
        self.rows().map(|z| fit.first().map_or(0.0, |fit| dot(&fit.w, z))).collect()
    }

    fn are_met(&self, margins: &[f64]) -> bool {
        let is_met = |((z, &margin), &is_strict): ((&[f64], &f64), &bool)| {
            margin > 1e-6 || (!is_strict && z.iter().all(|&z| z == 0.0))
        };
        self.rows().zip(margins).zip(&self.is_strict).all(is_met)
    }

    /// Whether shares near those of the fit cancel in every feature, to twelve digits of their terms.
    fn are_contradictory(&self, margins: &[f64]) -> bool {
        let mut shares: Vec<_> = margins.iter().map(|margin| 1.0 / (1.0 + libm::exp(*margin))).collect();
        shares.iter_mut().filter(|share| **share < 1e-7).for_each(|share| *share = 0.0);
        for _ in 0..12 {
            let weighted = || self.rows().zip(&shares).filter(|(_, share)| **share > 0.0);
            let (mut sums, mut sizes) = (vec![0.0; self.width], vec![0.0; self.width]);
            for (z, share) in weighted() {
                for (j, z) in z.iter().enumerate() {
                    sums[j] += share * z;
                    sizes[j] += share * z.abs();
                }
            }
            if sums.iter().zip(&sizes).all(|(sum, size)| sum.abs() <= 1e-12 * size) {
                let strict: f64 = shares
                    .iter()
                    .zip(&self.is_strict)
                    .filter(|(_, is_strict)| **is_strict)
                    .map(|(share, _)| share)
                    .sum();
                return strict > 1e-4 * shares.iter().sum::<f64>();
            }
            // The shares p·(1 − z·δ) cancel if (Σ p·z·zᵀ)·δ = Σ p·z.
            let mut matrix = vec![0.0; triangle(self.width, 0)];
            for (z, share) in weighted() {
                for (i, factor) in z.iter().map(|z| share * z).enumerate() {
                    matrix[triangle(i, 0)..=triangle(i, i)]
                        .iter_mut()
                        .zip(z)
                        .for_each(|(entry, z)| *entry += factor * z);
                }
            }
            let delta = solve_semidefinite(matrix, sums);
            for (share, z) in shares.iter_mut().zip(self.rows()) {
                *share *= Some(1.0 - dot(z, &delta)).filter(|&factor| factor > 1e-5).unwrap_or(0.0);
            }
        }
        false
    }
}

/// Cholesky's method, with 0 for each unknown that depends on those before it.
fn solve_semidefinite(mut l: Vec<f64>, mut x: Vec<f64>) -> Vec<f64> {
    for i in 0..x.len() {
        for j in 0..=i {
            let rest = l[triangle(i, j)] - dot(&l[triangle(i, 0)..triangle(i, j)], &l[triangle(j, 0)..triangle(j, j)]);
            l[triangle(i, j)] = match i == j {
                true if rest > 1e-13 * l[triangle(i, i)] => rest.sqrt(),
                true => f64::INFINITY,
                false => rest / l[triangle(j, j)],
            };
        }
        x[i] = (x[i] - dot(&l[triangle(i, 0)..triangle(i, i)], &x[..i])) / l[triangle(i, i)];
    }
    for i in (0..x.len()).rev() {
        x[i] = (x[i] - (i + 1..x.len()).map(|k| l[triangle(k, i)] * x[k]).sum::<f64>()) / l[triangle(i, i)];
    }
    x
}

pub fn is_separable(function: &ErrorFunction, neuron: usize) -> Option<bool> {
    let (threshold, count) = (function.prepared.threshold()?, function.prepared.data.count());
    match function.method.neuron.about().geometry {
        Geometry::Plane if function.free().next().is_some() => {}
        Geometry::Ball if function.method.frozen.is_empty() => {}
        _ => return None,
    }
    // A contradiction among some samples is one among all, and a long table seldom needs more.
    let part = (40 * function.weights).max(2048);
    for size in [part, count].into_iter().skip(usize::from(part >= count)) {
        let inequalities = Inequalities::of(function, neuron, threshold, &spread_sample(count, size));
        let margins = inequalities.margins(function);
        if inequalities.are_met(&margins) {
            if size == count {
                return Some(true);
            }
        } else {
            return (inequalities.width <= MOST_FEATURES && inequalities.are_contradictory(&margins)).then_some(false);
        }
    }
    None
}
