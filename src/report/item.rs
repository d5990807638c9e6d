//! An experiment and what came of it.

use crate::spec::Experiment;
use crate::studies::Study;

#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub experiment: &'a Experiment,
    pub study: &'a dyn Study,
}
