//! Whether the free weights could classify every sample: a linear programme, not a guess.

use std::sync::PoisonError;

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use super::Plan;
use crate::base::statistics::{dot, extent, thinned};
use crate::math::neuron::{Geometry, Learning};
use crate::math::parameter::Keys;

/// In coordinates scaled to ±1, a margin below this is rounding.
const LEAST_MARGIN: f64 = 1e-9;
/// The simplex method may take minutes past this many coefficients, and the answer is left open.
const LARGEST_PROGRAMME: usize = 150_000;

impl Plan {
    /// The weighted sum at which the class changes.
    pub fn boundary(&self, keys: &Keys<f64>) -> f64 {
        let (threshold, y) = (self.threshold().unwrap_or(0.0), |u| self.method.neuron.activate(u, keys).y);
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

    /// For one neuron, whose frozen weights are those in `weights`. None where it does not apply or
    /// would take too long.
    pub fn is_separable(&self, neuron: usize, keys: &Keys<f64>, weights: &[f64]) -> Option<bool> {
        let (about, threshold, frozen) = (self.method.neuron.about(), self.threshold()?, &self.method.frozen);
        let is_ball = about.geometry == Geometry::Ball;
        if (about.geometry != Geometry::Plane && !is_ball) || (is_ball && !frozen.is_empty()) {
            return None;
        }
        // Only the direction of the fixed part matters, since the free weights can be scaled to match.
        let free_bias = self.first == 0 && !frozen.contains(&0);
        let mut fixed: Vec<_> = frozen.iter().map(|&j| weights[j]).collect();
        fixed.push(if free_bias || about.learning == Learning::Corrections { 0.0 } else { self.boundary(keys) });
        let size = fixed.iter().fold(f64::MIN_POSITIVE, |size, value| size.max(value.abs()));
        fixed.iter_mut().for_each(|value| *value /= size);

        let key: Vec<_> = [neuron]
            .iter()
            .chain(frozen)
            .map(|&index| index as u64)
            .chain(fixed.iter().map(|value| value.to_bits()))
            .collect();
        let known = || self.prepared.separable.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&answer) = known().get(&key) {
            return answer;
        }
        let (samples, free, mean) = (&self.prepared.samples, self.free(), &self.prepared.moments.mean);
        let features = |k: usize, row: &mut Vec<f64>| {
            let x =
                |j: usize| j.checked_sub(usize::from(samples.has_bias)).map_or(1.0, |input| samples.inputs(k)[input]);
            row.clear();
            row.extend(free.iter().map(|&j| x(j)));
            // Inside a ball: a + b·x − |x|² > 0, which is linear in a and b.
            row.push(match is_ball {
                true => -samples.inputs(k).iter().zip(mean).map(|(x, mean)| (x - mean) * (x - mean)).sum::<f64>(),
                false => frozen.iter().zip(&fixed).map(|(&j, w)| w * x(j)).sum::<f64>() - fixed[frozen.len()],
            });
        };
        let d = &self.prepared.outputs[neuron];
        let answer = has_margin(d.len(), free.len() + 1, free_bias, &features, &|k| d[k] >= threshold);
        if known().len() < 100_000 {
            known().insert(key, answer);
        }
        answer
    }
}

/// Whether some v, with its last part positive, has v·features > 0 for just the high samples.
/// Starts from a few samples and adds those that the best v so far gets wrong.
fn has_margin(
    count: usize,
    width: usize,
    first_is_constant: bool,
    features: &dyn Fn(usize, &mut Vec<f64>),
    is_high: &dyn Fn(usize) -> bool,
) -> Option<bool> {
    let mut row = Vec::new();
    let probes: Vec<_> = thinned(count, 2000)
        .flat_map(|k| {
            features(k, &mut row);
            row.clone()
        })
        .collect();
    let frames: Vec<_> = (0..width)
        .map(|j| {
            let (low, high) = extent(probes.iter().skip(j).step_by(width).copied()).unwrap_or_default();
            let middle = if first_is_constant && j > 0 { (low + high) / 2.0 } else { 0.0 };
            (middle, Some((high - middle).max(middle - low)).filter(|&size| size > 0.0).unwrap_or(1.0))
        })
        .collect();
    let signed = |k: usize, row: &mut Vec<f64>| {
        features(k, row);
        let sign = if is_high(k) { 1.0 } else { -1.0 };
        row.iter_mut().zip(&frames).for_each(|(value, (middle, size))| *value = sign * (*value - middle) / size);
        // u = 0 counts as high, whatever the weights.
        !(sign > 0.0 && row.iter().all(|&value| value == 0.0))
    };

    let batch = 2 * width + 16;
    let mut active: Vec<_> = thinned(count, batch).collect();
    while active.len() * width <= LARGEST_PROGRAMME {
        let mut programme = Problem::new(OptimizationDirection::Maximize);
        let v: Vec<_> = (0..width).map(|_| programme.add_var(0.0, (-1.0, 1.0))).collect();
        let margin = programme.add_var(1.0, (-1.0, 1.0));
        programme.add_constraint([(v[width - 1], 1.0), (margin, -1.0)], ComparisonOp::Ge, 0.0);
        for &k in &active {
            if signed(k, &mut row) {
                let terms: Vec<_> = v
                    .iter()
                    .copied()
                    .zip(row.iter().copied())
                    .filter(|&(_, value)| value != 0.0)
                    .chain([(margin, -1.0)])
                    .collect();
                programme.add_constraint(terms, ComparisonOp::Ge, 0.0);
            }
        }
        let solution = programme.solve().ok()?.into_solution().ok()?;
        if solution.objective() <= LEAST_MARGIN {
            return Some(false);
        }
        let v: Vec<_> = v.iter().map(|&part| solution.var_value(part)).collect();
        let mut wrong_among = |looked_at: usize| {
            let mut wrong = Vec::new();
            for k in thinned(count, looked_at) {
                if signed(k, &mut row) {
                    wrong.extend(Some((dot(&v, &row), k)).filter(|&(margin, _)| margin <= 0.0));
                }
            }
            Some(wrong).filter(|wrong| !wrong.is_empty())
        };
        let Some(mut wrong) = wrong_among(5000).or_else(|| wrong_among(count)) else { return Some(true) };
        wrong.sort_by(|a, b| a.0.total_cmp(&b.0));
        if active.contains(&wrong[0].1) {
            // The solver's margin was within its own tolerance.
            return Some(false);
        }
        active.extend(wrong.iter().take(batch).map(|&(_, k)| k));
    }
    None
}
