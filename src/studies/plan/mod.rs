//! From settings to runs and their results: what all kinds of study share.

mod batch;
mod columns;
mod defaults;
mod judge;
mod planner;
mod result;
mod settled;
mod slots;

pub use batch::{Batch, BatchOptions, checkpoints};
pub use columns::ResultColumns;
pub use judge::{Judge, SOLVED_GAP};
pub use planner::Planner;
pub use result::{ControlScore, RunResult};
pub use settled::{Knobs, Plan, Stability};
pub use slots::WeightSlots;
