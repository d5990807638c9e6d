//! Random problems with two inputs, and what is true of them, worked out with none of the program's code.

use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::support::Row;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Separable,
    Overlapping,
    Unbalanced,
    Noise,
    BadlyScaled,
    Regression,
}

pub struct Dice(TestRng);

impl Dice {
    pub fn new(seed: u8) -> Self {
        Self(TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]))
    }

    fn uniform(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    fn normal(&mut self) -> f64 {
        (0..12).map(|_| self.uniform()).sum::<f64>() - 6.0
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.uniform() * choices.len() as f64) as usize]
    }
}

#[derive(Debug)]
pub struct Problem {
    pub kind: Kind,
    /// x₁, x₂ and d.
    pub samples: Vec<[f64; 3]>,
}

impl Problem {
    pub fn nth(number: usize, dice: &mut Dice) -> Self {
        use Kind::*;
        let kind = [Separable, Overlapping, Unbalanced, Noise, BadlyScaled, Regression][number % 6];
        let (count, a, b) = (dice.pick(&[24, 40, 70]), dice.pick(&[1.0, -0.6]), dice.pick(&[0.8, -1.0, 0.2]));
        let sample = |k: usize| {
            let d = f64::from(k.is_multiple_of(if kind == Unbalanced { 7 } else { 2 }));
            let (x, y) = (dice.normal(), dice.normal());
            let apart = (2.0 * d - 1.0) * if kind == Separable { 3.0 } else { 1.0 };
            match kind {
                Noise => [x, y, d],
                Regression => [x, y, 2.0 + 3.0 * a * x + b * y + 0.5 * dice.normal()],
                BadlyScaled => [5000.0 + 300.0 * (x + a * apart), 0.002 * (y + b * apart), d],
                _ => [x + a * apart, y + b * apart, d],
            }
        };
        Self { kind, samples: (0..count).map(sample).collect() }
    }

    pub fn spec(&self) -> String {
        let neuron = if self.kind == Kind::Regression { "linear" } else { "sigmoid" };
        format!("neuron = '{neuron}'\ndataset.rows = {:?}\n", self.samples)
    }

    fn output(&self, u: f64) -> f64 {
        if self.kind == Kind::Regression { u } else { 1.0 / (1.0 + libm::exp(-u)) }
    }

    fn sums(&self, run: &Row) -> impl Iterator<Item = (f64, f64)> {
        let w = ["final_w0", "final_w1", "final_w2"].map(|column| run.number(column));
        self.samples.iter().map(move |[x, y, d]| (w[0] + w[1] * x + w[2] * y, *d))
    }

    pub fn error(&self, run: &Row) -> f64 {
        self.sums(run).map(|(u, d)| (self.output(u) - d) * (self.output(u) - d) / 2.0).sum()
    }

    /// Of a class: the samples that get it, and all of them.
    pub fn recall(&self, run: &Row, class: f64) -> [usize; 2] {
        let own = || self.sums(run).filter(|&(_, d)| d == class);
        [own().filter(|&(u, _)| f64::from(u >= 0.0) == class).count(), own().count()]
    }

    /// The mean of a column, and the sum of squares about it.
    fn moments(&self, column: usize) -> (f64, f64) {
        let mean = self.samples.iter().map(|sample| sample[column]).sum::<f64>() / self.samples.len() as f64;
        (mean, self.samples.iter().map(|sample| (sample[column] - mean) * (sample[column] - mean)).sum())
    }

    pub fn baseline(&self) -> f64 {
        self.moments(2).1 / 2.0
    }

    fn standardized(&self) -> Vec<([f64; 3], f64)> {
        let z = |sample: &[f64; 3], j| {
            (sample[j] - self.moments(j).0) / (self.moments(j).1 / self.samples.len() as f64).sqrt()
        };
        self.samples.iter().map(|sample| ([1.0, z(sample, 0), z(sample, 1)], sample[2])).collect()
    }

    /// An error that can be reached: that of a long, cautious descent. For a regression it is the least.
    pub fn attainable(&self) -> f64 {
        let (rows, mut w, mut error) = (self.standardized(), [0.0; 3], 0.0);
        let eta = if self.kind == Kind::Regression { 0.5 } else { 6.0 } / rows.len() as f64;
        for _ in 0..3000 {
            let before = w;
            error = 0.0;
            for (x, d) in &rows {
                let y = self.output((0..3).map(|j| before[j] * x[j]).sum());
                let slope = if self.kind == Kind::Regression { 1.0 } else { y * (1.0 - y) };
                (0..3).for_each(|j| w[j] -= eta * (y - d) * slope * x[j]);
                error += (y - d) * (y - d) / 2.0;
            }
        }
        error
    }

    /// The larger of the inputs' correlations with the target, in standard deviations of chance.
    pub fn trend(&self) -> f64 {
        let ((mean, squares), rows) = (self.moments(2), self.standardized());
        let along = |j: usize| rows.iter().map(|(x, d)| x[j] * (d - mean)).sum::<f64>().abs() / squares.sqrt();
        along(1).max(along(2))
    }

    /// If any line parts the classes, one through two samples has them on its two sides.
    pub fn is_separable(&self) -> bool {
        let parts = |p: &[f64; 3], q: &[f64; 3]| {
            let side =
                |s: &[f64; 3]| ((q[0] - p[0]) * (s[1] - p[1]) - (q[1] - p[1]) * (s[0] - p[0])) * (2.0 * s[2] - 1.0);
            p != q && self.samples.iter().all(|sample| side(sample) >= 0.0)
        };
        self.samples.iter().any(|p| self.samples.iter().any(|q| parts(p, q)))
    }
}
