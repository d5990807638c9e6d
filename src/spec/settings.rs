//! The keys of one experiment. Each is declared here, once: how it is read, and when it has an effect.
//! Those of a neuron, a strategy or a schedule are declared beside its formula.

use std::collections::{BTreeMap, BTreeSet};

use super::data;
use super::defaults::Defaults;
use super::fields::Problems;
use super::node::{Node, NodeValue};
use super::stop::StopChoice;
use super::values::{ClassWeight, Objective, ScheduleChoice, StrategyChoice, folds, frozen_weight, weight_number};
use crate::base::choice::Choice;
use crate::base::error::{Located, Place, Problem};
use crate::base::limits;
use crate::data::{Control, Recipe};
use crate::math::neuron::{Geometry, Learning, NeuronKind, Outputs, Teacher};
use crate::math::parameter::{Allowed, Parameter};
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Loss, Method, Mode, Numbers, Rule, Schedule, Update};

/// When a key has an effect, and whom it is for, in words.
type Audience = (fn(&Method) -> bool, &'static str);

const ALL: Audience = (|_| true, "");
const ONLINE: Audience = (|method| method.mode == Mode::Online, "online training, and offline all samples are summed");
const CORRECTING: Audience = (|method| method.rule.is_some(), "neurons that correct their errors");

macro_rules! settings {
    (
        choices { $($key:ident: $type:ty = $read:expr, for $audience:expr;)* }
        numbers { $($knob:ident = $field:ident in $allowed:expr, for $number_audience:expr;)* }
    ) => {
        /// What the spec gives. None is "left to the default".
        #[derive(Clone, Default)]
        pub struct Settings {
            pub dataset: Option<Recipe>,
            pub control: Option<Control>,
            pub folds: Option<Located<usize>>,
            $(pub $key: Option<$type>,)*
            pub numbers: BTreeMap<Knob, f64>,
            /// `eps` as a list: a threshold for each neuron.
            pub eps_by_neuron: Vec<f64>,
            /// Whether the file gives a rate or a start, which are then meant in the data's own units.
            pub in_own_units: bool,
            pub defaults: Defaults,
            /// Whether every key could be read.
            pub is_whole: bool,
            given: Vec<Node>,
        }

        /// A numeric setting. Runs that differ only in these can share a pack of lanes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Knob {
            $($knob,)*
            /// `w0`, `w1`, …
            Weight(usize),
            /// A neuron's, a strategy's or a schedule's own.
            Own(&'static str),
        }

        const CHOICE_KEYS: &[(&str, Audience)] = &[("dataset", ALL), ("control", ALL), $((stringify!($key), $audience)),*];
        const COMMON_KNOBS: &[(&str, Knob, Allowed, Audience)] = &[$((stringify!($field), Knob::$knob, $allowed, $number_audience)),*];

        impl Settings {
            fn read_choice(&mut self, node: &Node) -> Result<(), Problem> {
                match node.key.as_str() {
                    $(stringify!($key) => self.$key = Some($read(node)?),)*
                    _ => return Err(super::spelling::unknown(node, Self::keys())),
                }
                Ok(())
            }
        }

        impl Knob {
            /// Does nothing for a weight or an own key, whose places depend on the method.
            #[inline]
            pub fn set_common(self, numbers: &mut Numbers, value: f64) {
                match self {
                    $(Self::$knob => numbers.$field = value as _,)*
                    Self::Weight(_) | Self::Own(_) => {}
                }
            }
        }
    };
}

settings! {
    choices {
        neuron: NeuronKind = Node::choice, for ALL;
        bias: bool = Node::truth, for (|method| method.neuron.about().geometry == Geometry::Plane, "neurons with a bias");
        init: [f64; 2] = |node: &Node| node.interval(true), for ALL;
        freeze: Vec<Located<usize>> = |node: &Node| node.each(frozen_weight), for ALL;
        loss: Loss = Node::choice, for CORRECTING;
        class_weight: ClassWeight = ClassWeight::read, for CORRECTING;
        mode: Mode = Node::choice, for ALL;
        batch: u64 = |node: &Node| node.whole(1, limits::CELLS as u64), for ONLINE;
        rule: Rule = Node::choice, for CORRECTING;
        strategy: StrategyChoice = StrategyChoice::read, for ALL;
        schedule: ScheduleChoice = ScheduleChoice::read, for ALL;
        stop: StopChoice = StopChoice::read, for ALL;
        update: Update = Node::choice, for (|method| method.neuron.about().learning == Learning::Gradient, "neurons with a derivative; a perceptron changes only at a mistake as it is");
        repeat: bool = Node::truth, for (|method| method.mode == Mode::Online && method.rule.is_some(), "online training of neurons that correct their errors");
        normalize: bool = Node::truth, for (|method| method.neuron == NeuronKind::Instar, "`instar`");
        shuffle: bool = Node::truth, for ONLINE;
        teacher: bool = Node::truth, for (|method| method.neuron.about().teacher == Teacher::Optional, "`instar` and `hebb`");
        center: bool = Node::truth, for (|method| method.neuron.about().geometry == Geometry::Axis, "`oja`");
        units: u64 = |node: &Node| node.whole(2, limits::CLASSES as u64), for (|method| method.neuron.about().outputs == Outputs::Winner, "`wta`");
        objective: Objective = Node::choice, for ALL;
    }
    numbers {
        Eta = eta in Allowed::Positive, for ALL;
        Eps = eps in Allowed::Positive, for (|method| method.stop.has_threshold(), "stop rules with a threshold");
        Warmup = warmup in Allowed::Whole(0, limits::CYCLES), for (|method| !method.strategy.about().chooses_its_rate(), "strategies that do not choose their own rate");
        WeightDecay = weight_decay in Allowed::Between(0.0, 1e100), for CORRECTING;
        MaxCycles = max_cycles in Allowed::Whole(0, limits::CYCLES), for ALL;
        MaxEvaluations = max_evaluations in Allowed::Whole(1, limits::CYCLES), for ALL;
        Seed = seed in Allowed::Whole(0, (1 << 53) - 1), for ALL;
    }
}

/// Every neuron, strategy and schedule by name, with its own keys.
pub fn parameter_owners() -> impl Iterator<Item = (&'static str, &'static [Parameter])> {
    let neurons = NeuronKind::ALL.iter().map(|neuron| (neuron.name(), neuron.about().parameters));
    let strategies = StrategyKind::ALL.iter().map(|strategy| (strategy.name(), strategy.about().parameters));
    neurons.chain(strategies).chain(Schedule::ALL.iter().map(|schedule| (schedule.name(), schedule.parameters())))
}

fn own_parameters() -> impl Iterator<Item = &'static Parameter> {
    parameter_owners().flat_map(|(_, parameters)| parameters)
}

/// None for a key that is not declared above.
pub(super) fn audience(key: &str) -> Option<Audience> {
    let numbers = COMMON_KNOBS.iter().map(|&(name, _, _, audience)| (name, audience));
    CHOICE_KEYS.iter().copied().chain(numbers).find(|(name, _)| *name == key).map(|(_, audience)| audience)
}

impl Knob {
    pub fn named(key: &str) -> Option<(Self, Allowed)> {
        let common = COMMON_KNOBS.iter().find(|(name, ..)| *name == key).map(|&(_, knob, allowed, _)| (knob, allowed));
        let own = || own_parameters().find(|own| own.name == key).map(|own| (Self::Own(own.name), own.allowed));
        common.or_else(|| weight_number(key).map(|number| (Self::Weight(number), Allowed::Any))).or_else(own)
    }
}

impl Settings {
    /// All but the weights.
    pub(super) fn keys() -> Vec<&'static str> {
        let declared = COMMON_KNOBS.iter().map(|(name, ..)| *name).chain(CHOICE_KEYS.iter().map(|(name, _)| *name));
        let own: BTreeSet<_> = own_parameters().map(|parameter| parameter.name).collect();
        declared.chain(own).collect()
    }

    pub fn knows(key: &str) -> bool {
        audience(key).is_some() || Knob::named(key).is_some()
    }

    /// Leaves `"auto"` to the default.
    pub(super) fn read(nodes: &[Node], all_problems: &mut Problems) -> Self {
        let mut settings = Self::default();
        let mut problems = Problems::default();
        for node in nodes {
            match (node.key.as_str(), Knob::named(&node.key)) {
                ("dataset", _) => settings.dataset = data::recipe(node, &mut problems),
                (key, _) if Self::knows(key) && node.is_auto() => continue,
                ("control", _) => match folds(node) {
                    Some(count) => settings.folds = problems.keep(count),
                    None => settings.control = data::control(node, &mut problems),
                },
                (_, Some((Knob::Eps, allowed))) if matches!(node.value, NodeValue::List(_)) => {
                    settings.eps_by_neuron = problems.keep(node.each(|item| item.number(allowed))).unwrap_or_default();
                }
                (_, Some((knob, allowed))) => {
                    settings.numbers.extend(problems.keep(node.number(allowed)).map(|value| (knob, value)))
                }
                (_, None) => drop(problems.keep(settings.read_choice(node))),
            }
            // Inline samples are kept once, in the recipe.
            settings.given.push(if node.key == "dataset" { node.with(NodeValue::Bool(true)) } else { node.clone() });
        }
        problems.keep(settings.take_first_threshold());
        settings.is_whole = problems.found.is_empty();
        problems.found.into_iter().for_each(|problem| all_problems.add(problem));
        settings
    }

    /// The threshold in `stop = "error < 0.01"` is `eps`.
    fn take_first_threshold(&mut self) -> Result<(), Problem> {
        let Some(threshold) = self.stop.as_ref().and_then(|stop| stop.threshold) else { return Ok(()) };
        if self.gives("eps") {
            let problem = self.blame(&["eps"], "`eps` has no rule to go with, since `stop` gives each threshold");
            return Err(problem.help("remove it, or take the number out of `stop`"));
        }
        self.numbers.insert(Knob::Eps, threshold);
        Ok(())
    }

    pub fn number(&self, knob: Knob) -> Option<f64> {
        self.numbers.get(&knob).copied()
    }

    /// Every key that is not left to its default.
    pub fn given(&self) -> &[Node] {
        &self.given
    }

    pub fn gives(&self, key: &str) -> bool {
        self.place_of(key).is_some()
    }

    /// The weights that are given, by their number.
    pub fn weights(&self) -> impl Iterator<Item = (usize, f64)> {
        self.numbers
            .iter()
            .filter_map(|(&knob, &value)| if let Knob::Weight(number) = knob { Some((number, value)) } else { None })
    }

    pub fn place_of(&self, key: &str) -> Option<&Place> {
        super::node::find(&self.given, key).map(|node| &node.key_place)
    }

    /// A problem that points at the first of `keys` that was written.
    pub fn blame(&self, keys: &[&str], message: impl Into<String>) -> Problem {
        match keys.iter().find_map(|key| self.place_of(key)) {
            Some(place) => place.problem(message),
            None => Problem::new(message),
        }
    }
}
