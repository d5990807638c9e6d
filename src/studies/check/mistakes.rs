//! The mistakes that are known, each as a change to the right program. The likelier and narrower come first.

use super::exercise::{Exercise, InputForm};
use super::program::{Adaptation, Clearing, Derivative, Program};
use crate::base::choice::choices;
use crate::math::neuron::{Geometry, Learning, Outputs};
use crate::math::train::Rule;

choices! {
    /// Why a program leaves the spec's path.
    pub enum Cause {
        /// It goes up the gradient.
        WrongSign = "wrong-sign",
        /// It leaves f′ out.
        NoDerivative = "no-derivative",
        /// It leaves the steepness b out.
        NoSteepness = "no-steepness",
        /// It takes f′ at y, not at u.
        DerivativeOfOutput = "derivative-of-output",
        /// It divides g by the number of samples, or by half of it.
        MeanNotSum = "mean-not-sum",
        /// It uses another rate.
        OtherEta = "other-eta",
        /// It never changes w₀.
        BiasNotLearned = "bias-not-learned",
        /// It does not clear g.
        StaleSum = "stale-sum",
        /// It assigns to g where it should add.
        LastSampleOnly = "last-sample-only",
        /// It computes a weight's step from weights already changed in this step.
        InPlace = "in-place",
        /// It trains online for offline, or the reverse.
        OtherMode = "other-mode",
        /// It leaves some samples out.
        SkipsSamples = "skips-samples",
        /// It shows a sample until it is right.
        RepeatsSample = "repeats-sample",
        /// It shows each sample once, and the spec repeats it until it is right.
        NoRepeat = "no-repeat",
        /// It learns from every sample, and the spec only from mistakes.
        AlwaysUpdates = "always-updates",
        /// It shuffles the samples.
        OtherOrder = "other-order",
        /// It takes 0 and 1 for −1 and 1, or swaps the classes.
        OtherTargets = "other-targets",
        /// It raises η after another number of successes.
        Patience = "patience",
        /// It keeps a step that raised E.
        KeepsFailure = "keeps-failure",
        /// It never changes η.
        FixedRate = "fixed-rate",
        /// Its schedule is a cycle ahead.
        EarlySchedule = "early-schedule",
        /// It scales inputs or weights to unit length where it should not, or the reverse.
        Normalization = "normalization",
        /// It does not standardise the inputs, or does so with other numbers.
        Standardizing = "standardizing",
        /// It rounds the weights that it trains with, or cuts the inputs to whole numbers.
        Rounding = "rounding",
        /// It begins with other weights.
        OtherStart = "other-start",
        /// A weight becomes NaN or infinite.
        NotANumber = "not-a-number",
        /// None of these fits.
        Unknown = "unknown",
    }
}

#[derive(Clone, Copy)]
pub struct Mistake {
    pub cause: Cause,
    /// Ends the id of its message, where the cause has several.
    pub form: &'static str,
    /// What its message calls `value`.
    pub value: f64,
    change: fn(&mut Program, f64),
}

impl Mistake {
    pub const fn new(cause: Cause, form: &'static str, value: f64, change: fn(&mut Program, f64)) -> Self {
        Self { cause, form, value, change }
    }

    pub fn other_eta(eta: f64) -> Self {
        Self::new(Cause::OtherEta, "", eta, |program, eta| program.eta = eta)
    }

    pub fn made_in(&self, program: &Program) -> Program {
        let mut program = program.clone();
        (self.change)(&mut program, self.value);
        program
    }
}

fn adapt(program: &mut Program, change: impl FnOnce(&mut Adaptation)) {
    program.adaptation.as_mut().map(change);
}

/// Those that can be made in this exercise, but for another η, which is fitted to the log.
pub fn known(exercise: &Exercise) -> Vec<Mistake> {
    use Cause::*;
    let (plan, right) = (exercise.plan, Program::right(exercise));
    let about = plan.method.neuron.about();
    let samples = exercise.rows.len() as f64;
    let b = plan.steepness(&exercise.numbers);
    let corrects = plan.method.rule.is_some();
    let has_slope = plan.method.rule == Some(Rule::Delta) && matches!(about.outputs, Outputs::Between(..));
    let has_classes = plan.prepared.threshold().is_some() && corrects;
    let is_online = right.batch == 1;
    let is_direction = about.geometry == Geometry::Direction;
    let [low, high] = match about.outputs {
        Outputs::Between(low, high) | Outputs::Levels(low, high) => [low, high],
        _ => [0.0, 1.0],
    };

    let mut all = Vec::new();
    let mut add = |applies: bool, cause, form, values: &[f64], change| {
        all.extend(values.iter().filter(|_| applies).map(|&value| Mistake::new(cause, form, value, change)));
    };
    add(true, WrongSign, "", &[0.0], |p, _| p.factor *= -1.0);
    add(has_slope, NoDerivative, "", &[0.0], |p, _| p.derivative = Derivative::Omitted);
    add(has_slope, NoSteepness, "", &[b], |p, b| p.factor /= b);
    add(about.has_steepness(), NoSteepness, "-at-all", &[b], |p, _| p.keys[0] = 1.0);
    add(has_slope && about.has_steepness(), DerivativeOfOutput, "", &[0.0], |p, _| p.derivative = Derivative::OfOutput);
    add(corrects, MeanNotSum, "", &[samples, samples / 2.0], |p, divisor| p.factor /= divisor);
    add(plan.slots.first == 0 && corrects, BiasNotLearned, "", &[0.0], |p, _| p.learns_bias = false);
    add(corrects, StaleSum, "", &[0.0], |p, _| p.clearing = Clearing::Never);
    add(corrects && is_online, StaleSum, "", &[0.0], |p, _| p.clearing = Clearing::EachCycle);
    add(!is_online, LastSampleOnly, "", &[0.0], |p, _| p.clearing = Clearing::EachSample);
    add(corrects, InPlace, "", &[0.0], |p, _| p.is_in_place = true);
    add(corrects, OtherMode, "-online", &[0.0], |p, _| (p.batch, p.adaptation) = (1, None));
    add(corrects, OtherMode, "-offline", &[samples], |p, samples| p.batch = samples as usize);
    add(samples > 1.0, SkipsSamples, "-last", &[0.0], |p, _| {
        p.samples.end = (p.samples.end - 1).max(p.samples.start + 1)
    });
    add(samples > 1.0, SkipsSamples, "-first", &[0.0], |p, _| p.samples.start = 1.min(p.samples.end - 1));
    add(has_classes && about.learning == Learning::Gradient, SkipsSamples, "-right", &[0.0], |p, _| {
        p.learns_only_mistakes = true
    });
    add(has_classes && is_online, RepeatsSample, "", &[0.0], |p, _| p.repeats_until_right = true);
    add(true, NoRepeat, "", &[0.0], |p, _| p.repeats_until_right = false);
    add(true, AlwaysUpdates, "", &[0.0], |p, _| p.learns_only_mistakes = false);
    add(
        true,
        Patience,
        "",
        &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0, 9.0, 10.0].map(|patience| patience + 1.0),
        |p, successes| adapt(p, |rule| rule.patience = successes - 1.0),
    );
    add(true, Patience, "-never", &[0.0], |p, _| adapt(p, |rule| rule.grow = 1.0));
    add(true, Patience, "-growth", &[0.0], |p, _| adapt(p, |rule| rule.recounts_after_growth = false));
    add(true, Patience, "-failure", &[0.0], |p, _| adapt(p, |rule| rule.recounts_after_failure = false));
    add(true, FixedRate, "", &[0.0], |p, _| (p.adaptation, p.first_t) = (None, None));
    add(true, KeepsFailure, "", &[0.0], |p, _| adapt(p, |rule| rule.undoes_failure = false));
    add(true, EarlySchedule, "", &[0.0], |p, _| p.first_t = p.first_t.map(|_| 1));
    add(has_classes, OtherTargets, "-swapped", &[low + high], |p, sum| p.target_map = [-1.0, sum]);
    add(has_classes && low < 0.0, OtherTargets, "-unipolar", &[0.0], |p, _| p.target_map = [0.5, 0.5]);
    add(has_classes && low == 0.0, OtherTargets, "-bipolar", &[0.0], |p, _| p.target_map = [2.0, -1.0]);
    add(is_direction, Normalization, "-inputs", &[0.0], |p, _| p.inputs = InputForm::Raw);
    let standardizes = plan.prepared.transform.standardizes();
    add(standardizes, Standardizing, "-none", &[0.0], |p, _| (p.inputs, p.has_own_start) = (InputForm::Raw, true));
    add(standardizes, Standardizing, "-sample", &[0.0], |p, _| p.inputs = InputForm::BySampleDeviation);
    add(standardizes, Standardizing, "-rounded", &[0.0], |p, _| p.inputs = InputForm::ByRoundedMoments);
    add(exercise.rows_in(InputForm::Truncated) != exercise.rows, Rounding, "-inputs", &[0.0], |p, _| {
        p.inputs = InputForm::Truncated
    });
    add(!corrects, Normalization, "-weights", &[0.0], |p, _| p.normalizes_weights = true);
    add(true, Normalization, "-no-weights", &[0.0], |p, _| p.normalizes_weights = false);
    add(true, Rounding, "", &[0.0, 1.0, 2.0, 3.0, 4.0, 5.0], |p, decimals| p.decimals = Some(decimals as i32));
    add(exercise.given.iter().any(Option::is_some), OtherStart, "", &[0.0], |p, _| p.has_own_start = true);
    add(is_online, OtherOrder, "", &[0.0], |p, _| p.shuffles = true);
    all.retain(|mistake| mistake.made_in(&right) != right);
    all
}
