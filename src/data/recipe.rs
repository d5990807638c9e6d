//! What a spec says about its data.

use super::table::Dialect;
use super::{Cluster, Column, Function, TargetColumn};
use crate::base::choice::choices;
use crate::base::error::{Located, Place};

choices! {
    pub enum Task {
        Classify = "classify",
        Approximate = "approximate",
    }
}

#[derive(Clone, Debug)]
pub enum Supply {
    File(Located<String>, Dialect),
    /// Cells as text, so that they are read like a file's.
    Rows(Vec<Vec<Located<String>>>),
    Glyphs(Vec<Located<String>>),
    Clusters {
        clusters: Vec<Cluster>,
        variant: Option<u64>,
    },
    Function(Function),
}

type AddedPoint = ([f64; 2], String);

#[derive(Clone, Debug)]
pub struct Recipe {
    pub supply: Supply,
    pub place: Place,
    pub inputs: Option<Vec<Located<Column>>>,
    pub target: Option<Located<TargetColumn>>,
    pub positive: Option<Located<String>>,
    pub scale: Option<Located<Vec<f64>>>,
    pub standardize: Option<Located<bool>>,
    pub task: Option<Task>,
    /// Points to put among generated classes, in the scaled units, each with its class.
    pub add: Option<Located<Vec<AddedPoint>>>,
    /// Holds generated data still while the experiment's seed varies.
    pub seed: Option<u64>,
}

impl Recipe {
    pub fn of(supply: Supply, place: Place) -> Self {
        Self {
            supply,
            place,
            inputs: None,
            target: None,
            positive: None,
            scale: None,
            standardize: None,
            task: None,
            add: None,
            seed: None,
        }
    }

    pub fn is_generated(&self) -> bool {
        matches!(self.supply, Supply::Clusters { .. } | Supply::Function(_))
    }

    /// Whether the samples themselves change with the experiment's seed.
    pub fn follows_seed(&self, control: Option<&Control>) -> bool {
        let random = match &self.supply {
            Supply::Clusters { .. } => true,
            Supply::Function(function) => function.is_random(),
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
