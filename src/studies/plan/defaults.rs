//! The defaults that come from the data: a rate whose first steps are stable, and a start that is
//! not saturated.

use super::settled::{Knobs, Plan};
use crate::base::digits::two_digits_below;
use crate::base::random::{Random, Stream};
use crate::math::neuron::{Geometry, Learning, Outputs};
use crate::math::train::strategy::Step;
use crate::math::train::{Loss, Mode, Numbers, Rule, Stop};
use crate::spec::Defaults;
use crate::studies::prepared::spread_out;

impl Plan {
    /// Weights no larger than this keep |b·u| ≤ 1 for every sample.
    pub fn reach(&self, numbers: &Numbers) -> f64 {
        two_digits_below(match self.method.neuron.about().geometry {
            Geometry::Plane => 1.0 / (self.steepness(numbers) * self.prepared.sizes.largest_sum.max(1e-150)),
            Geometry::Direction | Geometry::Axis => 1.0 / (self.prepared.samples.width as f64).sqrt(),
            Geometry::Ball => self.prepared.radius(),
        })
    }

    /// 1/λ, for a bound λ on the curvature of E; half the largest rate that is stable everywhere.
    pub fn stable_rate(&self, numbers: &Numbers) -> f64 {
        let (about, sizes, count) =
            (self.method.neuron.about(), self.prepared.sizes, self.prepared.data.count() as f64);
        let offline = self.method.mode == Mode::Offline;
        let in_batch = (sizes.largest_square * self.method.batch as f64).min(sizes.total_square);
        let heaviest = self.prepared.weight_of_class.iter().copied().reduce(f64::max).unwrap_or(1.0);
        let square = (heaviest * if offline { sizes.total_square } else { in_batch }).max(1e-150);
        let summed = if offline { count } else { count.min(self.method.batch as f64) };
        let decay = if self.method.decays_from.is_some() { numbers.weight_decay * summed / count } else { 0.0 };
        let slope = self.prepared.steepest * self.steepness(numbers);
        two_digits_below(match (about.geometry, about.learning) {
            (Geometry::Ball, _) => {
                self.prepared.radius() * self.prepared.radius()
                    / (heaviest * if offline { count } else { summed.max(4.0) })
            }
            (Geometry::Direction, _) if about.outputs == Outputs::Winner => 0.3,
            (Geometry::Direction, _) => 0.1,
            (Geometry::Axis, _) => 0.25 / square,
            // Without a teacher Hebb's weights then grow by at most a tenth in a cycle.
            (_, Learning::Own { .. }) => 0.1 / sizes.total_square.max(1e-150),
            (_, Learning::Corrections) => 1.0 / square,
            // ∂²E/∂u² = b·f′
            _ if self.method.rule == Some(Rule::Delta) && self.method.loss == Loss::CrossEntropy => {
                1.0 / (self.steepness(numbers) * slope * square + decay)
            }
            // ∂²E/∂u² = f′² + (y − d)·f″, which for a sigmoid or tanh stays under 1.25·max f′².
            _ if self.method.rule == Some(Rule::Delta) => 1.0 / (1.25 * slope * slope * square + decay),
            _ => 1.0 / (slope * square + decay),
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
        let radial = !self.prepared.balls.is_empty() && self.method.stop == Stop::Gradient;
        let eps = knobs
            .eps_by_neuron
            .get(neuron)
            .copied()
            .or(knobs.eps)
            .unwrap_or_else(|| if radial { two_digits_below(0.001 / self.prepared.radius()) } else { 0.001 });
        let schedule_keys = self.method.schedule.resolved(numbers.schedule_keys, numbers.max_cycles);
        Numbers { eta, eps, schedule_keys, neuron, ..*numbers }
    }

    /// Whether competing units start from samples that lie far apart. They then need no conscience, which
    /// would cut a large cluster in two.
    pub fn starts_spread_out(&self) -> bool {
        self.slots.units > 1
            && self.settings.defaults != Defaults::Format1
            && self.settings.init.is_none()
            && !self.settings.gives("conscience")
    }

    /// The range that weights not given are drawn from, unless the neuron starts from its data.
    pub fn init_range(&self, numbers: &Numbers) -> Option<[f64; 2]> {
        let about = self.method.neuron.about();
        let from_samples = about.geometry == Geometry::Ball
            || (about.geometry == Geometry::Direction && about.outputs != Outputs::Winner)
            || self.starts_spread_out();
        self.settings.init.or_else(|| (!from_samples).then(|| self.reach(numbers)).map(|reach| [-reach, reach]))
    }

    /// The initial weights of all neurons under the plan's own knobs.
    pub fn own_start(&self) -> Vec<f64> {
        let mut start = Vec::new();
        self.start(&self.knobs, &mut start);
        start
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
            match (&mut random, self.prepared.balls.get(neuron)) {
                (None, _) => out.resize(first + self.slots.count(), 0.0),
                (Some((random, Some([low, high]))), _) => {
                    out.extend((0..self.slots.count()).map(|_| random.between(*low, *high)))
                }
                (Some((random, None)), Some((center, radius))) => {
                    out.push(radius * random.between(0.75, 1.25));
                    out.extend(center.iter().map(|center| center + radius * random.between(-0.25, 0.25)));
                }
                (Some((random, None)), None) if self.slots.units > 1 => {
                    out.extend(spread_out(&self.prepared.samples, self.slots.units, random))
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
