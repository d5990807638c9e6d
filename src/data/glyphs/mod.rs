//! Letters as pixels: typed, or in PBM and PNG pictures.

mod glyph;
mod picture;
mod set;
mod text;

pub use picture::is_picture;
pub use set::{GlyphFile, drawn_samples, samples};
pub use text::is_comment;
