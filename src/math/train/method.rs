//! The settings of one training, with every default filled in.

use super::strategy::StrategyKind;
use crate::base::choice::choices;
use crate::math::neuron::NeuronKind;
use crate::math::parameter::Keys;

choices! {
    pub enum Mode {
        /// One update for each cycle.
        Offline = "offline",
        /// One update for each sample.
        Online = "online",
    }
}

choices! {
    pub enum Rule {
        Delta = "delta",
        WidrowHoff = "widrow-hoff",
    }
}

choices! {
    pub enum Stop {
        Gradient = "gradient",
        Error = "error",
        Correction = "correction",
        Eta = "eta",
        Classified = "classified",
        Settled = "settled",
        Cycles = "cycles",
    }
}

impl Stop {
    pub fn has_threshold(self) -> bool {
        !matches!(self, Self::Classified | Self::Cycles)
    }
}

/// The choices that decide which code runs. Trainings side by side in lanes share them.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub neuron: NeuronKind,
    pub mode: Mode,
    /// None for a neuron with a rule of its own.
    pub rule: Option<Rule>,
    pub strategy: StrategyKind,
    pub stop: Stop,
    pub shuffle: bool,
    pub teacher: bool,
    /// Positions in the weight vector.
    pub frozen: Vec<usize>,
}

/// The numbers that may differ from lane to lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Numbers {
    pub neuron_keys: Keys<f64>,
    pub strategy_keys: Keys<f64>,
    pub eta: f64,
    pub eps: f64,
    pub max_cycles: f64,
    pub max_evaluations: f64,
    pub seed: u64,
}
