//! A single training as a study, and a section that trains nothing.

use super::advice::{Adviser, Remedies};
use super::figures::{self, Subject};
use super::findings::{FitVerdict, TrainingFindings};
use super::training::Training;
use super::widget::{self, Stage};
use super::{conclusion, tables};
use crate::base::error::{Problem, Result};
use crate::math::neuron::NeuronKind;
use crate::math::train::Mode;
use crate::present::figure::Sketch;
use crate::present::lang::{Lang, say};
use crate::present::page::{Block, Composer, Remark, Table, Tone, Value, file_links};
use crate::spec::{Experiment, FigureKind, FigureSpec, Knob, Work};
use crate::studies::context::StudyContext;
use crate::studies::facts;
use crate::studies::outcome::Outcome;
use crate::studies::plan::{Plan, Planner};
use crate::studies::study::{Design, Study, TrainingRecord};

pub const VALUES: &[&str] = &[
    "samples",
    "inputs",
    "b",
    "max_cycles",
    "status",
    "cycles",
    "evaluations",
    "error",
    "misclassified",
    "max_eta",
    "final_eta",
    "eta",
    "eps",
    "rmse",
    "r_squared",
    "control_error",
    "control_misclassified",
];

struct SingleDesign<'a> {
    experiment: &'a Experiment,
    /// None for a section without data.
    plan: Option<Plan>,
    planner: &'a Planner<'a>,
}

pub fn design<'a>(experiment: &'a Experiment, planner: &'a Planner<'a>) -> Result<Box<dyn Design + 'a>, Problem> {
    let plan = experiment.settings.gives("dataset").then(|| planner.plan(&experiment.settings)).transpose()?;
    Ok(Box::new(SingleDesign { experiment, plan, planner }))
}

impl Design for SingleDesign<'_> {
    fn plans(&self) -> Vec<&Plan> {
        self.plan.iter().collect()
    }

    fn run(&self, context: StudyContext) -> Result<Box<dyn Study + '_>> {
        let Self { experiment, planner, .. } = *self;
        let (Work::Single, Some(plan)) = (&experiment.work, &self.plan) else {
            return Ok(Box::new(Untrained { experiment, plan: self.plan.as_ref() }));
        };
        Ok(Box::new(Trained::of(experiment, plan, planner, Remedies::Tried, context)?))
    }
}

/// The spec's figures; or those that suit, less the landscapes that an earlier section has shown.
fn chosen(composer: &mut Composer, experiment: &Experiment, subject: Subject) -> Vec<FigureSpec> {
    let plan = subject.plan;
    let mut is_new = |kind: FigureKind| {
        let held: Vec<_> = plan
            .method
            .frozen
            .iter()
            .filter(|_| !matches!(kind, FigureKind::ErrorSurface | FigureKind::ErrorMap))
            .map(|&position| (position, plan.knobs.weights[position].map(f64::to_bits)))
            .collect();
        let is_landscape = matches!(
            kind,
            FigureKind::ErrorSurface | FigureKind::ErrorMap | FigureKind::ErrorCurve | FigureKind::ErrorSlope
        );
        !is_landscape
            || composer.is_new((
                kind,
                std::sync::Arc::as_ptr(&plan.prepared),
                plan.knobs.numbers.neuron_keys.map(f64::to_bits),
                plan.method.loss,
                plan.knobs.numbers.weight_decay.to_bits(),
                held,
            ))
    };
    match &experiment.figures {
        Some(figures) => figures.iter().inspect(|figure| _ = is_new(figure.kind)).cloned().collect(),
        None => figures::defaults(subject).into_iter().filter(|&kind| is_new(kind)).map(Into::into).collect(),
    }
}

/// Text and figures only.
struct Untrained<'a> {
    experiment: &'a Experiment,
    plan: Option<&'a Plan>,
}

impl Study for Untrained<'_> {
    fn plans(&self) -> Vec<&Plan> {
        self.plan.into_iter().collect()
    }

    fn blocks<'a>(&'a self, composer: &mut Composer<'a>, trainings: &[TrainingRecord<'a>]) -> (Vec<Block>, Vec<Block>) {
        let (lang, settings) = (composer.lang, &self.experiment.settings);
        let subject = self.plan.map(|plan| Subject { plan, training: None, lang });
        let wanted = subject.map_or_else(
            || self.experiment.figures.clone().unwrap_or_default(),
            |subject| chosen(composer, self.experiment, subject),
        );
        let (neuron, keys) =
            (settings.neuron.unwrap_or(NeuronKind::Sigmoid), [settings.number(Knob::Own("b")).unwrap_or(1.0); 3]);
        let sketch = |figure: FigureSpec| -> Option<Sketch> {
            match subject {
                _ if !figure.experiments.is_empty() => figures::overlay(&figure, trainings, lang),
                Some(subject) => Some(figures::sketch(figure, subject)),
                None => Some(figures::sketch_without_data(figure, neuron, keys, lang)),
            }
        };
        (Vec::new(), composer.figures(&self.experiment.name, wanted.into_iter().filter_map(sketch)))
    }

    fn remarks(&self, _: Lang) -> Vec<Remark> {
        Vec::new()
    }
}

pub struct Trained<'a> {
    experiment: &'a Experiment,
    pub training: Training<'a>,
    findings: TrainingFindings,
}

impl<'a> Trained<'a> {
    pub fn of(
        experiment: &'a Experiment,
        plan: &'a Plan,
        planner: &Planner,
        remedies: Remedies,
        context: StudyContext,
    ) -> Result<Self> {
        let training = Training::run(plan, experiment.full_trace, context)?;
        let adviser =
            Adviser { remedies, training: &training, keys: &experiment.keys, planner, progress: context.progress };
        let findings = TrainingFindings::of(&adviser)?;
        Ok(Self { experiment, training, findings })
    }

    pub fn result_table(&self, lang: Lang) -> Table {
        tables::result(&self.training, &self.findings, &self.experiment.published, lang)
    }

    pub fn has_untried_remedies(&self) -> bool {
        self.findings.has_untried_remedies
    }

    /// The arguments of `--set` that were tried and did better.
    pub fn advice(&self) -> &[String] {
        self.findings.advice.as_ref().map_or(&[], |advice| &advice.assignments)
    }
}

impl Study for Trained<'_> {
    fn plans(&self) -> Vec<&Plan> {
        vec![self.training.plan]
    }

    fn blocks<'a>(&'a self, composer: &mut Composer<'a>, trainings: &[TrainingRecord<'a>]) -> (Vec<Block>, Vec<Block>) {
        let Self { experiment, training, .. } = self;
        let (lang, plan, name) = (composer.lang, training.plan, &experiment.name);
        let control = plan.prepared.control.as_ref().filter(|_| training.control.is_some());
        let tables = [
            Some(self.result_table(lang)),
            tables::weights(training, lang),
            Some(tables::course(training, lang)),
            (training.result.cycles > 0).then(|| tables::first_cycle(training, lang)),
            control
                .filter(|(data, _)| data.schema.grid.is_none())
                .map(|(data, targets)| tables::control(training, data, targets, lang)),
        ];
        let files = [
            Some("trace.csv"),
            (plan.method.mode == Mode::Online).then_some("steps.csv"),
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
            if !figure.experiments.is_empty() {
                pictures.extend(composer.figures(name, figures::overlay(&figure, trainings, lang)));
                continue;
            }
            let kind = figure.kind;
            let figure = composer.figure(name, figures::sketch(figure, subject));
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

    fn remarks(&self, lang: Lang) -> Vec<Remark> {
        conclusion::remarks(&self.training, &self.findings, lang)
    }

    fn outcome(&self) -> Option<Outcome> {
        let Training { plan, result, model, course, .. } = &self.training;
        let weights = plan.slots.names().into_iter().zip(course.last().weights.iter().copied()).collect();
        Some(Outcome::Training { result: *result, weights, model: model.clone().into() })
    }

    fn tone(&self) -> Tone {
        match self.findings.fit {
            FitVerdict::Flawless | FitVerdict::Good(_) => Tone::Good,
            FitVerdict::NothingToLearn => Tone::Plain,
            FitVerdict::Unjudged if self.training.result.status.is_success() => Tone::Plain,
            FitVerdict::Unjudged | FitVerdict::Unsettled | FitVerdict::Poor(_) => Tone::Bad,
        }
    }

    fn values(&self) -> Vec<(String, Value)> {
        let Training { plan, numbers, result, course, quality, .. } = &self.training;
        let fit = quality.as_ref().and_then(|quality| quality.fit);
        let counts = [
            ("cycles", Some(result.cycles)),
            ("evaluations", Some(result.evaluations)),
            ("misclassified", result.misclassified),
            ("control_misclassified", result.control.and_then(|control| control.misclassified)),
        ];
        let reals = [
            ("error", Some(result.error)),
            ("max_eta", Some(result.max_eta)),
            ("final_eta", Some(result.final_eta)),
            ("eta", Some(numbers.eta)),
            ("eps", Some(numbers.eps)),
            ("rmse", fit.map(|fit| fit.rmse)),
            ("r_squared", fit.map(|fit| fit.r_squared)),
            ("control_error", result.control.map(|control| control.error)),
        ];
        let mut values = vec![("status".to_owned(), Value::Status(result.status))];
        values.extend(counts.into_iter().filter_map(|(name, count)| Some((name.into(), Value::Count(count?)))));
        values.extend(reals.into_iter().filter_map(|(name, real)| Some((name.into(), Value::Number(real?)))));
        for (at, name) in plan.slots.names().into_iter().enumerate() {
            values.push((format!("final_{name}"), Value::Number(course.last().weights[at])));
            values.push((name, Value::Number(course.first().weights[at])));
        }
        values
    }

    fn record(&self) -> Option<TrainingRecord<'_>> {
        let Training { plan, numbers, result, course, .. } = &self.training;
        Some(TrainingRecord { experiment: self.experiment, plan, eta: numbers.eta, result: *result, course })
    }
}
