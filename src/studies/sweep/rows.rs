//! Making a sweep's runs, and writing `runs.csv`.

use rayon::prelude::*;

use super::grid::{FitMeasure, Grid, Variant};
use super::results::{RunRecord, SweepResults};
use crate::base::choice::Choice;
use crate::base::error::Result;
use crate::data::csv_text::{Line, escaped};
use crate::math::train::Numbers;
use crate::spec::SweepAxis;
use crate::studies::context::StudyContext;
use crate::studies::plan::{BatchOptions, ResultColumns, checkpoints};

/// Up to this many runs keep their learning curves; of more, the few that are drawn are run again.
const MOST_CURVES: usize = 256;

type ChoiceColumn = (&'static str, fn(&Variant) -> String);
type NumberColumn = (&'static str, fn(&Numbers) -> f64);

/// Settings with defaults that may differ from row to row.
const CHOICES: [ChoiceColumn; 6] = [
    ("mode", |variant| variant.method.mode.name().into()),
    ("rule", |variant| variant.method.rule.map_or("", Choice::name).into()),
    ("strategy", |variant| variant.method.strategy_name()),
    ("stop", |variant| variant.method.stop_name()),
    ("bias", |variant| (variant.slots.first == 0).to_string()),
    ("dataset.standardize", |variant| variant.standardizes.to_string()),
];
const NUMBERS: [NumberColumn; 3] =
    [("eta", |numbers| numbers.eta), ("eps", |numbers| numbers.eps), ("max_cycles", |numbers| numbers.max_cycles)];

pub fn axis_cell(axis: &SweepAxis, index: usize) -> Vec<u8> {
    if axis.numbers().is_some() { axis.word(index).into_bytes() } else { escaped(&axis.word(index)) }
}

/// The runs of one batch, in its order.
#[derive(Default)]
struct BatchRows {
    rows: Vec<usize>,
    csv: Vec<u8>,
    line_ends: Vec<usize>,
    records: Vec<RunRecord>,
    controls: Vec<[f64; 2]>,
    curves: Vec<Vec<f64>>,
}

struct RowWriter<'a> {
    grid: &'a Grid<'a>,
    /// Each axis's cells, ready made; none for an axis too long to keep them.
    cells: Vec<Vec<Vec<u8>>>,
    choices: Vec<ChoiceColumn>,
    numbers: Vec<NumberColumn>,
    has_init: bool,
    columns: ResultColumns,
    measure: FitMeasure,
}

impl<'a> RowWriter<'a> {
    fn new(grid: &'a Grid<'a>) -> Self {
        let variants: Vec<_> = grid.possible().collect();
        let is_axis = |key: &str| grid.axes.iter().any(|axis| axis.key == key);
        let choices = CHOICES.into_iter().filter(|(key, of)| {
            let is_told = is_axis(key) || (*key == "strategy" && is_axis("schedule"));
            !is_told && variants.iter().any(|variant| of(variant) != of(variants[0]))
        });
        let follows_data = |key: &str, variant: &Variant| {
            !variant.settings.gives(key) && (key == "eta" || (key == "eps" && variant.numbers.eps != 0.001))
        };
        let numbers = NUMBERS.into_iter().filter(|(key, of)| {
            let differs = |variant: &&Variant| {
                of(&variant.numbers) != of(&variants[0].numbers) || (grid.defaults_vary() && follows_data(key, variant))
            };
            !is_axis(key) && variants.iter().any(differs)
        });
        let ranges: Vec<_> = variants.iter().filter_map(|variant| variant.default_init).collect();
        let init_follows_axis = grid.reseeding_axis.or(grid.parameter("b")).is_some();
        let ready_cells = |axis: &SweepAxis| {
            (0..axis.len()).take_while(|_| axis.len() <= 100_000).map(|index| axis_cell(axis, index)).collect()
        };
        Self {
            grid,
            cells: grid.axes.iter().map(ready_cells).collect(),
            choices: choices.collect(),
            numbers: numbers.collect(),
            has_init: !is_axis("init") && ranges.iter().any(|range| init_follows_axis || *range != ranges[0]),
            columns: ResultColumns::of(variants.iter().map(|variant| &variant.slots), grid.has_control_scores(), true),
            measure: grid.fit_measure(),
        }
    }

    fn header(&self) -> Vec<u8> {
        let mut line = Vec::new();
        line.texts(self.grid.axes.iter().map(|axis| &axis.key)).texts(self.choices.iter().map(|(key, _)| key));
        line.texts(self.numbers.iter().map(|(key, _)| key)).texts(self.has_init.then_some("init"));
        self.columns.write_header(&mut line);
        line
    }

    fn run(&self, rows: &[usize], options: BatchOptions) -> Result<BatchRows> {
        let Some(((plan, batch), variant)) = self.grid.run(rows, options)?.zip(self.grid.variant(rows[0])) else {
            options.progress.advance(rows.len() as u64);
            return Ok(BatchRows::default());
        };
        let (placing, mut choices) = (self.columns.placing(&plan.slots), Vec::new());
        choices.texts(self.choices.iter().map(|(_, of)| of(variant)));
        let mut out =
            BatchRows { rows: rows.to_vec(), csv: Vec::with_capacity(rows.len() * 160), ..BatchRows::default() };
        for (&row, run) in rows.iter().zip(batch.runs()) {
            for (at, (axis, cells)) in self.grid.axes.iter().zip(&self.cells).enumerate() {
                let index = self.grid.index(row, at);
                match axis.numbers() {
                    Some(numbers) if cells.is_empty() => out.csv.number(numbers[index]),
                    _ => out.csv.raw(&cells[index]),
                };
            }
            out.csv.extend_from_slice(&choices);
            self.numbers.iter().fold(&mut out.csv, |line, (_, of)| line.number(of(run.numbers)));
            if self.has_init {
                out.csv.maybe(
                    plan.init_range(run.numbers).filter(|_| plan.knobs.weights.contains(&None)).map(|[_, high]| high),
                );
            }
            self.columns.write(&mut out.csv, &run.result, run.weights, &placing);
            out.line_ends.push(out.csv.len());

            let fit = match self.measure {
                FitMeasure::Gap => run.gap,
                FitMeasure::Error => run.result.error,
                FitMeasure::Misfit => {
                    run.result.control.map_or(run.misfit, |control| control.misfit) / variant.scored_samples as f64
                }
            };
            out.records.push(RunRecord::of(&run.result, fit));
            out.controls.extend(
                run.result
                    .control
                    .map(|control| [control.error, control.misclassified.map_or(f64::INFINITY, |wrong| wrong as f64)]),
            );
            out.curves.extend((!run.curve.is_empty()).then(|| run.curve.to_vec()));
        }
        Ok(out)
    }
}

/// Writes some batches' lines in the order of their rows, and keeps their records.
fn collect(batches: Vec<BatchRows>, results: &mut SweepResults, context: StudyContext) -> Result<()> {
    if batches.iter().flat_map(|batch| &batch.rows).is_sorted() {
        batches.iter().try_for_each(|batch| context.append("runs.csv", &batch.csv))?;
    } else {
        let mut lines = Vec::new();
        for batch in &batches {
            let starts = std::iter::once(&0).chain(&batch.line_ends);
            lines.extend(
                batch
                    .rows
                    .iter()
                    .zip(starts.zip(&batch.line_ends))
                    .map(|(row, (&start, &end))| (row, &batch.csv[start..end])),
            );
        }
        lines.sort_unstable_by_key(|&(row, _)| row);
        context.append("runs.csv", &lines.into_iter().map(|(_, line)| line).collect::<Vec<_>>().concat())?;
    }
    for BatchRows { rows, records, controls, curves, .. } in batches {
        rows.iter().zip(records).for_each(|(&row, record)| results.records[row] = record);
        rows.iter().zip(controls).for_each(|(&row, control)| results.controls[row] = control);
        rows.iter().zip(curves).for_each(|(&row, curve)| results.curves[row] = curve);
    }
    Ok(())
}

pub fn run<'a>(grid: &'a Grid<'a>, context: StudyContext) -> Result<SweepResults<'a>> {
    let (runs, writer, plans) = (grid.runs(), RowWriter::new(grid), grid.plans());
    context.progress.begin(context.name, runs as u64);
    context.append("runs.csv", &writer.header())?;
    let kept = |is_kept: bool| if is_kept { runs } else { 0 };
    let mut results = SweepResults {
        grid,
        records: vec![RunRecord::LEFT_OUT; runs],
        controls: vec![[f64::INFINITY; 2]; kept(grid.has_control_scores())],
        curves: vec![Vec::new(); kept(runs <= MOST_CURVES)],
    };
    let checkpoints = checkpoints(if results.curves.is_empty() { 0 } else { u64::MAX });
    let options = BatchOptions {
        is_counted: true,
        checkpoints: &checkpoints,
        wants_misfit: writer.measure == FitMeasure::Misfit,
        wants_control: true,
        ..BatchOptions::aside(context.progress)
    };
    // Found now on all cores, or else every thread would search for it by itself.
    plans[0].reference(&plans[0].knobs.numbers, &plans[0].own_start()).is_learnable();

    // One wave is written while the next is trained.
    let size = plans.iter().map(|plan| plan.batch_size(runs)).min().unwrap_or(1);
    let wave = (size * 8 * rayon::current_num_threads()).max(2048);
    let mut unwritten = Vec::new();
    for first in (0..runs).step_by(wave) {
        let mut rows: Vec<_> = (first..runs.min(first + wave)).collect();
        // Smaller batches at the end leave no thread long alone.
        let is_last_of_many = first > 0 && first + wave >= runs;
        let batches = grid.batches(&mut rows, if is_last_of_many && size >= 1024 { size / 4 } else { size });
        let train =
            || batches.par_iter().with_max_len(1).map(|rows| writer.run(rows, options)).collect::<Result<Vec<_>>>();
        let (written, trained) = rayon::join(|| collect(unwritten, &mut results, context), train);
        unwritten = written.and(trained)?;
    }
    collect(unwritten, &mut results, context)?;
    Ok(results)
}
