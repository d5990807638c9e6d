//! Which figures suit which experiment, and who draws each.

use super::subject::Subject;
use super::{activation, answers, course, directions, glyphs, landscape, plane, samples, scheme, trajectory};
use crate::base::choice::Choice;
use crate::base::error::Problem;
use crate::math::neuron::{Geometry, Learning, NeuronKind};
use crate::math::parameter::ParameterValues;
use crate::present::chart::{Axis, Chart};
use crate::present::figure::{Figure, Sketch};
use crate::present::lang::{Lang, say};
use crate::spec::FigureKind::{self, *};
use crate::spec::FigureSpec;
use crate::studies::plan::Plan;

/// Those that show the trained neuron's answers, which a diverged one does not have.
fn shows_answers(kind: FigureKind) -> bool {
    matches!(
        kind,
        Response
            | Surface
            | Map
            | Stages
            | Outputs
            | Residuals
            | Confusion
            | WeightPicture
            | Noise
            | Control
            | Directions
    )
}

/// What the figure needs and the experiment lacks.
fn lack(kind: FigureKind, neuron: NeuronKind, plan: Option<&Plan>, trains: bool) -> Option<&'static str> {
    let (about, unless) = (neuron.about(), |holds: bool, need| (!holds).then_some(need));
    let plan = match (kind, plan) {
        (Activations, _) => return None,
        (Activation, _) => {
            return unless(about.geometry == Geometry::Plane, "a neuron that is a function of the weighted sum");
        }
        (Derivative, _) => {
            return unless(
                about.geometry == Geometry::Plane && about.learning == Learning::Gradient,
                "an activation with a derivative",
            );
        }
        (_, None) => return Some("a `dataset`"),
        (_, Some(plan)) => plan,
    };
    let (data, classes) = (&plan.prepared.data, plan.prepared.threshold().is_some());
    let (has_error, one_output) = (plan.method.rule.is_some(), plan.prepared.neurons() == 1 && plan.slots.units == 1);
    let needs_training = shows_answers(kind) || matches!(kind, Trajectory | Error | Weights | Eta);
    unless(trains || !needs_training, "a training").or(match kind {
        ErrorSurface | ErrorMap => {
            unless(has_error && plan.slots.count() > 1, "a neuron that lowers E, with at least two weights")
        }
        ErrorCurve | Trajectory => unless(has_error, "a neuron that lowers E"),
        ErrorSlope => unless(about.learning == Learning::Gradient, "a neuron whose E has a gradient"),
        Response | Residuals if data.targets.len() > 1 => Some("one target"),
        Map if data.targets.len() > 1 && !classes => Some("one target, or classes"),
        Response => unless(data.inputs() == 1, "one input"),
        Surface => unless(data.inputs() == 2 && one_output, "two inputs and one output"),
        Map => unless(data.inputs() == 2, "two inputs"),
        Stages => unless(data.inputs() == 2 && classes && one_output, "two inputs and two classes"),
        Outputs => unless(one_output && plan.method.teacher, "one output and targets"),
        Residuals => unless(plan.method.teacher && !classes, "continuous targets"),
        Confusion => {
            unless(!plan.prepared.labelling.names().is_empty() && !plan.prepared.coding.names().is_empty(), "classes")
        }
        WeightPicture => unless(data.schema.grid.is_some(), "glyphs"),
        Noise => unless(data.schema.grid.is_some() && classes, "glyphs with classes"),
        Control => unless(data.schema.grid.is_some() && plan.prepared.control.is_some(), "glyphs and `control` glyphs"),
        Directions => unless(
            data.inputs() == 2 && about.geometry != Geometry::Ball && !has_error && plan.prepared.neurons() == 1,
            "two inputs and a neuron with a rule of its own",
        ),
        _ => None,
    })
}

/// Refuses a figure that the spec asks for and the experiment cannot have.
pub fn check(figure: &FigureSpec, neuron: NeuronKind, plan: Option<&Plan>, trains: bool) -> Result<(), Problem> {
    let blame = |problem: Problem| figure.place.as_ref().map_or(problem.clone(), |place| place.locate(problem));
    if let Some(need) = lack(figure.kind, neuron, plan, trains) {
        let suiting: Vec<_> = FigureKind::ALL
            .iter()
            .filter(|&&kind| lack(kind, neuron, plan, trains).is_none())
            .map(|kind| kind.name())
            .collect();
        return Err(blame(
            Problem::new(format!("the figure `{}` needs {need}", figure.kind.name()))
                .help(format!("these suit this experiment: {}", suiting.join(", "))),
        ));
    }
    match (&figure.at, plan) {
        _ if figure.b.is_some() && !neuron.about().has_steepness() => Err(blame(
            Problem::new(format!("the `{}` neuron has no `b`", neuron.name())).help("remove `b` from the figure"),
        )),
        (Some((number, _)), Some(plan)) if plan.slots.position_of(*number).is_none() => {
            Err(blame(plan.slots.no_such_weight(*number)))
        }
        (Some(_), Some(plan)) if plan.slots.count() == 1 => Err(blame(
            Problem::new("the neuron's only weight runs along the axis").help("remove its values from the figure"),
        )),
        _ => Ok(()),
    }
}

/// The figures of an experiment's own section, where the spec does not choose.
pub fn defaults(Subject { plan, training, .. }: Subject) -> Vec<FigureKind> {
    let (data, free, classes) = (&plan.prepared.data, plan.slots.free.len(), plan.prepared.labelling.names().len());
    let (single, has_answers) =
        (plan.prepared.neurons() == 1, training.is_some_and(|training| training.quality.is_some()));
    let moved = training.is_some_and(|training| training.result.cycles > 0);
    let is_wanted = |kind: FigureKind| match kind {
        Scheme | Activation | Derivative | Activations | Samples => false,
        ErrorSurface => plan.slots.count() == 2 && single,
        ErrorMap => plan.slots.count() == 2 && single && (free < 2 || training.is_none()),
        ErrorCurve => free == 1 && training.is_none(),
        ErrorSlope => free == 1 && single,
        Trajectory => single && free > 0,
        Error => true,
        Weights => moved && (plan.slots.count() * plan.prepared.neurons() <= 64),
        Eta => plan.method.is_scheduled() || plan.method.strategy.about().rejects,
        Stages => moved,
        Map => {
            !matches!(plan.method.neuron.about().geometry, Geometry::Axis)
                && (plan.method.teacher || plan.slots.units > 1)
        }
        Surface => plan.method.teacher,
        Outputs => data.inputs() > 2,
        Confusion => classes > 2 || plan.slots.units > 1,
        _ => true,
    };
    let suits = |kind| {
        lack(kind, plan.method.neuron, Some(plan), training.is_some()).is_none()
            && (has_answers || !shows_answers(kind))
    };
    FigureKind::ALL.iter().copied().filter(|&kind| suits(kind) && is_wanted(kind)).collect()
}

pub fn sketch_without_data(
    figure: FigureSpec,
    neuron: NeuronKind,
    keys: ParameterValues<f64>,
    lang: Lang,
) -> Sketch<'static> {
    Sketch::new(figure.kind.name(), move || match figure.kind {
        Activations => activation::family(lang),
        _ => activation::curves(neuron, keys, &figure, lang),
    })
}

pub fn sketch(figure: FigureSpec, subject: Subject) -> Sketch {
    let Subject { plan, training, lang } = subject;
    if matches!(figure.kind, Activation | Derivative | Activations) {
        return sketch_without_data(figure, plan.method.neuron, plan.knobs.numbers.neuron_keys, lang);
    }
    let training = training.filter(move |training| training.quality.is_some() || !shows_answers(figure.kind));
    Sketch::new(figure.kind.name(), move || match (figure.kind, training) {
        (Scheme, _) => scheme::draw(plan, lang),
        (Samples, _) if plan.prepared.data.schema.grid.is_some() => glyphs::samples(plan, lang),
        (Samples, _) => samples::draw(plan, lang),
        (ErrorSurface, _) => landscape::surface(subject, &figure),
        (ErrorMap, _) => landscape::map(subject, &figure),
        (ErrorCurve | ErrorSlope, _) => landscape::curves(subject, &figure),
        (Trajectory, Some(training)) => trajectory::draw(training, &figure, lang),
        (Error, Some(training)) => course::error(training, None, lang),
        (Weights, Some(training)) => course::weights(training, lang),
        (Eta, Some(training)) => course::eta(training, lang),
        (Response, Some(training)) => answers::response(training, lang),
        (Outputs, Some(training)) => answers::outputs(training, lang),
        (Residuals, Some(training)) => answers::residuals(training, lang),
        (Confusion, Some(training)) => answers::confusion(training, lang),
        (Surface, Some(training)) => plane::surface(training, lang),
        (Map, Some(training)) => plane::map(training, lang),
        (Stages, Some(training)) => plane::stages(training, lang),
        (WeightPicture, Some(training)) => glyphs::weights(training, lang),
        (Noise, Some(training)) => glyphs::noise(training, lang),
        (Control, Some(training)) => glyphs::control(training, lang),
        (Directions, Some(training)) => directions::draw(training, lang),
        (Activation | Derivative | Activations, _) | (_, None) => Figure::plain(
            Chart::new(Axis::fit("", []), Axis::fit("", [])).render(lang),
            say!(lang, "caption-no-answers"),
        ),
    })
}
