//! The first cycle of the first neuron, sample by sample, for checking by hand.

use crate::math::engine::{Detail, Event, Stepper};
use crate::math::train::Mode;
use crate::math::train::strategy::Step;
use crate::studies::plan::Plan;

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
    /// A step for several samples cannot be shared out among them unless it is −ηg.
    pub shows_directions: bool,
    pub eta: f64,
    /// Δw of the whole cycle.
    pub total: Vec<f64>,
}

impl FirstCycle {
    /// Lists at most `most` samples. The run must have had a first cycle.
    pub fn of(plan: &Plan, most: usize) -> Self {
        let method = &plan.method;
        let start = plan.own_start()[..plan.slots.count()].to_vec();
        let difference = |to: &[f64], from: &[f64]| to.iter().zip(from).map(|(to, from)| to - from).collect::<Vec<_>>();
        let steps_alone = method.mode == Mode::Online && method.batch == 1;
        let shows_directions =
            !steps_alone && (method.strategy.about().step != Step::Plain || method.decays_from.is_some());

        let mut stepper = Stepper::new(plan.training_set(), &plan.numbers(&plan.knobs, 0), &start, Detail::Samples);
        let (mut presentations, mut before, mut first_eta) = (Vec::new(), start.clone(), 0.0);
        while let Some(event) = stepper.next() {
            match event {
                Event::Sample { row, u, y, d, .. } => {
                    let change =
                        if steps_alone { difference(stepper.weights(), &before) } else { stepper.direction().to_vec() };
                    presentations.push(Presentation { row, u, y, d, change });
                    before.copy_from_slice(stepper.weights());
                    stepper.detail = if presentations.len() < most { Detail::Samples } else { Detail::Cycles };
                }
                Event::Cycle { number: 1, eta, .. } => {
                    first_eta = eta;
                    break;
                }
                Event::Cycle { .. } | Event::Trial { .. } => {}
            }
        }
        if !steps_alone && !shows_directions {
            presentations.iter_mut().flat_map(|shown| &mut shown.change).for_each(|part| *part *= -first_eta);
        }
        Self { total: difference(stepper.weights(), &start), start, presentations, shows_directions, eta: first_eta }
    }
}
