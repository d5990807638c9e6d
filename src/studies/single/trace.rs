//! Training with every cycle written to `trace.csv`, and every trial to `trials.csv`, a part at a time.

use rayon::prelude::*;

use super::spacing::Spacing;
use super::tracer::{CYCLE_ERROR, ERROR, ETA, GRADIENT_SQUARED, Part, Tracer, WEIGHTS};
use crate::base::error::{Error, Result};
use crate::data::csv_text::Line;
use crate::math::engine::Finish;
use crate::math::train::Mode;
use crate::studies::context::StudyContext;
use crate::studies::course::{Thinner, TraceExcerpt, TraceRow};
use crate::studies::plan::Plan;

struct Writer<'a> {
    plan: &'a Plan,
    context: StudyContext<'a>,
    /// Each neuron's last row, which stands for the cycles after it has finished.
    latest: Vec<Vec<f64>>,
    spacing: Spacing,
    rows_written: u64,
    /// The newest row, which waits to learn whether it is the last: that one always has its weights.
    held: Vec<f64>,
    kept: Thinner<TraceRow>,
    last: Option<TraceRow>,
}

impl<'a> Writer<'a> {
    fn begin(plan: &'a Plan, context: StudyContext<'a>, spacing: Spacing) -> Result<Self> {
        let (mut trace, mut trials, neurons) = (Vec::new(), Vec::new(), plan.prepared.neurons());
        trace.texts(["cycle", "eta", "error"]).texts(plan.slots.names());
        trace.text(if plan.method.mode == Mode::Offline { "gradient" } else { "cycle_error" });
        trace
            .texts(plan.slots.names().iter().filter(|_| shows_trained(plan)).map(|name| name.replacen('w', "v", 1)))
            .end();
        context.append("trace.csv", &trace)?;
        if plan.method.strategy.about().rejects {
            trials
                .texts((neurons > 1).then_some("class"))
                .texts(["trial", "cycle", "eta", "error", "accepted", "next_eta"]);
            trials.texts(plan.slots.own_names()).end();
            context.append("trials.csv", &trials)?;
        }
        Ok(Self {
            plan,
            context,
            latest: vec![Vec::new(); neurons],
            spacing,
            rows_written: 0,
            held: Vec::new(),
            kept: Thinner::new(WEIGHTS + neurons * plan.slots.count()),
            last: None,
        })
    }

    /// The neurons' rows side by side: the largest η of those still learning, and the summed errors.
    fn merged(&mut self, mut parts: Vec<Part>) -> Vec<f64> {
        if parts.len() == 1 {
            return parts.swap_remove(0).rows;
        }
        let (stride, mut rows) = (WEIGHTS + self.plan.slots.count(), Vec::<f64>::new());
        for at in 0..parts.iter().map(|part| part.rows.len() / stride).max().unwrap_or(0) {
            let first = rows.len();
            rows.extend([0.0; WEIGHTS]);
            for (part, latest) in parts.iter().zip(&mut self.latest) {
                if let Some(own) = part.rows.get(at * stride..(at + 1) * stride) {
                    own.clone_into(latest);
                    rows[first + ETA] = rows[first + ETA].max(own[ETA]);
                }
                (ERROR..WEIGHTS).for_each(|column| rows[first + column] += latest[column]);
                rows.extend_from_slice(&latest[WEIGHTS..]);
            }
        }
        rows
    }

    fn write(&mut self, mut parts: Vec<Part>, is_over: bool) -> Result<()> {
        let (plan, first) = (self.plan, self.rows_written);
        parts.par_iter_mut().enumerate().for_each(|(neuron, part)| part.complete(plan, neuron));
        parts
            .iter()
            .filter(|part| !part.trial_lines.is_empty())
            .try_for_each(|part| self.context.append("trials.csv", &part.trial_lines))?;
        let stride = WEIGHTS + parts.len() * plan.slots.count();
        let mut rows = [std::mem::take(&mut self.held), self.merged(parts)].concat();
        if !is_over {
            self.held = rows.split_off(rows.len() - stride);
        }
        let spacing = if is_over { Spacing::FULL } else { self.spacing };
        let piece = (16_384 / stride).max(1);
        let pieces: Vec<_> = rows
            .par_chunks(piece * stride)
            .enumerate()
            .map(|(at, rows)| lines(plan, first + (at * piece) as u64, rows, stride, spacing))
            .collect();
        pieces.iter().try_for_each(|piece| self.context.append("trace.csv", piece))?;

        let row_at = |cycle, row: &[f64]| TraceRow {
            cycle,
            eta: row[ETA],
            error: row[ERROR],
            gradient: row[GRADIENT_SQUARED].sqrt(),
            weights: shown(plan, row, Vec::new()),
        };
        for (cycle, row) in (first..).zip(rows.chunks_exact(stride)) {
            self.kept.offer(cycle, row[ERROR], || row_at(cycle, row));
            self.rows_written += 1;
        }
        self.last = rows.rchunks(stride).next().map(|row| row_at(self.rows_written - 1, row)).or(self.last.take());
        self.context.progress.advance(self.rows_written - first);
        Ok(())
    }
}

/// Under standardising, η and ‖g‖ go with the weights as trained, so a trace that can be followed by hand has those too.
fn shows_trained(plan: &Plan) -> bool {
    plan.prepared.transform.standardizes() && plan.slots.count() <= 10 && plan.prepared.neurons() == 1
}

/// The row's weights in the data's own units, in `buffer`.
fn shown(plan: &Plan, row: &[f64], mut buffer: Vec<f64>) -> Vec<f64> {
    row[WEIGHTS..].clone_into(&mut buffer);
    buffer.chunks_mut(plan.slots.count()).for_each(|w| plan.to_shown(&plan.knobs, w));
    buffer
}

fn lines(plan: &Plan, first_cycle: u64, rows: &[f64], stride: usize, spacing: Spacing) -> Vec<u8> {
    let mut csv = Vec::with_capacity(rows.len() * 20);
    let (mut weights, shows_trained) = (Vec::new(), shows_trained(plan));
    for (cycle, row) in (first_cycle..).zip(rows.chunks_exact(stride)) {
        let stepped = |value| (cycle > 0).then_some(value);
        csv.whole(cycle).maybe(stepped(row[ETA])).number(row[ERROR]);
        weights = shown(plan, row, weights);
        spacing.write(&mut csv, cycle, &weights);
        match plan.method.mode {
            Mode::Offline => csv.number(row[GRADIENT_SQUARED].sqrt()),
            Mode::Online => csv.maybe(stepped(row[CYCLE_ERROR])),
        }
        .numbers(if shows_trained { &row[WEIGHTS..] } else { &[] })
        .end();
    }
    csv
}

/// The course, and each neuron's finish and final weights as trained.
pub fn train(
    plan: &Plan,
    start: &[f64],
    full_trace: bool,
    context: StudyContext,
) -> Result<(TraceExcerpt, Vec<Finish>, Vec<f64>)> {
    let spacing = Spacing::new(start.len(), full_trace);
    let mut tracers: Vec<_> = start
        .chunks(plan.slots.count())
        .enumerate()
        .map(|(neuron, start)| Tracer::new(plan, neuron, start, spacing))
        .collect();
    let mut writer = Writer::begin(plan, context, spacing)?;

    // A part is small in memory, and short in time so that progress shows. It is written while the next is trained.
    let rows = ((1 << 17) / (WEIGHTS + start.len())).min((1 << 23) / plan.prepared.samples.values().len()).max(4);
    loop {
        let parts: Vec<_> = tracers.iter_mut().map(|tracer| std::mem::take(&mut tracer.part)).collect();
        let is_over = parts.iter().all(|part| part.rows.is_empty());
        rayon::join(|| tracers.par_iter_mut().for_each(|tracer| tracer.fill(rows)), || writer.write(parts, is_over))
            .1?;
        if context.progress.is_cancelled() {
            return Err(Error::Cancelled);
        } else if is_over {
            break;
        }
    }
    context.progress.advance((plan.knobs.numbers.max_cycles as u64 + 1).saturating_sub(writer.rows_written));

    let mut rows = writer.kept.finish();
    rows.extend(writer.last);
    rows.dedup_by_key(|row| row.cycle);
    let finishes = tracers.iter_mut().filter_map(|tracer| tracer.stepper.finish()).collect();
    let weights = tracers.iter().flat_map(|tracer| tracer.stepper.weights()).copied().collect();
    let spaced_from = Some(spacing.from).filter(|&from| writer.rows_written >= from);
    if let Some(from) = spaced_from {
        context.progress.note(&format!(
            "{}: the trace is large, so from cycle {from} on it has the weights at intervals; full_trace = true keeps them all",
            context.name
        ));
    }
    Ok((TraceExcerpt { rows, trials: tracers.swap_remove(0).trials.finish(), spaced_from }, finishes, weights))
}
