//! The defaults that follow from other settings, and the settings that cannot go together.

use super::settings::{Knob, Settings};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::math::neuron::{Geometry, Learning, NeuronKind, Teacher};
use crate::math::train::strategy::{Needs, Step, StrategyKind};
use crate::math::train::{Loss, Method, Mode, Rule, Schedule, Stop, Update};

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
        let update = self.update.filter(|_| about.learning == Learning::Gradient).unwrap_or(Update::Always);
        let asks_repeats = self.repeat == Some(true) && rule.is_some();
        let mode = self.mode.unwrap_or(if rule == Some(Rule::Delta) && self.batch.is_none() && !asks_repeats {
            Mode::Offline
        } else {
            Mode::Online
        });

        let sets_rate = self.number(Knob::Eta).is_some() || self.schedule.is_some() || self.gives("warmup");
        let (strategy, implied_schedule) = match (&self.strategy, about.learning, mode) {
            (Some(choice), ..) => (choice.kind, Schedule::Constant),
            (None, Learning::Gradient, Mode::Offline) if !sets_rate && update == Update::Always => {
                (StrategyKind::Adaptive, Schedule::Constant)
            }
            (None, Learning::Own { settles: true, .. }, _) if !sets_rate => {
                (StrategyKind::Constant, Schedule::Exponential)
            }
            _ => (StrategyKind::Constant, Schedule::Constant),
        };
        let chosen = self.strategy.as_ref().and_then(|choice| choice.schedule.as_ref()).or(self.schedule.as_ref());
        let schedule = chosen.map_or(implied_schedule, |chosen| chosen.kind);

        let repeats = asks_repeats && mode == Mode::Online;
        let usual_stop = match (rule, mode) {
            // Under a constant rate these rules never come to rest, so there is nothing to wait for.
            (None, _) if schedule == Schedule::Constant => Stop::Cycles,
            (None, _) => Stop::Settled,
            (Some(Rule::Delta), _) if repeats || update == Update::OnMistake => Stop::Classified,
            (_, Mode::Offline) => Stop::Gradient,
            (Some(Rule::Delta), Mode::Online) => Stop::Error,
            (Some(Rule::WidrowHoff), Mode::Online) => Stop::Correction,
        };
        let teacher = match about.teacher {
            Teacher::Required => true,
            Teacher::Optional => self.teacher.unwrap_or(true),
            Teacher::Never => false,
        };
        let mut method = Method {
            loss: self.loss.filter(|_| rule.is_some()).unwrap_or(Loss::Squared),
            mode,
            batch: self.batch.filter(|_| mode == Mode::Online).unwrap_or(1) as usize,
            rule,
            strategy,
            schedule,
            formula: chosen.and_then(|chosen| chosen.formula.clone()),
            warms_up: self.gives("warmup") && !strategy.about().chooses_its_rate(),
            stop: self.stop.as_ref().map_or(usual_stop, |stop| stop.first),
            other_stops: self.stop.as_ref().map(|stop| stop.others.clone()).unwrap_or_default(),
            update,
            repeats,
            normalizes: self.normalize == Some(true) && neuron == NeuronKind::Instar,
            shuffle: mode == Mode::Online && self.shuffle.unwrap_or(true),
            teacher,
            ..Method::plain(neuron)
        };
        method.decays_from = (self.gives("weight_decay") && rule.is_some()).then(|| usize::from(self.has_w0(&method)));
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
        let Method { mode, rule, .. } = *method;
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
                "use strategy = \"constant\", with a `schedule` if you like",
            )
        } else if own_rule && method.batch > 1 {
            (&["batch"], format!("the `{neuron}` neuron learns from one sample at a time"), "remove `batch`")
        } else if method.repeats && method.batch > 1 {
            (&["repeat"], "a sample can be repeated only if it has an update of its own".into(), "remove `batch`")
        } else if method.update == Update::OnMistake && needs >= Needs::SmoothError {
            (
                &["update"],
                format!("`{strategy}` looks for a step that lowers E, which one from the mistakes alone need not do"),
                "use strategy = \"constant\"",
            )
        } else if method.loss == Loss::CrossEntropy && !about.is_logistic {
            (
                &["loss"],
                format!("cross-entropy takes y for a probability, which the `{neuron}` neuron does not give"),
                "use the `sigmoid` or `tanh` neuron, or loss = \"squared\"",
            )
        } else if method.decays_from.is_some() && about.learning != Learning::Gradient {
            (
                &["weight_decay"],
                format!(
                    "the `{neuron}` neuron answers the same however small its weights are, so decay has nothing to trade"
                ),
                "remove `weight_decay`, or use the `sigmoid` neuron",
            )
        } else if method.schedule != Schedule::Constant && method.strategy.about().chooses_its_rate() {
            (
                &["schedule", "strategy"],
                format!("`{strategy}` chooses its own rate, so it cannot follow a schedule"),
                "remove the schedule, or use a strategy such as constant, momentum or adam",
            )
        } else if self
            .schedule
            .as_ref()
            .is_some_and(|own| (own.kind, &own.formula) != (method.schedule, &method.formula))
        {
            (
                &["schedule"],
                format!("the strategy `{}` already names a schedule", method.strategy_name()),
                "keep one of the two",
            )
        } else if own_rule && frozen {
            (&["freeze"], format!("the rule of the `{neuron}` neuron moves all weights together"), "remove `freeze`")
        } else if own_rule && (method.has_stop(Stop::Gradient) || method.has_stop(Stop::Correction)) {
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
        } else if method.has_stop(Stop::Eta) && method.strategy != StrategyKind::Adaptive {
            (
                &["stop"],
                format!("stop = \"eta\" waits for the adaptive strategy to lower η, and the strategy is `{strategy}`"),
                "add strategy = \"adaptive\", or use another stop rule",
            )
        } else if method.has_stop(Stop::Settled) && mode == Mode::Offline {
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
