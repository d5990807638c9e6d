//! Keys that affect no run. They are mistakes, since the report would not show what their author meant.

use super::node::Node;
use super::settings::{Knob, Settings, audience, parameter_owners};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::math::neuron::Outputs;
use crate::math::parameter::Parameter;
use crate::math::train::Method;

/// Why `key` has no effect under `method`, if so.
pub fn why_idle(key: &str, method: &Method) -> Option<String> {
    let (about, neuron) = (method.neuron.about(), method.neuron.name());
    let only_for = |whom: &str| {
        let (strategy, stop) = (method.strategy_name(), method.stop_name());
        format!("it is for {whom}; here the neuron is `{neuron}`, the strategy `{strategy}` and the stop rule `{stop}`")
    };
    let has = |parameters: &[Parameter]| parameters.iter().any(|parameter| parameter.name == key);
    match (audience(key), Knob::named(key)) {
        (Some((applies, whom)), _) => (!applies(method)).then(|| only_for(whom)),
        (_, Some((Knob::Weight(_), _))) => (about.outputs == Outputs::Winner)
            .then(|| format!("the `{neuron}` neuron has several units, which all start from `init`")),
        (_, Some(_))
            if ![about.parameters, method.strategy.about().parameters, method.schedule.parameters()]
                .into_iter()
                .any(has) =>
        {
            let owners: Vec<_> =
                parameter_owners().filter(|(_, own)| has(own)).map(|(name, _)| format!("`{name}`")).collect();
            Some(only_for(&owners.join(" and ")))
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
        .idle(&node.key)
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
            scope
                .own
                .iter()
                .filter(|node| !node.is_auto())
                .filter_map(|node| Some(idle_problem(node, &why_always_idle(&node.key, &scope.methods)?))),
        );
    }
    for node in defaults.iter().filter(|node| Settings::knows(&node.key) && !node.is_auto()) {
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
