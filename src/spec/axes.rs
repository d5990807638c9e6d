//! Settings with several values each.

use super::fields::Problems;
use super::node::{Node, NodeValue};
use super::range::{Range, RangeSteps};
use super::relevance::{idle_problem, why_always_idle};
use super::settings::{Knob, Settings};
use super::spelling::{SECTION_KEYS, is_among, unknown};
use crate::base::digits::shortest;
use crate::base::error::{Place, Problem};
use crate::base::limits;
use crate::math::parameter::Allowed;
use crate::math::train::Method;

pub enum AxisValues {
    Numbers(Knob, Vec<f64>),
    /// Each changes the method or the data. As `--set` would take them, and as numbers if they all are.
    Choices(Vec<String>, Option<Vec<f64>>),
}

pub struct SweepAxis {
    pub key: String,
    pub values: AxisValues,
    pub is_log: bool,
}

impl SweepAxis {
    pub fn len(&self) -> usize {
        match &self.values {
            AxisValues::Numbers(_, numbers) => numbers.len(),
            AxisValues::Choices(words, _) => words.len(),
        }
    }

    pub fn word(&self, index: usize) -> String {
        match &self.values {
            AxisValues::Numbers(_, numbers) => shortest(numbers[index]),
            AxisValues::Choices(words, _) => words[index].clone(),
        }
    }

    pub fn numbers(&self) -> Option<&[f64]> {
        match &self.values {
            AxisValues::Numbers(_, numbers) => Some(numbers),
            AxisValues::Choices(_, numbers) => numbers.as_deref(),
        }
    }

    /// None for an axis whose values change the method or the data.
    pub fn knob(&self) -> Option<Knob> {
        if let AxisValues::Numbers(knob, _) = self.values { Some(knob) } else { None }
    }
}

/// An axis whose size is known, and whose values are not yet listed.
enum Written {
    Range(Range),
    List(Vec<Node>),
}

/// `dataset.scale = […]` under `[sweep]` is a nested table to TOML, and one axis to us.
pub fn axis_nodes(table: &[Node]) -> Vec<Node> {
    let flattened = |node: &Node| match &node.value {
        NodeValue::Table(inner) if matches!(node.key.as_str(), "dataset" | "control") => {
            inner.iter().map(|inner| Node { key: format!("{}.{}", node.key, inner.key), ..inner.clone() }).collect()
        }
        _ => vec![node.clone()],
    };
    table.iter().filter(|node| node.key != "objective").flat_map(flattened).collect()
}

fn written(node: &Node, problems: &mut Problems) -> Option<Written> {
    if !Settings::knows(node.key.split('.').next().unwrap_or_default()) {
        return problems.keep(Err(match is_among(SECTION_KEYS, node.key.as_str()) {
            true => node
                .key_place
                .problem(format!("`{}` cannot be swept", node.key))
                .help("write it above the [sweep] heading"),
            false => unknown(node, Settings::keys()),
        }));
    }
    match &node.value {
        NodeValue::Table(_) => Range::read(node, problems).map(Written::Range),
        NodeValue::List(items) if items.is_empty() => {
            problems.keep(Err(node.wrong("a list with at least one value", "[0.1, 0.2]")))
        }
        _ => Some(Written::List(node.items().to_vec())),
    }
}

/// The values of a numeric axis, each checked.
pub fn axis_numbers(node: &Node, allowed: Allowed, problems: &mut Problems) -> Option<Vec<f64>> {
    let written = written(node, problems)?;
    problems.keep(listed_numbers(node, &written, allowed))
}

fn listed_numbers(node: &Node, written: &Written, allowed: Allowed) -> Result<Vec<f64>, Problem> {
    let range = match written {
        Written::List(items) => return items.iter().map(|item| item.number(allowed)).collect(),
        Written::Range(range) => range,
    };
    let mut values = range.values().map_err(|problem| node.place.locate(problem))?;
    if matches!((allowed, range.spacing), (Allowed::Whole(..), RangeSteps::Log(_))) {
        values.iter_mut().for_each(|value| *value = value.round());
        values.dedup();
    }
    match values.iter().find(|&&value| !allowed.admits(value)) {
        Some(&bad) => Err(node
            .place
            .problem(format!(
                "this range includes {}, and `{}` must be {}",
                shortest(bad),
                node.key,
                allowed.describe()
            ))
            .help("change its ends, `count` or `step`")),
        None => Ok(values),
    }
}

/// The axis, and a node for each of its values that changes the settings.
fn axis(node: &Node, written: Written) -> Result<(SweepAxis, Vec<Node>), Problem> {
    let is_log = matches!(written, Written::Range(Range { spacing: RangeSteps::Log(_), .. }));
    let has_auto = matches!(&written, Written::List(items) if items.iter().any(|item| item.to_word() == "auto"));
    let as_node = |&number: &f64| node.with(NodeValue::Number(number));
    let (values, nodes) = match (Knob::named(&node.key).filter(|_| !has_auto), written) {
        (Some((knob, allowed)), written) => {
            let numbers = listed_numbers(node, &written, allowed)?;
            let first = as_node(&numbers[0]);
            (AxisValues::Numbers(knob, numbers), vec![first])
        }
        (None, Written::Range(range)) if range.count() > limits::METHODS as f64 => {
            return Err(too_many_methods(&node.place, range.count()));
        }
        (None, written) => {
            let nodes: Vec<_> = match written {
                Written::List(items) => {
                    items.iter().map(|item| Node { key: node.key.clone(), ..item.clone() }).collect()
                }
                range => listed_numbers(node, &range, Allowed::Any)?.iter().map(as_node).collect(),
            };
            let numbers = nodes.iter().map(|node| node.number(Allowed::Any).ok()).collect();
            (AxisValues::Choices(nodes.iter().map(Node::to_word).collect(), numbers), nodes)
        }
    };
    Ok((SweepAxis { key: node.key.clone(), values, is_log }, nodes))
}

fn too_many_methods(place: &Place, count: f64) -> Problem {
    let message = format!(
        "the sweep has {} combinations of methods and data, and the limit is {}",
        shortest(count),
        limits::METHODS
    );
    place.problem(message).help("give fewer values to the settings that are not plain numbers")
}

/// The axes of a table, and for each the nodes of those of its values that change the settings.
pub fn read_axes(table: &Node, problems: &mut Problems) -> Option<(Vec<SweepAxis>, Vec<Vec<Node>>)> {
    let nodes = axis_nodes(problems.keep(table.table())?);
    if nodes.is_empty() {
        return problems.keep(Err(table.place.problem("the sweep has no axis").help(
            "name a setting and its values: eta = [0.1, 0.2] under [sweep], or eta=0.1,0.2 on the command line",
        )));
    }
    let all_written: Vec<_> = nodes.iter().map(|node| written(node, problems)).collect();
    let all_written: Vec<_> = all_written.into_iter().collect::<Option<_>>()?;
    let sizes: Vec<_> = all_written
        .iter()
        .map(|written| match written {
            Written::Range(range) => range.count(),
            Written::List(items) => items.len() as f64,
        })
        .collect();
    let runs: f64 = sizes.iter().product();
    if runs > limits::RUNS as f64 {
        let factors: Vec<_> = sizes.into_iter().map(shortest).collect();
        let message = format!(
            "the sweep has {} runs ({}), and the limit is {}",
            shortest(runs),
            factors.join(" × "),
            limits::RUNS
        );
        return problems
            .keep(Err(table.place.problem(message).help("use a coarser grid, then a finer one around what it shows")));
    }

    let read: Vec<_> =
        nodes.iter().zip(all_written).map(|(node, written)| problems.keep(axis(node, written))).collect();
    let (axes, choices): (Vec<_>, Vec<_>) = read.into_iter().collect::<Option<Vec<_>>>()?.into_iter().unzip();
    let count: usize = choices.iter().map(Vec::len).product();
    if count > limits::METHODS {
        return problems.keep(Err(too_many_methods(&table.place, count as f64)));
    }
    Some((axes, choices))
}

pub(super) fn idle_axes(table: &Node, methods: &[Method]) -> Vec<Problem> {
    let nodes = axis_nodes(table.table().unwrap_or_default());
    nodes.iter().filter_map(|node| Some(idle_problem(node, &why_always_idle(&node.key, methods)?))).collect()
}
