//! Runs the mathematics of `train` fast: lanes, CPU dispatch and the order of additions.
//!
//! There is one trainer. A single run is that trainer with one lane, so a row of a sweep equals
//! its single run bit for bit.

mod batch;
mod kernels;
mod measure;
mod orbit;
mod order;
mod rows;
mod samples;
mod tiles;
mod trainer;

pub use batch::{Finish, Jobs, measure_each, train_each};
pub use samples::{Lessons, Samples};
pub use trainer::{Outcome, Trainer};
