//! Weight vectors as arrows among the inputs, for the neurons that learn a direction.

use std::f64::consts::TAU;

use super::samples::{input_axis, overlay};
use crate::base::statistics::{norm, spaced};
use crate::math::neuron::Geometry;
use crate::model::Transform;
use crate::present::chart::theme::{FAINT, INK, MUTED, Pen, VERMILLION};
use crate::present::chart::{Axis, Chart};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::single::training::Training;

pub fn draw(training: &Training, lang: Lang) -> Figure {
    let (plan, course) = (training.plan, &training.course);
    let on_circle = plan.method.neuron.about().geometry == Geometry::Direction;
    let axis = |j| {
        if on_circle {
            Axis::linear(format!("{} / ‖x‖", names::input(plan, j)), [-1.25, 1.25])
        } else {
            input_axis(plan, j)
        }
    };
    let mut chart = Chart::new(axis(0), axis(1));
    chart.equal_units = true;
    if on_circle {
        chart.line(spaced(0.0, TAU, 241).map(|angle| [libm::cos(angle), libm::sin(angle)]), Pen::new(FAINT, 2.5));
    }
    let row = |k| if on_circle { plan.prepared.samples.inputs(k) } else { plan.prepared.data.row(k) };
    let thinning = overlay(&mut chart, plan, |k| [row(k)[0], row(k)[1]], lang);

    // Among the data only the direction counts, so the arrow is as long as the data is wide.
    let origin = if let Transform::Center { mean } = &plan.prepared.transform {
        [mean[0], mean[1]]
    } else if on_circle {
        [0.0; 2]
    } else {
        [0, 1].map(|j| plan.prepared.moments.mean[j])
    };
    let tip = |weights: &[f64], unit: usize| {
        let vector = &weights[unit * plan.prepared.samples.width + 1 - plan.slots.first..][..2];
        let factor = if on_circle { 1.0 } else { 1.5 * norm(&plan.prepared.moments.deviation) / norm(vector) };
        [0, 1].map(|j| origin[j] + factor * vector[j])
    };
    for unit in 0..plan.slots.units {
        chart
            .arrow(origin, tip(&course.first().weights, unit), Pen::new(MUTED, 2.2).dashed())
            .named(say!(lang, "legend-weights-start"));
    }
    for unit in 0..plan.slots.units {
        chart
            .arrow(
                origin,
                tip(&course.last().weights, unit),
                Pen::new(if plan.prepared.labelling.names().is_empty() { VERMILLION } else { INK }, 4.5),
            )
            .named(say!(lang, "legend-weights-end"));
    }
    let halfway = |unit| tip(&course.last().weights, unit).map(|part| 0.6 * part);
    chart.tags(
        (0..plan.slots.units).filter(|_| plan.slots.units > 1).map(|unit| (halfway(unit), (unit + 1).to_string())),
    );
    Figure::new(
        chart.render(lang),
        [Some(if on_circle { say!(lang, "caption-circle") } else { say!(lang, "caption-direction") }), thinning],
    )
}
