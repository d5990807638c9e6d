//! The keys of one experiment. Each is declared here, once, with the way to read it; those of a
//! neuron or a strategy are declared in its own file.

use std::collections::BTreeMap;

use super::data;
use super::fields::Problems;
use super::node::{Node, Value, canonical};
use crate::base::choice::Choice;
use crate::base::error::{Located, Place, Problem, quoted, suggestion};
use crate::base::limits;
use crate::data::{Control, Recipe};
use crate::math::neuron::NeuronKind;
use crate::math::parameter::{Allowed, Parameter};
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Mode, Rule, Stop};

macro_rules! settings {
    ($($key:ident: $type:ty = $read:expr,)*) => {
        /// What the spec gives. None is "left to the default".
        #[derive(Clone, Default)]
        pub struct Settings {
            pub dataset: Option<Recipe>,
            pub control: Option<Control>,
            $(pub $key: Option<$type>,)*
            pub numbers: BTreeMap<Knob, f64>,
            /// Whether every key could be read.
            pub is_whole: bool,
            /// Where each key was written.
            places: BTreeMap<String, Place>,
        }

        const CHOICE_KEYS: &[&str] = &["dataset", "control", $(stringify!($key)),*];

        impl Settings {
            fn read_choice(&mut self, node: &Node) -> Result<(), Problem> {
                match node.key.as_str() {
                    $(stringify!($key) => self.$key = Some($read(node)?),)*
                    _ => return Err(unknown(node)),
                }
                Ok(())
            }
        }
    };
}

settings! {
    neuron: NeuronKind = Node::choice,
    bias: bool = Node::truth,
    init: [f64; 2] = |node: &Node| node.interval(true),
    freeze: Vec<Located<usize>> = |node: &Node| node.each(frozen_weight),
    mode: Mode = Node::choice,
    rule: Rule = Node::choice,
    strategy: StrategyKind = Node::choice,
    stop: Stop = Node::choice,
    shuffle: bool = Node::truth,
    teacher: bool = Node::truth,
    center: bool = Node::truth,
    units: u64 = |node: &Node| node.whole(2, limits::CLASSES as u64),
}

/// A numeric setting. Runs that differ only in these can share a pack of lanes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Knob {
    Eta,
    Eps,
    MaxCycles,
    MaxEvaluations,
    Seed,
    /// `w0`, `w1`, …
    Weight(usize),
    /// A neuron's or a strategy's own.
    Own(&'static str),
}

const COMMON_KNOBS: [(&str, Knob, Allowed); 5] = [
    ("eta", Knob::Eta, Allowed::Positive),
    ("eps", Knob::Eps, Allowed::Positive),
    ("max_cycles", Knob::MaxCycles, Allowed::Whole(0, limits::CYCLES)),
    ("max_evaluations", Knob::MaxEvaluations, Allowed::Whole(1, limits::CYCLES)),
    ("seed", Knob::Seed, Allowed::Whole(0, (1 << 53) - 1)),
];

/// Keys of an experiment that are about its section of the report, not about training.
pub const SECTION_KEYS: [&str; 9] =
    ["name", "title", "notes", "figures", "published", "full_trace", "train", "sweep", "compare"];
/// Keys of the report as a whole.
pub const REPORT_KEYS: [&str; 5] = ["lang", "title_page", "listing", "templates", "experiment"];

fn own_parameters() -> impl Iterator<Item = &'static Parameter> {
    let of_neurons = NeuronKind::ALL.iter().flat_map(|neuron| neuron.about().parameters);
    of_neurons.chain(StrategyKind::ALL.iter().flat_map(|strategy| strategy.about().parameters))
}

/// The 3 of `w3`.
pub fn weight_number(key: &str) -> Option<usize> {
    let digits = key.strip_prefix('w')?;
    digits.parse().ok().filter(|number: &usize| number.to_string() == digits)
}

fn frozen_weight(node: &Node) -> Result<Located<usize>, Problem> {
    let number = weight_number(&node.to_word()).ok_or_else(|| node.wrong("a list of weights", "[\"w0\"]"))?;
    Ok(node.located(number))
}

impl Knob {
    pub fn named(key: &str) -> Option<(Self, Allowed)> {
        let common = COMMON_KNOBS.iter().find(|(name, ..)| *name == key).map(|&(_, knob, allowed)| (knob, allowed));
        let own = || {
            own_parameters()
                .find(|parameter| parameter.name == key)
                .map(|parameter| (Self::Own(parameter.name), parameter.allowed))
        };
        common.or_else(|| weight_number(key).map(|number| (Self::Weight(number), Allowed::Any))).or_else(own)
    }
}

impl Settings {
    pub(super) fn knows(key: &str) -> bool {
        CHOICE_KEYS.contains(&key) || Knob::named(key).is_some()
    }

    /// Passes over the keys of the section, and leaves `"auto"` to the default.
    pub(super) fn read(nodes: &[Node], problems: &mut Problems) -> Self {
        let (mut settings, mut own) = (Self::default(), Problems::default());
        let (all, problems) = (problems, &mut own);
        for node in nodes.iter().filter(|node| !SECTION_KEYS.contains(&node.key.as_str())) {
            match (node.key.as_str(), Knob::named(&node.key)) {
                ("dataset", _) => settings.dataset = data::recipe(node, problems),
                (key, _) if Self::knows(key) && matches!(&node.value, Value::Text(text) if text == "auto") => continue,
                ("control", _) => settings.control = data::control(node, problems),
                (_, Some((knob, allowed))) => {
                    settings.numbers.extend(problems.keep(node.number(allowed)).map(|value| (knob, value)))
                }
                (_, None) => drop(problems.keep(settings.read_choice(node))),
            }
            settings.places.insert(node.key.clone(), node.key_place.clone());
        }
        settings.is_whole = own.0.is_empty();
        own.0.into_iter().for_each(|problem| all.add(problem));
        settings
    }

    pub fn number(&self, knob: Knob) -> Option<f64> {
        self.numbers.get(&knob).copied()
    }

    pub fn gives(&self, key: &str) -> bool {
        self.places.contains_key(key)
    }

    /// The weights that are given, by their number.
    pub fn weights(&self) -> impl Iterator<Item = (usize, f64)> {
        self.numbers
            .iter()
            .filter_map(|(&knob, &value)| if let Knob::Weight(number) = knob { Some((number, value)) } else { None })
    }

    pub fn place_of(&self, key: &str) -> Option<&Place> {
        self.places.get(key)
    }

    /// A problem that points at the first of `keys` that was written.
    pub fn blame(&self, keys: &[&str], message: impl Into<String>) -> Problem {
        match keys.iter().find_map(|key| self.place_of(key)) {
            Some(place) => place.problem(message),
            None => Problem::new(message),
        }
    }
}

/// The key that the handouts' or a programmer's spelling stands for.
pub fn usual_spelling(key: &str) -> String {
    let lowered =
        |c: char| "₀₁₂₃₄₅₆₇₈₉".chars().position(|digit| digit == c).map_or(c, |digit| (b'0' + digit as u8).into());
    let key: String = key.trim_end_matches("(0)").to_lowercase().chars().map(lowered).collect();
    let squeezed = key.replace(['_', '-', ' ', '[', ']'], "");
    match canonical(&squeezed) {
        "eta" | "ν" | "lr" | "rate" | "learningrate" => "eta".into(),
        "ε" | "epsilon" | "emax" | "numin" | "etamin" | "ηmin" | "tol" => "eps".into(),
        "cmax" | "maxcycles" | "epochs" | "maxepochs" | "cycles" | "maxiter" => "max_cycles".into(),
        "data" | "file" => "dataset".into(),
        "activation" => "neuron".into(),
        "experiments" => "experiment".into(),
        weight if weight_number(weight).is_some() => weight.into(),
        _ => key.replace([' ', '-'], "_"),
    }
}

pub fn unknown(node: &Node) -> Problem {
    let mut known: Vec<_> = COMMON_KNOBS.iter().map(|(name, ..)| *name).chain(CHOICE_KEYS.iter().copied()).collect();
    known.extend(own_parameters().map(|parameter| parameter.name).chain(SECTION_KEYS).chain(REPORT_KEYS));
    known.dedup();
    let meant = usual_spelling(&node.key);
    let help = match meant.as_str() {
        _ if REPORT_KEYS.contains(&node.key.as_str()) => {
            "it belongs to the whole report: write it at the top of the spec, above the first [table]".into()
        }
        key if data::OPTIONS.contains(&key) => format!(
            "it belongs to the dataset: write dataset = {{ file = \"…\", {key} = {} }}, or --set dataset.{key}=…",
            node.to_toml()
        ),
        "experiment" => "write [[experiment]] above each experiment".into(),
        key if known.contains(&key) || weight_number(key).is_some() => {
            let also = match node.key.to_lowercase().replace('_', "").as_str() {
                "emax" => ", and stop = \"error\"",
                "numin" | "etamin" => ", with stop = \"eta\" and strategy = \"adaptive\"",
                _ => "",
            };
            format!("write: {key} = {}{also}", node.to_toml())
        }
        _ => suggestion(&node.key, &known),
    };
    node.key_place.problem(format!("unknown key {}", quoted(&node.key))).help(help)
}
