//! What a run tells its caller about each experiment.

use crate::present::page::Remark;
use crate::report::{self, Item};
use crate::spec::Spec;
use crate::studies::Outcome;

/// One experiment of a report.
#[derive(Debug)]
pub struct Summary {
    /// Its name, which is also its folder's.
    pub name: String,
    /// The first sentence of its conclusion, in the report's language.
    pub lead: String,
    /// The findings and advice of its conclusion, one to a line.
    pub advice: Vec<String>,
    /// For a sweep or a comparison, a whole command that repeats the run which it recommends.
    pub command: Option<String>,
    /// Its numbers.
    pub outcome: Outcome,
}

impl Summary {
    /// `path` is the spec's.
    pub(crate) fn of(item: &Item, spec: &Spec, path: &str) -> Option<Self> {
        let mut remarks = item.study.remarks(spec.lang).into_iter();
        let line =
            |remark: Remark| [Some(remark.text), remark.command].into_iter().flatten().collect::<Vec<_>>().join(" ");
        Some(Self {
            name: item.experiment.name.clone(),
            lead: remarks.next()?.text,
            advice: remarks.filter(|remark| remark.is_advice).map(line).collect(),
            command: report::repeat_command(item, spec, path, false),
            outcome: item.study.outcome()?,
        })
    }
}
