//! Sums over a big table, in lanes across its rows and on all cores.
//!
//! The order of additions is fixed: row k goes to partial sum k mod 16 of its block, the partial
//! sums are added from the first, then the blocks, then the rows that fill no tile.

use rayon::prelude::*;

use super::Lessons;
use super::kernels::{NeuronKernels, Pass, tile_kernel};
use crate::math::real::{Lanes, Task};
use crate::math::train::Sums;

/// Rows in a tile: the lanes of `Width::run_on_tiles`.
pub const ROWS: usize = 16;
const BLOCK_ROWS: usize = 512 * ROWS;

/// A table's whole tiles, each stored input by input.
pub struct Tiles {
    storage: Vec<f64>,
    /// The part of it in use, which begins on a cache line so that no vector straddles two.
    used: std::ops::Range<usize>,
}

impl Tiles {
    pub fn of(x: &[f64], inputs: usize) -> Self {
        let tile = inputs * ROWS;
        let mut storage = vec![0.0; x.len() + 8];
        let first = storage.as_ptr().align_offset(64).min(8);
        let used = first..first + x.len() / tile * tile;
        storage[used.clone()].par_chunks_exact_mut(tile).zip(x.par_chunks_exact(tile)).with_min_len(64).for_each(
            |(columns, rows)| {
                for (k, row) in rows.chunks_exact(inputs).enumerate() {
                    columns.chunks_exact_mut(ROWS).zip(row).for_each(|(column, &x)| column[k] = x);
                }
            },
        );
        Self { storage, used }
    }

    /// `pass` is over the rows that these tiles were made from.
    pub fn measure(&self, lessons: &Lessons, pass: Pass<f64>, with_curvature: bool) -> Sums<f64> {
        let x = &self.storage[self.used.clone()];
        let mut total = lessons.width.run_on_tiles(Blocks { lessons, pass: Pass { x, ..pass }, with_curvature });
        let rest = Pass { x: &pass.x[x.len()..], d: &pass.d[pass.d.len() / ROWS * ROWS..], ..pass };
        (NeuronKernels::of(lessons.method).rows)(rest, &mut total);
        total
    }
}

struct Blocks<'a> {
    lessons: &'a Lessons<'a>,
    pass: Pass<'a, f64>,
    with_curvature: bool,
}

impl Task for Blocks<'_> {
    type Output = Sums<f64>;

    fn run<R: Lanes>(self, zero: R) -> Sums<f64> {
        let Pass { x, d, shape, .. } = self.pass;
        let kernel = tile_kernel::<R>(self.lessons.method);
        let w: Vec<R> = self.pass.w.iter().map(|&w| zero.constant(w)).collect();
        let keys = self.pass.keys.map(|key| zero.constant(key));
        let sum_block = |(x, d): (&[f64], &[f64])| {
            let mut block = Sums::new(0.0, w.len(), self.with_curvature);
            // With fewer lanes than a tile has rows, the tiles are shifted to bring each row to the front.
            for first in (0..ROWS).step_by(R::COUNT) {
                let shifted = |values: &[f64]| {
                    let whole = &values[..values.len() / ROWS * ROWS];
                    [whole.get(first..).unwrap_or_default(), &[0.0; ROWS][..first]].concat()
                };
                let copies = (first > 0).then(|| [shifted(x), shifted(d)]);
                let [x, d] = copies.as_ref().map_or([x, d], |[x, d]| [x, d]);
                let mut partial = Sums::new(zero, w.len(), self.with_curvature);
                kernel(Pass { x, d, shape, w: &w, keys: &keys }, &mut partial);
                absorb(&mut block, &partial);
            }
            block
        };
        if d.len() <= BLOCK_ROWS {
            return sum_block((x, d));
        }
        let parts = x.par_chunks(BLOCK_ROWS * self.lessons.samples.stored()).zip(d.par_chunks(BLOCK_ROWS));
        let blocks: Vec<_> = parts.map(sum_block).collect();
        let mut total = Sums::new(0.0, w.len(), self.with_curvature);
        blocks.iter().for_each(|block| absorb(&mut total, block));
        total
    }
}

fn absorb<R: Lanes>(total: &mut Sums<f64>, part: &Sums<R>) {
    let add = |total: &mut f64, part: &R| (0..R::COUNT).for_each(|lane| *total += part.lane(lane));
    add(&mut total.error, &part.error);
    add(&mut total.misclassified, &part.misclassified);
    total.g.iter_mut().zip(&part.g).for_each(|(total, part)| add(total, part));
    total.curvature.iter_mut().zip(&part.curvature).for_each(|(total, part)| add(total, part));
    total.largest = (0..R::COUNT).fold(total.largest, |largest, lane| largest.max(part.largest.lane(lane)));
}
