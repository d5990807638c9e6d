//! The neurons: a short file for each, with its formulas beside its code.

mod about;
mod kinds;
mod traits;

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

pub use about::{About, Geometry, Learning, Outputs, Teacher};
pub use kinds::Visitor;
pub use traits::{Inputs, Lesson, Neuron, Response, squared_distance, weighted_sum};

/// The listing of the code that all neurons share.
pub const SOURCE: (&str, &str) = ("src/math/neuron/traits.rs", include_str!("traits.rs"));

kinds::register! {
    sigmoid::Sigmoid,
    tanh::Tanh,
    linear::Linear,
    perceptron::Perceptron,
    sign::Sign,
    adaline::Adaline,
    radial::Radial,
    instar::Instar,
    wta::Wta,
    hebb::Hebb,
    oja::Oja,
}
