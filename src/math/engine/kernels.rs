//! The inner loops, compiled once for each neuron or strategy and each kind of lanes. The trainer
//! holds them as function pointers, so the amount of code is their sum and not their product.

use std::marker::PhantomData;

use super::rows::{Layout, Packed, Rows, Shape, Stored, Tiled};
use crate::math::neuron::{self, Inputs, Learning, Neuron};
use crate::math::parameter::Keys;
use crate::math::real::Lanes;
use crate::math::train::strategy::{self, Needs, Step, Strategy};
use crate::math::train::{Method, Point, Question, Rule, Run, Search, Stop, Sums, Verdict, Watch, add_sample};

/// Rows of a table with their targets, and the weights to try on them.
#[derive(Clone, Copy)]
pub struct Pass<'a, R> {
    pub x: &'a [f64],
    pub d: &'a [f64],
    pub shape: Shape,
    pub w: &'a [R],
    pub keys: &'a Keys<R>,
}

pub type StepKernel<R> = Option<fn(&mut Search<R>)>;

type PresentKernel<R> = fn(&mut Run<R>, [&[R]; 2], Shape, &Method, StepKernel<R>);

pub struct NeuronKernels<R> {
    /// Adds rows that all lanes share.
    pub rows: fn(Pass<R>, &mut Sums<R>),
    /// Trains online on these inputs and targets.
    pub present: PresentKernel<R>,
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

struct Compile<R>(PhantomData<R>);

/// Adds tiles: every lane has a row of its own.
pub fn tile_kernel<R: Lanes>(method: &Method) -> fn(Pass<R>, &mut Sums<R>) {
    struct CompileTiles<R>(PhantomData<R>);
    impl<R: Lanes> neuron::Visitor for CompileTiles<R> {
        type Output = fn(Pass<R>, &mut Sums<R>);

        fn visit<N: Neuron>(self) -> Self::Output {
            pass::<N, R, Tiled>
        }
    }
    method.neuron.visit(CompileTiles(PhantomData))
}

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
        NeuronKernels { rows: pass::<N, R, Rows>, present: present::<N, R> }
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

/// The delta rule with a teacher, nothing watched, on a neuron with a bias: what long work nearly always is.
#[inline(always)]
fn usual(width: usize) -> Shape {
    Shape {
        width,
        has_bias: true,
        question: Question { rule: Some(Rule::Delta), teacher: true, watch: Watch::Nothing },
    }
}

#[inline(always)]
fn is_usual<N: Neuron>(shape: Shape) -> bool {
    let has_gradient = const { matches!(N::ABOUT.learning, Learning::Gradient) };
    has_gradient && shape == usual(shape.width)
}

/// Evaluates `$work` with a usual `$shape` made constant, so that the compiler drops the branches;
/// and for the lab's one and two inputs, unrolls the loops and keeps the weights in registers.
macro_rules! specialised {
    ($shape:ident => $work:expr) => {
        match $shape.width {
            2 => {
                let $shape = usual(2);
                $work
            }
            3 => {
                let $shape = usual(3);
                $work
            }
            width => {
                let $shape = usual(width);
                $work
            }
        }
    };
}

#[inline(always)]
fn add<N: Neuron, R: Lanes>(sums: &mut Sums<R>, w: &[R], x: &impl Inputs<R>, d: R, keys: &Keys<R>, question: Question) {
    let response = add_sample::<N, R>(&mut sums.error, &mut sums.g, w, x, d, keys, question);
    sums.watch(x, response.y, d, question.watch);
    if const { matches!(N::ABOUT.learning, Learning::Gradient) } && !sums.curvature.is_empty() {
        sums.add_curvature::<N>(w, x, response);
    }
}

/// A pass over rows or over tiles. `L` says which.
fn pass<N: Neuron, R: Lanes, L: Layout>(Pass { x, d, shape, w, keys }: Pass<R>, sums: &mut Sums<R>) {
    keys[0].compiled(
        #[inline(always)]
        || {
            if is_usual::<N>(shape) && sums.curvature.is_empty() {
                return specialised!(shape => usual_pass::<N, R, L>(&mut sums.error, &mut sums.g, w, [x, d], shape, *keys));
            }
            let one = keys[0].constant(1.0);
            for (x, d) in x.chunks_exact(shape.stored() * L::ROWS).zip(d.chunks_exact(L::ROWS)) {
                add::<N, R>(sums, w, &shape.row(one, L::stored(x)), L::stored(d).at(0, one), keys, shape.question);
            }
        },
    );
}

#[inline(always)]
fn usual_pass<N: Neuron, R: Lanes, L: Layout>(
    error: &mut R,
    g: &mut [R],
    w: &[R],
    [x, d]: [&[f64]; 2],
    shape: Shape,
    keys: Keys<R>,
) {
    let (one, g, w) = (keys[0].constant(1.0), &mut g[..shape.width], &w[..shape.width]);
    for (x, d) in x.chunks_exact(shape.stored() * L::ROWS).zip(d.chunks_exact(L::ROWS)) {
        add_sample::<N, R>(error, g, w, &shape.row(one, L::stored(x)), L::stored(d).at(0, one), &keys, shape.question);
    }
}

fn present<N: Neuron, R: Lanes>(
    run: &mut Run<R>,
    [x, d]: [&[R]; 2],
    shape: Shape,
    method: &Method,
    step: StepKernel<R>,
) {
    run.eps.compiled(
        #[inline(always)]
        || {
            if is_usual::<N>(shape) && step.is_none() && method.frozen.is_empty() && !matches!(method.stop, Stop::Gradient | Stop::Settled) {
                let (Search { at: Point { w, sums }, eta, .. }, keys) = (&mut run.search, run.neuron_keys);
                return specialised!(shape => usual_presentations::<N, R>(&mut sums.error, &mut sums.g, w, [x, d], shape, keys, *eta));
            }
            let one = run.eps.constant(1.0);
            for (row, &d) in x.chunks_exact(shape.stored()).zip(d) {
                run.present::<N>(&shape.row(one, Packed(row)), d, method, shape.question, step);
            }
        },
    );
}

/// What is left of `Run::present` where none of its branches is taken.
#[inline(always)]
fn usual_presentations<N: Neuron, R: Lanes>(
    error: &mut R,
    g: &mut [R],
    w: &mut [R],
    [x, d]: [&[R]; 2],
    shape: Shape,
    keys: Keys<R>,
    eta: R,
) {
    // Each sample waits for the weights that the last one left. A few of them can wait in registers.
    let (one, are_few, mut own_error) = (eta.constant(1.0), shape.width <= 3, *error);
    let (mut own_w, mut own_g, kept) = ([one; 3], [one; 3], if are_few { shape.width } else { 0 });
    own_w[..kept].copy_from_slice(&w[..kept]);
    let (using_w, using_g) =
        if are_few { (&mut own_w[..kept], &mut own_g[..kept]) } else { (&mut w[..shape.width], &mut g[..shape.width]) };
    for (row, &d) in x.chunks_exact(shape.stored()).zip(d) {
        using_g.fill(one.constant(0.0));
        add_sample::<N, R>(&mut own_error, using_g, using_w, &shape.row(one, Packed(row)), d, &keys, shape.question);
        strategy::descend(using_w, using_g, eta);
    }
    w[..kept].copy_from_slice(&own_w[..kept]);
    *error = own_error;
}
