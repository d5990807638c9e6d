//! Words, charts and pages. Nothing here knows of neurons.

pub mod chart;
pub mod figure;
pub mod lang;
pub mod page;
