//! A dataset as one kind of neuron will see it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::base::statistics::dot;
use crate::data::{Dataset, Loaded, Moments, Recipe};
use crate::math::engine::Samples;
use crate::math::neuron::{Geometry, NeuronKind, Outputs};
use crate::model::{Coding, Targets, Transform};

/// The settings that decide how data is prepared.
#[derive(Clone, Copy, Debug)]
pub struct Preparation {
    pub neuron: NeuronKind,
    pub teacher: bool,
    pub has_w0: bool,
    pub standardize: bool,
    pub center: bool,
    pub units: Option<u64>,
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

pub struct Prepared {
    pub data: Arc<Dataset>,
    pub control: Option<(Arc<Dataset>, Targets)>,
    pub moments: Moments,
    pub transform: Transform,
    /// What the model's outputs mean.
    pub coding: Coding,
    /// What `targets` mean: the same, unless the neuron learns without them.
    pub labelling: Coding,
    pub targets: Targets,
    pub samples: Samples,
    /// d for each neuron and sample.
    pub outputs: Vec<Vec<f64>>,
    /// For each neuron, E of the best constant answer.
    pub baselines: Vec<f64>,
    pub sizes: Sizes,
    pub(super) separable: Mutex<HashMap<Vec<u64>, Option<bool>>>,
}

impl Prepared {
    pub fn new(loaded: Loaded, recipe: &Recipe, how: Preparation) -> Result<Self, Problem> {
        let (data, about) = (loaded.training, how.neuron.about());
        let labelling = match data.targets.first() {
            Some(_) if how.teacher => Coding::choose(&data, recipe, how.neuron, how.standardize)?,
            None if how.teacher => {
                return Err(Problem::new(format!(
                    "the `{}` neuron needs targets here, and the data has none",
                    how.neuron.name()
                ))
                .help("name the column that holds them in `target`"));
            }
            Some(_) => Coding::choose(&data, recipe, NeuronKind::Sigmoid, false).unwrap_or(Coding::UNCHANGED),
            None => Coding::UNCHANGED,
        };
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
        let (baselines, sizes) = (outputs.iter().map(|d| baseline(d)).collect(), sizes(&samples));
        Ok(Self {
            data,
            control,
            moments,
            transform,
            coding,
            labelling,
            targets,
            samples,
            outputs,
            baselines,
            sizes,
            separable: Mutex::default(),
        })
    }

    pub fn neurons(&self) -> usize {
        self.outputs.len()
    }

    /// How many samples each class has.
    pub fn class_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.labelling.names().len()];
        (0..self.data.count()).filter_map(|k| self.targets.class(k)).for_each(|class| counts[class] += 1);
        counts
    }
}

/// ½ Σ (d − mean d)²
fn baseline(d: &[f64]) -> f64 {
    let mean = d.iter().sum::<f64>() / d.len() as f64;
    d.iter().map(|d| (d - mean) * (d - mean)).sum::<f64>() / 2.0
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
