//! The `clusters` and `variant` keys of a dataset.

use super::declaration::{Key, keys};
use super::fields::{Fields, Problems};
use super::node::{Node, NodeValue};
use crate::base::choice::choices;
use crate::base::error::Problem;
use crate::base::limits;
use crate::data::{self, Cluster, ClusterShape, SampleSource};
use crate::math::parameter::Allowed;

const COORDINATE: Allowed = Allowed::Between(-1e90, 1e90);
const LENGTH: Allowed = Allowed::Between(1e-90, 1e90);

pub const CLUSTER_KEYS: &[Key] = keys! {
    /// Or `circle`, `rectangle`, `gaussian`, `polygon`.
    shape = "`ellipse`";
    /// The size of those shapes, in that order: a pair, or one number for both directions; 3 to 100 corners.
    axes, radius, size, sigma, vertices;
    /// The share of an ellipse or circle left empty in the middle.
    hole = "0";
    /// Four points in five lie along its rim.
    outline = "`false`";
    /// The angle is in degrees, anticlockwise.
    center, angle = "`[0, 0]`, 0";
    /// How many points, and of which class.
    count, class = "20, its position from 0";
};

choices! {
    enum ShapeName {
        Ellipse = "ellipse",
        Circle = "circle",
        Rectangle = "rectangle",
        Polygon = "polygon",
        Gaussian = "gaussian",
    }
}

pub fn variant(node: &Node) -> Result<SampleSource, Problem> {
    let number = node.whole(0, 1000)?;
    let clusters = data::variant(number).ok_or_else(|| {
        let help = format!(
            "describe your picture with `clusters`; `neuronlab new my-lab --variant 2-{number}` writes some to edit"
        );
        node.place.problem(format!("the data of variant {number} is not known: only variants 5 and 7 are")).help(help)
    })?;
    Ok(SampleSource::Clusters { clusters, variant: Some(number) })
}

pub fn clusters(node: &Node, problems: &mut Problems) -> Option<SampleSource> {
    let read: Vec<_> =
        node.items().iter().enumerate().map(|(position, item)| cluster(item, position, problems)).collect();
    let clusters: Vec<_> = read.into_iter().collect::<Option<_>>()?;
    problems.keep(match clusters.iter().map(|cluster| cluster.count).sum() {
        0 => {
            Err(node
                .wrong("a list of shapes", "[{ center = [0, 0], axes = [2, 1] }, { center = [3, 3], axes = [1, 1] }]"))
        }
        total if total > limits::GENERATED_SAMPLES => Err(node
            .place
            .problem(format!("these clusters have {total} samples, and the limit is {}", limits::GENERATED_SAMPLES))
            .help("lower their `count`")),
        _ => Ok(SampleSource::Clusters { clusters, variant: None }),
    })
}

pub fn labelled_point(node: &Node) -> Result<([f64; 2], String), Problem> {
    match node.items() {
        [x1, x2, class] => Ok(([x1.number(COORDINATE)?, x2.number(COORDINATE)?], class.label()?.value)),
        _ => Err(node.wrong("a list of points, each with x1, x2 and its class", "[[0.2, 0.9, 1]]")),
    }
}

/// One number stands for both directions.
fn lengths(node: &Node) -> Result<[f64; 2], Problem> {
    if matches!(node.value, NodeValue::List(_)) { node.pair(LENGTH) } else { Ok([node.number(LENGTH)?; 2]) }
}

fn polygon(node: &Node) -> Result<ClusterShape, Problem> {
    let polygon = ClusterShape::Polygon { vertices: node.each(|vertex| vertex.pair(COORDINATE))? };
    if (3..=100).contains(&node.items().len()) && polygon.is_drawable() {
        Ok(polygon)
    } else {
        Err(node.wrong("3 to 100 corners, in order, that enclose an area", "[[0, 0], [2, 0], [1, 1]]"))
    }
}

fn cluster(node: &Node, position: usize, problems: &mut Problems) -> Option<Cluster> {
    let mut fields = Fields::of(node, "in a cluster of this shape", CLUSTER_KEYS, problems)?;
    let shape = match fields.node("shape") {
        Some(shape) => fields.problems.keep(shape.choice())?,
        None => ShapeName::Ellipse,
    };
    let drawn = match shape {
        ShapeName::Ellipse | ShapeName::Circle => {
            let axes = if shape == ShapeName::Circle {
                fields.require(node, "radius", "1", lengths)
            } else {
                fields.require(node, "axes", "[2, 1]", lengths)
            };
            let hole = fields.read("hole", |node| node.number(Allowed::Between(0.0, 1.0))).unwrap_or(0.0);
            let outline = fields.read("outline", Node::truth).unwrap_or(false);
            axes.map(|axes| ClusterShape::Ellipse { axes, hole, outline })
        }
        ShapeName::Rectangle => {
            fields.require(node, "size", "[2, 1]", lengths).map(|size| ClusterShape::Rectangle { size })
        }
        ShapeName::Gaussian => {
            fields.require(node, "sigma", "0.5", lengths).map(|sigma| ClusterShape::Gaussian { sigma })
        }
        ShapeName::Polygon => fields.require(node, "vertices", "[[0, 0], [2, 0], [1, 1]]", polygon),
    };
    let center = fields.read("center", |node| node.pair(COORDINATE)).unwrap_or_default();
    let angle = fields.read("angle", |node| node.number(Allowed::Between(-360.0, 360.0))).unwrap_or(0.0);
    let count = fields.read("count", |node| node.whole(1, limits::GENERATED_SAMPLES as u64)).unwrap_or(20) as usize;
    let class = fields.read("class", Node::label).map_or(position.to_string(), |label| label.value);
    fields.finish();
    Some(Cluster { shape: drawn?, center, angle, count, class })
}
