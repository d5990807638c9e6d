//! What is done to the inputs before the neuron sees them.

use std::sync::Arc;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::data::{Dataset, Moments};
use crate::math::real::Real;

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
        // Dividing a weight by any less would overflow, so such an input counts as constant.
        let deviation =
            moments.deviation.iter().map(|&deviation| if deviation > 1e-300 { deviation } else { 1.0 }).collect();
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
                let length_at =
                    |scale: R| x.iter().fold(scale.constant(0.0), |sum, &x| sum + (x * scale) * (x * scale)).sqrt();
                // Squares of tiny inputs underflow. A power of two changes no digit.
                let one = x[0].constant(1.0);
                let scale =
                    R::select(length_at(one).below(one * 1e-140), one * f64::from_bits((1023 + 600) << 52), one);
                let length = length_at(scale);
                // The origin has no direction, and stays where it is.
                let length = length.max(length.constant(f64::MIN_POSITIVE));
                row.extend(x.iter().map(|&x| x * scale / length));
            }
        }
    }

    /// Every sample as the neuron sees it, without x₀.
    pub fn apply_to_all(&self, data: &Dataset) -> Arc<Vec<f64>> {
        if *self == Self::None {
            return data.x.clone();
        }
        let (mut all, part) = (vec![0.0; data.x.len()], data.inputs() * (1 + 8192 / data.inputs()));
        all.par_chunks_mut(part).zip(data.x.par_chunks(part)).for_each(|(out, x)| {
            let mut rows = Vec::with_capacity(x.len());
            x.chunks_exact(data.inputs()).for_each(|x| self.apply(x, false, &mut rows));
            out.copy_from_slice(&rows);
        });
        Arc::new(all)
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
