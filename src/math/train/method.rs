//! The settings of one training, with every default filled in.

use super::loss::{Loss, Rule};
use super::schedule::{RateFormula, Schedule};
use super::strategy::StrategyKind;
use crate::base::choice::{Choice, choices};
use crate::base::digits::shortest;
use crate::math::neuron::NeuronKind;
use crate::math::parameter::ParameterValues;

choices! {
    pub enum Mode {
        /// One update for each cycle.
        Offline = "offline",
        /// One update for each sample, or batch of samples.
        Online = "online",
    }
}

choices! {
    pub enum Stop {
        Gradient = "gradient",
        Error = "error",
        Target = "target",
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

    /// Whether meeting it says how well the neuron fits, and not only that training has come to rest.
    pub fn is_about_fit(self) -> bool {
        matches!(self, Self::Classified | Self::Error | Self::Target)
    }
}

/// A further rule that ends the training.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OtherStop {
    pub rule: Stop,
    /// None where it shares `eps`.
    pub threshold: Option<f64>,
}

choices! {
    /// The samples that the weights learn from.
    pub enum Update {
        Always = "always",
        /// Only those that get the wrong class.
        OnMistake = "on-mistake",
    }
}

/// The choices that decide which code runs. Trainings side by side in lanes share them.
#[derive(Clone, Debug, PartialEq)]
pub struct Method {
    pub neuron: NeuronKind,
    pub loss: Loss,
    pub mode: Mode,
    /// Online, the samples for each update.
    pub batch: usize,
    /// None for a neuron with a rule of its own.
    pub rule: Option<Rule>,
    pub strategy: StrategyKind,
    pub schedule: Schedule,
    /// Goes with `Schedule::Formula`.
    pub formula: Option<RateFormula>,
    pub warms_up: bool,
    /// The position of the first weight that decays, if any do.
    pub decays_from: Option<usize>,
    pub stop: Stop,
    pub other_stops: Vec<OtherStop>,
    pub update: Update,
    /// Whether a sample is shown again until it gets its own class.
    pub repeats: bool,
    /// Whether w is scaled to unit length after each step.
    pub normalizes: bool,
    pub shuffle: bool,
    pub teacher: bool,
    /// Positions in the weight vector.
    pub frozen: Vec<usize>,
}

impl Method {
    /// Offline gradient descent on the squared error, until the slope is small.
    pub fn plain(neuron: NeuronKind) -> Self {
        Self {
            neuron,
            loss: Loss::Squared,
            mode: Mode::Offline,
            batch: 1,
            rule: Some(Rule::Delta),
            strategy: StrategyKind::Constant,
            schedule: Schedule::Constant,
            formula: None,
            warms_up: false,
            decays_from: None,
            stop: Stop::Gradient,
            other_stops: Vec::new(),
            update: Update::Always,
            repeats: false,
            normalizes: false,
            shuffle: false,
            teacher: true,
            frozen: Vec::new(),
        }
    }

    /// The same, ended by this rule alone.
    pub fn stopped_by(self, stop: Stop) -> Self {
        Self { stop, other_stops: Vec::new(), ..self }
    }

    /// Any of these ends the training.
    #[inline(always)]
    pub fn stops(&self) -> impl Iterator<Item = Stop> {
        std::iter::once(self.stop).chain(self.other_stops.iter().map(|other| other.rule))
    }

    #[inline(always)]
    pub fn has_stop(&self, rule: Stop) -> bool {
        self.stops().any(|own| own == rule)
    }

    /// As `stop` takes it: `gradient`, or `error or gradient < 0.0001`.
    pub fn stop_name(&self) -> String {
        let other = |OtherStop { rule, threshold }: &OtherStop| match threshold {
            Some(threshold) => format!(" or {} < {}", rule.name(), shortest(*threshold)),
            None => format!(" or {}", rule.name()),
        };
        self.stop.name().to_owned() + &self.other_stops.iter().map(other).collect::<String>()
    }

    /// Whether η is set from the number of cycles done, or from E.
    pub fn is_scheduled(&self) -> bool {
        self.schedule != Schedule::Constant || self.warms_up
    }

    /// Whether every step is w ← w − ηg with one and the same η.
    pub fn has_constant_step(&self) -> bool {
        self.strategy == StrategyKind::Constant && !self.is_scheduled()
    }

    /// As `strategy` takes it: `adam`, `adam+cosine`, or `cosine` for plain descent with that schedule.
    pub fn strategy_name(&self) -> String {
        let schedule = self.formula.as_ref().map_or(self.schedule.name(), |formula| &formula.text);
        match self.schedule {
            Schedule::Constant => self.strategy.name().into(),
            own if self.strategy == StrategyKind::Constant && Schedule::ALSO_STRATEGIES.contains(&own) => {
                schedule.into()
            }
            _ => format!("{}+{schedule}", self.strategy.name()),
        }
    }
}

/// The numbers that may differ from lane to lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Numbers {
    pub neuron_keys: ParameterValues<f64>,
    pub strategy_keys: ParameterValues<f64>,
    pub schedule_keys: ParameterValues<f64>,
    pub eta: f64,
    pub eps: f64,
    pub warmup: f64,
    pub weight_decay: f64,
    pub max_cycles: f64,
    pub max_evaluations: f64,
    pub seed: u64,
    /// Which column of targets is learned, where there is a neuron for each class.
    pub neuron: usize,
}
