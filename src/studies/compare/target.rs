//! The error that a contender must get under.

use crate::base::digits::{decade, to_multiple};
use crate::math::neuron::Learning;
use crate::studies::plan::Plan;

#[derive(Clone)]
pub struct Target {
    pub by_neuron: Vec<f64>,
    least_by_neuron: Vec<f64>,
    /// E₀ and E*.
    pub baseline: f64,
    pub least: f64,
}

impl Target {
    pub fn of(plan: &Plan, gap: f64, given: Option<f64>) -> Self {
        let reference = plan.reference(&plan.knobs.numbers, &plan.own_start());
        let least_by_neuron = reference.best().map(|best| best.least_by_neuron.clone()).unwrap_or_default();
        let is_step = plan.method.neuron.about().learning == Learning::Corrections;
        let of_neuron = |(&least, &baseline): (&f64, &f64)| {
            // With two levels, one mistake costs at least ½.
            let under_a_mistake = 0.25 * plan.prepared.weight_of_class.iter().copied().fold(1.0, f64::min);
            let slack = match gap * (baseline - least).abs() {
                _ if is_step && least == 0.0 => return under_a_mistake,
                slack if is_step => slack.max(under_a_mistake),
                slack => slack.max(1e-9 * least).max(1e-200),
            };
            to_multiple(least + slack, decade(slack) - 1)
        };
        Self {
            by_neuron: least_by_neuron
                .iter()
                .zip(&reference.baselines)
                .map(|pair| given.unwrap_or_else(|| of_neuron(pair)))
                .collect(),
            baseline: reference.baselines.iter().sum(),
            least: least_by_neuron.iter().sum(),
            least_by_neuron,
        }
    }

    /// The one whose least error is greatest.
    pub fn hardest_neuron(&self) -> usize {
        (0..self.least_by_neuron.len())
            .rev()
            .max_by(|&a, &b| self.least_by_neuron[a].total_cmp(&self.least_by_neuron[b]))
            .unwrap_or(0)
    }

    pub fn total(&self) -> f64 {
        self.by_neuron.iter().sum()
    }

    /// The target with this many times its distance from the least error.
    pub fn scaled(&self, factor: f64) -> Self {
        let scaled =
            |(target, least): (&f64, &f64)| (least + factor * (target - least).max(0.0)).max(factor.min(1.0) * target);
        Self { by_neuron: self.by_neuron.iter().zip(&self.least_by_neuron).map(scaled).collect(), ..self.clone() }
    }
}
