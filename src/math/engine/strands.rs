//! The order in which a table's rows are added up. It depends on nothing but their number.
//!
//! A small table is added row by row. A big one is cut into blocks, and row k of a block goes to its
//! strand k mod 16. Each strand is added from 0, then the strands are added in order, and last come the
//! rows that fill no tile of 16. So the same sums can be made with a strand in each lane, for one run,
//! or with a run in each lane, strand after strand.

use std::ops::Range;

use rayon::prelude::*;

pub const STRANDS: usize = 16;
pub const BLOCK_ROWS: usize = 512 * STRANDS;
const BIG_FROM: usize = 512;

/// One input of 16 neighbouring rows.
pub type TileColumn = [f64; STRANDS];

/// How many of a table's rows, from the first, lie in strands.
#[inline(always)]
pub fn stranded_rows(count: usize) -> usize {
    if count < BIG_FROM { 0 } else { count / STRANDS * STRANDS }
}

fn blocks(count: usize) -> impl Iterator<Item = Range<usize>> {
    let end = stranded_rows(count);
    (0..end).step_by(BLOCK_ROWS).map(move |first| first..end.min(first + BLOCK_ROWS))
}

/// The rows in the order in which they are added.
pub fn order(count: usize) -> impl Iterator<Item = usize> {
    let strands =
        |block: Range<usize>| (0..STRANDS).flat_map(move |strand| block.clone().skip(strand).step_by(STRANDS));
    blocks(count).flat_map(strands).chain(stranded_rows(count)..count)
}

/// Where each strand lies in that order.
pub fn ranges(count: usize) -> impl Iterator<Item = Range<usize>> {
    blocks(count).flat_map(|block| {
        let length = block.len() / STRANDS;
        block.step_by(length).map(move |first| first..first + length)
    })
}

/// A table's stranded rows, 16 at a time and input by input.
pub struct Tiles {
    storage: Vec<f64>,
    /// The part of it in use, which begins on a cache line so that no vector straddles two.
    used: Range<usize>,
}

impl Tiles {
    pub fn of(x: &[f64], inputs: usize) -> Self {
        let tile = inputs * STRANDS;
        let mut storage = vec![0.0; x.len() + 8];
        let first = storage.as_ptr().align_offset(64).min(8);
        let used = first..first + x.len() / tile * tile;
        let pairs = storage[used.clone()].par_chunks_exact_mut(tile).zip(x.par_chunks_exact(tile));
        pairs.with_min_len(64).for_each(|(columns, rows)| {
            for (k, row) in rows.chunks_exact(inputs).enumerate() {
                columns.chunks_exact_mut(STRANDS).zip(row).for_each(|(column, &x)| column[k] = x);
            }
        });
        Self { storage, used }
    }

    pub fn columns(&self) -> &[TileColumn] {
        self.storage[self.used.clone()].as_chunks().0
    }
}
