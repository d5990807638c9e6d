//! The `figures` key.

use super::declaration::{Key, keys};
use super::fields::{Fields, Problems};
use super::node::{Node, NodeValue};
use super::values::weight_number;
use crate::base::choice::choices;
use crate::base::error::Place;
use crate::base::limits;
use crate::math::parameter::Allowed;

choices! {
    /// The figures of a single training. The name is also the PNG file's.
    pub enum FigureKind {
        Scheme = "scheme",
        Activation = "activation",
        Derivative = "derivative",
        Activations = "activations",
        Samples = "samples",
        ErrorSurface = "error-surface",
        ErrorMap = "error-map",
        ErrorCurve = "error-curve",
        ErrorSlope = "error-slope",
        Trajectory = "trajectory",
        Error = "error",
        Weights = "weights",
        Eta = "eta",
        Response = "response",
        Surface = "surface",
        Map = "map",
        Stages = "stages",
        Outputs = "outputs",
        Residuals = "residuals",
        Confusion = "confusion",
        WeightPicture = "weight-picture",
        Noise = "noise",
        Control = "control",
        Directions = "directions",
    }
}

#[derive(Clone, Debug)]
pub struct FigureSpec {
    pub kind: FigureKind,
    /// The steepnesses to draw the activation for.
    pub b: Option<Vec<f64>>,
    /// A weight, by number, and the values to draw a curve for.
    pub at: Option<(usize, Vec<f64>)>,
    /// The ranges of the weights along the axes.
    pub x: Option<[f64; 2]>,
    pub y: Option<[f64; 2]>,
    /// The experiments to lay over each other, in place of the one that the figure stands in.
    pub experiments: Vec<String>,
    /// None for a figure that the program chose.
    pub place: Option<Place>,
}

impl From<FigureKind> for FigureSpec {
    fn from(kind: FigureKind) -> Self {
        Self { kind, b: None, at: None, x: None, y: None, experiments: Vec::new(), place: None }
    }
}

pub const FIGURE_KEYS: &[Key] = keys! {
    /// Its name. In `error-curve` and `error-slope`, a weight with values, as in `w0 = [-5, 1]`, gives a curve for each.
    kind;
    /// In `error-…` and `trajectory`: the weights' ranges.
    x, y;
    /// In `activation` and `derivative`: up to seven values, with a curve for each.
    b;
    /// In `error` and `trajectory`: the names of trainings to draw together.
    experiments;
};

pub fn read(node: &Node, problems: &mut Problems) -> Vec<FigureSpec> {
    if node.items().len() > limits::FIGURES {
        problems.add(
            node.place
                .problem(format!("more than the limit of {} figures are asked for", limits::FIGURES))
                .help("split them between experiments"),
        );
        return Vec::new();
    }
    node.items().iter().filter_map(|item| figure(item, problems)).collect()
}

fn figure(node: &Node, problems: &mut Problems) -> Option<FigureSpec> {
    use FigureKind::*;
    let of = |kind: FigureKind| FigureSpec { place: Some(node.place.clone()), ..FigureSpec::from(kind) };
    let NodeValue::Table(nodes) = &node.value else {
        return problems.keep(node.choice()).map(of);
    };
    let curves = |node: &Node, allowed| match node.items().len() {
        1..=7 => node.each(|value| value.number(allowed)),
        _ => Err(node.wrong("one to seven numbers", "[0.5, 1, 5]")),
    };
    let weight = nodes.iter().find_map(|node| Some((weight_number(&node.key)?, node)));
    let kind = nodes.iter().find(|node| node.key == "kind").and_then(|node| node.choice().ok());
    let weight = weight.filter(|_| matches!(kind, Some(ErrorCurve | ErrorSlope)));
    let others: Vec<_> =
        nodes.iter().filter(|node| weight.is_none_or(|(_, weight)| weight.key != node.key)).cloned().collect();

    let mut fields = Fields::new(&others, "of this figure", FIGURE_KEYS, problems);
    let mut figure = of(fields.require(node, "kind", "\"trajectory\"", Node::choice)?);
    figure.at = weight
        .and_then(|(number, node)| Some((number, fields.problems.keep(curves(node, Allowed::Between(-1e90, 1e90)))?)));
    if matches!(figure.kind, Activation | Derivative) {
        figure.b = fields.read("b", |node| curves(node, Allowed::Positive));
    }
    if matches!(figure.kind, ErrorSurface | ErrorMap | ErrorCurve | ErrorSlope | Trajectory) {
        figure.x = fields.read("x", |node| node.interval(false));
    }
    if matches!(figure.kind, ErrorSurface | ErrorMap | Trajectory) {
        figure.y = fields.read("y", |node| node.interval(false));
    }
    if matches!(figure.kind, Error | Trajectory) {
        let names = |node: &Node| match node.items().len() {
            1..=7 => node.each(Node::text),
            _ => Err(node.wrong("the names of one to seven experiments", "[\"slow\", \"fast\"]")),
        };
        figure.experiments = fields.read("experiments", names).unwrap_or_default();
    }
    fields.finish();
    Some(figure)
}
