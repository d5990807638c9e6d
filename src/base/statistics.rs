//! Summaries of a set of numbers.

use super::random::{Random, Stream};

/// The value below which `share` of `sorted` lies, interpolated between neighbours; NaN if it is empty.
/// At ½ it is the usual median, the only one in this program.
pub fn quantile(sorted: &[f64], share: f64) -> f64 {
    let position = share * sorted.len().saturating_sub(1) as f64;
    let (Some(&low), Some(&high)) = (sorted.get(position as usize), sorted.get(position.ceil() as usize)) else {
        return f64::NAN;
    };
    if low == high { low } else { low * (1.0 - position.fract()) + high * position.fract() }
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(&sorted(values), 0.5)
}

/// An error that is not a number is as bad as any can be.
#[inline]
pub fn or_worst(error: f64) -> f64 {
    if error.is_nan() { f64::INFINITY } else { error }
}

pub fn sorted(values: impl IntoIterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.into_iter().filter(|value| !value.is_nan()).collect();
    values.sort_unstable_by(f64::total_cmp);
    values
}

/// The median and the quartiles either side of it.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub low: f64,
    pub median: f64,
    pub high: f64,
}

impl Spread {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Self {
        let values = sorted(values);
        let [low, median, high] = [0.25, 0.5, 0.75].map(|share| quantile(&values, share));
        Self { low, median, high }
    }
}

/// The least and greatest finite value.
pub fn extent(values: impl IntoIterator<Item = f64>) -> Option<(f64, f64)> {
    let finite = values.into_iter().filter(|value| value.is_finite());
    let (low, high) = finite.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    (low <= high).then_some((low, high))
}

/// `count` points from `from` to `to`, both included.
pub fn spaced(from: f64, to: f64, count: usize) -> impl Iterator<Item = f64> + Clone {
    (0..count).map(move |index| from + (to - from) * (index as f64 / (count.max(2) - 1) as f64))
}

/// At most `count` indices, evenly spread over `0..length` with both ends included.
pub fn thinned(length: usize, count: usize) -> impl Iterator<Item = usize> + Clone {
    let count = count.min(length);
    (0..count).map(move |index| index * (length - 1) / (count.max(2) - 1))
}

/// At most `count` of `0..length`, one drawn from each stretch, so that a file sorted by class keeps its proportions.
pub fn spread_sample(length: usize, count: usize) -> Vec<usize> {
    let (count, mut random) = (count.min(length), Random::new(0, Stream::Analysis));
    (0..count).map(|at| at * length / count + random.below(length / count)).collect()
}

pub fn finite(value: f64) -> Option<f64> {
    value.is_finite().then_some(value)
}

pub fn norm(vector: &[f64]) -> f64 {
    vector.iter().map(|value| value * value).sum::<f64>().sqrt()
}

pub fn distance(from: &[f64], to: &[f64]) -> f64 {
    from.iter().zip(to).map(|(a, b)| (a - b) * (a - b)).sum::<f64>().sqrt()
}

pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    debug_assert_eq!(left.len(), right.len());
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// The largest eigenvalue of the symmetric matrix that `times` multiplies by, from Lanczos's iteration.
pub fn largest_eigenvalue(start: Vec<f64>, mut times: impl FnMut(&[f64]) -> Vec<f64>) -> f64 {
    let (mut next, mut previous) = (start.clone(), vec![0.0; start.len()]);
    // The diagonal of the tridiagonal matrix, each with the entry before it.
    let mut entries: Vec<[f64; 2]> = Vec::new();
    let mut largest = 0.0_f64;
    for _ in 0..start.len().min(60) {
        let length = norm(&next);
        if !length.is_normal() || length <= 1e-7 * largest.abs() {
            break;
        }
        let v: Vec<_> = next.iter().map(|part| part / length).collect();
        next = times(&v);
        let (diagonal, beside) = (dot(&v, &next), if entries.is_empty() { 0.0 } else { length });
        next.iter_mut().zip(v.iter().zip(&previous)).for_each(|(next, (v, old))| *next -= diagonal * v + beside * old);
        entries.push([diagonal, beside]);
        previous = v;

        // x is above every eigenvalue if all pivots of the matrix less x are negative.
        let is_above = |x: f64| {
            entries
                .iter()
                .try_fold(-1.0, |pivot, [a, b]| Some(a - x - b * b / pivot).filter(|&next| next < 0.0))
                .is_some()
        };
        let bound = entries.iter().map(|[a, b]| a.abs() + 2.0 * b).sum::<f64>();
        let (_, high) = (0..64).fold((-bound, bound), |(low, high), _| {
            let middle = (low + high) / 2.0;
            if is_above(middle) { (low, middle) } else { (middle, high) }
        });
        if (high - std::mem::replace(&mut largest, high)).abs() <= 1e-5 * high.abs() {
            break;
        }
    }
    largest
}
