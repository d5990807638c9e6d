//! The figures of one training, or of a neuron and its data alone.

mod activation;
mod answers;
mod catalogue;
mod course;
mod directions;
mod glyphs;
mod landscape;
mod plane;
mod samples;
mod scheme;
mod trajectory;

pub use catalogue::{check, defaults, sketch, sketch_without_data};
pub use plane::{boundary, window as plane_window};
pub use trajectory::track;

use crate::present::lang::Lang;
use crate::studies::Plan;
use crate::studies::single::Training;

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub plan: &'a Plan,
    pub training: Option<&'a Training<'a>>,
    pub lang: Lang,
}
