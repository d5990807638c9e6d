//! The training table as the neuron sees it.

use std::sync::OnceLock;

use rayon::prelude::*;

use super::tiles;
use crate::real::Width;
use crate::train::{Method, Mode, Question, Stop, Watch};

/// The inputs, row by row, with x₀ included.
pub struct Samples {
    pub width: usize,
    x: Vec<f64>,
    tiled: OnceLock<Vec<f64>>,
}

impl Samples {
    /// `append` adds row k to a list.
    pub fn build(count: usize, width: usize, append: impl Fn(usize, &mut Vec<f64>) + Sync) -> Self {
        const ROWS: usize = 2048;
        let mut x = vec![0.0; count * width];
        x.par_chunks_mut(ROWS * width).enumerate().for_each(|(chunk, x)| {
            let mut rows = Vec::with_capacity(x.len());
            (0..x.len() / width).for_each(|k| append(chunk * ROWS + k, &mut rows));
            x.copy_from_slice(&rows);
        });
        Self { width, x, tiled: OnceLock::new() }
    }

    pub fn count(&self) -> usize {
        self.x.len() / self.width
    }

    #[inline(always)]
    pub fn row(&self, k: usize) -> &[f64] {
        &self.x[k * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn values(&self) -> &[f64] {
        &self.x
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, f64> {
        self.x.chunks_exact(self.width)
    }

    /// Whether sums run across rows in lanes. That changes the order of additions, so it may depend
    /// on nothing but the table's size.
    pub fn is_big(&self) -> bool {
        self.count() >= 512
    }

    pub(super) fn tiled(&self) -> &[f64] {
        self.tiled.get_or_init(|| tiles::arrange(self))
    }
}

/// What one neuron is to learn, and how.
#[derive(Clone, Copy)]
pub struct Lessons<'a> {
    pub samples: &'a Samples,
    pub targets: &'a [f64],
    /// Outputs from here up mean the high class. None where the targets are not classes.
    pub threshold: Option<f64>,
    pub weights: usize,
    pub method: &'a Method,
    pub width: Width,
}

impl Lessons<'_> {
    /// Offline, a big table fills the lanes with its own rows.
    pub fn fills_lanes_alone(&self) -> bool {
        self.samples.is_big() && self.method.mode == Mode::Offline
    }

    /// What training must find in every cycle.
    pub fn question(&self) -> Question {
        match (self.method.stop, self.method.mode) {
            (Stop::Correction, _) => self.ask(Watch::Correction),
            (Stop::Classified, Mode::Offline) => self.assessment(),
            _ => self.ask(Watch::Nothing),
        }
    }

    /// What is asked of finished weights.
    pub fn assessment(&self) -> Question {
        self.ask(self.threshold.map_or(Watch::Nothing, Watch::Mistakes))
    }

    fn ask(&self, watch: Watch) -> Question {
        Question { rule: self.method.rule, teacher: self.method.teacher, watch }
    }
}
