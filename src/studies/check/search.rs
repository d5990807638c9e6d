//! Choosing among the readings of a log and the programs that could have printed it: the pair that explains most.

use std::sync::Arc;

use super::exercise::Exercise;
use super::mistakes::{self, Cause, Mistake};
use super::path::DuePath;
use super::program::Program;
use super::reading::{Cadence, FirstRecord, Reading};
use super::walk::{Depth, Walk, WalkEnd, walk};
use crate::base::digits::significant;
use crate::base::statistics::{distance, dot, finite};
use crate::math::neuron::Learning;

/// The bits of evidence that convince: of the right program, of a mistake, and of a reading alone. The more
/// candidates were tried, the more are needed.
const FOR_RIGHT: f64 = 6.0;
const FOR_MISTAKE: f64 = 14.0;
const FOR_READING: f64 = 12.0;

#[derive(Clone)]
pub struct Explanation<'a> {
    pub reading: Reading<'a>,
    /// None for the right program.
    pub mistakes: Vec<Mistake>,
    pub walk: Walk,
}

impl Explanation<'_> {
    pub fn is_whole(&self) -> bool {
        self.walk.miss().is_none()
    }

    fn evidence(&self) -> f64 {
        self.walk.evidence + self.walk.start_evidence
    }

    /// To explain everything counts for more than to explain as much of a longer reading.
    fn score(&self) -> f64 {
        let completeness = match self.walk.end {
            _ if self.walk.evidence == 0.0 => 1.0,
            WalkEnd::Missed(_) => 1.0,
            WalkEnd::Blurred(_) => 2.0,
            _ => 3.0,
        };
        // Until a trial fails, a record for each attempt is one for each cycle, which is the plainer reading.
        self.evidence() * completeness * if self.reading.cadence == Cadence::Attempt { 0.95 } else { 1.0 }
    }
}

pub struct LogSearch<'a> {
    pub exercise: &'a Exercise<'a>,
    pub readings: Vec<Reading<'a>>,
    /// Whether the user has said where the weights stand.
    pub is_told: bool,
}

impl<'a> LogSearch<'a> {
    fn best(&self, mistakes: &[Mistake], readings: &[Reading<'a>]) -> Option<Explanation<'a>> {
        let program = mistakes.iter().fold(Program::right(self.exercise), |program, mistake| mistake.made_in(&program));
        let explain = |reading: &Reading<'a>, depth| Explanation {
            walk: walk(self.exercise, &program, reading, depth),
            reading: reading.clone(),
            mistakes: mistakes.to_vec(),
        };
        let has_attempts = program.adaptation.is_some() || program.repeats_until_right;
        let suited = readings.iter().filter(|reading| has_attempts || reading.cadence != Cadence::Attempt);
        let mut best: Option<Explanation> = None;
        for reading in suited.take_while(|_| self.exercise.spend(0)) {
            let mut found = explain(reading, Depth::Probe);
            if matches!(found.walk.end, WalkEnd::Enough) {
                found = explain(reading, Depth::Whole);
                // The longest sets come first, so no later reading can say much more.
                if matches!(found.walk.end, WalkEnd::LastRecord) && found.walk.steps > 500 {
                    return Some(found);
                }
            }
            // A whole cycle that changes nothing is less likely than a printed start.
            let is_plain = |reading: &Reading| reading.cadence.is_by_sample() || reading.first == FirstRecord::Start;
            let key =
                |found: &Explanation| (found.score(), found.walk.steps + 2 * usize::from(is_plain(&found.reading)));
            if best.as_ref().is_none_or(|best| key(&found) > key(best)) {
                best = Some(found);
            }
        }
        best
    }

    /// The right program's best reading.
    pub fn right(&self) -> Option<Explanation<'a>> {
        self.best(&[], &self.readings).filter(|_| self.exercise.is_stepwise())
    }

    pub fn is_convincing(&self, found: &Explanation) -> bool {
        let needed = if found.mistakes.is_empty() { FOR_RIGHT } else { FOR_MISTAKE };
        // A step or two, and then the rest passed over, may be the weights of another neuron.
        let is_long = found.mistakes.is_empty()
            || found.walk.steps > 2
            || matches!(found.walk.end, WalkEnd::LastRecord | WalkEnd::Overflow(_));
        found.is_whole() && is_long && found.walk.evidence >= if self.is_told { needed / 3.0 } else { needed }
    }

    /// The rates that would have made the first wrong step as long as it is.
    fn fitted_rates(&self, reading: &Reading) -> Vec<f64> {
        let mut program = Program::right(self.exercise);
        let mut rates = Vec::new();
        for _ in (0..6).take_while(|_| self.exercise.spend(0)) {
            let walked = walk(self.exercise, &program, reading, Depth::Whole);
            let Some((miss, (before, due))) =
                walked.miss().and_then(|miss| Some((miss, miss.before.as_ref().zip(miss.due.as_ref())?)))
            else {
                break;
            };
            let from = self.exercise.start().filter(|_| before.is_replay).unwrap_or_else(|| before.weights().to_vec());
            let moved = |to: &[f64]| to.iter().zip(&from).map(|(to, from)| to - from).collect::<Vec<_>>();
            let (ours, theirs) = (moved(due.weights()), moved(&miss.row.w));
            let along = dot(&ours, &theirs);
            if !(along > 0.0 && along * along > 0.5 * dot(&ours, &ours) * dot(&theirs, &theirs)) {
                break;
            }
            program.eta *= along / dot(&ours, &ours);
            rates.push(program.eta);
        }
        let rounded = [1, 2, 3, 6]
            .into_iter()
            .flat_map(|digits| rates.iter().rev().take(2).map(move |&eta| significant(eta, digits)));
        let mut rates: Vec<_> = rounded.chain(self.rates_by_bias(reading)).filter(|eta| eta.is_normal()).collect();
        rates.dedup();
        rates
    }

    /// The corrections of a step neuron move its bias by whole multiples of η, however many lie between two records.
    fn rates_by_bias(&self, reading: &Reading) -> Vec<f64> {
        let plan = self.exercise.plan;
        if plan.slots.first > 0 || plan.method.neuron.about().learning != Learning::Corrections {
            return Vec::new();
        }
        let biases: Vec<_> = reading.rows(self.exercise).take(32).map(|row| row.w[0]).collect();
        let changes = || biases.windows(2).map(|pair| (pair[1] - pair[0]).abs()).filter(|&change| change > 0.0);
        // Under a schedule only the first change is made at η itself.
        let change = if plan.method.is_scheduled() { changes().next() } else { changes().reduce(f64::min) };
        change.iter().flat_map(|change| (1..=12).map(move |count| significant(change / f64::from(count), 6))).collect()
    }

    /// Tries each of `candidates` until one explains a whole reading, and keeps the best in `leader`.
    fn challenge(
        &self,
        leader: &mut Explanation<'a>,
        candidates: impl IntoIterator<Item = Vec<Mistake>>,
        readings: &[Reading<'a>],
    ) {
        for mistakes in candidates {
            if self.is_settled(leader) {
                return;
            }
            let Some(found) = self.best(&mistakes, readings) else { continue };
            let lead = if self.is_convincing(leader) { 1.5 } else { 1.0 };
            let is_credible = self.is_convincing(&found) || found.walk.evidence >= 2.0 * FOR_MISTAKE;
            let is_first_whole =
                self.is_convincing(&found) && !leader.is_whole() && found.walk.steps > leader.walk.steps;
            if is_credible && (found.score() > lead * leader.score() || is_first_whole) {
                *leader = found;
            }
        }
    }

    fn is_settled(&self, leader: &Explanation) -> bool {
        matches!(leader.walk.end, WalkEnd::LastRecord) && leader.walk.evidence > 100.0
    }

    /// The best explanation by mistakes, or `right` if there is no better.
    pub fn mistaken(&self, right: Explanation<'a>) -> Explanation<'a> {
        const USUAL_RATES: [f64; 18] =
            [1.0, 0.1, 0.5, 0.01, 0.2, 0.05, 0.3, 0.25, 0.4, 0.6, 0.7, 0.8, 0.9, 2.0, 0.02, 0.15, 0.005, 0.001];
        // Once the right program has followed a reading for long, the weights' place is beyond doubt.
        let is_placed = right.walk.evidence > 60.0;
        let alike = |of: &Reading| {
            let is_alike = |reading: &&Reading| Arc::ptr_eq(&reading.layout, &of.layout);
            self.readings.iter().filter(is_alike).cloned().collect::<Vec<_>>()
        };
        let readings = if is_placed { alike(&right.reading) } else { self.readings.clone() };
        let (vague, known): (Vec<_>, Vec<_>) =
            mistakes::known(self.exercise).into_iter().partition(|mistake| mistake.cause == Cause::OtherOrder);
        let alone = |mistakes: &[Mistake]| mistakes.iter().map(|&mistake| vec![mistake]).collect::<Vec<_>>();
        let mut leader = right;
        // An adaptive training that is joined after its first step may have any of twenty rates.
        if self.exercise.is_dear() && self.exercise.start().is_none() {
            let started: Vec<_> =
                readings.iter().filter(|reading| reading.first == FirstRecord::Start).cloned().collect();
            self.challenge(&mut leader, alone(&known), &started);
        }
        self.challenge(&mut leader, alone(&known), &readings);

        let eta = self.exercise.numbers.eta;
        let usual = USUAL_RATES.into_iter().chain([2.0 * eta, eta / 2.0, 10.0 * eta, eta / 10.0]);
        let usual: Vec<_> = usual.filter(|&usual| usual != eta).map(Mistake::other_eta).collect();
        if !self.is_convincing(&leader) {
            self.challenge(&mut leader, alone(&usual), &readings);
        }
        for reading in &readings {
            if !self.is_convincing(&leader) {
                let fitted = self.fitted_rates(reading).into_iter().map(|eta| vec![Mistake::other_eta(eta)]);
                self.challenge(&mut leader, fitted, std::slice::from_ref(reading));
            }
        }
        if !self.is_convincing(&leader) {
            self.challenge(&mut leader, alone(&vague), &readings);
        }
        if !self.is_convincing(&leader) && (self.is_told || leader.evidence() >= FOR_READING) {
            let readings = alike(&leader.reading);
            let all = [known, usual].concat();
            let pairs = (0..all.len()).flat_map(|a| (a + 1..all.len()).map(move |b| (a, b)));
            let pairs = pairs.filter(|&(a, b)| all[a].cause != all[b].cause).map(|(a, b)| vec![all[a], all[b]]);
            let mut by_two = leader.clone();
            self.challenge(&mut by_two, pairs, &readings);
            if by_two.is_whole() && by_two.walk.evidence >= 4.0 * FOR_MISTAKE {
                return by_two;
            }
        }
        leader
    }

    /// Where no reading has a right step, they can only be told apart by how near their first one comes.
    pub fn nearest_like(&self, reading: &Reading<'a>) -> Reading<'a> {
        let right = Program::right(self.exercise);
        let remoteness = |reading: &Reading| {
            let walked = walk(self.exercise, &right, reading, Depth::Whole);
            let (miss, due) = walked.miss().and_then(|miss| Some((miss, miss.due.as_ref()?)))?;
            let from = miss.before.as_ref().map_or(vec![0.0; due.count], |before| before.weights().to_vec());
            finite(
                distance(&miss.row.w, due.weights()) / (distance(&from, &miss.row.w) + distance(&from, due.weights())),
            )
        };
        let alike = self
            .readings
            .iter()
            .filter(|other| Arc::ptr_eq(&other.layout, &reading.layout) && other.cadence != Cadence::Attempt);
        let ranked = alike.filter_map(|other| Some((remoteness(other)?, other)));
        // The choice that was made stands, unless another is clearly nearer.
        let own = remoteness(reading).unwrap_or(1.0);
        ranked
            .filter(|(far, _)| *far < 0.5 * own)
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(reading, |(_, other)| other)
            .clone()
    }

    /// The best reading whose records all lie on the spec's path, any number of cycles apart.
    pub fn sparse(&self, path: &DuePath) -> Option<Explanation<'a>> {
        let is_plain = |reading: &&Reading| {
            reading.cadence == Cadence::Cycle && reading.first == FirstRecord::Start && !reading.skips_repeats
        };
        let explain = |reading: &Reading<'a>| {
            let walk = path.walk(self.exercise, reading)?;
            Some(Explanation {
                reading: Reading { cadence: Cadence::Sparse, ..reading.clone() },
                mistakes: Vec::new(),
                walk,
            })
        };
        let found = self.readings.iter().filter(is_plain).filter_map(explain);
        found.filter(|found| found.walk.evidence >= FOR_READING).max_by(|a, b| a.score().total_cmp(&b.score()))
    }

    /// Whether the reading is sure enough to accuse a program by, though no mistake explains all of it.
    pub fn is_sure_of(&self, found: &Explanation, path: Option<&DuePath>) -> bool {
        let Explanation { reading, walk, .. } = found;
        if walk.evidence >= 2.0 * FOR_MISTAKE && walk.steps > 1 {
            return true;
        }
        // Only the start or the user vouches for it, so the records may be several cycles apart.
        let is_near_path = |path: &DuePath| walk.miss().is_some_and(|miss| path.find(&miss.row, 1, 20.0).is_some());
        let counts_by_one = reading.set.counter.is_some_and(|counter| counter.counts_by_one);
        (self.is_told || found.evidence() >= FOR_READING)
            && !self.exercise.plan.method.shuffle
            && (counts_by_one || (reading.set.starts.len() > 3 && path.is_some_and(|path| !is_near_path(path))))
    }
}
