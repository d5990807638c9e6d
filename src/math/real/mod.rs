//! The number type that every formula is written in.
//!
//! A [`Real`] is one `f64`, a pack of them with one training to a lane, or a symbol that records the
//! formula for the report's script. Lanes cannot branch, so formulas use [`Real::select`] for `if`.
//! Every operation rounds the same way in all of them, on every CPU.

mod functions;
mod pack;
mod scalar;
mod symbol;
#[cfg(test)]
mod tests;
mod traits;
mod width;

pub use functions::{cos, softplus};
pub use symbol::{Operation, Tape};
pub use traits::{Lanes, Real, lanes_in};
pub use width::{LanesTask, Width};
