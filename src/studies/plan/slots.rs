//! A neuron's weights: how many there are, which are free, and what a spec calls them.

use crate::base::error::{Problem, counted};

#[derive(Clone, PartialEq)]
pub struct WeightSlots {
    /// The number of the first weight: 0, or 1 where there is no w₀.
    pub first: usize,
    /// The weights of one unit.
    pub width: usize,
    /// More than 1 where units compete.
    pub units: usize,
    /// The positions of the weights that learn.
    pub free: Vec<usize>,
    /// What each neuron or unit adds to the names of its weights.
    owners: Vec<String>,
}

impl WeightSlots {
    /// `classes` are those that have a neuron each, if there are several.
    pub fn new(has_w0: bool, width: usize, units: usize, classes: &[String]) -> Self {
        let owners = match (units, classes) {
            (1, []) => vec![String::new()],
            (1, _) => classes.iter().map(|class| format!("_{class}")).collect(),
            _ => (1..=units).map(|unit| format!("_unit{unit}")).collect(),
        };
        Self { first: usize::from(!has_w0), width, units, free: (0..width * units).collect(), owners }
    }

    /// Weights in one neuron.
    #[inline]
    pub fn count(&self) -> usize {
        self.width * self.units
    }

    /// Where `w<number>` is in the weight vector.
    #[inline]
    pub fn position_of(&self, number: usize) -> Option<usize> {
        number.checked_sub(self.first).filter(|&position| position < self.width && self.units == 1)
    }

    pub fn no_such_weight(&self, number: usize) -> Problem {
        let inputs = self.first + self.width - 1;
        let reason = if number == 0 {
            "the neuron has no bias".into()
        } else {
            format!("the data has {}", counted(inputs, "input"))
        };
        let range = if self.first == inputs {
            format!("only weight is w{inputs}")
        } else {
            format!("weights are w{} to w{inputs}", self.first)
        };
        Problem::new(format!("there is no weight w{number}: {reason}")).help(format!("remove it; the neuron's {range}"))
    }

    /// The spec's key for the weight at this position.
    pub fn key(&self, position: usize) -> String {
        format!("w{}", self.first + position)
    }

    /// The weights of one neuron, whichever it is.
    pub fn own_names(&self) -> Vec<String> {
        if self.units > 1 { self.names() } else { (0..self.width).map(|j| self.key(j)).collect() }
    }

    /// The columns of all neurons' weights: `w0`, or `w0_<class>`, or `w1_unit2`.
    pub fn names(&self) -> Vec<String> {
        self.owners
            .iter()
            .flat_map(|owner| (0..self.width).map(move |j| format!("w{}{owner}", self.first + j)))
            .collect()
    }
}
