//! The mathematics of training. `plain.rs` has the two loops, and is the place to begin.

mod loss;
mod method;
mod offline;
mod online;
#[cfg(test)]
pub mod plain;
mod run;
mod sample;
mod schedule;
mod status;
mod stop;
pub mod strategy;
mod sums;

pub use loss::{Loss, Rule};
pub use method::{Method, Mode, Numbers, OtherStop, Stop, Update};
pub use online::MOST_SHOWINGS;
pub use run::{LAST_CYCLES, Run};
pub use sample::{PassOptions, Probe, Sample, Watch, add_error, add_sample};
pub use schedule::{RateFormula, Schedule, Scheduler};
pub use status::{Ending, Status};
pub use stop::Reasons;
pub use sums::{Position, Sums, triangle};

/// The texts that a report's listing is cut from.
pub mod source {
    pub const PLAIN: &str = include_str!("plain.rs");
    pub const SAMPLE: &str = include_str!("sample.rs");
    pub const LOSS: &str = include_str!("loss.rs");
    pub const SCHEDULE: &str = include_str!("schedule.rs");
    pub const STOP: &str = include_str!("stop.rs");
}
