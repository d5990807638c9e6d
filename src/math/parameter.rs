//! The numeric settings that belong to one neuron, strategy or schedule.

use crate::base::digits::shortest;

/// A spec key such as `b` or `momentum`, declared beside the formula that uses it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parameter {
    pub name: &'static str,
    pub default: f64,
    pub allowed: Allowed,
    /// The other values that a comparison tries, the most promising first.
    pub alternatives: &'static [f64],
}

impl Parameter {
    pub const fn new(name: &'static str, default: f64, allowed: Allowed) -> Self {
        Self { name, default, allowed, alternatives: &[] }
    }

    pub const fn tuned_among(self, alternatives: &'static [f64]) -> Self {
        Self { alternatives, ..self }
    }
}

/// The values of one owner's parameters, in the order that it declares them.
pub type ParameterValues<R> = [R; 3];

pub fn default_values(parameters: &[Parameter]) -> ParameterValues<f64> {
    std::array::from_fn(|at| parameters.get(at).map_or(0.0, |parameter| parameter.default))
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Allowed {
    Any,
    Positive,
    /// From the first to the second, both included.
    Between(f64, f64),
    Whole(u64, u64),
}

impl Allowed {
    pub fn admits(self, value: f64) -> bool {
        match self {
            Self::Any => value.is_finite(),
            Self::Positive => value > 0.0 && value.is_finite(),
            Self::Between(low, high) => (low..=high).contains(&value),
            Self::Whole(low, high) => value.fract() == 0.0 && (low as f64..=high as f64).contains(&value),
        }
    }

    pub fn describe(self) -> String {
        match self {
            Self::Any => "a finite number".into(),
            Self::Positive => "a finite number above 0".into(),
            Self::Between(low, high) => format!("a number from {} to {}", shortest(low), shortest(high)),
            Self::Whole(low, high) => format!("a whole number from {low} to {high}"),
        }
    }
}
