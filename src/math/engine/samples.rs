//! The training table as the neuron sees it.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::strands::{self, TileColumn, Tiles};
use crate::math::real::Width;
use crate::math::train::{Method, Mode, PassOptions, Stop, Update, Watch};

/// The inputs. The constant x₀ is not stored, so the data's own numbers can serve without a copy.
pub struct Samples {
    /// Inputs in a row, x₀ included.
    pub width: usize,
    pub has_bias: bool,
    count: usize,
    x: Arc<Vec<f64>>,
    /// Other arrangements of a big table, each made when it is first needed.
    tiles: OnceLock<Tiles>,
    by_strand: OnceLock<Vec<f64>>,
    with_bias: OnceLock<Vec<f64>>,
}

impl Samples {
    /// `x` has `inputs` numbers for each sample.
    pub fn new(x: Arc<Vec<f64>>, inputs: usize, has_bias: bool) -> Self {
        let width = inputs + usize::from(has_bias);
        Self {
            width,
            has_bias,
            count: x.len() / inputs,
            x,
            tiles: OnceLock::new(),
            by_strand: OnceLock::new(),
            with_bias: OnceLock::new(),
        }
    }

    pub fn subset(&self, rows: &[usize]) -> Self {
        Self::new(Arc::new(rows.iter().flat_map(|&k| self.inputs(k)).copied().collect()), self.stored(), self.has_bias)
    }

    /// The numbers kept for each sample.
    #[inline(always)]
    pub fn stored(&self) -> usize {
        self.width - usize::from(self.has_bias)
    }

    #[inline(always)]
    pub fn count(&self) -> usize {
        self.count
    }

    /// Without x₀.
    #[inline(always)]
    pub fn inputs(&self, k: usize) -> &[f64] {
        &self.x[k * self.stored()..][..self.stored()]
    }

    /// With x₀.
    pub fn row(&self, k: usize) -> Vec<f64> {
        self.has_bias.then_some(1.0).into_iter().chain(self.inputs(k).iter().copied()).collect()
    }

    /// All rows, without x₀.
    #[inline(always)]
    pub fn values(&self) -> &[f64] {
        &self.x
    }

    /// Whether its rows are added in strands.
    #[inline(always)]
    pub fn is_big(&self) -> bool {
        strands::stranded_rows(self.count) > 0
    }

    pub(super) fn tiles(&self) -> &[TileColumn] {
        // Made outside the lock: a thread that waits for its helpers may take up work that asks for the tiles too.
        let make = || {
            let tiles = Tiles::of(&self.x, self.stored());
            self.tiles.get_or_init(|| tiles)
        };
        self.tiles.get().unwrap_or_else(make).columns()
    }

    /// All rows, with x₀.
    pub(super) fn whole_rows(&self) -> &[f64] {
        let make = || {
            let mut rows = vec![0.0; self.count * self.width];
            rows.par_chunks_mut(self.width).zip(self.x.par_chunks(self.stored())).with_min_len(4096).for_each(
                |(row, x)| {
                    row[0] = 1.0;
                    row[1..].copy_from_slice(x);
                },
            );
            self.with_bias.get_or_init(|| rows)
        };
        if self.has_bias { self.with_bias.get().unwrap_or_else(make) } else { &self.x }
    }

    /// The rows in the order in which they are added.
    #[inline(always)]
    pub(super) fn by_strand(&self) -> &[f64] {
        if !self.is_big() {
            return &self.x;
        }
        self.by_strand.get_or_init(|| strands::order(self.count).flat_map(|k| self.inputs(k)).copied().collect())
    }
}

/// What is to be learned, and how.
#[derive(Clone, Copy)]
pub struct TrainingSet<'a> {
    pub samples: &'a Samples,
    /// d for each neuron and sample.
    pub targets: &'a [Vec<f64>],
    /// For each sample, the weight of its class; empty if all are 1.
    pub class_weights: &'a [f64],
    /// Outputs from here up mean the high class. None where the targets are not classes.
    pub threshold: Option<f64>,
    /// In one neuron.
    pub weights: usize,
    pub method: &'a Method,
    pub width: Width,
}

impl TrainingSet<'_> {
    /// Whether one run at a time uses the CPU as well as `runs` side by side would: offline, a big
    /// table fills the lanes with its own rows.
    pub fn fills_lanes_alone(&self, runs: usize) -> bool {
        self.samples.is_big() && self.method.mode == Mode::Offline && (runs < 12 || self.is_huge())
    }

    /// Whether a copy of the targets for every lane would fall out of the caches.
    pub(super) fn is_huge(&self) -> bool {
        self.samples.count() > 1 << 16
    }

    /// What training must find in every cycle.
    pub(super) fn training_options(&self) -> PassOptions {
        let method = self.method;
        let counts = method.repeats || (method.has_stop(Stop::Classified) && method.mode == Mode::Offline);
        PassOptions {
            only_mistakes: self.threshold.filter(|_| method.update == Update::OnMistake),
            watch: Watch { correction: method.has_stop(Stop::Correction), mistakes: self.threshold.filter(|_| counts) },
            ..self.assessing_options()
        }
    }

    /// What is asked of finished weights.
    pub(super) fn assessing_options(&self) -> PassOptions {
        let Method { loss, rule, teacher, .. } = *self.method;
        PassOptions {
            loss,
            rule,
            teacher,
            only_mistakes: None,
            watch: Watch { mistakes: self.threshold, ..Watch::NOTHING },
        }
    }
}
