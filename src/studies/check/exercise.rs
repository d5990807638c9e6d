//! What a spec asks of one neuron of a student's program.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::text::Printed;
use crate::base::choice::{Choice, choices};
use crate::base::digits::significant;
use crate::base::error::{Problem, counted};
use crate::base::limits;
use crate::math::neuron::{Neuron, NeuronVisitor, Response, Stimulus, weighted_sum};
use crate::math::parameter::ParameterValues;
use crate::math::real::Lanes;
use crate::math::train::strategy::StrategyKind;
use crate::math::train::{Numbers, PassOptions, Schedule, Scheduler, add_error};
use crate::model::Transform;
use crate::studies::plan::Plan;

type Responder = fn(&[f64], &[f64], &ParameterValues<f64>) -> Response<f64>;
type AddError = fn(&mut f64, Response<f64>, [f64; 2], f64, PassOptions) -> f64;

/// The neuron's own code, which a replay calls piece by piece so that it can leave a piece out.
pub struct Formulas {
    pub respond: Responder,
    pub add_error: AddError,
    pub partial: fn(usize, &[f64], &[f64], f64) -> f64,
    pub learn: fn(&mut [f64], Stimulus<f64>),
}

struct FormulasOf;

impl NeuronVisitor for FormulasOf {
    type Output = Formulas;

    fn visit<N: Neuron>(self) -> Formulas {
        Formulas {
            respond: |w, x, keys| {
                0.0.compiled(
                    #[inline(always)]
                    || N::respond(weighted_sum(w, x), w, x, keys),
                )
            },
            add_error: |error, response, d, b, options| {
                0.0.compiled(
                    #[inline(always)]
                    || add_error::<N, f64>(error, response, d, b, options),
                )
            },
            partial: N::partial,
            learn: N::learn,
        }
    }
}

choices! {
    /// The inputs as a program has them.
    pub enum InputForm {
        Right = "right",
        /// Not scaled to unit length, or not standardised.
        Raw = "raw",
        /// Standardised with n − 1 in the deviation.
        BySampleDeviation = "sample-deviation",
        /// Standardised with a mean and a deviation of four digits.
        ByRoundedMoments = "rounded-moments",
        /// Cut to whole numbers.
        Truncated = "truncated",
    }
}

fn rows_in(form: InputForm, plan: &Plan) -> Vec<Vec<f64>> {
    let (prepared, count) = (&plan.prepared, plan.prepared.data.count() as f64);
    let input = |j: usize, raw: f64, right: f64| match (form, &prepared.transform) {
        (InputForm::Raw, _) => raw,
        (InputForm::Truncated, _) => right.trunc(),
        (InputForm::BySampleDeviation, _) => right * ((count - 1.0) / count).sqrt(),
        (InputForm::ByRoundedMoments, Transform::Standardize { mean, deviation }) => {
            (raw - significant(mean[j], 4)) / significant(deviation[j], 4)
        }
        _ => right,
    };
    let row = |(k, raw): (usize, &[f64])| {
        let mut row = prepared.samples.row(k);
        let first = row.len() - raw.len();
        row[first..].iter_mut().enumerate().for_each(|(j, x)| *x = input(j, raw[j], *x));
        row
    };
    prepared.data.rows().enumerate().map(row).collect()
}

pub struct Exercise<'a> {
    pub plan: &'a Plan,
    pub numbers: Numbers,
    pub formulas: Formulas,
    /// The start weights that the spec fixes, as trained. The others come from the log.
    pub given: Vec<Option<f64>>,
    /// The samples with x₀.
    pub rows: Vec<Vec<f64>>,
    other_rows: [OnceLock<Vec<Vec<f64>>>; InputForm::ALL.len()],
    /// The schedule's factor in each cycle; empty under a constant rate.
    factors: Vec<f64>,
    /// Multiplications spent on replays, which bounds the time that any log can take.
    work: AtomicU64,
}

impl<'a> Exercise<'a> {
    /// One for each of the plan's neurons.
    pub fn all(plan: &'a Plan) -> Result<Vec<Self>, Problem> {
        let (count, samples, neurons) = (plan.slots.count(), &plan.prepared.samples, plan.prepared.neurons());
        if count * neurons > limits::CHECKED_WEIGHTS || samples.count() > limits::CHECKED_SAMPLES {
            let (weights, rows) = (counted(count * neurons, "weight"), counted(samples.count(), "sample"));
            let (most_weights, most_rows) = (limits::CHECKED_WEIGHTS, limits::CHECKED_SAMPLES);
            let one_class = if neurons > 1 { "; dataset.positive chooses one class against the rest" } else { "" };
            return Err(Problem::new(format!("{weights} and {rows} are too many to check a log against")).help(
                format!("try the program on at most {most_weights} weights and {most_rows} samples{one_class}"),
            ));
        }
        let is_fixed =
            |j: usize| plan.knobs.weights[j].is_some() || plan.settings.init.is_some_and(|[low, high]| low == high);
        let are_all_fixed = (0..count).all(is_fixed);
        let is_given = |j| are_all_fixed || (is_fixed(j) && !plan.prepared.transform.standardizes());
        let exercise = |(neuron, start): (usize, &[f64])| {
            let numbers = plan.numbers(&plan.knobs, neuron);
            Self {
                plan,
                numbers,
                formulas: plan.method.neuron.visit(FormulasOf),
                given: start.iter().enumerate().map(|(j, &w)| is_given(j).then_some(w)).collect(),
                rows: (0..samples.count()).map(|k| samples.row(k)).collect(),
                other_rows: Default::default(),
                factors: if plan.method.is_scheduled() { factors(plan, &numbers) } else { Vec::new() },
                work: AtomicU64::new(0),
            }
        };
        Ok(plan.own_start().chunks(count).enumerate().map(exercise).collect())
    }

    /// d for sample `k`.
    pub fn target(&self, k: usize) -> f64 {
        self.plan.prepared.outputs[self.numbers.neuron][k]
    }

    /// Whether a step follows from the weights before it and a count or two. Where it does not, as with momentum,
    /// a log can only be laid beside a replay from the start.
    pub fn is_stepwise(&self) -> bool {
        let method = &self.plan.method;
        matches!(method.strategy, StrategyKind::Constant | StrategyKind::Adaptive)
            && method.schedule != Schedule::Plateau
    }

    pub fn rows_in(&self, form: InputForm) -> &[Vec<f64>] {
        match form {
            InputForm::Right => &self.rows,
            _ => self.other_rows[form as usize].get_or_init(|| rows_in(form, self.plan)),
        }
    }

    pub fn start(&self) -> Option<Vec<f64>> {
        self.given.iter().copied().collect()
    }

    pub fn may_go_unprinted(&self, j: usize) -> bool {
        self.given[j].is_some() && self.plan.method.frozen.contains(&j)
    }

    pub fn factor(&self, cycle: usize) -> f64 {
        self.factors.get(cycle).or(self.factors.last()).copied().unwrap_or(1.0)
    }

    fn cost(&self, showings: usize) -> u64 {
        (showings * (self.given.len() + 1) * (self.given.len() + 16)) as u64
    }

    /// Whether the limit on work is too low to try every mistake on every reading.
    pub fn is_dear(&self) -> bool {
        self.cost(self.rows.len()) > 8000
    }

    /// Counts `showings` of a sample. False once the limit is passed.
    pub fn spend(&self, showings: usize) -> bool {
        self.work.fetch_add(self.cost(showings), Ordering::Relaxed)
            < 2 * limits::CHECKING_WORK / (1 + self.plan.prepared.neurons() as u64)
    }

    pub fn forget_work(&self) {
        self.work.store(0, Ordering::Relaxed);
    }

    /// The number of samples if these lines begin by listing them all, and else 0.
    pub fn echo(&self, lines: &mut dyn Iterator<Item = &[Printed]>) -> usize {
        let data = &self.plan.prepared.data;
        let shows = |line: &[Printed], x: f64| {
            line.iter().any(|number| (number.value - x).abs() <= 0.51 * libm::exp10(number.last_place.into()))
        };
        let is_echo = data.rows().all(|x| lines.next().is_some_and(|line| x.iter().all(|&x| shows(line, x))));
        // A table of steps shows the inputs too, and goes on to show them again.
        let goes_on = lines.next().is_some_and(|line| data.row(0).iter().all(|&x| shows(line, x)));
        if is_echo && !goes_on && !self.plan.method.shuffle && data.count() > 4 { data.count() } else { 0 }
    }
}

fn factors(plan: &Plan, numbers: &Numbers) -> Vec<f64> {
    let method = &plan.method;
    let mut scheduler = Scheduler { keys: numbers.schedule_keys, rate: 1.0, waited: 0.0, best_error: f64::INFINITY };
    let factor = |t: u32| {
        let t = f64::from(t);
        let warmup = if method.warms_up { ((t + 1.0) / numbers.warmup).min(1.0) } else { 1.0 };
        warmup * scheduler.next(method.schedule, method.formula.as_ref(), 1.0, [t, numbers.max_cycles], 0.0)
    };
    (0..(numbers.max_cycles + 100.0).min(2e6) as u32).map(factor).collect()
}
