//! The spec's own training, to lay a log beside.

use super::exercise::Exercise;
use super::reading::{LogRow, Reading};
use super::walk::{Walk, WalkEnd, bits};
use crate::math::engine::{Detail, Event, Stepper, TrainingSet};
use crate::math::train::{Method, Stop};

/// What `float` arithmetic can add up to in a long, calm training.
const DRIFT: f64 = 1e-4;

pub struct DuePath {
    /// The weights after each cycle, from the start to a little past the end.
    pub points: Vec<Vec<f64>>,
    /// The cycles that the spec asks for. None if they are too many to follow.
    pub cycles: Option<usize>,
}

impl DuePath {
    pub fn from(exercise: &Exercise, start: &[f64]) -> Self {
        let plan = exercise.plan;
        let most = (100_000_000 / (exercise.rows.len() * (start.len() + 16))).min(200_000);
        let train = |method: &Method, most: usize| {
            let set = TrainingSet { method, ..plan.training_set() };
            let mut stepper = Stepper::new(set, &exercise.numbers, start, Detail::Cycles);
            let mut points = Vec::new();
            while let Some(event) = stepper.next().filter(|_| points.len() < most) {
                points.extend(matches!(event, Event::Cycle { .. }).then(|| stepper.weights().to_vec()));
            }
            points
        };
        let method = Method { shuffle: false, ..plan.method.clone() };
        let points = train(&method, most);
        if points.len() == most {
            return Self { points, cycles: None };
        }
        let cycles = points.len().saturating_sub(1);
        Self { points: train(&method.stopped_by(Stop::Cycles), cycles + 3), cycles: Some(cycles) }
    }

    /// The first cycle from `first` on that ends at the row's weights.
    pub fn find(&self, row: &LogRow, first: usize, looseness: f64) -> Option<usize> {
        (first..self.points.len()).find(|&cycle| row.is_near(&self.points[cycle], DRIFT * looseness))
    }

    /// For records that are any number of cycles apart. None unless all lie on the path, in order.
    pub fn walk(&self, exercise: &Exercise, reading: &Reading) -> Option<Walk> {
        let mut walk = Walk::new(WalkEnd::LastRecord);
        for row in reading.rows(exercise) {
            exercise.spend(self.points.len() / 64 / (1 + row.record)).then_some(())?;
            let cycle = self.find(&row, walk.cycles, 1.0)?;
            let (from, to) = (&self.points[walk.cycles], &self.points[cycle]);
            let told: f64 = (0..to.len()).map(|j| bits(to[j] - from[j], row.rounding[j] + DRIFT * to[j].abs())).sum();
            walk.evidence += (told - libm::log2((cycle - walk.cycles + 1) as f64)).max(0.0);
            walk.steps += usize::from(row.record > 0 || cycle > 0);
            (walk.cycles, walk.last_record) = (cycle, row.record);
        }
        // A result alone must be the result, since many wrong programs cross the right path somewhere.
        let last = reading.row(walk.last_record, exercise);
        let end = self.cycles.and_then(|cycles| self.find(&last, cycles.saturating_sub(2), 1.0));
        let cycles = self.cycles.filter(|&cycles| last.is_near(&self.points[cycles.min(self.points.len() - 1)], DRIFT));
        (walk.steps > 2 || end.is_some()).then(|| Walk {
            replayed: walk.steps,
            cycles: cycles.unwrap_or(walk.cycles),
            ..walk
        })
    }
}
