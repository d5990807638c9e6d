//! The value of `stop`: one rule, or several of which any ends the training.

use super::node::{Node, NodeValue};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::data::number;
use crate::math::parameter::Allowed;
use crate::math::train::{OtherStop, Stop};

/// `"gradient"`, `"error or gradient < 1e-4"`, or the same as a list.
#[derive(Clone, Debug, PartialEq)]
pub struct StopChoice {
    /// The one that `eps` belongs to, if it belongs to any.
    pub first: Stop,
    pub threshold: Option<f64>,
    pub others: Vec<OtherStop>,
}

impl StopChoice {
    pub(super) fn read(node: &Node) -> Result<Self, Problem> {
        let mut rules: Vec<OtherStop> = Vec::new();
        for item in node.items() {
            for text in item.to_word().split(" or ") {
                let rule = read_rule(item, text)?;
                if rules.iter().any(|known| known.rule == rule.rule) {
                    let message = format!("`stop` names the rule `{}` twice", rule.rule.name());
                    return Err(item.place.problem(message).help("keep one of the two"));
                }
                rules.push(rule);
            }
        }
        // The budget of cycles ends every training, so beside another rule it says nothing.
        if rules.len() > 1 {
            rules.retain(|own| own.rule != Stop::Cycles);
        }
        rules.sort_by_key(|own| (!own.rule.has_threshold(), own.threshold.is_some()));
        let (first, others) = rules.split_first().ok_or_else(|| node.wrong("at least one rule", "\"gradient\""))?;
        Ok(Self { first: first.rule, threshold: first.threshold, others: others.into() })
    }
}

fn read_rule(node: &Node, text: &str) -> Result<OtherStop, Problem> {
    let (name, written) = text.split_once('<').map_or((text, None), |(name, written)| (name, Some(written.trim())));
    let rule: Stop = node.with(NodeValue::Text(name.trim().into())).choice()?;
    let threshold = |written| match number(written).filter(|&value| Allowed::Positive.admits(value)) {
        _ if !rule.has_threshold() => {
            Err(node.place.problem(format!("the rule `{}` has no threshold", rule.name())).help("remove the number"))
        }
        Some(threshold) => Ok(threshold),
        None => Err(node.wrong("rules with thresholds above 0", "\"error < 0.01 or gradient < 1e-4\"")),
    };
    Ok(OtherStop { rule, threshold: written.map(threshold).transpose()? })
}
