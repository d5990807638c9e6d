//! What is done to the inputs before the neuron sees them.

use serde::{Deserialize, Serialize};

use crate::dataset::Dataset;
use crate::real::Real;

/// Each input's mean and population standard deviation.
#[derive(Clone, Debug, PartialEq)]
pub struct Moments {
    pub mean: Vec<f64>,
    pub deviation: Vec<f64>,
}

impl Moments {
    pub fn of(data: &Dataset) -> Self {
        let (count, first) = (data.count() as f64, data.row(0));
        // Measured from the first row, a constant column has exactly no spread; and in units of the
        // column's own size, squares neither overflow nor vanish.
        let (mut shift, mut size) = (vec![0.0; first.len()], vec![f64::MIN_POSITIVE; first.len()]);
        for row in data.rows() {
            for (((shift, size), x), first) in shift.iter_mut().zip(&mut size).zip(row).zip(first) {
                *shift += x - first;
                *size = Real::max(*size, (x - first).abs());
            }
        }
        let mean: Vec<_> = first.iter().zip(shift).map(|(first, shift)| first + shift / count).collect();
        let mut squares = vec![0.0; first.len()];
        for row in data.rows() {
            for (((square, x), mean), size) in squares.iter_mut().zip(row).zip(&mean).zip(&size) {
                *square += ((x - mean) / size) * ((x - mean) / size);
            }
        }
        Self {
            mean,
            deviation: squares.iter().zip(size).map(|(square, size)| (square / count).sqrt() * size).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Transform {
    None,
    /// z = (x − mean) / deviation
    Standardize {
        mean: Vec<f64>,
        deviation: Vec<f64>,
    },
    /// z = x − mean
    Center {
        mean: Vec<f64>,
    },
    /// z = x / |x|
    UnitLength,
}

impl Transform {
    pub fn standardizing(moments: &Moments) -> Self {
        let deviation =
            moments.deviation.iter().map(|&deviation| if deviation > 0.0 { deviation } else { 1.0 }).collect();
        Self::Standardize { mean: moments.mean.clone(), deviation }
    }

    pub fn standardizes(&self) -> bool {
        matches!(self, Self::Standardize { .. })
    }

    /// Appends the row that the neuron sees.
    #[inline(always)]
    pub fn apply<R: Real>(&self, x: &[R], bias: bool, row: &mut Vec<R>) {
        if bias {
            row.push(x[0].constant(1.0));
        }
        match self {
            Self::None => row.extend(x.iter().copied()),
            Self::Standardize { mean, deviation } => {
                row.extend(x.iter().zip(mean).zip(deviation).map(|((&x, &mean), &deviation)| (x - mean) / deviation))
            }
            Self::Center { mean } => row.extend(x.iter().zip(mean).map(|(&x, &mean)| x - mean)),
            Self::UnitLength => {
                let length = x.iter().fold(x[0].constant(0.0), |sum, &x| sum + x * x).sqrt();
                // The origin has no direction, and stays where it is.
                let length = length.max(length.constant(f64::MIN_POSITIVE));
                row.extend(x.iter().map(|&x| x / length));
            }
        }
    }

    /// From weights on standardised inputs, bias first, to those that give the same u on the data.
    #[inline]
    pub fn to_own_units(&self, weights: &mut [f64]) {
        if let Self::Standardize { mean, deviation } = self {
            for j in 1..weights.len() {
                weights[j] /= deviation[j - 1];
                weights[0] -= weights[j] * mean[j - 1];
            }
        }
    }

    #[inline]
    pub fn to_trained_units(&self, weights: &mut [f64]) {
        if let Self::Standardize { mean, deviation } = self {
            for j in 1..weights.len() {
                weights[0] += weights[j] * mean[j - 1];
                weights[j] *= deviation[j - 1];
            }
        }
    }
}
