//! What became of a training.

use crate::base::choice::choices;

/// Why the loop ended, before anyone has asked whether the neuron learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// A weight or E stopped being finite.
    Diverged,
    /// The stop rule was met.
    Met,
    /// No step lowers E any more.
    Stuck,
    /// The budget is spent.
    Spent,
}

choices! {
    /// How a training ended, from the best to the worst. How well it fits is another question.
    pub enum Status {
        /// The stop rule was met.
        Converged = "converged",
        /// Under `stop = "cycles"`, they are done, or no step lowers E any more.
        Finished = "finished",
        /// The budget is spent.
        OutOfCycles = "out-of-cycles",
        /// The budget is spent, and E rose in one of the last ten cycles.
        Oscillating = "oscillating",
        /// It stopped short of a better fit.
        Stalled = "stalled",
        /// A weight or E stopped being finite, or E grew a thousandfold.
        Diverged = "diverged",
    }
}

impl Status {
    /// Whether the run did what its stop rule asked.
    pub fn is_success(self) -> bool {
        self <= Self::Finished
    }
}
