//! Why a training went as it did. A cause is named only on evidence, which it holds; each comes with
//! the settings that might cure it, and `advice` finds out whether they do.

use super::training::Training;
use crate::base::digits::{shortest, significant, two_digits_below};
use crate::base::limits;
use crate::base::statistics::{distance, dot, norm, thinned};
use crate::math::neuron::{Geometry, Learning, Outputs};
use crate::math::train::strategy::Step;
use crate::math::train::{Mode, Status, Stop};
use crate::model::Coding;
use crate::studies::course::TraceRow;
use crate::studies::plan::{Knobs, Stability};
use crate::studies::reference::Reference;

#[derive(Clone, Debug, PartialEq)]
pub enum RunCause {
    AboveLimit {
        eta: f64,
        stability: Stability,
    },
    /// E rose from `from` to `to`, by the cycle `cycle`.
    Overshoots {
        eta: f64,
        cycle: u64,
        from: f64,
        to: f64,
    },
    /// `input` is a position; `size` is its largest magnitude and `spread` its standard deviation.
    BadlyScaled {
        input: usize,
        size: f64,
        spread: f64,
    },
    SaturatedStart,
    /// The start was not saturated, and the end is.
    SaturatedEnd {
        leaped: bool,
    },
    /// `constrained` by frozen weights or by having no bias.
    NotSeparable {
        constrained: bool,
    },
    /// A radial neuron's high class surrounds the other.
    InsideOut,
    /// The classes are separable.
    StoppedWithMistakes,
    /// The classes are separable.
    LeastSquares,
    /// Over the last fifth of the cycles.
    StillFalling {
        from: f64,
        to: f64,
    },
    /// The classes are separable, so a step neuron must get there in the end.
    NeedsLonger,
    /// The lowest E of the last fifth of the cycles is hardly under the lowest before.
    StoppedFalling,
    /// The threshold is under E*.
    OutOfReach {
        eps: f64,
        least: f64,
    },
    /// The stop rule was met at a poor fit.
    StoppedShort,
    Unbounded,
    Restless,
    DeadUnits {
        count: usize,
    },
    /// Nothing explains it, and other settings may still do better.
    Unknown,
}

pub struct Suspect {
    pub cause: RunCause,
    /// Each a list of arguments for `--set`, the likeliest first.
    pub remedies: Vec<Vec<String>>,
}

/// Two classes whose mean directions are closer than the samples of one of them lie to their own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SharedDirection {
    pub classes: [usize; 2],
    pub degrees: f64,
}

/// The activation is all but flat below this share of its largest slope.
const FLAT: f64 = 0.02;

fn suspect<const N: usize>(cause: RunCause, remedies: [&str; N]) -> Suspect {
    Suspect {
        cause,
        remedies: remedies.iter().map(|remedy| remedy.split_whitespace().map(str::to_owned).collect()).collect(),
    }
}

pub struct Diagnosis<'a> {
    pub training: &'a Training<'a>,
    pub reference: &'a Reference,
}

impl Diagnosis<'_> {
    /// Gives every free weight back to the default.
    fn fresh_start(&self) -> String {
        let slots = &self.training.plan.slots;
        let given = slots.free.iter().filter(|&&position| self.training.plan.knobs.weights[position].is_some());
        given.map(|position| format!("w{}=auto ", slots.first + position)).collect::<String>() + "init=auto"
    }

    fn can_standardize(&self) -> bool {
        let plan = self.training.plan;
        plan.method.neuron.about().geometry == Geometry::Plane
            && plan.slots.first == 0
            && plan.method.frozen.is_empty()
            && !plan.prepared.transform.standardizes()
    }

    /// Settings under which training stops at the least E, wherever that is.
    fn to_the_minimum(&self) -> String {
        let is_smooth = self.training.plan.method.neuron.about().learning == Learning::Gradient;
        let keys = [
            "mode",
            "batch",
            "rule",
            "stop",
            "eps",
            "strategy",
            "schedule",
            "warmup",
            "eta",
            "max_cycles",
            "max_evaluations",
        ];
        keys.map(|key| format!("{key}=auto ")).concat() + if is_smooth { "" } else { "neuron=sigmoid" }
    }

    /// The slope of the activation at the samples, weighted by their errors, as a share of the steepest.
    fn liveliness(&self, weights: &[f64]) -> f64 {
        let Training { plan, numbers, .. } = self.training;
        let (mut lively, mut total) = (0.0, f64::MIN_POSITIVE);
        for (weights, d) in weights.chunks(plan.slots.count()).zip(&plan.prepared.outputs) {
            let mut weights = weights.to_vec();
            plan.prepared.transform.to_trained_units(&mut weights);
            for k in thinned(d.len(), 2000) {
                let response =
                    plan.method.neuron.respond(&weights, &plan.prepared.samples.row(k), &numbers.neuron_keys);
                let error = (response.y - d[k]) * (response.y - d[k]);
                (lively, total) = (lively + error * response.slope.abs(), total + error);
            }
        }
        lively / total / (plan.prepared.steepest * plan.steepness(numbers))
    }

    /// Whether every neuron's classes can be parted. With several, the largest output may be right even so.
    fn is_separable(&self) -> Option<bool> {
        let answers = || (0..self.training.plan.prepared.neurons()).map(|neuron| self.reference.is_separable(neuron));
        if answers().any(|answer| answer == Some(false)) {
            Some(false)
        } else {
            answers().all(|answer| answer.is_some()).then_some(true)
        }
    }

    fn bad_scale(&self) -> Option<Suspect> {
        let plan = self.training.plan;
        let (moments, b) = (&plan.prepared.moments, plan.steepness(&self.training.numbers));
        let is_bad = |&j: &usize| {
            let (mean, deviation) = (moments.mean[j].abs(), moments.deviation[j]);
            deviation > 0.0
                && (!(0.05..15.0).contains(&deviation) || mean > 15.0 * deviation)
                && !(0.5..2.0).contains(&(b * deviation + mean))
        };
        let input = (0..moments.mean.len()).find(is_bad).filter(|_| self.can_standardize())?;
        let cause = RunCause::BadlyScaled {
            input,
            size: moments.most[input].max(-moments.least[input]),
            spread: moments.deviation[input],
        };
        let afresh = format!("dataset.standardize=true eta=auto {}", self.fresh_start());
        Some(suspect(cause, [&afresh, &format!("{afresh} {}", self.to_the_minimum())]))
    }

    /// The largest rise of E above an earlier low, if it matters.
    fn rise(&self) -> Option<(u64, f64, f64)> {
        let (mut lowest, mut largest) = (f64::INFINITY, None::<(u64, f64, f64)>);
        for row in self.training.course.rows.iter().take_while(|row| row.error.is_finite()) {
            lowest = lowest.min(row.error);
            largest = largest
                .filter(|(_, from, to)| to - from >= row.error - lowest)
                .or(Some((row.cycle, lowest, row.error)));
        }
        largest.filter(|&(_, from, to)| to > from * 1.002)
    }

    fn too_fast(&self) -> Option<Suspect> {
        let Training { plan, numbers, .. } = self.training;
        let (eta, stable) = (numbers.eta, plan.numbers(&Knobs { eta: None, ..plan.knobs.clone() }, 0).eta);
        let (cycle, from, to) = self.rise().filter(|_| plan.method.neuron.about().learning != Learning::Corrections)?;
        let (cause, calm) = match plan.stability(numbers, &plan.own_start()) {
            Some(stability) if eta > stability.limit => {
                (RunCause::AboveLimit { eta, stability }, stability.limit / 2.0)
            }
            _ if eta > stable && !plan.method.strategy.about().rejects => {
                (RunCause::Overshoots { eta, cycle, from, to }, eta / 10.0)
            }
            _ => return None,
        };
        // From a plateau, or with a neuron that cannot saturate, a rate near the limit may still overshoot.
        let rates = [two_digits_below(calm * 1.000_001).min(stable * 50.0), stable];
        let [calm, stable] = rates.map(|eta| format!("eta={}", shortest(significant(eta, 2))));
        Some(suspect(cause, [&calm, &stable, &format!("{calm} schedule=exponential")]))
    }

    fn saturation(&self) -> Option<Suspect> {
        let Training { plan, numbers, result, course, .. } = self.training;
        if !matches!(plan.method.neuron.about().outputs, Outputs::Between(..)) || result.status == Status::Diverged {
            return None;
        }
        let is_wrong = |error: f64| self.reference.best().is_some_and(|best| error > best.least + 0.01 * best.range());
        if self.liveliness(&course.first().weights) < FLAT && is_wrong(course.first().error) {
            return Some(suspect(RunCause::SaturatedStart, [&self.fresh_start()]));
        }
        let stable = plan.stable_rate(numbers);
        (result.solved != Some(true) && is_wrong(result.error) && self.liveliness(&course.last().weights) < FLAT).then(
            || {
                let plain = if plan.method.strategy.about().step == Step::Plain { "" } else { "strategy=constant" };
                let cause = RunCause::SaturatedEnd { leaped: result.max_eta > stable && result.cycles < 100 };
                suspect(cause, [&format!("eta={} {plain}", shortest(stable)), "eta=auto strategy=auto"])
            },
        )
    }

    fn mistakes(&self) -> Option<Suspect> {
        let Training { plan, numbers, result, .. } = self.training;
        let about = plan.method.neuron.about();
        result.misclassified.filter(|&wrong| wrong > 0)?;
        let longer = if numbers.max_cycles < 100_000.0 { "max_cycles=100000" } else { "" };
        let has_stopped_itself = result.status == Status::Converged || result.status == Status::Stalled;
        let is_constrained =
            about.geometry == Geometry::Plane && (plan.slots.first == 1 || !plan.method.frozen.is_empty());
        let freed = |cause| {
            let free = "bias=true freeze=auto";
            suspect(cause, [free, &format!("{free} {}", self.to_the_minimum())])
        };
        let Some(is_separable) = self.is_separable() else { return is_constrained.then(|| freed(RunCause::Unknown)) };
        Some(match is_separable {
            false if self.is_inside_out() => Suspect {
                cause: RunCause::InsideOut,
                remedies: vec![vec![format!("dataset.positive={}", plan.prepared.coding.names()[0])]],
            },
            false if is_constrained => freed(RunCause::NotSeparable { constrained: true }),
            false => suspect(RunCause::NotSeparable { constrained: false }, []),
            true if !has_stopped_itself && about.learning == Learning::Corrections => {
                suspect(RunCause::NeedsLonger, [&self.longer()])
            }
            true if !has_stopped_itself || plan.method.rule.is_none() || plan.method.decays_from.is_some() => {
                return None;
            }
            true if about.learning == Learning::Gradient && !matches!(about.outputs, Outputs::Between(..)) => suspect(
                RunCause::LeastSquares,
                ["neuron=sigmoid stop=classified eta=auto strategy=auto max_cycles=auto"],
            ),
            true => suspect(
                RunCause::StoppedWithMistakes,
                [
                    &format!("stop=classified {longer}"),
                    &format!("{} loss=cross-entropy strategy=levenberg-marquardt", self.to_the_minimum()),
                ],
            ),
        })
    }

    fn is_inside_out(&self) -> bool {
        let prepared = &self.training.plan.prepared;
        let spread = |class| {
            let own: Vec<_> =
                (0..prepared.data.count()).filter(|&k| prepared.targets.class(k) == Some(class)).collect();
            own.iter().map(|&k| distance(prepared.data.row(k), &prepared.moments.mean)).sum::<f64>() / own.len() as f64
        };
        prepared.balls.len() == 1
            && matches!(prepared.coding, Coding::Classes { rest: false, .. })
            && spread(1) > 1.5 * spread(0)
    }

    fn longer(&self) -> String {
        format!("max_cycles={} max_evaluations=auto", (self.training.result.cycles * 10).clamp(1000, limits::CYCLES))
    }

    fn unreachable_threshold(&self) -> Option<Suspect> {
        let Training { plan, numbers, result, .. } = self.training;
        let waits_for_error = matches!(plan.method.stop, Stop::Error | Stop::Target) && !result.status.is_success();
        let best = self.reference.best().filter(|_| waits_for_error && plan.knobs.eps_by_neuron.is_empty())?;
        let least = best.least_by_neuron.iter().copied().fold(0.0, f64::max);
        (numbers.eps < least)
            .then(|| suspect(RunCause::OutOfReach { eps: numbers.eps, least }, [&self.to_the_minimum()]))
    }

    fn spent_budget(&self) -> Option<Suspect> {
        let Training { plan, result, course, .. } = self.training;
        if !matches!(result.status, Status::OutOfCycles | Status::Oscillating | Status::Finished) || result.cycles == 0
        {
            return None;
        }
        let earlier = course.at(result.cycles * 4 / 5);
        let (before, late) = course.rows.split_at(course.rows.partition_point(|row| row.cycle <= earlier.cycle));
        let lowest = |rows: &[TraceRow]| rows.iter().map(|row| row.error).fold(f64::INFINITY, f64::min);
        let rises = late.windows(2).filter(|pair| pair[1].error > pair[0].error).count();
        if result.error < earlier.error.min(lowest(before)) * (1.0 - 1e-4) && rises * 5 <= late.len() {
            let is_slow = plan.method.mode == Mode::Offline && plan.method.has_constant_step();
            let quicker = format!("{} {}", self.longer(), if is_slow { "strategy=adaptive" } else { "" });
            Some(suspect(RunCause::StillFalling { from: earlier.error, to: result.error }, [&quicker]))
        } else {
            (result.cycles >= 10 && lowest(late) > lowest(before) * (1.0 - 1e-4))
                .then(|| suspect(RunCause::StoppedFalling, [&self.to_the_minimum()]))
        }
    }

    fn on_own_rule(&self) -> Option<Suspect> {
        let Training { plan, result, quality, .. } = self.training;
        let about = plan.method.neuron.about();
        let answered = quality.as_ref().filter(|_| about.outputs == Outputs::Winner).map(|quality| quality.answered());
        let dead = answered.unwrap_or_default().iter().filter(|&&won| won == 0).count();
        Some(match about.learning {
            Learning::Own { settles: false, .. } if result.status == Status::Diverged && !plan.method.teacher => {
                suspect(RunCause::Unbounded, ["neuron=oja eta=auto stop=auto max_cycles=auto"])
            }
            _ if result.status == Status::Diverged => return self.too_fast(),
            _ if dead > 0 => {
                suspect(RunCause::DeadUnits { count: dead }, ["conscience=auto", "conscience=auto init=auto"])
            }
            _ if result.status == Status::OutOfCycles && plan.method.stop == Stop::Settled => {
                suspect(RunCause::Restless, ["strategy=exponential schedule=auto max_cycles=auto gamma=auto"])
            }
            _ => return self.mistakes().filter(|_| about.geometry == Geometry::Plane),
        })
    }

    /// The likeliest first. Empty for a run that leaves nothing to wish for.
    pub fn suspects(&self) -> Vec<Suspect> {
        let Training { plan, result, .. } = self.training;
        let is_poor =
            result.solved == Some(false) && (result.status == Status::Diverged || self.reference.is_learnable());
        let defaults = format!("{} {}", self.to_the_minimum(), self.fresh_start());
        if plan.method.rule.is_none() {
            let afresh = ["eta", "strategy", "schedule", "stop", "eps", "max_cycles", "init", "conscience"]
                .map(|key| format!("{key}=auto "))
                .concat();
            let other_seed = format!("seed={}", plan.knobs.numbers.seed + 1);
            let other_seed = if plan.settings.data_depends_on_seed() { "" } else { &other_seed };
            return self
                .on_own_rule()
                .into_iter()
                .chain(is_poor.then(|| suspect(RunCause::Unknown, [&afresh, other_seed])))
                .collect();
        }
        let has_failed = is_poor || !result.status.is_success();
        let is_unsteady = is_poor || matches!(result.status, Status::Oscillating | Status::Diverged);
        let came_to_rest = matches!(result.status, Status::Converged | Status::Stalled);
        let standardized = if self.can_standardize() { "dataset.standardize=true" } else { "" };
        let thorough = format!("{defaults} {standardized} strategy=levenberg-marquardt");
        let tighter = format!("eps={}", shortest(significant(self.training.numbers.eps / 1000.0, 1).max(1e-300)));
        let suspects = [
            has_failed.then(|| self.bad_scale()).flatten(),
            is_unsteady.then(|| self.too_fast()).flatten(),
            (has_failed || result.cycles > 300).then(|| self.saturation()).flatten(),
            self.mistakes(),
            has_failed.then(|| self.unreachable_threshold()).flatten(),
            has_failed.then(|| self.spent_budget()).flatten(),
            (is_poor && came_to_rest).then(|| {
                suspect(RunCause::StoppedShort, [if plan.method.stop.has_threshold() { &tighter } else { "" }])
            }),
            has_failed.then(|| suspect(RunCause::Unknown, [&self.to_the_minimum(), &defaults, &thorough])),
        ];
        suspects.into_iter().flatten().collect()
    }

    /// For a neuron that sees only directions.
    pub fn shared_direction(&self) -> Option<SharedDirection> {
        let prepared = &self.training.plan.prepared;
        if prepared.how.neuron.about().geometry != Geometry::Direction {
            return None;
        }
        let counts = &prepared.class_counts;
        let mut means = vec![vec![0.0; prepared.samples.width]; counts.len()];
        for (k, class) in (0..prepared.data.count()).filter_map(|k| Some((k, prepared.targets.class(k)?))) {
            means[class]
                .iter_mut()
                .zip(prepared.samples.inputs(k))
                .for_each(|(mean, x)| *mean += x / counts[class] as f64);
        }
        // The length of a mean of unit vectors is their mean cosine to it.
        let angle = |cosine: f64| libm::acos(cosine.clamp(-1.0, 1.0)).to_degrees();
        let pairs = (0..means.len()).flat_map(|second| (0..second).map(move |first| [first, second]));
        let shared = pairs.filter_map(|classes| {
            let [a, b] = classes.map(|class| &means[class]);
            let degrees = angle(dot(a, b) / (norm(a) * norm(b)));
            (degrees < angle(norm(a).min(norm(b))).min(20.0)).then_some(SharedDirection { classes, degrees })
        });
        shared.min_by(|a, b| a.degrees.total_cmp(&b.degrees))
    }
}
