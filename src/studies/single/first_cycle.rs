//! The first cycle of the first neuron, sample by sample, for checking by hand.

use crate::math::engine::{Lessons, Trainer, measure_each};
use crate::math::train::Mode;
use crate::math::train::strategy::Step;
use crate::studies::Plan;

/// Everything is in the units that training uses, that is, after any standardising.
pub struct Presentation {
    /// The sample's position in the data.
    pub row: usize,
    pub u: f64,
    pub y: f64,
    pub d: f64,
    /// Δw; or, where `FirstCycle::shows_directions`, the sample's part of g.
    pub change: Vec<f64>,
}

pub struct FirstCycle {
    pub start: Vec<f64>,
    pub presentations: Vec<Presentation>,
    /// Offline, a step that is not −ηg cannot be shared out among the samples.
    pub shows_directions: bool,
    pub eta: f64,
    /// Δw of the whole cycle.
    pub total: Vec<f64>,
}

impl FirstCycle {
    /// Lists at most `most` samples. The run must have had a first cycle.
    pub fn of(plan: &Plan, most: usize) -> Self {
        let (lessons, numbers, mut start) = (plan.lessons(0), plan.numbers(&plan.knobs, 0), Vec::new());
        plan.start(&plan.knobs, &mut start);
        start.truncate(plan.weights());
        let mut whole = Trainer::single(lessons, &numbers, &start);
        while whole.advance().is_none() && whole.run.search.t < 1.0 {}
        let (eta, difference) = (whole.run.final_eta, |to: &[f64], from: &[f64]| {
            to.iter().zip(from).map(|(to, from)| to - from).collect::<Vec<_>>()
        });
        let shows_directions = plan.method.mode == Mode::Offline && plan.method.strategy.about().step != Step::Plain;

        let mut online = Trainer::single(lessons, &numbers, &start);
        online.begin_cycle(1);
        let present = |position: usize| {
            let (row, before) = (online.row_at(0, position), online.run.search.at.w.clone());
            let response = plan.method.neuron.respond(&before, &lessons.samples.row(row), &numbers.neuron_keys);
            let mut change = Vec::new();
            if plan.method.mode == Mode::Online {
                online.present(position..position + 1, 1);
                change = difference(&online.run.search.at.w, &before);
            } else {
                let sample = lessons.samples.subset(&[row]);
                let alone = Lessons { samples: &sample, targets: &lessons.targets[row..=row], ..lessons };
                let factor = |j| {
                    if plan.method.frozen.contains(&j) {
                        0.0
                    } else if shows_directions {
                        1.0
                    } else {
                        -eta
                    }
                };
                measure_each(alone, &start, &|_| numbers.neuron_keys, &mut |_, _, g| {
                    change.extend(g.iter().enumerate().map(|(j, g)| factor(j) * g))
                });
            }
            Presentation { row, u: response.u, y: response.y, d: lessons.targets[row], change }
        };
        let presentations = (0..most.min(lessons.targets.len())).map(present).collect();
        Self { total: difference(&whole.run.search.at.w, &start), start, presentations, shows_directions, eta }
    }
}
