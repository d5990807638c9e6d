//! Generated samples of a typed function.

use super::expression::Expression;
use crate::base::digits::{decade, shortest, to_multiple};
use crate::base::error::{Located, Problem};
use crate::base::limits;
use crate::base::random::Random;
use crate::data::labels::Labels;

#[derive(Clone, Debug, PartialEq)]
pub struct Function {
    pub text: Located<String>,
    pub expression: Expression,
    /// One for each input.
    pub ranges: Vec<[f64; 2]>,
    pub count: usize,
    /// The standard deviation of what is added to each target.
    pub noise: f64,
}

impl Function {
    pub fn is_random(&self) -> bool {
        self.noise > 0.0 || self.ranges.len() > 1
    }

    /// Training samples of one input are evenly spaced; all others, and `fresh` ones, lie at random.
    pub fn generate(&self, fresh: Option<usize>, random: &mut Random) -> Result<(Vec<f64>, Labels), Problem> {
        let (count, even) = (fresh.unwrap_or(self.count), fresh.is_none() && self.ranges.len() == 1);
        let (mut x, mut values) = (Vec::new(), Vec::new());
        for k in 0..count {
            let first = x.len();
            for &[low, high] in &self.ranges {
                let share = if even { k as f64 / (count.max(2) - 1) as f64 } else { random.unit() };
                x.push(to_multiple(low + (high - low) * share, decade(high - low) - 9).clamp(low, high));
            }
            let value = self.expression.evaluate(&x[first..]);
            if value.is_nan() || value.abs() > limits::MAGNITUDE {
                let point: Vec<_> =
                    x[first..].iter().enumerate().map(|(j, &x)| format!("x{} = {}", j + 1, shortest(x))).collect();
                let message = format!("the function gives {} at {}", shortest(value), point.join(", "));
                return Err(self
                    .text
                    .place
                    .problem(message)
                    .help("choose a `range` on which it is defined and finite"));
            }
            values.push(if self.noise > 0.0 { value + self.noise * random.normal() } else { value });
        }
        Ok((x, Labels { values, words: Vec::new() }))
    }
}
