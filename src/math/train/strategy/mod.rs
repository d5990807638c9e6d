//! The learning-rate strategies: a short file for each, with its formula beside its code.

mod about;
mod kinds;
mod traits;

mod adagrad;
mod adam;
mod adaptive;
mod backtracking;
mod barzilai_borwein;
mod constant;
mod cosine;
mod decay;
mod exponential;
mod levenberg_marquardt;
mod momentum;
mod nesterov;
mod rmsprop;
mod rprop;

pub use about::{About, Needs, Step};
pub use kinds::Visitor;
pub use traits::{Strategy, descend};

/// The listing of what a strategy does unless it says otherwise.
pub const SOURCE: (&str, &str) = ("src/math/train/strategy/traits.rs", include_str!("traits.rs"));

kinds::register! {
    constant::Constant,
    adaptive::Adaptive,
    decay::Decay,
    exponential::Exponential,
    cosine::Cosine,
    momentum::Momentum,
    nesterov::Nesterov,
    adagrad::Adagrad,
    rmsprop::Rmsprop,
    adam::Adam,
    rprop::Rprop,
    backtracking::Backtracking,
    barzilai_borwein::BarzilaiBorwein,
    levenberg_marquardt::LevenbergMarquardt,
}
