//! A training program as a student might have written it: the spec's, or that with mistakes.

use super::exercise::{Exercise, InputForm};
use crate::math::parameter::ParameterValues;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Mode, Update};

#[derive(Clone, Copy, PartialEq)]
pub enum Derivative {
    Right,
    Omitted,
    /// f′(y), in place of f′(u).
    OfOutput,
}

/// When g is set to 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Clearing {
    EachSample,
    EachUpdate,
    EachCycle,
    Never,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Adaptation {
    pub patience: f64,
    pub grow: f64,
    pub shrink: f64,
    pub undoes_failure: bool,
    pub recounts_after_growth: bool,
    pub recounts_after_failure: bool,
}

#[derive(Clone, PartialEq)]
pub struct Program {
    pub eta: f64,
    /// Multiplies every step.
    pub factor: f64,
    pub keys: ParameterValues<f64>,
    pub derivative: Derivative,
    /// The samples for each update.
    pub batch: usize,
    /// The rows of the table that it shows.
    pub samples: std::ops::Range<usize>,
    pub shuffles: bool,
    pub learns_only_mistakes: bool,
    pub repeats_until_right: bool,
    pub learns_bias: bool,
    pub clearing: Clearing,
    pub is_in_place: bool,
    /// To which it rounds the weights.
    pub decimals: Option<i32>,
    /// The schedule's t in the first cycle. None if it has no schedule.
    pub first_t: Option<usize>,
    pub adaptation: Option<Adaptation>,
    /// It trains towards d·[0] + [1].
    pub target_map: [f64; 2],
    pub inputs: InputForm,
    pub normalizes_weights: bool,
    pub has_own_start: bool,
}

impl Program {
    pub fn right(exercise: &Exercise) -> Self {
        let (method, numbers) = (&exercise.plan.method, &exercise.numbers);
        let [patience, grow, shrink] = numbers.strategy_keys;
        Self {
            eta: numbers.eta,
            factor: 1.0,
            keys: numbers.neuron_keys,
            derivative: Derivative::Right,
            batch: if method.mode == Mode::Offline { exercise.rows.len() } else { method.batch },
            samples: 0..exercise.rows.len(),
            shuffles: method.shuffle,
            learns_only_mistakes: method.update == Update::OnMistake,
            repeats_until_right: method.repeats,
            learns_bias: true,
            clearing: Clearing::EachUpdate,
            is_in_place: false,
            decimals: None,
            first_t: method.is_scheduled().then_some(0),
            adaptation: (method.strategy == StrategyKind::Adaptive).then_some(Adaptation {
                patience,
                grow,
                shrink,
                undoes_failure: true,
                recounts_after_growth: true,
                recounts_after_failure: true,
            }),
            target_map: [1.0, 0.0],
            inputs: InputForm::Right,
            normalizes_weights: method.normalizes,
            has_own_start: false,
        }
    }
}
