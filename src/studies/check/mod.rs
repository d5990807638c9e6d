//! Checking the log of somebody else's training program against a spec.
//!
//! `text` and `records` find the lines that are alike, and `reading` lists the ways to take them for weights.
//! `replay` and `walk` follow a reading with a `program`, right or with `mistakes`. `search` picks the pair that
//! explains most digits, and `findings` says what follows from it. `examination` does all that for each neuron.

mod examination;
mod exercise;
mod findings;
mod guess;
mod mistakes;
mod path;
mod pattern;
mod program;
mod reading;
mod records;
mod replay;
mod search;
mod section;
mod shortlist;
mod text;
mod walk;
pub mod words;

pub use examination::examine;
pub use exercise::Exercise;
pub use findings::{Inquiry, LogFindings, LogRemark, Unclear};
pub use mistakes::Cause;
pub use pattern::Pattern;
pub use section::section;
pub use text::LogText;
