//! Several target columns, each learned by a neuron of its own.
//!
//! Where each has two values, every combination of them is a class, so a sample counts as right
//! only if all its outputs are.

use crate::base::limits;
use crate::data::Labels;

fn joined(parts: &[String]) -> String {
    format!("({})", parts.join(", "))
}

/// Every combination, in the order of binary counting with the first target as the highest digit.
/// None unless each target has two values and the combinations are few enough to be classes.
pub fn combinations(targets: &[Labels]) -> Option<Vec<String>> {
    let count = 1_usize.checked_shl(targets.len() as u32).filter(|&count| count <= limits::CLASSES)?;
    let pair = |labels: &Labels| match labels.distinct(2)?[..] {
        [(low, _), (high, _)] => Some([labels.name_of(low), labels.name_of(high)]),
        _ => None,
    };
    let pairs = targets.iter().map(pair).collect::<Option<Vec<_>>>()?;
    let name = |class: usize| {
        let part =
            |(output, pair): (usize, &[String; 2])| pair[usize::from(is_high(class, output, pairs.len()))].clone();
        joined(&pairs.iter().enumerate().map(part).collect::<Vec<_>>())
    };
    Some((0..count).map(name).collect())
}

pub fn is_high(class: usize, output: usize, outputs: usize) -> bool {
    class >> (outputs - 1 - output) & 1 == 1
}

/// Each sample's combination.
pub fn combined(targets: &[Labels]) -> Labels {
    let name = |k: usize| joined(&targets.iter().map(|labels| labels.name_of(labels.values[k])).collect::<Vec<_>>());
    let names: Vec<_> = (0..targets[0].values.len()).map(name).collect();
    Labels::from_cells(names.iter().map(String::as_str))
}
