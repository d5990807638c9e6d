//! What every other folder builds on. Nothing here knows of neurons.

pub mod choice;
pub mod digits;
pub mod error;
pub mod file_names;
pub mod limits;
#[cfg(test)]
pub mod mutation;
pub mod progress;
pub mod random;
pub mod statistics;
pub mod watched;
