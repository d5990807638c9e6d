//! What every other folder builds on. Nothing here knows of neurons.

pub mod choice;
pub mod digits;
pub mod error;
pub mod file_names;
pub mod limits;
pub mod progress;
#[cfg(test)]
pub mod property;
pub mod random;
pub mod statistics;
pub mod watched;
