//! Adding rows to the sums as two matrix products, u = X·w and g = Xᵀ·δ, tiled in registers.
//! Every sum is still taken in the plain loop's order, so it has the plain loop's bits.

use super::input::LaneInput;
use super::kernels::{NarrowKernel, PassKernels, Rows, USUAL, narrow_kernel};
use super::samples::TrainingSet;
use crate::math::real::Lanes;
use crate::math::train::{Probe, Sums, triangle};

/// Calls `$tile::<…, SIZE>` for as many whole tiles as fit, from the largest size down to 1.
macro_rules! in_tiles {
    ($count:expr, |$first:ident| $tile:ident $arguments:tt) => {{
        let mut $first = 0;
        if const { R::IN_REGISTERS >= 6 } {
            in_tiles!(@size 6, $count, $first, $tile $arguments);
        } else {
            in_tiles!(@size 3, $count, $first, $tile $arguments);
        }
        in_tiles!(@size 2, $count, $first, $tile $arguments);
        in_tiles!(@size 1, $count, $first, $tile $arguments);
    }};
    (@size $size:literal, $count:expr, $first:ident, $tile:ident $arguments:tt) => {
        while $count - $first >= $size {
            $tile::<R, X, $size> $arguments;
            $first += $size;
        }
    };
}

/// u = w₀ + Σ wⱼxⱼ for the first `SIZE` rows. The next block lies `ahead` inputs further on.
#[inline(always)]
fn sum_rows<R: Lanes, X: LaneInput, const SIZE: usize>(x: &[X], ahead: usize, w0: R, w: &[R], u: &mut [R]) {
    let mut rows = [&x[..w.len()]; SIZE];
    for (at, row) in rows.iter_mut().enumerate() {
        *row = &x[at * w.len()..][..w.len()];
    }
    let mut sums = [w0; SIZE];
    for (j, &w) in w.iter().enumerate() {
        for at in 0..SIZE {
            rows[at][j].announce(ahead, w);
            sums[at] = w.mul_add(rows[at][j].in_lanes(w), sums[at]);
        }
    }
    u[..SIZE].copy_from_slice(&sums);
}

/// gⱼ gains Σ δₖxₖⱼ, for `SIZE` inputs from `first`.
#[inline(always)]
fn sum_columns<R: Lanes, X: LaneInput, const SIZE: usize>(
    x: &[X],
    inputs: usize,
    first: usize,
    delta: &[R],
    g: &mut [R],
) {
    let g = &mut g[first..first + SIZE];
    let mut sums = [g[0]; SIZE];
    sums.copy_from_slice(g);
    for (k, &delta) in delta.iter().enumerate() {
        let row = &x[k * inputs + first..][..SIZE];
        for at in 0..SIZE {
            sums[at] = delta.mul_add(row[at].in_lanes(delta), sums[at]);
        }
    }
    g.copy_from_slice(&sums);
}

/// g gains Xᵀ·δ, for as many weights as it has.
#[inline(always)]
fn add_transposed<R: Lanes, X: LaneInput>(x: &[X], inputs: usize, has_bias: bool, delta: &[R], g: &mut [R]) {
    let (bias, g) = g.split_at_mut(usize::from(has_bias));
    if let [g0] = bias {
        let mut sum = *g0;
        for &delta in delta {
            sum = sum + delta;
        }
        *g0 = sum;
    }
    in_tiles!(g.len(), |first| sum_columns(x, inputs, first, delta, g));
}

/// Adds rows to sums, a block at a time so that the second product finds them in the cache.
pub struct RowAdder<R, X = f64> {
    pub kernels: PassKernels<R>,
    narrow: Option<NarrowKernel<X, R>>,
    inputs: usize,
    has_bias: bool,
    delta: Vec<R>,
    factors: Vec<R>,
    /// Rows with x₀, for the neurons and rules that are no matrix products.
    unpacked: Vec<R>,
}

impl<R: Lanes, X: LaneInput> RowAdder<R, X> {
    pub fn new(set: &TrainingSet, zero: R) -> Self {
        let inputs = set.samples.stored();
        let block = ((20 << 10) / (inputs * size_of::<X>()) / 6 * 6).clamp(6, 48).min(set.samples.count());
        let (kernels, has_bias) = (PassKernels::of(set.method.neuron), set.samples.has_bias);
        let narrow = narrow_kernel(set.method.neuron, inputs).filter(|_| has_bias);
        Self { kernels, narrow, inputs, has_bias, delta: vec![zero; block], factors: Vec::new(), unpacked: Vec::new() }
    }

    pub fn block(&self) -> usize {
        self.delta.len()
    }

    /// The rows are without x₀.
    #[inline(always)]
    pub fn add(&mut self, rows: Rows<X, R>, probe: &Probe<R>, sums: &mut Sums<R>) {
        match self.narrow {
            Some(narrow) if probe.options == USUAL && rows.c.is_empty() && sums.curvature.is_empty() => {
                narrow(rows, probe, sums)
            }
            _ => self.add_blocks(rows, probe, sums),
        }
    }

    #[inline(never)]
    fn add_blocks(&mut self, rows: Rows<X, R>, probe: &Probe<R>, sums: &mut Sums<R>) {
        probe.keys[0].compiled(
            #[inline(always)]
            || {
                let mut first = 0;
                while first < rows.d.len() {
                    let end = rows.d.len().min(first + self.block());
                    let x = &rows.x[first * self.inputs..end * self.inputs];
                    self.add_block(
                        Rows { x, d: &rows.d[first..end], c: rows.c.get(first..end).unwrap_or_default() },
                        probe,
                        sums,
                    );
                    first = end;
                }
            },
        );
    }

    #[inline(always)]
    fn add_block(&mut self, Rows { x, d, c }: Rows<X, R>, probe: &Probe<R>, sums: &mut Sums<R>) {
        let (zero, inputs, bias) = (probe.keys[0].constant(0.0), self.inputs, usize::from(self.has_bias));
        let Some(deltas) = self.kernels.deltas.filter(|_| !probe.options.watch.correction) else {
            self.unpacked.resize(inputs + bias, zero + 1.0);
            for (k, row) in x.chunks_exact(inputs).enumerate() {
                for (unpacked, x) in self.unpacked[bias..].iter_mut().zip(row) {
                    *unpacked = x.in_lanes(zero);
                }
                let row = Rows { x: &self.unpacked[..], d: &d[k..=k], c: c.get(k..=k).unwrap_or_default() };
                (self.kernels.add_samples)(row, inputs + bias, probe, sums);
            }
            return;
        };
        let (w0, w) = (if self.has_bias { probe.w[0] } else { zero }, &probe.w[bias..][..inputs]);
        let delta = &mut self.delta[..d.len()];
        in_tiles!(d.len(), |first| sum_rows(&x[first * inputs..], x.len(), w0, w, &mut delta[first..]));
        self.factors.resize(if sums.curvature.is_empty() { 0 } else { d.len() }, zero);
        deltas(Rows { x: &[], d, c }, probe, [delta, &mut self.factors], sums);

        // Row i of the curvature is Xᵀ·δ as well, with hₖ·xₖᵢ in place of δₖ.
        let mut products = &mut sums.g[..];
        for i in 0..=if self.factors.is_empty() { 0 } else { inputs + bias } {
            if let Some(i) = i.checked_sub(1) {
                for (k, (delta, &factor)) in delta.iter_mut().zip(&self.factors).enumerate() {
                    *delta = if i < bias { factor } else { factor * x[k * inputs + i - bias].in_lanes(zero) };
                }
                products = &mut sums.curvature[triangle(i, 0)..=triangle(i, i)];
            }
            add_transposed(x, inputs, self.has_bias, delta, products);
        }
    }
}
