//! The mathematics: no files, clock, language or global state.

pub mod engine;
pub mod neuron;
pub mod parameter;
pub mod real;
pub mod train;
