//! What the rest of the program needs to know about a neuron.

use crate::math::parameter::{Allowed, Parameter};

pub const STEEPNESS: Parameter = Parameter::new("b", 1.0, Allowed::Positive);

pub struct NeuronInfo {
    /// LaTeX: the output, then its derivative if it has one.
    pub formulas: &'static [&'static str],
    pub parameters: &'static [Parameter],
    pub outputs: Outputs,
    pub geometry: Geometry,
    pub learning: Learning,
    pub teacher: Teacher,
    /// Whether y is a logistic curve of b·u stretched over its outputs, so that cross-entropy applies.
    pub is_logistic: bool,
}

impl NeuronInfo {
    /// A smooth function of the weighted sum, with the steepness b.
    pub const SMOOTH: Self = Self {
        formulas: &[],
        parameters: &[STEEPNESS],
        outputs: Outputs::Unbounded,
        geometry: Geometry::Plane,
        learning: Learning::Gradient,
        teacher: Teacher::Required,
        is_logistic: false,
    };

    /// A jump between two levels at u = 0.
    pub const STEP: Self = Self { parameters: &[], learning: Learning::Corrections, ..Self::SMOOTH };

    /// Whether y and f′ follow from the weighted sum alone, so that a pass is two matrix products.
    pub const fn is_smooth_in_sum(&self) -> bool {
        matches!((self.geometry, self.learning), (Geometry::Plane, Learning::Gradient))
    }

    pub fn has_steepness(&self) -> bool {
        self.parameters.first() == Some(&STEEPNESS)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outputs {
    /// Anything between the two.
    Between(f64, f64),
    /// Trained towards these two and nothing else.
    Levels(f64, f64),
    Unbounded,
    /// The number of the winning unit.
    Winner,
}

/// What the weights stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Geometry {
    /// The plane w·x = 0.
    Plane,
    /// A direction, compared with inputs of unit length.
    Direction,
    /// A line through the data's mean.
    Axis,
    /// The width σ in w₀, and the centre in the others.
    Ball,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learning {
    /// The output has a derivative, so E has a gradient.
    Gradient,
    /// No derivative: only the Widrow–Hoff rule applies.
    Corrections,
    /// `Neuron::learn`, with this LaTeX. `settles` if the weights tend to a fixed point.
    Own { rule: &'static str, settles: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Teacher {
    Required,
    Optional,
    Never,
}
