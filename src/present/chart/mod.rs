//! Charts, drawn by plotters on a canvas that becomes a PNG or an SVG. Nothing here knows of neurons.
//!
//! Left to itself plotters hangs on empty or huge ranges, draws NaN as data, and clamps points to the frame instead
//! of clipping. So one guard stands before it: an `Axis` turns values into shares from 0 to 1, and `Plot` hands over
//! only the visible ones. Its round numbers and dashes are not used, since they call the system's `pow` and `hypot`,
//! whose last bits differ between machines.

mod axis;
mod backdrop;
mod canvas;
mod colour_bar;
mod gallery;
mod geometry;
mod layers;
mod layout;
mod legend;
mod paper;
mod picture;
mod plot;
mod raster;
mod sheet;
mod surface;
mod svg;
#[cfg(test)]
mod tests;
mod text;
pub mod theme;
mod ticks;

pub use axis::Axis;
pub use backdrop::HeightGrid;
pub use colour_bar::ColourBar;
pub use gallery::{Tile, gallery};
pub use geometry::{Point, clip_polygon};
pub use layers::Chart;
pub use layout::panels;
pub use paper::on_paper;
pub use picture::{Picture, Placement};
pub use sheet::{Anchor, Sheet};
pub use surface::{Facet, Surface};
pub use text::is_variable;
