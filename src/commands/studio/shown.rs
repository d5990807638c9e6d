//! Figures and problems as the page gets them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Problem};
use crate::present::chart::theme::TEXT;
use crate::present::chart::{Placement, on_paper};
use crate::present::figure::Figure;
use crate::present::lang::Lang;

/// The size of a figure's text on the page, in CSS pixels.
const SHOWN_TEXT: f64 = 13.0;

/// The room that the page has for a figure, in CSS pixels.
#[derive(Clone, Copy, Deserialize)]
pub struct Room([f64; 2]);

#[derive(Serialize)]
pub struct ShownFigure {
    src: String,
    size: [u32; 2],
    caption: String,
    /// Only if it is one chart, so that a click has one meaning.
    frame: Option<Placement>,
}

impl ShownFigure {
    pub fn draw(Room(room): Room, lang: Lang, draw: impl FnOnce() -> Figure) -> Self {
        let side = |axis: usize, least, most| (room[axis] * TEXT / SHOWN_TEXT).clamp(least, most).round();
        let figure = on_paper([side(0, 800.0, 2400.0), side(1, 600.0, 1600.0)], draw);
        let picture = &figure.picture;
        Self {
            src: format!("data:image/png;base64,{}", BASE64_STANDARD.encode(picture.png())),
            size: picture.size,
            caption: figure.caption_with_key(lang),
            frame: picture.frames.first().filter(|_| picture.frames.len() == 1).cloned(),
        }
    }
}

#[derive(Serialize)]
pub struct ShownProblem {
    pub message: String,
    pub help: Option<String>,
    pub file: Option<String>,
    pub line: Option<usize>,
    /// Of the control that it belongs beside.
    pub key: Option<String>,
}

impl ShownProblem {
    pub fn all(error: &Error) -> Vec<Self> {
        let of = |problem: &Problem| Self {
            message: problem.message().into(),
            help: problem.remedy().map(String::from),
            file: problem.place().map(|(file, _)| file.into()),
            line: problem.place().map(|(_, line)| line),
            key: None,
        };
        match error {
            Error::Input(problems) => problems.iter().map(of).collect(),
            Error::Folder(problem) => vec![of(problem)],
            Error::Cancelled | Error::Io { .. } => vec![of(&Problem::new(error.to_string()))],
        }
    }
}
