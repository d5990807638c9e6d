//! The figures of a report: what each shows, and its caption.

pub mod compare;
pub mod names;
pub mod single;
pub mod sweep;
mod terrain;

use crate::plot::Picture;

pub struct Figure {
    pub picture: Picture,
    pub caption: String,
}

impl Figure {
    /// The caption is made of these sentences.
    fn new(picture: Picture, sentences: impl IntoIterator<Item = Option<String>>) -> Self {
        Self { picture, caption: sentences.into_iter().flatten().collect::<Vec<_>>().join(" ") }
    }

    fn plain(picture: Picture, caption: String) -> Self {
        Self { picture, caption }
    }
}

/// A figure not yet drawn, and the name of its file. A report draws them all at once, on all cores.
pub struct Sketch<'a> {
    pub name: String,
    pub draw: Box<dyn FnOnce() -> Figure + Send + 'a>,
}

impl<'a> Sketch<'a> {
    fn new(name: impl Into<String>, draw: impl FnOnce() -> Figure + Send + 'a) -> Self {
        Self { name: name.into(), draw: Box::new(draw) }
    }
}
