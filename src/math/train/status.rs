//! What became of a training.

use crate::base::choice::choices;

/// Why the loop ended, before anyone has asked whether the neuron learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Diverged,
    Met,
    Stuck,
    Spent { rose_lately: bool },
}

choices! {
    /// What became of a training, from the best to the worst.
    pub enum Status {
        /// The stop rule was met.
        Converged = "converged",
        /// The cycles asked for are done.
        Finished = "finished",
        /// The budget is spent.
        OutOfCycles = "out-of-cycles",
        /// The budget is spent, and E rose in one of the last ten cycles.
        Oscillating = "oscillating",
        /// It stopped without having learned.
        Stalled = "stalled",
        /// A weight or E stopped being finite.
        Diverged = "diverged",
    }
}

impl Status {
    /// Whether the run did what its stop rule asked.
    pub fn is_success(self) -> bool {
        self <= Self::Finished
    }
}
