//! The inner loops that depend on the neuron, compiled once for each neuron and kind of lanes. They
//! are held as function pointers, so that the code around them is compiled only once.

use std::marker::PhantomData;

use super::input::LaneInput;
use crate::math::neuron::{Learning, Neuron, NeuronKind, NeuronVisitor, weighted_sum};
use crate::math::parameter::ParameterValues;
use crate::math::real::{Lanes, Real};
use crate::math::train::strategy::Step;
use crate::math::train::{Loss, PassOptions, Probe, Rule, Run, Sample, Stop, Sums, Watch, add_error, add_sample};

/// The delta rule on the squared error, with nothing watched: what long work nearly always is.
/// A loop that is given this constant loses its branches.
pub const USUAL: PassOptions = PassOptions {
    loss: Loss::Squared,
    rule: Some(Rule::Delta),
    teacher: true,
    only_mistakes: None,
    watch: Watch::NOTHING,
};

/// Some samples. `X` is how an input is held.
#[derive(Clone, Copy)]
pub struct Rows<'a, X, R> {
    pub x: &'a [X],
    pub d: &'a [R],
    /// The weights of their classes; empty if all are 1.
    pub c: &'a [R],
}

impl<'a, R: Real> Rows<'a, R, R> {
    #[inline(always)]
    fn sample(&self, k: usize, width: usize) -> Sample<'a, R> {
        Sample { x: &self.x[k * width..][..width], d: self.d[k], c: self.weight(k) }
    }
}

impl<X, R: Real> Rows<'_, X, R> {
    #[inline(always)]
    fn weight(&self, k: usize) -> R {
        self.c.get(k).copied().unwrap_or(self.d[k].constant(1.0))
    }
}

type SampleKernel<R> = fn(Rows<R, R>, usize, &Probe<R>, &mut Sums<R>);
type DeltaKernel<R> = fn(Rows<(), R>, &Probe<R>, [&mut [R]; 2], &mut Sums<R>);

/// In all of these, a row has x₀ in it.
#[derive(Clone, Copy)]
pub struct PassKernels<R> {
    pub add_samples: SampleKernel<R>,
    /// Only for a neuron that is smooth in its sum: turns each u into δ, adding to E, and fills the
    /// second slice with the factors of the curvature.
    pub deltas: Option<DeltaKernel<R>>,
}

/// Trains on rows of this width, with an update after each.
pub type OnlineKernel<R> = fn(&mut Run<R>, Rows<R, R>, usize, PassOptions);

impl<R: Lanes> PassKernels<R> {
    pub fn of(neuron: NeuronKind) -> Self {
        struct Compile<R>(PhantomData<R>);
        impl<R: Lanes> NeuronVisitor for Compile<R> {
            type Output = PassKernels<R>;

            fn visit<N: Neuron>(self) -> PassKernels<R> {
                let deltas =
                    if const { N::ABOUT.is_smooth_in_sum() } { Some(deltas::<N, R> as DeltaKernel<R>) } else { None };
                PassKernels { add_samples: add_samples::<N, R>, deltas }
            }
        }
        neuron.visit(Compile(PhantomData))
    }
}

pub fn online_kernel<R: Lanes>(neuron: NeuronKind) -> OnlineKernel<R> {
    struct Compile<R>(PhantomData<R>);
    impl<R: Lanes> NeuronVisitor for Compile<R> {
        type Output = OnlineKernel<R>;

        fn visit<N: Neuron>(self) -> OnlineKernel<R> {
            present::<N, R>
        }
    }
    neuron.visit(Compile(PhantomData))
}

/// Adds rows without x₀ to the sums of a neuron with a bias, under the `USUAL` options.
pub type NarrowKernel<X, R> = fn(Rows<X, R>, &Probe<R>, &mut Sums<R>);

/// With one or two inputs the products are so short that they hide behind the exponential, if they share its loop.
pub fn narrow_kernel<X: LaneInput, R: Lanes>(neuron: NeuronKind, inputs: usize) -> Option<NarrowKernel<X, R>> {
    struct Compile<X, R>(usize, PhantomData<(X, R)>);
    impl<X: LaneInput, R: Lanes> NeuronVisitor for Compile<X, R> {
        type Output = Option<NarrowKernel<X, R>>;

        fn visit<N: Neuron>(self) -> Self::Output {
            if const { N::ABOUT.is_logistic } {
                [add_narrow::<N, X, R, 1> as NarrowKernel<X, R>, add_narrow::<N, X, R, 2>]
                    .get(self.0.wrapping_sub(1))
                    .copied()
            } else {
                None
            }
        }
    }
    neuron.visit(Compile(inputs, PhantomData))
}

fn add_narrow<N: Neuron, X: LaneInput, R: Lanes, const INPUTS: usize>(
    rows: Rows<X, R>,
    probe: &Probe<R>,
    sums: &mut Sums<R>,
) {
    probe.keys[0].compiled(
        #[inline(always)]
        || {
            let (keys, w0, mut error, mut g0) = (*probe.keys, probe.w[0], sums.error, sums.g[0]);
            let (mut w, mut g) = ([w0; INPUTS], [g0; INPUTS]);
            w.copy_from_slice(&probe.w[1..]);
            g.copy_from_slice(&sums.g[1..]);
            for (x, &d) in rows.x.as_chunks::<INPUTS>().0.iter().zip(rows.d) {
                let mut u = w0;
                for j in 0..INPUTS {
                    u = w[j].mul_add(x[j].in_lanes(u), u);
                }
                let response = N::respond(u, &[], &[], &keys);
                let delta = add_error::<N, R>(&mut error, response, [d, d.constant(1.0)], keys[0], USUAL);
                g0 = g0 + delta;
                for j in 0..INPUTS {
                    g[j] = delta.mul_add(x[j].in_lanes(u), g[j]);
                }
            }
            (sums.error, sums.g[0]) = (error, g0);
            sums.g[1..].copy_from_slice(&g);
        },
    );
}

fn add_samples<N: Neuron, R: Lanes>(rows: Rows<R, R>, width: usize, probe: &Probe<R>, sums: &mut Sums<R>) {
    probe.keys[0].compiled(
        #[inline(always)]
        || {
            for k in 0..rows.d.len() {
                let sample = rows.sample(k, width);
                add_sample::<N, R>(sums, weighted_sum(probe.w, sample.x), sample, probe);
            }
        },
    );
}

fn deltas<N: Neuron, R: Lanes>(rows: Rows<(), R>, probe: &Probe<R>, [u, factors]: [&mut [R]; 2], sums: &mut Sums<R>) {
    probe.keys[0].compiled(
        #[inline(always)]
        || {
            let (keys, options, mut error) = (*probe.keys, probe.options, sums.error);
            if options == USUAL && rows.c.is_empty() && factors.is_empty() {
                for (u, &d) in u.iter_mut().zip(rows.d) {
                    *u = add_error::<N, R>(
                        &mut error,
                        N::respond(*u, &[], &[], &keys),
                        [d, d.constant(1.0)],
                        keys[0],
                        USUAL,
                    );
                }
            } else {
                for (k, (u, &d)) in u.iter_mut().zip(rows.d).enumerate() {
                    let (response, c) = (N::respond(*u, &[], &[], &keys), rows.weight(k));
                    *u = add_error::<N, R>(&mut error, response, [d, c], keys[0], options);
                    sums.watch(&[], response.y, d, options.watch);
                    if let Some(factor) = factors.get_mut(k) {
                        *factor = options.curvature_factor(response.slope, c, keys[0]);
                    }
                }
            }
            sums.error = error;
        },
    );
}

/// Online, each sample waits for the weights that the last one left, and each addition of a long sum
/// would wait for the one before. So such a sum is taken in strands.
#[inline(always)]
fn online_sum<R: Real>(w: &[R], x: &[R]) -> R {
    match x.len() {
        ..=8 => weighted_sum(w, x),
        9..32 => sum_in_strands::<R, 4>(&w[..x.len()], x),
        _ => sum_in_strands::<R, 16>(&w[..x.len()], x),
    }
}

#[inline(always)]
fn sum_in_strands<R: Real, const STRANDS: usize>(w: &[R], x: &[R]) -> R {
    let zero = w[0].constant(0.0);
    let ((whole_w, last_w), (whole_x, last_x)) = (w.as_chunks::<STRANDS>(), x.as_chunks::<STRANDS>());
    let mut strands = [zero; STRANDS];
    for (w, x) in whole_w.iter().zip(whole_x) {
        for at in 0..STRANDS {
            strands[at] = w[at].mul_add(x[at], strands[at]);
        }
    }
    let mut half = STRANDS / 2;
    while half > 0 {
        for at in 0..half {
            strands[at] = strands[at] + strands[at + half];
        }
        half /= 2;
    }
    strands[0] + if last_w.is_empty() { zero } else { weighted_sum(last_w, last_x) }
}

fn present<N: Neuron, R: Lanes>(run: &mut Run<R>, rows: Rows<R, R>, width: usize, options: PassOptions) {
    let method = run.method;
    let only_descends = method.strategy.about().step == Step::Plain
        && method.frozen.is_empty()
        && method.decays_from.is_none()
        && !method.has_stop(Stop::Gradient)
        && !method.has_stop(Stop::Settled);
    run.eps.compiled(
        #[inline(always)]
        || {
            if const { N::ABOUT.is_smooth_in_sum() } && only_descends && options == USUAL && rows.c.is_empty() {
                let (at, eta) = (&mut run.search.at, run.search.eta);
                // One run's few weights can wait in registers.
                macro_rules! in_registers {
                    ($($width:literal)*) => {$(
                        if const { R::COUNT == 1 } && let Some(few) = at.w.as_mut_array::<$width>() {
                            let mut w = *few;
                            descend_each::<N, R>(&mut at.sums.error, &mut w, rows, run.neuron_keys, eta);
                            *few = w;
                            return;
                        }
                    )*};
                }
                in_registers!(2 3 4 5 6 7 8 9 10 11 12);
                return descend_each::<N, R>(&mut at.sums.error, &mut at.w, rows, run.neuron_keys, eta);
            }
            for k in 0..rows.d.len() {
                let (at, sample) = (&mut run.search.at, rows.sample(k, width));
                at.sums.g[..width].fill(sample.d.constant(0.0));
                let probe = Probe { w: &at.w, keys: &run.neuron_keys, options };
                let response = add_sample::<N, R>(&mut at.sums, online_sum(&at.w, sample.x), sample, &probe);
                if const { matches!(N::ABOUT.learning, Learning::Own { .. }) } {
                    run.learn::<N>(sample, response.y);
                } else {
                    run.update(1);
                }
            }
        },
    );
}

/// What is left of the loop above where none of its branches is taken, and g need not be stored.
#[inline(always)]
fn descend_each<N: Neuron, R: Real>(total: &mut R, w: &mut [R], rows: Rows<R, R>, keys: ParameterValues<R>, eta: R) {
    let mut error = *total;
    for (x, &d) in rows.x.chunks_exact(w.len()).zip(rows.d) {
        let response = N::respond(online_sum(w, x), w, x, &keys);
        let delta = add_error::<N, R>(&mut error, response, [d, d.constant(1.0)], keys[0], USUAL);
        for (w, &x) in w.iter_mut().zip(x) {
            *w = *w - eta * (delta * x);
        }
    }
    *total = error;
}
