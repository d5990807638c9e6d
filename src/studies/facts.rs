//! The settings of an experiment, with every default and mapping stated.

use crate::base::choice::Choice;
use crate::math::neuron::Geometry;
use crate::math::parameter::Parameter;
use crate::math::train::{Mode, OtherStop, Stop, Update};
use crate::model::{Coding, Transform};
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Fact};
use crate::spec::{Knob, Node, NodeValue, why_idle};
use crate::studies::names;
use crate::studies::plan::Plan;

/// How the value of a setting is written.
type Digits = fn(Lang, f64) -> String;

/// A weight among `varied` has no one value to state.
fn start(plan: &Plan, varied: &[&str], digits: Digits, lang: Lang) -> Vec<Fact> {
    let given = |frozen: bool| {
        let positions = (0..plan.slots.count()).filter(|position| plan.method.frozen.contains(position) == frozen);
        let each = positions.filter_map(|position| match plan.knobs.weights[position] {
            _ if varied.contains(&plan.slots.key(position).as_str()) => {
                Some(format!("{} {}", names::weight(plan, position), say!(lang, "start-swept")))
            }
            Some(value) => Some(format!("{} = {}", names::weight(plan, position), digits(lang, value))),
            None => frozen.then(|| names::weight(plan, position)),
        });
        Some(lang.list(each)).filter(|list| !list.is_empty())
    };
    let drawn = plan.knobs.weights.contains(&None).then(|| match plan.init_range(&plan.knobs.numbers) {
        Some([low, high]) if low == high => digits(lang, low),
        Some(range) if plan.settings.init.is_none() && plan.prepared.transform.standardizes() => {
            say!(lang, "start-random-standardized", range = lang.list(range.map(|end| digits(lang, end))))
        }
        Some(range) => say!(lang, "start-random", range = lang.list(range.map(|end| digits(lang, end)))),
        None if plan.method.neuron.about().geometry == Geometry::Ball => say!(lang, "start-ball"),
        None if plan.slots.units > 1 => say!(lang, "start-spread-out"),
        None => say!(lang, "start-sample"),
    });
    let from_data = drawn.is_some() && plan.settings.init.is_none();
    let initial = Some(lang.list(given(false).into_iter().chain(drawn))).filter(|list| !list.is_empty());
    let frozen = given(true).map(|value| Fact { name: say!(lang, "fact-frozen"), value, from_data: false });
    initial.map(|value| Fact { name: say!(lang, "fact-start"), value, from_data }).into_iter().chain(frozen).collect()
}

fn inputs(plan: &Plan, lang: Lang) -> Option<String> {
    let vector = |values: &[f64]| {
        let shown = values.iter().take(8).map(|&value| lang.number(value, 4));
        let list = lang.list(shown.chain((values.len() > 8).then(|| "…".into())));
        if values.len() > 1 { format!("({list})") } else { list }
    };
    // The mean of values that lie evenly about 0 is 0 but for rounding.
    let without_rounding = |mean: f64, spread: f64| if mean.abs() < 1e-12 * spread { 0.0 } else { mean };
    match &plan.prepared.transform {
        Transform::None => None,
        Transform::Standardize { mean, deviation } => {
            let mean: Vec<_> = mean.iter().zip(deviation).map(|(&m, &s)| without_rounding(m, s)).collect();
            Some(say!(lang, "inputs-standardized", mean = vector(&mean), deviation = vector(deviation)))
        }
        Transform::Center { mean } => {
            let spread = (plan.prepared.sizes.total_square / plan.prepared.data.count() as f64).sqrt();
            let mean: Vec<_> = mean.iter().map(|&m| without_rounding(m, spread)).collect();
            Some(say!(lang, "inputs-centered", mean = vector(&mean)))
        }
        Transform::UnitLength => Some(say!(lang, "inputs-unit-length")),
    }
}

fn targets(plan: &Plan, lang: Lang) -> Option<String> {
    let coding = &plan.prepared.coding;
    match *coding {
        _ if !plan.method.teacher => Some(say!(lang, "targets-none")),
        Coding::Classes { low, high, threshold, ref outputs, .. } if !outputs.is_empty() => {
            Some(say!(lang, "targets-several", low = low, high = high, threshold = threshold))
        }
        Coding::Columns { .. } => Some(say!(lang, "targets-several-values")),
        Coding::Classes { low, high, .. } if plan.prepared.neurons() > 1 => {
            Some(say!(lang, "targets-each", low = low, high = high))
        }
        Coding::Classes { low, high, threshold, .. } => {
            let [first, second] = [0, 1].map(|class| names::class_in_legend(coding, class, lang));
            Some(say!(
                lang,
                "targets-two",
                first = first,
                low = low,
                second = second,
                high = high,
                threshold = threshold
            ))
        }
        _ if *coding == Coding::UNCHANGED => None,
        Coding::Values { offset, factor } => Some(say!(
            lang,
            "targets-mapped",
            factor = lang.number(factor, 6),
            name = names::target(plan),
            offset = format!("{} {}", if offset < 0.0 { "−" } else { "+" }, lang.number(offset.abs(), 6))
        )),
    }
}

fn class_weights(plan: &Plan, lang: Lang) -> Option<String> {
    let weights = plan.prepared.weight_of_class.iter().enumerate();
    let each = weights.map(|(class, &weight)| {
        say!(
            lang,
            "weight-of-class",
            name = names::class_in_legend(&plan.prepared.coding, class, lang),
            weight = weight
        )
    });
    Some(lang.and_at_most(30, each)).filter(|list| !list.is_empty())
}

/// The keys that the facts put into words. Any other that a spec gives is shown as it is written.
const WORDED: [&str; 19] = [
    "dataset",
    "control",
    "neuron",
    "bias",
    "init",
    "freeze",
    "class_weight",
    "mode",
    "rule",
    "strategy",
    "schedule",
    "stop",
    "shuffle",
    "teacher",
    "center",
    "units",
    "objective",
    "max_cycles",
    "max_evaluations",
];

fn others(plan: &Plan, varied: &[&str], digits: Digits, lang: Lang) -> Vec<Fact> {
    let is_worded = |key: &str| {
        WORDED.contains(&key)
            || matches!(
                Knob::named(key),
                Some((Knob::Eta | Knob::Eps | Knob::Seed | Knob::Weight(_) | Knob::Own(_), _))
            )
    };
    let given =
        plan.settings.given().iter().filter(|node| !is_worded(&node.key) && !varied.contains(&node.key.as_str()));
    let fact = |node: &Node| Fact {
        name: lang
            .try_message(&format!("fact-{}", node.key.replace('_', "-")), &[])
            .unwrap_or_else(|| node.key.clone()),
        value: match (&node.value, node.to_word()) {
            (&NodeValue::Number(number), _) => digits(lang, number),
            (_, word) => lang.try_message(&format!("value-{word}"), &[]).unwrap_or_else(|| names::written(&word, lang)),
        },
        from_data: false,
    };
    given.filter(|node| why_idle(&node.key, &plan.method).is_none()).map(fact).collect()
}

/// Of the first of `plans`. What the others do differently is left out, and so are the keys in `varied`.
pub fn settings(plans: &[&Plan], varied: &[&str], lang: Lang) -> Block {
    shared_facts(plans, varied, Lang::given, lang)
}

/// With every digit, for a student who must program them.
pub fn task(plan: &Plan, lang: Lang) -> Block {
    shared_facts(&[plan], &["seed"], Lang::exact, lang)
}

fn shared_facts(plans: &[&Plan], varied: &[&str], digits: Digits, lang: Lang) -> Block {
    let facts_of = |plan: &Plan| {
        let (method, numbers) = (&plan.method, plan.numbers(&plan.knobs, 0));
        let own = |parameters: &[Parameter], keys: [f64; 3]| {
            let fixed = parameters.iter().zip(keys).filter(|(parameter, _)| !varied.contains(&parameter.name));
            fixed.map(|(parameter, value)| format!("{} = {}", parameter.name, digits(lang, value))).collect::<Vec<_>>()
        };
        let with = |first: String, rest: Vec<String>| lang.list(std::iter::once(first).chain(rest));
        let order = if method.shuffle { say!(lang, "order-shuffled") } else { say!(lang, "order-kept") };
        let mode = [
            Some(say!(lang, &format!("mode-{}", method.mode.name()))),
            method.rule.map(|rule| say!(lang, &format!("rule-name-{}", rule.name()))),
            (method.mode == Mode::Online).then_some(order),
            (method.update == Update::OnMistake).then(|| say!(lang, "departure-on-mistake")),
            method.repeats.then(|| say!(lang, "departure-repeats")),
            method.normalizes.then(|| say!(lang, "departure-normalizes")),
        ];
        let thresholds =
            if plan.knobs.eps_by_neuron.is_empty() { &[numbers.eps] } else { &plan.knobs.eps_by_neuron[..] };
        let eps = (method.stop.has_threshold() && !varied.contains(&"eps"))
            .then(|| format!("ε = {}", lang.list(thresholds.iter().map(|&eps| digits(lang, eps)))));
        let stop_name = |rule: Stop| say!(lang, &format!("stop-name-{}", rule.name()));
        let or_other = |first: String, other: &OtherStop| {
            let own = other.threshold.map(|threshold| format!("ε = {}", digits(lang, threshold)));
            say!(lang, "stop-either", first = first, second = with(stop_name(other.rule), own.into_iter().collect()))
        };
        let evaluations = numbers
            .max_evaluations
            .is_finite()
            .then(|| say!(lang, "budget-evaluations", count = numbers.max_evaluations as u64));
        let is_random = plan.is_random(&plan.knobs) || plan.settings.data_depends_on_seed();
        let entries = [
            (
                "neuron",
                Some(with(
                    names::neuron_title(method.neuron, lang),
                    own(method.neuron.about().parameters, numbers.neuron_keys),
                )),
                false,
            ),
            ("mode", Some(lang.list(mode.into_iter().flatten())), false),
            (
                "strategy",
                Some(with(
                    method.strategy_name(),
                    [
                        own(method.strategy.about().parameters, numbers.strategy_keys),
                        own(method.schedule.parameters(), numbers.schedule_keys),
                    ]
                    .concat(),
                )),
                false,
            ),
            (
                "eta",
                Some(format!("η = {}", digits(lang, numbers.eta)))
                    .filter(|_| plan.knobs.eta.is_some() || !varied.contains(&"b")),
                plan.knobs.eta.is_none(),
            ),
            (
                "stop",
                Some(method.other_stops.iter().fold(with(stop_name(method.stop), eps.into_iter().collect()), or_other)),
                plan.knobs.eps.is_none() && plan.knobs.eps_by_neuron.is_empty() && numbers.eps != 0.001,
            ),
            (
                "max_cycles",
                Some(with(
                    say!(lang, "budget-cycles", count = numbers.max_cycles as u64),
                    evaluations.into_iter().collect(),
                )),
                false,
            ),
            ("inputs", inputs(plan, lang), false),
            ("targets", targets(plan, lang), false),
            ("class_weight", class_weights(plan, lang), false),
            ("control", (!plan.folds.is_empty()).then(|| say!(lang, "control-folds", count = plan.folds.len())), false),
            ("seed", is_random.then(|| numbers.seed.to_string()), false),
        ];
        let fixed = entries.into_iter().filter(|(key, ..)| !varied.contains(key));
        let mut facts: Vec<_> = fixed
            .filter_map(|(key, value, from_data)| {
                Some(Fact { name: say!(lang, &format!("fact-{}", key.replace('_', "-"))), value: value?, from_data })
            })
            .collect();
        facts.extend(others(plan, varied, digits, lang).into_iter().chain(start(plan, varied, digits, lang)));
        facts
    };
    let (mut facts, rest): (_, Vec<_>) =
        (facts_of(plans[0]), plans[1..].iter().take(100).map(|plan| facts_of(plan)).collect());
    facts.retain(|fact| {
        rest.iter().all(|other| other.iter().any(|theirs| theirs.name == fact.name && theirs.value == fact.value))
    });
    Block::Facts { facts }
}
