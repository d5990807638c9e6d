//! How many samples each class has, and what each weighs in E.

use crate::base::error::{Problem, counted, quoted, suggestion};
use crate::model::{Coding, Targets};
use crate::spec::ClassWeight;

pub fn class_counts(labelling: &Coding, targets: &Targets) -> Vec<usize> {
    let mut counts = vec![0; labelling.names().len()];
    if let Targets::Classes(classes) = targets {
        classes.iter().for_each(|&class| counts[usize::from(class)] += 1);
    }
    counts
}

pub fn weight_of_class(choice: &ClassWeight, labelling: &Coding, counts: &[usize]) -> Result<Vec<f64>, Problem> {
    let (names, total) = (labelling.names(), counts.iter().sum::<usize>() as f64);
    match choice {
        ClassWeight::Equal => Ok(Vec::new()),
        _ if names.is_empty() => Err(Problem::new("`class_weight` needs classes, and these targets are continuous")
            .help("remove it")
            .conflict()),
        ClassWeight::Balanced => Ok(counts.iter().map(|&count| total / (counts.len() * count.max(1)) as f64).collect()),
        ClassWeight::Listed(weights) if weights.len() == names.len() => Ok(weights.clone()),
        ClassWeight::Listed(weights) => {
            let message = format!(
                "`class_weight` has {}, and the data has {}",
                counted(weights.len(), "number"),
                counted(names.len(), "class")
            );
            Err(Problem::new(message).help(format!("give one for each, in the order {}", quoted(&names.join(", ")))))
        }
        ClassWeight::Named(named) => named.iter().try_fold(vec![1.0; names.len()], |mut weights, (name, weight)| {
            let unknown = || {
                Problem::new(format!("in `class_weight`: no class is named {}", quoted(name)))
                    .help(suggestion(name, names))
            };
            weights[labelling.class_named(name).ok_or_else(unknown)?] = *weight;
            Ok(weights)
        }),
    }
}
