//! The figures of a sweep. Seeds are summarised, and never get an axis of their own.

mod map;
mod profile;
mod ruler;

use super::curves::LearningCurves;
use super::findings::SweepFindings;
use super::results::SweepResults;
use crate::present::figure::Sketch;
use crate::present::lang::Lang;
use map::Shade;
use profile::Quantity;
use ruler::SweepView;

pub fn sketches<'a>(
    results: &'a SweepResults<'a>,
    findings: &'a SweepFindings,
    curves: Option<&'a LearningCurves>,
    lang: Lang,
) -> Vec<Sketch<'a>> {
    let (view, grid) = (SweepView { results, findings, lang }, results.grid);
    let mut sketches = Vec::new();
    match grid.parameters[..] {
        [] => sketches.push(Sketch::new("solved", move || profile::seeds(view))),
        [axis] => {
            sketches.push(Sketch::new("cost", move || profile::along(view, axis, Quantity::Cycles)));
            sketches.push(Sketch::new("error", move || profile::along(view, axis, Quantity::Error)));
            sketches.extend(
                grid.seed_axis.map(|_| Sketch::new("solved", move || profile::along(view, axis, Quantity::Solved))),
            );
        }
        _ => {
            sketches.push(Sketch::new("map", move || map::draw(view, Shade::Cost)));
            sketches.extend(grid.seed_axis.map(|_| Sketch::new("solved", move || map::draw(view, Shade::Solved))));
            sketches.extend(grid.parameters.iter().take(8).map(|&axis| {
                Sketch::new(format!("effect-{}", grid.axes[axis].key.replace('.', "-")), move || {
                    profile::effect(view, axis)
                })
            }));
        }
    }
    sketches.extend(curves.map(|curves| Sketch::new("curves", move || profile::learning(view, curves))));
    sketches
}
