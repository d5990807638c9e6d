//! The values of settings that are more than a name or a number.

use std::sync::Arc;

use super::node::{Node, NodeValue, find};
use crate::base::choice::{Choice, choices};
use crate::base::error::{Located, Problem, quoted, suggestion};
use crate::base::limits;
use crate::data::Expression;
use crate::math::parameter::Allowed;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{RateFormula, Schedule};

choices! {
    /// What a sweep or a comparison looks for.
    pub enum Objective {
        Cost = "cost",
        Error = "error",
        Control = "control",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ScheduleChoice {
    pub kind: Schedule,
    pub formula: Option<RateFormula>,
}

impl ScheduleChoice {
    pub(super) fn names() -> Vec<&'static str> {
        Schedule::ALL.iter().filter(|&&kind| kind != Schedule::Formula).map(|kind| kind.name()).collect()
    }

    pub(super) fn read(node: &Node) -> Result<Self, Problem> {
        Self::parse(&node.to_word()).map_err(|problem| node.place.locate(problem))
    }

    fn parse(text: &str) -> Result<Self, Problem> {
        let named = Self::names();
        if let Some(kind) = Schedule::named(text).filter(|_| named.contains(&text)) {
            return Ok(Self { kind, formula: None });
        }
        let is_word = text.chars().all(|character| character.is_alphabetic() || "-_ ".contains(character));
        let expression = Expression::parse_in(text, &[&["t"], &["T"]]).map_err(|problem| match is_word {
            true => Problem::new(format!("{} is neither a schedule nor a formula in t and T", quoted(text)))
                .help(suggestion(text, &named)),
            false => problem,
        })?;
        let factor = Arc::new(move |t, total| expression.evaluate(&[t, total]));
        Ok(Self { kind: Schedule::Formula, formula: Some(RateFormula { text: text.into(), factor }) })
    }
}

/// `adam`, `adam+cosine`, or `cosine`, which is short for `constant+cosine`.
#[derive(Clone, Debug, PartialEq)]
pub struct StrategyChoice {
    pub kind: StrategyKind,
    pub schedule: Option<ScheduleChoice>,
}

impl StrategyChoice {
    /// Those that are one word, in the order that the manual lists them.
    pub fn names() -> Vec<&'static str> {
        let mut names = StrategyKind::names();
        names.splice(2..2, Schedule::ALSO_STRATEGIES.map(Choice::name));
        names
    }

    pub(super) fn read(node: &Node) -> Result<Self, Problem> {
        let word = node.to_word();
        let (name, schedule) = match word.split_once('+') {
            Some((name, schedule)) => (name.trim(), Some(schedule.trim())),
            None if Schedule::ALSO_STRATEGIES.map(Choice::name).contains(&word.as_str()) => {
                ("constant", Some(word.as_str()))
            }
            None => (word.as_str(), None),
        };
        let kind = StrategyKind::named(name).ok_or_else(|| {
            let help = match Schedule::named(name) {
                Some(_) => format!("it is a schedule, which follows a strategy: write constant+{name} or adam+{name}"),
                None => suggestion(name, &Self::names()),
            };
            node.place.problem(format!("{} is not a value of `{}`", quoted(name), node.key)).help(help)
        })?;
        let schedule = schedule.map(ScheduleChoice::parse).transpose().map_err(|problem| node.place.locate(problem))?;
        Ok(Self { kind, schedule })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClassWeight {
    Equal,
    /// n / (classes × the class's samples)
    Balanced,
    /// In the order of the classes.
    Listed(Vec<f64>),
    /// A class that is not named has the weight 1.
    Named(Vec<(String, f64)>),
}

impl ClassWeight {
    pub(super) fn read(node: &Node) -> Result<Self, Problem> {
        let weight = |node: &Node| node.number(Allowed::Between(1e-12, 1e12));
        match &node.value {
            NodeValue::Bool(false) => Ok(Self::Equal),
            NodeValue::Text(text) if text == "none" => Ok(Self::Equal),
            NodeValue::Text(text) if text == "balanced" => Ok(Self::Balanced),
            NodeValue::List(_) => node.each(weight).map(Self::Listed),
            NodeValue::Table(nodes) => nodes
                .iter()
                .map(|node| Ok((node.key.clone(), weight(node)?)))
                .collect::<Result<_, _>>()
                .map(Self::Named),
            _ => Err(node.wrong("\"balanced\", or a number for each class", "{ healthy = 1, ill = 5 }")),
        }
    }
}

/// None unless `control` asks for cross-validation.
pub(super) fn folds(control: &Node) -> Option<Result<Located<usize>, Problem>> {
    let nodes = control.table().ok()?;
    let count = find(nodes, "folds")?;
    Some(match nodes.iter().find(|node| node.key != "folds") {
        Some(other) => Err(other
            .key_place
            .problem(format!(
                "`folds` takes its control samples from the data, so {} cannot go with it",
                quoted(&other.key)
            ))
            .help("keep one of the two")),
        None => count.whole(2, limits::FOLDS).map(|folds| count.located(folds as usize)),
    })
}

/// The 3 of `w3`.
pub fn weight_number(key: &str) -> Option<usize> {
    let digits = key.strip_prefix('w')?;
    digits.parse().ok().filter(|number: &usize| number.to_string() == digits)
}

pub(super) fn frozen_weight(node: &Node) -> Result<Located<usize>, Problem> {
    let number = weight_number(&node.to_word()).ok_or_else(|| node.wrong("a list of weights", "[\"w0\"]"))?;
    Ok(node.located(number))
}
