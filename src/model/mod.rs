//! A trained neuron, with everything needed to answer in the user's own units and class names.

mod coding;
mod file;
mod formula;
mod several;
mod trained;
mod transform;

pub use coding::{Coding, Targets};
pub use formula::Formula;
pub use trained::{Answer, Model};
pub use transform::Transform;
