//! Following one reading of a log with one program, for as long as they agree.

use super::exercise::Exercise;
use super::guess::{FLOAT_NOISE, Guess};
use super::program::Program;
use super::reading::{Cadence, FirstRecord, LogRow, Reading};
use super::replay::Replay;
use crate::base::statistics::{distance, dot, norm};

const MOST_GUESSES: usize = 96;

/// The first record that the program would not have printed.
#[derive(Clone)]
pub struct Miss {
    pub row: LogRow,
    /// None if the row should have been the start.
    pub before: Option<Guess>,
    /// The nearest of what was due. None if the program would have printed no further record.
    pub due: Option<Guess>,
}

#[derive(Clone)]
pub enum WalkEnd {
    LastRecord,
    /// There is as much evidence as was asked for.
    Enough,
    /// From this record on, the digits or the limit on work allow no check.
    Blurred(usize),
    /// By this record the weights have rightly left the range of numbers.
    Overflow(usize),
    /// This record begins another training.
    Restart(usize),
    Missed(Box<Miss>),
}

#[derive(Clone)]
pub struct Walk {
    /// In bits: how unlikely it is that so many digits agree by chance. Of the steps, and of the start.
    pub evidence: f64,
    pub start_evidence: f64,
    pub steps: usize,
    /// The steps that were too small for the digits, and that no replay from the start vouches for.
    pub unproved: usize,
    /// The first steps, which a replay from an exact start reproduces.
    pub replayed: usize,
    pub cycles: usize,
    pub last_record: usize,
    pub end: WalkEnd,
}

impl Walk {
    pub fn new(end: WalkEnd) -> Self {
        Self { evidence: 0.0, start_evidence: 0.0, steps: 0, unproved: 0, replayed: 0, cycles: 0, last_record: 0, end }
    }

    pub fn miss(&self) -> Option<&Miss> {
        if let WalkEnd::Missed(miss) = &self.end { Some(miss) } else { None }
    }
}

pub fn bits(distance: f64, tolerance: f64) -> f64 {
    if distance.abs() > tolerance && tolerance > 0.0 {
        libm::log2(1.0 + distance.abs() / tolerance).min(24.0)
    } else {
        0.0
    }
}

/// The states that a program can be in after one step from a start that is not known.
fn after_unknown_step(replay: &Replay, guess: Guess, row: &LogRow) -> Vec<Guess> {
    let samples = replay.program.samples.len();
    let at = |shown: usize| Guess { position: shown % samples, cycle: shown / samples, ..guess.clone() };
    match (replay.cadence, replay.program.adaptation) {
        (Cadence::Sample, _) | (Cadence::Attempt, None) => vec![at(1)],
        (Cadence::Correction, _) => (1..=samples.min(MOST_GUESSES / 2)).map(at).collect(),
        (_, None) => vec![at(samples * row.cycles)],
        (_, Some(rule)) => {
            let (growth, successes) = if rule.patience < 1.0 { (rule.grow, 0.0) } else { (1.0, 1.0) };
            let rates = std::iter::successors(Some(guess.eta * growth), |eta| Some(eta * rule.shrink));
            let kept = rates.take(20).map(|eta| Guess { eta, successes, ..at(samples) });
            let rejected = Guess { eta: guess.eta * rule.shrink, ..at(0) };
            kept.chain((replay.cadence == Cadence::Attempt).then_some(rejected)).collect()
        }
    }
}

/// Takes the weights that the spec does not fix from the row: as exact, which typed ones are, and unless they are
/// whole, as rounded.
fn guesses_from(row: &LogRow, given: &[Option<f64>], replay: &Replay) -> Vec<Guess> {
    let w: Vec<_> = given.iter().zip(&row.w).map(|(given, &printed)| given.unwrap_or(printed)).collect();
    let doubt: Vec<_> =
        given.iter().zip(&row.rounding).map(|(given, &rounding)| given.map_or(rounding, |_| 0.0)).collect();
    let guess = |doubt: &[f64]| Guess::new(&w, doubt, replay.program.eta, replay.exercise.plan.slots.units);
    let rounded = (given.contains(&None) && doubt.iter().all(|&doubt| doubt < 0.5)).then(|| guess(&doubt));
    std::iter::once(guess(&vec![0.0; w.len()])).chain(rounded).collect()
}

/// Keeps the guesses few: those that are alike become one, and so do many that differ only in their weights.
fn merged(guesses: Vec<Guess>, row: &LogRow) -> Vec<Guess> {
    let is_crowded = guesses.len() > 6;
    let mut kept: Vec<Guess> = Vec::new();
    for mut guess in guesses {
        guess.learn_from(row);
        if let Some(other) = kept.iter_mut().find(|other| other.is_like(&guess)) {
            other.absorb(&guess);
            continue;
        }
        match kept.iter_mut().find(|other| is_crowded && guess.rejected.is_empty() && other.is_in_step_with(&guess)) {
            Some(other) => {
                other.is_lost = true;
                other.learn_from(row);
            }
            None => kept.push(guess),
        }
    }
    kept
}

/// Of all that was due, what is most like the step that was taken: in direction, since a wrong η changes the length.
fn nearest(replay: &Replay, guesses: &[Guess], row: LogRow) -> Miss {
    let mut best = (f64::INFINITY, &guesses[0], None);
    for before in guesses {
        let moved = |to: &[f64]| to.iter().zip(before.weights()).map(|(to, from)| to - from).collect::<Vec<_>>();
        replay.advance(before, row.cycles, &mut |due| {
            let (ours, theirs) = (moved(due.weights()), moved(&row.w));
            let by_angle = 1.0 - dot(&ours, &theirs).abs() / (norm(&ours) * norm(&theirs) + f64::MIN_POSITIVE);
            let unlikeness = if replay.is_any_order() { by_angle } else { distance(&ours, &theirs) };
            if best.2.is_none() || unlikeness < best.0 {
                best = (unlikeness, before, Some(due));
            }
        });
    }
    Miss { before: Some(best.1.clone()), due: best.2, row }
}

/// How much a walk must find out.
#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Whether the reading is worth a whole walk.
    Probe,
    Whole,
}

pub fn walk(exercise: &Exercise, program: &Program, reading: &Reading, depth: Depth) -> Walk {
    let replay = Replay { exercise, program, cadence: reading.cadence };
    let mut walk = Walk::new(WalkEnd::LastRecord);
    let mut rows = reading.rows(exercise).peekable();
    let Some(first) = rows.peek().cloned() else { return walk };
    let knows_start = !program.has_own_start && !exercise.given.contains(&None);
    let holds = |j: usize| {
        exercise.may_go_unprinted(j) || knows_start || (!program.has_own_start && reading.first == FirstRecord::Start)
    };
    let given: Vec<_> = exercise.given.iter().enumerate().map(|(j, given)| given.filter(|_| holds(j))).collect();
    let mut guesses = guesses_from(&first, &given, &replay);
    let start = guesses[0].weights().to_vec();
    if reading.first == FirstRecord::Start || !knows_start {
        if !guesses[0].accepts(&first) {
            return Walk::new(WalkEnd::Missed(
                Miss { row: first, before: None, due: guesses.into_iter().next() }.into(),
            ));
        }
        let known = (0..given.len()).filter(|&j| given[j].is_some() && !exercise.may_go_unprinted(j));
        walk.start_evidence = known.map(|j| bits(start[j], first.rounding[j]).min(8.0)).sum();
        if reading.first == FirstRecord::AfterAStep {
            guesses = guesses.into_iter().flat_map(|guess| after_unknown_step(&replay, guess, &first)).collect();
        }
        rows.next();
    }

    let joins_late = reading.first == FirstRecord::AfterAStep && !knows_start;
    let mut previous = start.clone();
    // A reading of the wrong numbers may never miss, if they stand still or fit anything.
    let (mut idle, mut lost) = (0, 0);
    while let Some(row) = rows.next() {
        let (mut accepted, mut ways, mut overflows) = (Vec::new(), 0.0, false);
        let mut arrive = |guess: Guess| {
            ways += 1.0;
            overflows |= !guess.weights().iter().all(|w| w.abs() < 1e17);
            accepted.extend(guess.accepts(&row).then_some(guess));
        };
        let followed = guesses.iter().filter(|guess| replay.advance(guess, row.cycles, &mut arrive)).count();
        // Of the rates that an unknown first step may have left, the least are too small to follow.
        let is_followed = followed == guesses.len() || (joins_late && walk.steps == 0 && !accepted.is_empty());
        if !is_followed || accepted.len() > 8 * MOST_GUESSES || guesses.len() > MOST_GUESSES {
            return Walk { end: WalkEnd::Blurred(row.record), ..walk };
        } else if overflows {
            return Walk { end: WalkEnd::Overflow(row.record), ..walk };
        } else if accepted.is_empty() {
            let is_repeated_result = rows.peek().is_none() && walk.steps > 0 && row.w == previous;
            let is_restart = walk.cycles > 1 && row.w != previous && (row.is_near(&start, 0.0) || row.w == first.w);
            let end = match depth {
                _ if is_repeated_result => WalkEnd::LastRecord,
                _ if is_restart => WalkEnd::Restart(row.record),
                Depth::Probe => WalkEnd::Missed(Miss { row, before: None, due: None }.into()),
                Depth::Whole => WalkEnd::Missed(nearest(&replay, &guesses, row).into()),
            };
            return Walk { end, ..walk };
        }
        let sound = || accepted.iter().filter(|guess| !guess.is_lost);
        let telling = |guess: &Guess| {
            (0..guess.count)
                .map(|j| bits(row.w[j] - previous[j], guess.tolerance(guess.shown(&row), &row, j)))
                .sum::<f64>()
        };
        let told = sound().map(telling).fold(0.0, f64::max);
        let is_replay = sound().any(|guess| guess.is_replay);
        // The more ways there were, the less it means that one of them fits.
        walk.evidence += (told - libm::log2(ways / accepted.len() as f64)).max(0.0);
        // A record that its counter puts at cycle 0 is the start, and no step.
        let step = usize::from(row.cycles > 0);
        walk.steps += step;
        walk.replayed += step * usize::from(is_replay);
        let has_all_digits = row.w.iter().zip(&row.rounding).all(|(w, &rounding)| rounding <= FLOAT_NOISE * w.abs());
        let is_proved = is_replay
            || told > 0.0
            || has_all_digits
            || sound().all(|guess| !guess.last.has_moved) && sound().count() > 0;
        walk.unproved += usize::from(!is_proved);
        (walk.cycles, walk.last_record) = (accepted[0].cycle, row.record);
        lost += usize::from(sound().count() == 0 || (program.adaptation.is_some() && accepted.len() > 8));
        idle = if told > 0.0 { 0 } else { idle + 1 };
        if depth == Depth::Probe && walk.evidence > 200.0 {
            return Walk { end: WalkEnd::Enough, ..walk };
        } else if walk.evidence < 4.0 && (idle > 100 + 2 * exercise.rows.len() || lost > 2) {
            return Walk { end: WalkEnd::Blurred(row.record), ..walk };
        }
        guesses = merged(accepted, &row);
        previous = row.w;
    }
    walk
}
