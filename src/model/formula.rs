//! A model's answer as a list of arithmetic steps, for the report's script.

use serde::Serialize;

use super::trained::Model;
use crate::math::real::{Operation, Tape};

#[derive(Serialize)]
pub struct Formula {
    steps: Vec<Operation>,
    /// The steps that give each output, and the one that gives the class's position.
    y: Vec<usize>,
    class: Option<usize>,
}

impl Model {
    /// The arguments are the inputs, already scaled.
    pub(crate) fn formula(&self) -> Formula {
        let tape = Tape::default();
        let x: Vec<_> = (0..self.inputs().len()).map(|j| tape.record(Operation::Argument(j))).collect();
        let mut y = Vec::new();
        let class = self.respond(&x, &mut Vec::new(), &mut y).map(|class| class.step);
        let y = y.iter().map(|y| y.step).collect();
        Formula { steps: tape.into_steps(), y, class }
    }
}
