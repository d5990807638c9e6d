//! `runs.csv` of a sweep.

use std::ops::Range;

use super::{Grid, Record};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::data::csv_text::{Line, escaped};
use crate::math::train::Numbers;
use crate::spec::Values;
use crate::studies::Plan;
use crate::studies::results::{Columns, Placing};

pub struct Rows {
    pub csv: Vec<u8>,
    pub records: Vec<Record>,
}

type ChoiceColumn = (&'static str, fn(&Plan) -> &'static str);
type NumberColumn = (&'static str, fn(&Numbers) -> f64);

/// Settings with defaults that may differ from row to row.
const CHOICES: [ChoiceColumn; 6] = [
    ("mode", |plan| plan.method.mode.name()),
    ("rule", |plan| plan.method.rule.map_or("", Choice::name)),
    ("strategy", |plan| plan.method.strategy.name()),
    ("stop", |plan| plan.method.stop.name()),
    ("bias", |plan| if plan.first == 0 { "true" } else { "false" }),
    ("dataset.standardize", |plan| if plan.prepared.transform.standardizes() { "true" } else { "false" }),
];
const NUMBERS: [NumberColumn; 3] =
    [("eta", |numbers| numbers.eta), ("eps", |numbers| numbers.eps), ("max_cycles", |numbers| numbers.max_cycles)];

pub struct Writer<'a> {
    grid: &'a Grid<'a>,
    /// Each axis's cells, ready made; none for an axis too long to keep them.
    cells: Vec<Vec<Vec<u8>>>,
    choices: Vec<ChoiceColumn>,
    numbers: Vec<NumberColumn>,
    has_init: bool,
    columns: Columns,
    placings: Vec<Placing>,
}

impl<'a> Writer<'a> {
    pub fn new(grid: &'a Grid<'a>) -> Self {
        let plans: Vec<_> = grid.plans.iter().flatten().collect();
        let is_axis = |key: &str| grid.axes.iter().any(|axis| axis.key == key);
        let choices =
            CHOICES.into_iter().filter(|(key, of)| !is_axis(key) && plans.iter().any(|plan| of(plan) != of(plans[0])));
        let resolved = |plan: &Plan| plan.numbers(&plan.knobs, 0);
        let follows_data = |key: &str, plan: &Plan| {
            !plan.settings.gives(key) && (key == "eta" || (key == "eps" && resolved(plan).eps != 0.001))
        };
        let numbers = NUMBERS.into_iter().filter(|(key, of)| {
            !is_axis(key)
                && plans.iter().any(|plan| {
                    of(&resolved(plan)) != of(&resolved(plans[0])) || (grid.defaults_vary() && follows_data(key, plan))
                })
        });
        let cell = |axis: &crate::spec::Axis, at| {
            if axis.numbers().is_some() { axis.word(at).into_bytes() } else { escaped(&axis.word(at)) }
        };
        let columns = Columns::of(plans.iter().copied());
        Self {
            grid,
            cells: grid
                .axes
                .iter()
                .map(|axis| (0..axis.len()).take_while(|_| axis.len() <= 100_000).map(|at| cell(axis, at)).collect())
                .collect(),
            choices: choices.collect(),
            numbers: numbers.collect(),
            has_init: !is_axis("init") && grid.default_init_varies(),
            placings: grid.plans.iter().map(|plan| columns.placing(plan.as_ref()?)).collect(),
            columns,
        }
    }

    pub fn header(&self) -> Vec<u8> {
        let mut line = Vec::new();
        line.texts(self.grid.axes.iter().map(|axis| &axis.key))
            .texts(self.choices.iter().map(|(key, _)| key))
            .texts(self.numbers.iter().map(|(key, _)| key));
        self.columns.write_header(line.texts(self.has_init.then_some("init")));
        line
    }

    pub fn run(&self, range: Range<usize>, done: &dyn Fn(u64)) -> Result<Rows, Problem> {
        let rows: Vec<_> = range.collect();
        let groups = self.grid.run(&rows, 0.0, done)?;
        let mut runs = vec![None; rows.len()];
        for group in &groups {
            group.positions.iter().enumerate().for_each(|(run, &position)| runs[position] = Some((group, run)));
        }
        let mut out = Rows { csv: Vec::with_capacity(rows.len() * 160), records: Vec::with_capacity(rows.len()) };
        for (&row, run) in rows.iter().zip(runs) {
            let Some(((group, run), plan)) = run.and_then(|run| Some((run, self.grid.plans[run.0.variant].as_ref()?)))
            else {
                out.records.push(Record { status: None, cycles: 0, evaluations: 0, error: f32::NAN });
                continue;
            };
            for (at, (axis, cells)) in self.grid.axes.iter().zip(&self.cells).enumerate() {
                let index = self.grid.index(row, at);
                match &axis.values {
                    Values::Numbers(_, numbers) if cells.is_empty() => out.csv.number(numbers[index]),
                    _ => out.csv.raw(&cells[index]),
                };
            }
            self.choices.iter().fold(&mut out.csv, |line, (_, of)| line.raw(of(plan).as_bytes()));
            self.numbers.iter().fold(&mut out.csv, |line, (_, of)| line.number(of(&group.batch.numbers[run])));
            if self.has_init {
                out.csv.maybe(group.reaches.get(run).copied().flatten());
            }
            let result = &group.batch.results[run];
            result.write(&mut out.csv, group.batch.weights(run), &self.placings[group.variant]);
            let narrow = |count: u64| count.try_into().unwrap_or(u32::MAX);
            out.records.push(Record {
                status: Some(result.status),
                cycles: narrow(result.cycles),
                evaluations: narrow(result.evaluations),
                error: result.error as f32,
            });
        }
        Ok(out)
    }
}
