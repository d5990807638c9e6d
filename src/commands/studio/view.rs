//! What a draft gives: its controls, its samples, its training and what is concluded from that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::controls::{self, ShownControl};
use super::convergence;
use super::draft::Draft;
use super::samples::HandSamples;
use super::shown::{Room, ShownFigure, ShownProblem};
use super::workspace::Workspace;
use crate::base::choice::Choice;
use crate::base::error::{Error, Result};
use crate::base::progress::Progress;
use crate::model::Coding;
use crate::present::lang::{Lang, say};
use crate::present::page::{Remark, Table, Tone};
use crate::spec::{Settings, Work, find};
use crate::studies::single::figures::live::{LiveFigures, map_axes};
use crate::studies::single::playback::{Moment, Playback};
use crate::studies::single::section::Trained;
use crate::studies::single::{Remedies, Training};
use crate::studies::{Plan, Study, StudyContext, Window, names};

/// Each takes longer than the one before.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum ViewDepth {
    Controls,
    Figures,
    Advice,
}

#[derive(Deserialize)]
pub struct ViewRequest {
    draft: Draft,
    pinned: Option<Draft>,
    depth: ViewDepth,
    /// For the plane, the search and the error.
    rooms: [Room; 3],
    /// Holds the plane still while its points are moved.
    window: Option<Window>,
    /// The positions of the two weights to draw the search along.
    axes: Vec<usize>,
    /// A glyph to be recognised.
    question: Option<Vec<f64>>,
}

#[derive(Default, Serialize)]
pub struct View {
    lang: Option<&'static str>,
    experiments: Vec<String>,
    experiment: String,
    problems: Vec<ShownProblem>,
    controls: Vec<ShownControl>,
    /// The keys that the spec gives, for controls that outlive a mistake.
    given: Option<BTreeMap<String, String>>,
    samples: Option<HandSamples>,
    /// Also where there is no run, as long as there are points to show.
    plane: Option<ShownFigure>,
    run: Option<ShownRun>,
}

#[derive(Serialize)]
struct ShownRun {
    search: ShownFigure,
    error: ShownFigure,
    tone: Tone,
    summary: String,
    remarks: Vec<Remark>,
    advice: Vec<String>,
    has_untried_remedies: bool,
    result: Table,
    cycles: u64,
    /// Each weight that learns: its position, its key and its symbol. Empty if there is no error map.
    weights: Vec<(usize, String, String)>,
    axes: Vec<usize>,
    /// The names of the neurons, if there are several.
    neurons: Vec<String>,
    /// With one input, the height at which each of two classes is drawn.
    levels: Option<[f64; 2]>,
    /// The keys that a convergence map can have beside η, each with its symbol.
    sweepable: Vec<(String, String)>,
    pinned: Option<String>,
    answer: Option<String>,
}

fn context(progress: &dyn Progress) -> StudyContext<'_> {
    StudyContext { name: "", files: &(), progress }
}

fn summary(Training { result, .. }: &Training, lang: Lang) -> String {
    let cycles = say!(lang, "budget-cycles", count = result.cycles);
    lang.list([names::status(result.status, lang), cycles, format!("E = {}", lang.number(result.error, 4))])
}

/// Its result, and the keys in which it differs from the run that is shown.
fn about_pinned(pinned: &Training, shown: &Settings, lang: Lang) -> String {
    let (theirs, ours) = (pinned.plan.settings.given(), shown.given());
    let own = theirs.iter().filter(|node| find(ours, &node.key).is_none_or(|other| other.to_toml() != node.to_toml()));
    let own = own.filter(|node| node.key != "control").map(|node| format!("{} = {}", node.key, node.to_word()));
    let unset = ours.iter().filter(|node| find(theirs, &node.key).is_none()).map(|node| format!("{} = auto", node.key));
    let keys = own.chain(unset).collect::<Vec<_>>().join(", ");
    let said = say!(lang, "studio-pinned", result = summary(pinned, lang));
    if keys.is_empty() { said } else { format!("{said} {}", say!(lang, "studio-pinned-keys", keys = keys)) }
}

fn answer(training: &Training, question: &[f64], lang: Lang) -> Option<String> {
    let answer = training.model.predict(question).ok().filter(|_| training.quality.is_some())?;
    let y = answer.y[answer.class.filter(|_| answer.y.len() > 1).unwrap_or(0)];
    let class = answer.class.map(|class| names::answer(training.plan, class, lang));
    Some(lang.list(class.into_iter().chain([format!("y = {}", lang.number(y, 4))])))
}

fn shown_run(trained: &Trained, live: LiveFigures, request: &ViewRequest) -> ShownRun {
    let (lang, training, plan) = (live.lang, live.training, live.training.plan);
    let axes = map_axes(plan, &request.axes);
    let (search, error) = rayon::join(
        || ShownFigure::draw(request.rooms[1], lang, || live.search(&axes)),
        || ShownFigure::draw(request.rooms[2], lang, || live.error()),
    );
    let weight = |&at: &usize| (at, plan.slots.key(at), names::weight(plan, at));
    let neurons = plan.prepared.neurons();
    ShownRun {
        search,
        error,
        tone: trained.tone(),
        summary: summary(training, lang),
        remarks: trained.remarks(lang),
        advice: trained.advice().into(),
        has_untried_remedies: trained.has_untried_remedies(),
        result: trained.result_table(lang),
        cycles: training.result.cycles,
        weights: plan.slots.free.iter().filter(|_| !axes.is_empty()).map(weight).collect(),
        axes,
        neurons: (0..neurons).filter(|_| neurons > 1).map(|neuron| names::neuron(plan, neuron, lang)).collect(),
        levels: match plan.prepared.coding {
            Coding::Classes { low, high, .. } if neurons == 1 && plan.method.teacher => Some([low, high]),
            _ => None,
        },
        sweepable: convergence::sweepable(plan),
        pinned: live.pinned.map(|pinned| about_pinned(pinned, &plan.settings, lang)),
        answer: request.question.as_ref().and_then(|question| answer(training, question, lang)),
    }
}

fn plan_of(draft: &Draft, workspace: &Workspace) -> Result<Plan> {
    let open = draft.open(workspace)?;
    open.plan(&open.planner())
}

pub fn view(workspace: &Workspace, request: &ViewRequest, progress: &dyn Progress) -> Result<View> {
    let open = match request.draft.open(workspace) {
        Ok(open) => open,
        Err(error) => return Ok(View { problems: ShownProblem::all(&error), ..View::default() }),
    };
    let (lang, experiment, planner) = (open.spec.lang, open.experiment(), open.planner());
    let plan = open.plan(&planner);
    workspace.watch(&open.inputs);
    let singles = open.spec.experiments.iter().filter(|own| matches!(own.work, Work::Single));
    let mut view = View {
        lang: Some(lang.name()),
        experiments: singles.map(|own| own.name.clone()).collect(),
        experiment: experiment.name.clone(),
        controls: controls::all(&experiment.settings, plan.as_ref().ok(), lang),
        given: Some(experiment.settings.given().iter().map(|node| (node.key.clone(), node.to_word())).collect()),
        samples: HandSamples::of(&experiment.settings, &planner, plan.as_ref().ok()),
        ..View::default()
    };
    let window = view.samples.as_ref().and_then(|samples| samples.window(request.window, plan.as_ref().ok()));
    let bare_plane = |samples: &Option<HandSamples>| {
        let draw = samples.as_ref()?.bare_plane(window?, lang)?;
        Some(ShownFigure::draw(request.rooms[0], lang, draw))
    };
    let plan = match plan {
        Ok(plan) => plan,
        Err(error) => {
            view.problems = controls::problems(&error, &experiment.settings, &workspace.name(), lang);
            // A mistake in a setting leaves the last good picture standing.
            view.plane =
                view.problems.iter().all(|problem| problem.key.is_none()).then(|| bare_plane(&view.samples)).flatten();
            return Ok(view);
        }
    };

    let remedies = match request.depth {
        ViewDepth::Controls => return Ok(view),
        ViewDepth::Figures => Remedies::Untried,
        ViewDepth::Advice => Remedies::Tried,
    };
    view.problems = ShownProblem::all(&Error::Input(open.other_problems(&planner)));
    let pinned_plan = request.pinned.as_ref().and_then(|draft| plan_of(draft, workspace).ok());
    let (trained, pinned) = rayon::join(
        || Trained::of(experiment, &plan, &planner, remedies, context(progress)),
        || pinned_plan.as_ref().map(|plan| Training::run(plan, false, context(progress))).transpose(),
    );
    let (trained, pinned) = (trained?, pinned?);
    if progress.is_cancelled() {
        return Err(Error::Cancelled);
    }
    let live = LiveFigures { training: &trained.training, pinned: pinned.as_ref(), lang };
    let plane = || {
        let bare = trained.training.quality.is_none().then(|| bare_plane(&view.samples)).flatten();
        bare.unwrap_or_else(|| ShownFigure::draw(request.rooms[0], lang, || live.answers(window)))
    };
    let (plane, run) = rayon::join(plane, || shown_run(&trained, live, request));
    Ok(View { plane: Some(plane), run: Some(run), ..view })
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Wanted {
    Cycles(Vec<u64>),
    SamplesOf(u64),
}

#[derive(Deserialize)]
pub struct StepsRequest {
    draft: Draft,
    wanted: Wanted,
    neuron: usize,
    window: Window,
}

pub fn steps(workspace: &Workspace, request: &StepsRequest, progress: &dyn Progress) -> Result<Vec<Moment>> {
    const MOST_CYCLES: usize = 500;
    let open = request.draft.open(workspace)?;
    let plan = open.plan(&open.planner())?;
    let neuron = request.neuron.min(plan.prepared.neurons() - 1);
    let playback = Playback { plan: &plan, neuron, window: request.window, lang: open.spec.lang, progress };
    match &request.wanted {
        Wanted::Cycles(cycles) => playback.cycles(&cycles[..cycles.len().min(MOST_CYCLES)]),
        Wanted::SamplesOf(cycle) => playback.samples(*cycle),
    }
}
