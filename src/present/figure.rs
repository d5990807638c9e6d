//! A picture with its caption.

use crate::present::chart::Picture;

pub struct Figure {
    pub picture: Picture,
    pub caption: String,
}

impl Figure {
    /// The caption is made of these sentences.
    pub fn new(picture: Picture, sentences: impl IntoIterator<Item = Option<String>>) -> Self {
        Self { picture, caption: sentences.into_iter().flatten().collect::<Vec<_>>().join(" ") }
    }

    pub fn plain(picture: Picture, caption: String) -> Self {
        Self { picture, caption }
    }
}

/// A figure not yet drawn, and the name of its file. A report draws them all at once, on all cores.
pub struct Sketch<'a> {
    pub name: String,
    pub draw: Box<dyn FnOnce() -> Figure + Send + 'a>,
}

impl<'a> Sketch<'a> {
    pub fn new(name: impl Into<String>, draw: impl FnOnce() -> Figure + Send + 'a) -> Self {
        Self { name: name.into(), draw: Box::new(draw) }
    }
}
