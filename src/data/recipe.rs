//! What a spec says about its data.

use super::generate::{Cluster, Function};
use super::interpret::ColumnOptions;
use super::parse::Dialect;
use crate::base::error::{Located, Place};

#[derive(Clone, Debug, PartialEq)]
pub struct TableFiles {
    /// At least one.
    pub names: Vec<Located<String>>,
    pub target_file: Option<Located<String>>,
    pub dialect: Dialect,
}

impl TableFiles {
    pub fn one(name: Located<String>) -> Self {
        Self { names: vec![name], target_file: None, dialect: Dialect::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum SampleSource {
    Files(TableFiles),
    /// Cells as text, so that they are read like a file's.
    Rows(Vec<Vec<Located<String>>>),
    Glyphs(Vec<Located<String>>),
    /// The text of a glyph file, in the spec itself.
    DrawnGlyphs(String),
    Clusters {
        clusters: Vec<Cluster>,
        variant: Option<u64>,
    },
    Function(Function),
}

type AddedPoint = ([f64; 2], String);

#[derive(Clone, Debug)]
pub struct Recipe {
    pub source: SampleSource,
    pub place: Place,
    pub columns: ColumnOptions,
    pub positive: Option<Located<String>>,
    pub scale: Option<Located<Vec<f64>>>,
    pub standardize: Option<Located<bool>>,
    /// Points to put among generated classes, in the scaled units, each with its class.
    pub add: Option<Located<Vec<AddedPoint>>>,
    /// Holds generated data still while the experiment's seed varies.
    pub seed: Option<u64>,
}

impl Recipe {
    pub fn of(source: SampleSource, place: Place) -> Self {
        Self {
            source,
            place,
            columns: ColumnOptions::default(),
            positive: None,
            scale: None,
            standardize: None,
            add: None,
            seed: None,
        }
    }

    pub fn is_generated(&self) -> bool {
        matches!(self.source, SampleSource::Clusters { .. } | SampleSource::Function(_))
    }

    /// Whether the samples themselves change with the experiment's seed.
    pub fn follows_seed(&self, control: Option<&Control>) -> bool {
        let random = match &self.source {
            SampleSource::Clusters { .. } => true,
            SampleSource::Function(function) => function.is_random(),
            _ => false,
        };
        self.seed.is_none() && (random || matches!(control, Some(Control::Split(_))))
    }
}

/// Points that training never sees.
#[derive(Clone, Debug)]
pub enum Control {
    Own(Box<Recipe>),
    /// This many more from the clusters or the function of the training data.
    Fresh(Located<usize>),
    /// This share of the training data, taken out of it.
    Split(Located<f64>),
}
