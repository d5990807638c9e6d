//! Training with every cycle written to `trace.csv`, and every trial to `trials.csv`, a part at a time.

use rayon::prelude::*;

use super::course::{Course, Row, Thinner, Trial};
use crate::csv_text::Line;
use crate::engine::{Finish, Outcome, Trainer};
use crate::error::Result;
use crate::study::{Bench, Plan};
use crate::train::Mode;

/// A row of numbers begins with these, and the weights follow.
const ETA: usize = 0;
const ERROR: usize = 1;
const GRADIENT_SQUARED: usize = 2;
const CYCLE_ERROR: usize = 3;
const WEIGHTS: usize = 4;

/// One neuron's training, a cycle at a time.
struct Tracer<'a> {
    plan: &'a Plan,
    trainer: Trainer<'a, f64>,
    outcome: Option<Outcome>,
    /// The rows of the part under way. The last stands for the cycles after the neuron has finished.
    rows: Vec<f64>,
    latest: Vec<f64>,
    /// What begins each line of `trials.csv`: the class, if there are several neurons.
    class_cell: Vec<u8>,
    trial_lines: Vec<u8>,
    trials: Thinner<Trial>,
    tried: Vec<f64>,
}

impl Tracer<'_> {
    fn record(&mut self) {
        let (eta, cycle_error) = (self.latest[ETA], self.trainer.run.search.at.sums.error);
        let sums = if self.plan.method.mode == Mode::Online {
            self.trainer.assess(1)
        } else {
            &self.trainer.run.search.at.sums
        };
        self.latest[..WEIGHTS].copy_from_slice(&[eta, sums.error, sums.g_squared(), cycle_error]);
        self.latest[WEIGHTS..].copy_from_slice(&self.trainer.run.search.at.w);
        self.plan.to_shown(&self.plan.knobs, &mut self.latest[WEIGHTS..]);
        self.rows.extend_from_slice(&self.latest);
    }

    fn begin(&mut self) {
        if self.plan.method.mode == Mode::Offline {
            self.outcome = self.trainer.advance();
        }
        self.record();
    }

    fn fill(&mut self, rows: usize) {
        while self.outcome.is_none() && self.rows.len() < rows * self.latest.len() {
            let cycle = self.trainer.run.search.t;
            self.trainer.proceed();
            let rejects = self.plan.method.strategy.about().rejects;
            if rejects {
                self.tried.clone_from(&self.trainer.run.search.at.w);
            }
            let eta = self.trainer.run.search.eta;
            self.outcome = (self.trainer.evaluate(1) != 0).then(|| self.trainer.outcome(0));
            let run = &self.trainer.run;
            let accepted = run.search.t > cycle;
            if rejects {
                let number = run.evaluations as u64 - 1;
                self.plan.to_shown(&self.plan.knobs, &mut self.tried);
                self.trial_lines.extend_from_slice(&self.class_cell);
                self.trial_lines.whole(number).whole(cycle as u64 + 1).number(eta).number(run.trial_error);
                self.trial_lines
                    .raw(if accepted { b"true" } else { b"false" })
                    .number(run.search.eta)
                    .numbers(&self.tried)
                    .end();
                self.trials.offer(number, eta, || Trial { number, eta, accepted });
            }
            if accepted {
                self.latest[ETA] = if rejects { eta } else { run.final_eta };
                self.record();
            }
        }
    }

    fn finish(&mut self) -> Option<Finish> {
        let (outcome, sums) = (self.outcome?, self.trainer.assess(1));
        Some(Finish { outcome, error: sums.error, misclassified: sums.misclassified as u64 })
    }
}

/// The neurons' rows side by side: the largest η of those still learning, and the summed errors.
fn merged(tracers: &[Tracer]) -> Vec<f64> {
    let stride = tracers[0].latest.len();
    let count = tracers.iter().map(|tracer| tracer.rows.len() / stride).max().unwrap_or(0);
    let mut rows: Vec<f64> = Vec::with_capacity(count * stride * tracers.len());
    for at in 0..count {
        let first = rows.len();
        rows.extend([0.0_f64; WEIGHTS]);
        for tracer in tracers {
            let own = tracer.rows.get(at * stride..(at + 1) * stride);
            let row = own.unwrap_or(&tracer.latest);
            rows[first + ETA] = rows[first + ETA].max(own.map_or(0.0, |row| row[ETA]));
            (ERROR..WEIGHTS).for_each(|column| rows[first + column] += row[column]);
            rows.extend_from_slice(&row[WEIGHTS..]);
        }
    }
    rows
}

fn lines(plan: &Plan, first_cycle: u64, rows: &[f64], stride: usize) -> Vec<u8> {
    let mut csv = Vec::with_capacity(rows.len() * 20);
    for (cycle, row) in (first_cycle..).zip(rows.chunks_exact(stride)) {
        let stepped = |value| (cycle > 0).then_some(value);
        csv.whole(cycle).maybe(stepped(row[ETA])).number(row[ERROR]).numbers(&row[WEIGHTS..]);
        match plan.method.mode {
            Mode::Offline => csv.number(row[GRADIENT_SQUARED].sqrt()),
            Mode::Online => csv.maybe(stepped(row[CYCLE_ERROR])),
        }
        .end();
    }
    csv
}

fn write_headers(plan: &Plan, bench: Bench) -> Result<()> {
    let (mut trace, mut trials) = (Vec::new(), Vec::new());
    trace
        .texts(["cycle", "eta", "error"])
        .texts(plan.weight_names())
        .text(if plan.method.mode == Mode::Offline { "gradient" } else { "cycle_error" })
        .end();
    if plan.method.strategy.about().rejects {
        trials
            .texts((plan.prepared.neurons() > 1).then_some("class"))
            .texts(["trial", "cycle", "eta", "error", "accepted", "next_eta"]);
        trials.texts((0..plan.weights()).map(|position| format!("w{}", plan.first + position))).end();
        bench.append("trials.csv", &trials)?;
    }
    bench.append("trace.csv", &trace)
}

/// The course, and each neuron's finish and final weights as trained.
pub fn train(plan: &Plan, bench: Bench) -> Result<(Course, Vec<Finish>, Vec<Vec<f64>>)> {
    let (mut start, neurons) = (Vec::new(), plan.prepared.neurons());
    plan.start(&plan.knobs, &mut start);
    let mut tracers: Vec<_> = start
        .chunks(plan.weights())
        .enumerate()
        .map(|(neuron, start)| {
            let mut class_cell = Vec::new();
            class_cell.texts(plan.prepared.coding.names().get(neuron).filter(|_| neurons > 1));
            let trainer = Trainer::single(plan.lessons(neuron), &plan.numbers(&plan.knobs, neuron), start);
            Tracer {
                plan,
                trainer,
                outcome: None,
                rows: Vec::new(),
                latest: vec![0.0; WEIGHTS + start.len()],
                class_cell,
                trial_lines: Vec::new(),
                trials: Thinner::new(1),
                tried: Vec::new(),
            }
        })
        .collect();
    tracers.iter_mut().for_each(Tracer::begin);
    write_headers(plan, bench)?;

    // A part is small in memory, and short in time so that progress shows.
    let stride = WEIGHTS + start.len();
    let part = ((1 << 18) / stride).min((1 << 25) / plan.prepared.samples.values().len()).max(2);
    let row_at = |cycle, row: &[f64]| Row {
        cycle,
        eta: row[ETA],
        error: row[ERROR],
        gradient: row[GRADIENT_SQUARED].sqrt(),
        weights: row[WEIGHTS..].to_vec(),
    };
    let (mut kept, mut cycle, mut last) = (Thinner::new(stride), 0, None);
    let fill = |tracers: &mut [Tracer]| tracers.par_iter_mut().for_each(|tracer| tracer.fill(part));
    fill(&mut tracers);
    loop {
        let rows = merged(&tracers);
        let trial_lines: Vec<_> =
            tracers.iter_mut().flat_map(|tracer| std::mem::take(&mut tracer.trial_lines)).collect();
        if !trial_lines.is_empty() {
            bench.append("trials.csv", &trial_lines)?;
        }
        if rows.is_empty() {
            break;
        }
        tracers.iter_mut().for_each(|tracer| tracer.rows.clear());
        let piece = (4096 / stride).max(1);
        let write = || {
            let pieces: Vec<_> = rows
                .par_chunks(piece * stride)
                .enumerate()
                .map(|(at, rows)| lines(plan, cycle + (at * piece) as u64, rows, stride))
                .collect();
            bench.append("trace.csv", &pieces.concat())
        };
        rayon::join(write, || fill(&mut tracers)).0?;
        for row in rows.chunks_exact(stride) {
            kept.offer(cycle, row[ERROR], || row_at(cycle, row));
            cycle += 1;
        }
        last = Some(row_at(cycle - 1, &rows[rows.len() - stride..]));
        bench.progress.advance((rows.len() / stride) as u64);
    }
    bench.progress.advance((plan.knobs.numbers.max_cycles as u64 + 1).saturating_sub(cycle));

    let mut rows = kept.finish();
    rows.extend(last);
    rows.dedup_by_key(|row| row.cycle);
    let finishes = tracers.iter_mut().filter_map(Tracer::finish).collect();
    let weights = tracers.iter().map(|tracer| tracer.trainer.run.search.at.w.clone()).collect();
    Ok((Course { rows, trials: tracers.swap_remove(0).trials.finish() }, finishes, weights))
}
