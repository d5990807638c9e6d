//! The training table as the neuron sees it.

use std::sync::{Arc, OnceLock};

use super::tiles::Tiles;
use crate::math::real::Width;
use crate::math::train::{Method, Mode, Question, Stop, Watch};

/// The inputs. The constant x₀ is not stored, so the data's own numbers can serve without a copy.
pub struct Samples {
    /// Inputs in a row, x₀ included.
    pub width: usize,
    pub has_bias: bool,
    x: Arc<Vec<f64>>,
    /// A second copy of a big table, made when it is first needed.
    tiles: OnceLock<Tiles>,
}

impl Samples {
    /// `x` has `inputs` numbers for each sample.
    pub fn new(x: Arc<Vec<f64>>, inputs: usize, has_bias: bool) -> Self {
        Self { width: inputs + usize::from(has_bias), has_bias, x, tiles: OnceLock::new() }
    }

    pub fn subset(&self, rows: &[usize]) -> Self {
        Self::new(Arc::new(rows.iter().flat_map(|&k| self.inputs(k)).copied().collect()), self.stored(), self.has_bias)
    }

    /// The numbers kept for each sample.
    #[inline(always)]
    pub fn stored(&self) -> usize {
        self.width - usize::from(self.has_bias)
    }

    pub fn count(&self) -> usize {
        self.x.len() / self.stored()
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

    /// Whether sums run in lanes across the rows. That changes the order of additions, so it may
    /// depend on nothing but the table's size.
    #[inline(always)]
    pub fn is_big(&self) -> bool {
        self.x.len() >= 512 * self.stored()
    }

    pub(super) fn tiles(&self) -> &Tiles {
        // Made outside the lock: a thread that waits for its helpers may take up work that asks for the tiles too.
        self.tiles.get().unwrap_or_else(|| {
            let tiles = Tiles::of(&self.x, self.stored());
            self.tiles.get_or_init(|| tiles)
        })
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
