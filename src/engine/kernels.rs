//! The inner loops, compiled once for each neuron or strategy and each kind of lanes. The trainer
//! holds them as function pointers, so the amount of code is their sum and not their product.

use std::marker::PhantomData;

use crate::neuron::{self, Inputs, Learning, Neuron};
use crate::parameter::Keys;
use crate::real::Lanes;
use crate::train::strategy::{self, Needs, Step, Strategy};
use crate::train::{Method, Question, Rule, Run, Search, Sums, Verdict, Watch};

/// Rows of a table with their targets, and the weights to try on them.
#[derive(Clone, Copy)]
pub struct Pass<'a, R> {
    pub x: &'a [f64],
    pub d: &'a [f64],
    pub width: usize,
    pub w: &'a [R],
    pub keys: &'a Keys<R>,
    pub question: Question,
}

pub type StepKernel<R> = Option<fn(&mut Search<R>)>;

pub struct NeuronKernels<R> {
    /// Adds rows that all lanes share.
    pub rows: fn(Pass<R>, &mut Sums<R>),
    /// Adds tiles: every lane has a row of its own. There is a `Sums` for each pack of a tile.
    pub tiles: fn(Pass<R>, &mut [Sums<R>]),
    /// Trains online on samples laid out as x, then d.
    pub present: fn(&mut Run<R>, &[R], usize, &Method, Question, StepKernel<R>),
}

pub struct StrategyKernels<R: Lanes> {
    pub rate: fn(&Search<R>) -> R,
    pub step: StepKernel<R>,
    pub propose: fn(&mut Run<R>),
    pub review: fn(&mut Run<R>, &Method) -> Ended,
}

/// A `Verdict` with a bit for each lane.
#[derive(Clone, Copy, Default)]
pub struct Ended {
    pub diverged: u64,
    pub met: u64,
    pub stuck: u64,
    pub spent: u64,
}

impl Ended {
    #[inline(always)]
    pub fn of<R: Lanes>(verdict: Verdict<R>) -> Self {
        let Verdict { diverged, met, stuck, spent } = verdict;
        if R::bits(diverged | met | stuck | spent) == 0 {
            return Self::default();
        }
        Self { diverged: R::bits(diverged), met: R::bits(met), stuck: R::bits(stuck), spent: R::bits(spent) }
    }

    pub fn lanes(self) -> u64 {
        self.diverged | self.met | self.stuck | self.spent
    }
}

pub struct Compile<R>(PhantomData<R>);

impl<R: Lanes> NeuronKernels<R> {
    pub fn of(method: &Method) -> Self {
        method.neuron.visit(Compile(PhantomData))
    }
}

impl<R: Lanes> StrategyKernels<R> {
    pub fn of(method: &Method) -> Self {
        method.strategy.visit(Compile(PhantomData))
    }
}

impl<R: Lanes> neuron::Visitor for Compile<R> {
    type Output = NeuronKernels<R>;

    fn visit<N: Neuron>(self) -> NeuronKernels<R> {
        NeuronKernels { rows: rows::<N, R>, tiles: tiles::<N, R>, present: present::<N, R> }
    }
}

impl<R: Lanes> strategy::Visitor for Compile<R> {
    type Output = StrategyKernels<R>;

    fn visit<S: Strategy>(self) -> StrategyKernels<R> {
        let steps_online = const { !matches!(S::ABOUT.step, Step::Plain) && matches!(S::ABOUT.needs, Needs::Nothing) };
        StrategyKernels {
            rate: |search| {
                search.eta.compiled(
                    #[inline(always)]
                    || S::rate(search),
                )
            },
            step: if steps_online {
                Some(|search| {
                    search.eta.compiled(
                        #[inline(always)]
                        || S::step(search),
                    )
                })
            } else {
                None
            },
            propose: |run| {
                run.eps.compiled(
                    #[inline(always)]
                    || run.propose::<S>(),
                )
            },
            review: |run, method| {
                run.eps.compiled(
                    #[inline(always)]
                    || Ended::of(run.review::<S>(method)),
                )
            },
        }
    }
}

/// One row, the same in every lane.
struct Shared<'a, R>(&'a [f64], R);

impl<R: Lanes> Inputs<R> for Shared<'_, R> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    fn at(&self, j: usize) -> R {
        self.1.constant(self.0[j])
    }
}

/// A pack of rows, stored input by input.
struct Columns<'a, R> {
    values: &'a [f64],
    width: usize,
    zero: R,
}

impl<R: Lanes> Inputs<R> for Columns<'_, R> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.width
    }

    #[inline(always)]
    fn at(&self, j: usize) -> R {
        self.zero.load(&self.values[j * super::tiles::ROWS..])
    }
}

/// Evaluates `$work` with `$width` and `$question` as constants for the lab's own shapes, one and two
/// inputs under the delta rule, so that the compiler unrolls the loops and drops the branches.
macro_rules! specialised {
    ($neuron:ident, $width:ident, $question:ident => $work:expr) => {{
        const USUAL: Question = Question { rule: Some(Rule::Delta), teacher: true, watch: Watch::Nothing };
        let usual = const { matches!($neuron::ABOUT.learning, Learning::Gradient) } && $question == USUAL;
        if usual && $width == 2 {
            let ($width, $question) = (2, USUAL);
            $work
        } else if usual && $width == 3 {
            let ($width, $question) = (3, USUAL);
            $work
        } else {
            $work
        }
    }};
}

#[inline(always)]
fn add<N: Neuron, R: Lanes>(sums: &mut Sums<R>, pass: &Pass<R>, x: &impl Inputs<R>, d: R, question: Question) {
    let response = sums.add_sample::<N>(pass.w, x, d, pass.keys, question);
    if const { matches!(N::ABOUT.learning, Learning::Gradient) } && !sums.curvature.is_empty() {
        sums.add_curvature::<N>(pass.w, x, response);
    }
}

fn rows<N: Neuron, R: Lanes>(pass: Pass<R>, sums: &mut Sums<R>) {
    let (zero, Pass { width, question, .. }) = (pass.keys[0], pass);
    zero.compiled(
        #[inline(always)]
        || {
            specialised!(N, width, question => for (row, &d) in pass.x.chunks_exact(width).zip(pass.d) {
                add::<N, R>(sums, &pass, &Shared(row, zero), zero.constant(d), question);
            })
        },
    );
}

fn tiles<N: Neuron, R: Lanes>(pass: Pass<R>, sums: &mut [Sums<R>]) {
    use super::tiles::ROWS;
    let (zero, Pass { width, question, .. }) = (pass.keys[0], pass);
    zero.compiled(
        #[inline(always)]
        || {
            specialised!(N, width, question => for (tile, d) in pass.x.chunks_exact(width * ROWS).zip(pass.d.chunks_exact(ROWS)) {
                for (pack, sums) in sums[..ROWS / R::COUNT].iter_mut().enumerate() {
                    let x = Columns { values: &tile[pack * R::COUNT..], width, zero };
                    add::<N, R>(sums, &pass, &x, zero.load(&d[pack * R::COUNT..]), question);
                }
            })
        },
    );
}

fn present<N: Neuron, R: Lanes>(
    run: &mut Run<R>,
    samples: &[R],
    width: usize,
    method: &Method,
    question: Question,
    step: StepKernel<R>,
) {
    run.eps.compiled(
        #[inline(always)]
        || {
            specialised!(N, width, question => for sample in samples.chunks_exact(width + 1) {
                run.present::<N>(&sample[..width], sample[width], method, question, step);
            })
        },
    );
}
