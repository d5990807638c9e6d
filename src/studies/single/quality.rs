//! How good a model's answers are on a set of samples.

use rayon::prelude::*;

use crate::base::random::{Random, Stream};
use crate::model::{Model, Targets};
use crate::studies::prepared::Prepared;

/// In the targets' own units.
#[derive(Clone, Copy)]
pub struct Residuals {
    pub rmse: f64,
    /// The same for always answering the targets' mean.
    pub constant_rmse: f64,
    /// NaN where the targets do not vary.
    pub r_squared: f64,
}

pub struct Quality {
    pub count: usize,
    /// How often each true class got each answer; a single row where the true classes are not known.
    pub confusion: Vec<Vec<usize>>,
    pub fit: Option<Residuals>,
}

impl Quality {
    /// `labels` is the number of true classes.
    pub fn of(model: &Model, x: &[f64], targets: &Targets, labels: usize) -> Self {
        let (rows, columns) = (if matches!(targets, Targets::Classes(_)) { labels } else { 1 }, model.classes().len());
        let (inputs, block) = (model.inputs().len(), 8192 + rows * columns);
        let tally = |(number, x): (usize, &[f64])| {
            let (mut k, mut counts, mut squares) = (number * block, vec![0; rows * columns], 0.0);
            model.answer_each(x, |_, answer| {
                if let Some(class) = answer.class {
                    counts[targets.class(k).unwrap_or(0) * columns + class] += 1;
                }
                for (y, d) in answer.y.iter().zip(targets.values(k, answer.y.len())) {
                    squares += (y - d) * (y - d);
                }
                k += 1;
            });
            (counts, squares)
        };
        let blocks: Vec<_> = x.par_chunks(block * inputs).enumerate().map(tally).collect();
        let total = |at: usize| blocks.iter().map(|(counts, ..)| counts[at]).sum();
        let confusion = (0..rows).map(|row| (row * columns..(row + 1) * columns).map(total).collect()).collect();
        let squares: f64 = blocks.iter().map(|(_, squares)| squares).sum();
        let count = x.len() / inputs;
        let fit = if let Targets::Values(values) = targets {
            let about_mean = |values: &[f64]| {
                let mean = values.iter().sum::<f64>() / count as f64;
                values.iter().map(|value| (value - mean) * (value - mean)).sum::<f64>()
            };
            let variation: f64 = values.chunks(count).map(about_mean).sum();
            Some(Residuals {
                rmse: (squares / values.len() as f64).sqrt(),
                constant_rmse: (variation / values.len() as f64).sqrt(),
                r_squared: if variation > 0.0 { 1.0 - squares / variation } else { f64::NAN },
            })
        } else {
            None
        };
        Self { count, confusion, fit }
    }

    /// The samples given their true class, where that is known.
    pub fn right(&self) -> Option<usize> {
        (self.confusion.len() > 1 && self.confusion.len() == self.confusion[0].len())
            .then(|| self.confusion.iter().enumerate().map(|(class, row)| row[class]).sum())
    }

    /// The samples given each class.
    pub fn answered(&self) -> Vec<usize> {
        (0..self.confusion[0].len()).map(|class| self.confusion.iter().map(|row| row[class]).sum()).collect()
    }
}

/// The answers to `tries` training glyphs, taken in turn, each with `flipped` random pixels inverted.
pub fn under_noise(model: &Model, prepared: &Prepared, seed: u64, flipped: usize, tries: usize) -> Quality {
    let (data, mut random) = (&prepared.data, Random::new(seed.wrapping_add((flipped as u64) << 53), Stream::Analysis));
    let (mut order, mut spoiled, mut classes): (Vec<_>, _, _) = ((0..data.inputs()).collect(), Vec::new(), Vec::new());
    let ink = |pixel: usize| data.schema.scale.as_ref().map_or(1.0, |scale| scale[pixel]);
    for k in (0..tries).map(|at| if data.count() <= tries { at % data.count() } else { at * data.count() / tries }) {
        let first = spoiled.len();
        spoiled.extend_from_slice(data.row(k));
        random.shuffle(&mut order);
        order[..flipped].iter().for_each(|&pixel| spoiled[first + pixel] = ink(pixel) - spoiled[first + pixel]);
        classes.push(prepared.targets.class(k).unwrap_or(0) as u16);
    }
    Quality::of(model, &spoiled, &Targets::Classes(classes), prepared.labelling.names().len())
}
