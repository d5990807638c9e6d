//! A dataset as one kind of neuron will see it.

use std::sync::Arc;

use rayon::prelude::*;

use super::baseline::constant_error;
use super::class_weights::{class_counts, weight_of_class};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::base::random::Random;
use crate::base::statistics::{distance, dot, norm, spaced, spread_sample};
use crate::data::{Dataset, Loaded, Moments, Recipe};
use crate::math::engine::Samples;
use crate::math::neuron::{Geometry, NeuronKind, Outputs, squared_distance};
use crate::math::parameter::ParameterValues;
use crate::math::real::{Lanes, Real};
use crate::math::train::Loss;
use crate::model::{Coding, Model, Targets, Transform};
use crate::spec::ClassWeight;

/// The settings that decide how data is prepared.
#[derive(Clone, PartialEq)]
pub struct Preparation {
    pub neuron: NeuronKind,
    pub teacher: bool,
    pub has_w0: bool,
    pub standardize: bool,
    pub center: bool,
    pub units: Option<u64>,
    pub class_weight: ClassWeight,
    /// What the targets mean.
    pub labelling: Coding,
}

/// How large the prepared rows are, x₀ included. The defaults are made from these.
#[derive(Clone, Copy, Default)]
pub struct Sizes {
    /// max Σ |xⱼ|
    pub largest_sum: f64,
    /// max |x|²
    pub largest_square: f64,
    /// Σ |x|², the trace of XᵀX
    pub total_square: f64,
}

/// The control samples as the neuron sees them, where they have targets.
pub struct ControlSet {
    pub samples: Samples,
    pub outputs: Vec<Vec<f64>>,
    pub class_weights: Vec<f64>,
}

pub struct Prepared {
    pub how: Preparation,
    pub data: Arc<Dataset>,
    pub control: Option<(Arc<Dataset>, Targets)>,
    pub control_set: Option<ControlSet>,
    pub moments: Moments,
    pub transform: Transform,
    /// What the model's outputs mean.
    pub coding: Coding,
    /// What `targets` mean: the same, unless the neuron learns without them.
    pub labelling: Coding,
    pub targets: Targets,
    /// How many samples each class has.
    pub class_counts: Vec<usize>,
    pub samples: Samples,
    /// d for each neuron and sample.
    pub outputs: Vec<Vec<f64>>,
    /// For each class, and then for each sample, its weight in E. Empty if all are 1.
    pub weight_of_class: Vec<f64>,
    pub class_weights: Vec<f64>,
    pub sizes: Sizes,
    /// The largest f′ at b = 1.
    pub steepest: f64,
    /// For each radial neuron, the centre and radius of the samples that it should respond to.
    pub balls: Vec<(Vec<f64>, f64)>,
}

/// What the data's targets mean to this neuron.
pub fn labelling(
    data: &Dataset,
    recipe: &Recipe,
    neuron: NeuronKind,
    teacher: bool,
    standardize: bool,
) -> Result<Coding, Problem> {
    match data.targets.first() {
        Some(_) if teacher => Coding::choose(data, recipe, neuron, standardize),
        None if teacher => {
            Err(Problem::new(format!("the `{}` neuron needs targets here, and the data has none", neuron.name()))
                .help("name the column that holds them in `target`"))
        }
        Some(_) => Ok(Coding::choose(data, recipe, NeuronKind::Sigmoid, false).unwrap_or(Coding::UNCHANGED)),
        None => Ok(Coding::UNCHANGED),
    }
}

impl Prepared {
    pub fn new(loaded: Loaded, how: Preparation) -> Result<Self, Problem> {
        let (data, about, labelling) = (loaded.training, how.neuron.about(), how.labelling.clone());
        let targets_of = |data: &Dataset| match data.targets.first() {
            Some(_) if how.teacher || labelling.threshold().is_some() => labelling.targets(&data.targets),
            _ => Ok(Targets::None),
        };
        let targets = targets_of(&data)?;
        let in_control = |problem: Problem| problem.about("in the control points");
        let control = loaded
            .control
            .map(|control| targets_of(&control).map(|targets| (control, targets)))
            .transpose()
            .map_err(in_control)?;

        let moments = Moments::of(&data);
        let transform = match about.geometry {
            Geometry::Direction => Transform::UnitLength,
            Geometry::Axis if how.center => Transform::Center { mean: moments.mean.clone() },
            _ if how.standardize => Transform::standardizing(&moments),
            _ => Transform::None,
        };
        let samples = Samples::new(transform.apply_to_all(&data), data.inputs(), how.has_w0);

        let outputs = if how.teacher { labelling.outputs(&targets) } else { vec![vec![0.0; data.count()]] };
        let mut coding = match about.outputs {
            Outputs::Winner => {
                let units =
                    how.units.unwrap_or(if labelling.names().is_empty() { 4 } else { labelling.names().len() as u64 });
                Coding::Classes {
                    names: (1..=units).map(|unit| unit.to_string()).collect(),
                    rest: false,
                    low: 0.0,
                    high: 0.0,
                    threshold: 0.0,
                    outputs: Vec::new(),
                }
            }
            _ if how.teacher => labelling.clone(),
            _ => Coding::UNCHANGED,
        };
        if let (Geometry::Direction, Coding::Classes { threshold, .. }, [d], true) =
            (about.geometry, &mut coding, &outputs[..], how.teacher)
        {
            *threshold = instar_threshold(&samples, d);
        }
        let class_counts = class_counts(&labelling, &targets);
        let weight_of_class = weight_of_class(&how.class_weight, &labelling, &class_counts)?;
        let weights_of = |targets: &Targets| match targets {
            Targets::Classes(classes) => {
                classes.iter().filter_map(|&class| weight_of_class.get(usize::from(class))).copied().collect()
            }
            _ => Vec::new(),
        };
        let control_set =
            control.as_ref().filter(|(_, targets)| how.teacher && *targets != Targets::None).map(|(data, targets)| {
                ControlSet {
                    samples: Samples::new(transform.apply_to_all(data), data.inputs(), how.has_w0),
                    outputs: labelling.outputs(targets),
                    class_weights: weights_of(targets),
                }
            });
        let slopes = spaced(-4.0, 4.0, 33).map(|u| how.neuron.activate(u, &[1.0; 3]).slope.abs());
        Ok(Self {
            class_weights: weights_of(&targets),
            sizes: sizes(&samples),
            steepest: Some(slopes.fold(0.0, f64::max)).filter(|&slope| slope > 0.0).unwrap_or(1.0),
            balls: outputs
                .iter()
                .filter(|_| about.geometry == Geometry::Ball)
                .map(|d| ball(&data, &moments, d))
                .collect(),
            how,
            data,
            control,
            control_set,
            moments,
            transform,
            coding,
            labelling,
            targets,
            samples,
            outputs,
            weight_of_class,
            class_counts,
        })
    }

    pub fn neurons(&self) -> usize {
        self.outputs.len()
    }

    /// The mistakes of always answering with the commonest class.
    pub fn majority_mistakes(&self) -> usize {
        self.data.count() - self.class_counts.iter().max().unwrap_or(&0)
    }

    /// The class threshold, where classes are learned.
    pub fn threshold(&self) -> Option<f64> {
        self.coding.threshold().filter(|_| self.how.teacher)
    }

    /// The smallest of the radial neurons' radii.
    pub fn radius(&self) -> f64 {
        self.balls.iter().map(|&(_, radius)| radius).fold(f64::INFINITY, f64::min)
    }

    /// For each neuron, E of the best constant answer.
    pub fn baselines(&self, loss: Loss) -> Vec<f64> {
        self.outputs.iter().map(|d| constant_error(self.how.neuron, loss, d, &self.class_weights)).collect()
    }

    /// `weights` are as trained, one neuron after another.
    pub fn model(&self, keys: ParameterValues<f64>, weights: &[f64]) -> Model {
        Model {
            neuron: self.how.neuron,
            keys,
            bias: self.how.has_w0,
            schema: self.data.schema.clone(),
            transform: self.transform.clone(),
            coding: self.coding.clone(),
            weights: weights.chunks(weights.len() / self.neurons()).map(<[f64]>::to_vec).collect(),
        }
    }

    /// The mistakes, or for continuous targets the squared error in their own units: a measure of fit
    /// that does not depend on the neuron or the loss.
    pub fn misfit(&self, keys: ParameterValues<f64>, weights: &[f64], on_control: bool) -> f64 {
        let (data, targets, samples) = match (&self.control, &self.control_set) {
            (Some((data, targets)), Some(set)) if on_control => (data, targets, &set.samples),
            _ => (&self.data, &self.targets, &self.samples),
        };
        let has_rivals = self.neurons() > 1 && self.coding.several().is_empty();
        if let (Targets::Classes(classes), true) = (targets, has_rivals && self.how.neuron.about().is_smooth_in_sum()) {
            return mistakes_by_largest_sum(samples, weights, classes) as f64;
        }
        let (mut k, mut misfit) = (0, 0.0);
        self.model(keys, weights).answer_each(&data.x, |_, answer| {
            misfit += match targets {
                Targets::Values(_) => {
                    answer.y.iter().zip(targets.values(k, answer.y.len())).map(|(y, d)| (y - d) * (y - d)).sum()
                }
                _ => f64::from(u8::from(answer.class != targets.class(k))),
            };
            k += 1;
        });
        misfit
    }
}

/// Where y rises with u, the neuron with the largest sum wins. The neurons' sums are taken side by side.
fn mistakes_by_largest_sum(samples: &Samples, weights: &[f64], classes: &[u16]) -> usize {
    const SIDE_BY_SIDE: usize = 16;
    let (width, bias) = (samples.width, usize::from(samples.has_bias));
    let mut winners = vec![(f64::NEG_INFINITY, 0); classes.len()];
    for (group, weights) in weights.chunks(SIDE_BY_SIDE * width).enumerate() {
        let across =
            |j: usize| std::array::from_fn(|neuron| weights.get(neuron * width + j).copied().unwrap_or(f64::NAN));
        let columns: Vec<[f64; SIDE_BY_SIDE]> = (0..width).map(across).collect();
        0.0.compiled(
            #[inline(always)]
            || {
                for (k, winner) in winners.iter_mut().enumerate() {
                    let mut sums = if samples.has_bias { columns[0] } else { [0.0; SIDE_BY_SIDE] };
                    for (column, &x) in columns[bias..].iter().zip(samples.inputs(k)) {
                        for neuron in 0..SIDE_BY_SIDE {
                            sums[neuron] = Real::mul_add(column[neuron], x, sums[neuron]);
                        }
                    }
                    for (neuron, &u) in sums.iter().enumerate() {
                        *winner = if u > winner.0 { (u, group * SIDE_BY_SIDE + neuron) } else { *winner };
                    }
                }
            },
        );
    }
    winners.iter().zip(classes).filter(|((_, winner), class)| *winner != usize::from(**class)).count()
}

fn ball(data: &Dataset, moments: &Moments, d: &[f64]) -> (Vec<f64>, f64) {
    let least = d.iter().copied().fold(f64::INFINITY, f64::min);
    let weighted = || data.rows().zip(d.iter().map(|d| d - least + 1e-12));
    let total: f64 = weighted().map(|(_, weight)| weight).sum();
    let center: Vec<_> =
        (0..data.inputs()).map(|j| weighted().map(|(x, weight)| x[j] * weight).sum::<f64>() / total).collect();
    let square =
        weighted().map(|(x, weight)| distance(x, &center) * distance(x, &center) * weight).sum::<f64>() / total;
    // A class of one sample has no radius of its own.
    let least_radius = 0.1 * norm(&moments.deviation);
    (center, Some(square.sqrt().max(least_radius)).filter(|&radius| radius > 0.0).unwrap_or(1.0))
}

fn sizes(samples: &Samples) -> Sizes {
    let bias = f64::from(u8::from(samples.has_bias));
    let of_row = |row: &[f64]| {
        let (sum, square) = row.iter().fold((bias, bias), |(sum, square), x| (sum + x.abs(), square + x * x));
        Sizes { largest_sum: sum, largest_square: square, total_square: square }
    };
    let join = |a: Sizes, b: Sizes| Sizes {
        largest_sum: a.largest_sum.max(b.largest_sum),
        largest_square: a.largest_square.max(b.largest_square),
        total_square: a.total_square + b.total_square,
    };
    let of_block = |block: &[f64]| block.chunks_exact(samples.stored()).map(of_row).fold(Sizes::default(), join);
    let blocks: Vec<_> = samples.values().par_chunks(4096 * samples.stored()).map(of_block).collect();
    blocks.into_iter().fold(Sizes::default(), join)
}

/// An instar's output is a cosine, so ½ is no natural threshold. Its weights tend to the mean of the
/// high class; the threshold is put in the gap between outputs that parts the classes best there.
fn instar_threshold(samples: &Samples, d: &[f64]) -> f64 {
    let (high, rows) = (d.iter().sum::<f64>(), || samples.values().chunks_exact(samples.width));
    let mean: Vec<_> =
        (0..samples.width).map(|j| rows().zip(d).map(|(row, d)| row[j] * d).sum::<f64>() / high).collect();
    let mut ranked: Vec<_> = rows().map(|row| dot(row, &mean)).zip(d).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut mistakes, mut best) = (d.len() as f64 - high, (f64::INFINITY, 0.5));
    for pair in ranked.windows(2) {
        mistakes += 2.0 * pair[0].1 - 1.0;
        if mistakes < best.0 && pair[0].0 < pair[1].0 {
            best = (mistakes, (pair[0].0 + pair[1].0) / 2.0);
        }
    }
    // The targets 0 and 1 must stay on their own sides of it.
    crate::base::digits::significant(best.1, 4).clamp(1e-6, 1.0)
}

/// `count` samples that lie far apart, one after another: k-means++, with the best of several draws for each.
pub fn spread_out(samples: &Samples, count: usize, random: &mut Random) -> Vec<f64> {
    let rows = spread_sample(samples.count(), 2000);
    let squares_to = |k: usize, nearest: &[f64]| -> Vec<_> {
        let square = |&other: &usize| squared_distance(samples.inputs(k), samples.inputs(other));
        rows.iter().map(square).zip(nearest).map(|(square, nearest)| square.min(*nearest)).collect()
    };
    let mut chosen = vec![rows[random.below(rows.len())]];
    let mut nearest = squares_to(chosen[0], &vec![f64::INFINITY; rows.len()]);
    while chosen.len() < count {
        let draw = |_| {
            let mut left = random.unit() * nearest.iter().sum::<f64>();
            let is_reached = |square: &f64| {
                left -= square;
                left < 0.0
            };
            let at = nearest.iter().position(is_reached).unwrap_or(chosen.len() % rows.len());
            (rows[at], squares_to(rows[at], &nearest))
        };
        let best = (0..8).map(draw).min_by(|a, b| a.1.iter().sum::<f64>().total_cmp(&b.1.iter().sum()));
        let Some((k, squares)) = best else { break };
        chosen.push(k);
        nearest = squares;
    }
    chosen.into_iter().flat_map(|k| samples.inputs(k)).copied().collect()
}
