//! What can be achieved on a problem, whatever the training: the least error, whether that is more than
//! chance, whether the classes can be separated, and how sharply E curves at its minimum.
//!
//! None of it depends on the seed, the free start weights or other runs. Each part is worked out when it
//! is first asked for.

mod chance;
mod function;
mod own_rule;
mod search;
mod separation;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rayon::prelude::*;

pub use function::ErrorFunction;
pub use search::BestFit;
pub use separation::boundary;

use crate::base::statistics::largest_eigenvalue;
use crate::math::neuron::Learning;
use crate::math::train::Loss;

pub struct Reference {
    pub function: ErrorFunction,
    /// For each neuron, E of the best constant answer.
    pub baselines: Vec<f64>,
    /// Decay shrinks what the data can give, and not whether it gives anything.
    without_decay: Option<Arc<Self>>,
    best: OnceLock<Option<BestFit>>,
    is_learnable: OnceLock<bool>,
    separable: Vec<OnceLock<Option<bool>>>,
    curvature: OnceLock<Option<f64>>,
}

/// `make` runs outside the lock: a thread that waits for its helpers may take up work that asks for the same.
fn once<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let value = make();
        cell.get_or_init(|| value)
    })
}

impl Reference {
    /// None for a neuron whose rule has no aim that could be measured.
    #[inline]
    pub fn best(&self) -> Option<&BestFit> {
        let find = || match self.function.method.rule {
            Some(_) => Some(search::best_fit(&self.function, &self.baselines)),
            None => own_rule::best_fit(&self.function),
        };
        once(&self.best, find).as_ref()
    }

    /// Whether the best fit is perfect, or better than it commonly is with the targets shuffled.
    #[inline]
    pub fn is_learnable(&self) -> bool {
        *once(&self.is_learnable, || match (self.best(), &self.without_decay) {
            (None, _) => true,
            (Some(best), _) if best.is_perfect && best.baseline > 0.0 => true,
            (Some(best), _) if best.range() <= 0.0 => false,
            (Some(_), Some(plain)) => plain.is_learnable(),
            (Some(best), None) => self.function.method.rule.is_none() || chance::is_beaten(&self.function, best),
        })
    }

    /// Whether the free weights of one neuron can classify every sample. None where neither is proved.
    pub fn is_separable(&self, neuron: usize) -> Option<bool> {
        match &self.without_decay {
            Some(plain) => plain.is_separable(neuron),
            None => *once(&self.separable[neuron], || separation::is_separable(&self.function, neuron)),
        }
    }

    /// λ at b = 1: the largest curvature of E where it is least. None unless that is at finite weights.
    pub fn curvature(&self) -> Option<f64> {
        *once(&self.curvature, || {
            let (function, prepared) = (&self.function, &self.function.prepared);
            let best = self.best().filter(|_| function.method.neuron.about().learning == Learning::Gradient)?;
            let of_neuron = |(neuron, at)| self.largest_curvature(neuron, at);
            let lambda = best.weights.par_chunks(function.weights).enumerate().map(of_neuron).reduce(|| 0.0, f64::max);
            // Where E only tends to its least value, the search ends far out, on ground that is all but flat.
            let steepest = if prepared.balls.is_empty() {
                prepared.steepest * prepared.steepest * prepared.sizes.total_square
            } else {
                prepared.data.count() as f64 / (prepared.radius() * prepared.radius())
            };
            (lambda > 1e-5 * steepest && lambda.is_finite()).then_some(lambda)
        })
    }

    /// With Hv ≈ (g(w + hv) − g(w − hv)) / 2h.
    fn largest_curvature(&self, neuron: usize, at: &[f64]) -> f64 {
        let (function, prepared) = (&self.function, &self.function.prepared);
        let h = 1e-4 * if prepared.balls.is_empty() { 1.0 / prepared.sizes.largest_sum } else { prepared.radius() };
        let start = (0..at.len())
            .map(|j| if function.method.frozen.contains(&j) { 0.0 } else { 1.0 / (1.0 + j as f64).sqrt() });
        largest_eigenvalue(start.collect(), |v| {
            let [ahead, behind] = [h, -h]
                .map(|h| function.gradient(neuron, &at.iter().zip(v).map(|(w, v)| w + h * v).collect::<Vec<_>>()));
            ahead.iter().zip(behind).map(|(ahead, behind)| (ahead - behind) / (2.0 * h)).collect()
        })
    }
}

/// What tells one dataset's error functions apart. The numbers are bits.
#[derive(PartialEq, Eq, Hash)]
struct FunctionKey {
    loss: Loss,
    frozen: Vec<usize>,
    fixed: Vec<u64>,
    weight_decay: u64,
}

/// The references of one prepared dataset.
#[derive(Default)]
pub struct References(Mutex<HashMap<FunctionKey, Arc<Reference>>>);

impl References {
    pub fn of(&self, function: ErrorFunction) -> Arc<Reference> {
        /// A sweep over a frozen weight has one for each of its values.
        const MOST_KEPT: usize = 20_000;
        let key = FunctionKey {
            loss: function.method.loss,
            frozen: function.method.frozen.clone(),
            fixed: function.fixed.iter().map(|value| value.to_bits()).collect(),
            weight_decay: function.weight_decay.to_bits(),
        };
        let kept = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept().get(&key) {
            return known.clone();
        }
        let reference = Arc::new(Reference {
            baselines: function.prepared.baselines(function.method.loss),
            without_decay: (function.weight_decay > 0.0).then(|| self.of(function.without_decay())),
            best: OnceLock::new(),
            is_learnable: OnceLock::new(),
            separable: vec![OnceLock::new(); function.prepared.neurons()],
            curvature: OnceLock::new(),
            function,
        });
        let mut kept = kept();
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.entry(key).or_insert(reference).clone()
    }
}
