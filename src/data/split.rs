//! Holding samples back from training.

use super::dataset::Dataset;
use crate::base::error::{Located, Problem, counted};
use crate::base::random::{Random, Stream};

/// The training and the control samples. Takes the share from each class, and always leaves the class a training sample.
pub fn split(data: &Dataset, share: &Located<f64>, seed: u64) -> Result<[Dataset; 2], Problem> {
    let mut order: Vec<usize> = (0..data.count()).collect();
    Random::new(seed, Stream::Control).shuffle(&mut order);
    let classes = data.labels().filter(|labels| labels.are_few_or_classes());
    let class_of = |&k: &usize| classes.map_or(0.0, |labels| labels.values[k]);
    order.sort_by(|a, b| class_of(a).total_cmp(&class_of(b)));
    let (mut training, mut control) = (Vec::new(), Vec::new());
    for class in order.chunk_by(|a, b| class_of(a) == class_of(b)) {
        let (held, kept) = class.split_at(((class.len() as f64 * share.value).round() as usize).min(class.len() - 1));
        control.extend_from_slice(held);
        training.extend_from_slice(kept);
    }
    if control.is_empty() {
        return Err(share
            .place
            .problem(format!("this share of {} leaves no control point", counted(data.count(), "sample")))
            .help("raise `split`, or list the control points"));
    }
    training.sort_unstable();
    control.sort_unstable();
    Ok([data.subset(&training), data.subset(&control)])
}
