//! The ways in which a sample's inputs lie in memory, behind the one trait that neurons see.

use super::Samples;
use crate::math::neuron::Inputs;
use crate::math::real::Lanes;
use crate::math::train::Question;

/// What an inner loop branches on.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    /// Inputs, x₀ included.
    pub width: usize,
    pub has_bias: bool,
    pub question: Question,
}

impl Shape {
    #[inline(always)]
    pub fn of(samples: &Samples, question: Question) -> Self {
        Self { width: samples.width, has_bias: samples.has_bias, question }
    }

    #[inline(always)]
    pub fn stored(self) -> usize {
        self.width - usize::from(self.has_bias)
    }

    #[inline(always)]
    pub fn row<R, S>(self, one: R, stored: S) -> Row<R, S> {
        Row { shape: self, one, stored }
    }
}

/// x₀, if there is one, and then what is stored.
pub struct Row<R, S> {
    shape: Shape,
    one: R,
    stored: S,
}

pub trait Stored<R> {
    fn at(&self, position: usize, any: R) -> R;
}

impl<R: Lanes, S: Stored<R>> Inputs<R> for Row<R, S> {
    #[inline(always)]
    fn count(&self) -> usize {
        self.shape.width
    }

    #[inline(always)]
    fn at(&self, j: usize) -> R {
        if j == 0 && self.shape.has_bias {
            self.one
        } else {
            self.stored.at(j - usize::from(self.shape.has_bias), self.one)
        }
    }
}

/// How a table of `f64` is cut up for a pass.
pub trait Layout {
    /// The rows that are taken at once.
    const ROWS: usize;

    fn stored<R: Lanes>(values: &[f64]) -> impl Stored<R>;
}

/// One row at a time, the same in every lane.
pub struct Rows;

impl Layout for Rows {
    const ROWS: usize = 1;

    #[inline(always)]
    fn stored<R: Lanes>(values: &[f64]) -> impl Stored<R> {
        Shared(values)
    }
}

struct Shared<'a>(&'a [f64]);

impl<R: Lanes> Stored<R> for Shared<'_> {
    #[inline(always)]
    fn at(&self, position: usize, any: R) -> R {
        any.constant(self.0[position])
    }
}

/// A tile at a time, stored input by input, with a row for each lane.
pub struct Tiled;

impl Layout for Tiled {
    const ROWS: usize = super::tiles::ROWS;

    #[inline(always)]
    fn stored<R: Lanes>(values: &[f64]) -> impl Stored<R> {
        Columns(values.as_chunks().0)
    }
}

struct Columns<'a>(&'a [[f64; Tiled::ROWS]]);

impl<R: Lanes> Stored<R> for Columns<'_> {
    #[inline(always)]
    fn at(&self, position: usize, any: R) -> R {
        // Reading comes in bursts, one for each tile, which the CPU's own prefetching does not keep up with.
        let ahead = self.0.as_ptr().wrapping_add(position + self.0.len().max(16)).cast::<f64>();
        any.prefetch(ahead);
        any.prefetch(ahead.wrapping_add(8));
        any.load(&self.0[position])
    }
}

/// A row for each lane, already gathered.
pub struct Packed<'a, R>(pub &'a [R]);

impl<R: Lanes> Stored<R> for Packed<'_, R> {
    #[inline(always)]
    fn at(&self, position: usize, _: R) -> R {
        self.0[position]
    }
}
