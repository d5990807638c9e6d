//! What the rest of the program needs to know about a strategy.

use crate::math::parameter::Parameter;

pub struct StrategyInfo {
    pub name: &'static str,
    /// LaTeX.
    pub formulas: &'static [&'static str],
    pub parameters: &'static [Parameter],
    pub step: Step,
    pub needs: Needs,
    pub rejects: bool,
    pub uses_curvature: bool,
}

impl StrategyInfo {
    /// Takes the step −ηg.
    pub const DESCENT: Self = Self {
        name: "",
        formulas: &[],
        parameters: &[],
        step: Step::Plain,
        needs: Needs::Nothing,
        rejects: false,
        uses_curvature: false,
    };

    /// Has a `step` of its own.
    pub const OPTIMISER: Self = Self { step: Step::Proportional, ..Self::DESCENT };

    /// Has a `judge`.
    pub const LINE_SEARCH: Self = Self { needs: Needs::TrueGradient, rejects: true, ..Self::DESCENT };

    /// Whether `eta` is only where its rate begins, so that no schedule goes with it.
    pub fn chooses_its_rate(&self) -> bool {
        self.needs > Needs::Nothing
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    /// −ηg
    Plain,
    /// Something else that grows with g.
    Proportional,
    /// About η long, whatever the size of g.
    Normalised,
}

/// Each includes the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Needs {
    Nothing,
    /// A g summed over all samples, so offline training.
    WholeTable,
    /// An E that changes smoothly with the weights.
    SmoothError,
    /// The delta rule.
    TrueGradient,
}
