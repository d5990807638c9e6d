//! Answering questions with trained weights.

use super::coding::Coding;
use super::transform::Transform;
use crate::base::error::{Problem, Result, counted};
use crate::data::csv_text::{Line, escaped};
use crate::data::{Schema, unique_names};
use crate::math::neuron::{NeuronKind, Outputs};
use crate::math::parameter::ParameterValues;
use crate::math::real::{Lanes, Real};

/// A trained neuron, or one for each class: what `model.toml` holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub(crate) neuron: NeuronKind,
    pub(crate) keys: ParameterValues<f64>,
    /// Whether x₀ = 1 is put before the inputs.
    pub(crate) bias: bool,
    pub(crate) schema: Schema,
    pub(crate) transform: Transform,
    pub(crate) coding: Coding,
    /// As trained, that is, on transformed inputs. One vector for each neuron.
    pub(crate) weights: Vec<Vec<f64>>,
}

/// What a model says about one sample.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answer {
    /// The output of each neuron; for continuous targets, in the targets' own units.
    pub y: Vec<f64>,
    /// A position in [`Model::classes`], where there are classes.
    pub class: Option<usize>,
}

impl Answer {
    #[inline]
    pub(crate) fn write<'a>(&self, line: &'a mut Vec<u8>, class_cells: &[Vec<u8>]) -> &'a mut Vec<u8> {
        self.class.iter().fold(line.numbers(&self.y), |line, &class| line.raw(&class_cells[class]))
    }
}

impl Model {
    /// The inputs' names.
    pub fn inputs(&self) -> &[String] {
        &self.schema.inputs
    }

    /// The classes' names; empty if the model approximates a value.
    pub fn classes(&self) -> &[String] {
        self.coding.names()
    }

    /// The outputs that say most about an answer: that of its class's neuron, or one for each of several targets.
    pub fn telling_outputs<'a>(&self, answer: &'a Answer) -> &'a [f64] {
        match answer.class.filter(|_| answer.y.len() > 1 && self.coding.several().is_empty()) {
            Some(class) => &answer.y[class..=class],
            None => &answer.y,
        }
    }

    /// The answer for inputs in the data file's own units.
    pub fn predict(&self, inputs: &[f64]) -> Result<Answer> {
        if inputs.len() != self.inputs().len() {
            let message =
                format!("the neuron takes {}, but got {}", counted(self.inputs().len(), "input"), inputs.len());
            return Err(Problem::new(message).into());
        }
        let mut x = inputs.to_vec();
        self.schema.apply_scale(&mut x);
        Ok(self.answer(&x))
    }

    /// The answer for inputs that are already scaled.
    pub(crate) fn answer(&self, x: &[f64]) -> Answer {
        let mut only = Answer::default();
        self.answer_each(x, |_, answer| only.clone_from(answer));
        only
    }

    /// Calls `take` with each row of `x` and its answer.
    pub(crate) fn answer_each(&self, x: &[f64], mut take: impl FnMut(&[f64], &Answer)) {
        let (mut row, mut answer) = (Vec::new(), Answer::default());
        0.0.compiled(
            #[inline(always)]
            || {
                for x in x.chunks_exact(self.schema.inputs.len()) {
                    let class = self.respond(x, &mut row, &mut answer.y);
                    answer.class = class.map(|class| class as usize);
                    take(x, &answer);
                }
            },
        );
    }

    /// The whole way from inputs to outputs, with the class's position. `row` is scratch space.
    #[inline(always)]
    pub(super) fn respond<R: Real>(&self, x: &[R], row: &mut Vec<R>, y: &mut Vec<R>) -> Option<R> {
        let zero = x[0].constant(0.0);
        let keys = [zero + self.keys[0], zero + self.keys[1], zero + self.keys[2]];
        row.clear();
        self.transform.apply(x, self.bias, row);
        let (width, mut best, mut class) = (row.len(), (zero, zero), zero);
        y.clear();
        for (position, weights) in self.weights.iter().enumerate() {
            row.truncate(width);
            row.extend(weights.iter().map(|&w| zero.constant(w)));
            let response = self.neuron.answer(&row[width..], &row[..width], &keys);
            // Saturated and two-level outputs tie; then the weighted sum tells which is the surer.
            let better = best.0.below(response.y) | (best.0.equals(response.y) & best.1.below(response.u));
            let better = if position == 0 { !zero.never() } else { better };
            best = (R::select(better, response.y, best.0), R::select(better, response.u, best.1));
            class = R::select(better, zero + position as f64, class);
            y.push(response.y);
        }
        match self.coding {
            Coding::Classes { .. } if self.neuron.about().outputs == Outputs::Winner => Some(y[0] - 1.0),
            Coding::Classes { threshold, .. } if y.len() == 1 => Some(zero.one_if(y[0].at_least(zero + threshold))),
            Coding::Classes { threshold, ref outputs, .. } if !outputs.is_empty() => {
                Some(y.iter().fold(zero, |class, y| class + class + zero.one_if(y.at_least(zero + threshold))))
            }
            Coding::Classes { .. } => Some(class),
            Coding::Columns { ref outputs } => {
                y.iter_mut().zip(outputs).for_each(|(y, own)| *y = (*y - own.offset) / own.factor);
                None
            }
            Coding::Values { offset, factor } => {
                y[0] = (y[0] - offset) / factor;
                None
            }
        }
    }

    /// The weights of one neuron in the data's own units.
    pub(crate) fn own_weights(&self, neuron: usize) -> Vec<f64> {
        let mut weights = self.weights[neuron].clone();
        self.transform.to_own_units(&mut weights);
        weights
    }

    /// The columns of answers: the inputs, each `y`, `class` where there are classes, and `more`.
    pub(crate) fn write_header<'a>(&self, line: &'a mut Vec<u8>, more: &[String]) -> &'a mut Vec<u8> {
        let class = self.coding.threshold().map(|_| "class".into());
        line.texts(unique_names([self.inputs(), &self.output_columns(), class.as_slice(), more].concat()))
    }

    /// The classes' names as CSV cells.
    pub(crate) fn class_cells(&self) -> Vec<Vec<u8>> {
        self.classes().iter().map(|class| escaped(class)).collect()
    }

    /// `y`, or `y_<name>` for the neuron of each class or target.
    fn output_columns(&self) -> Vec<String> {
        match self.weights.len() {
            1 => vec!["y".into()],
            _ => self.coding.neuron_names().iter().map(|name| format!("y_{name}")).collect(),
        }
    }
}
