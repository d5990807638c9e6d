//! One step as it is worked on paper, in the units that training uses. A formula is shown only where it is the whole truth.

use crate::base::digits::subscript;
use crate::math::engine::{Event, Stepper};
use crate::math::neuron::Geometry;
use crate::math::train::strategy::Step;
use crate::math::train::{Loss, Mode, Rule, Update};
use crate::model::Transform;
use crate::present::lang::{Lang, say};
use crate::studies::names;
use crate::studies::plan::Plan;

const MOST_WEIGHTS: usize = 6;

pub struct Arithmetic<'a> {
    pub plan: &'a Plan,
    pub lang: Lang,
}

impl Arithmetic<'_> {
    fn number(&self, value: f64) -> String {
        self.lang.number(value, 5)
    }

    /// As it stands after a sign.
    fn operand(&self, value: f64) -> String {
        if value < 0.0 { format!("({})", self.number(value)) } else { self.number(value) }
    }

    fn weight(&self, j: usize) -> String {
        let name = names::weight(self.plan, j);
        if self.plan.prepared.transform.standardizes() { name.replace('w', "v") } else { name }
    }

    /// A line for each of the first weights that learn.
    fn each_weight(&self, line: impl Fn(usize) -> String) -> Vec<String> {
        let free = &self.plan.slots.free;
        free.iter()
            .take(MOST_WEIGHTS)
            .map(|&j| line(j))
            .chain((free.len() > MOST_WEIGHTS).then(|| "…".into()))
            .collect()
    }

    pub fn of_start(&self, weights: &[f64]) -> Vec<String> {
        let units = self.plan.prepared.transform.standardizes().then(|| say!(self.lang, "step-standardized"));
        units
            .into_iter()
            .chain(self.each_weight(|j| format!("{} = {}", self.weight(j), self.number(weights[j]))))
            .collect()
    }

    pub fn of_error(&self, error: f64) -> String {
        format!("E = {}", self.number(error))
    }

    /// `g` is given where one step was made against it.
    pub fn of_step(&self, before: &[f64], after: &[f64], eta: f64, g: Option<&Vec<f64>>) -> Vec<String> {
        let method = &self.plan.method;
        let descends =
            method.rule.is_some() && method.strategy.about().step == Step::Plain && method.decays_from.is_none();
        let line = |j: usize| {
            let (name, old, new) = (self.weight(j), self.number(before[j]), self.number(after[j]));
            match g.filter(|_| descends) {
                Some(g) => {
                    let (index, product) = (self.index(j), format!("{}·{}", self.number(eta), self.operand(g[j])));
                    format!("{name} − η·g{index} = {old} − {product} = {new}")
                }
                None => format!("{name} + Δ{name} = {old} + {} = {new}", self.operand(after[j] - before[j])),
            }
        };
        std::iter::once(format!("η = {}", self.number(eta))).chain(self.each_weight(line)).collect()
    }

    fn index(&self, j: usize) -> String {
        subscript(&(self.plan.slots.first + j).to_string())
    }

    fn of_sum(&self, weights: &[f64], x: &[f64], u: f64) -> String {
        let is_weighted_sum = self.plan.method.neuron.about().geometry != Geometry::Ball && self.plan.slots.units == 1;
        if !is_weighted_sum || weights.len() > MOST_WEIGHTS {
            return format!("u = {}", self.number(u));
        }
        let term = |j: usize| match j + self.plan.slots.first {
            0 => self.number(weights[j]),
            _ => format!("{}·{}", self.operand(weights[j]), self.operand(x[j])),
        };
        format!("u = {} = {}", (0..weights.len()).map(term).collect::<Vec<_>>().join(" + "), self.number(u))
    }

    /// None unless the sample's part of g is δ·x with the lab's δ.
    fn of_delta(&self, u: f64, y: f64, d: f64) -> Option<String> {
        let method = &self.plan.method;
        let is_plain = method.neuron.about().geometry == Geometry::Plane
            && method.loss == Loss::Squared
            && method.update == Update::Always
            && self.plan.prepared.class_weights.is_empty();
        let difference = format!("{} − {}", self.number(y), self.operand(d));
        Some(match method.rule.filter(|_| is_plain)? {
            Rule::WidrowHoff => format!("δ = y − d = {difference} = {}", self.number(y - d)),
            Rule::Delta => {
                let slope = method.neuron.activate(u, &self.plan.knobs.numbers.neuron_keys).slope;
                format!("δ = (y − d)·f′(u) = ({difference})·{} = {}", self.operand(slope), self.number((y - d) * slope))
            }
        })
    }

    /// `stepper` has just shown the sample, and `sum` is the g of this cycle's samples so far.
    pub fn of_sample(&self, event: Event, before: &[f64], stepper: &Stepper, sum: &[f64]) -> Vec<String> {
        let Event::Sample { row, u, y, d, eta, .. } = event else { return Vec::new() };
        let (method, samples) = (&self.plan.method, &self.plan.prepared.samples);
        let letter = if self.plan.prepared.transform == Transform::None { "x" } else { "z" };
        let inputs = samples.inputs(row).iter().take(MOST_WEIGHTS).map(|&x| self.number(x));
        let inputs = self.lang.list(inputs.chain((samples.stored() > MOST_WEIGHTS).then(|| "…".into())));
        let given = [format!("{letter} = ({inputs})")]
            .into_iter()
            .chain(method.teacher.then(|| format!("d = {}", self.number(d))));
        let mut lines =
            vec![self.lang.list(given), self.of_sum(before, &samples.row(row), u), format!("y = {}", self.number(y))];
        lines.extend(self.of_delta(u, y, d));

        let (part, after) = (stepper.direction().to_vec(), stepper.weights());
        match eta {
            _ if method.mode == Mode::Offline => lines.extend(self.each_weight(|j| {
                let so_far = self.number(sum[j] - part[j]);
                format!("g{} = {so_far} + {} = {}", self.index(j), self.operand(part[j]), self.number(sum[j]))
            })),
            Some(eta) if method.batch == 1 || after != before => {
                lines.extend(self.of_step(before, after, eta, Some(&part).filter(|_| method.batch == 1)))
            }
            _ => lines.push(say!(self.lang, "step-in-batch")),
        }
        lines
    }
}
