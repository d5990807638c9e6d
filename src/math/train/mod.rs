//! The mathematics of training: no files, no clock and no global state.

mod method;
mod offline;
mod online;
mod run;
mod sample;
mod status;
mod stop;
pub mod strategy;

pub use method::{Method, Mode, Numbers, Rule, Stop};
pub use run::{Point, Run, Search, Sums};
pub use sample::{Question, Watch, add_sample};
pub use status::{Ending, Status};
pub use stop::Verdict;

/// The path and text of the files that carry out training in this mode.
pub fn sources(mode: Mode) -> [(&'static str, &'static str); 3] {
    [
        ("src/math/train/sample.rs", include_str!("sample.rs")),
        match mode {
            Mode::Offline => ("src/math/train/offline.rs", include_str!("offline.rs")),
            Mode::Online => ("src/math/train/online.rs", include_str!("online.rs")),
        },
        ("src/math/train/stop.rs", include_str!("stop.rs")),
    ]
}

pub const ERROR_FORMULA: &str = sample::ERROR;
