//! Carrying out one training.

use super::control::{self, ControlHistory};
use super::quality::Quality;
use super::trace;
use crate::base::error::Result;
use crate::data::csv_text::Line;
use crate::math::train::{Mode, Numbers, Status};
use crate::model::Model;
use crate::studies::context::StudyContext;
use crate::studies::course::TraceExcerpt;
use crate::studies::plan::{Judge, Plan, ResultColumns, RunResult};
use crate::studies::study::TrainingRecord;

pub struct Training<'a> {
    pub plan: &'a Plan,
    pub numbers: Numbers,
    pub result: RunResult,
    pub model: Model,
    pub course: TraceExcerpt,
    /// None, like `control`, if it diverged.
    pub quality: Option<Quality>,
    pub control: Option<Quality>,
    pub control_course: Option<ControlHistory>,
}

impl<'a> Training<'a> {
    pub fn run(plan: &'a Plan, full_trace: bool, context: StudyContext) -> Result<Self> {
        let (numbers, start, prepared) = (plan.numbers(&plan.knobs, 0), plan.own_start(), &plan.prepared);
        let train = || trace::train(plan, &start, full_trace, context);
        // An online training leaves a second core idle.
        let meanwhile = || {
            // A long table will need its reference unless it is learned without a mistake.
            if prepared.data.count() > 50_000 {
                plan.reference(&numbers, &start).is_learnable();
            }
            super::steps::csv(plan, &start)
        };
        let (trained, steps) = rayon::join(train, || (plan.method.mode == Mode::Online).then(meanwhile));
        let (course, finishes, weights) = trained?;
        let mut result = Judge::new(plan).conclude(&finishes, &numbers, &start, &weights);
        let control_course = control::follow(plan, &course, &weights, context.progress)?;
        result.control = control_course.as_ref().map(|course| course.score);

        if let Some(steps) = steps {
            context.append("steps.csv", &steps)?;
        }
        let has_answers = result.status != Status::Diverged;
        let model = prepared.model(numbers.neuron_keys, &weights);
        context.append("model.toml", model.to_toml(!has_answers).as_bytes())?;
        let control = prepared.control.as_ref().filter(|_| has_answers);
        if let Some((data, targets)) = control {
            context.append("control.csv", &control::csv(&model, &data.x, targets, prepared.labelling.names()))?;
        }
        let quality = |x, targets| Quality::of(&model, x, targets, prepared.labelling.names().len());
        Ok(Self {
            quality: has_answers.then(|| quality(&prepared.data.x, &prepared.targets)),
            control: control.map(|(data, targets)| quality(&data.x, targets)),
            plan,
            numbers,
            result,
            model,
            course,
            control_course,
        })
    }
}

pub fn summary_csv(trainings: &[TrainingRecord]) -> Vec<u8> {
    let has_control = trainings.iter().any(|training| training.result.control.is_some());
    let columns = ResultColumns::of(trainings.iter().map(|training| &training.plan.slots), has_control, false);
    let mut csv = Vec::new();
    columns.write_header(csv.text("experiment"));
    for TrainingRecord { experiment, plan, result, course, .. } in trainings {
        columns.write(csv.text(&experiment.name), result, &course.last().weights, &columns.placing(&plan.slots));
    }
    csv
}
