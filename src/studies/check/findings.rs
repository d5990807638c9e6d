//! What a log shows about one neuron of the program that printed it.

use super::exercise::Exercise;
use super::mistakes::{Cause, Mistake};
use super::path::DuePath;
use super::program::Program;
use super::reading::{Cadence, FirstRecord, Reading, WeightColumns};
use super::replay::Replay;
use super::search::{Explanation, LogSearch};
use super::walk::{Depth, Miss, WalkEnd, walk};
use crate::base::statistics::thinned;
use crate::math::train::Mode;

/// Something worth saying that is no deviation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LogRemark {
    OtherLength { printed: usize, due: usize },
    AnotherTraining { line: usize },
    PastTheEnd { line: usize },
    Unchecked { line: usize },
    NeuronUnchecked { line: usize },
    Overflow { line: usize },
    ErrorWithoutHalf,
    Unproved { count: usize },
    Replayed { count: usize },
}

/// The reading that was taken.
pub struct TakenReading {
    pub neuron: usize,
    /// Where its weights are among the log's numbers.
    pub places: Vec<usize>,
    pub lines: [usize; 2],
    pub layout: WeightColumns,
    pub cadence: Cadence,
    pub has_start: bool,
    pub is_told: bool,
}

/// The sample at the first wrong step.
pub struct ShownSample {
    pub row: usize,
    pub d: f64,
    pub u: f64,
    pub y: f64,
    /// None for a neuron with a rule of its own.
    pub delta: Option<f64>,
}

pub struct Deviation {
    pub line: usize,
    pub excerpt: String,
    pub miss: Miss,
    pub sample: Option<ShownSample>,
    /// Those that together explain the whole log; or one that stands for no explanation.
    pub mistakes: Vec<Mistake>,
    /// The steps that they explain.
    pub explained: usize,
}

pub struct LogFindings {
    pub reading: TakenReading,
    /// Those that follow the spec.
    pub steps: usize,
    pub deviation: Option<Deviation>,
    pub remarks: Vec<LogRemark>,
    /// Some of the rows, and of the spec's cycles, each with its place in cycles.
    pub printed_path: Vec<(f64, Vec<f64>)>,
    pub due_path: Vec<(f64, Vec<f64>)>,
}

/// Why there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unclear {
    NoRecords,
    NoReading,
    /// The order is random, and there is no record for each sample.
    Shuffled,
    /// The strategy has a memory, and a replay from the start does not give the log.
    NotStepwise,
    /// Some neurons follow the spec, but nothing was found for this one.
    NoNeuron(usize),
}

/// Whether to look for mistakes, or only to ask whether the log is right.
#[derive(Clone, Copy, PartialEq)]
pub enum Inquiry {
    Causes,
    Fit,
}

pub(super) fn judge(search: &LogSearch, inquiry: Inquiry) -> Result<LogFindings, Unclear> {
    let exercise = search.exercise;
    let method = &exercise.plan.method;
    let right = search.right();
    if let Some(right) = right.as_ref().filter(|right| search.is_convincing(right)) {
        return Ok(conclude(search, right, None));
    } else if inquiry == Inquiry::Fit {
        return Err(Unclear::NoReading);
    }
    let path = exercise.start().map(|start| DuePath::from(exercise, &start));
    let best = right.map(|right| search.mistaken(right));

    // Ten cycles to a record look much like a tenfold η, so where nothing counts them the program has the benefit.
    let is_about_rate = |best: &Explanation| {
        let is_faster =
            |mistake: &Mistake| mistake.cause == Cause::OtherEta && mistake.value > 1.9 * exercise.numbers.eta;
        best.mistakes.iter().any(is_faster) && !best.reading.set.counter.is_some_and(|counter| counter.counts_by_one)
    };
    let is_open = |best: &Explanation| if search.is_convincing(best) { is_about_rate(best) } else { true };
    if let Some(sparse) =
        path.as_ref().filter(|_| best.as_ref().is_none_or(is_open)).and_then(|path| search.sparse(path))
        && best.as_ref().is_none_or(|best| {
            let is_same_set = std::ptr::eq(best.reading.set, sparse.reading.set);
            let counts_by_one = best.reading.set.counter.is_some_and(|counter| counter.counts_by_one);
            (is_same_set && !counts_by_one) || best.walk.steps == 0
        })
    {
        return Ok(conclude(search, &sparse, None));
    }
    let unclear = if method.shuffle { Unclear::Shuffled } else { Unclear::NoReading };
    let best = best.ok_or(if exercise.is_stepwise() { unclear } else { Unclear::NotStepwise })?;
    let is_named = search.is_convincing(&best);
    // A cycle in a random order ends near where any other order, or an offline step, would end.
    let hides_order = method.shuffle && (method.batch > 1 || !best.reading.cadence.is_by_sample());
    let is_sharp = is_named && best.walk.evidence > 8.0 * (best.walk.steps * exercise.given.len()) as f64;
    if (hides_order && !is_sharp) || !(is_named || search.is_sure_of(&best, path.as_ref())) {
        return Err(unclear);
    }
    // A cause that was found stands, even if looking for a better one has used up the limit.
    if is_named {
        exercise.forget_work();
    }
    let is_open = !is_named && best.walk.evidence == 0.0;
    let reading = if is_open { search.nearest_like(&best.reading) } else { best.reading.clone() };
    let walk = walk(exercise, &Program::right(exercise), &reading, Depth::Whole);
    if walk.miss().is_none() {
        return Err(unclear);
    }
    let right = Explanation { reading, mistakes: Vec::new(), walk };
    Ok(conclude(search, &right, Some(&best).filter(|_| is_named)))
}

/// Whether the numbers around the first records have 2E, and not E.
fn prints_double_error(exercise: &Exercise, reading: &Reading) -> bool {
    let program = Program::right(exercise);
    let replay = Replay { exercise, program: &program, cadence: reading.cadence };
    let starts = &reading.set.starts;
    let shows = |record: usize, factor: f64| {
        let error = factor * replay.error(&reading.row(record, exercise).w);
        let around = &reading.set.log.numbers[starts[record - 1]..starts[record + 1] + reading.set.width];
        around.iter().any(|number| number.significant_digits() > 2 && (number.value / error - 1.0).abs() < 0.006)
    };
    exercise.plan.method.mode == Mode::Offline
        && starts.len() > 5
        && (1..5).all(|record| shows(record, 2.0))
        && !(1..5).all(|record| shows(record, 1.0))
}

fn deviation(exercise: &Exercise, reading: &Reading, miss: &Miss, cause: Option<&Explanation>) -> Deviation {
    let program = Program::right(exercise);
    let replay = Replay { exercise, program: &program, cadence: reading.cadence };
    let sample = miss.before.as_ref().zip(miss.due.as_ref()).map(|(before, due)| {
        let row = if reading.cadence.is_by_sample() && program.adaptation.is_none() { due.last.sample } else { 0 };
        let response = replay.respond(before.weights(), row);
        let delta = exercise.plan.method.rule.map(|_| replay.delta(response, row, &mut 0.0));
        ShownSample { row, d: exercise.target(row), u: response.u, y: response.y, delta }
    });
    let is_off = |&j: &usize| {
        miss.due.as_ref().is_some_and(|due| (miss.row.w[j] - due.w[j]).abs() > due.tolerance(&due.w, &miss.row, j))
    };
    let first_wrong = (0..miss.row.w.len()).filter(is_off).filter_map(|j| reading.layout.columns[j]).min();
    let line =
        first_wrong.map_or(reading.line(miss.row.record), |column| reading.line_of(miss.row.record, Some(column)));
    let unexplained = if miss.row.w.iter().all(|w| w.is_finite()) { Cause::Unknown } else { Cause::NotANumber };
    Deviation {
        line,
        excerpt: reading.set.log.excerpt(line),
        miss: miss.clone(),
        sample,
        mistakes: cause.map_or(vec![Mistake::new(unexplained, "", 0.0, |_, _| ())], |cause| cause.mistakes.clone()),
        explained: cause.map_or(0, |cause| cause.walk.steps),
    }
}

fn conclude(search: &LogSearch, right: &Explanation, cause: Option<&Explanation>) -> LogFindings {
    let (exercise, Explanation { reading, walk, .. }) = (search.exercise, right);
    let has_start = reading.first == FirstRecord::Start && reading.cadence != Cadence::Sparse;
    let first = reading.row(0, exercise);
    let known_start = exercise.start().or_else(|| has_start.then(|| first.w.clone()));
    let path = DuePath::from(exercise, known_start.as_ref().unwrap_or(&first.w));

    // The lengths can be compared only if the log and our own training are still together where the shorter ends.
    let last = reading.row(walk.last_record, exercise);
    let due_cycles = path.cycles.filter(|&due| {
        let meeting = &path.points[due.min(walk.cycles).min(path.points.len() - 1)];
        let meets = if walk.cycles <= due && !reading.cadence.is_by_sample() {
            last.is_near(meeting, 2e-3)
        } else {
            reading.rows(exercise).any(|row| row.is_near(meeting, 2e-3))
        };
        // A log of corrections has no record of the cycles that made none, such as the last.
        let is_counted = reading.cadence != Cadence::Correction || walk.cycles + 2 < due;
        let ends_within_cycle = walk.replayed == walk.steps && walk.cycles < due;
        known_start.is_some() && !exercise.plan.method.shuffle && is_counted && (meets || ends_within_cycle)
    });
    let is_past_the_end = cause.is_none() && due_cycles.is_some_and(|due| due <= walk.cycles);
    let miss = walk.miss().filter(|_| !is_past_the_end);
    let is_one_of_several = exercise.plan.prepared.neurons() > 1;
    let ending = match &walk.end {
        WalkEnd::Blurred(record) if is_one_of_several => {
            Some(LogRemark::NeuronUnchecked { line: reading.line(*record) })
        }
        WalkEnd::Restart(_) if is_one_of_several => None,
        WalkEnd::Blurred(record) => Some(LogRemark::Unchecked { line: reading.line(*record) }),
        WalkEnd::Overflow(record) => Some(LogRemark::Overflow { line: reading.line(*record) }),
        WalkEnd::Restart(record) => Some(LogRemark::AnotherTraining { line: reading.line(*record) }),
        WalkEnd::Missed(miss) if is_past_the_end => Some(LogRemark::PastTheEnd { line: reading.line(miss.row.record) }),
        _ => None,
    };
    let has_ended = matches!(walk.end, WalkEnd::LastRecord | WalkEnd::Restart(_));
    let remarks = [
        ending,
        due_cycles
            .filter(|&due| has_ended && due != walk.cycles)
            .map(|due| LogRemark::OtherLength { printed: walk.cycles, due }),
        (miss.is_none() && walk.unproved > 0).then_some(LogRemark::Unproved { count: walk.unproved }),
        (miss.is_none() && walk.replayed > 0 && (walk.replayed == walk.steps || walk.unproved > 0))
            .then_some(LogRemark::Replayed { count: walk.replayed }),
        prints_double_error(exercise, reading).then_some(LogRemark::ErrorWithoutHalf),
    ];

    let shown_walk = cause.map_or(walk, |cause| &cause.walk);
    let records = if miss.is_some() && cause.is_none() { reading.set.starts.len() } else { shown_walk.last_record + 1 };
    let pace = match reading.cadence {
        _ if shown_walk.cycles > 0 => shown_walk.cycles as f64 / shown_walk.steps.max(1) as f64,
        Cadence::Cycle => 1.0,
        _ => 1.0 / exercise.rows.len() as f64,
    };
    let printed = |record: usize| ((record + usize::from(!has_start)) as f64 * pace, reading.row(record, exercise).w);
    let due_length = path.cycles.map_or(path.points.len(), |cycles| path.points.len().min(cycles + 1));
    LogFindings {
        reading: TakenReading {
            neuron: exercise.numbers.neuron,
            places: (0..records).flat_map(|record| reading.places(record)).collect(),
            lines: [reading.line(0), reading.line(records - 1)],
            layout: (*reading.layout).clone(),
            cadence: reading.cadence,
            has_start,
            is_told: search.is_told,
        },
        steps: walk.steps,
        deviation: miss.map(|miss| deviation(exercise, reading, miss, cause)),
        remarks: remarks.into_iter().flatten().collect(),
        printed_path: thinned(records, 1500)
            .map(printed)
            .take_while(|(_, w)| w.iter().all(|w| w.abs() < 1e17))
            .collect(),
        due_path: thinned(due_length, 1500)
            .map(|cycle| (cycle as f64, path.points[cycle].clone()))
            .take_while(|(_, w)| w.iter().all(|w| w.abs() < 1e17))
            .collect(),
    }
}
