//! The table of all experiments of a report.

use super::item::Item;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Cell, Table, anchor};
use crate::studies::TrainingRecord;
use crate::studies::single::tables::{heads, status_cell};

/// A line for each experiment.
pub fn overview(items: &[Item], lang: Lang) -> Vec<Block> {
    let link = |item: &Item| Cell {
        href: Some(format!("#{}", anchor(&item.experiment.name))),
        ..Cell::words(item.experiment.title.as_ref().unwrap_or(&item.experiment.name))
    };
    let (mut trainings, mut studies) = (Vec::new(), Vec::new());
    for item in items {
        if let Some(TrainingRecord { eta, result, .. }) = item.study.record() {
            let numbers = [
                lang.number(eta, 4),
                lang.count(result.cycles),
                lang.count(result.evaluations),
                lang.number(result.error, 4),
                result.misclassified.map_or("—".into(), |count| lang.count(count)),
            ];
            trainings.push([link(item), status_cell(result.status, lang)].into_iter().chain(heads(numbers)).collect());
        } else if let Some(lead) = item.study.remarks(lang).into_iter().next() {
            studies.push(vec![link(item), Cell::words(lead.text)]);
        }
    }
    let words = |ids: [&str; 2]| ids.map(|id| Cell::words(say!(lang, id))).to_vec();
    let numbers = [
        "η".into(),
        say!(lang, "head-cycles"),
        say!(lang, "head-evaluations"),
        "E".into(),
        say!(lang, "head-misclassified"),
    ];
    let tables = [
        Table {
            caption: say!(lang, "table-overview"),
            head: [words(["head-experiment", "head-status"]), heads(numbers)].concat(),
            rows: trainings,
            ..Table::default()
        },
        Table {
            caption: say!(lang, "table-studies"),
            head: words(["head-experiment", "head-finding"]),
            rows: studies,
            ..Table::default()
        },
    ];
    tables.into_iter().filter(|table| !table.rows.is_empty()).map(Block::Table).collect()
}
