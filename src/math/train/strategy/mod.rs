//! The learning-rate strategies: a short file for each, with its formula beside its code.

mod about;
mod kinds;
mod state;
mod traits;

pub use about::{Needs, Step};
pub use state::Running;
pub use traits::{Search, descend};

kinds::register! {
    constant::Constant,
    adaptive::Adaptive,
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

/// The text of what a strategy does unless it says otherwise.
pub const SOURCE: &str = include_str!("traits.rs");
