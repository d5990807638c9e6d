//! A number that computes nothing and records what is done to it. The report's script replays the
//! record, so the page answers with the neuron's own formula, whatever a student has changed in it.

use std::cell::RefCell;
use std::ops::{Add, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use serde::Serialize;

use super::traits::{Fraction, Real};

/// One step of a formula. Operands are the positions of earlier steps.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Operation {
    Argument(usize),
    Constant(f64),
    Add(usize, usize),
    Sub(usize, usize),
    Mul(usize, usize),
    Div(usize, usize),
    Abs(usize),
    Sqrt(usize),
    Exp(usize),
    Tanh(usize),
    Below(usize, usize),
    AtLeast(usize, usize),
    Equals(usize, usize),
    And(usize, usize),
    Or(usize, usize),
    Not(usize),
    Select(usize, usize, usize),
}

#[derive(Default)]
pub struct Tape(RefCell<Vec<Operation>>);

#[derive(Clone, Copy)]
pub struct Symbol<'a> {
    tape: &'a Tape,
    pub step: usize,
}

impl Tape {
    pub fn record(&self, operation: Operation) -> Symbol<'_> {
        let mut steps = self.0.borrow_mut();
        steps.push(operation);
        Symbol { tape: self, step: steps.len() - 1 }
    }

    pub fn into_steps(self) -> Vec<Operation> {
        self.0.into_inner()
    }
}

macro_rules! operator {
    ($($trait:ident $method:ident $operation:ident),*) => {$(
        impl $trait for Symbol<'_> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                self.tape.record(Operation::$operation(self.step, other.step))
            }
        }

        impl $trait<f64> for Symbol<'_> {
            type Output = Self;

            fn $method(self, other: f64) -> Self {
                self.$method(self.constant(other))
            }
        }
    )*};
}
operator!(Add add Add, Sub sub Sub, Mul mul Mul, Div div Div, BitAnd bitand And, BitOr bitor Or);

impl Neg for Symbol<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Not for Symbol<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self.tape.record(Operation::Not(self.step))
    }
}

impl Real for Symbol<'_> {
    type Mask = Self;

    fn constant(self, value: f64) -> Self {
        self.tape.record(Operation::Constant(value))
    }

    fn mul_add(self, a: Self, b: Self) -> Self {
        self * a + b
    }

    fn abs(self) -> Self {
        self.tape.record(Operation::Abs(self.step))
    }

    fn sqrt(self) -> Self {
        self.tape.record(Operation::Sqrt(self.step))
    }

    fn exp(self) -> Fraction<Self> {
        Fraction {
            factors: [self.tape.record(Operation::Exp(self.step)), self.constant(1.0)],
            denominator: self.constant(1.0),
        }
    }

    fn tanh(self) -> Self {
        self.tape.record(Operation::Tanh(self.step))
    }

    fn below(self, other: Self) -> Self {
        self.tape.record(Operation::Below(self.step, other.step))
    }

    fn at_least(self, other: Self) -> Self {
        self.tape.record(Operation::AtLeast(self.step, other.step))
    }

    fn equals(self, other: Self) -> Self {
        self.tape.record(Operation::Equals(self.step, other.step))
    }

    fn select(condition: Self, then: Self, otherwise: Self) -> Self {
        condition.tape.record(Operation::Select(condition.step, then.step, otherwise.step))
    }
}
