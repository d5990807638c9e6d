//! What ties a formula to the lines of the listing that carry it out.

use crate::base::choice::Choice;
use crate::math::neuron::NeuronKind;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Loss, Schedule};

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    Loop,
    Sum,
    Neuron(NeuronKind),
    Error(Loss),
    Direction,
    OwnRule(NeuronKind),
    Step(StrategyKind),
    Schedule(Schedule),
    Stop,
}

impl Topic {
    /// The message that names it, and what tells it from others with that message.
    pub fn parts(self) -> (&'static str, &'static str) {
        match self {
            Self::Loop => ("listing-loop", ""),
            Self::Sum => ("listing-sum", ""),
            Self::Neuron(neuron) => ("listing-neuron", neuron.name()),
            Self::Error(loss) => ("listing-error", loss.name()),
            Self::Direction => ("listing-rule", ""),
            Self::OwnRule(neuron) => ("listing-rule", neuron.name()),
            Self::Step(strategy) => ("listing-step", strategy.name()),
            Self::Schedule(schedule) => ("listing-schedule", schedule.name()),
            Self::Stop => ("listing-stop", ""),
        }
    }
}

impl From<Topic> for String {
    fn from(topic: Topic) -> Self {
        <[_; 2]>::from(topic.parts()).join(" ")
    }
}
