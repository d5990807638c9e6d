//! The best constant answer, which every fit is set against.

use crate::math::neuron::{Learning, NeuronKind, Outputs};
use crate::math::train::Loss;

/// The best constant answer is the mean target; or for a neuron that has only two answers, the nearer of them.
pub fn constant_answer(neuron: NeuronKind, d: &[f64], class_weights: &[f64]) -> f64 {
    let weighted = d.iter().zip(class_weights.iter().copied().chain(std::iter::repeat(1.0)));
    let (sum, total) = weighted.fold((0.0, 0.0), |(sum, total), (d, c)| (sum + c * d, total + c));
    match (neuron.about().outputs, neuron.about().learning) {
        (Outputs::Levels(low, high), Learning::Corrections) => {
            if 2.0 * sum >= (low + high) * total {
                high
            } else {
                low
            }
        }
        _ => sum / total,
    }
}

pub fn constant_error(neuron: NeuronKind, loss: Loss, d: &[f64], class_weights: &[f64]) -> f64 {
    let (y, about) = (constant_answer(neuron, d, class_weights), neuron.about());
    d.iter()
        .zip(class_weights.iter().copied().chain(std::iter::repeat(1.0)))
        .map(|(&d, c)| c * loss.of_answer(about, y, d))
        .sum()
}
