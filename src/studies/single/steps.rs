//! `steps.csv`: the first updates of an online training, to lay beside a calculation by hand.

use crate::base::limits;
use crate::data::csv_text::Line;
use crate::math::engine::{Detail, Event, Stepper};
use crate::studies::plan::Plan;

const MOST_UPDATES: usize = 10_000;

/// The weights are in the data's own units. Under standardising, those that η acts on follow as `v0`, `v1`, ….
/// A batch has the row of its last sample. Several neurons share the rows equally, one after another.
pub fn csv(plan: &Plan, start: &[f64]) -> Vec<u8> {
    let (count, neurons) = (plan.slots.count(), plan.prepared.neurons());
    let is_standardized = plan.prepared.transform.standardizes();
    let names = plan.slots.own_names();
    let mut csv = Vec::new();
    csv.texts((neurons > 1).then_some("class")).texts(["cycle", "sample", "u", "y", "d", "eta"]).texts(&names);
    csv.texts(names.iter().filter(|_| is_standardized).map(|name| name.replacen('w', "v", 1))).end();

    let updates = MOST_UPDATES.min(limits::TRACED_WEIGHTS / count).div_ceil(neurons);
    let samples = plan.prepared.samples.count();
    let classes = plan.prepared.coding.neuron_names();
    for (neuron, start) in start.chunks(count).enumerate() {
        let mut stepper = Stepper::new(plan.training_set(), &plan.numbers(&plan.knobs, neuron), start, Detail::Samples);
        let (mut shown, mut written, mut weights) = (0, 0, Vec::new());
        while let Some(event) = stepper.next().filter(|_| written < updates) {
            let Event::Sample { cycle, row, u, y, d, eta } = event else { continue };
            shown = (shown + 1) % samples;
            if shown % plan.method.batch == 0 {
                stepper.weights().clone_into(&mut weights);
                plan.to_shown(&plan.knobs, &mut weights);
                csv.texts(classes.get(neuron).filter(|_| neurons > 1)).whole(cycle).whole(row as u64 + 1);
                csv.number(u).number(y).maybe(plan.method.teacher.then_some(d)).maybe(eta).numbers(&weights);
                csv.numbers(if is_standardized { stepper.weights() } else { &[] }).end();
                written += 1;
            }
        }
    }
    csv
}
