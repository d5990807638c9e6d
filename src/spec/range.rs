//! Ranges of numbers. Both ends are kept, and the values are the decimals that a person would type.

use super::declaration::{Key, keys};
use super::fields::{Fields, Problems};
use super::node::{Node, NodeValue};
use crate::base::digits::{decade, shortest, significant, to_multiple};
use crate::base::error::Problem;
use crate::base::limits;
use crate::base::statistics::spaced;
use crate::math::parameter::Allowed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RangeSteps {
    Count(usize),
    Log(usize),
    Step(f64),
}

#[derive(Clone, Copy, Debug)]
pub struct Range {
    pub from: f64,
    pub to: f64,
    pub spacing: RangeSteps,
}

pub fn log_spaced(from: f64, to: f64, count: usize, digits: usize) -> impl Iterator<Item = f64> {
    spaced(libm::log10(from), libm::log10(to), count).map(move |power| significant(libm::pow(10.0, power), digits))
}

pub const RANGE_KEYS: &[Key] = keys! {
    /// Its ends, both included. Alone, they give the whole numbers between them.
    from, to;
    /// One of the two. The last step may be short.
    count, step;
    /// Spaces `count` values logarithmically.
    log = "`false`";
};

impl Range {
    pub fn read(node: &Node, problems: &mut Problems) -> Option<Self> {
        let mut fields = Fields::of(node, "in a range", RANGE_KEYS, problems)?;
        let bounded = |node: &Node| node.number(Allowed::Between(-1e300, 1e300));
        let (from, to) = (fields.require(node, "from", "0", bounded), fields.require(node, "to", "1", bounded));
        let (count, step) = (fields.node("count"), fields.node("step"));
        let log = fields.read("log", Node::truth).unwrap_or(false);
        fields.finish();
        let (from, to) = (from?, to?);
        let spacing = problems.keep(match (count, step) {
            _ if log && (from <= 0.0 || to <= 0.0) => Err(node
                .place
                .problem("a logarithmic range must lie above 0")
                .help("begin at a small positive number, such as 0.001")),
            (Some(count), None) => count
                .whole(1 + u64::from(from != to), u64::MAX >> 11)
                .map(|count| if log { RangeSteps::Log(count as usize) } else { RangeSteps::Count(count as usize) }),
            (None, Some(step)) if !log => step.number(Allowed::Positive).map(RangeSteps::Step),
            (None, None) if !log && from.fract() == 0.0 && to.fract() == 0.0 && (to - from).abs() > 1.0 => {
                Ok(RangeSteps::Step(1.0))
            }
            _ => Err(node
                .place
                .problem("a range needs either `count` or `step`, and a logarithmic one `count`")
                .help("for example { from = 0, to = 1, count = 11 }, or 0..1:11 on the command line")),
        })?;
        Some(Self { from, to, spacing })
    }

    /// `0..10:101`, `0.001..1:31:log`, `0..1:step=0.1` or `0..49`, as the table that it stands for.
    pub fn table_from_text(node: &Node, text: &str) -> Option<Node> {
        let (from, rest) = text.split_once("..")?;
        let mut parts = rest.split(':');
        let entry = |key: &str, value| Node { key: key.into(), ..node.with(value) };
        let number = |key: &str, text: &str| Some(entry(key, NodeValue::Number(text.trim().parse().ok()?)));
        let mut table = vec![number("from", from)?, number("to", parts.next()?)?];
        for part in parts {
            table.push(match part.strip_prefix("step=") {
                _ if part == "log" => entry("log", NodeValue::Bool(true)),
                Some(step) => number("step", step)?,
                None => number("count", part)?,
            });
        }
        let repeated = (1..table.len()).any(|at| table[..at].iter().any(|earlier| earlier.key == table[at].key));
        (!repeated).then(|| node.with(NodeValue::Table(table)))
    }

    /// Known without listing the values, so that a huge grid is refused at once.
    pub fn count(&self) -> f64 {
        match self.spacing {
            RangeSteps::Count(count) | RangeSteps::Log(count) => count as f64,
            RangeSteps::Step(step) => {
                let steps = (self.to - self.from).abs() / step;
                // Rounding must not add a step; a last step that is really short is kept, for the end's sake.
                (if (steps - steps.round()).abs() < 1e-9 * steps { steps.round() } else { steps.ceil() }) + 1.0
            }
        }
    }

    pub fn values(&self) -> Result<Vec<f64>, Problem> {
        let (Self { from, to, .. }, count) = (*self, self.count());
        if count > limits::AXIS_VALUES as f64 {
            return Err(Problem::new(format!(
                "this range has {} values, and the limit for one axis is {}",
                shortest(count),
                limits::AXIS_VALUES
            ))
            .help("use fewer values"));
        }
        // Fifteen digits of the larger end: more than anyone types, fewer than rounding can disturb.
        let last_digit = (decade(from.abs().max(to.abs())) - 14).max(-300);
        let (count, typed) =
            (
                count as usize,
                |value: f64| if value.fract() == 0.0 { value + 0.0 } else { to_multiple(value, last_digit) },
            );
        let mut values: Vec<_> = match self.spacing {
            RangeSteps::Count(_) => spaced(from, to, count).map(typed).collect(),
            RangeSteps::Log(_) => log_spaced(from, to, count, 12).collect(),
            RangeSteps::Step(step) => {
                (0..count).map(|index| typed(from + step.copysign(to - from) * index as f64)).collect()
            }
        };
        (values[0], values[count - 1]) = (from, to);
        Ok(values)
    }
}
