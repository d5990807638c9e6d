//! Keys that affect no run. They are mistakes, since the report would not show what their author meant.

use super::node::Node;
use super::settings::{Knob, Settings};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::math::neuron::{Geometry, NeuronKind, Outputs, Teacher};
use crate::math::parameter::Parameter;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Method, Mode};

/// Why `key` has no effect under `method`, if so.
pub fn why_idle(key: &str, method: &Method) -> Option<String> {
    let (about, neuron) = (method.neuron.about(), method.neuron.name());
    let only_for =
        |applies: bool, whom: &str| (!applies).then(|| format!("it is for {whom}, and the neuron is `{neuron}`"));
    let has = |parameters: &[Parameter]| parameters.iter().any(|parameter| parameter.name == key);
    match (key, Knob::named(key)) {
        ("shuffle", _) => (method.mode == Mode::Offline)
            .then(|| "offline, all samples are summed, so their order does not matter".into()),
        ("eps", _) => {
            (!method.stop.has_threshold()).then(|| format!("the stop rule `{}` has no threshold", method.stop.name()))
        }
        ("rule", _) => only_for(method.rule.is_some(), "neurons that correct their errors"),
        ("bias", _) => only_for(about.geometry == Geometry::Plane, "neurons with a bias"),
        ("teacher", _) => only_for(about.teacher == Teacher::Optional, "`instar` and `hebb`"),
        ("center", _) => only_for(about.geometry == Geometry::Axis, "`oja`"),
        ("units", _) => only_for(about.outputs == Outputs::Winner, "`wta`"),
        (_, Some((Knob::Weight(_), _))) => (about.outputs == Outputs::Winner)
            .then(|| format!("the `{neuron}` neuron has several units, which all start from `init`")),
        (_, Some((Knob::Own(_), _))) if !has(about.parameters) && !has(method.strategy.about().parameters) => {
            let neurons: Vec<_> = NeuronKind::ALL
                .iter()
                .filter(|kind| has(kind.about().parameters))
                .map(|kind| format!("`{}`", kind.name()))
                .collect();
            let strategies: Vec<_> = StrategyKind::ALL
                .iter()
                .filter(|kind| has(kind.about().parameters))
                .map(|kind| format!("`{}`", kind.name()))
                .collect();
            match strategies.is_empty() {
                true => only_for(false, &neurons.join(" and ")),
                false => Some(format!(
                    "it is for {}, and the strategy is `{}`",
                    strategies.join(" and "),
                    method.strategy.name()
                )),
            }
        }
        _ => None,
    }
}

/// Why `key` has no effect under any of `methods`, if so.
pub fn why_always_idle<'a>(key: &str, methods: impl IntoIterator<Item = &'a Method>) -> Option<String> {
    methods.into_iter().map(|method| why_idle(key, method)).collect::<Option<Vec<_>>>()?.into_iter().next()
}

pub fn idle_problem(node: &Node, reason: &str) -> Problem {
    node.key_place
        .problem(format!("`{}` affects no run: {reason}", node.key))
        .help("remove it, or choose the settings that it goes with")
}

/// An experiment as the file has it: its own keys, and every method that it runs.
pub struct Scope<'a> {
    pub own: &'a [Node],
    pub methods: Vec<Method>,
}

/// `defaults` are the top-level keys.
pub fn check(defaults: &[Node], scopes: &[Scope]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for scope in scopes {
        problems.extend(
            scope.own.iter().filter_map(|node| Some(idle_problem(node, &why_always_idle(&node.key, &scope.methods)?))),
        );
    }
    for node in defaults.iter().filter(|node| Settings::knows(&node.key)) {
        let heirs: Vec<_> = scopes.iter().filter(|scope| super::node::find(scope.own, &node.key).is_none()).collect();
        let reason = match heirs.is_empty() {
            true => Some("every experiment has a value of its own".into()),
            // An experiment whose method is not known has a mistake of its own to report.
            false if heirs.iter().any(|scope| scope.methods.is_empty()) => None,
            false => why_always_idle(&node.key, heirs.iter().flat_map(|scope| &scope.methods)),
        };
        problems.extend(reason.map(|reason| idle_problem(node, &reason)));
    }
    problems
}
