//! The neurons: a short file for each, with its formulas beside its code.

mod about;
mod kinds;
mod traits;

pub use about::{Geometry, Learning, NeuronInfo, Outputs, Teacher};
pub use kinds::{NeuronKind, NeuronVisitor};
pub use traits::{AS_COMPUTED, Neuron, Response, Stimulus, rounding, squared_distance, weighted_sum};

mod adaline;
mod hebb;
mod instar;
mod linear;
mod oja;
mod perceptron;
mod radial;
mod sigmoid;
mod sign;
mod tanh;
mod wta;

/// The text of the code that all neurons share.
pub const SOURCE: &str = include_str!("traits.rs");
