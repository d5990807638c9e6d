//! The first part: the neurons and the training procedures that were used, each described once.

use super::Item;
use crate::base::choice::Choice;
use crate::math::neuron::{Geometry, Learning, NeuronKind};
use crate::math::train::{ERROR_FORMULA, Method, Mode};
use crate::present::lang::say;
use crate::present::page::{Block, Composer, Section};
use crate::spec::{Experiment, FigureKind};
use crate::studies::names::{described, neuron_title};
use crate::studies::single::figures::{self as single, Subject};
use crate::studies::{Plan, Study};

/// Whether the experiment's own section shows this figure, so that no shared part need.
pub fn shows_itself(experiment: &Experiment, kind: FigureKind) -> bool {
    experiment.figures.iter().flatten().any(|figure| figure.kind == kind)
}

fn neuron_section<'a>(
    composer: &mut Composer<'a>,
    neuron: NeuronKind,
    users: &[(&'a Experiment, &'a Plan)],
) -> Section {
    let (lang, about, id) = (composer.lang, neuron.about(), format!("neuron-{}", neuron.name()));
    let mut blocks = vec![Block::text(described("neuron", neuron.name(), lang))];
    for first in [0, 1].into_iter().filter(|&first| {
        matches!(about.geometry, Geometry::Plane | Geometry::Axis) && users.iter().any(|(_, plan)| plan.first == first)
    }) {
        blocks.push(Block::text(if first == 0 { say!(lang, "sum-with-bias") } else { say!(lang, "sum-without-bias") }));
        blocks.push(Block::formula(&format!(r"u = \sum_{{j={first}}}^{{N}} w_j \, x_j")));
    }
    blocks.push(Block::text(if about.formulas.len() > 1 {
        say!(lang, "output-and-derivative")
    } else {
        say!(lang, "output-only")
    }));
    blocks.extend(about.formulas.iter().map(|latex| Block::formula(latex)));

    for kind in [FigureKind::Scheme, FigureKind::Activation, FigureKind::Derivative] {
        let shape = |plan: &Plan| (kind == FigureKind::Scheme).then(|| (plan.weights(), plan.first, plan.units()));
        let is_plain = kind != FigureKind::Scheme
            && !about.has_steepness()
            && (kind == FigureKind::Derivative || about.learning != Learning::Corrections);
        for &(experiment, plan) in
            users.iter().filter(|(_, plan)| !is_plain && single::check(&kind.into(), neuron, Some(plan), false).is_ok())
        {
            let shown_elsewhere =
                users.iter().any(|(other, its_plan)| shows_itself(other, kind) && shape(its_plan) == shape(plan));
            if !shown_elsewhere && composer.is_new((kind, neuron, shape(plan))) {
                blocks.extend(
                    composer.figures(
                        &experiment.name,
                        [single::sketch(kind.into(), Subject { plan, training: None, lang })],
                    ),
                );
            }
        }
    }
    users.iter().for_each(|(experiment, _)| composer.refer(&experiment.name, &id, neuron_title(neuron, lang)));
    Section::new(&id, neuron_title(neuron, lang), blocks)
}

fn direction(composer: &mut Composer, method: &Method) -> Vec<Block> {
    let (lang, about, mut blocks) = (composer.lang, method.neuron.about(), Vec::new());
    if method.teacher && composer.is_new("error") {
        blocks.extend([Block::text(say!(lang, "procedure-error")), Block::formula(ERROR_FORMULA)]);
    }
    let is_ball = about.geometry == Geometry::Ball;
    match (about.learning, method.rule) {
        (Learning::Own { rule, .. }, _) if composer.is_new((method.neuron, method.teacher)) => {
            let teacher = if method.teacher {
                say!(lang, "own-with-teacher")
            } else if about.geometry == Geometry::Direction {
                say!(lang, "own-without-teacher-direction")
            } else {
                say!(lang, "own-without-teacher-axis")
            };
            let rule = if method.teacher { rule.to_owned() } else { rule.replace(r"\, d \,", r"\, y \,") };
            blocks.extend([
                Block::text(described("rule", method.neuron.name(), lang)),
                Block::formula(&rule),
                Block::text(teacher),
            ]);
        }
        (_, Some(rule)) if composer.is_new((method.mode, rule, is_ball)) => {
            let term = if is_ball {
                rule.formula().replace("x_{kj}", r"\frac{\partial u_k}{\partial w_j}")
            } else {
                rule.formula().to_owned()
            };
            blocks.push(Block::text(format!(
                "{} {}",
                say!(lang, &format!("procedure-{}", method.mode.name())),
                say!(lang, &format!("procedure-{}", rule.name()))
            )));
            blocks.push(Block::formula(&format!(
                "g_j = {}{term}",
                if method.mode == Mode::Offline { r"\sum_k " } else { "" }
            )));
        }
        _ => {}
    }
    blocks
}

fn procedure_section(composer: &mut Composer, methods: &[&Method]) -> Section {
    let lang = composer.lang;
    let mut blocks: Vec<_> = methods.iter().flat_map(|method| direction(composer, method)).collect();
    for method in methods {
        if (method.rule.is_some() || method.strategy.about().formulas[0].contains("eta_t"))
            && composer.is_new(method.strategy)
        {
            blocks.push(Block::text(described("strategy", method.strategy.name(), lang)));
            // A neuron with a rule of its own takes only the rate from its strategy.
            let own_step = methods.iter().all(|other| other.strategy != method.strategy || other.rule.is_none());
            blocks.extend(method.strategy.about().formulas.iter().map(|latex| {
                Block::formula(latex.split(r", \qquad w \gets").next().filter(|_| own_step).unwrap_or(latex))
            }));
        }
    }
    for method in methods {
        let online = if method.mode == Mode::Online
            && lang.try_message(&format!("stop-{}-online", method.stop.name()), &[]).is_some()
        {
            "-online"
        } else {
            ""
        };
        if composer.is_new((method.stop, online)) {
            blocks.push(Block::text(say!(lang, &format!("stop-{}{online}", method.stop.name()))));
            blocks.extend(method.stop.formula(method.mode).map(Block::formula));
        }
    }
    blocks.push(Block::text(say!(lang, "procedure-counting")));
    Section::new("procedure", say!(lang, "section-procedure"), blocks)
}

pub fn part<'a>(composer: &mut Composer<'a>, items: &[Item<'a>]) -> Section {
    let users: Vec<_> =
        items.iter().flat_map(|item| item.study.plans().into_iter().map(|plan| (item.experiment, plan))).collect();
    let mut sections = Vec::new();
    for &(_, plan) in &users {
        if composer.is_new(plan.method.neuron) {
            let own: Vec<_> =
                users.iter().copied().filter(|(_, other)| other.method.neuron == plan.method.neuron).collect();
            sections.push(neuron_section(composer, plan.method.neuron, &own));
        }
    }
    let trained = items.iter().filter(|item| !matches!(item.study, Study::Untrained(_)));
    let mut methods: Vec<_> = trained.flat_map(|item| item.study.plans()).map(|plan| &plan.method).collect();
    methods.dedup();
    if !methods.is_empty() {
        sections.push(procedure_section(composer, &methods));
    }
    Section { sections, ..Section::new("model", say!(composer.lang, "part-model"), Vec::new()) }
}
