//! From the teacher's spec to a student's own, which has been trained and is about as hard as the others.

use std::collections::BTreeMap;
use std::path::Path;

use rayon::prelude::*;

use super::roster::Student;
use crate::base::choice::Choice;
use crate::base::digits::{shortest, significant};
use crate::base::error::{Located, Problem, Result};
use crate::base::random::{Random, Stream};
use crate::commands::starter::tuning::{LabTerms, quoted};
use crate::commands::starter::variant::{seed_of, stand_in};
use crate::commands::stepping::{DataFiles, Setup};
use crate::data::csv_text::Line;
use crate::data::inputs::Inputs;
use crate::data::{Cluster, Control, Dataset, SampleSource, variant};
use crate::math::engine::Detail;
use crate::math::neuron::NeuronKind;
use crate::math::real::Width;
use crate::math::train::Mode;
use crate::present::lang::{Lang, say};
use crate::report::Assignment;
use crate::spec::weight_number;
use crate::studies::check::Exercise;
use crate::studies::{Plan, Planner, RunResult};

const MOST_CONTROL_POINTS: usize = 30;
const DRAWS: u64 = 40;
/// A task this near to the usual number of cycles is taken at once.
const LIKE_DIFFICULTY: f64 = 1.25;

pub struct Task<'a> {
    pub student: &'a Student,
    pub title: String,
    pub spec: String,
    pub data: Vec<u8>,
    pub setup: Setup,
    pub result: RunResult,
    pub weights: Vec<f64>,
}

impl Task<'_> {
    pub fn addressee(&self, lang: Lang) -> String {
        let Student { name, group, id, .. } = self.student;
        let who = if group.is_empty() { name.clone() } else { format!("{name}, {group}") };
        say!(lang, "class-addressee", who = who, id = id)
    }
}

/// What students must share to share their settings.
#[derive(Clone, Copy, PartialEq)]
struct TaskKind {
    neuron: Option<NeuronKind>,
    scale: Option<[f64; 2]>,
}

struct Standard {
    terms: LabTerms,
    /// The median among some draws.
    cycles: u64,
}

pub struct TaskSetter<'a> {
    teacher: &'a Setup,
    inputs: Inputs,
    pub assignment: Assignment,
    standards: Vec<(TaskKind, Standard)>,
}

/// The teacher's method with its defaults written out, so that giving η and a start changes none of them.
fn terms_of(plan: &Plan) -> LabTerms {
    let method = &plan.method;
    let is_frozen = |number| plan.slots.position_of(number).is_some_and(|position| method.frozen.contains(&position));
    let is_shared = |key: &str| {
        !["dataset", "control", "seed", "objective", "schedule"].contains(&key)
            && weight_number(key).is_none_or(is_frozen)
    };
    let mut terms =
        LabTerms::default().with("neuron", quoted(method.neuron.name())).with("mode", quoted(method.mode.name()));
    terms = terms.with("strategy", quoted(&method.strategy_name())).with("stop", quoted(&method.stop_name()));
    if method.stop.has_threshold() {
        terms = terms.with("eps", shortest(plan.numbers(&plan.knobs, 0).eps));
    }
    if method.mode == Mode::Online {
        terms = terms.with("shuffle", "false");
    }
    let given = plan
        .settings
        .given()
        .iter()
        .filter(|node| is_shared(&node.key) && !["strategy", "stop"].contains(&node.key.as_str()));
    let asked = plan.settings.dataset.as_ref().and_then(|recipe| recipe.standardize.as_ref());
    LabTerms {
        standardizes: asked.is_some_and(|asked| asked.value),
        ..given.fold(terms, |terms, node| terms.with(&node.key, node.to_toml()))
    }
}

/// The same shapes at the same distances, turned about their middle.
fn turn(clusters: &mut [Cluster], degrees: f64) {
    let middle =
        [0, 1].map(|axis| clusters.iter().map(|cluster| cluster.center[axis]).sum::<f64>() / clusters.len() as f64);
    let (sin, cos) = libm::sincos(degrees.to_radians());
    for cluster in clusters {
        let [a, b] = [0, 1].map(|axis| cluster.center[axis] - middle[axis]);
        cluster.center = [middle[0] + a * cos - b * sin, middle[1] + a * sin + b * cos];
        cluster.angle += degrees;
    }
}

fn as_csv(data: &Dataset) -> Vec<u8> {
    let mut csv = Vec::new();
    csv.texts((1..=data.inputs()).map(|j| format!("x{j}"))).texts(data.labels().map(|_| "d")).end();
    for (k, x) in data.rows().enumerate() {
        x.iter().for_each(|&x| _ = csv.number(significant(x, 12)));
        csv.texts(data.labels().map(|labels| labels.name_of(labels.values[k]))).end();
    }
    csv
}

impl<'a> TaskSetter<'a> {
    /// `path` is the teacher's spec's.
    pub fn new(teacher: &'a Setup, path: &Path, students: &[Student]) -> Result<Self> {
        Exercise::all(&teacher.plan)?;
        let folder = path.parent().unwrap_or(path).to_owned();
        let inputs = Inputs {
            folder,
            region: teacher.spec.lang.region(),
            redirects: teacher.spec.redirects.clone(),
            ..Inputs::default()
        };
        let assignment = Assignment::of(&teacher.spec, &inputs)?;
        let mut setter = Self { teacher, inputs, assignment, standards: Vec::new() };
        let mut firsts: Vec<&Student> = Vec::new();
        for student in students {
            firsts.extend(firsts.iter().all(|known| setter.kind(known) != setter.kind(student)).then_some(student));
        }
        let standard = |student: &&Student| Ok((setter.kind(student), setter.standard(student)?));
        setter.standards = firsts.par_iter().map(standard).collect::<Result<_>>()?;
        Ok(setter)
    }

    fn kind(&self, student: &Student) -> TaskKind {
        TaskKind {
            neuron: student.neuron.filter(|&neuron| neuron != self.teacher.plan.method.neuron),
            scale: student.scale,
        }
    }

    /// `terms` with this seed, and with its samples as `data.csv`.
    fn drawn(
        &self,
        terms: &LabTerms,
        variant_number: Option<u64>,
        scale: Option<[f64; 2]>,
        seed: u64,
    ) -> Result<LabTerms> {
        let mut settings = self.teacher.plan.settings.clone();
        (settings.folds, settings.objective) = (None, None);
        settings
            .control
            .take_if(|control| !matches!(control, Control::Fresh(count) if count.value <= MOST_CONTROL_POINTS));
        let recipe = settings.dataset.as_mut().expect("a plan has a dataset");
        recipe.seed = None;
        recipe.scale =
            scale.map(|scale| Located { value: scale.into(), place: recipe.place.clone() }).or(recipe.scale.take());
        match (variant_number, &mut recipe.source) {
            (Some(number), source) => {
                *source = SampleSource::Clusters {
                    clusters: variant(number).unwrap_or_else(|| stand_in(number)),
                    variant: None,
                };
                recipe.columns = Default::default();
            }
            (None, SampleSource::Clusters { clusters, .. }) if recipe.add.is_none() => {
                turn(clusters, Random::new(seed, Stream::Analysis).between(0.0, 360.0));
            }
            _ => {}
        }
        let positive = recipe.positive.as_ref().map(|class| format!("positive = {}\n", quoted(&class.value)));
        let task = recipe.columns.task.map(|task| format!("task = {}\n", quoted(task.name())));
        let prepared = Planner::new(&self.inputs, Width::widest()).plan_with_seed(&settings, seed)?.prepared;
        let data = &prepared.data;
        let mut terms = terms.clone().with("seed", seed.to_string());
        // Without their classes, which are for the student to find.
        if let Some((points, _)) = &prepared.control {
            let rounded = |x: &[f64]| x.iter().map(|&x| significant(x, 4)).collect::<Vec<_>>();
            terms = terms.with("control", format!("{:?}", points.rows().map(rounded).collect::<Vec<_>>()));
        }
        let inputs: Vec<_> = (1..=data.inputs()).collect();
        let target = data.labels().map_or("false".into(), |_| (data.inputs() + 1).to_string());
        let (positive, task) = (positive.unwrap_or_default(), task.unwrap_or_default());
        Ok(LabTerms {
            dataset: format!("file = \"data.csv\"\ninputs = {inputs:?}\ntarget = {target}\n{positive}{task}"),
            files: DataFiles::InMemory(BTreeMap::from([("data.csv".into(), as_csv(data))])),
            ..terms
        })
    }

    /// The settings for students of this one's kind: the teacher's, with an η of their own where that is needed.
    fn standard(&self, student: &Student) -> Result<Standard> {
        let (plan, kind) = (&self.teacher.plan, self.kind(student));
        let own = kind.neuron.map_or_else(|| terms_of(plan), LabTerms::of_lab);
        let has_eta = kind.neuron.is_none() && plan.knobs.eta.is_some();
        let of_rate = |terms: LabTerms| -> Result<Option<Standard>> {
            let cycles = |seed| {
                Ok(self
                    .drawn(&terms, None, kind.scale, seed)?
                    .with_start()?
                    .success(u64::MAX)
                    .map(|success| success.cycles))
            };
            let mut cycles: Vec<_> = (0..9).map(cycles).filter_map(Result::transpose).collect::<Result<_>>()?;
            cycles.sort_unstable();
            Ok((cycles.len() > 2).then(|| Standard { cycles: cycles[cycles.len() / 2], terms }))
        };
        if let Some(standard) = has_eta.then(|| of_rate(own.clone())).transpose()?.flatten() {
            return Ok(standard);
        }
        let mut untuned = own.clone();
        untuned.keys.retain(|(key, _)| key != "eta");
        for seed in (0..4).filter(|_| !has_eta || kind.scale.is_some()) {
            let Some(tuned) = self.drawn(&untuned, None, kind.scale, seed)?.tuned(kind.neuron.is_some())? else {
                continue;
            };
            let found = tuned.keys.into_iter().filter(|(key, _)| key == "eta" || key == "strategy");
            let terms = found.fold(own.clone(), |terms, (key, value)| terms.with(&key, value));
            if let Some(standard) = of_rate(LabTerms { standardizes: tuned.standardizes, ..terms })? {
                return Ok(standard);
            }
        }
        Err(no_task(student).into())
    }

    pub fn task<'s>(&self, student: &'s Student) -> Result<Task<'s>> {
        let kind = self.kind(student);
        let (_, standard) = self.standards.iter().find(|(known, _)| *known == kind).expect("every kind has a standard");
        let mut best: Option<(f64, LabTerms)> = None;
        for draw in 0..DRAWS {
            let seed =
                seed_of(&format!("{} {} {draw}", self.teacher.plan.knobs.numbers.seed, student.identity)) * 1000 + draw;
            let terms = self.drawn(&standard.terms, student.variant, student.scale, seed)?.with_start()?;
            let Some(success) = terms.success(u64::MAX) else { continue };
            let ratio = success.cycles as f64 / standard.cycles as f64;
            let unlikeness = ratio.max(1.0 / ratio);
            best = best.filter(|(known, _)| *known <= unlikeness).or(Some((unlikeness, terms)));
            if unlikeness <= LIKE_DIFFICULTY {
                break;
            }
        }
        let (_, terms) = best.ok_or_else(|| no_task(student))?;
        let setup = terms.setup()?;
        let mut steps = setup.train(Detail::Cycles);
        let last_of_each: BTreeMap<_, _> = steps.by_ref().map(|record| (record.neuron, record.weights)).collect();
        let weights = last_of_each.into_values().flatten().collect();
        let result = steps.result().expect("the training has ended");
        drop(steps);

        let spec = &self.teacher.spec;
        let title = spec.title.clone().unwrap_or_else(|| say!(spec.lang, "new-title"));
        let mut title_page: BTreeMap<_, _> = spec.title_page.iter().flatten().cloned().collect();
        title_page.extend([
            ("student", student.name.clone()),
            ("variant", student.variant.map_or(student.id.clone(), |number| number.to_string())),
            ("group", student.group.clone()),
        ]);
        let title_page: String = title_page.iter().map(|(key, value)| format!("{key} = {}\n", quoted(value))).collect();
        let text = format!(
            "lang = {}\ntitle = {}\nassignment = {}\n\n{}\n[title_page]\n{title_page}",
            quoted(spec.lang.name()),
            quoted(&title),
            quoted(&self.assignment.markdown(&setup.plan)),
            terms.text()
        );
        Ok(Task { student, title, spec: text, data: as_csv(&setup.plan.prepared.data), setup, result, weights })
    }
}

fn no_task(student: &Student) -> Problem {
    Problem::new(format!(
        "no task for {} converges with the spec's settings",
        crate::base::error::quoted(&student.name)
    ))
    .help(
        "run the spec and follow its advice; or leave `eta` out, so that one is found; or raise `eps` or `max_cycles`",
    )
}
