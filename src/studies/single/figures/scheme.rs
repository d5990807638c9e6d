//! The neuron as a diagram: inputs, weights, adder, activation.

use super::activation::graph;
use crate::base::digits::subscript;
use crate::base::statistics::{distance, spaced};
use crate::math::neuron::Geometry;
use crate::present::chart::theme::{BLUE, Colour, FAINT, HEIGHT, INK, MUTED, Pen, VERMILLION, WHITE, WIDTH, mix};
use crate::present::chart::{Anchor, Axis, Point, Sheet};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::plan::Plan;

const MIDDLE: f64 = 420.0;
const WIRE: Pen = Pen::new(INK, 3.5);

fn node(sheet: &Sheet, center: Point, radius: f64, colour: Colour, label: &str, size: f64) {
    sheet.disc(center, radius + 2.0, colour);
    sheet.disc(center, radius - 2.0, mix(WHITE, colour, 0.1));
    sheet.text(label, center, size, INK, Anchor::Middle);
}

/// From the rim of one circle to the rim of another.
fn wire(sheet: &Sheet, (from, from_radius): (Point, f64), (to, to_radius): (Point, f64), pen: Pen) {
    let at = |share: f64| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share);
    sheet.arrow(at(from_radius / distance(&from, &to)), at(1.0 - to_radius / distance(&from, &to)), pen);
}

/// The first few of `count` and the last, each with its height; None stands for those left out.
fn column(count: usize) -> Vec<(Option<usize>, f64)> {
    let shown: Vec<_> = if count <= 5 {
        (0..count).map(Some).collect()
    } else {
        vec![Some(0), Some(1), Some(2), None, Some(count - 1)]
    };
    let pitch = (620.0 / (shown.len().max(2) - 1) as f64).min(460.0);
    shown
        .iter()
        .enumerate()
        .map(|(at, &item)| (item, MIDDLE + (at as f64 - (shown.len() - 1) as f64 / 2.0) * pitch))
        .collect()
}

pub fn draw(plan: &Plan, lang: Lang) -> Figure {
    let (sheet, geometry, units) = (Sheet::new([WIDTH, HEIGHT]), plan.method.neuron.about().geometry, plan.slots.units);
    // A radial neuron's w₀ is its width, and has no input.
    let first = usize::from(geometry == Geometry::Ball);
    let (adders, radius) = (column(units), if units > 1 { 56.0 } else { 92.0 });
    for (input, y) in column(plan.prepared.samples.width - first) {
        let Some(position) = input.map(|input| input + first) else {
            sheet.text("⋮", [130.0, y], 60.0, MUTED, Anchor::Middle);
            continue;
        };
        for &(_, height) in adders.iter().filter(|(unit, _)| unit.is_some()) {
            wire(
                &sheet,
                ([130.0, y], 60.0),
                ([680.0, height], radius + 4.0),
                if units > 1 { Pen::new(MUTED, 2.0) } else { WIRE },
            );
        }
        match plan.slots.first + position {
            0 => node(&sheet, [130.0, y], 60.0, MUTED, "x₀=1", 36.0),
            number => node(&sheet, [130.0, y], 60.0, BLUE, &subscript(&format!("x{number}")), 44.0),
        }
        if units == 1 {
            node(
                &sheet,
                [365.0, y + (MIDDLE - y) * 235.0 / 550.0],
                42.0,
                VERMILLION,
                &names::weight(plan, position),
                33.0,
            );
        }
    }
    for (unit, y) in adders {
        match unit {
            None => sheet.text("⋮", [680.0, y], 60.0, MUTED, Anchor::Middle),
            Some(_) if geometry == Geometry::Ball => node(&sheet, [680.0, y], radius, INK, "‖x − c‖", 42.0),
            Some(_) => node(&sheet, [680.0, y], radius, INK, "Σ", 0.95 * radius),
        }
        unit.into_iter()
            .for_each(|_| wire(&sheet, ([680.0, y], radius), ([936.0, MIDDLE + (y - MIDDLE) * 0.28], 0.0), WIRE));
    }

    let (corner, far) = ([940.0, MIDDLE - 115.0], [1200.0, MIDDLE + 115.0]);
    sheet.rectangle(corner, far, mix(WHITE, BLUE, 0.05), 1.0);
    sheet.border(corner, far, INK, 4.0);
    if units > 1 {
        sheet.text("max", [1070.0, MIDDLE], 60.0, INK, Anchor::Middle);
    } else {
        let bell = || {
            spaced(-5.0, 5.0, 101)
                .map(|x| [x, plan.method.neuron.respond(&[1.5, 0.0], &[1.0, x], &[1.0; 3]).y])
                .collect()
        };
        let points: Vec<Point> =
            if geometry == Geometry::Ball { bell() } else { graph(plan.method.neuron, [1.0; 3], 5.0, false) };
        let y = Axis::fit("", points.iter().map(|point| point[1]));
        let pixel = |[u, value]: Point| [1070.0 + 21.0 * u, MIDDLE + 88.0 - 176.0 * y.share(value)];
        sheet.line(&[pixel([-5.3, 0.0]), pixel([5.3, 0.0])], Pen::new(FAINT, 2.5));
        sheet.line(&[[1070.0, MIDDLE - 96.0], [1070.0, MIDDLE + 96.0]], Pen::new(FAINT, 2.5));
        sheet.line(
            &points.into_iter().filter(|point| point[1].is_finite()).map(pixel).collect::<Vec<_>>(),
            Pen::new(BLUE, 5.0),
        );
        sheet.text("f(u)", [1070.0, MIDDLE - 155.0], 42.0, INK, Anchor::Middle);
        sheet.text("u", [850.0, MIDDLE - 40.0], 44.0, INK, Anchor::Middle);
    }
    sheet.arrow([1204.0, MIDDLE], [1350.0, MIDDLE], WIRE);
    sheet.text("y", [1385.0, MIDDLE - 4.0], 48.0, INK, Anchor::Middle);

    let stages = [
        (130.0, say!(lang, "scheme-inputs")),
        (365.0, if geometry == Geometry::Ball { say!(lang, "scheme-center") } else { say!(lang, "scheme-weights") }),
        (680.0, if geometry == Geometry::Ball { say!(lang, "scheme-distance") } else { say!(lang, "scheme-sum") }),
        (1070.0, if units > 1 { say!(lang, "scheme-winner") } else { say!(lang, "scheme-activation") }),
        (1350.0, say!(lang, "scheme-output")),
    ];
    stages.iter().for_each(|(x, words)| sheet.text(words, [*x, 850.0], 32.0, MUTED, Anchor::Middle));
    Figure::plain(sheet.finish(Vec::new()), say!(lang, "caption-scheme", count = plan.prepared.data.inputs()))
}
