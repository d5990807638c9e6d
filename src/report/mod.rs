//! The HTML report: studies become typed blocks, and templates turn those into a page.

mod assignment;
mod conclusion;
mod data;
mod item;
mod listing;
mod model;
mod notes;
mod overview;
mod pictures;
mod procedure;
mod sheet;
mod source;
mod templates;
mod topic;

pub use assignment::Assignment;
pub use conclusion::repeat_command;
pub use data::what_was_read;
pub use item::Item;
pub use sheet::{sheet, task_sheet};
pub use templates::{NAMES as TEMPLATE_NAMES, Templates, built_in as built_in_template};

use crate::base::choice::Choice;
use crate::base::error::{Located, Problem, Result, quoted, suggestion};
use crate::base::progress::Progress;
use crate::data::inputs::{Inputs, Use, decode};
use crate::math::neuron::NeuronKind;
use crate::present::lang::say;
use crate::present::page::{Block, Composer, Page, Section, anchor};
use crate::spec::{Defaults, Experiment, FigureKind, FigureSpec, Spec, Work};
use crate::store::Files;
use crate::studies::check::{self, Exercise, Inquiry, LogText};
use crate::studies::{Design, Plan, single};
use pictures::Pictures;

/// What a report needs besides its results. Gathering it finds every mistake before any training.
pub struct Material {
    templates: Templates,
    /// The user's own sources, each with its name.
    listed: Vec<(String, String)>,
    pictures: Pictures,
    /// The log of the user's own program.
    log: Option<LogText>,
}

impl Material {
    pub fn gather(spec: &Spec, inputs: &Inputs, problems: &mut Vec<Problem>) -> Option<Self> {
        let of_sections = spec.experiments.iter().filter_map(|experiment| experiment.notes.as_ref());
        let all_notes = spec.notes.iter().chain(&spec.assignment).chain(of_sections);
        problems.extend(all_notes.clone().filter_map(|notes| notes::check(notes, &spec.names).err()));
        let mut listed = Vec::new();
        for name in &spec.listing {
            match inputs.read(name, Use::Listing) {
                Ok(bytes) => listed.push((name.value.clone(), decode(&bytes).into_owned())),
                Err(problem) => problems.push(problem),
            }
        }
        let is_side_study = spec.flags.only.is_some() || spec.flags.sweep.is_some() || spec.flags.compare.is_some();
        let has_training =
            spec.experiments.iter().any(|experiment| matches!(experiment.work, Work::Single | Work::Broken));
        problems.extend(spec.log.as_ref().filter(|_| !has_training && !is_side_study).map(|log| {
            log.place.problem("a log is checked against a single training, and the spec has none").help("remove `log`")
        }));
        let read_log = |name| inputs.read(name, Use::Log).map_err(|problem| problems.push(problem)).ok();
        let log = spec.log.as_ref().and_then(read_log).map(|bytes| LogText::new(&decode(&bytes)));
        let templates = Templates::load(spec, inputs).map_err(|problem| problems.push(problem)).ok()?;
        // Reports of format 1 showed a picture's description, and have no copy of it.
        let shown = all_notes.filter(|_| spec.defaults != Defaults::Format1).flat_map(notes::local_pictures);
        let pictures = Pictures::read(shown.collect(), inputs, spec.flags.single_file, problems);
        Some(Self { templates, listed, pictures, log })
    }
}

/// The figures that the experiments ask for and cannot have.
pub fn check_figures(spec: &Spec, designs: &[(&Experiment, &dyn Design)]) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (experiment, design) in designs {
        let (neuron, plan) =
            (experiment.settings.neuron.unwrap_or(NeuronKind::Sigmoid), design.plans().first().copied());
        let trains = matches!(experiment.work, Work::Single);
        // A top-level list is meant for the single trainings; a sweep or comparison has figures of its own.
        let figures =
            experiment.figures.iter().flatten().filter(|_| trains || matches!(experiment.work, Work::Nothing));
        problems.extend(figures.filter_map(|figure| {
            match figure.experiments.is_empty() {
                true => single::figures::check(figure, neuron, plan, trains).err(),
                false => check_overlay(figure, spec, designs)
                    .map(|problem| figure.place.iter().fold(problem, |problem, place| place.locate(problem))),
            }
        }));
    }
    problems
}

fn check_overlay(figure: &FigureSpec, spec: &Spec, designs: &[(&Experiment, &dyn Design)]) -> Option<Problem> {
    if let Some(unknown) = figure.experiments.iter().find(|name| !spec.names.contains(name)) {
        return Some(
            Problem::new(format!("there is no experiment named {}", quoted(unknown)))
                .help(suggestion(unknown, &spec.names)),
        );
    }
    let named: Vec<_> =
        designs.iter().filter(|(experiment, _)| figure.experiments.contains(&experiment.name)).collect();
    if let Some((other, _)) = named.iter().find(|(experiment, _)| !matches!(experiment.work, Work::Single)) {
        return Some(
            Problem::new(format!("{} is not a single training, so it has no curve to draw", quoted(&other.name)))
                .help("leave it out"),
        );
    }
    let plans: Vec<_> = named.iter().flat_map(|(_, design)| design.plans()).collect();
    let is_one_landscape = plans.iter().all(|plan| {
        let first = plans[0];
        plan.method.rule.is_some()
            && plan.method.neuron == first.method.neuron
            && plan.slots == first.slots
            && plan.prepared.data == first.prepared.data
    });
    (figure.kind == FigureKind::Trajectory && !is_one_landscape).then(|| {
        Problem::new("trajectories can share a figure only if they have one neuron that lowers E, the same free weights and the same data")
            .help("use kind = \"error\" for these")
    })
}

/// Draws the figures and writes them with `index.html`.
pub fn write<'a>(
    spec: &'a Spec,
    items: &[Item<'a>],
    material: &Material,
    files: &dyn Files,
    progress: &dyn Progress,
) -> Result<()> {
    let (lang, results) = (spec.lang, notes::Results::of(items));
    let first_training = items.iter().find_map(|item| item.study.record());
    let checked = match spec.log.as_ref().zip(material.log.as_ref()).zip(first_training) {
        Some(((name, log), training)) => {
            let exercises = Exercise::all(training.plan).map_err(|problem| name.place.locate(problem))?;
            let found = check::examine(&exercises, log, None, Inquiry::Causes);
            let verdict = found.as_ref().map_or_else(
                |why| check::words::unclear(*why, training.plan, lang)[0].clone(),
                |findings| check::words::verdict(findings, lang),
            );
            progress.note(&format!("{}: {verdict}", name.value));
            Some((name, log, training, found))
        }
        None => None,
    };
    let mut composer = Composer::new(lang, items.len() > 1);
    let mut parts = vec![model::part(&mut composer, items), data::part(&mut composer, items, files)?];
    let notes_of = |item: &Item| {
        item.experiment.notes.as_ref().map(|notes| Block::Notes {
            html: notes::render(&notes.value, &results, &material.pictures, Some(&item.experiment.name), lang),
        })
    };
    let trainings: Vec<_> = items.iter().filter_map(|item| item.study.record()).collect();
    let mut sections = Vec::new();
    for item in items {
        let (numbers, pictures) = item.study.blocks(&mut composer, &trainings);
        let conclusion = conclusion::block(item, spec);
        // A lab report ends with its conclusion; a sweep or a comparison is read for its answer.
        let (opening, closing) = if item.study.record().is_some() { (None, conclusion) } else { (conclusion, None) };
        sections.push((
            item,
            opening.into_iter().chain(notes_of(item)).chain(numbers).collect::<Vec<_>>(),
            pictures.into_iter().chain(closing).collect::<Vec<_>>(),
        ));
    }
    if sections.len() == 1 {
        let (item, numbers, pictures) = sections.remove(0);
        let heading = item.experiment.title.clone().map(|text| Block::Heading { text });
        let mut numbers = numbers;
        if matches!(numbers.first(), Some(Block::Conclusion { .. })) {
            parts.insert(0, Section::new("answer", say!(lang, "part-answer"), vec![numbers.remove(0)]));
        }
        parts.push(Section::new("numbers", say!(lang, "part-numbers"), heading.into_iter().chain(numbers).collect()));
        parts.push(Section::new("pictures", say!(lang, "part-pictures"), pictures));
    } else {
        parts.push(Section::new("numbers", say!(lang, "part-numbers"), overview::overview(items, lang)));
        let section = |(item, numbers, pictures): (&Item, Vec<Block>, Vec<Block>)| {
            let Experiment { name, title, .. } = item.experiment;
            Section::new(
                &anchor(name),
                title.clone().unwrap_or_else(|| name.clone()),
                numbers.into_iter().chain(pictures).collect(),
            )
        };
        parts.push(Section {
            sections: sections.into_iter().map(section).collect(),
            ..Section::new("pictures", say!(lang, "part-experiments"), Vec::new())
        });
    }
    if let Some((name, log, training, found)) = &checked {
        parts.push(check::section(&mut composer, found, log, training.plan, [&name.value, &training.experiment.name]));
    }
    parts.push(source::part(spec, items, &material.listed));
    parts.retain(|part| !part.blocks.is_empty() || !part.sections.is_empty());

    let only = (items.len() == 1).then(|| items[0].experiment.name.as_str());
    let rendered = |text: &Located<String>| notes::render(&text.value, &results, &material.pictures, only, lang);
    if let Some(assignment) = &spec.assignment {
        let mut blocks = vec![Block::Notes { html: rendered(assignment) }];
        let is_by_hand = |plan: &&Plan| plan.prepared.data.inputs() <= data::MOST_COLUMNS && only.is_some();
        blocks.extend(
            first_training
                .map(|training| training.plan)
                .filter(is_by_hand)
                .and_then(|plan| sheet::standardizing(plan, lang)),
        );
        parts.insert(0, Section::new("assignment", say!(lang, "part-assignment"), blocks));
    }
    let title_page = spec.title_page.as_ref().filter(|fields| fields.iter().any(|(_, text)| !text.is_empty()));
    let mut page = Page {
        lang: lang.name(),
        title: spec.title.clone().unwrap_or_else(|| say!(lang, "default-title")),
        title_page: title_page.map(|fields| fields.iter().cloned().collect()),
        notes: spec.notes.as_ref().map(rendered),
        overrides: source::overrides(spec),
        parts,
        results: results.into_map(),
        is_interactive: false,
        is_sheet: false,
        version: env!("CARGO_PKG_VERSION"),
    };
    composer.finish(&mut page, files, spec.flags.single_file, spec.flags.svg)?;
    files.append("index.html", material.templates.render(&page)?.as_bytes())
}
