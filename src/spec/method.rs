//! The defaults that follow from other settings, and the settings that cannot go together.

use super::{Knob, Settings};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::math::neuron::{Geometry, Learning, NeuronKind, Teacher};
use crate::math::train::strategy::{Needs, Step, StrategyKind};
use crate::math::train::{Method, Mode, Rule, Stop};

impl Settings {
    /// All of the method that does not depend on the data: no weight is frozen yet, and a teacher
    /// is assumed wherever there could be one.
    pub fn method(&self) -> Result<Method, Problem> {
        let neuron = self.neuron.unwrap_or(NeuronKind::Sigmoid);
        let about = neuron.about();
        let rule = match about.learning {
            Learning::Gradient => Some(self.rule.unwrap_or(Rule::Delta)),
            Learning::Corrections => Some(self.rule.unwrap_or(Rule::WidrowHoff)),
            Learning::Own { .. } => None,
        };
        let mode = self.mode.unwrap_or(if rule == Some(Rule::Delta) { Mode::Offline } else { Mode::Online });
        let strategy = self.strategy.unwrap_or(match (about.learning, mode) {
            _ if self.number(Knob::Eta).is_some() => StrategyKind::Constant,
            (Learning::Gradient, Mode::Offline) => StrategyKind::Adaptive,
            (Learning::Own { settles: true, .. }, _) => StrategyKind::Exponential,
            _ => StrategyKind::Constant,
        });
        let stop = self.stop.unwrap_or(match (rule, mode) {
            // Under a constant rate these rules never come to rest, so there is nothing to wait for.
            (None, _) if strategy == StrategyKind::Constant => Stop::Cycles,
            (None, _) => Stop::Settled,
            (_, Mode::Offline) => Stop::Gradient,
            (Some(Rule::Delta), Mode::Online) => Stop::Error,
            (Some(Rule::WidrowHoff), Mode::Online) => Stop::Correction,
        });
        let teacher = match about.teacher {
            Teacher::Required => true,
            Teacher::Optional => self.teacher.unwrap_or(true),
            Teacher::Never => false,
        };
        let shuffle = mode == Mode::Online && self.shuffle.unwrap_or(true);
        let method = Method { neuron, mode, rule, strategy, stop, shuffle, teacher, frozen: Vec::new() };
        self.conflict(&method).map_or(Ok(method), Err)
    }

    /// Whether the training or control samples change with the seed.
    pub fn data_depends_on_seed(&self) -> bool {
        let own_control = matches!(&self.control, Some(crate::data::Control::Own(recipe)) if recipe.follows_seed(None));
        let fresh = matches!(self.control, Some(crate::data::Control::Fresh(_)));
        self.dataset.as_ref().is_some_and(|recipe| {
            recipe.follows_seed(self.control.as_ref()) || (recipe.seed.is_none() && (own_control || fresh))
        })
    }

    /// Whether the weight w₀ exists.
    pub fn has_w0(&self, method: &Method) -> bool {
        match method.neuron.about().geometry {
            Geometry::Plane => self.bias.unwrap_or(method.teacher),
            Geometry::Ball => true,
            Geometry::Direction | Geometry::Axis => false,
        }
    }

    fn conflict(&self, method: &Method) -> Option<Problem> {
        let Method { mode, rule, stop, .. } = *method;
        let (about, needs) = (method.neuron.about(), method.strategy.about().needs);
        let (neuron, strategy, own_rule) = (method.neuron.name(), method.strategy.name(), rule.is_none());
        let frozen = self.freeze.as_ref().is_some_and(|frozen| !frozen.is_empty());
        let (keys, reason, remedy): (&[&str], String, &str) = if about.learning == Learning::Corrections
            && rule == Some(Rule::Delta)
        {
            (
                &["rule"],
                format!("the delta rule needs a derivative, and the `{neuron}` neuron has none"),
                "use rule = \"widrow-hoff\"",
            )
        } else if about.geometry == Geometry::Ball && rule == Some(Rule::WidrowHoff) {
            (
                &["rule"],
                format!("the Widrow–Hoff rule is for weighted sums, and the `{neuron}` neuron has none"),
                "use rule = \"delta\"",
            )
        } else if own_rule && mode == Mode::Offline {
            (&["mode"], format!("the `{neuron}` neuron learns from one sample at a time"), "use mode = \"online\"")
        } else if own_rule && (method.strategy.about().step != Step::Plain || needs != Needs::Nothing) {
            (
                &["strategy"],
                format!("`{strategy}` follows a gradient, and the `{neuron}` neuron has a rule of its own"),
                "use constant, decay, exponential or cosine",
            )
        } else if own_rule && frozen {
            (&["freeze"], format!("the rule of the `{neuron}` neuron moves all weights together"), "remove `freeze`")
        } else if own_rule && matches!(stop, Stop::Gradient | Stop::Correction) {
            (
                &["stop"],
                format!("the `{neuron}` neuron does not correct errors, so this stop rule has nothing to measure"),
                "use stop = \"settled\" or \"cycles\"",
            )
        } else if needs >= Needs::WholeTable && mode == Mode::Online {
            (
                &["strategy"],
                format!("`{strategy}` compares one pass over all samples with the next, so it cannot work online"),
                "use mode = \"offline\", or another strategy",
            )
        } else if needs >= Needs::SmoothError && about.learning != Learning::Gradient {
            (
                &["strategy"],
                format!("`{strategy}` looks for a small step that lowers E, and the `{neuron}` neuron's E only jumps"),
                "use strategy = \"constant\"",
            )
        } else if needs >= Needs::TrueGradient && rule != Some(Rule::Delta) {
            (
                &["strategy"],
                format!("`{strategy}` needs the true gradient of E, which the Widrow–Hoff direction is not"),
                "use rule = \"delta\"",
            )
        } else if stop == Stop::Eta && method.strategy != StrategyKind::Adaptive {
            (
                &["stop"],
                format!("stop = \"eta\" waits for the adaptive strategy to lower η, and the strategy is `{strategy}`"),
                "add strategy = \"adaptive\", or use another stop rule",
            )
        } else if stop == Stop::Settled && mode == Mode::Offline {
            (
                &["stop"],
                "stop = \"settled\" is for online training".into(),
                "use stop = \"gradient\", its offline counterpart",
            )
        } else {
            return None;
        };
        Some(self.blame(&[keys, &["mode", "neuron"]].concat(), reason).help(remedy).conflict())
    }
}
