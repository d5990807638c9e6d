//! Each input's range, mean and spread.

use rayon::prelude::*;

use super::dataset::Dataset;
use crate::math::real::Real;

#[derive(Clone, Debug, PartialEq)]
pub struct Moments {
    pub least: Vec<f64>,
    pub most: Vec<f64>,
    pub mean: Vec<f64>,
    /// The population standard deviation.
    pub deviation: Vec<f64>,
}

/// Folds each block of rows with `add`, side by side. The blocks have a fixed size, so that joining
/// them in order gives a result that does not depend on the number of threads.
fn by_block<T: Clone + Send + Sync>(data: &Dataset, start: T, add: impl Fn(&mut T, &[f64]) + Sync) -> Vec<T> {
    let fold = |block: &[f64]| {
        let mut totals = start.clone();
        block.chunks_exact(data.inputs()).for_each(|row| add(&mut totals, row));
        totals
    };
    data.x.par_chunks(4096 * data.inputs()).map(fold).collect()
}

impl Moments {
    pub fn of(data: &Dataset) -> Self {
        // Measured from the first row, a constant column has exactly no spread; and in units of its
        // own range, squares neither overflow nor vanish.
        let (count, first) = (data.count() as f64, data.row(0));
        let blocks =
            by_block(data, [first.to_vec(), first.to_vec(), vec![0.0; first.len()]], |[least, most, shift], row| {
                for ((((least, most), shift), &x), first) in least.iter_mut().zip(most).zip(shift).zip(row).zip(first) {
                    (*least, *most, *shift) = (Real::min(*least, x), Real::max(*most, x), *shift + (x - first));
                }
            });
        let each = |of: &dyn Fn(usize) -> f64| (0..first.len()).map(of).collect::<Vec<_>>();
        let least = each(&|j| blocks.iter().map(|[least, ..]| least[j]).fold(first[j], f64::min));
        let most = each(&|j| blocks.iter().map(|[_, most, _]| most[j]).fold(first[j], f64::max));
        let mean = each(&|j| first[j] + blocks.iter().map(|[.., shift]| shift[j]).sum::<f64>() / count);
        let per_range = each(&|j| 1.0 / f64::max(most[j] - least[j], 1e-300));
        let squares = by_block(data, vec![0.0; first.len()], |squares, row| {
            for (((square, x), mean), per_range) in squares.iter_mut().zip(row).zip(&mean).zip(&per_range) {
                *square += ((x - mean) * per_range) * ((x - mean) * per_range);
            }
        });
        let deviation = each(&|j| (squares.iter().map(|block| block[j]).sum::<f64>() / count).sqrt() / per_range[j]);
        Self { least, most, mean, deviation }
    }
}
