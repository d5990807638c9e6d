//! The conclusion of an experiment.

use super::Item;
use crate::present::lang::Lang;
use crate::present::page::{Block, Remark, Tone};
use crate::studies::{Study, compare, single, sweep};

/// The first is the lead. Empty for a section without training.
pub fn remarks(item: &Item, lang: Lang) -> Vec<Remark> {
    match item.study {
        Study::Untrained(_) => Vec::new(),
        Study::Single(training) => single::conclusion::remarks(training, lang),
        Study::Sweep(swept) => sweep::section::remarks(&item.experiment.name, swept, lang),
        Study::Comparison(compared) => compare::section::remarks(compared, lang),
    }
}

pub(super) fn block(item: &Item, lang: Lang) -> Option<Block> {
    let tone = match item.study {
        Study::Single(training) if !training.result.status.is_success() => Tone::Bad,
        Study::Single(training) if training.result.misclassified.is_none_or(|wrong| wrong == 0) => Tone::Good,
        _ => Tone::Plain,
    };
    let mut remarks = remarks(item, lang).into_iter();
    Some(Block::Conclusion { tone, lead: remarks.next()?.text, remarks: remarks.collect() })
}
