//! A picture with its caption.

use crate::present::chart::Picture;
use crate::present::lang::{Lang, say};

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

    /// The caption, and after it the names that the picture shows as numbers.
    pub fn caption_with_key(&self, lang: Lang) -> String {
        if self.picture.numbered.is_empty() {
            return self.caption.clone();
        }
        // Isolated, a name that is written leftwards does not carry its neighbours' numbers along.
        let entries =
            (1..).zip(&self.picture.numbered).map(|(number, name)| format!("[{number}]\u{a0}\u{2068}{name}\u{2069}"));
        format!("{} {}", self.caption, say!(lang, "caption-key", key = lang.list(entries)))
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
