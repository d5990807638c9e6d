//! The figures of one training, or of a neuron and its data alone.

mod activation;
mod answers;
mod catalogue;
mod course;
mod directions;
mod glyphs;
mod landscape;
pub mod live;
mod overlay;
mod plane;
mod samples;
mod scheme;
mod subject;
mod trajectory;

pub use catalogue::{check, defaults, sketch, sketch_without_data};
pub use overlay::sketch as overlay;
pub use plane::{boundary, window as plane_window};
pub use subject::Subject;
pub use trajectory::track;
