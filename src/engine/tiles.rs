//! Sums over a big table, in lanes across its rows and on all cores.
//!
//! The order of additions is fixed: row k goes to partial sum k mod 32 of its block, the partial
//! sums are added from the first, then the blocks, then the rows that fill no tile.

use rayon::prelude::*;

use super::kernels::{NeuronKernels, Pass};
use super::{Lessons, Samples};
use crate::parameter::Keys;
use crate::real::{Lanes, Task};
use crate::train::{Question, Sums};

/// Rows in a tile: a multiple of every lane count.
pub const ROWS: usize = 32;
const BLOCK_ROWS: usize = 256 * ROWS;

/// The table's whole tiles, each stored input by input.
pub fn arrange(samples: &Samples) -> Vec<f64> {
    let (width, tile) = (samples.width, samples.width * ROWS);
    let mut tiled = vec![0.0; samples.count() / ROWS * tile];
    // Not parallel: this runs once under a lock, which work stolen meanwhile could ask for again.
    for (columns, rows) in tiled.chunks_exact_mut(tile).zip(samples.values().chunks_exact(tile)) {
        for (k, row) in rows.chunks_exact(width).enumerate() {
            for (j, &x) in row.iter().enumerate() {
                columns[j * ROWS + k] = x;
            }
        }
    }
    tiled
}

pub fn measure(lessons: &Lessons, w: &[f64], keys: &Keys<f64>, question: Question, with_curvature: bool) -> Sums<f64> {
    let Lessons { samples, targets, .. } = lessons;
    let pass = Pass { x: samples.tiled(), d: targets, width: samples.width, w, keys, question };
    let mut total = lessons.width.run(Blocks { lessons, pass, with_curvature });
    let rest = samples.count() / ROWS * ROWS;
    let pass = Pass { x: &samples.values()[rest * samples.width..], d: &targets[rest..], ..pass };
    (NeuronKernels::of(lessons.method).rows)(pass, &mut total);
    total
}

struct Blocks<'a> {
    lessons: &'a Lessons<'a>,
    pass: Pass<'a, f64>,
    with_curvature: bool,
}

impl Task for Blocks<'_> {
    type Output = Sums<f64>;

    fn run<R: Lanes>(self, zero: R) -> Sums<f64> {
        let Pass { x, d, width, question, .. } = self.pass;
        let kernel = NeuronKernels::<R>::of(self.lessons.method).tiles;
        let w: Vec<R> = self.pass.w.iter().map(|&w| zero.constant(w)).collect();
        let keys = self.pass.keys.map(|key| zero.constant(key));
        let sum_block = |(x, d)| {
            let mut packs = vec![Sums::new(zero, w.len(), self.with_curvature); ROWS / R::COUNT];
            kernel(Pass { x, d, width, w: &w, keys: &keys, question }, &mut packs);
            let mut block = Sums::new(0.0, w.len(), self.with_curvature);
            packs.iter().for_each(|pack| absorb(&mut block, pack));
            block
        };
        if d.len() <= BLOCK_ROWS {
            return sum_block((x, d));
        }
        let blocks: Vec<_> = x.par_chunks(BLOCK_ROWS * width).zip(d.par_chunks(BLOCK_ROWS)).map(sum_block).collect();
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
