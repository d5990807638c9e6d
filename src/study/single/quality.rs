//! How good a model's answers are on a set of samples.

use crate::model::{Model, Targets};
use crate::random::{Random, Stream};
use crate::study::Prepared;

/// In the targets' own units.
#[derive(Clone, Copy)]
pub struct Fit {
    pub rmse: f64,
    /// NaN where the targets do not vary.
    pub r_squared: f64,
}

pub struct Quality {
    pub count: usize,
    /// How often each true class got each answer; a single row where the true classes are not known.
    pub confusion: Vec<Vec<usize>>,
    pub fit: Option<Fit>,
    /// Σ y², which for a unit vector on centred data is the variance along it, times the count.
    pub power: f64,
}

impl Quality {
    /// `labels` is the number of true classes.
    pub fn of(model: &Model, x: &[f64], targets: &Targets, labels: usize) -> Self {
        let mut confusion =
            vec![vec![0; model.classes().len()]; if matches!(targets, Targets::Classes(_)) { labels } else { 1 }];
        let (mut count, mut squares, mut power) = (0, 0.0, 0.0);
        model.answer_each(x, |_, answer| {
            if let Some(class) = answer.class {
                confusion[targets.class(count).unwrap_or(0)][class] += 1;
            }
            if let Targets::Values(values) = targets {
                squares += (answer.y[0] - values[count]) * (answer.y[0] - values[count]);
            }
            power += answer.y[0] * answer.y[0];
            count += 1;
        });
        let fit = if let Targets::Values(values) = targets {
            let mean = values.iter().sum::<f64>() / count as f64;
            let variation: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
            Some(Fit {
                rmse: (squares / count as f64).sqrt(),
                r_squared: if variation > 0.0 { 1.0 - squares / variation } else { f64::NAN },
            })
        } else {
            None
        };
        Self { count, confusion, fit, power }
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

/// For each number of flipped pixels, up to half of them, the share of spoiled glyphs that are still
/// recognised; and how many were tried for each.
pub fn noise_accuracy(model: &Model, prepared: &Prepared, seed: u64) -> (Vec<(usize, f64)>, usize) {
    use rayon::prelude::*;
    let (pixels, count) = (prepared.data.inputs(), prepared.data.count());
    let tries = (500_000 / (pixels * prepared.neurons())).clamp(100, 2000);
    let flips: Vec<_> = crate::statistics::thinned(pixels / 2 + 1, 25).collect();
    let share = |&flipped: &usize| {
        let (mut random, mut order): (_, Vec<_>) =
            (Random::new(seed.wrapping_add((flipped as u64) << 53), Stream::Analysis), (0..pixels).collect());
        let (mut spoiled, rows): (_, Vec<_>) =
            (Vec::new(), (0..tries).map(|at| if count <= tries { at % count } else { at * count / tries }).collect());
        for &k in &rows {
            let first = spoiled.len();
            spoiled.extend_from_slice(prepared.data.row(k));
            random.shuffle(&mut order);
            let ink = |pixel: usize| prepared.data.layout.scale.as_ref().map_or(1.0, |scale| scale[pixel]);
            order[..flipped].iter().for_each(|&pixel| spoiled[first + pixel] = ink(pixel) - spoiled[first + pixel]);
        }
        let (mut rows, mut right) = (rows.iter(), 0);
        model.answer_each(&spoiled, |_, answer| {
            right += usize::from(answer.class == rows.next().and_then(|&k| prepared.targets.class(k)))
        });
        (flipped, right as f64 / tries as f64)
    };
    (flips.par_iter().map(share).collect(), tries)
}
