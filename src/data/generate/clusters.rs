//! Generated classes in the plane.

use std::f64::consts::TAU;

use crate::base::digits::{decade, to_multiple};
use crate::base::random::Random;
use crate::data::labels::Labels;

#[derive(Clone, Debug, PartialEq)]
pub enum ClusterShape {
    /// `hole` is the share of the semi-axes left empty in the middle, which makes a ring.
    Ellipse {
        axes: [f64; 2],
        hole: f64,
        outline: bool,
    },
    Rectangle {
        size: [f64; 2],
    },
    Gaussian {
        sigma: [f64; 2],
    },
    Polygon {
        vertices: Vec<[f64; 2]>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cluster {
    pub shape: ClusterShape,
    pub center: [f64; 2],
    /// Degrees, anticlockwise.
    pub angle: f64,
    pub count: usize,
    pub class: String,
}

/// The lab's data variants that are known: centre, semi-axes and angle of the two ellipses.
type Ellipses = [([f64; 2], [f64; 2], f64); 2];
const VARIANTS: [(u64, Ellipses); 2] = [
    (5, [([-0.23, 0.51], [0.47, 0.18], 89.0), ([0.51, 0.24], [0.40, 0.21], 2.0)]),
    (7, [([-0.12, 0.60], [0.33, 0.19], 151.0), ([0.49, 0.43], [0.42, 0.24], 41.0)]),
];

pub fn variant(number: u64) -> Option<Vec<Cluster>> {
    let (_, ellipses) = VARIANTS.iter().find(|(known, _)| *known == number)?;
    let clusters =
        ellipses.iter().zip([("0", 11), ("1", 15)]).map(|(&(center, axes, angle), (class, count))| Cluster {
            shape: ClusterShape::Ellipse { axes, hole: 0.0, outline: true },
            center,
            angle,
            count,
            class: class.into(),
        });
    Some(clusters.collect())
}

impl ClusterShape {
    /// Point `index` of `count`, around the origin.
    fn draw(&self, index: usize, count: usize, random: &mut Random) -> [f64; 2] {
        let polar = |axes: &[f64; 2], radius: f64, turn: f64| {
            [axes[0] * radius * libm::cos(TAU * turn), axes[1] * radius * libm::sin(TAU * turn)]
        };
        match self {
            // Four in five points go round the rim at even steps, as in the lab's pictures.
            Self::Ellipse { axes, hole, outline: true } if index < count - count / 5 => {
                let turn = (index as f64 + random.between(0.2, 0.8)) / (count - count / 5) as f64;
                polar(axes, random.between(hole.max(0.8), hole.max(0.95)), turn)
            }
            Self::Ellipse { axes, hole, outline } => {
                let rim = if *outline { hole.max(0.6) } else { 1.0 };
                polar(axes, random.between(hole * hole, rim * rim).sqrt(), random.unit())
            }
            Self::Rectangle { size } => size.map(|side| side * random.between(-0.5, 0.5)),
            Self::Gaussian { sigma } => sigma.map(|sigma| sigma * random.normal()),
            Self::Polygon { vertices } => {
                let [xs, ys] = bounds(vertices);
                let candidates = std::iter::repeat_with(|| [random.between(xs.0, xs.1), random.between(ys.0, ys.1)]);
                // `is_drawable` makes a hit all but certain; the bound makes the end certain.
                candidates.take(100_000).find(|&point| contains(vertices, point)).unwrap_or(vertices[0])
            }
        }
    }

    /// Whether a polygon fills enough of its bounding box for points to be drawn by rejection.
    pub fn is_drawable(&self) -> bool {
        let Self::Polygon { vertices } = self else { return true };
        let [xs, ys] = bounds(vertices);
        let mut random = Random::new(0, crate::base::random::Stream::Analysis);
        (0..4000).filter(|_| contains(vertices, [random.between(xs.0, xs.1), random.between(ys.0, ys.1)])).count() >= 20
    }

    fn reach(&self) -> f64 {
        let [a, b] = match self {
            Self::Ellipse { axes: size, .. } | Self::Rectangle { size } | Self::Gaussian { sigma: size } => *size,
            Self::Polygon { vertices } => bounds(vertices).map(|(low, high)| high - low),
        };
        a.min(b)
    }
}

fn bounds(vertices: &[[f64; 2]]) -> [(f64, f64); 2] {
    [0, 1].map(|axis| crate::base::statistics::extent(vertices.iter().map(|vertex| vertex[axis])).unwrap_or_default())
}

/// A ray to the right of an inner point crosses the outline an odd number of times.
fn contains(vertices: &[[f64; 2]], [x, y]: [f64; 2]) -> bool {
    let edges = vertices.iter().zip(vertices.iter().cycle().skip(1));
    edges.filter(|(a, b)| (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) / (b[1] - a[1]) * (b[0] - a[0])).count() % 2
        == 1
}

/// `total` points shared among the clusters as their own counts are, or else those counts.
pub fn draw_clusters(clusters: &[Cluster], total: Option<usize>, random: &mut Random) -> (Vec<f64>, Labels) {
    let own_total: usize = clusters.iter().map(|cluster| cluster.count).sum();
    let (mut x, mut classes, mut so_far) = (Vec::new(), Vec::new(), 0);
    for cluster in clusters {
        so_far += cluster.count;
        let count = so_far * total.unwrap_or(own_total) / own_total - classes.len();
        let (sin, cos) = libm::sincos(cluster.angle.to_radians());
        // Few digits, so that the table can be retyped; enough that the shape is kept.
        let last_digit = decade(cluster.shape.reach()) - 3;
        for index in 0..count {
            let [a, b] = cluster.shape.draw(index, count, random);
            x.extend(
                [cluster.center[0] + a * cos - b * sin, cluster.center[1] + a * sin + b * cos]
                    .map(|x| to_multiple(x, last_digit)),
            );
            classes.push(cluster.class.as_str());
        }
    }
    (x, Labels::from_cells(classes.into_iter()))
}
