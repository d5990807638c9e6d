//! The first part: the neurons and the training procedures that were used, each described once.

use super::item::Item;
use super::procedure;
use super::topic::Topic;
use crate::base::choice::Choice;
use crate::math::neuron::{Geometry, Learning, NeuronKind};
use crate::present::lang::say;
use crate::present::page::{Block, Composer, Section};
use crate::spec::{Experiment, FigureKind, Work};
use crate::studies::Plan;
use crate::studies::names::{described, neuron_title};
use crate::studies::single::figures::{self as single, Subject};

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
        matches!(about.geometry, Geometry::Plane | Geometry::Axis)
            && users.iter().any(|(_, plan)| plan.slots.first == first)
    }) {
        blocks.push(Block::text(if first == 0 { say!(lang, "sum-with-bias") } else { say!(lang, "sum-without-bias") }));
        blocks.push(Block::formula(Topic::Sum, &format!(r"u = \sum_{{j={first}}}^{{N}} w_j \, x_j")));
    }
    blocks.push(Block::text(if about.formulas.len() > 1 {
        say!(lang, "output-and-derivative")
    } else {
        say!(lang, "output-only")
    }));
    blocks.extend(about.formulas.iter().map(|latex| Block::formula(Topic::Neuron(neuron), latex)));

    for kind in [FigureKind::Scheme, FigureKind::Activation, FigureKind::Derivative] {
        let shape = |plan: &Plan| {
            (kind == FigureKind::Scheme).then(|| (plan.slots.count(), plan.slots.first, plan.slots.units))
        };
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
    let trained = items.iter().filter(|item| !matches!(item.experiment.work, Work::Nothing));
    let mut plans: Vec<_> = trained.flat_map(|item| item.study.plans()).collect();
    plans.dedup_by(|a, b| a.method == b.method && a.prepared.weight_of_class == b.prepared.weight_of_class);
    sections.extend((!plans.is_empty()).then(|| procedure::section(composer, &plans)));
    Section { sections, ..Section::new("model", say!(composer.lang, "part-model"), Vec::new()) }
}
