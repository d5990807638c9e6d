//! Specs: parsed and checked once, so that nothing after this module meets a mistake in one.

mod axes;
mod data;
mod declaration;
mod defaults;
mod document;
mod experiment;
mod fields;
mod figures;
mod flags;
mod method;
mod node;
mod prose;
mod range;
mod reference;
mod relevance;
mod repair;
mod settings;
mod shapes;
mod spelling;
mod stop;
#[cfg(test)]
mod tests;
mod values;

pub use axes::{SweepAxis, axis_numbers, read_axes};
pub(crate) use declaration::keys;
pub use declaration::{Form, Key};
pub use defaults::Defaults;
pub use document::Spec;
pub use experiment::{Experiment, ExperimentKeys, StudyReader, StudyTable, Work};
pub use fields::{Fields, Problems};
pub use figures::{FigureKind, FigureSpec};
pub use flags::{Flags, last_of_each_key, setting};
pub use node::{Node, NodeValue, canonical, find};
pub use prose::Published;
pub use range::log_spaced;
pub use reference::reference;
pub use relevance::{idle_problem, why_idle};
pub use settings::{DECLARED, Knob, Settings};
pub use values::{ClassWeight, Objective, StrategyChoice, weight_number};
