//! The `[compare]` table.

use super::fields::{Fields, Problems};
use super::node::{Node, Value, find, put};
use super::relevance::{idle_problem, why_idle};
use super::settings::{Knob, Settings};
use super::sweep;
use crate::base::choice::Choice;
use crate::base::error::{Place, quoted};
use crate::base::limits;
use crate::math::parameter::Allowed;
use crate::math::train::Stop;
use crate::math::train::strategy::StrategyKind;

pub struct Contender {
    pub name: String,
    /// With the common stop rule and budget. `eta` and `eps` are still to be set.
    pub settings: Settings,
    /// Whether the user asked for it, rather than for all that suit.
    pub is_named: bool,
}

pub struct Comparison {
    pub contenders: Vec<Contender>,
    /// None: a grid from the data.
    pub rates: Option<Vec<f64>>,
    pub repeats: u64,
    /// In evaluations.
    pub budget: u64,
    /// None: from the least E that can be found.
    pub target: Option<f64>,
    pub random_starts: bool,
    pub place: Place,
}

impl Comparison {
    /// `base` are the experiment's other keys, and `own` the settings that they give.
    pub(super) fn read(table: &Node, base: &[Node], own: &Settings, problems: &mut Problems) -> Option<Self> {
        let mut fields = Fields::of(table, "of a comparison", problems)?;
        let strategies = fields.node("strategies").map(Node::items);
        let cases = fields.node("cases").map_or(&[][..], Node::items);
        let rates = fields.node("eta").and_then(|node| rates(node, fields.problems));
        let repeats = fields.read("repeats", |node| node.whole(1, limits::REPEATS)).unwrap_or(50);
        let budget = fields.read("budget", |node| node.whole(2, limits::CYCLES));
        let budget = budget
            .or(own.number(Knob::MaxEvaluations).or(own.number(Knob::MaxCycles)).map(|budget| (budget as u64).max(2)))
            .unwrap_or(1000);
        let target = fields
            .read("target", |node| node.number(Allowed::Positive))
            .or(own.number(Knob::Eps).filter(|_| own.stop == Some(Stop::Error)));
        let random_starts = fields.read("random_starts", Node::truth).unwrap_or(false);
        fields.finish();

        let key = |key: &str, value| Node { key: key.into(), ..table.with(value) };
        let mut common = base.to_vec();
        put(&mut common, key("stop", Value::Text(Stop::Error.name().into())));
        for (name, value) in [("eta", 1.0), ("max_cycles", budget as f64), ("max_evaluations", budget as f64)] {
            put(&mut common, key(name, Value::Number(value)));
        }
        let mut contenders: Vec<Contender> = Vec::new();
        let mut enter = |name: &Node, keys: &[Node], is_named: bool, problems: &mut Problems| {
            let mut all = common.clone();
            keys.iter().for_each(|node| put(&mut all, node.clone()));
            let settings = Settings::read(&all, problems);
            match settings.method() {
                Err(_) if !is_named => {}
                Err(conflict) => problems.add(conflict),
                Ok(method) if method.rule.is_none() => problems.add(
                    table
                        .place
                        .problem(format!(
                            "the `{}` neuron has no error to lower, so strategies cannot be ranked on it",
                            method.neuron.name()
                        ))
                        .help("sweep `strategy` and `eta` instead"),
                ),
                Ok(_) if contenders.iter().any(|other| other.name == name.to_word()) => problems.add(
                    name.place
                        .problem(format!("{} is compared twice", quoted(&name.to_word())))
                        .help("give each case a name of its own"),
                ),
                Ok(method) => {
                    keys.iter()
                        .filter_map(|node| Some(idle_problem(node, &why_idle(&node.key, &method)?)))
                        .for_each(|problem| problems.add(problem));
                    contenders.push(Contender { name: name.to_word(), settings, is_named });
                }
            }
        };

        let all: Vec<_> = StrategyKind::names().into_iter().map(|name| table.with(Value::Text(name.into()))).collect();
        let named = strategies.filter(|named| !named.is_empty());
        for name in named.unwrap_or(if cases.is_empty() { &all } else { &[] }).iter().take(limits::CONTENDERS + 1) {
            enter(
                name,
                &[Node { key: "strategy".into(), key_place: name.place.clone(), ..name.clone() }],
                named.is_some(),
                problems,
            );
        }
        for case in cases.iter().take(limits::CONTENDERS + 1) {
            if let Some((name, keys)) = read_case(case, problems) {
                enter(&name, &keys, true, problems);
            }
        }
        if contenders.len() > limits::CONTENDERS {
            problems.add(
                table
                    .place
                    .problem(format!("more than the limit of {} strategies and cases are compared", limits::CONTENDERS))
                    .help("split them between experiments"),
            );
        }
        Some(Self { contenders, rates, repeats, budget, target, random_starts, place: table.place.clone() })
    }
}

fn rates(node: &Node, problems: &mut Problems) -> Option<Vec<f64>> {
    let mut rates = sweep::numbers(node, Allowed::Positive, problems)?;
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    let too_many = || {
        node.place
            .problem(format!("more than the limit of {} rates are to be tried", limits::TUNING_RATES))
            .help("use a coarser grid")
    };
    problems.keep(if rates.len() > limits::TUNING_RATES { Err(too_many()) } else { Ok(rates) })
}

/// The name, and the keys that make the case: `strategy` and that strategy's own.
fn read_case(case: &Node, problems: &mut Problems) -> Option<(Node, Vec<Node>)> {
    const EXAMPLE: &str = "for example { name = \"patient\", strategy = \"adaptive\", patience = 5 }";
    let nodes = problems.keep(case.table())?;
    let (Some(name), Some(_)) = (find(nodes, "name"), find(nodes, "strategy")) else {
        return problems.keep(Err(case.place.problem("a case needs a `name` and a `strategy`").help(EXAMPLE)));
    };
    problems.keep(name.text())?;
    let keys: Vec<_> = nodes.iter().filter(|node| node.key != "name").cloned().collect();
    let of_strategy = |key: &str| {
        key == "strategy"
            || StrategyKind::ALL.iter().flat_map(|kind| kind.about().parameters).any(|parameter| parameter.name == key)
    };
    for node in keys.iter().filter(|node| !of_strategy(&node.key)) {
        problems.add(
            node.key_place
                .problem(format!("a case may set only a strategy and its own keys, not {}", quoted(&node.key)))
                .help(format!("all else is shared, to keep the comparison fair; {EXAMPLE}")),
        );
    }
    Some((name.clone(), keys))
}
