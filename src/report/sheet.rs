//! A short page that is no report of a spec: a checked log, a student's task, a table of marks.

use super::assignment::Assignment;
use super::templates::Templates;
use super::{data, procedure};
use crate::base::choice::Choice;
use crate::base::digits::subscript;
use crate::base::error::Result;
use crate::math::neuron::Geometry;
use crate::model::Transform;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Composer, Page, Section};
use crate::spec::FigureKind;
use crate::studies::check::words;
use crate::studies::names::described;
use crate::studies::single::figures::{self, Subject};
use crate::studies::{Plan, facts};

/// One file, which can be printed or sent by itself.
pub fn sheet(templates: &Templates, composer: Composer, title: String, parts: Vec<Section>) -> Result<String> {
    let mut page = Page {
        lang: composer.lang.name(),
        title,
        title_page: None,
        notes: None,
        overrides: Vec::new(),
        parts,
        results: Default::default(),
        is_interactive: false,
        is_sheet: true,
        version: env!("CARGO_PKG_VERSION"),
    };
    composer.finish(&mut page, &(), true, false)?;
    templates.render(&page)
}

/// With all the digits that a program needs.
pub(super) fn standardizing(plan: &Plan, lang: Lang) -> Option<Block> {
    let Transform::Standardize { mean, deviation } = &plan.prepared.transform else { return None };
    let [mean, deviation] =
        [mean, deviation].map(|values| lang.list(values.iter().map(|&value| lang.number(value, 9))));
    Some(Block::text(say!(lang, "class-standardized", mean = mean, deviation = deviation)))
}

/// What a student must do, with everything needed for it and no result.
pub fn task_sheet(
    templates: &Templates,
    plan: &Plan,
    assignment: &Assignment,
    title: String,
    addressee: String,
    lang: Lang,
) -> Result<String> {
    let mut composer = Composer::new(lang, false);
    let neuron = plan.method.neuron;
    let start = words::weight_names(plan).into_iter().zip(plan.own_start());
    let start = lang.list(start.map(|(name, w)| format!("{} = {}", subscript(&name), lang.number(w, 9))));
    let mut task = vec![Block::text(addressee), Block::Notes { html: assignment.html(plan) }];
    task.push(facts::task(plan, lang));
    task.extend(standardizing(plan, lang));
    task.extend(plan.prepared.control.as_ref().map(|(points, _)| {
        let point = |x: &[f64]| format!("({})", lang.list(x.iter().map(|&x| lang.exact(x))));
        Block::text(say!(lang, "class-control", points = lang.and(points.rows().map(point))))
    }));
    // The settings show a short start that the spec gives, in the data's own units.
    if plan.prepared.transform.standardizes() || plan.slots.units > 1 || plan.slots.count() > 4 {
        task.push(Block::text(say!(lang, "class-start", weights = start)));
    }

    let mut model = vec![Block::text(described("neuron", neuron.name(), lang))];
    if matches!(neuron.about().geometry, Geometry::Plane | Geometry::Axis) {
        model.push(Block::text(say!(lang, if plan.slots.first == 0 { "sum-with-bias" } else { "sum-without-bias" })));
        model.push(Block::formula("", &format!(r"u = \sum_{{j={}}}^{{N}} w_j \, x_j", plan.slots.first)));
    }
    model.extend(neuron.about().formulas.iter().map(|latex| Block::formula("", latex)));
    model.extend(procedure::section(&mut composer, &[plan]).blocks);

    let picture = figures::sketch(FigureKind::Samples.into(), Subject { plan, training: None, lang });
    let mut samples = composer.figures("main", [picture]);
    samples.extend((plan.prepared.data.inputs() <= data::MOST_COLUMNS).then(|| Block::Table(data::table(plan, lang))));
    let parts = [("assignment", task), ("model", model), ("data", samples)];
    sheet(
        templates,
        composer,
        title,
        parts.map(|(id, blocks)| Section::new(id, say!(lang, &format!("part-{id}")), blocks)).into(),
    )
}
