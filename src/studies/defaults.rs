//! The defaults that come from the data: a rate whose first steps are stable, and a start that is
//! not saturated.

use super::plan::Knobs;
use super::{Plan, Prepared};
use crate::base::digits::two_digits_below;
use crate::base::random::{Random, Stream};
use crate::base::statistics::{distance, spaced};
use crate::math::neuron::{Geometry, Learning, Outputs};
use crate::math::train::strategy::Step;
use crate::math::train::{Method, Mode, Numbers, Rule, Stop};

#[derive(Clone)]
pub struct Defaults {
    /// The largest f′ at b = 1.
    pub steepest: f64,
    /// For each radial neuron, the centre and radius of the samples that it should respond to.
    balls: Vec<(Vec<f64>, f64)>,
}

impl Defaults {
    pub fn of(method: &Method, prepared: &Prepared) -> Self {
        let slopes = spaced(-4.0, 4.0, 33).map(|u| method.neuron.activate(u, &[1.0; 3]).slope.abs());
        let radial = method.neuron.about().geometry == Geometry::Ball;
        let balls = prepared.outputs.iter().filter(|_| radial).map(|d| ball(prepared, d)).collect();
        Self { steepest: Some(slopes.fold(0.0, f64::max)).filter(|&slope| slope > 0.0).unwrap_or(1.0), balls }
    }

    fn radius(&self) -> f64 {
        self.balls.iter().map(|&(_, radius)| radius).fold(f64::INFINITY, f64::min)
    }
}

fn ball(prepared: &Prepared, d: &[f64]) -> (Vec<f64>, f64) {
    let least = d.iter().copied().fold(f64::INFINITY, f64::min);
    let weighted = || prepared.data.rows().zip(d.iter().map(|d| d - least + 1e-12));
    let total: f64 = weighted().map(|(_, weight)| weight).sum();
    let center: Vec<_> =
        (0..prepared.data.inputs()).map(|j| weighted().map(|(x, weight)| x[j] * weight).sum::<f64>() / total).collect();
    let square =
        weighted().map(|(x, weight)| distance(x, &center) * distance(x, &center) * weight).sum::<f64>() / total;
    // A class of one sample has no radius of its own.
    let least_radius = 0.1 * crate::base::statistics::norm(&prepared.moments.deviation);
    (center, Some(square.sqrt().max(least_radius)).filter(|&radius| radius > 0.0).unwrap_or(1.0))
}

impl Plan {
    /// The neuron's b, or 1.
    pub fn steepness(&self, numbers: &Numbers) -> f64 {
        if self.method.neuron.about().has_steepness() { numbers.neuron_keys[0] } else { 1.0 }
    }

    /// Weights no larger than this keep |b·u| ≤ 1 for every sample.
    pub fn reach(&self, numbers: &Numbers) -> f64 {
        two_digits_below(match self.method.neuron.about().geometry {
            Geometry::Plane => 1.0 / (self.steepness(numbers) * self.prepared.sizes.largest_sum.max(1e-150)),
            Geometry::Direction | Geometry::Axis => 1.0 / (self.prepared.samples.width as f64).sqrt(),
            Geometry::Ball => self.defaults.radius(),
        })
    }

    /// 1/λ, for a bound λ on the curvature of E; half the largest rate that is stable everywhere.
    pub fn stable_rate(&self, numbers: &Numbers) -> f64 {
        let (about, sizes, count) =
            (self.method.neuron.about(), self.prepared.sizes, self.prepared.data.count() as f64);
        let offline = self.method.mode == Mode::Offline;
        let square = if offline { sizes.total_square } else { sizes.largest_square }.max(1e-150);
        let slope = self.defaults.steepest * self.steepness(numbers);
        two_digits_below(match (about.geometry, about.learning) {
            (Geometry::Ball, _) => self.defaults.radius() * self.defaults.radius() / if offline { count } else { 4.0 },
            (Geometry::Direction, _) if about.outputs == Outputs::Winner => 0.3,
            (Geometry::Direction, _) => 0.1,
            (Geometry::Axis, _) => 0.25 / square,
            // Without a teacher Hebb's weights then grow by at most a tenth in a cycle.
            (_, Learning::Own { .. }) => 0.1 / sizes.total_square.max(1e-150),
            (_, Learning::Corrections) => 1.0 / square,
            // ∂²E/∂u² = f′² + (y − d)·f″, which for a sigmoid or tanh stays under 1.25·max f′².
            _ if self.method.rule == Some(Rule::Delta) => 1.0 / (1.25 * slope * slope * square),
            _ => 1.0 / (slope * square),
        })
    }

    #[inline]
    pub fn numbers(&self, knobs: &Knobs, neuron: usize) -> Numbers {
        let numbers = &knobs.numbers;
        let eta = knobs.eta.unwrap_or_else(|| match self.method.strategy.about().step {
            Step::Normalised => two_digits_below(0.100_000_1 * self.reach(numbers)),
            Step::Plain | Step::Proportional => self.stable_rate(numbers),
        });
        // A radial neuron's gradient has the units of 1/x.
        let radial = !self.defaults.balls.is_empty() && self.method.stop == Stop::Gradient;
        let eps = knobs
            .eps_by_neuron
            .get(neuron)
            .copied()
            .or(knobs.eps)
            .unwrap_or_else(|| if radial { two_digits_below(0.001 / self.defaults.radius()) } else { 0.001 });
        Numbers { eta, eps, ..*numbers }
    }

    /// The range that weights not given are drawn from, unless the neuron starts from its data.
    pub fn init_range(&self, numbers: &Numbers) -> Option<[f64; 2]> {
        let about = self.method.neuron.about();
        let from_samples = about.geometry == Geometry::Ball
            || (about.geometry == Geometry::Direction && about.outputs != Outputs::Winner);
        self.settings.init.or_else(|| (!from_samples).then(|| self.reach(numbers)).map(|reach| [-reach, reach]))
    }

    /// Appends the initial weights of all neurons, in the units that they are trained in.
    /// A number is drawn for every weight, given or not, so that giving one does not change the others.
    #[inline]
    pub fn start(&self, knobs: &Knobs, out: &mut Vec<f64>) {
        let drawn = knobs.weights.contains(&None);
        let mut random =
            drawn.then(|| (Random::new(knobs.numbers.seed, Stream::Weights), self.init_range(&knobs.numbers)));
        for neuron in 0..self.prepared.neurons() {
            let first = out.len();
            match (&mut random, self.defaults.balls.get(neuron)) {
                (None, _) => out.resize(first + self.weights(), 0.0),
                (Some((random, Some([low, high]))), _) => {
                    out.extend((0..self.weights()).map(|_| random.between(*low, *high)))
                }
                (Some((random, None)), Some((center, radius))) => {
                    out.push(radius * random.between(0.75, 1.25));
                    out.extend(center.iter().map(|center| center + radius * random.between(-0.25, 0.25)));
                }
                // Pointing away from its inputs, an instar without a teacher would be driven further away.
                (Some((random, None)), None) => {
                    out.extend_from_slice(self.prepared.samples.inputs(random.below(self.prepared.data.count())))
                }
            }
            if self.settings.init.is_none() && knobs.weights.iter().all(Option::is_none) {
                continue;
            }
            let weights = &mut out[first..];
            if self.settings.init.is_none() {
                self.prepared.transform.to_own_units(weights);
            }
            weights.iter_mut().zip(&knobs.weights).for_each(|(weight, given)| *weight = given.unwrap_or(*weight));
            self.prepared.transform.to_trained_units(weights);
        }
    }
}
