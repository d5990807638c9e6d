//! Summaries of a set of numbers.

/// The value below which `share` of `sorted` lies, interpolated between neighbours; NaN if it is empty.
pub fn quantile(sorted: &[f64], share: f64) -> f64 {
    let position = share * sorted.len().saturating_sub(1) as f64;
    let (Some(&low), Some(&high)) = (sorted.get(position as usize), sorted.get(position.ceil() as usize)) else {
        return f64::NAN;
    };
    if low == high { low } else { low + (high - low) * position.fract() }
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
