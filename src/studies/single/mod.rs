//! One training, with its whole trace.

mod advice;
pub mod conclusion;
mod course;
pub mod figures;
mod first_cycle;
mod quality;
pub mod section;
mod spacing;
pub mod tables;
mod trace;
mod tracer;
mod widget;

pub use advice::{Advice, Finding};
pub use course::{Course, Row};
pub use first_cycle::{FirstCycle, Presentation};
pub use quality::{Quality, under_noise};

use super::{Bench, Plan, RunResult};
use crate::base::error::Result;
use crate::data::csv_text::Line;
use crate::math::train::{Numbers, Status};
use crate::model::{Coding, Model, Targets};

pub struct Training<'a> {
    pub plan: &'a Plan,
    pub numbers: Numbers,
    pub result: RunResult,
    pub model: Model,
    pub course: Course,
    /// None, like `control`, if it diverged.
    pub quality: Option<Quality>,
    pub control: Option<Quality>,
    pub advice: Vec<Advice>,
}

pub fn run<'a>(plan: &'a Plan, bench: Bench) -> Result<Training<'a>> {
    let numbers = plan.numbers(&plan.knobs, 0);
    let (course, finishes, weights) = trace::train(plan, bench)?;
    let result = plan.conclude(|neuron| finishes[neuron], &numbers.neuron_keys, &weights.concat());
    let model = plan.model(numbers.neuron_keys, weights);
    bench.append("model.toml", model.to_toml(result.status == Status::Diverged).as_bytes())?;

    let (prepared, has_answers) = (&plan.prepared, result.status != Status::Diverged);
    let control = prepared.control.as_ref().filter(|_| has_answers);
    if let Some((data, targets)) = control {
        bench.append("control.csv", &control_csv(&model, &data.x, targets, prepared.labelling.names()))?;
    }
    let quality = |x, targets| Quality::of(&model, x, targets, prepared.labelling.names().len());
    let (quality, control) = (
        has_answers.then(|| quality(&prepared.data.x, &prepared.targets)),
        control.map(|(data, targets)| quality(&data.x, targets)),
    );
    let mut training = Training { plan, numbers, result, model, course, quality, control, advice: Vec::new() };
    training.advice = advice::on(&training);
    Ok(training)
}

fn control_csv(model: &Model, x: &[f64], targets: &Targets, labels: &[String]) -> Vec<u8> {
    let (mut csv, mut k, cells) = (Vec::new(), 0, model.class_cells());
    let columns = match &model.coding {
        Coding::Columns { outputs } => outputs.iter().map(|output| format!("target_{}", output.name)).collect(),
        _ => vec!["target".to_owned()],
    };
    model.write_header(&mut csv, &columns).end();
    let label_cells: Vec<_> = labels.iter().map(|label| crate::data::csv_text::escaped(label)).collect();
    model.answer_each(x, |x, answer| {
        let line = answer.write(csv.numbers(&model.schema.unscaled(x)), &cells);
        match targets {
            Targets::None => columns.iter().fold(line, |line, _| line.raw(b"")),
            Targets::Classes(classes) => line.raw(&label_cells[usize::from(classes[k])]),
            Targets::Values(_) => targets.values(k, columns.len()).fold(line, Line::number),
        }
        .end();
        k += 1;
    });
    csv
}
