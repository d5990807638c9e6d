//! Settings that a student can retype, found by training with them.

use crate::base::choice::Choice;
use crate::base::digits::{decade, decimal, shortest, significant};
use crate::base::error::Result;
use crate::commands::stepping::{DataFiles, Setup, SpecText};
use crate::math::engine::{Detail, Event};
use crate::math::neuron::{Geometry, Learning, NeuronKind};
use crate::math::train::Mode;
use crate::studies::Plan;

/// A constant rate is simpler to program, and is preferred unless it takes longer than this.
const PATIENT_CYCLES: u64 = 3_000;

/// A spec in pieces: keys with their TOML values.
#[derive(Clone, Default)]
pub struct LabTerms {
    pub keys: Vec<(String, String)>,
    /// The lines under `[dataset]`, but for `standardize`.
    pub dataset: String,
    pub standardizes: bool,
    pub files: DataFiles,
}

/// How a training went that ended well.
#[derive(Clone, Copy)]
pub struct Success {
    pub cycles: u64,
    /// Whether E never rose offline, so that rounding cannot send a student's program elsewhere.
    pub is_calm: bool,
}

impl LabTerms {
    /// The lab's method for this neuron, without η.
    pub fn of_lab(neuron: NeuronKind) -> Self {
        let about = neuron.about();
        let terms = Self::default().with("neuron", quoted(neuron.name()));
        let online = |terms: Self| terms.with("mode", quoted("online")).with("shuffle", "false");
        let offline = terms.clone().with("mode", quoted("offline")).with("strategy", quoted("constant"));
        let stop = |terms: Self, rule: &str, eps: &str| terms.with("stop", quoted(rule)).with("eps", eps);
        match about.learning {
            Learning::Gradient if about.is_logistic => stop(offline, "error", "0.01"),
            Learning::Gradient => stop(offline, "gradient", "0.001"),
            Learning::Corrections => stop(online(terms), "correction", "0.001"),
            Learning::Own { settles: true, .. } => {
                stop(online(terms).with("strategy", quoted("exponential")), "settled", "0.001")
            }
            Learning::Own { .. } => online(terms).with("stop", quoted("cycles")).with("max_cycles", "10"),
        }
    }

    pub fn with(mut self, key: &str, value: impl Into<String>) -> Self {
        match self.keys.iter_mut().find(|(known, _)| known == key) {
            Some((_, old)) => *old = value.into(),
            None => self.keys.push((key.into(), value.into())),
        }
        self
    }

    pub fn text(&self) -> String {
        let keys: String = self.keys.iter().map(|(key, value)| format!("{key} = {value}\n")).collect();
        format!("{keys}\n[dataset]\n{}standardize = {}\n", self.dataset, self.standardizes)
    }

    pub fn setup(&self) -> Result<Setup> {
        Setup::new(&SpecText { text: self.text(), data: self.files.clone(), ..SpecText::default() })
    }

    /// With the start that the seed gives written out, in two digits. Competing units have no keys for theirs.
    pub fn with_start(mut self) -> Result<Self> {
        let plan = self.setup()?.plan;
        if plan.slots.units > 1 {
            return Ok(self);
        }
        let mut start = plan.own_start();
        plan.to_shown(&plan.knobs, &mut start[..plan.slots.count()]);
        self.keys.retain(|(key, _)| key != "init");
        let drawn =
            plan.slots.own_names().into_iter().zip(start).zip(&plan.knobs.weights).filter(|(_, given)| given.is_none());
        Ok(drawn.fold(self, |terms, ((name, w), _)| terms.with(&name, shortest(significant(w, 2)))))
    }

    /// None unless the training meets its stop rule with a good fit, within `most` cycles.
    pub fn success(&self, most: u64) -> Option<Success> {
        let setup = self.setup().ok()?;
        let mut steps = setup.train(Detail::Cycles);
        let (mut lowest, mut is_calm) = (f64::INFINITY, true);
        for record in &mut steps {
            if let Event::Cycle { number, error, .. } = record.event {
                (number <= most).then_some(())?;
                lowest = if number == 0 { error } else { lowest };
                is_calm &= error <= lowest * (1.0 + 1e-9) || setup.plan.method.mode == Mode::Online;
                lowest = lowest.min(error);
            }
        }
        let result = steps.result()?;
        let is_good = result.solved != Some(false) || setup.plan.method.rule.is_none();
        (result.status.is_success() && is_good && result.cycles > 0)
            .then_some(Success { cycles: result.cycles, is_calm })
    }

    /// With a start and the round η that needs the fewest cycles. The data's own units come first, then an adaptive
    /// rate if `may_adapt`, and standardising last. None if nothing converges.
    pub fn tuned(&self, may_adapt: bool) -> Result<Option<Self>> {
        for standardizes in [self.standardizes, true] {
            let terms = Self { standardizes, ..self.clone() };
            let plan = match terms.setup() {
                Err(_) if standardizes != self.standardizes => break,
                setup => setup?.plan,
            };
            let terms = terms.with_start()?;
            let adapts = may_adapt && plan.is_plain_descent();
            let budget = plan.knobs.numbers.max_cycles as u64;
            let mut best = (None, if adapts { PATIENT_CYCLES } else { budget });
            let rates = round_rates(&plan);
            for &eta in &rates {
                let terms = terms.clone().with("eta", shortest(eta));
                if let Some(success) = terms.success(best.1).filter(|success| success.is_calm) {
                    best = (Some(terms), success.cycles - 1);
                }
            }
            let adaptive = terms.with("strategy", quoted("adaptive")).with("eta", shortest(rates[rates.len() - 1]));
            let found = best.0.or_else(|| Some(adaptive).filter(|terms| adapts && terms.success(budget).is_some()));
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }
}

pub fn quoted(text: &str) -> String {
    toml::Value::from(text).to_string()
}

/// From the largest that is worth a try down to one that is surely stable.
fn round_rates(plan: &Plan) -> Vec<f64> {
    let stable = plan.numbers(&plan.knobs, 0).eta;
    let about = plan.method.neuron.about();
    let widest = if about.geometry == Geometry::Ball { 100.0 } else { 30.0 };
    let round = (-1..=2).rev().flat_map(|shift| [5.0, 2.0, 1.0].map(|digit| decimal(digit, decade(stable) + shift)));
    match about.learning {
        Learning::Corrections => vec![1.0],
        Learning::Own { .. } => vec![significant(stable, 1)],
        Learning::Gradient => round.filter(|eta| (stable / 2.5..widest * stable).contains(eta)).collect(),
    }
}
