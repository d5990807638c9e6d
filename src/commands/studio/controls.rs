//! A control for each key that applies, made from its declaration.

use serde::Serialize;

use super::reconcile::STANDARDIZE;
use super::shown::ShownProblem;
use crate::base::choice::Choice;
use crate::base::digits::{decade, decimal, shortest, significant};
use crate::base::error::Error;
use crate::base::statistics::norm;
use crate::math::parameter::{Allowed, Parameter};
use crate::math::train::Method;
use crate::math::train::strategy::StrategyKind;
use crate::present::lang::{Lang, say};
use crate::spec::{DECLARED, Form, Knob, Settings, find, setting, why_idle};
use crate::studies::single::figures::live::MOST_NAMED_WEIGHTS;
use crate::studies::{Plan, names};

/// These come first, with the numbers of the neuron, the strategy and the schedule; the other keys are folded away.
const MAIN: [&str; 10] = ["neuron", "mode", "strategy", "schedule", "eta", "init", "stop", "eps", "max_cycles", "seed"];

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Field {
    /// Each value with its label.
    Names {
        options: Vec<(String, String)>,
    },
    Slider {
        range: [f64; 2],
        is_log: bool,
    },
    Whole,
    Text,
}

#[derive(Serialize)]
pub struct ShownControl {
    key: String,
    label: String,
    is_main: bool,
    field: Field,
    /// As the spec has it, and as the run has it.
    given: Option<String>,
    in_effect: Option<String>,
    /// Assignments that keep other defaults as they are when this key is given.
    holding: Vec<String>,
    /// For a weight.
    is_frozen: Option<bool>,
}

fn own_parameters(method: &Method, key: &str) -> &'static [Parameter] {
    match key {
        "neuron" => method.neuron.about().parameters,
        "strategy" => method.strategy.about().parameters,
        "schedule" => method.schedule.parameters(),
        _ => &[],
    }
}

fn choice_in_effect(method: &Method, key: &str) -> Option<String> {
    Some(match key {
        "neuron" => method.neuron.name().into(),
        "mode" => method.mode.name().into(),
        "strategy" => method.strategy.name().into(),
        "schedule" => method.formula.as_ref().map_or(method.schedule.name(), |formula| &formula.text).into(),
        "stop" => method.stop_name(),
        "rule" => method.rule?.name().into(),
        "loss" => method.loss.name().into(),
        "update" => method.update.name().into(),
        "shuffle" => method.shuffle.to_string(),
        "repeat" => method.repeats.to_string(),
        "normalize" => method.normalizes.to_string(),
        _ => return None,
    })
}

/// Of the keys whose defaults may depend on the data.
fn value_in_effect(plan: &Plan, key: &str) -> Option<String> {
    let (method, numbers) = (&plan.method, plan.numbers(&plan.knobs, 0));
    let owners =
        [("neuron", numbers.neuron_keys), ("strategy", numbers.strategy_keys), ("schedule", numbers.schedule_keys)];
    let own = owners.iter().find_map(|(owner, values)| {
        own_parameters(method, owner).iter().position(|parameter| parameter.name == key).map(|at| values[at])
    });
    let weight = Knob::named(key)
        .and_then(|(knob, _)| if let Knob::Weight(number) = knob { plan.slots.position_of(number) } else { None });
    let start = weight.map(|at| {
        let mut start = plan.own_start()[..plan.slots.count()].to_vec();
        plan.to_shown(&plan.knobs, &mut start);
        significant(start[at], 4)
    });
    Some(match key {
        "bias" => (plan.slots.first == 0).to_string(),
        "teacher" => method.teacher.to_string(),
        "center" => plan.prepared.how.center.to_string(),
        STANDARDIZE => plan.prepared.transform.standardizes().to_string(),
        "batch" => method.batch.to_string(),
        "units" => plan.slots.units.to_string(),
        "seed" => numbers.seed.to_string(),
        "init" => plan.init_range(&numbers).map(|[low, high]| format!("[{}, {}]", shortest(low), shortest(high)))?,
        "eta" => shortest(numbers.eta),
        "eps" => shortest(numbers.eps),
        "max_cycles" => shortest(numbers.max_cycles),
        "warmup" => shortest(numbers.warmup),
        "weight_decay" => shortest(numbers.weight_decay),
        _ => shortest(own.or(start)?),
    })
}

/// Without an `eta` the strategy is the adaptive one, and moving η is not meant to change that.
pub fn holding_strategy(plan: &Plan) -> Vec<String> {
    let method = &plan.method;
    let is_implied =
        !plan.settings.gives("strategy") && !plan.settings.gives("schedule") && !plan.settings.gives("eta");
    let changes = method.strategy != StrategyKind::Constant || method.is_scheduled();
    (is_implied && changes).then(|| format!("strategy={}", method.strategy_name())).into_iter().collect()
}

/// The stretch in which a number is worth moving. The page widens it to hold the value.
pub fn usual_range(key: &str, allowed: Allowed, plan: &Plan) -> Option<([f64; 2], bool)> {
    let numbers = plan.numbers(&plan.knobs, 0);
    let around = |value: f64, decades: [i32; 2]| decades.map(|away| decimal(1.0, decade(value) + away));
    match (Knob::named(key)?.0, allowed) {
        (Knob::Eta, _) => Some((around(plan.stable_rate(&numbers), [-2, 3]), true)),
        (Knob::Eps, _) => Some(([1e-8, 10.0], true)),
        (Knob::Weight(number), _) => {
            let moments = &plan.prepared.moments;
            let size = number.checked_sub(1).and_then(|j| Some(norm(&[*moments.mean.get(j)?, moments.deviation[j]])));
            let reach = match size.filter(|&size| size > 0.0) {
                _ if !plan.prepared.balls.is_empty() => 4.0 * plan.prepared.radius() + size.unwrap_or(0.0),
                size => 20.0 / (plan.steepness(&numbers) * size.unwrap_or(1.0)),
            };
            Some(([-significant(reach, 1), significant(reach, 1)], false))
        }
        (_, Allowed::Positive) => Some(([0.01, 100.0], true)),
        (_, Allowed::Between(low, high)) if high <= 100.0 => Some(([low, high], false)),
        _ => None,
    }
}

struct ControlMaker<'a> {
    settings: &'a Settings,
    plan: Option<&'a Plan>,
    method: Method,
    lang: Lang,
}

impl ControlMaker<'_> {
    fn option(&self, key: &str, value: &str) -> (String, String) {
        let prefix = match key {
            "neuron" => "neuron-title",
            "stop" => "stop-name",
            "rule" => "rule-name",
            "mode" => "mode",
            _ => "option",
        };
        (value.into(), self.lang.try_message(&format!("{prefix}-{value}"), &[]).unwrap_or_else(|| value.into()))
    }

    fn control(&self, key: &str, form: Form, is_main: bool) -> Option<ShownControl> {
        let given = match key {
            STANDARDIZE => self.settings.dataset.as_ref()?.standardize.as_ref().map(|asked| asked.value.to_string()),
            _ => find(self.settings.given(), key).map(|node| node.to_word()),
        };
        let in_effect = choice_in_effect(&self.method, key).or_else(|| value_in_effect(self.plan?, key));
        let field = match form {
            Form::Names(_) | Form::Switch => {
                let mut names = if let Form::Names(names) = form { names() } else { vec!["true", "false"] };
                names.retain(|name| {
                    key == STANDARDIZE
                        || setting(&format!("{key}={name}")).is_ok_and(|node| Settings::suits(self.method.neuron, node))
                });
                let unlisted = given.as_deref().or(in_effect.as_deref()).filter(|value| !names.contains(value));
                let options: Vec<_> =
                    names.iter().copied().chain(unlisted).map(|name| self.option(key, name)).collect();
                Some(options).filter(|options| options.len() > 1).map(|options| Field::Names { options })?
            }
            Form::Number(Allowed::Whole(..)) => Field::Whole,
            Form::Number(allowed) => {
                let usual = self.plan.and_then(|plan| usual_range(key, allowed, plan));
                usual.map_or(Field::Text, |(range, is_log)| Field::Slider { range, is_log })
            }
            Form::Free => Field::Text,
        };
        let label = self.lang.try_message(&format!("control-{}", key.replace(['_', '.'], "-")), &[]);
        Some(ShownControl {
            key: key.into(),
            label: label.unwrap_or_else(|| names::setting(key)),
            is_main,
            field,
            given,
            in_effect,
            holding: self.plan.filter(|_| key == "eta").map(holding_strategy).unwrap_or_default(),
            is_frozen: None,
        })
    }

    /// Empty where they are too many, or belong to several neurons or units.
    fn weights(&self) -> Vec<ShownControl> {
        let is_named =
            |plan: &&Plan| plan.prepared.neurons() * plan.slots.units == 1 && plan.slots.count() <= MOST_NAMED_WEIGHTS;
        let Some(plan) = self.plan.filter(is_named) else { return Vec::new() };
        let weight = |at: usize| {
            Some(ShownControl {
                label: say!(self.lang, "control-start", weight = names::weight(plan, at)),
                is_frozen: plan.method.rule.map(|_| plan.method.frozen.contains(&at)),
                ..self.control(&plan.slots.key(at), Form::Number(Allowed::Any), true)?
            })
        };
        (0..plan.slots.count()).filter_map(weight).collect()
    }
}

pub fn all(settings: &Settings, plan: Option<&Plan>, lang: Lang) -> Vec<ShownControl> {
    let Some(method) = plan.map(|plan| plan.method.clone()).or_else(|| settings.method().ok()) else {
        return Vec::new();
    };
    let panel = ControlMaker { settings, plan, method, lang };
    let applies = |key: &str| match key {
        "objective" | "freeze" => false,
        "schedule" => !panel.method.strategy.about().chooses_its_rate(),
        _ => why_idle(key, &panel.method).is_none(),
    };
    let mut declared: Vec<_> = DECLARED.iter().filter(|declared| applies(declared.key)).collect();
    declared.sort_by_key(|declared| MAIN.iter().position(|&key| key == declared.key).unwrap_or(MAIN.len()));
    let (mut controls, mut folded) = (Vec::new(), Vec::new());
    for declared in declared {
        let weights = if declared.key == "init" { panel.weights() } else { Vec::new() };
        let is_main = MAIN.contains(&declared.key) && weights.is_empty();
        controls.extend(weights);
        if is_main { &mut controls } else { &mut folded }.extend(panel.control(declared.key, declared.form, is_main));
        // η is what is moved most, so the numbers of its strategy and schedule come after it.
        let owners: &[&str] = match declared.key {
            "neuron" => &["neuron"],
            "eta" => &["strategy", "schedule"],
            _ => &[],
        };
        let own = owners.iter().flat_map(|owner| own_parameters(&panel.method, owner));
        controls.extend(own.filter_map(|own| panel.control(own.name, Form::Number(own.allowed), true)));
    }
    let has_free_bias = plan.is_some_and(|plan| {
        plan.slots.first == 0 && plan.slots.free.first() == Some(&0) && plan.prepared.balls.is_empty()
    });
    controls.extend(has_free_bias.then(|| panel.control(STANDARDIZE, Form::Switch, false)).flatten());
    controls.into_iter().chain(folded).collect()
}

/// Each with the key that it is about. A number out of range is explained in the page's language.
pub fn problems(error: &Error, settings: &Settings, file: &str, lang: Lang) -> Vec<ShownProblem> {
    let mut problems = ShownProblem::all(error);
    for problem in problems.iter_mut().filter(|problem| problem.file.as_deref() == Some(file)) {
        let keys = settings.given().iter().filter(|node| !["dataset", "control"].contains(&node.key.as_str()));
        let Some(node) = keys.into_iter().find(|node| Some(node.line()) == problem.line) else { continue };
        problem.key = Some(node.key.clone());
        let declared = DECLARED.iter().find_map(|own| {
            if let Form::Number(allowed) = own.form { (own.key == node.key).then_some(allowed) } else { None }
        });
        let allowed = declared.or(Knob::named(&node.key).map(|(_, allowed)| allowed));
        let range = |id: &str, low: f64, high: f64| say!(lang, id, low = lang.exact(low), high = lang.exact(high));
        problem.message =
            match allowed.filter(|&allowed| node.number(allowed).is_err_and(|own| own.message() == problem.message)) {
                None => continue,
                Some(Allowed::Any) => say!(lang, "must-be-number"),
                Some(Allowed::Positive) => say!(lang, "must-be-positive"),
                Some(Allowed::Between(low, high)) => range("must-be-between", low, high),
                Some(Allowed::Whole(low, high)) => range("must-be-whole", low as f64, high as f64),
            };
        problem.help = None;
    }
    problems
}
