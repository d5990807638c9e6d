//! Why a training went as it did, and what to try.

use super::Training;
use crate::base::digits::{shortest, two_digits_below};
use crate::base::limits;
use crate::base::statistics::thinned;
use crate::math::neuron::{Geometry, Learning, Outputs};
use crate::math::train::strategy::{Step, StrategyKind};
use crate::math::train::{Mode, Status, Stop};
use crate::spec::Knob;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    AboveLimit {
        eta: f64,
        limit: f64,
        lambda: f64,
    },
    TooFast {
        eta: f64,
        stable: f64,
    },
    /// `input` is a position; `size` is its largest magnitude and `spread` its standard deviation.
    BadlyScaled {
        input: usize,
        size: f64,
        spread: f64,
    },
    /// `share` is the slope at the samples that are wrong, as a share of the steepest.
    SaturatedStart {
        share: f64,
    },
    LeapedOntoPlateau,
    /// `constrained` by frozen weights or by having no bias.
    NotSeparable {
        constrained: bool,
    },
    /// A radial neuron's high class surrounds the other.
    InsideOut,
    StoppedEarly,
    LeastSquares,
    StillFalling {
        share: f64,
    },
    Unreachable,
    NoBetterThanConstant,
    Unbounded,
    Restless,
    DeadUnits {
        count: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub finding: Finding,
    /// Arguments for `--set`.
    pub remedy: Vec<String>,
}

impl Training<'_> {
    /// `key=auto` for those of `keys` that the spec gives, after `first`.
    fn resetting(&self, first: &[&str], keys: &[&str]) -> Vec<String> {
        let given = keys.iter().filter(|key| self.plan.settings.gives(key)).map(|key| format!("{key}=auto"));
        first.iter().map(|&setting| setting.to_owned()).chain(given).collect()
    }

    /// Gives every free weight back to the default.
    fn fresh_start(&self) -> Vec<String> {
        let given = self.plan.free().into_iter().filter(|&position| self.plan.knobs.weights[position].is_some());
        given
            .map(|position| format!("w{}=auto", self.plan.first + position))
            .chain(self.resetting(&[], &["init"]))
            .collect()
    }

    /// The slope of the activation at the samples, weighted by their errors, as a share of the steepest.
    fn liveliness(&self, weights: &[f64]) -> f64 {
        let (plan, keys) = (self.plan, &self.numbers.neuron_keys);
        let (mut lively, mut total) = (0.0, f64::MIN_POSITIVE);
        for (weights, d) in weights.chunks(plan.weights()).zip(&plan.prepared.outputs) {
            let mut weights = weights.to_vec();
            plan.prepared.transform.to_trained_units(&mut weights);
            for k in thinned(d.len(), 2000) {
                let response = plan.method.neuron.respond(&weights, &plan.prepared.samples.row(k), keys);
                let error = (response.y - d[k]) * (response.y - d[k]);
                (lively, total) = (lively + error * response.slope.abs(), total + error);
            }
        }
        lively / total / (plan.defaults.steepest * plan.steepness(&self.numbers))
    }

    /// Whether every neuron's classes can be parted. With several, the largest output may be right even so.
    fn is_separable(&self) -> Option<bool> {
        let answers: Vec<_> = self
            .model
            .weights
            .iter()
            .enumerate()
            .map(|(neuron, weights)| self.plan.is_separable(neuron, &self.numbers.neuron_keys, weights))
            .collect();
        if answers.contains(&Some(false)) {
            Some(false)
        } else {
            answers.into_iter().collect::<Option<Vec<_>>>().map(|_| true)
        }
    }

    fn bad_scale(&self) -> Option<Advice> {
        let (plan, moments) = (self.plan, &self.plan.prepared.moments);
        let can_standardize = plan.method.neuron.about().geometry == Geometry::Plane
            && plan.first == 0
            && plan.method.frozen.is_empty()
            && !plan.prepared.transform.standardizes();
        let b = plan.steepness(&self.numbers);
        let is_bad = |&j: &usize| {
            moments.deviation[j] > 0.0
                && (!(0.05..15.0).contains(&moments.deviation[j])
                    || moments.mean[j].abs() > 15.0 * moments.deviation[j])
                && !(0.5..2.0).contains(&(b * moments.deviation[j] + moments.mean[j].abs()))
        };
        let input = (0..moments.mean.len()).find(is_bad).filter(|_| can_standardize)?;
        let finding = Finding::BadlyScaled {
            input,
            size: moments.most[input].max(-moments.least[input]),
            spread: moments.deviation[input],
        };
        Some(Advice {
            finding,
            remedy: [self.resetting(&["dataset.standardize=true"], &["eta"]), self.fresh_start()].concat(),
        })
    }

    fn too_fast(&self) -> Option<Advice> {
        let (eta, stable) = (
            self.numbers.eta,
            self.plan.numbers(&crate::studies::plan::Knobs { eta: None, ..self.plan.knobs.clone() }, 0).eta,
        );
        let advice = |finding, eta: f64| Advice { finding, remedy: vec![format!("eta={}", shortest(eta))] };
        match self.plan.stability() {
            Some(stability) if eta > stability.limit => {
                let calm = two_digits_below(stability.limit / 2.0);
                // From a plateau, or with a neuron that cannot saturate, a rate near the limit may still overshoot.
                Some(advice(
                    Finding::AboveLimit { eta, limit: stability.limit, lambda: stability.lambda },
                    calm.min(stable * 50.0),
                ))
            }
            _ => (eta > stable).then(|| advice(Finding::TooFast { eta, stable }, stable)),
        }
    }

    fn saturation(&self) -> Option<Advice> {
        let (about, share) = (self.plan.method.neuron.about(), self.liveliness(&self.course.first().weights));
        if !matches!(about.outputs, Outputs::Between(..)) {
            return None;
        }
        if share < 0.02 && !self.fresh_start().is_empty() {
            return Some(Advice { finding: Finding::SaturatedStart { share }, remedy: self.fresh_start() });
        }
        let leaped = !self.result.status.is_success()
            && self.liveliness(&self.course.last().weights) < 0.02
            && self.result.misclassified.map_or(self.result.status == Status::Stalled, |wrong| wrong > 0);
        let stable = self.plan.stable_rate(&self.numbers);
        (leaped && self.result.max_eta > stable && self.result.cycles < 100).then(|| {
            let strategy =
                (self.plan.method.strategy.about().step != Step::Plain).then_some("strategy=constant".to_owned());
            Advice {
                finding: Finding::LeapedOntoPlateau,
                remedy: [format!("eta={}", shortest(stable))].into_iter().chain(strategy).collect(),
            }
        })
    }

    /// Settings under which training stops at the least E, wherever that is.
    fn to_the_minimum(&self) -> Vec<String> {
        let smooth: &[_] =
            if self.plan.method.neuron.about().learning == Learning::Gradient { &[] } else { &["neuron=sigmoid"] };
        self.resetting(smooth, &["mode", "rule", "stop", "eps", "strategy", "eta", "max_cycles"])
    }

    fn mistakes(&self) -> Option<Advice> {
        let (plan, about, status) = (self.plan, self.plan.method.neuron.about(), self.result.status);
        self.result.misclassified.filter(|&wrong| wrong > 0)?;
        let stopped_itself = status.is_success() || status == Status::Stalled;
        let (finding, remedy) = match self.is_separable()? {
            false if self.is_inside_out() => {
                (Finding::InsideOut, vec![format!("dataset.positive={}", plan.prepared.coding.names()[0])])
            }
            false => {
                let constrained =
                    about.geometry == Geometry::Plane && (plan.first == 1 || !plan.method.frozen.is_empty());
                let futile = !status.is_success() && !matches!(plan.method.stop, Stop::Gradient | Stop::Eta);
                (Finding::NotSeparable { constrained }, if futile { self.to_the_minimum() } else { Vec::new() })
            }
            true if !stopped_itself => return None,
            true if about.learning != Learning::Corrections && !matches!(about.outputs, Outputs::Between(..)) => (
                Finding::LeastSquares,
                self.resetting(&["neuron=sigmoid", "stop=classified"], &["eta", "strategy", "max_cycles"]),
            ),
            true => {
                let budget = (self.numbers.max_cycles < 100_000.0).then_some("max_cycles=100000");
                (Finding::StoppedEarly, ["stop=classified"].into_iter().chain(budget).map(str::to_owned).collect())
            }
        };
        Some(Advice { finding, remedy })
    }

    fn is_inside_out(&self) -> bool {
        let (prepared, is_ball) = (&self.plan.prepared, self.plan.method.neuron.about().geometry == Geometry::Ball);
        let spread = |class| {
            let own: Vec<_> =
                (0..prepared.data.count()).filter(|&k| prepared.targets.class(k) == Some(class)).collect();
            own.iter()
                .map(|&k| crate::base::statistics::distance(prepared.data.row(k), &prepared.moments.mean))
                .sum::<f64>()
                / own.len() as f64
        };
        is_ball
            && matches!(prepared.coding, crate::model::Coding::Classes { rest: false, .. })
            && prepared.neurons() == 1
            && spread(1) > 1.5 * spread(0)
    }

    fn spent_budget(&self) -> Option<Advice> {
        let (earlier, last) = (self.course.at(self.result.cycles * 4 / 5), self.course.last());
        let late = || self.course.rows.iter().filter(|row| row.cycle >= earlier.cycle);
        let share = 1.0 - last.error / earlier.error;
        let steady = late().zip(late().skip(1)).filter(|(a, b)| b.error > a.error).count() * 5 <= late().count();
        let could_go_on =
            self.plan.method.neuron.about().learning == Learning::Corrections && self.is_separable() == Some(true);
        if (share > 1e-4 && steady) || could_go_on || self.result.cycles < 5 {
            let by_evaluations = self.result.evaluations as f64 >= self.numbers.max_evaluations;
            let longer = format!("max_cycles={}", (self.result.cycles * 10).clamp(1000, limits::CYCLES));
            let mut remedy = self.resetting(&[&longer], if by_evaluations { &["max_evaluations"] } else { &[] });
            if self.plan.method.mode == Mode::Offline
                && self.plan.method.strategy == StrategyKind::Constant
                && !could_go_on
            {
                remedy.push("strategy=adaptive".into());
            }
            return Some(Advice { finding: Finding::StillFalling { share }, remedy });
        }
        Some(Advice { finding: Finding::Unreachable, remedy: self.to_the_minimum() })
    }

    fn on_own_rule(&self) -> Option<Advice> {
        let (about, status) = (self.plan.method.neuron.about(), self.result.status);
        let dead = self
            .quality
            .as_ref()
            .filter(|_| about.outputs == Outputs::Winner)
            .map_or(0, |quality| quality.answered().iter().filter(|&&won| won == 0).count());
        let (finding, remedy) = match about.learning {
            Learning::Own { settles: false, .. } if status == Status::Diverged && !self.plan.method.teacher => {
                (Finding::Unbounded, self.resetting(&["neuron=oja"], &["eta", "stop", "max_cycles"]))
            }
            _ if status == Status::Diverged => return self.too_fast(),
            _ if dead > 0 && self.plan.settings.number(Knob::Own("conscience")).is_some() => {
                (Finding::DeadUnits { count: dead }, self.resetting(&[], &["conscience"]))
            }
            _ if dead > 0 => {
                (Finding::DeadUnits { count: dead }, vec![format!("units={}", (self.plan.units() - dead).max(2))])
            }
            _ if status == Status::OutOfCycles && self.plan.method.stop == Stop::Settled => {
                (Finding::Restless, self.resetting(&["strategy=exponential"], &["max_cycles", "gamma"]))
            }
            _ => return self.mistakes().filter(|_| about.geometry == Geometry::Plane),
        };
        Some(Advice { finding, remedy })
    }
}

/// The likeliest cause first.
pub fn on(training: &Training) -> Vec<Advice> {
    let (status, method) = (training.result.status, &training.plan.method);
    if method.rule.is_none() {
        return training.on_own_rule().into_iter().collect();
    }
    let failed = !status.is_success();
    let mistakes = training.mistakes();
    let is_hopeless = matches!(&mistakes, Some(Advice { finding: Finding::NotSeparable { .. } | Finding::InsideOut, remedy }) if !remedy.is_empty());
    let is_unsteady = status == Status::Diverged
        || (status == Status::Oscillating && training.plan.method.neuron.about().learning == Learning::Gradient);
    let cause = (failed.then(|| training.bad_scale()).flatten())
        .or_else(|| is_unsteady.then(|| training.too_fast()).flatten())
        .or_else(|| (failed || training.result.cycles > 300).then(|| training.saturation()).flatten());
    let mut advice: Vec<_> = cause.into_iter().collect();
    // With a cause already named, only the fact that no boundary exists adds anything.
    advice.extend(
        mistakes.filter(|mistakes| advice.is_empty() || matches!(mistakes.finding, Finding::NotSeparable { .. })),
    );
    if !is_hopeless && advice.iter().all(|advice| advice.remedy.is_empty()) {
        advice.extend(match status {
            Status::OutOfCycles | Status::Oscillating => training.spent_budget(),
            Status::Stalled if matches!(method.stop, Stop::Error | Stop::Classified) => {
                Some(Advice { finding: Finding::Unreachable, remedy: training.to_the_minimum() })
            }
            Status::Stalled if advice.is_empty() => {
                Some(Advice { finding: Finding::NoBetterThanConstant, remedy: Vec::new() })
            }
            _ => None,
        });
    }
    advice
}
