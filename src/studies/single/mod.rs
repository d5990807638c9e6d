//! One training, with its whole trace.

mod advice;
mod conclusion;
mod control;
mod diagnosis;
pub mod figures;
mod findings;
mod first_cycle;
pub mod playback;
mod quality;
pub mod section;
mod spacing;
mod steps;
pub mod tables;
mod trace;
mod tracer;
mod training;
mod widget;

pub use advice::Remedies;
pub use training::{Training, summary_csv};
