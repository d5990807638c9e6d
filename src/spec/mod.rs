//! Specs: parsed and checked once, so that nothing after this module meets a mistake in one.

mod compare;
mod data;
mod defaults;
mod document;
mod fields;
mod figures;
mod flags;
mod method;
mod node;
mod prose;
mod range;
mod relevance;
mod repair;
mod settings;
mod shapes;
mod sweep;
#[cfg(test)]
mod tests;

pub use compare::Comparison;
pub use defaults::Defaults;
pub use figures::{FigureKind, FigureSpec};
pub use flags::{Flags, Redirects};
pub use range::log_spaced;
pub use settings::{Knob, Settings, weight_number};
pub use sweep::{Axis, Sweep, Values};

use crate::base::error::Located;
use crate::present::lang::Lang;

pub struct Spec {
    /// As the user wrote it, without the flags that a report appends.
    pub text: String,
    pub flags: Flags,
    /// Where a report keeps its copies of the files that the spec names.
    pub redirects: Redirects,
    pub defaults: Defaults,
    pub lang: Lang,
    pub title: Option<String>,
    pub notes: Option<Located<String>>,
    pub title_page: Option<Vec<(&'static str, String)>>,
    pub listing: Vec<Located<String>>,
    pub templates: Option<Located<String>>,
    pub experiments: Vec<Experiment>,
    /// Of every experiment in the file, also those that `--only` leaves out.
    pub names: Vec<String>,
    /// Where in the text the first `[[experiment]]` begins.
    pub first_table: usize,
    pub warnings: Vec<String>,
}

pub struct Experiment {
    pub name: String,
    pub title: Option<String>,
    pub notes: Option<Located<String>>,
    /// None: those that suit.
    pub figures: Option<Vec<FigureSpec>>,
    /// Results from elsewhere, by the name of their column, to show beside ours.
    pub published: Vec<(String, Published)>,
    /// Whether a trace has every row's weights, however many they are.
    pub full_trace: bool,
    pub settings: Settings,
    pub work: Work,
}

#[derive(Clone)]
pub enum Published {
    Number(f64),
    Text(String),
}

pub enum Work {
    /// Its table has mistakes, which have been reported.
    Broken,
    /// Text and figures only.
    Nothing,
    Single,
    Sweep(Sweep),
    Comparison(Comparison),
}
