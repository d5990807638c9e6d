//! The keys of one experiment. Each is declared here, once: how it is read, and when it has an effect.
//! Those of a neuron, a strategy or a schedule are declared beside its formula.

use std::collections::{BTreeMap, BTreeSet};

use super::data;
use super::declaration::{Audience, Declaration, Form, Key};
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
use crate::math::train::{Loss, Mode, Numbers, Rule, Schedule, Stop, Update};

macro_rules! settings {
    (
        choices { $(
            $(#[doc = $meaning:literal])+
            $key:ident: $type:ty = $read:expr, as $form:expr, default $default:literal, for $audience:expr;
        )* }
        numbers { $(
            $(#[doc = $number_meaning:literal])+
            $knob:ident = $field:ident in $allowed:expr, default $number_default:literal, for $number_audience:expr;
        )* }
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

        /// The keys that every neuron, strategy and schedule shares.
        pub const DECLARED: &[Declaration] = &[
            $(Declaration { key: stringify!($key), form: $form, audience: $audience, line: Key { names: &[stringify!($key)], default: $default, meaning: concat!($($meaning),+) } },)*
            $(Declaration { key: stringify!($field), form: Form::Number($allowed), audience: $number_audience, line: Key { names: &[stringify!($field)], default: $number_default, meaning: concat!($($number_meaning),+) } },)*
        ];
        const COMMON_KNOBS: &[(&str, Knob, Allowed)] = &[$((stringify!($field), Knob::$knob, $allowed)),*];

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

const ALL: Audience = (|_| true, "");
const ONLINE: Audience = (|method| method.mode == Mode::Online, "online training, and offline all samples are summed");
const CORRECTING: Audience = (|method| method.rule.is_some(), "neurons that correct their errors");
const DATA_KEYS: [&str; 2] = ["dataset", "control"];
const BATCHES: Allowed = Allowed::Whole(1, limits::CELLS as u64);
const UNITS: Allowed = Allowed::Whole(2, limits::CLASSES as u64);

settings! {
    choices {
        /// What is trained.
        neuron: NeuronKind = Node::choice, as Form::Names(NeuronKind::names), default "`sigmoid`", for ALL;
        /// Offline updates once a cycle, from the sum over all samples; online, after each sample.
        mode: Mode = Node::choice, as Form::Names(Mode::names), default "`offline` under `delta`", for ALL;
        /// How the step is chosen. `adam+cosine` names a schedule too.
        strategy: StrategyChoice = StrategyChoice::read, as Form::Names(StrategyKind::names),
            default "`adaptive` for offline descent with no `eta`, `schedule` or `warmup`; else `constant`", for ALL;
        /// How η changes with time; or a formula in `t` and `T`.
        schedule: ScheduleChoice = ScheduleChoice::read, as Form::Names(ScheduleChoice::names),
            default "`constant`; `exponential` for `instar`, `wta` and `oja` with no `eta`", for ALL;
        /// When training ends. Several rules: `"error or gradient < 1e-4"`, or a list.
        stop: StopChoice = StopChoice::read, as Form::Names(Stop::names), default "by the method", for ALL;
        /// A sample's direction is (y − d)·f′·x, or (y − d)·x.
        rule: Rule = Node::choice, as Form::Names(Rule::names), default "`delta` where there is an f′", for CORRECTING;
        /// E = ½ Σ (y − d)²; or −Σ [d·ln y + (1 − d)·ln(1 − y)], for `sigmoid`, and for `tanh` mapped to (0, 1).
        loss: Loss = Node::choice, as Form::Names(Loss::names), default "`squared`", for CORRECTING;
        /// Adds the input x₀ = 1 and its weight `w0`. The first real input always has `w1`.
        bias: bool = Node::truth, as Form::Switch, default "`true` with a teacher",
            for (|method| method.neuron.about().geometry == Geometry::Plane, "neurons with a bias");
        /// `[low, high]`, from which the weights not given are drawn. `radial`, `instar` and `wta` start from their samples.
        init: [f64; 2] = |node: &Node| node.interval(true), as Form::Free, default "so that no sample saturates", for ALL;
        /// The weights that do not learn, such as `["w0"]`.
        freeze: Vec<Located<usize>> = |node: &Node| node.each(frozen_weight), as Form::Free, default "none", for ALL;
        /// `"balanced"`, as in scikit-learn; a number for each class; or a table by name.
        class_weight: ClassWeight = ClassWeight::read, as Form::Free, default "none", for CORRECTING;
        /// One update for so many samples, with g their sum; the last batch may be short. It implies `online`.
        batch: u64 = |node: &Node| node.count(BATCHES), as Form::Number(BATCHES), default "1", for ONLINE;
        /// A new order of the samples in each cycle.
        shuffle: bool = Node::truth, as Form::Switch, default "`true`", for ONLINE;
        /// Under `on-mistake`, a sample that gets its own class adds to E but not to g.
        update: Update = Node::choice, as Form::Names(Update::names), default "`always`",
            for (|method| method.neuron.about().learning == Learning::Gradient, "neurons with a derivative; a perceptron changes only at a mistake as it is");
        /// Shows a sample until it gets its own class, at most 1,000 times. It implies `online`.
        repeat: bool = Node::truth, as Form::Switch, default "`false`",
            for (|method| method.mode == Mode::Online && method.rule.is_some(), "online training of neurons that correct their errors");
        /// `instar`: scales w to unit length after each step.
        normalize: bool = Node::truth, as Form::Switch, default "`false`", for (|method| method.neuron == NeuronKind::Instar, "`instar`");
        /// `instar` and `hebb`: uses the targets.
        teacher: bool = Node::truth, as Form::Switch, default "`true` with classes",
            for (|method| method.neuron.about().teacher == Teacher::Optional, "`instar` and `hebb`");
        /// `oja`: subtracts the inputs' mean.
        center: bool = Node::truth, as Form::Switch, default "`true`", for (|method| method.neuron.about().geometry == Geometry::Axis, "`oja`");
        /// `wta`: how many units compete.
        units: u64 = |node: &Node| node.count(UNITS), as Form::Number(UNITS), default "the classes, or 4",
            for (|method| method.neuron.about().outputs == Outputs::Winner, "`wta`");
        /// What a sweep or a comparison looks for.
        objective: Objective = Node::choice, as Form::Names(Objective::names), default "`cost`; `control` with folds", for ALL;
    }
    numbers {
        /// The learning rate η, or its first value. Also spelled `nu` or `"η"`.
        Eta = eta in Allowed::Positive, default "from the data, so that the first steps are stable", for ALL;
        /// The stop rule's threshold ε, or a list with one for each neuron.
        Eps = eps in Allowed::Positive, default "0.001; for `radial` under `gradient`, divided by the data's radius",
            for (|method| method.stop.has_threshold(), "stop rules with a threshold");
        /// The budget of cycles.
        MaxCycles = max_cycles in Allowed::Whole(0, limits::CYCLES), default "10000; 100 for an own rule under `cycles`", for ALL;
        /// Fixes generated data, the start and the order of samples.
        Seed = seed in Allowed::Whole(0, (1 << 53) - 1), default "0", for ALL;
        /// A second budget, in passes over the data, with rejected trials and repeated samples.
        MaxEvaluations = max_evaluations in Allowed::Whole(1, limits::CYCLES), default "none; 100000 with `repeat`", for ALL;
        /// n: a further factor of η, min(1, (t + 1)/n).
        Warmup = warmup in Allowed::Whole(0, limits::CYCLES), default "0",
            for (|method| !method.strategy.about().chooses_its_rate(), "strategies that do not choose their own rate");
        /// λ: E gains ½λ·Σ wⱼ², over the weights as trained, without the bias. A batch bears its share.
        WeightDecay = weight_decay in Allowed::Between(0.0, 1e100), default "0", for CORRECTING;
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
    let declared = DECLARED.iter().find(|declared| declared.key == key).map(|declared| declared.audience);
    declared.or(DATA_KEYS.contains(&key).then_some(ALL))
}

impl Knob {
    pub fn named(key: &str) -> Option<(Self, Allowed)> {
        let common = COMMON_KNOBS.iter().find(|(name, ..)| *name == key).map(|&(_, knob, allowed)| (knob, allowed));
        let own = || own_parameters().find(|own| own.name == key).map(|own| (Self::Own(own.name), own.allowed));
        common.or_else(|| weight_number(key).map(|number| (Self::Weight(number), Allowed::Any))).or_else(own)
    }
}

impl Settings {
    /// All but the weights.
    pub(super) fn keys() -> Vec<&'static str> {
        let declared = DECLARED.iter().map(|declared| declared.key).chain(DATA_KEYS);
        let own: BTreeSet<_> = own_parameters().map(|parameter| parameter.name).collect();
        declared.chain(own).collect()
    }

    /// Whether a neuron can be trained with this value of a key, given some choice of the others.
    pub fn suits(neuron: NeuronKind, node: Node) -> bool {
        let mut settings = Self::read(&[node], &mut Problems::default());
        settings.neuron.get_or_insert(neuron);
        settings.method().is_ok()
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
