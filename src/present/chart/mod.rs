//! Charts as PNG pictures. This layer knows nothing of neurons; `figure` says what to draw.
//!
//! Plotters is only ever given finite pixel positions inside the picture. Left to itself it hangs on
//! empty or huge ranges, draws NaN as data, and clamps points to the frame instead of clipping.

mod axis;
mod canvas;
mod chart;
mod clip;
mod field;
mod frame;
mod gallery;
mod layer;
mod layout;
mod legend;
mod sheet;
mod surface;
#[cfg(test)]
mod tests;
mod text;
pub mod theme;
mod ticks;

pub use axis::Axis;
pub use chart::Chart;
pub use clip::clip_polygon;
pub use field::{ColourBar, Field};
pub use frame::{Frame, Placement};
pub use gallery::{Tile, gallery};
pub use layout::panels;
pub use sheet::{Anchor, Picture, Sheet};
pub use surface::{Facet, Surface};
pub use text::is_variable;

/// In data or in pixels, as the function says.
pub type Point = [f64; 2];
