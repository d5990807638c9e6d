//! The activation function and its derivative.

use crate::base::statistics::spaced;
use crate::math::neuron::{NeuronKind, Outputs};
use crate::math::parameter::ParameterValues;
use crate::present::chart::theme::{Marker, Pen};
use crate::present::chart::{Axis, Chart, Point, panels};
use crate::present::figure::Figure;
use crate::present::lang::{Lang, say};
use crate::spec::{FigureKind, FigureSpec};

/// A two-level neuron's graph breaks at 0.
pub fn graph(neuron: NeuronKind, keys: ParameterValues<f64>, reach: f64, derivative: bool) -> Vec<Point> {
    let value = |u| {
        Some(neuron.activate(u, &keys)).map_or(0.0, |response| if derivative { response.slope } else { response.y })
    };
    let jumps = (value(0.0) - value(-1e-12 * reach)).abs() > 0.1;
    let gap = jumps.then_some([0.0, f64::NAN]);
    spaced(-reach, -1e-12 * reach, 500)
        .map(|u| [u, value(u)])
        .chain(gap)
        .chain(spaced(0.0, reach, 500).map(|u| [u, value(u)]))
        .collect()
}

/// The ends of an axis and their difference must stay finite, and apart.
const REACHES: [f64; 2] = [1e-290, 1e290];

fn chart(neuron: NeuronKind, steepnesses: &[f64], derivative: bool, lang: Lang) -> Chart<'static> {
    let bounded = matches!(neuron.about().outputs, Outputs::Between(..));
    let gentlest = steepnesses.iter().copied().fold(f64::INFINITY, f64::min);
    let reach = (if bounded { 4.0 } else { 3.0 } / gentlest).clamp(REACHES[0], REACHES[1]);
    let graphs: Vec<_> = steepnesses.iter().map(|&b| graph(neuron, [b; 3], reach, derivative)).collect();
    let mut chart = Chart::new(
        Axis::linear("u", [-reach, reach]),
        Axis::fit(if derivative { "f′(u)" } else { "f(u)" }, graphs.iter().flatten().map(|point| point[1])),
    );
    for (series, (graph, b)) in graphs.into_iter().zip(steepnesses).enumerate() {
        let jump = graph.iter().position(|point| point[1].is_nan()).map(|at| (graph[at - 1], graph[at + 1]));
        chart.line(graph, Pen { width: 4.0, ..Pen::series(series) });
        if steepnesses.len() > 1 {
            chart.named(format!("b = {}", lang.number(*b, 6)));
        }
        if let Some((open, closed)) = jump {
            chart.marks([open], Marker::series(0).sized(9.0).hollow()).marks([closed], Marker::series(0).sized(10.0));
        }
    }
    chart
}

pub fn curves(neuron: NeuronKind, keys: ParameterValues<f64>, figure: &FigureSpec, lang: Lang) -> Figure {
    let around = [0.5, 1.0, 5.0].iter().map(|factor| factor * keys[0]).filter(|b| *b > 0.0 && b.is_finite());
    let own = if neuron.about().has_steepness() { around.collect() } else { vec![1.0] };
    let (steepnesses, derivative) = (figure.b.clone().unwrap_or(own), figure.kind == FigureKind::Derivative);
    let values = neuron.about().has_steepness().then(|| {
        say!(
            lang,
            "caption-steepness",
            count = steepnesses.len(),
            values = lang.and(steepnesses.iter().map(|&b| lang.number(b, 6)))
        )
    });
    let caption = if derivative { say!(lang, "caption-derivative") } else { say!(lang, "caption-activation") };
    Figure::new(chart(neuron, &steepnesses, derivative, lang).render(lang), [Some(caption), values])
}

pub fn family(lang: Lang) -> Figure {
    let members = [
        (NeuronKind::Linear, say!(lang, "function-linear")),
        (NeuronKind::Sign, say!(lang, "function-sign")),
        (NeuronKind::Sigmoid, say!(lang, "function-sigmoid")),
    ];
    let charts = members.map(|(neuron, title)| {
        let mut chart = chart(neuron, &[1.0], false, lang);
        (chart.title, chart.y) = (title, Axis::linear("f(u)", [-2.0, 2.0]));
        chart
    });
    Figure::plain(panels(charts.into(), 3, lang), say!(lang, "caption-activations"))
}
