//! The section of a single training: its numbers, and its pictures.

use super::tables;
use super::widget::{self, Stage};
use crate::math::neuron::NeuronKind;
use crate::present::lang::say;
use crate::present::page::{Block, Composer, file_links};
use crate::spec::{Experiment, FigureKind, FigureSpec, Knob};
use crate::studies::Plan;
use crate::studies::facts;
use crate::studies::single::Training;
use crate::studies::single::figures::{self as single, Subject};

/// The spec's figures; or those that suit, less the landscapes that an earlier section has shown.
fn chosen(composer: &mut Composer, experiment: &Experiment, subject: Subject) -> Vec<FigureSpec> {
    let plan = subject.plan;
    let mut is_new = |kind: FigureKind| {
        let held: Vec<_> = plan
            .method
            .frozen
            .iter()
            .filter(|_| !matches!(kind, FigureKind::ErrorSurface | FigureKind::ErrorMap))
            .map(|&position| (position, plan.knobs.weights[position]))
            .collect();
        let is_landscape = matches!(
            kind,
            FigureKind::ErrorSurface | FigureKind::ErrorMap | FigureKind::ErrorCurve | FigureKind::ErrorSlope
        );
        !is_landscape
            || composer.is_new((kind, std::sync::Arc::as_ptr(&plan.prepared), plan.knobs.numbers.neuron_keys, held))
    };
    match &experiment.figures {
        Some(figures) => figures.iter().inspect(|figure| _ = is_new(figure.kind)).cloned().collect(),
        None => single::defaults(subject).into_iter().filter(|&kind| is_new(kind)).map(Into::into).collect(),
    }
}

pub fn untrained<'a>(composer: &mut Composer<'a>, experiment: &'a Experiment, plan: Option<&'a Plan>) -> Vec<Block> {
    let (lang, settings) = (composer.lang, &experiment.settings);
    let sketches: Vec<_> = match plan.map(|plan| Subject { plan, training: None, lang }) {
        Some(subject) => {
            chosen(composer, experiment, subject).into_iter().map(|figure| single::sketch(figure, subject)).collect()
        }
        None => {
            let (neuron, keys) =
                (settings.neuron.unwrap_or(NeuronKind::Sigmoid), [settings.number(Knob::Own("b")).unwrap_or(1.0); 3]);
            experiment
                .figures
                .iter()
                .flatten()
                .map(|figure| single::sketch_without_data(figure.clone(), neuron, keys, lang))
                .collect()
        }
    };
    composer.figures(&experiment.name, sketches)
}

pub fn blocks<'a>(
    composer: &mut Composer<'a>,
    experiment: &'a Experiment,
    training: &'a Training<'a>,
) -> (Vec<Block>, Vec<Block>) {
    let (lang, plan, name) = (composer.lang, training.plan, &experiment.name);
    let control = plan.prepared.control.as_ref().filter(|_| training.control.is_some());
    let tables = [
        Some(tables::result(training, &experiment.published, lang)),
        tables::weights(training, lang),
        Some(tables::course(training, lang)),
        (training.result.cycles > 0).then(|| tables::first_cycle(training, lang)),
        control
            .filter(|(data, _)| data.schema.grid.is_none())
            .map(|(data, targets)| tables::control(training, data, targets, lang)),
    ];
    let files = [
        Some("trace.csv"),
        plan.method.strategy.about().rejects.then_some("trials.csv"),
        control.map(|_| "control.csv"),
        Some("model.toml"),
    ];
    let mut numbers: Vec<_> =
        composer.references(name).into_iter().chain([facts::settings(&[plan], &[], lang)]).collect();
    numbers.extend(tables.into_iter().flatten().map(Block::Table));
    numbers.extend(training.course.spaced_from.map(|cycle| Block::text(say!(lang, "trace-spaced", cycle = cycle))));
    numbers.push(file_links(name, files.into_iter().flatten(), lang));

    let (subject, mut stage, mut pictures) =
        (Subject { plan, training: Some(training), lang }, Stage::default(), Vec::new());
    for figure in chosen(composer, experiment, subject) {
        let kind = figure.kind;
        let figure = composer.figure(name, single::sketch(figure, subject));
        match kind {
            FigureKind::Map | FigureKind::Response => stage.plane = Some(figure.id.clone()),
            FigureKind::Trajectory => stage.trajectory = Some(figure.id.clone()),
            _ => {}
        }
        pictures.push(Block::Figure(figure));
    }
    pictures.extend(widget::block(training, stage, lang));
    (numbers, pictures)
}
