//! Runs the mathematics of `train` fast: lanes, CPU dispatch and the order of additions.
//!
//! There is one trainer. A single run is that trainer with one lane, so a row of a sweep equals
//! its single run bit for bit.

mod batch;
mod feeder;
mod input;
mod kernels;
mod meter;
mod orbit;
mod products;
mod samples;
mod stepper;
mod strands;
#[cfg(test)]
mod tests;
mod trainer;

pub use batch::{Finish, Jobs, Measured, measure_each, train_each};
pub use samples::{Samples, TrainingSet};
pub use stepper::{Detail, Event, Stepper};
